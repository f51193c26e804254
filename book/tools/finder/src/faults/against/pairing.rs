//! Which function of a right program does the job of each of the reader's, and which of its
//! variables stands for each of theirs.

use crate::faults::values::Values;
use crate::index::{Call, CallId, Index};
use crate::meant::plain;
use queens_recorder::{FunctionId, Recording, Scope, Value, ValueId, VariableId};
use std::cmp::Reverse;
use std::collections::HashSet;

/// Variables are matched by their values in this many first calls.
const SAMPLE: usize = 12;

pub struct Pairing {
    /// Whether one program is the other with a few lines changed. Names can then be trusted.
    pub are_twins: bool,
    /// By the reader's function.
    pairs: Vec<Option<Pair>>,
}

pub struct Pair {
    /// The right program's.
    pub function: FunctionId,
    /// Arguments and shared variables: the reader's, and the right program's.
    pub variables: Vec<(VariableId, VariableId)>,
    /// The reader's variables whose changes the two languages would show alike.
    pub changed: Vec<VariableId>,
    /// Whether it is the job of both to print.
    pub prints: bool,
}

/// One function of one program.
struct Function<'a> {
    index: &'a Index<'a>,
    id: FunctionId,
    calls: Vec<&'a Call>,
}

impl Pairing {
    pub fn of(own: &Index, right: &Index, values: &Values) -> Pairing {
        let are_twins = are_twins(own.recording, right.recording);
        let (ours, mut theirs) = (functions(own), functions(right));
        let mut pairs: Vec<Option<Pair>> = Vec::new();
        pairs.resize_with(own.recording.functions.len(), || None);
        // Namesakes first, and then any that are given the same values.
        for is_by_name in [true, false] {
            for ours in &ours {
                let pair = |(at, theirs): (usize, &Function)| {
                    let is_namesake = plain(ours.name()) == plain(theirs.name());
                    let variables = match (is_by_name, is_namesake) {
                        (true, true) if are_twins => by_name(ours, theirs)?,
                        (true, false) => return None,
                        _ => by_value(ours, theirs, values, is_namesake)?,
                    };
                    Some((at, Pair::new(ours, theirs, variables, are_twins)))
                };
                if pairs[ours.id].is_none()
                    && let Some((at, pair)) = theirs.iter().enumerate().find_map(pair)
                {
                    pairs[ours.id] = Some(pair);
                    theirs.remove(at);
                }
            }
        }
        Pairing { are_twins, pairs }
    }

    pub fn get(&self, function: FunctionId) -> Option<&Pair> {
        self.pairs[function].as_ref()
    }

    pub fn has_right(&self, function: FunctionId) -> bool {
        self.pairs
            .iter()
            .flatten()
            .any(|it| it.function == function)
    }
}

impl Pair {
    fn new(
        ours: &Function,
        theirs: &Function,
        variables: Vec<(VariableId, VariableId)>,
        are_twins: bool,
    ) -> Pair {
        // What one language lends, another copies or gives away.
        let is_one_language = ours.index.recording.language == theirs.index.recording.language;
        let is_shown = |&&(a, b): &&(VariableId, VariableId)| {
            is_one_language || (ours.changes(a) && theirs.changes(b))
        };
        Pair {
            function: theirs.id,
            changed: variables.iter().filter(is_shown).map(|it| it.0).collect(),
            prints: are_twins || (ours.prints() && theirs.prints()),
            variables,
        }
    }
}

impl Function<'_> {
    fn name(&self) -> &str {
        &self.index.recording.functions[self.id].name
    }

    fn name_of(&self, variable: VariableId) -> String {
        plain(&self.index.recording.variables[variable].name)
    }

    fn is_argument(&self, variable: VariableId) -> bool {
        self.index.recording.variables[variable].scope != Scope::Shared
    }

    fn is_recursive(&self) -> bool {
        self.index.recording.functions[self.id].is_recursive()
    }

    /// What its first call was given, the arguments first.
    fn variables(&self) -> impl Iterator<Item = VariableId> {
        let first = self.calls[0];
        first.arguments.iter().chain(&*first.shared).map(|it| it.0)
    }

    fn changes(&self, variable: VariableId) -> bool {
        let mut changes = self.calls.iter().flat_map(|it| &it.changes);
        changes.any(|it| it.variable == variable)
    }

    fn prints(&self) -> bool {
        self.calls.iter().any(|it| !it.pieces.is_empty())
    }

    /// Whether it helps to say which call this is. A shared number that only grows is taken for
    /// a counter, and what is the same all the way down for a setting.
    fn tells_calls_apart(&self, variable: VariableId) -> bool {
        let (index, first) = (self.index, given(self.calls[0], variable));
        let is_number =
            first.is_some_and(|it| matches!(index.recording.values[it], Value::Integer(_)));
        let differs = |call: &&Call| {
            let mut above = call
                .parent
                .into_iter()
                .flat_map(|it| [it].into_iter().chain(index.ancestors(it)));
            let above = above.find(|&it: &CallId| index.calls[it].function == self.id);
            above.is_some_and(|it| given(&index.calls[it], variable) != given(call, variable))
        };
        match self.is_argument(variable) {
            true => !self.is_recursive() || self.calls.iter().any(differs),
            false => !is_number && self.calls.iter().any(differs),
        }
    }
}

