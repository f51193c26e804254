//! Builds and serves the book, and holds its pages to the code.
//!
//! It is a host, and judges nothing: verdicts and Recordings come from the core's crates, and
//! programs run through the engine. It may not know the command's insides, which it only runs
//! as a reader would, and no other crate may know it.
//!
//! Each module imports only from its own row, leftwards, and from the rows above.
//!
//! | Modules | Job |
//! |---|---|
//! | [`project`], [`markdown`], `uncommented`, [`edition`], [`example`], [`course`], [`mistakes`] | Read the sources |
//! | [`runs`], [`speed`], [`widgets`] | Run, time and record programs |
//! | [`draw`], [`figures`] | Draw |
//! | [`directives`] | Turn a page's source into plain Markdown |
//! | [`site`] | Turn both editions into a site, and serve it |
//! | [`blocks`], [`guards`] | What `cargo test` demands of the pages |

// By the name that the book calls them.
extern crate queens_solvers as queens;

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
pub mod mistakes;
pub mod project;
pub mod runs;
pub mod site;
pub mod speed;
mod uncommented;
pub mod widgets;
