//! The solvers and the command, tested from outside. One binary links faster than many.

mod checkpoint;
mod command;
mod complete;
mod completion;
mod count;
mod diagnosis;
mod engine;
mod errors;
mod fastest;
mod ladder;
mod learn;
mod million;
mod mistakes;
mod page;
mod pattern;
mod plain;
mod reference;
mod review;
mod run;
mod solve;
mod step;
mod symmetry;
mod words;
