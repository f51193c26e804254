//! The solvers of the book *Queens*, from the folder `src`. **Start with [`plain`].**
//! [`queens_solvers`] has the map of the rest.

pub use queens_solvers::*;
