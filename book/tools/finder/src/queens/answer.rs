//! What the program gave as its answer, judged as `queens check` would.

use queens_boards::findings;
use queens_boards::reader::{self, Choices};
use queens_recorder::{Recording, Value};

#[derive(Default)]
pub struct Answer {
    pub n: usize,
    /// How many different solutions it shows.
    pub right_boards: usize,
    pub wrong_boards: usize,
    pub repeated_boards: usize,
    /// Whether it has several boards, and they are all alike.
    pub is_one_board: bool,
    pub total: Option<u64>,
}

/// The value of the call if that is a number or a list, or else what was printed.
fn text(recording: &Recording) -> String {
    let is_answer =
        |&value: &usize| matches!(recording.values[value], Value::Integer(_) | Value::List(_));
    let result = recording.result.filter(is_answer);
    result.map_or_else(|| recording.output.clone(), |value| recording.show(value))
}

impl Answer {
    /// With several sizes in one run, the text must say which answer is for which.
    pub fn of(recording: &Recording, n: usize, is_only_size: bool) -> Answer {
        let text = text(recording);
        let text = text.trim();
        let mut answer = Answer {
            n,
            ..Answer::default()
        };
        if text.is_empty() || text.contains('…') {
            return answer;
        }
        // As many digits as the board has rows may be a solution's.
        if is_only_size
            && (text.len() != n || n < 4)
            && let Ok(total) = text.parse()
        {
            answer.total = Some(total);
            return answer;
        }
        let choices = Choices {
            size: is_only_size.then_some(n),
            ..Choices::default()
        };
        let found = findings::check(text, &choices, None).unwrap_or_default();
        let mut neighbours = found.boards.windows(2);
        answer.is_one_board =
            found.boards.len() > 1 && neighbours.all(|two| two[0].queens == two[1].queens);
        if let Some(tally) = found.tallies.iter().find(|tally| tally.n == n) {
            answer.right_boards = tally.distinct();
            answer.wrong_boards = tally.wrong.len();
            answer.repeated_boards = tally.repeated.len();
            // Among boards, neither an empty list nor a fixed "Found 1 solution" has counted anything.
            let line = text
                .lines()
                .nth(tally.total_line.saturating_sub(1))
                .unwrap_or_default()
                .trim();
            let is_caption = line.contains(char::is_alphabetic) && recording.source.contains(line);
            let is_count = line.contains(char::is_numeric) && !is_caption;
            answer.total = tally.total.filter(|_| is_count || tally.boards.is_empty());
        } else if let Some(verdict) = found.verdict.filter(|_| found.boards[0].n == n) {
            answer.right_boards = usize::from(verdict.is_solution);
            answer.wrong_boards = usize::from(!verdict.is_solution);
        } else if is_only_size {
            answer.total = only_number(text, n);
        }
        answer
    }

    /// The true total, unless the board is too large to count.
    pub fn solutions(&self) -> Option<u64> {
        reader::solutions(self.n)
    }

    pub fn boards(&self) -> usize {
        self.right_boards + self.wrong_boards + self.repeated_boards
    }

    /// The total that it gives and the true one, if they differ.
    pub fn wrong_total(&self) -> Option<(u64, u64)> {
        let both = (self.total?, self.solutions()?);
        (both.0 != both.1).then_some(both)
    }

    pub fn is_wrong(&self) -> bool {
        self.wrong_total().is_some() || self.wrong_boards + self.repeated_boards > 0
    }

    /// Whether it has the right total, or every solution.
    pub fn is_right(&self) -> bool {
        let shown = (self.right_boards > 0).then_some(self.right_boards as u64);
        !self.is_wrong()
            && self
                .total
                .or(shown)
                .is_some_and(|it| Some(it) == self.solutions())
    }
}

/// An answer of one line, in words that the reader of boards does not know, with one number besides the size.
fn only_number(text: &str, n: usize) -> Option<u64> {
    let runs = text
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok());
    match runs
        .filter(|&number| number != n as u64)
        .collect::<Vec<_>>()[..]
    {
        [number] if !text.contains('\n') => Some(number),
        _ => None,
    }
}
