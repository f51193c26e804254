//! Something to say, before a language has been chosen.

use std::fmt::Display;

/// A sentence by its key, with the values for its blanks:
/// `msg!("count.too-big", n = 40)`. A value is anything that displays, or
/// another [`Message`].
///
/// Write the key as a literal, or as `format!("learn.square.{kind}")`. A test
/// finds both forms in the source, and looks them up in the catalogues.
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::Key {
            key: ::std::string::ToString::to_string(&$key),
            values: vec![$((stringify!($name), $crate::Value::to_message(&$value))),*],
        }
    };
}

/// Made by [`msg!`](crate::msg), and put into words by [`Catalogue::say`](super::Catalogue::say).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// The same in every language: a number, a name, or the user's own text.
    Text(String),
    Key {
        key: String,
        values: Vec<(&'static str, Message)>,
    },
    /// The parts, with the first between them. Those that say nothing are left out.
    Joined(Box<Message>, Vec<Message>),
}

impl Message {
    pub fn text(text: impl Display) -> Message {
        Message::Text(text.to_string())
    }

    pub fn joined(between: Message, parts: impl IntoIterator<Item = Message>) -> Message {
        Message::Joined(Box::new(between), parts.into_iter().collect())
    }

    /// One to a line.
    pub fn lines(parts: impl IntoIterator<Item = Message>) -> Message {
        Message::joined(Message::text('\n'), parts)
    }

    /// Its key, if it is one sentence of the catalogue.
    pub fn key(&self) -> Option<&str> {
        match self {
            Message::Key { key, .. } => Some(key),
            _ => None,
        }
    }
}

/// Says nothing.
impl Default for Message {
    fn default() -> Message {
        Message::Text(String::new())
    }
}

/// What may fill a blank.
pub trait Value {
    fn to_message(&self) -> Message;
}

impl Value for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl Value for &Message {
    fn to_message(&self) -> Message {
        (*self).clone()
    }
}

impl<T: Display + ?Sized> Value for T {
    fn to_message(&self) -> Message {
        Message::text(self)
    }
}
