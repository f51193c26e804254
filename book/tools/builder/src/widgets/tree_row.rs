//! What a tree of calls is drawn from.

use serde::{Deserialize, Serialize};

/// A call, or something that the call above it prints.
#[derive(Clone, Serialize, Deserialize)]
pub struct TreeRow {
    /// From 0.
    pub depth: usize,
    /// The call as it is written, or what is printed.
    pub text: String,
    pub result: Option<String>,
    pub is_print: bool,
}
