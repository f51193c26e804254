//! Cases that nobody picks by hand: every small input, and random larger ones.

use super::{Case, Expect, Judge};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Every check asks the same cases, so a verdict changes only when the program does.
const SEED: u64 = 92;

/// Random numbers that are the same on every machine, and in a page.
pub struct Random(fastrand::Rng);

impl Random {
    pub fn number(&mut self, range: RangeInclusive<usize>) -> usize {
        // The generator's own `usize` gives other numbers where that type has 32 bits.
        self.0.u64(*range.start() as u64..=*range.end() as u64) as usize
    }

    /// `true` about this many times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.number(1..=100) <= percent
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.number(0..=items.len() - 1)].clone()
    }

    pub fn list(
        &mut self,
        lengths: RangeInclusive<usize>,
        values: RangeInclusive<usize>,
    ) -> Vec<usize> {
        let length = self.number(lengths);
        (0..length).map(|_| self.number(values.clone())).collect()
    }

    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut shuffled = Vec::new();
        for item in items {
            shuffled.insert(self.number(0..=shuffled.len()), item);
        }
        shuffled
    }
}

/// Makes a random case. It is kept for [`Judge::with_other_cases`].
pub(super) type Generator = Box<dyn Fn(&mut Random) -> Case>;

impl Judge {
    /// Asks about each of `small`, and about `count` inputs from `any`: smallest first, and
    /// none twice. `any` is to range over all that the task allows.
    ///
    /// An input is the function's one argument, a tuple of its several, or a program's text.
    pub fn ask<Input: Serialize>(
        &mut self,
        small: impl IntoIterator<Item = Input>,
        count: usize,
        any: impl Fn(&mut Random) -> Input + 'static,
        expect: impl Fn(&Input) -> Expect + 'static,
    ) {
        let next = self.next.clone();
        let function = self.functions.get(next.function);
        let is_tuple = function.is_some_and(|it| it.parameters.len() > 1);
        let case = Rc::new(move |input: Input| match is_tuple {
            true => next.case(&input, expect(&input)),
            false => next.case([&input], expect(&input)),
        });
        let mut random = Random(fastrand::Rng::with_seed(SEED));
        let inputs = small
            .into_iter()
            .chain((0..count).map(|_| any(&mut random)));
        self.cases.extend(smallest_first(inputs.map(&*case)));
        (self.generators).push(Box::new(move |random| case(any(random))));
    }

    /// The same judge with up to `count` new inputs from each `any` in place of its cases.
    /// If this one fails a program that the exercise passes, the exercise has too few cases.
    pub fn with_other_cases(mut self, count: usize) -> Judge {
        let mut random = Random(fastrand::Rng::with_seed(SEED + 1));
        let cases = |any: &Generator| smallest_first((0..count).map(|_| any(&mut random)));
        self.cases = self.generators.iter().flat_map(cases).collect();
        self
    }
}

fn smallest_first(cases: impl Iterator<Item = Case>) -> Vec<Case> {
    let mut seen = BTreeSet::new();
    let is_new = |case: &Case| seen.insert(json!(case.arguments).to_string());
    let mut cases: Vec<Case> = cases.filter(is_new).collect();
    cases.sort_by_cached_key(Case::size);
    cases
}

impl Case {
    /// How many numbers and characters there are to read, and then what the numbers add up to.
    pub fn size(&self) -> (usize, u64) {
        size(&self.arguments)
    }
}

fn size(values: &[Value]) -> (usize, u64) {
    let sizes = values.iter().map(|value| match value {
        Value::Array(items) => size(items),
        Value::String(text) => (text.len(), 0),
        number => (1, number.as_i64().map_or(0, i64::unsigned_abs)),
    });
    sizes.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1))
}

#[cfg(test)]
mod tests {
    use super::super::{Signature, Type};
    use super::*;

    fn sums() -> Judge {
        let parameters = &[("items", Type::NUMBERS)];
        let mut judge = Judge::new(Signature::new("sum", parameters, Type::Number));
        let small = [vec![1, 0], vec![7], vec![], vec![2], vec![7]];
        let any = |random: &mut Random| random.list(3..=3, 0..=99);
        judge.ask(small, 2, any, |it| Expect::value(it.iter().sum::<usize>()));
        judge
    }

    fn inputs(judge: Judge) -> Vec<Value> {
        let cases = judge.cases.iter();
        cases.map(|case| case.arguments[0].clone()).collect()
    }

    #[test]
    fn inputs_come_smallest_first_and_once_each() {
        let asked = inputs(sums());
        assert_eq!(json!(asked[..4]), json!([[], [2], [7], [1, 0]]));
        assert_eq!(asked.len(), 6);
    }

    #[test]
    fn other_cases_are_not_the_exercises_own() {
        let (own, others) = (inputs(sums()), inputs(sums().with_other_cases(9)));
        assert_eq!(own, inputs(sums()));
        assert!(others.len() == 9 && others.iter().all(|it| !own.contains(it)));
    }
}
