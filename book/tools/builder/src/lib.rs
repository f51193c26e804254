//! Builds the book, and holds it to the code.
//!
//! [`directives`] turn a chapter's source into plain Markdown, with listings,
//! recorded [`runs`] and [`figures`] made from the [`draw`] kit. [`edition`]
//! hands the result to mdBook, and [`site`] puts both languages together.
//! [`guards`] and [`blocks`] are what `cargo test` checks.

/// The sentence for a key, in the edition's language: `say!(edition, "figure.board", n = 4)`.
macro_rules! say {
    ($edition:expr, $($message:tt)*) => {
        $edition.words.say(&queens_words::msg!($($message)*))
    };
}

pub mod blocks;
pub mod course;
pub mod directives;
pub mod draw;
pub mod edition;
pub mod example;
pub mod figures;
pub mod guards;
pub mod markdown;
pub mod project;
pub mod runs;
pub mod site;
pub mod speed;
pub mod widgets;
