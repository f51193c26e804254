//! The findings as paragraphs to be shown. However much is wrong, they stay short.

use super::{Findings, Tally, Verdict, cause};
use crate::diagnosis::Named;
use crate::drawing::LARGEST_DRAWN;
use crate::evidence::Evidence;
use crate::evidence::attack_in_words;
use crate::reader::{Board, LARGEST_COUNTED};
use queens_solvers::board::{Square, attack};
use queens_words::{Message, grouped, msg};

const MOST_FAULTS: usize = 10;
const MOST_BOARDS: usize = 5;
const MOST_SIZES: usize = 20;

pub enum Line<'a> {
    Plain(Message),
    /// One item of what the line before began.
    Item(Message),
    Good(Message),
    Bad(Message),
    Drawing(&'a Board),
    /// With its items, for where there are no links.
    Mistake(&'a Named, Vec<Message>),
}

use Line::{Bad, Drawing, Good, Item, Mistake, Plain};

pub type Paragraph<'a> = Vec<Line<'a>>;

/// `step` is how the reader can watch their program: `queens step FILE`.
pub fn paragraphs<'a>(findings: &'a Findings, step: &str) -> Vec<Paragraph<'a>> {
    let Findings {
        boards, tallies, ..
    } = findings;
    let mut paragraphs = vec![findings.how.iter().cloned().map(Plain).collect()];
    if let Some(verdict) = &findings.verdict {
        let mut lines = faults(&boards[0], verdict, MOST_FAULTS);
        lines.insert(
            0,
            match verdict.is_solution {
                true => Good(msg!("check.solution")),
                false => Bad(msg!("check.not-solution")),
            },
        );
        paragraphs.extend([vec![Drawing(&boards[0])], lines]);
    }
    // Sizes with a fault come first, in case there are too many to show.
    let mut shown: Vec<&Tally> = tallies.iter().collect();
    shown.sort_by_key(|tally| tallies.len() > MOST_SIZES && tally.is_right());
    shown.truncate(MOST_SIZES);
    if tallies.len() > 1 && boards.is_empty() {
        paragraphs.push(shown.drain(..).map(table_row).collect());
    }
    for tally in shown {
        paragraphs.push(summary(tally));
        if findings.verdict.is_none() {
            paragraphs.extend(wrong_boards(boards, tally));
        }
        paragraphs.push(repeats(boards, tally));
        if findings.crash.is_none() {
            paragraphs.push(missing(tally));
        }
    }
    paragraphs.push(
        and_more(tallies.len() as u64, MOST_SIZES)
            .map(Plain)
            .collect(),
    );
    let other_size = cause::other_size(tallies).map(|n| Plain(msg!("check.other-size", n = n)));
    let crash = findings.crash.iter();
    let crash = crash.map(|it| Bad(msg!("check.crash", line = it.line, message = it.message)));
    paragraphs.push(other_size.into_iter().chain(crash).collect());
    paragraphs.push(diagnosis(findings, step));
    if !tallies.is_empty() || findings.crash.is_some() {
        paragraphs.push(vec![match findings.is_right() {
            true => Good(msg!("check.output-right")),
            false => Bad(msg!("check.output-wrong")),
        }]);
    }
    paragraphs.retain(|lines| !lines.is_empty());
    paragraphs
}

/// What to draw of a board, unless it is too large.
pub fn drawing(board: &Board) -> Option<Evidence> {
    if board.n > LARGEST_DRAWN {
        return None;
    }
    let is_on_board = |&(row, col): &Square| row.max(col) < board.n;
    let queens: Vec<Square> = board.queens.iter().copied().filter(is_on_board).collect();
    let attacker = |a: Square| {
        let mut others = queens.iter().filter(|&&b| a != b);
        others.find_map(|&b| Some((a, b, attack(a, b)?)))
    };
    let attacks: Vec<_> = queens.iter().copied().filter_map(attacker).collect();
    Some(Evidence {
        n: board.n,
        marked: attacks.iter().map(|&(queen, ..)| queen).collect(),
        attack: attacks.first().copied(),
        queens,
        blocked: board.blocked.clone(),
        ..Evidence::default()
    })
}

/// Why a board is no solution, with at most `most` lines for each kind of fault.
fn faults(board: &Board, verdict: &Verdict, most: usize) -> Paragraph<'static> {
    let mut lines = Vec::new();
    if board.queens.len() != board.n {
        let (count, n) = (grouped(board.queens.len()), grouped(board.n));
        lines.push(msg!("check.queen-count", count = count, n = n));
    }
    let last = board.n - 1;
    let off_board = |square| {
        msg!(
            "check.off-board",
            square = format!("{square:?}"),
            last = last
        )
    };
    lines.extend(verdict.off_board.iter().take(most).map(off_board));
    lines.extend(and_more(verdict.off_board.len() as u64, most));
    let attacks = verdict.attacks.iter().take(most);
    lines.extend(attacks.map(|it| attack_in_words(it.a, it.b, it.line)));
    lines.extend(and_more(verdict.attack_count, most));
    lines.into_iter().map(Item).collect()
}

