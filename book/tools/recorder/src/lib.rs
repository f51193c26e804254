//! A run of any program, step by step. Nothing here knows of queens.
//!
//! - `record` makes one: `probes` go into the program, an engine runs it with
//!   one of the `preludes/`, and `read` builds the steps from what it printed.
//! - [`Recording`] is the run, and [`Replay`] walks through it.
//! - [`json`] is the form in which a page gets it.

pub mod json;
mod model;
mod probes;
mod read;
mod record;
mod replay;
mod value;

pub use model::*;
pub use record::{LIMIT, Request, record};
pub use replay::{Frame, Held, Replay};
pub use value::{Value, ValueId};
