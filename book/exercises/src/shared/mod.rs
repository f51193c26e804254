//! What the judges of several exercises have in common.

pub mod boards;
pub mod grids;
pub mod lists;
pub mod nodes;
pub mod online;
pub mod predictions;
pub mod solvers;
pub mod texts;
pub mod trees;
