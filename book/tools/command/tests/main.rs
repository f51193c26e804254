//! The command, tested from outside. One binary links faster than many.

mod checkpoint;
mod command;
mod complete;
mod count;
#[cfg(unix)]
mod full_disk;
mod learn;
mod page;
#[allow(dead_code)]
#[path = "../../../../tests/solvers/reference.rs"]
mod reference;
mod run;
#[cfg(unix)]
mod scratch;
mod solve;
mod step;
mod system;
