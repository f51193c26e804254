//! What came of running a program.

#[derive(Clone)]
pub struct Printout {
    pub succeeded: bool,
    /// All that the compiler and the program printed.
    pub printed: String,
}
