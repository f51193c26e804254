//! Tells boards from the labels, dates and totals that look like them.

use super::draft::{Claim, Draft, Found, Notation, Size, Strength};
use super::list::value;
use super::{Choices, counts};
use queens_solvers::board::attack;
use queens_words::{Message, msg};
use std::collections::{HashMap, HashSet};

/// Leaves only the boards among the drafts, and accounts for the rest.
pub fn boards_only(found: &mut Found, choices: &Choices) -> Result<(), Message> {
    if !choices.partial {
        drop_index(found);
        take_counts(found)?;
    }
    if let [first, _, ..] = &found.drafts[..]
        && found.is_start_shown
        && first
            .queens
            .iter()
            .all(|queen| first.notation == Notation::List && queen.1 == 0)
    {
        found.drafts.remove(0);
        found.remark("reader.remark.start");
    }
    let keep = boards(found, choices);
    let kept = || {
        found
            .drafts
            .iter()
            .zip(&keep)
            .filter(|it| *it.1)
            .map(|it| it.0)
    };
    let first_line = kept().next().map_or(0, |draft| draft.line);
    let longest = kept().map(|draft| draft.length).max().unwrap_or(0);
    let has_digits = kept().any(|draft| draft.notation == Notation::Digits);
    for (draft, is_kept) in std::mem::take(&mut found.drafts).into_iter().zip(keep) {
        let line = draft.line;
        let is_number = draft.notation == Notation::Digits
            || (draft.notation, draft.length) == (Notation::List, 1);
        let number = value(draft.numbers()).filter(|_| is_number);
        let is_like_others = has_digits && draft.length.abs_diff(longest) < 2 && draft.length > 2;
        match number {
            _ if is_kept => found.drafts.push(draft),
            // A judge's input starts with the size.
            Some(n @ 1..=1000) if choices.partial && line < first_line && !draft.labelled => {
                let (n, exact) = (n as usize, false);
                found.size(Size { line, n, exact })?;
            }
            Some(count) if !draft.labelled && !is_like_others => {
                found.claim(Claim::new(line, count, None, Strength::Bare))?;
            }
            Some(count) if !draft.labelled => {
                found.claim(Claim::new(line, count, None, Strength::BareOrBoard))?;
            }
            _ if is_like_others || might_be_board(&draft, longest) => found.unread(line),
            _ => found.skip(line),
        }
    }
    if !choices.partial {
        ask_about_numbers(found);
    }
    found.sizes.sort_by_key(|size| size.line);
    found.claims.sort_by_key(|claim| claim.line);
    Ok(())
}

/// `Solution 1000` is a heading, a total or a wrong 4×4 board, and nothing in it says which.
/// So a number is blamed as a board only if all the boards are written as it is, and it
/// does not count on from the number two before, as a heading would. Else it is a doubt.
fn ask_about_numbers(found: &mut Found) {
    let drafts = &found.drafts;
    let style = |draft: &Draft| (draft.notation == Notation::Digits, draft.labelled);
    let is_mixed = drafts.iter().any(|draft| style(draft) != style(&drafts[0]));
    let number =
        |draft: &Draft| (draft.notation == Notation::Digits).then(|| value(draft.numbers()))?;
    let counts_on = |three: &[Draft]| {
        let numbers = number(&three[0]).zip(number(&three[2]));
        numbers.is_some_and(|(first, next)| next.checked_sub(first) == Some(1))
    };
    if !is_mixed && !drafts.windows(3).any(counts_on) {
        return;
    }
    // No heading or total starts with a zero.
    let is_unclear = |draft: &Draft| number(draft).is_some() && !is_solution(&draft.queens);
    if let Some(first) = drafts.iter().find(|draft| is_unclear(draft)) {
        let (line, number) = (first.line, number(first).unwrap_or(0));
        found.doubt(msg!("reader.doubt.number", line = line, number = number));
        found.drafts.retain(|draft| !is_unclear(draft));
    }
}

fn is_solution(queens: &[(usize, usize)]) -> bool {
    let is_safe = |at: usize| {
        queens[..at]
            .iter()
            .all(|&it| attack(it, queens[at]).is_none())
    };
    is_ordering(queens) && (0..queens.len()).all(is_safe)
}

/// Whether a draft that was left out could have been meant for a board like the others.
fn might_be_board(draft: &Draft, n: usize) -> bool {
    let is_size = draft.length == 1 && draft.queens == [(n, n)];
    match draft.notation {
        Notation::Digits => !draft.labelled,
        _ if is_date(draft) || is_size => false,
        Notation::Grid(_) => false,
        // A word such as `v2` is more often a name than a square.
        Notation::Chess => !draft.labelled,
        _ => !draft.labelled || draft.largest() <= 2 * n,
    }
}

fn is_date(draft: &Draft) -> bool {
    // The hour may have come with it.
    (draft.length == 3 || (draft.length == 4 && draft.labelled))
        && draft.numbers().any(|year| (1900..2200).contains(&year))
}

