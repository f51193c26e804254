//! Finds the step and the words for the call at which two programs part.

use super::function::given;
use super::{Level, Mismatch, Unlike, Walk, sharing};
use crate::faults::{Place, sentences, text};
use crate::index::{CallId, End, Index, shortened};
use crate::model::{Fault, Kind};
use queens_recorder::{Change, ConditionKind, Scope, ValueId, VariableId};
use queens_words::{Message, msg};
use std::ops::RangeInclusive;

/// Of two values longer than this, only the parts that differ are shown.
const SHORT: usize = 30;

/// Nothing if the two did not part here, or only in what `main` printed: the output shows that best.
pub fn fault(
    walk: &Walk,
    pair: Option<(CallId, CallId)>,
    level: &Level,
    unlike: Option<Unlike>,
) -> Option<Fault> {
    let index = walk.own;
    let is_start = |call: CallId| index.is_top_level(call) || index.name(call) == "main";
    let named = pair.filter(|it| !is_start(it.0));
    let mismatch = level.mismatch.filter(|&it| !is_harmless(walk, it));
    let did = (named.zip(unlike)).map(|(pair, unlike)| did(walk, pair, unlike, mismatch.is_none()));
    let saved = match (named, unlike) {
        (Some((own, right)), Some(Unlike::Change(variable, ..))) => {
            sharing::saved(walk, own, right, variable)
        }
        _ => None,
    };
    let (place, what) = match (mismatch, did) {
        (_, Some((_, what))) if saved.is_some() => {
            let saved = saved?;
            let (list, name) = (saved.list, saved.name);
            (
                saved.place,
                sentences([msg!("against.saved", list = list, name = name), what]),
            )
        }
        (Some(mismatch), did) => {
            let (place, what) = made(walk, pair.map(|it| it.0), mismatch);
            (
                place,
                sentences([what, did.map(|it| it.1).unwrap_or_default()]),
            )
        }
        (None, Some((place, what))) => {
            let has_only_right_calls =
                level.agreeing > 0 && level.agreeing == index.calls[place.call?].children.len();
            let calls = has_only_right_calls.then(|| msg!("against.own-lines"));
            (place, sentences([what, calls.unwrap_or_default()]))
        }
        (None, None) => return None,
    };
    Some(place.fault(index, Kind::WrongCall, what))
}

/// One author tests for the empty tree before the call, and another inside it.
fn is_harmless(walk: &Walk, mismatch: Mismatch) -> bool {
    let (index, call) = match mismatch {
        Mismatch::Extra { own } => (walk.own, &walk.own.calls[own]),
        Mismatch::Missing { right, .. } => (walk.right, &walk.right.calls[right]),
        Mismatch::Other { .. } => return false,
    };
    let is_nothing = |value: ValueId| index.recording.values[value].is_nothing();
    let is_recursive = |caller: CallId| index.calls[caller].function == call.function;
    call.end == End::Returned
        && call.parent.is_some_and(is_recursive)
        && call.arguments.iter().any(|it| is_nothing(it.1))
        && call.children.is_empty()
        && call.changes.is_empty()
        && call.pieces.is_empty()
        && call.result.is_none_or(|it| !index.is_something(it))
}

fn made(walk: &Walk, caller: Option<CallId>, mismatch: Mismatch) -> (Place, Message) {
    let (index, right_index) = (walk.own, walk.right);
    let who = |call: Option<CallId>| match call.filter(|&it| !index.is_top_level(it)) {
        Some(call) => msg!("against.call", call = index.written(call)),
        None => msg!("against.program"),
    };
    match mismatch {
        Mismatch::Other { own, right } => {
            let place = Place::making(index, own);
            let (who, call) = (who(place.call), index.written(own));
            let is_one_job = walk.pair(own).function == right_index.calls[right].function;
            let otherwise = is_one_job
                .then(|| walk.given_otherwise(own, right))
                .flatten();
            // The two calls may be written alike, and differ in what they share or deep in a value.
            let is_hidden = |&(variable, value, _): &(VariableId, ValueId, ValueId)| {
                index.recording.variables[variable].scope == Scope::Shared
                    || index.brief(value).chars().count() > SHORT
            };
            let what = match otherwise.filter(is_hidden) {
                Some((variable, own, right)) => {
                    let (name, got, expected) = parts(walk, variable, own, right);
                    msg!(
                        "against.given",
                        who = who,
                        call = call,
                        name = name,
                        got = got,
                        expected = expected
                    )
                }
                None => msg!(
                    "against.other",
                    who = who,
                    call = call,
                    other = translated(walk, right)
                ),
            };
            (place, what)
        }
        Mismatch::Extra { own } => {
            let place = Place::making(index, own);
            (
                place,
                msg!(
                    "against.extra",
                    who = who(place.call),
                    call = index.written(own)
                ),
            )
        }
        Mismatch::Missing { right, before } => {
            let caller = before.map_or(caller, |it| index.calls[it].parent);
            let place = caller.map_or(Place::end(index), |it| turning(index, it, before));
            let other = translated(walk, right);
            (
                place,
                msg!("against.missing", who = who(caller), other = other),
            )
        }
    }
}

