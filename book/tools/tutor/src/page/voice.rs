//! How the tutor speaks in a page, which has buttons, fields and links where the
//! command has flags, files and addresses.

use queens_boards::diagnosis::Named;
use queens_boards::drawing::LARGEST_DRAWN;
use queens_boards::evidence::Evidence;
use queens_code::errors::Explained;
use queens_words::{Lang, Message};
use serde_json::{Value, json};

#[derive(Clone, Copy)]
pub struct Voice(pub Lang);

impl Voice {
    pub fn say(self, message: &Message) -> String {
        self.0.words().say(&self.reworded(message))
    }

    /// A sentence that has a twin under `page.instead` gives way to it.
    pub(super) fn reworded(self, message: &Message) -> Message {
        match message {
            Message::Text(_) => message.clone(),
            Message::Key { key, values } => {
                let twin = format!("page.instead.{key}");
                let has_twin = self.0.words().get(&twin).is_some();
                let values = values.iter().map(|(name, it)| (*name, self.reworded(it)));
                Message::Key {
                    key: if has_twin { twin } else { key.clone() },
                    values: values.collect(),
                }
            }
            Message::Joined(between, parts) => Message::joined(
                self.reworded(between),
                parts.iter().map(|part| self.reworded(part)),
            ),
        }
    }

    /// The command's refusals are written to follow `error: `. Here one stands alone.
    pub(super) fn sentence(self, message: &Message) -> String {
        let mut text = self.say(message);
        if let Some(first) = text.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        if !text.contains('\n') && !text.ends_with(['.', '?', '!', '。', '？', '！']) {
            text += self.0.pick(".", "。");
        }
        text
    }

    pub(super) fn marks(self, marks: &[Explained]) -> Vec<Value> {
        let mark =
            |it: &Explained| Some(json!({ "line": it.line?, "text": self.say(&it.message) }));
        marks.iter().filter_map(mark).collect()
    }

    pub(super) fn words(self, kind: &str, message: &Message) -> Option<Value> {
        text(kind, &self.say(message))
    }

    pub(super) fn mistake(self, named: &Named) -> Value {
        json!({
            "kind": "mistake",
            "id": named.mistake.id(),
            "name": self.say(&named.name),
            "text": self.say(&Message::lines([named.cause.clone(), named.mend.clone()])),
            "href": named.mistake.section(),
        })
    }
}

/// A paragraph of text, unless it says nothing.
pub fn text(kind: &str, text: &str) -> Option<Value> {
    let text = text.trim_end().trim_start_matches('\n');
    (!text.is_empty()).then(|| json!({ "kind": kind, "text": text }))
}

pub fn board(board: &Evidence) -> Option<Value> {
    let attack = (board.attack).map(|(a, b, line)| json!({ "queens": [a, b], "line": line.id() }));
    (1..=LARGEST_DRAWN).contains(&board.n).then(|| {
        json!({
            "kind": "board",
            "n": board.n,
            "queens": board.queens,
            "marked": board.marked,
            "blocked": board.blocked,
            "attack": attack,
        })
    })
}
