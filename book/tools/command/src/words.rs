//! What the command says, in the user's language.

use queens_words::{Lang, Message};
use std::sync::LazyLock;

/// A [`queens_words::msg!`] that is put into words at once: `say!("count.too-big", n = 40)`.
macro_rules! say {
    ($($message:tt)*) => { $crate::words::tell(&queens_words::msg!($($message)*)) };
}

pub static LANG: LazyLock<Lang> = LazyLock::new(Lang::of_process);

pub fn tell(message: &Message) -> String {
    LANG.words().say(message)
}
