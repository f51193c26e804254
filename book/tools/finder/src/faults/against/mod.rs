//! Lays a program's calls beside those of a right one, to find where they part.
//!
//! Two calls that are given the same should do the same. Where they do, nothing beneath them
//! matters. Where they do not, the walk goes down into the first call of theirs that also differs.
//! It ends at a call that has none: that one made a call that the right program does not, or left
//! one out, or came to another answer by its own lines.
//!
//! `pairing` says which `function`s and variables correspond, `sharing` traces a change to a copy
//! that was not made, and `telling` puts the end into words.

mod function;
mod pairing;
mod sharing;
mod telling;

pub use pairing::are_twins;

use super::text;
use super::values::Values;
use crate::index::{Call, CallId, Changed, End, Index};
use crate::model::Fault;
use function::given;
use pairing::{Pair, Pairing};
use queens_recorder::{FunctionId, ValueId, VariableId};
use queens_words::Message;

/// A call that is out of order is looked for among this many of the right program's.
const REACH: usize = 64;

pub enum Parting {
    At(Fault),
    /// The calls agree, as far as they are kept.
    Nowhere,
    /// With how, if that can be said.
    TooDifferent(Message),
}

/// How the calls that a call made differ from those that its counterpart made.
#[derive(Clone, Copy)]
enum Mismatch {
    Other {
        own: CallId,
        right: CallId,
    },
    Extra {
        own: CallId,
    },
    /// `before` is the call that the reader's made next.
    Missing {
        right: CallId,
        before: Option<CallId>,
    },
}

/// How what a call did differs from what its counterpart did.
#[derive(Clone, Copy)]
enum Unlike {
    Threw,
    Result(ValueId, ValueId),
    /// With what each left in it.
    Change(VariableId, ValueId, ValueId),
    Yields,
    Printed,
}

struct Walk<'a> {
    own: &'a Index<'a>,
    right: &'a Index<'a>,
    values: Values<'a>,
    pairing: Pairing,
}

/// The calls that a pair of calls made, side by side.
#[derive(Default)]
struct Level {
    /// Those that were given the same, and are not known to have done the same. The last is first.
    suspects: Vec<(CallId, CallId)>,
    agreeing: usize,
    mismatch: Option<Mismatch>,
}

pub fn parting(own: &Index, right: &Index) -> Parting {
    let values = Values::new(own.recording, right.recording);
    let pairing = Pairing::of(own, right, &values);
    let walk = Walk {
        own,
        right,
        values,
        pairing,
    };
    // A recursion may be deeper than our own stack.
    let mut path = vec![(None, walk.level(None))];
    while let Some((_, level)) = path.last_mut() {
        if let Some(pair) = level.suspects.pop() {
            path.push((Some(pair), walk.level(Some(pair))));
        } else if let Some((pair, level)) = path.pop()
            && let Some(parting) = walk.conclude(pair, &level, path.len())
        {
            return parting;
        }
    }
    let mut functions = own.recording.functions.iter().enumerate();
    let mut theirs = right.recording.functions.iter().enumerate();
    let has_unpaired = functions
        .any(|(id, it)| it.is_recursive() && walk.pairing.get(id).is_none())
        || theirs.any(|(id, it)| it.is_recursive() && !walk.pairing.has_right(id));
    match has_unpaired || walk.made(None).0.is_empty() {
        true => Parting::TooDifferent(Message::default()),
        false => Parting::Nowhere,
    }
}

