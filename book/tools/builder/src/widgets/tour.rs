//! The book stops at fewer steps of a Recording than `queens step` does, and has a name for
//! each. Their numbers are in readers' links, so they must not change.

use super::method::Method;
use anyhow::{Context, Result};
use queens::board::{Square, attack};
use queens_recorder::{Event, Recording, Replay, Value, ValueId};
use serde_json::{Value as Json, json};

/// When a step of the tour is taken, in the solver's recursive function.
#[derive(Clone, Copy)]
enum When {
    /// A line that has this in it is about to run.
    Before(&'static str),
    /// Such a line has run.
    After(&'static str),
    /// This check has returned false.
    Refused(&'static str),
    /// A call that gives nothing back has returned to it.
    Back,
}

/// Every tour also has `start`, `call`, `return`, `report` (from the base case) and `end`.
fn stops(method: Method) -> &'static [(&'static str, When)] {
    use When::*;
    match method {
        Method::Plain => &[
            ("solution", After("solutions.push(")),
            ("try", Before("if is_safe(")),
            ("conflict", Refused("is_safe")),
            ("safe", Before("place(columns")),
            ("resume", Back),
        ],
        Method::Flags => &[
            ("solution", Before("return 1;")),
            ("try", Before("if flags.is_free(")),
            ("conflict", Refused("is_free")),
            ("safe", After("flags.mark(row, col, true);")),
            ("resume", After("total += ")),
            ("undo", After("flags.mark(row, col, false);")),
        ],
        Method::Bitmask => &[
            ("solution", Before("return 1;")),
            ("free", After("let mut free = ")),
            ("try", After("let queen = ")),
            ("safe", Before("total += ")),
            ("resume", After("total += ")),
        ],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub name: &'static str,
    /// How many steps of the Recording have been taken.
    pub taken: usize,
    pub frames: usize,
    /// The square that is tried, refused or accepted.
    pub square: Option<Square>,
    /// For a call, its argument of this name.
    pub row: Option<usize>,
}

/// As in `kit/search.js`.
#[derive(Clone, Copy)]
enum Change {
    Try,
    Place,
    Lift,
    Blame,
}

#[derive(Clone)]
pub struct Tour {
    n: usize,
    recording: Recording,
    pub stops: Vec<Stop>,
    changes: Vec<(usize, Change, Option<Square>)>,
}

/// A call of the recursive function, as the tour passes through it.
#[derive(Default)]
struct Call<'a> {
    line: &'a str,
    tried: Option<Square>,
    queen: Option<Square>,
    has_solution: bool,
}

impl Tour {
    /// Leaves out all of the Recording that is not under the first call of the solver.
    pub fn new(method: Method, n: usize, mut recording: Recording) -> Result<Tour> {
        let is_solver = |event| match event {
            Event::Call(function) => recording.functions[function].name == method.function(),
            _ => false,
        };
        let first = recording.run().position(|step| is_solver(step.event));
        let first = first.with_context(|| format!("`{}` is never called", method.function()))?;
        recording.order.drain(..first);
        let mut tour = Tour {
            n,
            recording: recording.clone(),
            stops: Vec::new(),
            changes: Vec::new(),
        };
        tour.stop("start", 0, 0, None);
        tour.walk(method, &recording)?;
        Ok(tour)
    }

    fn walk(&mut self, method: Method, recording: &Recording) -> Result<()> {
        let lines: Vec<&str> = recording.source.lines().collect();
        let mut replay = Replay::new(recording);
        let mut calls: Vec<Call> = Vec::new();
        while let Some(step) = replay.advance() {
            let frame = replay.frames.last().context("a step has no frame")?;
            let function = &recording.functions[frame.function].name[..];
            let is_own = function == method.function();
            if is_own && matches!(step.event, Event::Call(_)) {
                calls.push(Call::default());
                self.stops.push(Stop {
                    name: "call",
                    taken: replay.taken,
                    frames: calls.len(),
                    square: None,
                    row: number(recording, replay.named("row")),
                });
                continue;
            }
            let line = match step.event {
                Event::Line(line) => lines[line as usize - 1],
                _ => "",
            };
            for &(name, when) in stops(method) {
                let is_now = match (when, step.event) {
                    (When::Before(text), _) => is_own && line.contains(text),
                    (When::After(text), _) => is_own && calls[calls.len() - 1].line.contains(text),
                    (When::Refused(check), Event::Return(Some(value))) => {
                        function == check && recording.values[value] == Value::Bool(false)
                    }
                    _ => false,
                };
                if is_now {
                    self.take(name, recording, &replay, &mut calls)?;
                }
            }
            if let (true, Some(call)) = (is_own, calls.last_mut()) {
                call.line = line;
            }
            if is_own && matches!(step.event, Event::Return(_)) {
                self.take("return", recording, &replay, &mut calls)?;
                calls.pop();
                if calls.is_empty() {
                    self.stop("end", replay.taken, 0, None);
                    return Ok(());
                }
                let back = stops(method).iter().find(|it| matches!(it.1, When::Back));
                if let Some((name, _)) = back {
                    self.stop(name, replay.taken, calls.len(), None);
                }
            }
        }
        if !recording.is_cut {
            self.stop("panic", replay.taken, calls.len(), None);
        }
        Ok(())
    }

