//! What was found, as a page gets it.

use super::{Board, Change, Review};
use queens_words::Catalogue;
use serde_json::{Value, json};

impl Review {
    /// For a page. A board's changes are flat triples: the steps since the last
    /// change, 0 to try, 1 to place or 2 to lift, and `row * n + col` or -1.
    pub fn json(&self, words: &Catalogue) -> Value {
        let say = |message| words.say(message);
        let fault = self.fault.as_ref().map(|fault| {
            json!({
                "kind": fault.kind.id(),
                "event": fault.event,
                "line": fault.line,
                "square": fault.square,
                "attacker": fault.attacker,
                "message": say(&fault.message),
            })
        });
        json!({
            "board": self.board.as_ref().ok().map(Board::json),
            "no_board": self.board.as_ref().err().map(say),
            "fault": fault,
            "remark": say(&self.remark),
        })
    }
}

impl Board {
    fn json(&self) -> Value {
        let mut before = 0;
        let triple = |&(event, change): &(usize, Change)| {
            let (what, square) = match change {
                Change::Try(square) => (0, square),
                Change::Place(square) => (1, Some(square)),
                Change::Lift(square) => (2, Some(square)),
            };
            let gap = event - std::mem::replace(&mut before, event);
            [
                gap as i64,
                what,
                square.map_or(-1, |(row, col)| (row * self.n + col) as i64),
            ]
        };
        let changes: Vec<i64> = self.changes.iter().flat_map(triple).collect();
        json!({ "n": self.n, "variable": self.variable, "origin": self.origin, "changes": changes })
    }
}