/// The value of an argument or a shared variable, as a call began.
pub fn given(call: &Call, variable: VariableId) -> Option<ValueId> {
    let mut all = call.arguments.iter().chain(&*call.shared);
    all.find(|it| it.0 == variable).map(|it| it.1)
}

/// Those that ran: the recursive ones first, and then in the order of their first calls.
fn functions<'a>(index: &'a Index<'a>) -> Vec<Function<'a>> {
    let function = |id| Function {
        index,
        id,
        calls: Vec::new(),
    };
    let mut all: Vec<_> = (0..index.recording.functions.len()).map(function).collect();
    index
        .calls
        .iter()
        .for_each(|call| all[call.function].calls.push(call));
    all.retain(|it| !it.calls.is_empty());
    all.sort_by_key(|it| (!it.is_recursive(), it.calls[0].first));
    all
}

fn are_twins(own: &Recording, right: &Recording) -> bool {
    let lines = |recording: &Recording| -> HashSet<String> {
        let lines = recording
            .language
            .syntax
            .without_comments(&recording.source);
        let code = lines.iter().filter(|it| it.contains(char::is_alphabetic));
        code.map(|it| it.split_whitespace().collect()).collect()
    };
    let (a, b) = (lines(own), lines(right));
    own.language == right.language && a.intersection(&b).count() * 3 >= a.len().max(b.len()) * 2
}

fn by_name(ours: &Function, theirs: &Function) -> Option<Vec<(VariableId, VariableId)>> {
    let (own, right) = (ours.index.recording, theirs.index.recording);
    let parameters = &own.functions[ours.id].parameters;
    let namesakes = &right.functions[theirs.id].parameters;
    let shared = |it: &'_ Recording| -> Vec<VariableId> {
        (0..it.variables.len())
            .filter(|&id| it.variables[id].scope == Scope::Shared)
            .collect()
    };
    let pair = |id: VariableId, among: &[VariableId]| {
        let namesake = among
            .iter()
            .find(|&&it| right.variables[it].name == own.variables[id].name);
        Some((id, *namesake?))
    };
    let mut variables: Vec<_> = parameters
        .iter()
        .map(|&it| pair(it, namesakes))
        .collect::<Option<_>>()?;
    let theirs = shared(right);
    variables.extend(shared(own).into_iter().filter_map(|it| pair(it, &theirs)));
    (parameters.len() == namesakes.len()).then_some(variables)
}

/// Nothing unless all that tells one function's calls apart has a counterpart in the other.
fn by_value(
    ours: &Function,
    theirs: &Function,
    values: &Values,
    is_namesake: bool,
) -> Option<Vec<(VariableId, VariableId)>> {
    let sample = || ours.calls.iter().zip(&theirs.calls).take(SAMPLE);
    let mut candidates = Vec::new();
    for (own_place, a) in ours.variables().enumerate() {
        for (right_place, b) in theirs.variables().enumerate() {
            let agrees = |(own, right): &(&&Call, &&Call)| {
                (given(own, a).zip(given(right, b))).is_some_and(|(a, b)| values.same(a, b))
            };
            let rounds = sample().take_while(agrees).count();
            let is_named_alike = ours.name_of(a) == theirs.name_of(b);
            let arguments = usize::from(ours.is_argument(a)) + usize::from(theirs.is_argument(b));
            let moves_alike = ours.tells_calls_apart(a) == theirs.tells_calls_apart(b);
            // Two numbers that start at 0 need have nothing else in common.
            if rounds > 0 && (is_named_alike || arguments == 2 || moves_alike) {
                let merit = (is_named_alike, moves_alike, rounds, arguments);
                candidates.push((Reverse(merit), own_place.abs_diff(right_place), a, b));
            }
        }
    }
    candidates.sort();
    let mut variables: Vec<(VariableId, VariableId)> = Vec::new();
    for (Reverse((is_named_alike, _, rounds, arguments)), _, a, b) in candidates {
        let is_sure = is_named_alike
            || arguments > 0
            || ours.tells_calls_apart(a)
            || rounds == sample().count();
        if is_sure && variables.iter().all(|it| it.0 != a && it.1 != b) {
            variables.push((a, b));
        }
    }
    variables.sort_by_key(|it| (!ours.is_argument(it.0), it.0));

    let is_own_paired = |id| variables.iter().any(|it| it.0 == id) || !ours.tells_calls_apart(id);
    let is_right_paired =
        |id| variables.iter().any(|it| it.1 == id) || !theirs.tells_calls_apart(id);
    let has_argument = variables
        .iter()
        .any(|it| ours.is_argument(it.0) && theirs.is_argument(it.1));
    // `is_safe` and `is_attacked` are given the same values.
    let is_opposite = |(own, right): (&&Call, &&Call)| {
        let truth = |it: &Function, call: &Call| match it.index.recording.values[call.result?] {
            Value::Bool(truth) => Some(truth),
            _ => None,
        };
        truth(ours, own).is_some_and(|it| truth(theirs, right) == Some(!it))
    };
    let is_same_job = is_namesake
        || (ours.is_recursive() == theirs.is_recursive()
            && (ours.is_recursive() || !sample().all(is_opposite)));
    (is_same_job
        && has_argument
        && ours.variables().all(is_own_paired)
        && theirs.variables().all(is_right_paired))
    .then_some(variables)
}
