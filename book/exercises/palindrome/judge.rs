use crate::judge::{Expect, Judge, Random, Signature, Type};
use crate::shared::lists::all_lists;
use crate::shared::texts::{longest_palindrome, spelt};
use queens_words::msg;

pub fn judge() -> Judge {
    const PARAMETERS: &[(&str, Type)] = &[("word", Type::Text)];
    let mut judge = Judge::new(Signature::new("palindrome", PARAMETERS, Type::Number));
    let expect = |word: &String| Expect::value(longest_palindrome(word));
    let small = all_lists(0..=4, &[0, 1, 2]).into_iter().map(spelt);
    judge.ask(small, 100, |random| any(random, 12), expect);

    // A letter's equals are all beside it, so the ends of a piece hardly ever match.
    let hardest = spelt((0..60).map(|at| at * 26 / 60).collect());
    judge.large_case([&hardest], expect(&hardest), msg!("learn.palindrome.again"));
    judge.ask([], 20, |random| any(random, 60), expect);
    judge.recursive()
}

fn any(random: &mut Random, longest: usize) -> String {
    let last_letter = random.pick(&[1, 4, 25]);
    spelt(random.list(5..=longest, 0..=last_letter))
}
