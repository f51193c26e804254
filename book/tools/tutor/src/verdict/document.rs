//! What a verdict says, and in which order.

use super::{Cause, Counterexample, Ending, ExerciseVerdict, Outcome};
use queens_boards::document::TextKind::{Bad, Code, Compiler, Good, Lines, Printed, Prose};
use queens_boards::document::{Document, Paragraph};
use queens_boards::drawing::Drawing;
use queens_code::job::{Limits, MIB};
use queens_exercises::judge::Type;
use queens_finder::Kind;
use queens_words::{Message, grouped, msg, shorten};
use serde_json::Value;

impl ExerciseVerdict {
    /// `step` is the command that steps through the counterexample. A page has a button instead.
    pub fn document(&self, step: Option<&str>) -> Document {
        let mut document = Document::default();
        for paragraph in self.paragraphs(step) {
            document.add(paragraph);
        }
        document
    }

    fn paragraphs(&self, step: Option<&str>) -> Vec<Paragraph<Message>> {
        let name = self.exercise.name();
        let failed = Bad.of(msg!("learn.verdict.failed", name = name));
        match &self.outcome {
            Outcome::Passed {
                cases,
                skipped,
                is_online,
                lacks_recursion,
            } => {
                let cases = grouped(cases);
                let heading = match skipped.is_empty() {
                    true => Good.of(msg!("learn.verdict.passed", name = name, cases = cases)),
                    false => Prose.of(msg!("learn.verdict.partly", name = name, cases = cases)),
                };
                let untried = skipped
                    .first()
                    .map(|input| msg!("learn.verdict.untried", input = input));
                let online =
                    (*is_online && untried.is_some()).then(|| msg!("learn.verdict.untried-online"));
                let loops = lacks_recursion.then(|| msg!("learn.verdict.no-recursion"));
                let unchecked = Message::lines([untried, online, loops].into_iter().flatten());
                vec![heading, Prose.of(unchecked)]
            }
            Outcome::Rejected {
                explanation,
                compiler,
            } => vec![
                failed,
                Prose.of(msg!("learn.verdict.errors")),
                Prose.of(explanation.as_ref().map(|it| it.said()).unwrap_or_default()),
                Compiler.of(Message::text(compiler)),
            ],
            Outcome::Uncallable {
                signatures,
                compiler,
            } => vec![
                failed,
                Prose.of(msg!("learn.verdict.signature")),
                Code.of(Message::text(signatures)),
                Compiler.of(Message::text(compiler)),
            ],
            Outcome::Failed(wrong) => [failed]
                .into_iter()
                .chain(self.explain(wrong, step))
                .collect(),
        }
    }

    fn explain(&self, wrong: &Counterexample, step: Option<&str>) -> Vec<Paragraph<Message>> {
        let mut facts = vec![(msg!("learn.label.input"), Message::text(&wrong.shown))];
        let show = |value: &Value| match (wrong.returns, value.as_str().unwrap_or_default()) {
            (Some(kind), _) => {
                Message::text(shorten(&self.language.harness.show_answer(kind, value)))
            }
            (None, output) if output.trim().is_empty() => msg!("learn.label.nothing"),
            (None, output) => Message::text(shorten(output)),
        };
        facts.extend(
            wrong
                .expected
                .iter()
                .map(|value| (msg!("learn.label.expected"), show(value))),
        );
        if wrong.ending.is_unwritten() {
            return vec![Paragraph::Facts { facts }, self.ending(&wrong.ending)];
        }
        facts.extend(
            wrong
                .actual()
                .map(|value| (msg!("learn.label.actual"), show(value))),
        );

        let mut paragraphs = vec![Paragraph::Facts { facts }];
        paragraphs.extend(wrong.remarks.iter().map(|it| Prose.of(it.clone())));
        paragraphs.extend([
            self.ending(&wrong.ending),
            Prose.of(wrong.evidence.text.clone()),
        ]);
        if wrong.evidence.text.key() == Some("learn.online.extra") {
            paragraphs.push(Prose.of(msg!(
                "learn.online.debug",
                print = self.language.harness.debug_print
            )));
        }
        paragraphs.extend(Drawing::of(&wrong.evidence).map(Paragraph::Board));
        paragraphs.push(Printed.of(Message::text(&wrong.printed)));
        paragraphs.extend(fault(wrong).map(|it| Prose.of(it)));
        paragraphs.extend(Cause::said(&wrong.causes).map(|it| Prose.of(it)));
        let (named, ids) = (&wrong.diagnosis.named, wrong.diagnosis.ids());
        // A line to look at is worth more than a list of what it might be.
        let intro = match named.is_empty() && wrong.fault.is_some() {
            true => Message::default(),
            false => wrong.diagnosis.intro(step.unwrap_or("queens step")),
        };
        let is_offered = named.is_empty() && intro != Message::default();
        paragraphs.push(Prose.of(intro));
        paragraphs.extend(named.iter().map(|it| Paragraph::mistake(it, &ids)));
        if named.is_empty() {
            let href = format!("{}.html", self.exercise.chapter());
            paragraphs.push(Paragraph::Book { href });
        }
        let offer = step.filter(|_| !is_offered);
        paragraphs.extend(offer.map(|step| Prose.of(msg!("learn.verdict.step", command = step))));
        paragraphs
    }

    /// What happened instead of an answer.
    fn ending(&self, ending: &Ending) -> Paragraph<Message> {
        Prose.of(match ending {
            Ending::Answer(_) => Message::default(),
            Ending::Misfit(Value::Null) => msg!("learn.ending.nothing"),
            Ending::Misfit(_) => msg!("learn.ending.misfit"),
            Ending::ChangedList { name, list, .. } => {
                let list = self.language.harness.show_answer(Type::NUMBERS, list);
                msg!("learn.ending.changed", name = name, list = shorten(&list))
            }
            Ending::Crash(crash) => {
                let place = match crash.line {
                    Some(line) => msg!("learn.on-line", file = self.file, line = line),
                    None => msg!("learn.in-file", file = self.file),
                };
                return Lines.of(match ending.is_unwritten() {
                    true => msg!(
                        "learn.ending.todo",
                        todo = self.language.harness.todo,
                        place = place
                    ),
                    false => msg!(
                        format!("learn.crash.{}", self.language.id),
                        place = place,
                        message = shorten(&crash.message)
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

/// Where the run goes wrong, unless the mistake that is named has more to say of that line.
fn fault(wrong: &Counterexample) -> Option<Message> {
    let fault = wrong.fault.as_ref()?;
    let is_said = (wrong.shown()).any(|(it, _)| fault.line == Some(it.line as u32));
    let key = match fault.kind {
        Kind::WrongCall => "learn.verdict.parts",
        _ => "learn.verdict.goes-wrong",
    };
    (!is_said).then(|| msg!(key, what = fault.message.clone()))
}
