//! The findings as a document. However much is wrong, it stays short.

use super::{BoardVerdict, Findings, Tally, cause};
use crate::document::TextKind::{Bad, Good, Items, Lines, Prose};
use crate::document::{Document, Paragraph};
use crate::drawing::{Drawing, LARGEST_DRAWN};
use crate::evidence::attack_in_words;
use crate::reader::{Board, LARGEST_COUNTED};
use queens_solvers::board::{Square, attack};
use queens_words::{Message, grouped, msg};

const MOST_FAULTS: usize = 10;
const MOST_BOARDS: usize = 5;
const MOST_SIZES: usize = 20;

type Group = Vec<Paragraph<Message>>;

/// `step` is how the reader can watch their program: `queens step FILE`.
pub fn document(findings: &Findings, step: &str) -> Document {
    let Findings {
        boards, tallies, ..
    } = findings;
    let mut document = Document::default();
    document.add(Lines.of(Message::lines(findings.how.iter().cloned())));
    if let Some(verdict) = &findings.verdict {
        let judgement = match verdict.is_solution {
            true => Good.of(msg!("check.solution")),
            false => Bad.of(msg!("check.not-solution")),
        };
        document.add_group(drawing(&boards[0]));
        document.add_group([judgement, items(faults(&boards[0], verdict, MOST_FAULTS))]);
    }
    // Sizes with a fault come first, in case there are too many to show.
    let mut shown: Vec<&Tally> = tallies.iter().collect();
    shown.sort_by_key(|tally| tallies.len() > MOST_SIZES && tally.is_right());
    shown.truncate(MOST_SIZES);
    if tallies.len() > 1 && boards.is_empty() {
        document.add_group(shown.drain(..).map(table_row));
    }
    for tally in shown {
        document.add_group(summary(tally));
        if findings.verdict.is_none() {
            for group in wrong_boards(boards, tally) {
                document.add_group(group);
            }
        }
        document.add(repeats(boards, tally));
        if findings.crash.is_none() {
            document.add_group(missing(tally));
        }
    }
    document.add(lines(and_more(tallies.len() as u64, MOST_SIZES)));
    let other_size = cause::other_size(tallies).map(|n| Lines.of(msg!("check.other-size", n = n)));
    let crash = findings.crash.iter();
    let crash = crash.map(|it| Bad.of(msg!("check.crash", line = it.line, message = it.message)));
    document.add_group(other_size.into_iter().chain(crash));
    // One wrong board need not have come from a program at all.
    let is_output = !tallies.is_empty() || findings.crash.is_some();
    if is_output && findings.is_right() {
        document.add(Good.of(msg!("check.output-right")));
    } else if is_output {
        add_diagnosis(&mut document, findings, step);
        document.add(Bad.of(msg!("check.output-wrong")));
    }
    document
}

/// `None` if the board is too large to draw.
fn drawing(board: &Board) -> Option<Paragraph<Message>> {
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
    Some(Paragraph::Board(Drawing {
        n: board.n,
        marked: attacks.iter().map(|&(queen, ..)| queen).collect(),
        attack: attacks.first().map(|&first| first.into()),
        queens,
        blocked: board.blocked.clone(),
    }))
}

/// Why a board is no solution, with at most `most` lines for each kind of fault.
fn faults(board: &Board, verdict: &BoardVerdict, most: usize) -> Vec<Message> {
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
    lines
}

fn and_more(count: u64, shown: usize) -> impl Iterator<Item = Message> {
    let more = count.checked_sub(shown as u64).filter(|&more| more > 0);
    more.map(|more| msg!("check.more", count = grouped(more)))
        .into_iter()
}

/// One size of an input that has only totals.
fn table_row(tally: &Tally) -> Paragraph<Message> {
    let (n, line) = (tally.n, tally.total_line);
    let [total, count] = [tally.total, tally.solutions].map(|it| grouped(it.unwrap_or(0)));
    match tally.is_right() {
        true => Lines.of(msg!("check.row-right", n = n, total = total, line = line)),
        false => Bad.of(msg!(
            "check.row-wrong",
            n = n,
            total = total,
            line = line,
            count = count
        )),
    }
}

fn summary(tally: &Tally) -> Group {
    let n = tally.n;
    let mut lines = vec![Lines.of(match tally.solutions {
        Some(1) => msg!("check.has-one", n = n),
        Some(count) => msg!("check.has", n = n, count = grouped(count)),
        None => msg!("check.has-unknown", n = n, limit = LARGEST_COUNTED),
    })];
    if !tally.boards.is_empty() {
        lines.push(Lines.of(msg!(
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
                Some(true) => Lines.of(msg!("check.total-right", total = total, place = place)),
                Some(false) => Bad.of(msg!("check.total-wrong", total = total, place = place)),
                None => Lines.of(msg!("check.total-unknown", total = total, place = place)),
            }),
    );
    lines
}

/// The first wrong board is drawn, and the next few get a line or two each.
fn wrong_boards(boards: &[Board], tally: &Tally) -> [Group; 2] {
    let heading =
        |at: usize| Lines.of(msg!("check.wrong", number = at + 1, line = boards[at].line));
    let why = |at: usize, most| faults(&boards[at], &BoardVerdict::of(&boards[at]), most);
    let (mut drawn, mut others) = (Vec::new(), Vec::new());
    if let Some((&first, rest)) = tally.wrong.split_first() {
        drawn.push(heading(first));
        drawn.extend(drawing(&boards[first]));
        drawn.push(items(why(first, 3)));
        for &at in rest.iter().take(MOST_BOARDS - 1) {
            others.push(heading(at));
            others.push(items(why(at, 1).into_iter().take(1)));
        }
    }
    others.push(lines(and_more(tally.wrong.len() as u64, MOST_BOARDS)));
    [drawn, others]
}

fn repeats(boards: &[Board], tally: &Tally) -> Paragraph<Message> {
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
    lines(named.chain(more))
}

fn missing(tally: &Tally) -> Group {
    let count = tally.missing_count();
    if count == 0 || (tally.boards.is_empty() && !tally.expects_all) {
        return Vec::new();
    }
    let mut lines = vec![Lines.of(match tally.expects_all {
        true => msg!("check.missing", count = grouped(count)),
        false => msg!("check.not-listed", count = grouped(count)),
    })];
    let named = tally.missing.iter().take(MOST_BOARDS);
    let named = named.map(|columns| Message::text(format!("{columns:?}")));
    lines.push(items(named.chain(and_more(count, MOST_BOARDS))));
    // Only where it would change the verdict is the other reading worth naming.
    let all_else_right =
        tally.distinct() == tally.boards.len() && tally.is_total_right() != Some(false);
    if tally.inferred && all_else_right {
        lines.push(Lines.of(match tally.expects_all {
            true => msg!("check.taken-as-all"),
            false => msg!("check.taken-as-some"),
        }));
    }
    lines
}

fn add_diagnosis(document: &mut Document, findings: &Findings, step: &str) {
    let diagnosis = &findings.diagnosis;
    let intro = diagnosis.intro(step);
    document.add(Prose.of(match intro.key() {
        Some(_) => intro,
        None => msg!("diagnosis.unknown", step = step),
    }));
    for named in &diagnosis.named {
        document.add(Paragraph::mistake(named, &diagnosis.ids()));
    }
}

fn lines(lines: impl IntoIterator<Item = Message>) -> Paragraph<Message> {
    Lines.of(Message::lines(lines))
}

fn items(items: impl IntoIterator<Item = Message>) -> Paragraph<Message> {
    Items.of(Message::lines(items))
}
