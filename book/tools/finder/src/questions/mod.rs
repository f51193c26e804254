//! Questions for the reader, which lead to one wrong call: "Should `f(2, 1)` give 3?"
//!
//! This is Shapiro's algorithmic debugging. A call that is wrong, though each call that it made
//! was right, holds the mistake. Only the reader knows which are right, so nothing is claimed
//! here that does not follow from the answers.
//!
//! - `mentions` tells which shared variables a line may have read.
//! - `cases` gathers the calls that are alike to a reader, so that none is asked about twice.
//! - `clues` has what the output and the suspicions tell before any question.
//! - `choose` keeps as many cases as a page can hold, and makes the `plan` of them.
//! - `uncopied` sees what values do not show, and `wording` puts a case into words.
//! - `walk` goes from the answers so far to the next question, by the `odds`, or to the end.

mod cases;
mod choose;
mod clues;
mod mentions;
mod odds;
mod plan;
mod uncopied;
mod walk;
mod wording;

pub use plan::{Answer, Plan, PlanNode};
pub use walk::{Conclusion, Next};

use crate::index::{CallId, Index, ShownCall};
use crate::model::{Fault, Kind};
use crate::suspicions::Suspicion;
use queens_words::Catalogue;
use serde::Serialize;
use wording::Wording;

/// All that may be asked about one run.
#[derive(Clone, Debug)]
pub struct Questions {
    /// One for each node of the plan but the last, which is the program.
    all: Vec<Question>,
    first: Vec<ShownCall>,
    plan: Plan,
}

#[derive(Clone, Debug)]
struct Question {
    call: CallId,
    wording: Wording,
}

/// How a reader's answers went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub asked: Vec<CallId>,
    /// The innermost call that is known to be wrong, or else the program as a whole.
    pub wrong: Option<CallId>,
    /// The lines that it ran itself.
    pub lines: Vec<u32>,
    /// Whether every call that it made is known to be right, so that the mistake is in those lines.
    pub is_proved: bool,
}

impl Questions {
    /// The fault and the suspicions only tell what to ask first.
    pub fn of(index: &Index, fault: Option<&Fault>, suspicions: &[Suspicion]) -> Questions {
        let (cases, case_of) = cases::gather(index);
        let nearness = clues::nearness(index, &cases, &case_of, fault);
        // A wrong output is only where a mistake comes to light.
        let at_fault = fault.and_then(|it| it.line.filter(|_| it.kind != Kind::WrongOutput));
        let pointed = Vec::from_iter(suspicions.iter().map(|it| it.line).chain(at_fault));
        let first = choose::smallest_of_groups(index, &cases, &nearness);
        let (kept, plan) = choose::plan(index, &cases, &first, &nearness, &pointed);
        let mut uncopied = uncopied::of(index, kept.iter().filter_map(|&at| cases[at].call));
        let question = |&at: &usize| {
            let (case, call) = (&cases[at], cases[at].call?);
            Some(Question {
                call,
                wording: Wording::of(
                    index,
                    call,
                    case,
                    &uncopied.remove(&call).unwrap_or_default(),
                ),
            })
        };
        Questions {
            all: kept.iter().filter_map(question).collect(),
            first: (first.iter().filter_map(|&at| cases[at].call))
                .map(|call| index.shown(call))
                .collect(),
            plan,
        }
    }

    /// The smallest call of each group, in the order in which to check them by hand.
    pub fn first(&self) -> Vec<ShownCall> {
        self.first.clone()
    }

    /// Asks `reader` whether calls are right, until there is nothing left to ask.
    pub fn walk(&self, mut reader: impl FnMut(CallId) -> Answer) -> Walk {
        let (answers, end) = self.plan.walk(|node| reader(self.all[node].call));
        Walk {
            asked: answers.iter().map(|it| self.all[it.0].call).collect(),
            wrong: self.all.get(end.wrong).map(|it| it.call),
            lines: self.plan.nodes[end.wrong].lines.clone(),
            is_proved: end.is_proved,
        }
    }

    /// Nothing if no call can be asked about.
    pub fn json(&self, words: &Catalogue) -> Option<QuestionsJson> {
        let question = |it: &Question| QuestionJson {
            call: it.wording.call.clone(),
            given: words.say(&it.wording.given),
            text: words.say(&it.wording.text),
            printed: it.wording.printed.clone(),
        };
        (!self.all.is_empty()).then(|| QuestionsJson {
            all: self.all.iter().map(question).collect(),
            plan: self.plan.clone(),
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct QuestionsJson {
    /// One for each node of the plan but the last, which is the program.
    all: Vec<QuestionJson>,
    plan: Plan,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct QuestionJson {
    /// The call, with its arguments.
    call: String,
    /// The shared variables that it may have read, in a sentence, or empty.
    given: String,
    text: String,
    /// What it printed, if that is too long for the sentence.
    printed: Option<String>,
}
