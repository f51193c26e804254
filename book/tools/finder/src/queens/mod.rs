//! N-queens, as one thing that a program may be meant to do: its board, and its first wrong step.
//!
//! Nothing is matched against a catalogue of mistakes. The program's calls are laid beside the
//! true search, and the first place where they part is the fault. Each stage uses only those before it:
//!
//! 1. `calls` gathers the calls of a function, or `stack` those of a loop that stands in for one.
//!    `source` lists the variables that might hold each call's queen.
//! 2. `tree` follows one of those, and `search` makes boards of it, at the `size` told or found.
//! 3. `reading` picks the one that is most like the true search.
//! 4. `accepted` and `skipped` find where it parts from that, and `telling` the line.
//! 5. Untold, `certainty` says whether it is about queens at all, by the run and by its `diagonals`.
//! 6. `verdict` blames a step, if the `answer` is wrong.
//!
//! Told the size, a program with no such tree is read as `attempts` at boards, which `loops` judges.

mod accepted;
mod answer;
mod attempts;
mod calls;
mod certainty;
mod diagonals;
mod loops;
mod reading;
mod search;
mod size;
mod skipped;
mod source;
mod stack;
mod telling;
mod tree;
mod verdict;

use crate::index::Index;
use crate::meant::{Meant, Outcome};
use crate::model::{Board, Fault, Hints};
use crate::suspicions::Run;
use answer::Answer;
use certainty::Certainty;
use loops::Loops;
use queens_code::source::words;
use queens_recorder::Recording;
use queens_words::{Message, msg};
use reading::Reading;
use search::Search;
use size::SMALLEST;
use std::collections::BTreeSet;
use verdict::{Steps, Verdict};

pub struct Found {
    /// Or why none is drawn, which is said only to a reader who has asked for one.
    pub board: Result<Board, Message>,
    pub fault: Option<Fault>,
    pub remark: Message,
    pub outcome: Outcome,
    /// The size at which it may be N-queens, if more could be said once the reader confirms that.
    pub may_be: Option<usize>,
}

/// It is an error to name a variable that the program does not have.
pub fn review(index: &Index, meant: &Meant, hints: &Hints) -> Result<Found, Message> {
    let recording = index.recording;
    let source = recording.language.syntax.read(&recording.source);
    if let Some(name) = hints
        .board
        .filter(|&name| words(source.bare()).all(|word| word != name))
    {
        return Err(msg!("review.no-variable", name = name));
    }
    let code: Vec<_> = source.bare().lines().collect();
    let size = match *meant {
        Meant::Queens(n) => Some(n),
        _ => None,
    };
    let is_told = size.is_some() || hints.board.is_some();
    let mut functions = calls::of_recursive_functions(index, &code);
    if is_told && recording.functions.iter().all(|it| !it.is_recursive()) {
        functions.extend(stack::of_loops(recording));
    }
    let reading = reading::best(&functions, &code, size, hints.board);
    let not_a_board = hints
        .board
        .map(|name| msg!("review.not-a-board", name = name));
    Ok(match (reading, size) {
        (Some(reading), _) => judged(index, &reading, &code, size, is_told),
        (None, Some(n)) => without_a_tree(index, n, hints.board, not_a_board),
        (None, None) => Found::new(Err(not_a_board.unwrap_or_default()), None),
    })
}

/// `wanted` is the board's variable, and `why` what to say if that holds none.
fn without_a_tree(index: &Index, n: usize, wanted: Option<&str>, why: Option<Message>) -> Found {
    let (recording, run) = (index.recording, Run::of(index));
    let answer = Answer::of(recording, n, true);
    let attempts = attempts::of(&run, n).filter(|it| wanted.is_none_or(|name| name == it.variable));
    let loops = attempts.map(|it| Loops::of(&run, it, &answer));
    // One solution may be all that was wanted, but neither none nor some of them.
    let is_silent = recording.output.trim().is_empty() && recording.result.is_none();
    let is_wrong = answer.is_wrong() || is_silent || answer.right_boards > 1 && !answer.is_right();
    let verdict = if_finished(recording, || {
        match loops
            .as_ref()
            .filter(|_| is_wrong)
            .and_then(Loops::first_wrong)
        {
            Some(fault) => Verdict::Wrong(Box::new(fault)),
            None => verdict::of(recording, None, &answer, true, true),
        }
    });
    let board = loops.map(|it| it.board());
    Found::new(
        board.ok_or(why.unwrap_or(msg!("review.unread"))),
        Some((n, verdict)),
    )
}

