//! What a harness reads and writes.
//!
//! Its standard input is a plan. The first line is `quiet`, to discard what the
//! learner prints, or `loud`, to send it to standard error; then perhaps `deep`,
//! for a larger stack. Each other line is a call: the number of the function, and its
//! arguments.
//!
//! Its standard output is the line `queens-report`, and then a line for each record.
//! A whole program keeps its input and output, so its one record, if it has any, is on
//! standard error. Within a record, a vertical tab stands for a line break.
//!
//! | Record | Means |
//! |---|---|
//! | `=VALUE` | The call returned this. Each list that it was to leave alone follows, after a tab. |
//! | `!LINE MESSAGE` | It crashed, on this line, or 0 if that is unknown. |
//! | `^` | It overflowed the stack. |
//! | `@TIME` | The call of the next record took this many milliseconds. The first is never timed, as it includes starting up. |
//! | `?MESSAGE` | The function is not there to be called. |
//! | `*MESSAGE` | The file has a syntax error. |

use super::ending::{self, Ending};
use queens_code::harness::Wrapped;
use queens_code::job::{End, Gap, Ran};
use queens_code::language::Language;
use queens_code::value;
use queens_exercises::judge::{Case, Judge};
use serde_json::{Value, json};
use std::time::Duration;

const HEADING: &str = "\nqueens-report\n";

/// Why nothing could be asked, as the compiler or the interpreter put it.
pub enum Refusal {
    Errors(String),
    Uncallable(String),
}

/// One process.
#[derive(Default)]
pub struct Run {
    /// If there are fewer than the cases, the last says what stopped it.
    pub endings: Vec<Ending>,
    pub spent: Duration,
    pub slowest: Duration,
    /// What the learner printed, apart from a program's answer.
    pub printed: String,
    /// If set, the last ending is an outside service's doing, and not the program's.
    pub cut: Option<Cut>,
    /// The time that it had, if that is less than was asked for.
    pub stopped_after: Option<Duration>,
}

/// What an outside service had too little of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Time,
    Output,
}

impl Run {
    pub fn last(&self) -> &Ending {
        self.endings.last().expect("a run has an ending")
    }
}

/// The standard input that asks for these cases. A program is asked one at a time.
pub fn plan(judge: &Judge, cases: &[Case], mode: &str) -> String {
    if judge.is_program() {
        return cases[0].stdin().to_owned();
    }
    let mut plan = format!("{mode}\n");
    for case in cases {
        for call in judge.calls(case) {
            plan += &case.function.to_string();
            for (&(_, kind), value) in judge.functions[case.function].parameters.iter().zip(&call) {
                plan += &format!(", {}", kind.write(value));
            }
            plan.push('\n');
        }
    }
    plan
}

pub struct Reader<'a> {
    pub language: &'static Language,
    pub wrapped: &'a Wrapped,
    pub judge: &'a Judge,
}

impl Reader<'_> {
    pub fn read(&self, cases: &[Case], ran: &Ran) -> Result<Run, Refusal> {
        // Past a gap in the report, there is no telling which case a record is for.
        let gap = Gap::find(&ran.stdout).filter(|_| !self.judge.is_program());
        let stdout = gap.as_ref().map_or(&ran.stdout[..], |gap| gap.before);
        let [stdout, stderr] =
            [stdout, &ran.stderr].map(|bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n"));
        let (printed, report) = match self.judge.is_program() {
            true => stderr.rsplit_once(HEADING).unwrap_or((&stderr, "")),
            false => (
                &*stderr,
                stdout.split_once(HEADING).map_or("", |(_, it)| it),
            ),
        };
        let mut run = Run {
            printed: ending::only_theirs(printed).to_owned(),
            ..Run::default()
        };
        let mut calls = Vec::new();
        for record in report
            .split_inclusive('\n')
            .filter_map(|line| line.strip_suffix('\n'))
        {
            let text = record.get(1..).unwrap_or_default().replace('\x0b', "\n");
            match record.chars().next() {
                Some('=') => calls.push(Ending::Answer(json!(text))),
                Some('!') => calls.push(ending::crash(
                    &text,
                    printed,
                    ran,
                    self.language,
                    self.wrapped,
                )),
                Some('^') => calls.push(Ending::StackOverflow),
                Some('?') => return Err(Refusal::Uncallable(text)),
                Some('*') => return Err(Refusal::Errors(text)),
                _ => {
                    let time = Duration::from_millis(text.parse().unwrap_or(0));
                    (run.spent, run.slowest) = (run.spent + time, run.slowest.max(time));
                }
            }
        }
        // As at a judge, a program has answered if it ends with status 0.
        if self.judge.is_program() && ran.end == End::Exited(0) {
            calls = vec![Ending::Answer(json!(stdout))];
        }
        let has_said_why = matches!(ran.end, End::Exited(_))
            && calls
                .last()
                .is_some_and(|last| !matches!(last, Ending::Answer(_)));
        if gap.is_some() {
            calls.push(Ending::Flood);
            run.cut = Some(Cut::Output);
        } else if !has_said_why {
            calls.push(ending::unreported(ran, self.language, self.wrapped));
        }
        let mut calls = calls.into_iter();
        run.endings = cases
            .iter()
            .map_while(|case| self.ending(case, &mut calls))
            .collect();
        Ok(run)
    }

    /// A function's answer is at first the text of its record.
    fn parsed(&self, case: &Case, call: Ending) -> Ending {
        let (Some(function), Ending::Answer(Value::String(record))) =
            (self.judge.function(case), &call)
        else {
            return call;
        };
        let kept = function.kept();
        // From the end, since the answer may have a tab in it.
        let mut parts = record.rsplitn(kept.len() + 1, '\t').map(value::parse);
        let lists = Vec::from_iter(kept.iter().rev().zip(&mut parts));
        let answer = parts.next().unwrap_or_default();
        let changed = lists
            .into_iter()
            .find(|(at, list)| case.arguments[**at] != *list);
        // An answer that is wrong as well is the first thing to put right.
        let accepted = || function.returns.accept(&answer).map(Ending::Answer);
        match changed.filter(|_| accepted().is_some_and(|it| it.is_right(case))) {
            Some((&at, list)) => Ending::ChangedList {
                name: function.parameters[at].0,
                list,
                answer,
            },
            None => Ending::Answer(answer),
        }
    }

    /// Takes the case's calls, of which there is usually one.
    fn ending(&self, case: &Case, calls: &mut impl Iterator<Item = Ending>) -> Option<Ending> {
        let compound = self.judge.compound(case);
        let count = compound.map_or(1, |_| self.judge.calls(case).len());
        let returns = self
            .judge
            .function(case)
            .map_or(value::Type::Text, |it| it.returns);
        let (mut answers, mut trouble) = (Vec::new(), None);
        for call in calls.take(count) {
            match self.parsed(case, call) {
                Ending::Answer(value) => match returns.accept(&value) {
                    Some(answer) => answers.push(answer),
                    None => trouble = trouble.or(Some(Ending::Misfit(value))),
                },
                other => trouble = trouble.or(Some(other)),
            }
        }
        trouble.or_else(|| match compound {
            Some(compound) if answers.len() == count => {
                Some(Ending::Answer((compound.answer)(answers)))
            }
            Some(_) => None,
            None => answers.pop().map(Ending::Answer),
        })
    }
}
