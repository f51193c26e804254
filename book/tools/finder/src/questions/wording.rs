//! A case as a question. It holds all that the call was given and all that it did, since a "yes"
//! clears the call of everything.

use super::cases::Case;
use super::uncopied::Uncopied;
use crate::index::{CallId, Changed, End, Index};
use queens_recorder::{Recording, Value, ValueId};
use queens_words::{Message, msg};

/// In characters: a value, and what a call printed.
const LONGEST: usize = 400;

/// In characters: what is short enough to take in at a glance.
const GLANCE: usize = 30;

/// A long value with at most this many changed items is told by those.
const FEW_ITEMS: usize = 4;

/// With more arguments than this, each is named.
const PLAIN_ARGUMENTS: usize = 2;

#[derive(Clone, Debug)]
pub struct Wording {
    pub call: String,
    pub given: Message,
    pub text: Message,
    pub printed: Option<String>,
}

impl Wording {
    pub fn of(index: &Index, id: CallId, case: &Case, uncopied: &[Uncopied]) -> Wording {
        let (recording, call) = (index.recording, &index.calls[id]);
        let named = |&(variable, value): &(usize, ValueId)| {
            let name = &recording.variables[variable].name;
            format!("{name} = {}", shown(recording, value))
        };
        let argument = |it: &(usize, ValueId)| match call.arguments.len() > PLAIN_ARGUMENTS {
            true => named(it),
            false => shown(recording, it.1),
        };
        let arguments = Vec::from_iter(call.arguments.iter().map(argument));
        let written = format!("{}({})", index.name(id), arguments.join(", "));

        let mut deeds = Vec::new();
        if !call.yields.is_empty() {
            let values = Vec::from_iter(call.yields.iter().map(|&it| shown(recording, it)));
            let values = code(&clipped(&values.join(", ")));
            deeds.push(msg!("ask.yield", values = values));
        }
        for change in &case.changes {
            deeds.extend(tell_change(recording, change, uncopied));
        }
        let output = index.printed_by(id);
        let line = output.strip_suffix('\n').unwrap_or(&output);
        let is_short = !line.trim().is_empty() && !line.contains('\n') && line.len() <= GLANCE;
        let printed = (!output.is_empty() && !is_short).then(|| clipped(&output));
        if is_short {
            deeds.push(msg!("ask.print", text = code(line)));
        } else if printed.is_some() {
            deeds.push(msg!("ask.print-below"));
        }
        let has_effects = !deeds.is_empty();
        if call.end == End::Threw {
            deeds.push(msg!("ask.throw"));
        } else if let Some(result) = call.result {
            deeds.push(msg!("ask.give", value = code(&shown(recording, result))));
        }
        let (call, is_idle) = (code(&written), deeds.is_empty());
        let deeds = Message::joined(msg!("ask.comma"), deeds);
        let text = match () {
            _ if is_idle => msg!("ask.nothing", call = call),
            _ if has_effects => msg!("ask.only", call = call, deeds = deeds),
            _ => msg!("ask.plain", call = call, deeds = deeds),
        };
        let given = case.given.iter().map(|it| Message::text(code(&named(it))));
        let given = Message::joined(msg!("ask.comma"), given);
        Wording {
            call: written,
            given: match case.given.is_empty() {
                true => Message::default(),
                false => msg!("ask.given", variables = given),
            },
            text,
            printed,
        }
    }
}

fn tell_change(recording: &Recording, change: &Changed, uncopied: &[Uncopied]) -> Vec<Message> {
    let name = &recording.variables[change.variable].name;
    let (before, after) = (change.before, change.after);
    let set = |(place, value): (String, ValueId)| {
        let value = code(&shown(recording, value));
        msg!("ask.set", place = code(&place), value = value)
    };
    if let (Value::List(old), Value::List(new)) =
        (&recording.values[before], &recording.values[after])
        && let Some(added) = new.strip_prefix(&old[..])
    {
        let items = Vec::from_iter(added.iter().map(|&it| shown(recording, it)));
        let items = code(&clipped(&items.join(", ")));
        let is_added = |it: &&Uncopied| it.list == change.variable && it.position >= old.len();
        let same = uncopied.iter().filter(is_added).map(|it| {
            let place = code(&format!("{name}[{}]", it.position));
            let original = code(&recording.variables[it.original].name);
            msg!("ask.uncopied", place = place, original = original)
        });
        let add = msg!("ask.add", items = items, place = code(name));
        return [add].into_iter().chain(same).collect();
    }
    let mut places = Vec::new();
    differences(recording, name, [before, after], &mut places);
    match (1..=FEW_ITEMS).contains(&places.len()) && recording.show(after).len() > GLANCE {
        true => places.into_iter().map(set).collect(),
        false => vec![set((name.clone(), after))],
    }
}

/// The items of lists in which two values differ, until there are more than a few.
fn differences(
    recording: &Recording,
    place: &str,
    [before, after]: [ValueId; 2],
    found: &mut Vec<(String, ValueId)>,
) {
    match (&recording.values[before], &recording.values[after]) {
        (Value::List(old), Value::List(new)) if old.len() == new.len() => {
            for (at, (&old, &new)) in old.iter().zip(new).enumerate() {
                if old != new && found.len() <= FEW_ITEMS {
                    differences(recording, &format!("{place}[{at}]"), [old, new], found);
                }
            }
        }
        _ => found.push((place.to_owned(), after)),
    }
}

fn shown(recording: &Recording, value: ValueId) -> String {
    let text = without_empty_links(recording, value);
    // The reader typed trees and linked lists in LeetCode's notation, which cannot show a shared node.
    let is_linked = matches!(recording.values[value], Value::Record(..)) && !text.contains('#');
    match recording.returns.is_some() && is_linked && text != recording.show(value) {
        true => clipped(&recording.notation(value)),
        false => clipped(&text),
    }
}

/// A tree is hard to read with a `None` for each child that is missing, and a `Some` round each that is not.
fn without_empty_links(recording: &Recording, value: ValueId) -> String {
    let is_node = |it: ValueId| matches!(recording.values[it], Value::Record(_, _, Some(_)));
    match &recording.values[value] {
        Value::Record(name, fields, Some(_)) => {
            let kept = fields
                .iter()
                .filter(|it| !recording.values[it.1].is_nothing());
            let field = |(name, value): &(String, ValueId)| match name.as_str() {
                "" => without_empty_links(recording, *value),
                _ => format!("{name}: {}", without_empty_links(recording, *value)),
            };
            format!("{name}({})", Vec::from_iter(kept.map(field)).join(", "))
        }
        Value::Record(name, fields, None)
            if name == "Some" && fields.iter().any(|it| is_node(it.1)) =>
        {
            without_empty_links(recording, fields[0].1)
        }
        _ => recording.show(value),
    }
}

fn clipped(text: &str) -> String {
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As `asCode` in the widgets' `words.js`, which turns the stand-in back into a backtick.
fn code(text: &str) -> String {
    format!("`{}`", text.replace('`', "\u{fdd0}"))
}