impl Walk<'_> {
    /// What is to be said of a pair of calls, once nothing beneath them is to blame.
    fn conclude(
        &self,
        pair: Option<(CallId, CallId)>,
        level: &Level,
        depth: usize,
    ) -> Option<Parting> {
        let unlike = pair.and_then(|(own, right)| self.unlike(own, right));
        let fault = telling::fault(self, pair, level, unlike)?;
        // Two ways to split a problem share nothing but their outermost call.
        let is_outermost = pair.is_none_or(|(own, _)| {
            let function = self.own.calls[own].function;
            self.own
                .ancestors(own)
                .all(|it| self.own.calls[it].function != function)
        });
        let has_little_in_common = match level.mismatch {
            Some(Mismatch::Other { .. }) => is_outermost && level.agreeing == 0,
            Some(_) => depth == 0,
            None => false,
        };
        Some(match self.pairing.are_twins {
            false if pair.is_some_and(|it| self.hides_a_recursion(it)) => {
                Parting::TooDifferent(Message::default())
            }
            false if has_little_in_common => Parting::TooDifferent(fault.message),
            _ => Parting::At(fault),
        })
    }

    /// Whether a call left its work to a recursion that has no counterpart, and may hold the mistake.
    /// Or the right one did, where the reader's recurses by itself.
    fn hides_a_recursion(&self, (own, right): (CallId, CallId)) -> bool {
        let is_recursive = |index: &Index, call: CallId| {
            index.recording.functions[index.calls[call].function].is_recursive()
        };
        let hides = |index: &Index, call: CallId, is_paired: &dyn Fn(FunctionId) -> bool| {
            let mut children = index.calls[call].children.iter();
            children.any(|&it| is_recursive(index, it) && !is_paired(index.calls[it].function))
        };
        hides(self.own, own, &|it| self.pairing.get(it).is_some())
            || (is_recursive(self.own, own)
                && hides(self.right, right, &|it| self.pairing.has_right(it)))
    }

    /// The calls of paired functions that each made, if only by way of other functions.
    fn made(&self, pair: Option<(CallId, CallId)>) -> (Vec<CallId>, Vec<CallId>) {
        let beneath = |index: &Index, call: Option<CallId>, is_paired: &dyn Fn(usize) -> bool| {
            let outermost =
                || (0..index.calls.len()).filter(|&it| index.calls[it].parent.is_none());
            let mut waiting = call.map_or_else(
                || outermost().collect(),
                |it| index.calls[it].children.clone(),
            );
            let mut made = Vec::new();
            waiting.reverse();
            while let Some(call) = waiting.pop() {
                match is_paired(index.calls[call].function) {
                    true => made.push(call),
                    false => waiting.extend(index.calls[call].children.iter().rev()),
                }
            }
            made
        };
        (
            beneath(self.own, pair.map(|it| it.0), &|it| {
                self.pairing.get(it).is_some()
            }),
            beneath(self.right, pair.map(|it| it.1), &|it| {
                self.pairing.has_right(it)
            }),
        )
    }

    fn level(&self, pair: Option<(CallId, CallId)>) -> Level {
        let (ours, theirs) = self.made(pair);
        let has_ended = |index: &Index, call: Option<CallId>| match call {
            Some(call) => matches!(index.calls[call].end, End::Returned | End::Threw),
            None => index.recording.is_finished() && !index.recording.is_cut,
        };
        let (mut level, mut is_taken, mut next) = (Level::default(), vec![false; theirs.len()], 0);
        for (at, &own) in ours.iter().enumerate() {
            let mut open = (next..theirs.len()).take(REACH).filter(|&it| !is_taken[it]);
            let found = open.find(|&it| self.is_given_alike(own, theirs[it]));
            let is_made_later = |right| {
                ours[at..]
                    .iter()
                    .take(REACH)
                    .any(|&it| self.is_given_alike(it, right))
            };
            if level.mismatch.is_none() && found != Some(next) {
                level.mismatch = match theirs.get(next).copied() {
                    Some(right) if found.is_some() && !is_made_later(right) => {
                        Some(Mismatch::Missing {
                            right,
                            before: Some(own),
                        })
                    }
                    Some(right) if found.is_none() && is_made_later(right) => {
                        Some(Mismatch::Extra { own })
                    }
                    Some(right) => Some(Mismatch::Other { own, right }),
                    None => has_ended(self.right, pair.map(|it| it.1))
                        .then_some(Mismatch::Extra { own }),
                };
            }
            let Some(found) = found else { continue };
            is_taken[found] = true;
            next += is_taken[next..].iter().take_while(|it| **it).count();
            match self.is_known_alike(own, theirs[found]) {
                true => level.agreeing += 1,
                false => level.suspects.push((own, theirs[found])),
            }
        }
        if level.mismatch.is_none() && has_ended(self.own, pair.map(|it| it.0)) {
            let missing = |&right| Mismatch::Missing {
                right,
                before: None,
            };
            level.mismatch = theirs.get(next).map(missing);
        }
        // Another author may well go left before right.
        let is_reordered = next == theirs.len() && ours.len() == theirs.len();
        let returns_otherwise =
            |(own, right)| matches!(self.unlike(own, right), Some(Unlike::Result(..)));
        if is_reordered && pair.is_some_and(returns_otherwise) {
            level.mismatch = None;
        }
        level.suspects.reverse();
        level
    }

    fn pair(&self, own: CallId) -> &Pair {
        let pair = self.pairing.get(self.own.calls[own].function);
        pair.expect("only the calls of paired functions are walked")
    }

    fn is_given_alike(&self, own: CallId, right: CallId) -> bool {
        self.pair(own).function == self.right.calls[right].function
            && self.given_otherwise(own, right).is_none()
    }

    /// The first argument or shared variable in which two calls of paired functions differ.
    fn given_otherwise(
        &self,
        own: CallId,
        right: CallId,
    ) -> Option<(VariableId, ValueId, ValueId)> {
        self.pair(own).variables.iter().find_map(|&(ours, theirs)| {
            let (a, b) =
                given(&self.own.calls[own], ours).zip(given(&self.right.calls[right], theirs))?;
            (!self.values.same(a, b)).then_some((ours, a, b))
        })
    }

    /// One function may return what the other adds to a total, and then only their calls can be compared.
    fn is_known_alike(&self, own: CallId, right: CallId) -> bool {
        let (a, b, pair) = (
            &self.own.calls[own],
            &self.right.calls[right],
            self.pair(own),
        );
        let is_idle = |it: &Call| it.changes.is_empty() && it.pieces.is_empty();
        let is_compared = |it: &Changed| pair.changed.contains(&it.variable);
        let is_paired = |it: &&Changed| pair.variables.iter().any(|pair| pair.1 == it.variable);
        let is_right_compared = |it: &Changed| {
            pair.variables
                .iter()
                .any(|&(ours, theirs)| theirs == it.variable && pair.changed.contains(&ours))
        };
        let has_evidence = a.result.is_some()
            || (is_idle(a) && is_idle(b))
            || ((pair.prints || a.changes.iter().any(is_compared))
                && b.changes.iter().filter(is_paired).all(is_right_compared));
        (a.end, a.result.is_some()) == (b.end, b.result.is_some())
            && a.end != End::Unfinished
            && has_evidence
            && self.unlike(own, right).is_none()
    }

    fn unlike(&self, own: CallId, right: CallId) -> Option<Unlike> {
        let (a, b, pair) = (
            &self.own.calls[own],
            &self.right.calls[right],
            self.pair(own),
        );
        let same = |(&a, &b): (&ValueId, &ValueId)| self.values.same(a, b);
        let left = |call: &Call, variable| {
            let changed = call.changes.iter().find(|it| it.variable == variable);
            changed.map(|it| it.after).or_else(|| given(call, variable))
        };
        let change = |&(ours, theirs): &(VariableId, VariableId)| {
            // A change that no caller can see matters only where the original's is seen.
            let is_unseen =
                |call: &Call, variable| call.unseen.iter().any(|it| it.variable == variable);
            if is_unseen(b, theirs) || (is_unseen(a, ours) && !self.pairing.are_twins) {
                return None;
            }
            let (own, right) = left(a, ours).zip(left(b, theirs))?;
            // Beside a result, what another author leaves lying in an array is no part of the answer.
            let is_scratch = !self.pairing.are_twins
                && b.result
                    .is_some_and(|it| !self.right.recording.values[it].is_nothing())
                && given(b, theirs) != Some(right);
            (pair.changed.contains(&ours) && !is_scratch && !self.values.same(own, right))
                .then_some(Unlike::Change(ours, own, right))
        };
        if !a.yields.iter().zip(&b.yields).all(same) {
            return Some(Unlike::Yields);
        } else if b.end != End::Returned || !matches!(a.end, End::Returned | End::Threw) {
            return None;
        } else if a.end == End::Threw {
            return Some(Unlike::Threw);
        } else if a.yields.is_empty() != b.yields.is_empty() && !self.pairing.are_twins {
            return None;
        } else if a.yields.len() != b.yields.len() {
            return Some(Unlike::Yields);
        }
        let results = a.result.zip(b.result).filter(|(a, b)| !same((a, b)));
        let printed = || {
            let is_loud = pair.prints && !(a.pieces.is_empty() && b.pieces.is_empty());
            let differs =
                || text::difference(&self.own.printed_by(own), &self.right.printed_by(right));
            (is_loud && differs().is_some()).then_some(Unlike::Printed)
        };
        (results.map(|(own, right)| Unlike::Result(own, right)))
            .or_else(|| pair.variables.iter().find_map(change))
            .or_else(printed)
    }
}
