//! All that is said to a user, in English and Chinese: the catalogues in `en/` and
//! `zh/`, and the little code that reads them.
//!
//! A tool makes a [`Message`] with [`msg!`], and only its host chooses a [`Lang`] and a
//! [`Host`], and puts it into words. This crate knows no other of the project.

mod built_in;
mod catalogue;
mod host;
mod lang;
mod message;
mod shown;

pub use catalogue::Catalogue;
pub use host::Host;
pub use lang::{Lang, grouped};
pub use message::{Message, Value};
pub use shown::{printable, shorten};