fn and_more(count: u64, shown: usize) -> impl Iterator<Item = Message> {
    let more = count.checked_sub(shown as u64).filter(|&more| more > 0);
    more.map(|more| msg!("check.more", count = grouped(more)))
        .into_iter()
}

/// One size of an input that has only totals.
fn table_row(tally: &Tally) -> Line<'static> {
    let (n, line) = (tally.n, tally.total_line);
    let [total, count] = [tally.total, tally.solutions].map(|it| grouped(it.unwrap_or(0)));
    match tally.is_right() {
        true => Plain(msg!("check.row-right", n = n, total = total, line = line)),
        false => Bad(msg!(
            "check.row-wrong",
            n = n,
            total = total,
            line = line,
            count = count
        )),
    }
}

fn summary(tally: &Tally) -> Paragraph<'static> {
    let n = tally.n;
    let mut lines = vec![Plain(match tally.solutions {
        Some(1) => msg!("check.has-one", n = n),
        Some(count) => msg!("check.has", n = n, count = grouped(count)),
        None => msg!("check.has-unknown", n = n, limit = LARGEST_COUNTED),
    })];
    if !tally.boards.is_empty() {
        lines.push(Plain(msg!(
            "check.boards",
            count = grouped(tally.boards.len()),
            right = grouped(tally.distinct()),
            wrong = grouped(tally.wrong.len()),
            repeated = grouped(tally.repeated.len())
        )));
    }
    let place = match tally.total_line {
        0 => Message::default(),
        line => msg!("check.on-line", line = line),
    };
    lines.extend(
        tally
            .total
            .map(grouped)
            .map(|total| match tally.is_total_right() {
                Some(true) => Plain(msg!("check.total-right", total = total, place = place)),
                Some(false) => Bad(msg!("check.total-wrong", total = total, place = place)),
                None => Plain(msg!("check.total-unknown", total = total, place = place)),
            }),
    );
    lines
}

/// The first wrong board is drawn, and the next few get a line or two each.
fn wrong_boards<'a>(boards: &'a [Board], tally: &Tally) -> [Paragraph<'a>; 2] {
    let heading = |at: usize| Plain(msg!("check.wrong", number = at + 1, line = boards[at].line));
    let why = |at: usize, most| faults(&boards[at], &Verdict::of(&boards[at]), most);
    let (mut drawn, mut others) = (Vec::new(), Vec::new());
    if let Some((&first, rest)) = tally.wrong.split_first() {
        drawn.extend([heading(first), Drawing(&boards[first])]);
        drawn.extend(why(first, 3));
        for &at in rest.iter().take(MOST_BOARDS - 1) {
            others.push(heading(at));
            others.extend(why(at, 1).into_iter().take(1));
        }
    }
    others.extend(and_more(tally.wrong.len() as u64, MOST_BOARDS).map(Plain));
    [drawn, others]
}

fn repeats(boards: &[Board], tally: &Tally) -> Paragraph<'static> {
    let named = tally.repeated.iter().take(MOST_BOARDS).map(|&(at, first)| {
        let (number, line) = (at + 1, boards[at].line);
        msg!(
            "check.repeated",
            number = number,
            line = line,
            first = first + 1
        )
    });
    let more = and_more(tally.repeated.len() as u64, MOST_BOARDS);
    named.chain(more).map(Plain).collect()
}

fn missing(tally: &Tally) -> Paragraph<'static> {
    let count = tally.missing_count();
    if count == 0 || (tally.boards.is_empty() && !tally.expects_all) {
        return Vec::new();
    }
    let mut lines = vec![Plain(match tally.expects_all {
        true => msg!("check.missing", count = grouped(count)),
        false => msg!("check.not-listed", count = grouped(count)),
    })];
    let named = tally.missing.iter().take(MOST_BOARDS);
    let named = named.map(|columns| Message::text(format!("{columns:?}")));
    lines.extend(named.chain(and_more(count, MOST_BOARDS)).map(Item));
    // Only where it would change the verdict is the other reading worth naming.
    let all_else_right =
        tally.distinct() == tally.boards.len() && tally.is_total_right() != Some(false);
    if tally.inferred && all_else_right {
        lines.push(Plain(match tally.expects_all {
            true => msg!("check.taken-as-all"),
            false => msg!("check.taken-as-some"),
        }));
    }
    lines
}

fn diagnosis<'a>(findings: &'a Findings, step: &str) -> Paragraph<'a> {
    let (named, intro) = (&findings.diagnosis.named, findings.diagnosis.intro(step));
    // One wrong board need not have come from a program at all.
    let is_output = !findings.tallies.is_empty() || findings.crash.is_some();
    let mut lines = match intro.key() {
        _ if findings.is_right() || !is_output => return Vec::new(),
        Some(_) => vec![Plain(intro)],
        None => vec![Plain(msg!("diagnosis.unknown", step = step))],
    };
    for it in named {
        let section = it.mistake.section();
        let mut items = vec![msg!("check.mistake", name = it.name, section = section)];
        // With many suspects, their names are enough to go on.
        let advice = [&it.cause, &it.mend]
            .into_iter()
            .filter(|_| named.len() <= 2);
        items.extend(advice.map(|advice| msg!("check.advice", advice = advice)));
        lines.push(Mistake(it, items));
    }
    lines
}
