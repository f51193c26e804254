//! Measured speed: `cargo book bench` writes it to one file, and pages read it from there.

pub mod bench;
mod machine;
pub mod show;
mod timings;

pub use timings::{Speed, Timing, rounded};
