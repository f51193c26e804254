//! Decides what no line says alone: how large each board is, and where its numbers start.

use super::draft::{Draft, Found, Notation, Size};
use super::placing::Placing;
use super::{Board, Choices, Reading, account, select, totals};
use queens_words::{Message, msg};
use std::collections::{BTreeMap, HashSet};

pub fn settle(mut found: Found, choices: &Choices) -> Result<Reading, Message> {
    select::boards_only(&mut found, choices)?;
    let sizes: Vec<_> = found
        .drafts
        .iter()
        .map(|draft| stated_size(draft, &found.sizes, choices))
        .collect();
    let [list_base, pair_base] = [false, true].map(|pairs| {
        let drafts = found
            .drafts
            .iter()
            .zip(&sizes)
            .filter(|(draft, _)| match draft.notation {
                Notation::List | Notation::Digits => !pairs,
                notation => pairs && notation == Notation::Pairs,
            });
        choices
            .base
            .or_else(|| base(drafts.map(|(draft, &size)| (draft, size)), choices))
    });
    let mut boards: Vec<Board> = Vec::new();
    let mut paired = false;
    for (draft, size) in std::mem::take(&mut found.drafts).into_iter().zip(sizes) {
        let base = if draft.notation == Notation::Pairs {
            pair_base
        } else {
            list_base
        };
        let placing = Placing {
            draft,
            size,
            base,
            choices,
            found: &mut found,
        };
        let board = placing.board()?;
        // A program may print each solution twice over, as a list and then as a grid.
        paired = !paired && boards.last().is_some_and(|last| is_redrawn(last, &board));
        if paired {
            found.remark("reader.remark.redrawn");
        } else {
            boards.push(board);
        }
    }
    let totals = totals::totals(&mut found, &boards, choices);
    if boards.is_empty() && totals.is_empty() {
        return Err(found.doubt.unwrap_or(msg!("reader.no-board")));
    }
    // What was left unread may be why a size is odd, so it is asked about first.
    refuse_odd_size(&boards, &found).map_err(|odd| found.doubt.take().unwrap_or(odd))?;
    Ok(Reading {
        how: account::account(&boards, &found),
        doubt: found.doubt.take().or_else(|| stray_symbol(&boards, &found)),
        boards,
        totals,
    })
}

/// A board with a row too few or too many must not pass for one of another size.
fn refuse_odd_size(boards: &[Board], found: &Found) -> Result<(), Message> {
    let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
    for board in boards {
        *sizes.entry(board.n).or_default() += 1;
    }
    let stated = found.sizes.iter().map(|size| size.n);
    let stated: HashSet<usize> = stated.collect();
    // A program that goes through the sizes gives one board for each, or all of them.
    let is_series = boards.is_sorted_by_key(|board| board.n)
        && match sizes.values().all(|&count| count == 1) {
            true => sizes.len() > 2,
            false => sizes.iter().all(|(&n, &count)| count > 1 || n == 1),
        };
    let usual = sizes
        .iter()
        .max_by_key(|&(n, count)| (count, boards[0].n == *n));
    let is_odd =
        |board: &&Board| Some(&board.n) != usual.map(|it| it.0) && !stated.contains(&board.n);
    match boards.iter().find(is_odd).zip(usual) {
        Some((odd, (n, _))) if !is_series => Err(msg!(
            "reader.doubt.size",
            line = odd.line,
            found = odd.n,
            n = n
        )),
        _ => Ok(()),
    }
}

/// A symbol that is no queen, and is too rare in any grid to be an empty square.
fn stray_symbol(boards: &[Board], found: &Found) -> Option<Message> {
    boards.iter().find_map(|board| {
        let Notation::Grid(legend) = board.notation else {
            return None;
        };
        let symbol = legend
            .rare
            .filter(|rare| !found.backgrounds.contains(rare))?;
        Some(msg!(
            "reader.doubt.symbol",
            line = board.line,
            symbol = symbol
        ))
    })
}

/// The size given by the flag, or by the last line before the board to give one.
fn stated_size(draft: &Draft, sizes: &[Size], choices: &Choices) -> Option<usize> {
    let before = sizes.partition_point(|size| size.line <= draft.line);
    let only = sizes.first().filter(|_| sizes.len() == 1);
    let size = sizes[..before]
        .last()
        .or(only)
        .filter(|size| size.exact || choices.partial);
    let holds = |n: &usize| match draft.notation {
        // A program that counts from 1 may print its unused slot 0 too.
        Notation::List if draft.length == n + 1 => draft
            .queens
            .first()
            .is_some_and(|&(row, col)| row > 0 || col == 0),
        Notation::List | Notation::Digits => draft.length <= *n,
        Notation::Pairs | Notation::Chess => true,
        _ => false,
    };
    choices.size.or(size.map(|size| size.n).filter(holds))
}

/// A 0 shows that numbers start at 0, and an `n` that they start at 1.
fn base<'a>(
    drafts: impl Iterator<Item = (&'a Draft, Option<usize>)>,
    choices: &Choices,
) -> Option<usize> {
    let (mut zeros, mut tops) = (0, 0);
    for (draft, size) in drafts {
        let n = size.unwrap_or(draft.length);
        let has_zero = draft.numbers().any(|number| number == 0);
        if draft.notation == Notation::Pairs && has_zero {
            return Some(0);
        }
        let has_top = match draft.notation {
            Notation::Pairs => draft.largest() >= n,
            _ => draft.largest() == n,
        };
        // Beside an `n`, a 0 is a row left empty or a slot left unused.
        zeros += usize::from(has_zero && !(has_top && (choices.partial || draft.length > n)));
        tops += usize::from(has_top);
    }
    (zeros + tops > 0).then_some(usize::from(tops > zeros))
}

/// The same queens in another notation, or with rows and columns exchanged.
fn is_redrawn(a: &Board, b: &Board) -> bool {
    let is_turned = |&(row, col)| b.queens.binary_search(&(col, row)).is_ok();
    a.notation.id() != b.notation.id()
        && (a.n, a.queens.len()) == (b.n, b.queens.len())
        && (a.queens == b.queens || a.queens.iter().all(is_turned))
}
