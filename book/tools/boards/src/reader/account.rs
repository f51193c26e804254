//! Says how the input was read, so that no guess is made in silence.

use super::draft::{Found, MOST_NAMED};
use super::{Board, Notation};
use queens_words::{Message, grouped, msg};

pub fn account(boards: &[Board], found: &Found) -> Vec<Message> {
    let mut kinds: Vec<&Board> = Vec::new();
    for board in boards {
        let is_like = |known: &&Board| kind(known) == kind(board);
        // A grid that has lost its queens is no new kind of grid.
        let is_bare = board.queens.is_empty() && !kinds.is_empty();
        if kinds.len() < MOST_NAMED && !kinds.iter().any(is_like) && !is_bare {
            kinds.push(board);
        }
    }
    let one_size = boards.iter().all(|board| board.n == boards[0].n);
    let mut sentences: Vec<Message> = kinds
        .iter()
        .map(|board| match one_size {
            true => msg!("reader.how", notation = notation(board), n = board.n),
            false => msg!("reader.how-sizes", notation = notation(board)),
        })
        .collect();
    sentences.extend(kinds.iter().filter_map(|board| other_reading(board)));
    sentences.extend(found.remarks.iter().map(|key| msg!(key)));
    let (named, count) = &found.skipped;
    let named = named.iter().map(Message::text);
    let lines = Message::joined(msg!("reader.comma"), named);
    match *count {
        0 => {}
        1 => sentences.push(msg!("reader.skipped.one", lines = lines)),
        2..=MOST_NAMED => sentences.push(msg!("reader.skipped.few", lines = lines)),
        count => sentences.push(msg!(
            "reader.skipped.many",
            lines = lines,
            count = grouped(count)
        )),
    }
    sentences
}

fn kind(board: &Board) -> impl Eq {
    let symbols = match board.notation {
        Notation::Grid(legend) => Some((legend.queen, legend.blocked)),
        _ => None,
    };
    (board.notation.id(), board.base, symbols)
}

fn notation(board: &Board) -> Message {
    let Notation::Grid(legend) = board.notation else {
        let id = board.notation.id();
        return msg!(
            format!("reader.notation.{id}"),
            base = board.base.unwrap_or(0)
        );
    };
    match (legend.queen, legend.blocked) {
        (Some(queen), Some(blocked)) => msg!("reader.grid.both", queen = queen, blocked = blocked),
        (Some(queen), None) => msg!("reader.grid.queens", queen = queen),
        (None, Some(blocked)) => msg!("reader.grid.blocked", blocked = blocked),
        (None, None) => msg!("reader.grid.empty"),
    }
}

/// What else a blocked square's symbol might have meant.
fn other_reading(board: &Board) -> Option<Message> {
    let Notation::Grid(legend) = board.notation else {
        return None;
    };
    let symbol = legend.blocked?;
    if legend.crowded {
        Some(msg!("reader.maybe-empty", symbol = symbol))
    } else {
        (legend.queen.is_none() && !symbol.is_one_of("*"))
            .then(|| msg!("reader.maybe-queen", symbol = symbol))
    }
}
