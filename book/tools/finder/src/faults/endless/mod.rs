//! Where a recursion that never came back should have stopped.
//!
//! Only the calls that were still waiting at the end matter. Either one of them repeats an
//! earlier one, or the tests that they made on the way down show how the base case was missed.

mod gap;

use super::values::is_whole;
use super::{Place, sentences};
use crate::index::{Call, CallId, End, Index, shortened};
use crate::model::{Fault, Kind};
use queens_recorder::{Change, ConditionKind, Held, Replay, VariableId};
use queens_words::{Message, msg};
use std::collections::{BTreeMap, HashMap};

/// A Recording keeps this many levels of a recursion that filled the stack. With fewer, its
/// steps ran out first, and the waiting calls may be those of another, which did end.
const LEVELS: usize = 100;

/// A test is taken for a base case only if this many of the waiting calls made it.
const OFTEN: usize = 16;

/// The tests that a sentence has room for.
const TESTS: usize = 3;

/// One waiting call's last test of a condition.
struct Test {
    call: CallId,
    /// The call that it went on to make.
    next: CallId,
    step: usize,
    held: bool,
    /// For each comparison in the condition that can be worked out, its left side less its right.
    gaps: Vec<gap::Gap>,
}

/// The calls that never returned, the outermost first.
struct Stack<'a> {
    index: &'a Index<'a>,
    calls: Vec<CallId>,
    /// By condition, from the outermost call inwards.
    tests: BTreeMap<usize, Vec<Test>>,
    /// What each call's variables held at the end.
    held: Vec<Vec<(VariableId, Held)>>,
}

/// The recursion filled the stack.
pub fn overflow(index: &Index) -> Option<Fault> {
    let stack = Stack::of(index);
    let is_kept = stack.calls.len() >= LEVELS;
    stack.repeat().or_else(|| is_kept.then(|| stack.missed())?)
}

/// The run was stopped at a limit of ours, so only a repeat proves anything, and only if no
/// input could have told the calls apart.
pub fn unstopped(index: &Index) -> Option<Fault> {
    let recording = index.recording;
    let is_deep = index.calls.last()?.depth >= LEVELS;
    (is_deep && !recording.language.reads_input(&recording.source))
        .then(|| Stack::of(index).repeat())?
}

