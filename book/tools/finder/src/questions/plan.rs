//! All that the choice of a question rests on, in a form that a page can be given.

use serde::Serialize;

/// The [`PlanNode::nearness`] of a call that may well have led to the fault.
pub const NEAREST: u32 = 10;

/// The calls that can be asked about, and which made which.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Plan {
    /// Each comes after all that it made. The last is the program.
    pub nodes: Vec<PlanNode>,
    /// The node that is known to be wrong before any question: the program, or the one call that it is.
    pub wrong: usize,
    /// Each line that ran, and how much it is suspected before any question.
    pub lines: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct PlanNode {
    pub made: Vec<usize>,
    /// Whether those are all that it made.
    pub is_whole: bool,
    /// The lines that it ran itself.
    pub lines: Vec<u32>,
    /// The position in the run at which it begins.
    pub start: usize,
    /// Itself, and all the calls that it led to.
    pub size: usize,
    /// From 1 to 10: how closely it is tied to the place where the run is first seen to be wrong.
    pub nearness: u32,
}

/// To "Should this call do that?"
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Yes,
    No,
    NotSure,
}