/// A call of the right program's. If its parameters are not the reader's in the same order, two
/// calls that differ could be written alike, so it is written as the reader's program would make it.
fn translated(walk: &Walk, right: CallId) -> Message {
    let (call, written) = (&walk.right.calls[right], walk.right.written(right));
    let Some((function, pair)) = walk.pairing.of_right(call.function) else {
        return msg!("against.call-of-right", call = written);
    };
    let function = &walk.own.recording.functions[function];
    let counterpart = |own: &VariableId| Some(pair.variables.iter().find(|it| it.0 == *own)?.1);
    let counterparts = || function.parameters.iter().map(counterpart);
    if counterparts().eq(call.arguments.iter().map(|it| Some(it.0))) {
        let arguments = written.split_once('(').map_or("", |it| it.1);
        return msg!(
            "against.call-of-right",
            call = format!("{}({arguments}", function.name)
        );
    }
    let shown = |variable: Option<VariableId>| {
        let value = variable.and_then(|it| given(call, it));
        value.map_or("…".to_owned(), |it| walk.right.brief(it))
    };
    let arguments = Vec::from_iter(counterparts().map(shown)).join(", ");
    msg!(
        "against.in-your-terms",
        call = format!("{}({arguments})", function.name)
    )
}

/// Where a call last chose its way, before it made another or ended.
fn turning(index: &Index, id: CallId, before: Option<CallId>) -> Place {
    let call = &index.calls[id];
    let end = before.map_or(call.last, |it| index.calls[it].first);
    let is_if = |change: &Change| match *change {
        Change::Tested { condition, .. } => {
            index.recording.conditions[condition].kind == ConditionKind::If
        }
        _ => false,
    };
    let earlier = call
        .children
        .iter()
        .map(|&it| index.calls[it].last)
        .rfind(|&it| it < end);
    let steps = earlier.unwrap_or(call.first)..=end;
    last_line(index, id, steps, is_if).unwrap_or(match before {
        Some(next) => Place::making(index, next),
        None => Place::leaving(index, id),
    })
}

/// The last of a call's own lines, among these steps, to make such a change.
fn last_line(
    index: &Index,
    id: CallId,
    steps: RangeInclusive<usize>,
    is_wanted: impl Fn(&Change) -> bool,
) -> Option<Place> {
    let (recording, call) = (index.recording, &index.calls[id]);
    let has_it = |&step: &usize| {
        index.call_at(step) == Some(id)
            && recording.steps[recording.order[step] as usize]
                .changes
                .iter()
                .any(&is_wanted)
    };
    let seen = steps.rev().find(has_it)?;
    let &(step, line) = call.lines.iter().rfind(|it| it.0 < seen)?;
    Some(Place {
        step,
        line: Some(line),
        call: Some(id),
    })
}

