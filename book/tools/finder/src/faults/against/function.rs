//! One function of one program, as its calls show it.

use crate::index::{Call, Index};
use crate::meant::plain;
use queens_recorder::{FunctionId, Scope, Value, ValueId, VariableId};
use std::collections::{BTreeSet, HashMap};

pub struct Function<'a> {
    pub index: &'a Index<'a>,
    pub id: FunctionId,
    /// There is at least one.
    pub calls: Vec<&'a Call>,
    /// The variables that it is sometimes given otherwise than its own caller was.
    moving: BTreeSet<VariableId>,
}

impl<'a> Function<'a> {
    /// Those that ran: the recursive ones first, and then in the order of their first calls.
    pub fn all(index: &'a Index<'a>) -> Vec<Function<'a>> {
        let function = |id| Function {
            index,
            id,
            calls: Vec::new(),
            moving: BTreeSet::new(),
        };
        let mut all: Vec<_> = (0..index.recording.functions.len()).map(function).collect();
        for (id, call) in index.calls.iter().enumerate() {
            let function = &mut all[call.function];
            function.calls.push(call);
            let mut above = index.ancestors(id).map(|it| &index.calls[it]);
            if function.is_recursive()
                && let Some(above) = above.find(|it| it.function == call.function)
            {
                let now = call.arguments.iter().chain(&*call.shared);
                let before = above.arguments.iter().chain(&*above.shared);
                // A global that is also passed down moves with that argument, and says no more.
                let mut moves = Vec::new();
                for (at, (now, before)) in now.zip(before).enumerate() {
                    let is_passed =
                        at >= call.arguments.len() && moves.contains(&(now.1, before.1));
                    if now != before && !is_passed {
                        function.moving.insert(now.0);
                        moves.push((now.1, before.1));
                    }
                }
            }
        }
        all.retain(|it| !it.calls.is_empty());
        all.sort_by_key(|it| (!it.is_recursive(), it.calls[0].first));
        all
    }

    pub fn name(&self) -> &str {
        &self.index.recording.functions[self.id].name
    }

    pub fn name_of(&self, variable: VariableId) -> String {
        plain(&self.index.recording.variables[variable].name)
    }

    pub fn is_argument(&self, variable: VariableId) -> bool {
        self.index.recording.variables[variable].scope != Scope::Shared
    }

    pub fn is_recursive(&self) -> bool {
        self.index.recording.functions[self.id].is_recursive()
    }

    /// What its first call was given, the arguments first.
    pub fn variables(&self) -> impl Iterator<Item = VariableId> {
        let first = self.calls[0];
        first.arguments.iter().chain(&*first.shared).map(|it| it.0)
    }

    pub fn changes(&self, variable: VariableId) -> bool {
        let mut changes = self.calls.iter().flat_map(|it| &it.changes);
        changes.any(|it| it.variable == variable)
    }

    pub fn prints(&self) -> bool {
        self.calls.iter().any(|it| !it.pieces.is_empty())
    }

    /// What a call returned, if that is true or false.
    pub fn truth(&self, call: &Call) -> Option<bool> {
        match self.index.recording.values[call.result?] {
            Value::Bool(truth) => Some(truth),
            _ => None,
        }
    }

    /// Whether it helps to say which call this is. A shared number is taken for a counter, and
    /// what is the same all the way down for a setting.
    pub fn tells_calls_apart(&self, variable: VariableId) -> bool {
        let is_number = |it: ValueId| matches!(self.index.recording.values[it], Value::Integer(_));
        match self.is_argument(variable) {
            true => !self.is_recursive() || self.moving.contains(&variable),
            false => {
                self.moving.contains(&variable)
                    && !given(self.calls[0], variable).is_some_and(is_number)
            }
        }
    }

    /// Whether these variables say what a call is to do. They do if no other tells its calls apart,
    /// or if the others are seen to make no difference to its result, as a memo makes none.
    pub fn is_decided_by(&self, variables: &[VariableId]) -> bool {
        let mut others = self.variables().filter(|it| !variables.contains(it));
        if !others.any(|it| self.tells_calls_apart(it)) {
            return true;
        }
        let (mut results, mut has_repeats) = (HashMap::new(), false);
        for call in self.calls.iter().filter(|it| it.result.is_some()) {
            let key = Vec::from_iter(variables.iter().map(|&it| given(call, it)));
            match results.insert(key, call.result) {
                Some(earlier) if earlier != call.result => return false,
                earlier => has_repeats |= earlier.is_some(),
            }
        }
        has_repeats && self.is_recursive()
    }
}

/// The value of an argument or a shared variable, as a call began.
pub fn given(call: &Call, variable: VariableId) -> Option<ValueId> {
    let mut all = call.arguments.iter().chain(&*call.shared);
    all.find(|it| it.0 == variable).map(|it| it.1)
}
