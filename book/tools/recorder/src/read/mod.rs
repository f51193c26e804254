//! From what a program with probes printed, to a Recording.
//!
//! The probes write to a copy of standard output, which the program can neither close,
//! redirect nor lock. The two arrive as one stream, and in order, since the probes flush
//! round each line that may print. Theirs are the bytes between `10 1e` and `1f`, with a
//! tab after each record:
//!
//! | Record | |
//! |---|---|
//! | `V[1, 2]` | the next value, written as `text` reads it |
//! | `=variable,value` | a look at a variable; up to two numbers more are its identity |
//! | `>place,items,1 or 0`, `,kind,start,count,level`… | in Rust, where an object's items are, and whether it owns them |
//! | `-variable` | it is gone |
//! | `12` | a line, by its site (in Python, by itself) |
//! | `(function` … `)`, `[function` … `)` | a call or a resumption, round the looks at its arguments |
//! | `R`, `Rvalue`, `Yvalue`, `T` | a return, a yield, a throw |
//! | `X` | no more steps follow; `services/parts.js` of the theme looks for it too |
//! | `Nfunction,calls,depth` | the counts so far |
//! | `A[1, 2]` | what the call that was asked for came to, with nothing left out |
//! | `cline,kind,text`, `?condition,1 or 0` | Python's next condition, and the outcome of one |
//! | `Eline,message` | a crash, in any thread |
//! | `Oline`, `Sline` | the stack is full: as it would be without the probes, or perhaps not |
//! | `Dline` | the run has taken more stack than the program would have had |
//! | `Mfunction,line` | it returned no value, and that line uses one |
//! | `Lline` | the line that was running at a signal |
//! | `fline,last,name`, `afunction,name`, `lfunction,name`, `sname` | Python's next function, argument, local or shared variable |

mod aliases;
mod ending;
mod extents;
mod heap;
mod rounds;
mod steps;
mod text;
mod trim;

use super::probes::Probed;
use super::{
    Condition, ConditionKind, Detail, Ending, Event, RecordedFunction, Recording, Request, Scope,
    ValueId, Variable,
};
pub use ending::PlainRun;
use ending::{Report, Reports};
use extents::Extent;
use queens_code::job::{End, Gap, Ran, Terms};
use queens_code::termination::Termination;
use queens_words::Message;
use steps::Steps;
use text::Seen;

/// `as_written` runs the program with no probes, and is seldom needed.
pub fn read(
    request: &Request,
    probed: Probed,
    mut ran: Ran,
    terms: Terms,
    as_written: impl FnOnce() -> Result<Option<PlainRun>, Message>,
) -> Result<Recording, Message> {
    let file = probed.job(request).file();
    let mut reader = Reader {
        steps: Steps::new(
            probed.functions,
            probed.variables,
            probed.conditions,
            probed.sites,
        ),
        ..Reader::default()
    };
    match terms.remote.then(|| Gap::find(&ran.stdout)).flatten() {
        None => reader.stream(&ran.stdout),
        Some(gap) => {
            reader.stream(gap.before);
            reader.past_gap(gap.after);
        }
    }
    if !reader.is_cut {
        reader.print();
        reader.steps.close();
    }
    let mut recording = Recording {
        language: request.language,
        file: request.file.clone(),
        source: request.source.clone(),
        call: request.call.clone(),
        result: reader.answer.map(|text| reader.steps.answer(&text)),
        returns: None,
        detail: probed.detail,
        functions: reader.steps.functions,
        variables: reader.steps.variables,
        conditions: reader.steps.conditions,
        aliases: reader.steps.aliases.table,
        values: reader.steps.values.table,
        steps: reader.steps.table,
        order: reader.steps.order,
        is_cut: reader.is_cut,
        output: String::from_utf8_lossy(&reader.output).into_owned(),
        errors: String::from_utf8_lossy(&ran.stderr).replace(&file, &request.file),
        ending: Ending::Stopped { line: None },
    };
    ending::shorten(&mut recording.errors, ending::OUTPUT);
    // With lines, the probes tell a missing `return` from other traps, as a warning cannot.
    if probed.detail == Detail::Lines {
        ran.compiler.clear();
    }
    let termination = match ran.end {
        // A prelude reports any crash that ends in a status, so this is the program's own choice.
        End::Exited(status @ 0..=255) if reader.reports.signalled_at.is_none() => {
            Termination::Exited(status)
        }
        _ => Termination::of(&ran, request.language, &file),
    };
    ending::settle(&mut recording, reader.reports, termination, as_written)?;
    trim::drop_unused_values(&mut recording);
    Ok(recording)
}

