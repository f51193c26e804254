//! What the command says, in the user's language.

use queens::words::{Lang, Message};
use std::sync::LazyLock;

/// A [`queens::msg!`] that is put into words at once: `say!("count.too-big", n = 40)`.
macro_rules! say {
    ($($message:tt)*) => { $crate::words::tell(&queens::msg!($($message)*)) };
}

pub static LANG: LazyLock<Lang> = LazyLock::new(Lang::of_process);

pub fn tell(message: &Message) -> String {
    LANG.words().say(message)
}
