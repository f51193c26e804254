//! What often goes with a wrong answer, though it proves nothing.
//!
//! Each rule looks in a [`Run`] for one thing that happened. Right programs do most of those
//! things too, as a flood fill keeps its marks. So a rule only says what it has [`Seen`], a
//! question follows, and none of it is told until the answer is known or said to be wrong.

pub mod base_value;
pub mod dropped;
pub mod left_loop;
mod left_over;
mod links;
pub mod loop_variable;
pub mod lost;
pub mod marks;
mod repeated;
pub mod run;
pub mod same_check;
pub mod saved;
mod seen;

pub use run::Run;
pub use seen::Seen;

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use queens_recorder::{Ending, Recording};
use queens_words::{Catalogue, Message, msg};
use serde::Serialize;

/// A longer list would not be read.
const MOST: usize = 4;

const REPEATED: &str = "repeated-calls";

/// The kind, what looks for it, the key of the question, and the section that teaches it.
type Rule = (
    &'static str,
    fn(&Run) -> Option<Seen>,
    &'static str,
    &'static str,
);

/// The fewer right programs do a thing, the earlier it stands.
#[rustfmt::skip]
const RULES: [Rule; 17] = [
    ("changed-after-saving", saved::changed_afterwards, "suspicion.ask.saved", "pattern.html#push-pop"),
    ("shared-rows", saved::one_row_for_all, "suspicion.ask.shared-rows", "mistakes.html#shared-rows"),
    ("cycle", links::cycle, "suspicion.ask.cycle", "lists.html#reverse"),
    ("two-parents", links::two_parents, "suspicion.ask.two-parents", "lists.html#join"),
    ("result-dropped", dropped::unused, "suspicion.ask.dropped", "calls.html#value"),
    ("change-lost", lost::assignment, "suspicion.ask.lost", "lists.html#lost"),
    ("change-lost", lost::after_handing_on, "suspicion.ask.late", "calls.html#frames"),
    ("change-lost", lost::change_to_copy, "suspicion.ask.copy", "lists.html#lost"),
    ("shared-loop-variable", loop_variable::shared, "suspicion.ask.loop-variable", "backtracking.html#fields"),
    ("return-in-loop", left_loop::after_first_call, "suspicion.ask.after-call", "bugs.html#return-in-loop"),
    ("not-undone", marks::parameter, "suspicion.ask.parameter", "calls.html#frames"),
    ("same-check", same_check::in_every_round, "suspicion.ask.same-check", "mistakes.html#check-before-write"),
    ("not-undone", marks::mark, "suspicion.ask.mark", "grid.html#marks"),
    ("not-undone", marks::choice, "suspicion.ask.choice", "pattern.html#push-pop"),
    ("return-on-conflict", left_loop::at_first_refusal, "suspicion.ask.refusal", "mistakes.html#return-on-conflict"),
    ("left-over", left_over::state, "suspicion.ask.left-over", "backtracking.html#fields"),
    (REPEATED, repeated::calls, "suspicion.ask.repeated", "memo.html#repeats"),
];

#[derive(Clone, Debug)]
pub struct Suspicion {
    pub kind: &'static str,
    /// A position in the run.
    pub event: usize,
    pub line: u32,
    /// What happened, and then a question.
    pub message: Message,
    /// A section of the book: `grid.html#marks`.
    pub chapter: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SuspicionJson {
    kind: &'static str,
    /// A position in the run.
    event: usize,
    line: u32,
    message: String,
    /// A section of the book: `grid.html#marks`.
    chapter: &'static str,
}

impl Suspicion {
    /// Whether the reader is to hear of it. A run that had to be stopped is known to be slow.
    pub fn is_told(&self, recording: &Recording, outcome: Outcome) -> bool {
        outcome == Outcome::Wrong || (self.kind == REPEATED && was_stopped(recording))
    }

    pub fn json(&self, words: &Catalogue) -> SuspicionJson {
        SuspicionJson {
            kind: self.kind,
            event: self.event,
            line: self.line,
            message: words.say(&self.message),
            chapter: self.chapter,
        }
    }
}

/// The likeliest comes first. They are found even if nothing is known of the answer, since a
/// page keeps them until the reader says that it is wrong. What a right program does too is left out.
pub fn find(index: &Index, meant: &Meant, outcome: Outcome) -> Vec<Suspicion> {
    if outcome == Outcome::Right {
        return Vec::new();
    }
    let right = match meant {
        Meant::Like(right) => Some(Index::of(right)),
        _ => None,
    };
    let (run, right) = (Run::of(index), right.as_ref().map(Run::of));
    let apply = |&(kind, look, question, chapter): &Rule| {
        let Seen { event, line, what } = look(&run)?;
        right.as_ref().and_then(look).is_none().then_some(())?;
        Some(Suspicion {
            kind,
            event,
            line,
            message: Message::joined(msg!("diagnosis.space"), [what, msg!(question)]),
            chapter,
        })
    };
    let mut found: Vec<_> = RULES.iter().filter_map(apply).collect();
    if was_stopped(index.recording) {
        found.sort_by_key(|it| it.kind != REPEATED);
    }
    found.truncate(MOST);
    found
}

/// Every section that a suspicion may link to.
pub fn chapters() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.3)
}

fn was_stopped(recording: &Recording) -> bool {
    matches!(recording.ending, Ending::Stopped { .. })
}
