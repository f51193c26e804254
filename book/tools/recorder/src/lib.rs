//! Records a run of any program, step by step. It may not know what the program is for: nothing
//! here speaks of queens or exercises. It does no I/O, and an engine runs the program.
//!
//! Each module uses only those above it:
//!
//! - `value` and `model` are the [`Recording`]. [`Replay`] walks through one, `show` and `notation`
//!   write its values, and [`json`] is the form in which a page gets it.
//! - A [`Request`] says what is to be recorded.
//! - `probes` go into the program, together with one of the `preludes/`.
//! - `read` builds the steps from what the probes wrote.
//! - [`record()`] does all of that.

pub mod json;
mod model;
mod notation;
mod probes;
mod read;
mod record;
mod replay;
mod request;
mod show;
mod value;

pub use model::*;
pub use record::{prepare, record};
pub use replay::{Frame, Held, Replay};
pub use request::{LIMIT, Request};
pub use value::{NodeId, Value, ValueId};
