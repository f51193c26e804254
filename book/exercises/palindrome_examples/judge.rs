use crate::judge::Judge;
use crate::shared::predictions::ask_number;
use crate::shared::texts::longest_palindrome;
use queens_words::msg;

pub fn judge() -> Judge {
    let mut judge = Judge::default();
    for (name, word, likely) in [
        (
            "all_different",
            "abc",
            (0, msg!("learn.palindrome.one-letter")),
        ),
        (
            "unequal_ends",
            "banana",
            (3, msg!("learn.palindrome.longer")),
        ),
        (
            "equal_ends",
            "seekers",
            (3, msg!("learn.palindrome.not-neighbours")),
        ),
    ] {
        let right = longest_palindrome(word) as u64;
        ask_number(
            &mut judge,
            name,
            right,
            &[likely],
            msg!("learn.palindrome.ends"),
        );
    }
    judge
}