/// Removes a first column that only numbers the lists, as in `Solution 1 2 4 1 3`.
fn drop_index(found: &mut Found) {
    let is_list = |draft: &Draft| draft.notation == Notation::List && draft.queens.len() > 3;
    let lists: Vec<&Draft> = found.drafts.iter().filter(|draft| is_list(draft)).collect();
    let orderings = |skip| {
        lists
            .iter()
            .filter(|list| is_ordering(&list.queens[skip..]))
            .count()
    };
    let is_index = match lists[..] {
        [] => false,
        [only] => only.named && orderings(1) > orderings(0),
        // A program for wrong boards does not give each a new first column.
        [first, ..] => {
            lists.is_sorted_by(|a, b| a.queens[0].1 < b.queens[0].1)
                && (orderings(1) > orderings(0) || (lists.len() > first.length + 1))
        }
    };
    if is_index {
        for draft in found.drafts.iter_mut().filter(|draft| is_list(draft)) {
            draft.queens.remove(0);
            draft.queens.iter_mut().for_each(|queen| queen.0 -= 1);
            draft.length -= 1;
        }
        found.remark("reader.remark.index");
    }
}

/// Whether the columns run from 0 or from 1, each once.
fn is_ordering(queens: &[(usize, usize)]) -> bool {
    let mut columns: Vec<usize> = queens.iter().map(|queen| queen.1).collect();
    columns.sort_unstable();
    columns[0] < 2 && columns.is_sorted_by(|a, b| a + 1 == *b)
}

/// The only list of an input may be totals, one for each size.
fn take_counts(found: &mut Found) -> Result<(), Message> {
    let [list] = &found.drafts[..] else {
        return Ok(());
    };
    if list.notation != Notation::List || list.queens.len() != list.length || list.length > 99 {
        return Ok(());
    }
    let (line, values) = (
        list.line,
        Vec::from_iter(list.numbers().map(|it| it as u64)),
    );
    if values == [1, 0, 0, 2] {
        return Err(msg!("reader.doubt.counts", line = line));
    } else if let Some(first) = counts::first_size(&values) {
        found.drafts.clear();
        found.remark("reader.remark.counts");
        for (n, count) in (first..).zip(values) {
            found.claim(Claim::new(line, count, Some(n), Strength::Sure))?;
        }
    }
    Ok(())
}

/// A doubtful draft is a board if others are as long, or if nothing else is.
fn boards(found: &Found, choices: &Choices) -> Vec<bool> {
    let drafts = &found.drafts;
    let stated = found.sizes.iter().map(|size| size.n).chain(choices.size);
    let stated: HashSet<usize> = stated.collect();
    let sure = drafts.iter().filter(|draft| !is_doubtful(draft));
    let sure: HashSet<usize> = sure.map(|draft| draft.length).collect();
    let mut alike: HashMap<usize, usize> = HashMap::new();
    // Beside boards in another notation, numbers of one length are their labels.
    let may_agree = |draft: &&Draft| sure.is_empty() || draft.notation != Notation::Digits;
    for draft in drafts
        .iter()
        .filter(may_agree)
        .filter(|draft| fits_itself(draft))
    {
        *alike.entry(draft.length).or_default() += 1;
    }
    let is_board = |(at, draft): (usize, &Draft)| {
        let length = &draft.length;
        let is_expected = sure.contains(length) || stated.contains(length);
        let has_company = alike.get(length).is_some_and(|&count| count > 1);
        match length {
            _ if !is_doubtful(draft) => true,
            // A program that goes through the sizes starts with 1×1.
            1 => at == 0 && draft.notation != Notation::Digits && (is_expected || sure.len() > 1),
            2 => false,
            _ if is_date(draft) => false,
            _ => is_expected || has_company,
        }
    };
    let mut keep: Vec<bool> = drafts.iter().enumerate().map(is_board).collect();
    if !keep.contains(&true) {
        let candidates = drafts.iter().enumerate().rev();
        let candidates = candidates.filter(|(_, draft)| can_stand_alone(draft, &stated, choices));
        if let Some((at, _)) = candidates.max_by_key(|(_, draft)| likeness(draft)) {
            keep[at] = true;
        }
    }
    keep
}

/// A lone number is a total, unless its digits suit the board.
fn can_stand_alone(draft: &Draft, sizes: &HashSet<usize>, choices: &Choices) -> bool {
    let suits_size = sizes.is_empty() || sizes.contains(&draft.length);
    match draft.notation {
        Notation::Digits if choices.partial => draft.length <= 10,
        Notation::Digits => suits_size && fits_itself(draft),
        _ => !is_date(draft),
    }
}

/// How much a draft looks like a board, with the weightiest sign first.
fn likeness(draft: &Draft) -> impl Ord + use<> {
    let is_small_number = draft.notation == Notation::Digits && draft.length < 4;
    (
        !is_small_number,
        fits_itself(draft),
        draft.length,
        !draft.labelled,
    )
}

fn is_doubtful(draft: &Draft) -> bool {
    match draft.notation {
        Notation::Digits => true,
        Notation::List => draft.length < 3 || draft.labelled || !fits_itself(draft),
        Notation::Pairs | Notation::Chess | Notation::Grid(_) => draft.length < 2,
        Notation::Fen | Notation::Param => false,
    }
}

/// Whether a list's columns are all on a board as large as the list is long.
fn fits_itself(draft: &Draft) -> bool {
    match draft.notation {
        Notation::Digits => draft.length <= 10 && draft.largest() <= draft.length,
        Notation::List => draft.largest() <= draft.length,
        _ => true,
    }
}