/// Unless it `is_first`, it follows a sentence about the same call, and has that one's line.
fn did(
    walk: &Walk,
    (own, right): (CallId, CallId),
    unlike: Unlike,
    is_first: bool,
) -> (Place, Message) {
    let (index, right_index) = (walk.own, walk.right);
    let call = Some(index.written(own)).filter(|it| is_first || it.len() <= SHORT);
    let call = call.unwrap_or_else(|| format!("{}(…)", index.name(own)));
    let end = Place::leaving(index, own);
    match unlike {
        Unlike::Threw => (end, msg!("against.threw", call = call)),
        Unlike::Result(got, expected) => {
            let (way, got, expected) = narrowed(walk, got, expected);
            let what = match way.is_empty() {
                true => msg!(
                    "against.result",
                    call = call,
                    got = got,
                    expected = expected
                ),
                false => msg!(
                    "against.result-part",
                    call = call,
                    way = way,
                    got = got,
                    expected = expected
                ),
            };
            (end, what)
        }
        Unlike::Change(variable, got, expected) => {
            let sets = |change: &Change| matches!(change, Change::Set { variable: it, .. } if *it == variable);
            let steps = index.calls[own].first..=index.calls[own].last;
            let line = last_line(index, own, steps, sets);
            let before = given(&index.calls[own], variable).filter(|_| is_first);
            // The line is then the mark, and what is wrong may be a line that is not there.
            let key = match line
                .and(before)
                .is_some_and(|it| walk.values.same(it, expected))
            {
                true => "against.kept",
                false => "against.change",
            };
            let (name, got, expected) = parts(walk, variable, got, expected);
            (
                line.unwrap_or(end),
                msg!(
                    key,
                    call = call,
                    name = name,
                    got = got,
                    expected = expected
                ),
            )
        }
        Unlike::Yields => {
            let all = |index: &Index, call: CallId| {
                let values = index.calls[call].yields.iter().take(SHORT);
                shortened(&format!(
                    "[{}]",
                    Vec::from_iter(values.map(|&it| index.brief(it))).join(", ")
                ))
            };
            let (got, expected) = (all(index, own), all(right_index, right));
            (
                end,
                msg!(
                    "against.yields",
                    call = call,
                    got = got,
                    expected = expected
                ),
            )
        }
        Unlike::Printed => {
            let (got, expected) = (index.printed_by(own), right_index.printed_by(right));
            let at = text::difference(&got, &expected);
            let (own_at, right_at) = (at.and_then(|it| it.got), at.and_then(|it| it.expected));
            let shown = |text: &str, at: Option<usize>| match at.map(|at| text::excerpt(text, at).0)
            {
                Some(line) if line.is_empty() => msg!("meant.blank"),
                Some(line) => msg!("meant.text", text = line),
                None => msg!("against.nothing"),
            };
            let what = msg!(
                "against.printed",
                call = call,
                got = shown(&got, own_at),
                expected = shown(&expected, right_at)
            );
            (
                own_at
                    .and_then(|at| printing(index, own, at))
                    .unwrap_or(end),
                what,
            )
        }
    }
}

/// The call's own piece that has this byte of what it printed, or else its nearest one.
fn printing(index: &Index, id: CallId, at: usize) -> Option<Place> {
    let all = &index.calls[id].pieces;
    let at = index.pieces[all.first()?.start].text.start + at;
    let mut own = all
        .iter()
        .flat_map(|it| &index.pieces[it.clone()])
        .filter(|it| it.call == Some(id));
    let piece = own
        .clone()
        .find(|it| it.text.end > at)
        .or_else(|| own.next_back())?;
    Some(Place {
        step: piece.step,
        line: piece.line,
        call: Some(id),
    })
}

/// The variable or the part of it that differs, and what each program has there.
fn parts(
    walk: &Walk,
    variable: VariableId,
    own: ValueId,
    right: ValueId,
) -> (String, String, String) {
    let (way, got, expected) = narrowed(walk, own, right);
    (
        walk.own.recording.variables[variable].name.clone() + &way,
        got,
        expected,
    )
}

fn narrowed(walk: &Walk, own: ValueId, right: ValueId) -> (String, String, String) {
    let (way, own, right) = match walk.own.brief(own).chars().count() > SHORT {
        true => walk.values.narrow(own, right),
        false => (String::new(), own, right),
    };
    let (got, expected) = (
        walk.own.recording.show(own),
        walk.right.recording.show(right),
    );
    // Long lists of two lengths may begin alike.
    let at = text::difference(&got, &expected);
    let shown = |text: &str, at: Option<usize>| text::excerpt(text, at.unwrap_or(0)).0;
    (
        way,
        shown(&got, at.and_then(|it| it.got)),
        shown(&expected, at.and_then(|it| it.expected)),
    )
}
