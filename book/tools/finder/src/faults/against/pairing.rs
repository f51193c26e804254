//! Which function of a right program does the job of each of the reader's, and which of its
//! variables stands for each of theirs.

use super::function::{Function, given};
use crate::faults::values::Values;
use crate::index::{Call, End, Index};
use crate::meant::plain;
use queens_recorder::{FunctionId, Recording, Scope, VariableId};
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

impl Pairing {
    pub fn of(own: &Index, right: &Index, values: &Values) -> Pairing {
        let are_twins = are_twins(own.recording, right.recording);
        let (ours, mut theirs) = (Function::all(own), Function::all(right));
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

    /// The reader's function that does the job of this one of the right program's.
    pub fn of_right(&self, function: FunctionId) -> Option<(FunctionId, &Pair)> {
        let mut pairs = self.pairs.iter().enumerate();
        pairs.find_map(|(id, it)| Some((id, it.as_ref().filter(|it| it.function == function)?)))
    }

    pub fn has_right(&self, function: FunctionId) -> bool {
        self.of_right(function).is_some()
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

/// Whether two lines in three are the same in both, and half of those that recurse. Two answers to
/// one exercise share all the code that was supplied.
pub fn are_twins(own: &Recording, right: &Recording) -> bool {
    let lines = |recording: &Recording, is_wanted: &dyn Fn(u32) -> bool| -> HashSet<String> {
        let syntax = recording.language.syntax;
        let lines = syntax.without_comments(&recording.source);
        let code = (1..)
            .zip(&lines)
            .filter(|it| is_wanted(it.0) && it.1.contains(char::is_alphabetic));
        code.map(|it| it.1.split_whitespace().collect()).collect()
    };
    let recurses_alike = |recording: &Recording, other: &HashSet<String>| {
        let recursive = lines(recording, &|line| {
            let mut functions = recording.functions.iter().filter(|it| it.is_recursive());
            functions.any(|it| (it.line..=it.last_line).contains(&line))
        });
        recursive.intersection(other).count() * 2 >= recursive.len()
    };
    let (a, b) = (lines(own, &|_| true), lines(right, &|_| true));
    own.language == right.language
        && a.intersection(&b).count() * 3 >= a.len().max(b.len()) * 2
        && recurses_alike(own, &b)
        && recurses_alike(right, &a)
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

/// Nothing unless the two functions are seen to do one job.
fn by_value(
    ours: &Function,
    theirs: &Function,
    values: &Values,
    is_namesake: bool,
) -> Option<Vec<(VariableId, VariableId)>> {
    // `is_safe` and `is_attacked` are given the same values, and so is a search that gets nowhere.
    let is_one_language = ours.index.recording.language == theirs.index.recording.language;
    let is_opposite = |(own, right): (&&Call, &&Call)| match (ours.truth(own), theirs.truth(right))
    {
        (Some(a), Some(b)) => a != b,
        (a, b) => a != b && is_one_language && own.end == End::Returned,
    };
    let may_be_one_job = match (ours.is_recursive(), theirs.is_recursive()) {
        _ if is_namesake => true,
        (false, false) => !ours.calls.iter().zip(&theirs.calls).all(is_opposite),
        (own, right) => own && right,
    };
    let variables = may_be_one_job.then(|| matched(ours, theirs, values))?;
    let (own, right): (Vec<_>, Vec<_>) = variables.iter().copied().unzip();
    let are_arguments =
        |it: &(VariableId, VariableId)| ours.is_argument(it.0) && theirs.is_argument(it.1);
    (variables.iter().any(are_arguments)
        && ours.is_decided_by(&own)
        && theirs.is_decided_by(&right))
    .then_some(variables)
}

/// The variables that have the same values in the first calls. The arguments come first.
fn matched(ours: &Function, theirs: &Function, values: &Values) -> Vec<(VariableId, VariableId)> {
    let sample = || ours.calls.iter().zip(&theirs.calls).take(SAMPLE);
    let mut candidates = Vec::new();
    for (own_place, a) in ours.variables().enumerate() {
        for (right_place, b) in theirs.variables().enumerate() {
            let agrees = |(own, right): &(&&Call, &&Call)| {
                (given(own, a).zip(given(right, b))).is_some_and(|(a, b)| values.same(a, b))
            };
            let rounds = sample().take_while(agrees).count();
            let arguments = usize::from(ours.is_argument(a)) + usize::from(theirs.is_argument(b));
            let moves = [ours.tells_calls_apart(a), theirs.tells_calls_apart(b)];
            // The global `n` of one program may be only where the other's argument `n` begins.
            let is_named_alike =
                ours.name_of(a) == theirs.name_of(b) && (arguments != 1 || moves[0] == moves[1]);
            // Two counters that start at 0 need have nothing else in common.
            let is_likely = is_named_alike
                || arguments == 2
                || moves.contains(&true)
                || rounds == sample().count();
            if rounds > 0 && is_likely {
                let merit = (is_named_alike, moves[0] == moves[1], rounds, arguments);
                candidates.push((Reverse(merit), own_place.abs_diff(right_place), a, b));
            }
        }
    }
    candidates.sort();
    let mut variables: Vec<(VariableId, VariableId)> = Vec::new();
    for (_, _, a, b) in candidates {
        if variables.iter().all(|it| it.0 != a && it.1 != b) {
            variables.push((a, b));
        }
    }
    variables.sort_by_key(|it| (!ours.is_argument(it.0), it.0));
    variables
}