    /// Stops, and moves the queens to suit.
    fn take(
        &mut self,
        mut name: &'static str,
        recording: &Recording,
        replay: &Replay,
        calls: &mut [Call],
    ) -> Result<()> {
        let number = |name| number(recording, replay.named(name));
        let (call, callers) = calls.split_last_mut().context("no call is running")?;
        let mut change = |what, square| self.changes.push((replay.taken, what, square));
        if name == "try" || name == "return" {
            if let Some(queen) = call.queen.take() {
                change(Change::Lift, Some(queen));
            }
            call.tried = None;
            if name == "try" {
                let col = number("col").or(number("queen").map(|bit| bit.ilog2() as usize));
                call.tried = Some((callers.len(), col.context("a try has no column")?));
            }
            change(Change::Try, call.tried);
        }
        match (name, call.tried) {
            ("safe", square) => {
                call.queen = square;
                change(Change::Place, square);
            }
            ("conflict", Some(square)) => {
                let queens = callers.iter().filter_map(|caller| caller.queen);
                let attackers = queens.filter_map(|queen| Some((attack(queen, square)?, queen)));
                let reached = number("above");
                let reached = reached.and_then(|row| Some((row, column(recording, replay, row)?)));
                // `is_safe` stops at the queen that it has reached, who in a wrong check may be
                // innocent. `is_free` stops at the first flag that is set, in the order of `Line`.
                let first = attackers.min_by_key(|&(line, queen)| (Some(queen) != reached, line));
                let blamed = first.map(|(_, queen)| queen).or(reached);
                change(Change::Blame, Some(blamed.context("nobody is blamed")?));
            }
            ("solution", _) => call.has_solution = true,
            ("return", _) if call.has_solution => name = "report",
            _ => {}
        }
        self.stop(name, replay.taken, callers.len() + 1, call.tried);
        Ok(())
    }

    fn stop(&mut self, name: &'static str, taken: usize, frames: usize, square: Option<Square>) {
        self.stops.push(Stop {
            name,
            taken,
            frames,
            square,
            row: None,
        });
    }

    /// For `tour/solver.js`, as far as the last stop. The page has listings of its own.
    pub fn json(mut self) -> Json {
        let taken = self.stops.last().map_or(0, |stop| stop.taken);
        self.recording.order.truncate(taken);
        self.recording.source.clear();
        self.changes.retain(|change| change.0 <= taken);

        let (mut names, mut stops, mut before) = (Vec::new(), Vec::new(), 0);
        for stop in &self.stops {
            let name = names.iter().position(|name| *name == stop.name);
            names.extend(name.is_none().then_some(stop.name));
            let gap = stop.taken - std::mem::replace(&mut before, stop.taken);
            stops.extend([gap, name.unwrap_or(names.len() - 1), stop.frames]);
        }
        let cols = self.changes.iter().filter_map(|change| change.2);
        let width = cols.map(|(_, col)| col + 1).fold(self.n, usize::max);
        let (mut changes, mut before) = (Vec::new(), 1);
        for &(taken, what, square) in &self.changes {
            let gap = taken - std::mem::replace(&mut before, taken);
            let square = square.map_or(-1, |(row, col)| (row * width + col) as i64);
            changes.extend([gap as i64, what as i64, square]);
        }
        let mut json =
            json!({ "tour": { "names": names }, "board": { "n": self.n, "width": width } });
        json["tour"]["stops"] = stops.into();
        json["board"]["changes"] = changes.into();
        json["recording"] = json!(self.recording.to_json());
        json
    }
}

fn column(recording: &Recording, replay: &Replay, row: usize) -> Option<usize> {
    let Value::List(columns) = &recording.values[replay.named("columns")?] else {
        return None;
    };
    number(recording, columns.get(row).copied())
}

fn number(recording: &Recording, value: Option<ValueId>) -> Option<usize> {
    match recording.values[value?] {
        Value::Integer(number) => usize::try_from(number).ok(),
        _ => None,
    }
}