fn if_finished(recording: &Recording, judge: impl FnOnce() -> Verdict) -> Verdict {
    match recording.is_finished() {
        true => judge(),
        false => Verdict::Open(Message::default()),
    }
}

fn judged(
    index: &Index,
    reading: &Reading,
    code: &[&str],
    size: Option<usize>,
    is_told: bool,
) -> Found {
    let searches = &reading.searches;
    let recording = searches[0].calls.recording;
    let is_only_size = searches.iter().all(|search| search.n == searches[0].n);
    let steps = |search| steps_of(index, search, searches);
    let verdict = |steps: &Steps, n, is_sure| {
        let answer = || Answer::of(recording, n, is_only_size);
        if_finished(recording, || {
            verdict::of(recording, Some(steps), &answer(), is_told, is_sure)
        })
    };

    let of_size = || {
        searches
            .iter()
            .filter(|search| size.is_none_or(|n| search.n == n))
    };
    let largest = of_size()
        .rev()
        .max_by_key(|it| it.nodes.len())
        .unwrap_or(&searches[0]);
    let of_largest = steps(largest);
    let certainty = if is_told {
        Certainty::UsualRules
    } else {
        of_largest.certainty(code)
    };
    if certainty == Certainty::No {
        return Found::new(Err(Message::default()), None);
    }
    // A number that we took for its size may be something else, if the answer suits the squares that it tried.
    let width = largest.extent.width();
    let is_sure = certainty == Certainty::UsualRules
        && (is_told
            || width == largest.n
            || width < SMALLEST
            || !Answer::of(recording, width, is_only_size).is_right());
    let mut said = (largest.n, verdict(&of_largest, largest.n, is_sure));
    if !is_only_size && size.is_none() {
        // The smallest board that shows a mistake is the easiest to follow.
        let mut sizes = BTreeSet::new();
        let smaller = searches
            .iter()
            .filter(|it| (SMALLEST..largest.n).contains(&it.n) && sizes.insert(it.n));
        let mut verdicts =
            smaller.map(|search| (search.n, verdict(&steps(search), search.n, is_sure)));
        said = verdicts
            .find(|it| matches!(it.1, Verdict::Wrong(_)))
            .unwrap_or(said);
    }
    if !recording.is_finished() && size.is_none() {
        said.0 = searches.last().map_or(said.0, |search| search.n);
    }
    match certainty {
        _ if certainty >= Certainty::Queens || matches!(said.1, Verdict::Right) => {
            Found::new(Ok(board(reading, said.0)), Some(said))
        }
        Certainty::Perhaps => Found::new(
            Err(Message::default()),
            Some((said.0, Verdict::WrongIfMeant)),
        ),
        _ => Found::new(Err(Message::default()), None),
    }
}

fn steps_of<'s, 'a>(index: &Index, search: &'s Search<'a>, all: &[Search]) -> Steps<'s, 'a> {
    // Several searches of one size may each do a part of the work. And a part of a larger search,
    // done again, looks like a smaller board with squares missing.
    let shares = |other: &Search| match other.n == search.n {
        true => !other
            .nodes
            .iter()
            .map(|it| &it.queens)
            .eq(search.nodes.iter().map(|it| &it.queens)),
        false => other.n > search.n && other.start() < search.start(),
    };
    Steps::of(index, search, !all.iter().any(shares))
}

fn board(reading: &Reading, n: usize) -> Board {
    let searches = || reading.searches.iter().filter(|search| search.n == n);
    let mut changes: Vec<_> = searches().flat_map(Search::changes).collect();
    changes.sort_by_key(|&(event, _)| event);
    Board {
        n,
        variable: reading.variable.clone(),
        origin: searches().next().map_or(0, |search| search.origin),
        changes,
    }
}

impl Found {
    /// The verdict comes with the size that it is about.
    fn new(board: Result<Board, Message>, verdict: Option<(usize, Verdict)>) -> Found {
        let mut found = Found {
            board,
            fault: None,
            remark: Message::default(),
            outcome: Outcome::Unknown,
            may_be: None,
        };
        match verdict {
            Some((n, Verdict::Right)) => {
                (found.outcome, found.remark) = (Outcome::Right, msg!("review.remark.right", n = n))
            }
            Some((_, Verdict::Wrong(fault))) => {
                (found.outcome, found.fault) = (Outcome::Wrong, Some(*fault))
            }
            Some((n, Verdict::WrongIfMeant)) => found.may_be = Some(n),
            Some((_, Verdict::Open(remark))) => found.remark = remark,
            None => {}
        }
        found
    }
}