#[derive(Default)]
struct Reader {
    steps: Steps,
    /// The values, as the probes number them.
    numbered: Vec<Seen>,
    output: Vec<u8>,
    /// How much of it is in steps.
    printed: usize,
    is_cut: bool,
    is_past_gap: bool,
    answer: Option<String>,
    reports: Reports,
}

impl Reader {
    fn stream(&mut self, mut rest: &[u8]) {
        while !rest.is_empty() {
            let mut start = 0;
            while start < rest.len() && !(rest[start] == 0x10 && rest.get(start + 1) == Some(&0x1e))
            {
                start += 1;
            }
            self.output.extend_from_slice(&rest[..start]);
            let (mut from, mut at) = (start + 2, start + 2);
            while at < rest.len() && rest[at] != 0x1f {
                if rest[at] == b'\t' {
                    self.record(&rest[from..at]);
                    from = at + 1;
                }
                at += 1;
            }
            rest = rest.get(at + 1..).unwrap_or_default();
        }
    }

    /// Steps cannot be followed across a gap, but the counts and the ending are still there.
    fn past_gap(&mut self, rest: &[u8]) {
        (self.is_cut, self.is_past_gap) = (true, true);
        self.output.extend_from_slice(Recording::GAP.as_bytes());
        let first_mark = rest.iter().position(|byte| [0x1e, 0x1f].contains(byte));
        match first_mark.map(|at| (at, rest[at])) {
            // It begins among records, with part of one.
            Some((_, 0x1f)) | Some((0, _)) => self.stream(&[b"\x10\x1e?", rest].concat()),
            _ => self.stream(rest),
        }
    }

