//! The right answer to one case, and how to show that another is wrong.

use super::mistakes::{Own, Usual, Way};
use super::value;
use queens_boards::diagnosis::{Asked, Got};
use queens_boards::evidence::Evidence;
use queens_solvers::board::Square;
use queens_solvers::iterator::Solutions;
use queens_solvers::{bitmask, plain};
use queens_words::{Message, msg};
use serde::Serialize;
use serde_json::{Value, json};

/// Takes an answer of the right type, and gives `None` if it is right.
type Fault = Box<dyn Fn(&Value) -> Option<Evidence>>;

/// Says whether a mistake could have led to this answer.
type Fits = Box<dyn Fn(&Value) -> bool>;

pub struct Expect {
    /// The right answer, or one of them.
    pub right: Value,
    pub fault: Fault,
    /// The question and an answer to it, in the terms by which mistakes are named.
    pub asked: Asked,
    pub got: fn(&Value) -> Option<Got>,
    /// Mistakes, each with the answer that it leads to: see [`Expect::unless`].
    pub mistaken: Vec<(Own, Value)>,
    /// Those that a run may show: see [`Expect::suspect`].
    pub suspects: Vec<(Usual, Fits)>,
    /// Only for a prediction.
    pub blank: Option<Blank>,
}

/// How a prediction is given in a page, where no judge runs. The book asks the judge
/// beforehand about the `likely` answers, which are all that it has words of their own for.
pub enum Blank {
    Number {
        likely: Vec<u64>,
    },
    /// Squares among these queens. A wrong answer is judged by its first wrong square.
    Squares {
        n: usize,
        queens: Vec<Square>,
    },
    /// Queens, on an empty board.
    Queens {
        n: usize,
        likely: Vec<Vec<Square>>,
    },
    /// Squares, in order.
    Sequence {
        n: usize,
        queens: Vec<Square>,
        likely: Vec<Vec<Square>>,
    },
}

impl Expect {
    /// Exactly this value.
    pub fn value(value: impl Serialize) -> Expect {
        let right = json!(value);
        Expect::custom(value, move |answer| {
            (*answer != right).then(Evidence::default)
        })
    }

    /// For a case with more than one right answer, or more than one thing to say.
    pub fn custom(
        right: impl Serialize,
        fault: impl Fn(&Value) -> Option<Evidence> + 'static,
    ) -> Expect {
        Expect {
            right: json!(right),
            fault: Box::new(fault),
            asked: Asked::Other,
            got: |answer| answer.as_bool().map(Got::Verdict),
            mistaken: Vec::new(),
            suspects: Vec::new(),
            blank: None,
        }
    }

    /// Shows this beside any wrong answer.
    pub fn showing(self, evidence: impl Fn() -> Evidence + 'static) -> Expect {
        Expect {
            fault: Box::new(move |answer| (self.fault)(answer).map(|_| evidence())),
            ..self
        }
    }

    /// A program with this mistake would give this answer, which may be the right one. Where
    /// such programs differ, give each of their answers.
    pub fn unless(mut self, answer: impl Serialize, words: Message) -> Expect {
        self.mistaken
            .push((Own { words, way: None }, json!(answer)));
        self
    }

    /// The same, where the words say how the code works, and not only what it answers.
    pub fn unless_it(mut self, way: Way, answer: impl Serialize, words: Message) -> Expect {
        let way = Some(way);
        self.mistaken.push((Own { words, way }, json!(answer)));
        self
    }

    /// After a wrong answer that `fits`, the case is recorded, to see whether it has this mistake.
    pub fn suspect(mut self, mistake: Usual, fits: impl Fn(&Value) -> bool + 'static) -> Expect {
        self.suspects.push((mistake, Box::new(fits)));
        self
    }

    /// Likewise, after this one answer.
    pub fn suspect_at(self, answer: impl Serialize, mistake: Usual) -> Expect {
        let answer = json!(answer);
        self.suspect(mistake, move |given| *given == answer)
    }

    /// Likewise, after a number that is too small.
    pub fn suspect_below(self, mistake: Usual) -> Expect {
        let right = self.right.as_u64();
        self.suspect(mistake, move |given| given.as_u64() < right)
    }

    pub fn about(self, asked: Asked) -> Expect {
        Expect { asked, ..self }
    }

    /// It is about the solutions for `n`, and `got` finds them, or their number, in an answer.
    pub fn about_size(self, n: usize, got: fn(&Value) -> Option<Got>) -> Expect {
        Expect {
            got,
            ..self.about(Asked::Size(n))
        }
    }

    /// The number of solutions of the `n` × `n` board.
    pub fn count(n: usize) -> Expect {
        Expect::value(bitmask::count(n))
            .showing(move || Evidence::first_solution(n))
            .about_size(n, |answer| answer.as_u64().map(Got::Count))
    }

    /// Every solution of the `n` × `n` board, in any order.
    pub fn solutions(n: usize) -> Expect {
        let right: Vec<Vec<usize>> = Solutions::new(n).collect();
        let fault = move |answer: &Value| Evidence::in_boards(n, &value::boards(answer));
        Expect::custom(right, fault)
            .about_size(n, |answer| Some(Got::Boards(value::boards(answer))))
    }

    /// What `is_safe(columns, row)` should return.
    pub fn safe(columns: &[usize], row: usize) -> Expect {
        let safe = plain::is_safe(columns, row);
        let slots = columns.to_vec();
        let evidence = move || {
            let text = [
                safe.then(|| msg!("learn.safe.is-safe", row = row, col = slots[row])),
                (safe && row + 1 < slots.len()).then(|| msg!("learn.safe.leftovers", row = row)),
            ];
            let text = Message::lines(text.into_iter().flatten());
            Evidence::board(text, slots.len(), &slots[..=row]).with_attack()
        };
        let asked = Asked::Safe(columns.to_vec(), row);
        Expect::value(safe).showing(evidence).about(asked)
    }

    /// These squares, in any order. `why` is given those of a wrong answer, sorted.
    pub fn squares(
        mut right: Vec<Square>,
        why: impl Fn(&[Square]) -> Evidence + 'static,
    ) -> Expect {
        right.sort();
        Expect::custom(right.clone(), move |answer| {
            let mut given = value::squares(answer);
            given.sort();
            (given != right).then(|| why(&given))
        })
    }
}
