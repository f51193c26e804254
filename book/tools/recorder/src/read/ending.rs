//! How a run ended, and how much of it is worth keeping.

use crate::{Change, Ending, Event, Recording};
use queens_code::job::{End, Ran};

/// A run that dies with a stack this deep has died of it.
const TOO_DEEP: usize = 1500;

/// The frames that are kept of an endless recursion.
const LEVELS: usize = 100;

/// Of an endless loop, at least this many rounds and this many steps are kept.
const ROUNDS: usize = 4;
const STEPS: usize = 300;

/// The bytes that are kept of what a program printed without end.
const OUTPUT: usize = 1 << 16;

const OUT_OF_BOUNDS: &str = "index out of bounds";

impl Recording {
    /// Whether it crashed at one of the checks that [`Request::checks_bounds`](crate::Request::checks_bounds) adds.
    pub fn has_failed_a_check(&self) -> bool {
        let is_ours =
            |message: &str| message == OUT_OF_BOUNDS || message.starts_with("Assertion '__");
        matches!(&self.ending, Ending::Crash { message, .. } if is_ours(message))
    }
}

/// `reported` is what the prelude saw, which the program may have survived.
pub fn settle(recording: &mut Recording, reported: Option<Ending>, ran: &Ran) {
    let said = String::from_utf8_lossy(&ran.stderr);
    let crash = |message: &str| Ending::Crash {
        line: None,
        message: message.to_owned(),
    };
    let overflow = Ending::EndlessRecursion { line: None };
    let is_deep = || stack(recording).len() > TOO_DEEP;
    let mut ending = match (ran.end, reported) {
        (End::Exited(status @ 0), _) | (End::Exited(status @ 1..), None) => {
            Ending::Finished { status }
        }
        (End::Exited(_) | End::Signalled(_), Some(reported)) => reported,
        (End::Signalled(_) | End::OutOfMemory, _) if is_deep() => overflow,
        (End::Signalled(signal), None) => crash(&last_words(&said, signal)),
        (End::Exited(status), None) => crash(&format!("exit status {status:#x}")),
        (end, _) => match endless_loop(recording) {
            Some(line) => Ending::EndlessLoop { line: Some(line) },
            None if end == End::OutOfMemory => crash("Out of memory"),
            None => Ending::Stopped,
        },
    };
    match &mut ending {
        Ending::Crash { line, .. } if !recording.is_cut => {
            unwind(recording);
            *line = line.or(stack(recording).last().map(|frame| frame.line));
        }
        // Python's `exit` is an exception.
        Ending::Finished { .. } if !recording.is_cut => unwind(recording),
        Ending::EndlessRecursion { line } => {
            let stack = stack(recording);
            // The stack may have run out in a helper, which is not at fault.
            let recursive = stack.iter().rev();
            let mut recursive =
                recursive.filter(|frame| recording.functions[frame.function].is_recursive());
            *line = recursive.nth(1).map(|frame| frame.line);
            if let Some(frame) = stack.get(LEVELS) {
                keep(recording, frame.start + 1);
            }
        }
        _ => {}
    }
    if !matches!(ending, Ending::Finished { .. } | Ending::Crash { .. }) {
        let output = &mut recording.output;
        let end = (OUTPUT..output.len()).find(|&end| output.is_char_boundary(end));
        output.truncate(end.unwrap_or(output.len()));
    }
    recording.ending = ending;
}

