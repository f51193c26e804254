//! The solvers, as a user of the library sees them. One binary links faster than many.

mod completion;
mod fastest;
mod ladder;
mod million;
mod mistakes;
mod pattern;
mod plain;
mod reference;
mod symmetry;
