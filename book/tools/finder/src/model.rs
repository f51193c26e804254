//! What the finder is told, and what it finds.

use crate::index::ShownCall;
use queens_solvers::board::Square;
use queens_words::Message;

/// What the reader has told us.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints<'a> {
    /// The variable that holds the queens. To name one is to say that this is N-queens.
    pub board: Option<&'a str>,
}

#[derive(Clone, Debug)]
pub struct Board {
    pub n: usize,
    pub variable: String,
    /// What the program calls its first column. Squares here count from 0 all the same.
    pub origin: usize,
    /// Each holds once that step of the run has been taken.
    pub changes: Vec<(usize, Change)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Try(Option<Square>),
    Place(Square),
    Lift(Square),
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub kind: Kind,
    /// A position in the run.
    pub event: usize,
    pub line: Option<u32>,
    pub square: Option<Square>,
    pub attacker: Option<Square>,
    /// Unless one is given, it is the call that is running at that step.
    pub call: Option<ShownCall>,
    pub message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    AttackAccepted,
    SafeSkipped,
    WrongResult,
    Crash,
    Endless,
    MissingReturn,
    WrongOutput,
    WrongCall,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Kind::AttackAccepted => "attack-accepted",
            Kind::SafeSkipped => "safe-skipped",
            Kind::WrongResult => "wrong-result",
            Kind::Crash => "crash",
            Kind::Endless => "endless",
            Kind::MissingReturn => "missing-return",
            Kind::WrongOutput => "wrong-output",
            Kind::WrongCall => "wrong-call",
        }
    }
}
