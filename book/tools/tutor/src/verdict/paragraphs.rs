//! What a verdict says, and in which order.

use super::{Counterexample, Ending, Outcome, Verdict};
use crate::harness::Harness;
use queens_boards::diagnosis::Named;
use queens_boards::evidence::Evidence;
use queens_code::job::{Limits, MIB};
use queens_words::{Message, grouped, msg, shorten};
use serde_json::Value;

/// Any of these may turn out to say nothing, and is then left out.
pub enum Paragraph<'a> {
    Good(Message),
    Bad(Message),
    Prose(Message),
    /// Not to be wrapped, since it has a path in it.
    Lines(Message),
    /// Labels, and values of any number of lines.
    Facts(Vec<(Message, Message)>),
    Board(&'a Evidence),
    Code(&'a str),
    Compiler(&'a str),
    Printed(&'a str),
    Mistake(&'a Named),
    /// A page of the book to read.
    Book(String),
}

impl Verdict {
    /// `step` is the command that shows the counterexample's [`Step`](super::Step).
    pub fn paragraphs(&self, step: Option<&str>) -> Vec<Paragraph<'_>> {
        use Paragraph::{Bad, Code, Compiler, Good, Prose};
        let name = self.exercise.name();
        let failed = Bad(msg!("learn.verdict.failed", name = name));
        match &self.outcome {
            Outcome::Passed {
                cases,
                skipped,
                is_online,
                lacks_recursion,
            } => {
                let passed = msg!("learn.verdict.passed", name = name, cases = grouped(cases));
                let untried = skipped
                    .first()
                    .map(|input| msg!("learn.verdict.untried", input = input));
                let online =
                    (*is_online && untried.is_some()).then(|| msg!("learn.verdict.untried-online"));
                let loops = lacks_recursion.then(|| msg!("learn.verdict.no-recursion"));
                let unchecked = Message::lines([untried, online, loops].into_iter().flatten());
                vec![Good(passed), Prose(unchecked)]
            }
            Outcome::Rejected {
                explanation,
                compiler,
            } => vec![
                failed,
                Prose(msg!("learn.verdict.errors")),
                Prose(explanation.as_ref().map(|it| it.said()).unwrap_or_default()),
                Compiler(compiler),
            ],
            Outcome::Uncallable {
                signatures,
                compiler,
            } => vec![
                failed,
                Prose(msg!("learn.verdict.signature")),
                Code(signatures),
                Compiler(compiler),
            ],
            Outcome::Failed(wrong) => [failed]
                .into_iter()
                .chain(self.explain(wrong, step))
                .collect(),
        }
    }

    fn explain<'a>(&self, wrong: &'a Counterexample, step: Option<&str>) -> Vec<Paragraph<'a>> {
        use Paragraph::{Board, Book, Facts, Mistake, Printed, Prose};
        let mut facts = vec![(msg!("learn.label.input"), Message::text(&wrong.shown))];
        if wrong.ending.is_unwritten() {
            return vec![Facts(facts), self.ending(&wrong.ending)];
        }
        let show = |value: &Value| match (wrong.returns, value.as_str().unwrap_or_default()) {
            (Some(kind), _) => Message::text(shorten(
                &Harness::of(self.language).show_answer(kind, value),
            )),
            (None, output) if output.trim().is_empty() => msg!("learn.label.nothing"),
            (None, output) => Message::text(shorten(output)),
        };
        facts.extend(
            wrong
                .expected
                .iter()
                .map(|value| (msg!("learn.label.expected"), show(value))),
        );
        facts.extend(
            wrong
                .actual()
                .map(|value| (msg!("learn.label.actual"), show(value))),
        );

        let mut paragraphs = vec![Facts(facts)];
        paragraphs.extend(wrong.remarks.iter().cloned().map(Prose));
        paragraphs.extend([
            self.ending(&wrong.ending),
            Prose(wrong.evidence.text.clone()),
        ]);
        if wrong.evidence.text.key() == Some("learn.online.extra") {
            paragraphs.push(Prose(msg!(
                "learn.online.debug",
                print = Harness::of(self.language).debug_print
            )));
        }
        paragraphs.extend([Board(&wrong.evidence), Printed(&wrong.printed)]);
        // On a line of its own, to be copied.
        let command = step.map(|command| format!("\n    {command}"));
        let intro = wrong
            .diagnosis
            .intro(command.as_deref().unwrap_or("queens step"));
        let is_offered = wrong.diagnosis.named.is_empty() && intro != Message::default();
        paragraphs.push(Prose(intro));
        paragraphs.extend(wrong.diagnosis.named.iter().map(Mistake));
        if wrong.diagnosis.named.is_empty() {
            paragraphs.push(Book(format!("{}.html", self.exercise.chapter())));
        }
        paragraphs.extend(
            command
                .filter(|_| !is_offered)
                .map(|command| Prose(msg!("learn.verdict.step", command = command))),
        );
        paragraphs
    }

    /// What happened instead of an answer.
    fn ending(&self, ending: &Ending) -> Paragraph<'static> {
        Paragraph::Prose(match ending {
            Ending::Answer(_) => Message::default(),
            Ending::Misfit(Value::Null) => msg!("learn.ending.nothing"),
            Ending::Misfit(_) => msg!("learn.ending.misfit"),
            Ending::Crash(crash) => {
                let line = crash
                    .line
                    .map(|line| format!(":{line}"))
                    .unwrap_or_default();
                let (place, message) = (format!("{}{line}", self.file), shorten(&crash.message));
                // A page has no file to name.
                let line = crash.line.map(|line| msg!("learn.on-line", line = line));
                let line = line.unwrap_or_default();
                return Paragraph::Lines(match ending.is_unwritten() {
                    true => msg!(
                        "learn.ending.todo",
                        todo = Harness::of(self.language).todo,
                        place = place,
                        line = line
                    ),
                    false => msg!(
                        format!("learn.crash.{}", self.language.id),
                        place = place,
                        line = line,
                        message = message
                    ),
                });
            }
            Ending::StackOverflow => msg!("learn.ending.stack"),
            Ending::OutOfTime => msg!("learn.ending.time"),
            Ending::Flood => msg!("learn.ending.flood"),
            Ending::Idle => msg!("learn.ending.idle"),
            Ending::OutOfMemory => msg!(
                "learn.ending.memory",
                limit = Limits::default().memory / MIB
            ),
            Ending::Exit(status) => msg!("learn.ending.exit", status = status),
        })
    }
}
