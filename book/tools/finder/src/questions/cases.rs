//! The different cases of a run. Calls that were given the same and did the same are one case.

use super::mentions::Mentions;
use crate::index::{CallId, Changed, End, Index};
use queens_recorder::{FunctionId, Recording, Value, ValueId, VariableId};
use std::collections::HashMap;
use std::mem::{Discriminant, discriminant};

/// A case comes after all that it made, and the last is the program.
#[derive(Default)]
pub struct Case {
    /// The first of its calls to end. The program has none.
    pub call: Option<CallId>,
    /// The cases of the calls that it made.
    pub made: Vec<usize>,
    /// The lines that it ran itself, in the order of the source.
    pub lines: Vec<u32>,
    /// The shared variables that it or a call beneath it may have read.
    pub reads: Vec<VariableId>,
    /// Those of them that had a value as it began.
    pub given: Vec<(VariableId, ValueId)>,
    pub changes: Vec<Changed>,
    /// How many items there are in all that it was given and gave.
    pub items: usize,
}

/// What tells one case from another. What a call prints follows from what it was given.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    function: FunctionId,
    has_thrown: bool,
    /// Arguments, shared variables, what was given back, and changes.
    values: [Vec<(usize, ValueId)>; 4],
    /// In pieces.
    printed: usize,
}

/// The cases, and for each call its case, if it can be asked about.
pub fn gather(index: &Index) -> (Vec<Case>, Vec<Option<usize>>) {
    let looks = Looks::of(index.recording);
    let mut mentions = Mentions::new(index);
    let mut known: HashMap<Key, usize> = HashMap::new();
    let mut cases: Vec<Case> = Vec::new();
    let mut case_of = vec![None; index.calls.len()];
    // The calls that have begun, each with what is known of it so far, above the program.
    let mut open: Vec<(Option<CallId>, Case)> = vec![(None, Case::default())];
    let mut waiting: Vec<CallId> = (0..index.calls.len()).rev().collect();
    waiting.retain(|&id| index.calls[id].parent.is_none());
    loop {
        let top = open[open.len() - 1].0;
        if let Some(id) = waiting.pop_if(|id| index.calls[*id].parent == top) {
            waiting.extend(index.calls[id].children.iter().rev());
            open.push((Some(id), begun(index, id, &mut mentions)));
            continue;
        }
        let mut case = open.pop().map(|it| it.1).unwrap_or_default();
        tidy(&mut case.made);
        tidy(&mut case.lines);
        tidy(&mut case.reads);
        let (Some(id), Some((_, caller))) = (top, open.last_mut()) else {
            cases.push(case);
            return (cases, case_of);
        };
        caller.reads.extend(&case.reads);
        if can_be_asked(index, id) {
            let key = ended(index, id, &mut case, &looks);
            case_of[id] = Some(*known.entry(key).or_insert_with(|| {
                cases.push(case);
                cases.len() - 1
            }));
            caller.made.extend(case_of[id]);
        } else {
            // Nobody can vouch for its lines, so they count as its caller's.
            caller.made.append(&mut case.made);
            caller.lines.append(&mut case.lines);
        }
    }
}

fn tidy<T: Ord>(items: &mut Vec<T>) {
    items.sort_unstable();
    items.dedup();
}

/// A call that never ended has no answer to judge, and `main` is the program itself.
fn can_be_asked(index: &Index, id: CallId) -> bool {
    let call = &index.calls[id];
    let is_main = call.parent.is_none_or(|it| index.is_top_level(it)) && index.name(id) == "main";
    matches!(call.end, End::Returned | End::Threw) && !is_main && !index.is_top_level(id)
}

fn begun(index: &Index, id: CallId, mentions: &mut Mentions) -> Case {
    let call = &index.calls[id];
    let mut case = Case {
        call: Some(id),
        lines: call.lines.iter().map(|&(_, line)| line).collect(),
        ..Case::default()
    };
    tidy(&mut case.lines);
    for &line in &case.lines {
        case.reads.extend(mentions.of(call.function, Some(line)));
    }
    if case.lines.is_empty() {
        // Its lines could not be followed, so it may have run any of them.
        let function = &index.recording.functions[call.function];
        case.lines.extend(function.line..=function.last_line);
        case.reads.extend(mentions.of(call.function, None));
    }
    case
}

/// Fills in what the call was given and what it did.
fn ended(index: &Index, id: CallId, case: &mut Case, looks: &Looks) -> Key {
    let call = &index.calls[id];
    let is_read = |variable: VariableId| case.reads.contains(&variable);
    let is_argument = |variable| call.arguments.iter().any(|it| it.0 == variable);
    case.given = Vec::from_iter(call.shared.iter().copied().filter(|it| is_read(it.0)));
    // A variable that it never names has changed by another name, which is enough to tell.
    let is_named = |it: &&Changed| is_argument(it.variable) || is_read(it.variable);
    case.changes = call.changes.iter().filter(is_named).copied().collect();
    if case.changes.is_empty() {
        case.changes.clone_from(&call.changes);
    }
    let name = |variable: VariableId| &index.recording.variables[variable].name;
    case.given.sort_by_key(|it| name(it.0));
    case.changes.sort_by_key(|it| name(it.variable));
    let results = call.result.iter().chain(&call.yields).copied();
    let changes = case.changes.iter().map(|it| (it.variable, it.after));
    let mut values = [
        call.arguments.clone(),
        case.given.clone(),
        results.enumerate().collect(),
        changes.collect(),
    ];
    for (_, value) in values.iter_mut().flatten() {
        case.items = case.items.saturating_add(looks.items[*value]);
        *value = looks.first_alike[*value];
    }
    Key {
        function: call.function,
        has_thrown: call.end == End::Threw,
        values,
        printed: call.pieces.iter().map(|it| it.len()).sum(),
    }
}

/// How values look to a reader, who cannot tell two nodes apart if they hold the same.
struct Looks {
    first_alike: Vec<ValueId>,
    items: Vec<usize>,
}

impl Looks {
    fn of(recording: &Recording) -> Looks {
        let mut known: HashMap<(Discriminant<Value>, &str, Vec<ValueId>), ValueId> = HashMap::new();
        let (mut first_alike, mut items) = (Vec::new(), Vec::<usize>::new());
        for (id, value) in recording.values.iter().enumerate() {
            let parts = value.parts();
            let own = match value {
                Value::Text(text) => 1 + text.len() / 4,
                _ => 1,
            };
            items.push((parts.iter()).fold(own, |sum, &part| sum.saturating_add(items[part])));
            let name = match value {
                Value::Record(name, ..) => name,
                _ => "",
            };
            let alike: Vec<ValueId> = parts.iter().map(|&part| first_alike[part]).collect();
            first_alike.push(match alike.is_empty() {
                true => id,
                false => *(known.entry((discriminant(value), name, alike))).or_insert(id),
            });
        }
        Looks { first_alike, items }
    }
}