/// What a shell would say of a signal, or better what the program said before it aborted.
fn last_words(said: &str, signal: i32) -> String {
    let thrown = said.rfind("terminate called");
    let last = (thrown.map(|at| &said[at..])).or(said.lines().next_back());
    let words = match (signal, last) {
        (6, Some(last)) => last.find("Assertion").map_or(last, |at| &last[at..]),
        (6, None) => "Aborted",
        // The engine has the compiler check indices, and this is how a check fails.
        (4 | 5, _) => OUT_OF_BOUNDS,
        (8, _) => "Floating point exception",
        (7 | 10 | 11, _) => "Segmentation fault",
        _ => return format!("Signal {signal}"),
    };
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

struct Waiting {
    function: usize,
    start: usize,
    line: u32,
}

/// The frames that never ended.
fn stack(recording: &Recording) -> Vec<Waiting> {
    let mut stack = Vec::new();
    for (start, step) in recording.run().enumerate() {
        match (step.event, stack.last_mut()) {
            (Event::Call(function) | Event::Resume(function), _) => {
                let line = recording.functions[function].line;
                stack.push(Waiting {
                    function,
                    start,
                    line,
                });
            }
            (Event::Line(line), Some(top)) => top.line = line,
            _ => _ = stack.pop(),
        }
    }
    stack
}

/// Goes back to where the last exception was thrown, and keeps what was printed since.
fn unwind(recording: &mut Recording) {
    let thrown = recording.run().rev();
    let thrown = thrown.take_while(|step| step.event == Event::Throw).count();
    let Some(last) = recording
        .order
        .len()
        .checked_sub(thrown + 1)
        .filter(|_| thrown > 0)
    else {
        return;
    };
    let mut step = recording.steps[recording.order[last] as usize].clone();
    let later = recording.run().skip(last + 1).flat_map(|it| &it.changes);
    (step.changes).extend(later.filter(|change| matches!(change, Change::Print(_))));
    recording.order.truncate(last);
    let known = recording.steps.iter().position(|known| *known == step);
    let id = known.unwrap_or(recording.steps.len());
    recording.steps.extend(known.is_none().then_some(step));
    recording.order.push(id as u32);
}

/// If the run ends in rounds of the same lines, keeps the first few and gives the loop's line.
fn endless_loop(recording: &mut Recording) -> Option<u32> {
    let events: Vec<Event> = (recording.run())
        .map(|step| match step.event {
            Event::Return(_) | Event::Yield(_) => Event::Throw,
            event => event,
        })
        .collect();
    let tail = &events[events.len() / 2..];
    let period = period(tail).filter(|period| recording.is_cut && period * 16 <= tail.len())?;
    let differs = (period..events.len()).rfind(|&at| events[at] != events[at - period]);
    let start = differs.map_or(0, |at| at + 1 - period);
    let round = &events[start..start + period];
    // A call that is not in the round shows that the program got out of it after all.
    let mut calls = vec![0; recording.functions.len()];
    for event in &events {
        if let Event::Call(function) = event {
            calls[*function] += 1;
        }
    }
    let mut functions = recording.functions.iter().enumerate();
    if functions.any(|(id, it)| it.calls > calls[id] && !round.contains(&Event::Call(id))) {
        return None;
    }
    let (mut depth, mut lines) = (0, Vec::new());
    for event in round {
        match event {
            Event::Line(line) => lines.push((depth, *line)),
            Event::Call(_) | Event::Resume(_) => depth += 1,
            _ => depth -= 1,
        }
    }
    let (_, line) = lines.into_iter().min().filter(|_| depth == 0)?;
    keep(recording, start + STEPS.max(ROUNDS * period));
    Some(line)
}

/// The least distance at which the events repeat, by Knuth, Morris and Pratt's table.
fn period(events: &[Event]) -> Option<usize> {
    let mut border = vec![0; events.len()];
    for at in 1..events.len() {
        let mut length = border[at - 1];
        while length > 0 && events[at] != events[length] {
            length = border[length - 1];
        }
        border[at] = length + usize::from(events[at] == events[length]);
    }
    Some(events.len() - border.last()?)
}

/// Keeps the first steps. The tables are in order of first use, so their ends go too.
fn keep(recording: &mut Recording, length: usize) {
    recording.is_cut |= length < recording.order.len();
    recording.order.truncate(length);
    let steps = recording.order.iter().max().map_or(0, |last| last + 1);
    recording.steps.truncate(steps as usize);
    let mut last = 0;
    for step in &recording.steps {
        if let Event::Return(Some(value)) | Event::Yield(value) = step.event {
            last = last.max(value);
        }
        for change in &step.changes {
            if let Change::Set { value, .. } | Change::Print(value) = *change {
                last = last.max(value);
            }
        }
    }
    recording.values.truncate(last + 1);
}