    /// One that makes no sense is passed over, since a program may print anything.
    fn record(&mut self, record: &[u8]) -> Option<()> {
        let (&kind, mut rest) = record.split_first()?;
        let rest = &mut rest;
        let text = |rest: &[u8]| String::from_utf8_lossy(rest).into_owned();
        match kind {
            b'E' | b'O' | b'S' | b'M' => {
                let report = self.report(kind, rest)?;
                self.reports.first.get_or_insert(report);
            }
            b'D' => self.reports.went_deep = Some(line(rest)),
            b'L' => self.reports.signalled_at = Some(line(rest)),
            b'N' => {
                let function = self.steps.functions.get_mut(number(rest)? as usize)?;
                function.calls = function.calls.max(number(rest)?);
                function.depth = function.depth.max(number(rest)? as u32);
            }
            b'A' if self.reports.first.is_none() => self.answer = Some(text(rest)),
            // The steps end at a crash, though other threads may go on.
            _ if self.is_past_gap || self.reports.first.is_some() => {}
            b'0'..=b'9' => {
                self.print();
                self.steps.line(number(&mut &record[..])? as usize)?;
            }
            b'V' => self.numbered.push(self.steps.values.read(&text(rest))),
            b'=' => {
                let variable = number(rest)? as usize;
                let seen = self.numbered.get(number(rest)? as usize)?;
                let identity = [number(rest).unwrap_or(0), number(rest).unwrap_or(0)];
                self.steps.set(variable, seen, identity)?;
            }
            b'>' => {
                let (identity, is_owner) = ([number(rest)?, number(rest)?], number(rest)? == 1);
                let extents = Vec::from_iter(std::iter::from_fn(|| {
                    Some(Extent {
                        kind: number(rest)?,
                        start: number(rest)?,
                        count: number(rest)?,
                        level: number(rest)? as usize,
                    })
                }));
                self.steps.heap.locate(identity, &extents, is_owner);
            }
            b'-' => self.steps.forget(number(rest)? as usize),
            b'(' | b'[' => self.steps.enter(number(rest)? as usize, kind == b'[')?,
            b')' => {
                self.print();
                self.steps.entered()?;
            }
            b'R' | b'Y' | b'T' => {
                self.print();
                let event = match kind {
                    b'R' => Event::Return(self.value(rest)),
                    b'Y' => Event::Yield(self.value(rest)?),
                    _ => Event::Throw,
                };
                self.steps.leave(event)?;
            }
            b'?' => (self.steps).tested(number(rest)? as usize, number(rest)? == 1)?,
            b'c' => self.steps.conditions.push(Condition {
                line: number(rest)? as u32,
                kind: match number(rest)? {
                    0 => ConditionKind::If,
                    1 => ConditionKind::While,
                    _ => ConditionKind::Each,
                },
                text: text(rest),
            }),
            b'X' => self.is_cut = true,
            b'f' => self.steps.functions.push(RecordedFunction {
                line: number(rest)? as u32,
                last_line: number(rest)? as u32,
                name: text(rest),
                ..RecordedFunction::default()
            }),
            b'a' | b'l' | b's' => {
                let scope = match kind {
                    b'a' => Scope::Argument(number(rest)? as usize),
                    b'l' => Scope::Local(number(rest)? as usize),
                    _ => Scope::Shared,
                };
                if let Scope::Argument(function) = scope {
                    let parameters = &mut self.steps.functions.get_mut(function)?.parameters;
                    parameters.push(self.steps.variables.len());
                }
                let name = text(rest);
                self.steps.variables.push(Variable { name, scope });
            }
            _ => {}
        }
        Some(())
    }

    fn report(&self, kind: u8, rest: &mut &[u8]) -> Option<Report> {
        Some(match kind {
            b'E' => Report::Crash {
                line: line(rest),
                message: String::from_utf8_lossy(rest).into_owned(),
            },
            b'M' => Report::MissingReturn {
                function: Some(number(rest)? as usize)
                    .filter(|&it| it < self.steps.functions.len())?,
                used_on: line(rest),
            },
            _ => Report::Overflow {
                line: line(rest),
                is_sure: kind == b'O',
            },
        })
    }

    fn value(&mut self, rest: &mut &[u8]) -> Option<ValueId> {
        let seen = self.numbered.get(number(rest)? as usize)?;
        Some(self.steps.result(seen))
    }

    /// Hands new output to the next step, but for half of a character.
    fn print(&mut self) {
        if self.printed == self.output.len() {
            return;
        }
        let new = &self.output[self.printed..];
        let length = match std::str::from_utf8(new) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => new.len(),
        };
        if length > 0 {
            let text = String::from_utf8_lossy(&new[..length]).into_owned();
            self.steps.print(text);
            self.printed += length;
        }
    }
}

/// 0 is none.
fn line(rest: &mut &[u8]) -> Option<u32> {
    number(rest)
        .map(|line| line as u32)
        .filter(|&line| line > 0)
}

/// Takes a number, and the comma after it.
fn number(rest: &mut &[u8]) -> Option<u64> {
    let (mut number, mut length) = (0u64, 0);
    while length < rest.len() && rest[length].is_ascii_digit() {
        number = (number.wrapping_mul(10)).wrapping_add((rest[length] - b'0') as u64);
        length += 1;
    }
    *rest = &rest[rest.len().min(length + 1)..];
    (length > 0).then_some(number)
}
