//! From what a program with probes printed, to a Recording.
//!
//! The probes share standard output with the program, which keeps the two in
//! order. They write between the bytes `10 1e` and `1f`, a tab after each record:
//!
//! | Record | |
//! |---|---|
//! | `V[1, 2]` | the next value, written as `text` reads it |
//! | `=variable,value` | a look at a variable; up to two numbers more are its identity |
//! | `-variable` | it is gone |
//! | `12` | a line, by its site (in Python, by itself) |
//! | `(function` … `)`, `[function` … `)` | a call or a resumption, round the looks at its arguments |
//! | `R`, `Rvalue`, `Yvalue`, `T` | a return, a yield, a throw |
//! | `X` | no more steps follow |
//! | `Nfunction,calls,depth` | the counts so far |
//! | `Avalue` | what the call that was asked for came to |
//! | `Eline,message`, `O` | a crash; a stack that is too deep |
//! | `fline,last,name`, `afunction,name`, `lfunction,name`, `sname` | Python's next function, argument, local or shared variable |

mod ending;
mod steps;
mod text;

use super::probes::Probed;
use super::{Ending, Event, RecordedFunction, Recording, Request, Scope, ValueId, Variable};
use queens_code::job::{Gap, Ran, Terms};
use steps::Steps;
use text::Values;

pub fn read(request: &Request, probed: Probed, ran: &Ran, terms: Terms) -> Recording {
    let mut reader = Reader {
        steps: Steps::new(probed.functions, probed.variables, probed.sites),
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
        result: reader.result,
        detail: probed.detail,
        functions: reader.steps.functions,
        variables: reader.steps.variables,
        values: reader.values.table,
        steps: reader.steps.table,
        order: reader.steps.order,
        is_cut: reader.is_cut,
        output: String::from_utf8_lossy(&reader.output).into_owned(),
        ending: Ending::Stopped,
    };
    ending::settle(&mut recording, reader.reported, ran);
    recording
}

#[derive(Default)]
struct Reader {
    steps: Steps,
    values: Values,
    /// The ids of the values, as the probes number them.
    numbered: Vec<ValueId>,
    output: Vec<u8>,
    /// How much of it is in steps.
    printed: usize,
    is_cut: bool,
    is_past_gap: bool,
    result: Option<ValueId>,
    reported: Option<Ending>,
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
        self.output.extend_from_slice("\n…\n".as_bytes());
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
            _ if self.is_past_gap && !b"NEO".contains(&kind) => {}
            b'0'..=b'9' => {
                self.print();
                self.steps.line(number(&mut &record[..])? as usize)?;
            }
            b'V' => self.numbered.push(self.values.read(&text(rest))),
            b'=' => {
                let (variable, value) = (number(rest)? as usize, self.value(rest)?);
                let identity = [number(rest).unwrap_or(0), number(rest).unwrap_or(0)];
                (self.steps).set(variable, value, identity, &self.values.table)?;
            }
            b'-' => self.steps.forget(number(rest)? as usize),
            b'(' | b'[' => self.steps.enter(number(rest)? as usize, kind == b'[')?,
            b')' => {
                self.print();
                self.steps.entered()?;
            }
            b'R' | b'Y' | b'T' => {
                self.print();
                self.steps.leave(match kind {
                    b'R' => Event::Return(self.value(rest)),
                    b'Y' => Event::Yield(self.value(rest)?),
                    _ => Event::Throw,
                })?;
            }
            b'X' => self.is_cut = true,
            b'N' => {
                let function = self.steps.functions.get_mut(number(rest)? as usize)?;
                function.calls = function.calls.max(number(rest)?);
                function.depth = function.depth.max(number(rest)? as u32);
            }
            b'A' => self.result = self.value(rest),
            b'E' => {
                let line = Some(number(rest)? as u32).filter(|&line| line > 0);
                let message = text(rest);
                self.reported = Some(Ending::Crash { line, message });
            }
            b'O' => self.reported = Some(Ending::EndlessRecursion { line: None }),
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

    fn value(&self, rest: &mut &[u8]) -> Option<ValueId> {
        self.numbered.get(number(rest)? as usize).copied()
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
            self.steps.print(self.values.id(super::Value::Text(text)));
            self.printed += length;
        }
    }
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
