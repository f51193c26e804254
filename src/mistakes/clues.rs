//! What tells one kind of mistake from the rest, and where it can be made. The
//! tutor's diagnosis reads these, and knows no mistake by its id.

/// The part of a solver that the learner writes or repairs. To name a mistake
/// in code that is supplied, or is not there, would send them the wrong way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    /// None of those below.
    #[default]
    Other,
    /// The test of one square.
    Check,
    /// The recursion, beside a check that is supplied.
    Search,
    /// Both, on an array that is supplied.
    Plain,
    /// The marking and testing of flags.
    Flags,
    /// A search on bitmasks.
    Masks,
    /// The adding up of counts from a search that is supplied.
    Totals,
    /// All of it, by any method.
    Whole,
}

#[derive(Debug)]
pub struct Clues {
    /// Besides [`Scope::Whole`], which has room for every mistake.
    pub scopes: &'static [Scope],
    /// The ids of the languages in which it can happen. Empty for all.
    pub languages: &'static [&'static str],
    /// Among mistakes that behave alike, the smallest is listed first.
    pub priority: u8,
    pub symptom: Option<Symptom>,
    pub sign: Option<Sign>,
    /// What it does depends so much on the program that no model stands for
    /// it. Its sign, in a program that is wrong in any way, is then enough.
    pub sign_is_enough: bool,
    /// It makes a search miss solutions, so it cannot be why there is a false one.
    pub only_loses: bool,
    /// The wider kind under whose id it is reported to other programs.
    pub part_of: Option<&'static str>,
}

impl Clues {
    pub const USUAL: Clues = Clues {
        scopes: &[],
        languages: &[],
        priority: 1,
        symptom: None,
        sign: None,
        sign_is_enough: false,
        only_loses: false,
        part_of: None,
    };
}

/// Something that a program does, other than give the answers of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    Underflow,
    StackOverflow,
    OutOfTime,
    RightAlone,
    OneBoardForAll,
    /// The check subtracts a lower row from the queen's own.
    ReadsRowsBelow,
    OutsideDiagonals,
    PastLastRow,
    PastLastColumn,
}

/// Something that a run shows, to choose among mistakes that behave alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    ScanPassesRow,
    MarkStays,
    LeavesAfterCall,
    LeavesOnSuccess,
    ResultUnused,
    LoopIncludesEnd,
    ReadsSlotFirst,
    RowChanges,
    LoopVariableShared,
    ParameterCounts,
    LeavesOnConflict,
    RowRepeated,
    NoBaseCase,
}
