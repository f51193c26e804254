//! What the program gave as its answer, judged as `queens check` would.

use super::search::Search;
use queens_boards::findings::{self, Tally};
use queens_boards::reader::Choices;
use queens_recorder::{Recording, Value};
use queens_solvers::symmetry;
use queens_words::{Message, msg};

/// Solutions are counted and listed up to this size. No larger search is recorded whole.
pub const LARGEST_JUDGED: usize = 10;

#[derive(Default)]
pub struct Answer {
    /// Every whole number in it.
    numbers: Vec<u64>,
    /// Whether it says that its number counts solutions.
    pub is_labelled: bool,
    pub right_boards: usize,
    pub wrong_boards: usize,
    pub repeated_boards: usize,
    /// Whether it has several boards, and they are all alike.
    pub is_one_board: bool,
    pub total: Option<u64>,
    /// The true total.
    pub solutions: Option<u64>,
}

/// The value of `--call` if it is a number or a list, or else what was printed.
fn text(recording: &Recording) -> (String, bool) {
    let is_answer =
        |&value: &usize| matches!(recording.values[value], Value::Integer(_) | Value::List(_));
    match recording.result.filter(is_answer) {
        Some(value) => (recording.show(value), true),
        None => (recording.output.clone(), false),
    }
}

impl Answer {
    /// With several sizes in one run, the text must say which answer is for which.
    pub fn of(search: &Search, is_only_size: bool) -> Answer {
        let (recording, n) = (search.calls.recording, search.n);
        let (text, is_returned) = text(recording);
        let label = if is_returned {
            recording.call.clone().unwrap_or_default()
        } else {
            text.clone()
        };
        let words = ["solution", "count", "total", "ways", "解", "种", "方案"];
        let mut answer = Answer {
            numbers: text
                .split(|c: char| !c.is_ascii_digit())
                .filter_map(|digits| digits.parse().ok())
                .collect(),
            is_labelled: words.iter().any(|word| label.to_lowercase().contains(word)),
            solutions: (n <= LARGEST_JUDGED).then(|| queens_solvers::bitmask::count(n)),
            ..Answer::default()
        };
        if is_only_size && let Ok(total) = text.trim().parse::<u64>() {
            // A solution may be printed as digits.
            answer.total = Some(total).filter(|_| text.trim().len() != n || n < 4);
            if answer.total.is_some() {
                return answer;
            }
        }
        let choices = Choices {
            size: is_only_size.then_some(n),
            ..Choices::default()
        };
        let is_readable = !text.trim().is_empty() && !text.contains('…') && n <= LARGEST_JUDGED;
        let Some(Ok(found)) = is_readable.then(|| findings::check(&text, &choices, None)) else {
            return answer;
        };
        answer.is_one_board = found.boards.len() > 1
            && found
                .boards
                .windows(2)
                .all(|two| two[0].queens == two[1].queens);
        if let Some(tally) = found.tallies.iter().find(|tally| tally.n == n) {
            answer.take(tally);
        } else if let Some(verdict) = found.verdict.filter(|_| found.boards[0].n == n) {
            answer.right_boards = usize::from(verdict.is_solution);
            answer.wrong_boards = usize::from(!verdict.is_solution);
        }
        answer
    }

    fn take(&mut self, tally: &Tally) {
        self.right_boards = tally.distinct();
        self.wrong_boards = tally.wrong.len();
        self.repeated_boards = tally.repeated.len();
        self.total = tally.total;
    }

    pub fn mentions(&self, number: u64) -> bool {
        self.numbers.contains(&number)
    }

    pub fn has_boards(&self) -> bool {
        self.right_boards + self.wrong_boards > 0
    }

    /// Whether it has the right total, or else right boards and no total. A program may
    /// count only the solutions that are not images of each other.
    pub fn is_right(&self, n: usize) -> bool {
        let is_total = |total| Some(total) == self.solutions;
        let has_total = match self.total {
            Some(total) => {
                is_total(total)
                    || (n <= LARGEST_JUDGED
                        && n > 4
                        && total > 1
                        && total == symmetry::count_classes(n))
            }
            // A small number might be anything.
            None => {
                self.right_boards > 0
                    || self
                        .numbers
                        .iter()
                        .any(|&number| number >= 40 && is_total(number))
            }
        };
        has_total && self.wrong_boards + self.repeated_boards == 0
    }

    /// The total, if it is wrong, and the sentence that says so.
    pub fn wrong_total(&self, n: usize) -> Option<(u64, Message)> {
        let (total, solutions) = self
            .total
            .zip(self.solutions)
            .filter(|(total, solutions)| total != solutions)?;
        Some((
            total,
            msg!(
                "review.result.total",
                total = total,
                n = n,
                solutions = solutions
            ),
        ))
    }
}

pub fn is_right(search: &Search) -> bool {
    Answer::of(search, true).is_right(search.n)
}