impl<'a> Stack<'a> {
    fn of(index: &'a Index<'a>) -> Stack<'a> {
        let recording = index.recording;
        let waits = |&call: &CallId| index.calls[call].end == End::Unfinished;
        let calls: Vec<CallId> = (0..index.calls.len()).filter(waits).collect();
        let next: HashMap<CallId, CallId> = calls.windows(2).map(|it| (it[0], it[1])).collect();
        let (mut replay, mut tests) = (Replay::new(recording), BTreeMap::<_, Vec<Test>>::new());
        while let Some(taken) = replay.advance() {
            let step = replay.taken - 1;
            let Some((&call, &next)) = index.call_at(step).and_then(|it| next.get_key_value(&it))
            else {
                continue;
            };
            for change in &taken.changes {
                if let Change::Tested { condition, held } = *change
                    && recording.conditions[condition].kind == ConditionKind::If
                {
                    let text = &recording.conditions[condition].text;
                    let tests = tests.entry(condition).or_default();
                    tests.pop_if(|last| last.call == call);
                    tests.push(Test {
                        call,
                        next,
                        step,
                        held,
                        gaps: gap::all(text, recording, &replay),
                    });
                }
            }
        }
        Stack {
            index,
            calls,
            tests,
            held: replay.frames.into_iter().map(|it| it.variables).collect(),
        }
    }

    /// The first call that repeats a waiting one, if all that follow go round in the same way.
    fn repeat(&self) -> Option<Fault> {
        let index = self.index;
        let state = |level: usize| {
            let call: &Call = &index.calls[self.calls[level]];
            (call.function, &call.arguments, &call.shared)
        };
        // A value that is too large to record whole is the same only if it is the same object.
        let is_sure = |a: usize, b: usize| {
            let object = |level: usize, variable| {
                let held = self.held.get(level)?.iter().find(|it| it.0 == variable)?.1;
                matches!(held, Held::Object(_)).then_some(held)
            };
            state(a).1.iter().all(|&(variable, value)| {
                is_whole(index.recording, value)
                    || object(a, variable).is_some_and(|it| Some(it) == object(b, variable))
            })
        };
        let mut seen = HashMap::new();
        let (first, again) = (0..self.calls.len()).find_map(|level| {
            let first = seen.insert(state(level), level)?;
            let mut later = level..self.calls.len();
            (later.all(|it| state(it) == state(it + first - level)) && is_sure(first, level))
                .then_some((first, level))
        })?;
        let round = &self.calls[first..again];
        let call = index.written(self.calls[again]);
        let what = match round {
            [_] => msg!("endless.itself", call = call),
            _ => {
                let caller = index.written(round[round.len() - 1]);
                msg!("endless.repeat", caller = caller, call = call)
            }
        };
        let what = sentences([what, self.let_through(round[round.len() - 1])]);
        Some(self.fault(self.calls[again], what))
    }

    /// Says which tests a call passed on its way to the next.
    fn let_through(&self, call: CallId) -> Message {
        let all = self.tests.iter();
        let mut made: Vec<_> = all
            .filter_map(|(&condition, tests)| {
                Some((condition, tests.iter().find(|it| it.call == call)?))
            })
            .collect();
        made.sort_by_key(|it| it.1.step);
        let told = made.iter().take(TESTS).map(|&(condition, test)| {
            let (test_text, line) = self.condition(condition);
            match test.held {
                true => msg!("endless.true", test = test_text, line = line),
                false => msg!("endless.false", test = test_text, line = line),
            }
        });
        match made.is_empty() {
            true => msg!("endless.no-test"),
            false => msg!(
                "endless.let-through",
                tests = Message::joined(msg!("endless.and"), told)
            ),
        }
    }

    /// The likeliest way in which the calls missed their base case.
    fn missed(&self) -> Option<Fault> {
        let often = || self.tests.iter().filter(|it| it.1.len() >= OFTEN);
        let by_gaps = |course: gap::Course| {
            often().find_map(|(&condition, tests)| self.by_gaps(condition, tests, course))
        };
        let untested = || {
            let &last = self.calls.last()?;
            let function = self.index.calls[last].function;
            let mut same = self
                .calls
                .iter()
                .filter(|&&it| self.index.calls[it].function == function);
            let &second = same.nth(1)?;
            let caller = self.index.calls[second].parent?;
            let what = msg!(
                "endless.goes-on",
                caller = self.index.written(caller),
                call = self.index.written(second)
            );
            Some(self.fault(second, sentences([what, self.let_through(caller)])))
        };
        (by_gaps(gap::Course::Over))
            .or_else(|| by_gaps(gap::Course::Nearer))
            .or_else(|| often().find_map(|(&condition, tests)| self.went_on(condition, tests)))
            .or_else(|| by_gaps(gap::Course::Away))
            .or_else(|| by_gaps(gap::Course::Still))
            .or_else(untested)
    }

    /// If a test always came out the same, and one of its comparisons took this course.
    fn by_gaps(&self, condition: usize, tests: &[Test], course: gap::Course) -> Option<Fault> {
        if tests.iter().any(|it| it.held != tests[0].held) {
            return None;
        }
        let at = tests[0].gaps.iter().find_map(|first| {
            let gap = |test: &Test| test.gaps.iter().find(|it| it.place == first.place).copied();
            course.shown_at(&tests.iter().map(gap).collect::<Option<Vec<_>>>()?)
        })?;
        let ((test, line), index) = (self.condition(condition), self.index);
        let (from, to) = (
            index.written(tests[at].call),
            index.written(tests[at + 1].call),
        );
        let key = match course {
            gap::Course::Over => "endless.over",
            gap::Course::Nearer => "endless.nearer",
            gap::Course::Away => "endless.away",
            gap::Course::Still => "endless.still",
        };
        let what = msg!(key, from = from, to = to, test = test, line = line);
        Some(self.fault(tests[at + 1].call, what))
    }

    /// If a test came out otherwise at last, as a base case does, and the call went on all the same.
    fn went_on(&self, condition: usize, tests: &[Test]) -> Option<Fault> {
        let turns = tests.windows(2).filter(|it| it[0].held != it[1].held);
        let turn = tests.iter().find(|it| it.held != tests[0].held);
        let turn = turn.filter(|_| turns.count() <= 2)?;
        let ((test, line), index) = (self.condition(condition), self.index);
        let test = match turn.held {
            true => msg!("endless.true", test = test, line = line),
            false => msg!("endless.false", test = test, line = line),
        };
        let (from, to) = (index.written(turn.call), index.written(turn.next));
        let what = msg!("endless.went-on", from = from, to = to, test = test);
        Some(self.fault(turn.next, what))
    }

    fn condition(&self, condition: usize) -> (String, u32) {
        let condition = &self.index.recording.conditions[condition];
        (shortened(&condition.text), condition.line)
    }

    /// At the start of the call that should not have been made.
    fn fault(&self, call: CallId, what: Message) -> Fault {
        Place::making(self.index, call).fault(self.index, Kind::Endless, what)
    }
}
