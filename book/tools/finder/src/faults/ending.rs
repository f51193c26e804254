//! A run that did not come to its own end, and a result that was used but never returned.

use super::{Place, endless, sentences};
use crate::index::{CallId, End, Index};
use crate::model::{Fault, Kind};
use queens_code::errors;
use queens_code::source::words;
use queens_recorder::{Change, Ending, Recording, Scope};
use queens_words::{Message, msg};

pub fn fault(index: &Index) -> Option<Fault> {
    let recording = index.recording;
    let last = Place::end(index);
    // Of a run that is cut, the last step that is kept may be in any call.
    let mut place = Place {
        line: recording.ending.line(),
        call: index.call_at(last.step).filter(|_| !recording.is_cut),
        ..last
    };
    let (kind, what) = match &recording.ending {
        Ending::Finished { .. } => return None,
        Ending::Stopped { .. } => return endless::unstopped(index),
        Ending::EndlessRecursion { .. } => match endless::overflow(index) {
            Some(fault) => return Some(fault),
            None => (Kind::Endless, msg!("review.endless-recursion")),
        },
        Ending::EndlessLoop { .. } => (Kind::Endless, msg!("review.endless-loop")),
        Ending::Crash { message, .. } => {
            // A line may crash on the result of a call, whose return is then the last step.
            let running = index.calls.iter().rposition(|it| it.end == End::Unfinished);
            place.call = place.call.and(running);
            let crash = msg!("review.crash", cause = message);
            let lost = is_about_nothing(recording).then(|| lost_result_used(index, place));
            if let Some(mut fault) = lost.flatten() {
                fault.message = sentences([fault.message, crash]);
                return Some(fault);
            }
            (Kind::Crash, crash)
        }
        Ending::MissingReturn {
            function, used_on, ..
        } => {
            let call = place
                .call
                .filter(|&it| index.calls[it].function == *function);
            let name = &recording.functions[*function].name;
            let name = call.map_or_else(|| name.clone(), |it| index.written(it));
            (Kind::MissingReturn, missing_return(name, *used_on))
        }
    };
    Some(place.fault(index, kind, what))
}

/// What the crash that ended a run means, where a rule is sure of it, or where a run that was stopped had got to.
pub fn explanation(recording: &Recording) -> Option<Message> {
    if let Ending::Stopped { line } = recording.ending {
        return line.map(|line| msg!("review.stopped-in-loop", line = line));
    }
    let Ending::Crash { line, message } = &recording.ending else {
        return None;
    };
    let crash = errors::Crash {
        language: recording.language,
        kind: errors::kind(message, recording.language),
        line: line.map(|line| line as usize),
        message: message.clone(),
    };
    Some(errors::explain_crash(&crash, &recording.source)?.message)
}

/// Whether the crash came of using what a function gives when it has no `return`.
fn is_about_nothing(recording: &Recording) -> bool {
    let is_its_rule = |key: &str| key.ends_with(".none") || key.ends_with(".no-object");
    explanation(recording).is_some_and(|it| it.key().is_some_and(is_its_rule))
}

/// If the line at this place made a call that gave nothing, or names a variable that holds what
/// one gave, and there is only one such call.
pub fn lost_result_used(index: &Index, place: Place) -> Option<Fault> {
    let (recording, line) = (index.recording, place.line?);
    let user = &index.calls[place.call?];
    let began = user
        .lines
        .iter()
        .rev()
        .skip_while(|it| it.0 >= place.step && it.1 != line);
    let began = began.take_while(|it| it.1 == line).last()?.0;
    let is_named = |variable: usize| {
        words(source_line(recording, line)).any(|it| it == recording.variables[variable].name)
    };
    let is_used = |&&child: &&CallId| {
        let call = &index.calls[child];
        // What a call gave is stored by the next step, and must not have been replaced since.
        let mut stored = None;
        for step in call.last + 1..=place.step {
            let changes = &recording.steps[recording.order[step] as usize].changes;
            for change in changes {
                if let Change::Set {
                    variable, value, ..
                } = *change
                    && (index.call_at(step) == place.call
                        || recording.variables[variable].scope == Scope::Shared)
                {
                    match step == call.last + 1 {
                        true if Some(value) == call.result && is_named(variable) => {
                            stored = Some(variable);
                        }
                        _ => _ = stored.take_if(|it| *it == variable),
                    }
                }
            }
        }
        call.first > began || stored.is_some()
    };
    let gave_nothing = |&&child: &&CallId| {
        let call = &index.calls[child];
        call.last <= place.step
            && call
                .result
                .is_some_and(|it| recording.values[it].is_nothing())
    };
    // A line uses few results.
    let latest = user.children.iter().rev().filter(gave_nothing).take(4);
    let used: Vec<_> = latest.filter(is_used).collect();
    let faults = used.iter().map(|&&it| lost_result(index, it, Some(line)));
    faults.collect::<Option<Vec<_>>>()?.pop()
}

/// If this call gave nothing because it, or one whose result it handed on, ran off its end.
pub fn lost_result(index: &Index, mut id: CallId, used_on: Option<u32>) -> Option<Fault> {
    let recording = index.recording;
    // With braces, the compiler or the recorder stops a function that runs off its end.
    if !recording.language.syntax.is_indented() {
        return None;
    }
    loop {
        let call = &index.calls[id];
        let &(step, line) = call.lines.last()?;
        if call.end != End::Returned || !recording.values[call.result?].is_nothing() {
            return None;
        } else if !words(source_line(recording, line)).any(|it| it == "return") {
            let what = missing_return(index.written(id), used_on);
            return Some(Place::leaving(index, id).fault(index, Kind::MissingReturn, what));
        }
        id = *call
            .children
            .last()
            .filter(|&&it| index.calls[it].first > step)?;
    }
}

fn missing_return(name: String, used_on: Option<u32>) -> Message {
    match used_on {
        Some(line) => msg!("review.missing-return-used", name = name, line = line),
        None => msg!("review.missing-return", name = name),
    }
}

fn source_line(recording: &Recording, line: u32) -> &str {
    let line = recording
        .source
        .lines()
        .nth((line as usize).saturating_sub(1));
    line.unwrap_or_default()
}
