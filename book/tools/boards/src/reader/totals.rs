//! Which of the numbers that might be totals are, and which board each speaks of.

use super::draft::{Claim, Found, Size, Strength};
use super::{Board, Choices, Total, size_with, solutions};
use queens_words::msg;
use std::collections::BTreeMap;

/// At most one total for each size.
pub fn totals(found: &mut Found, boards: &[Board], choices: &Choices) -> Vec<Total> {
    let mut claims = std::mem::take(&mut found.claims);
    // Before the boards, a bare number may be the size.
    let first = boards.first().map(|board| (board.line, board.n as u64));
    let is_echo = |claim: &Claim| {
        let is_size =
            |size: &Size| size.line == claim.line && choices.size.is_none_or(|n| n == size.n);
        claim.strength == Strength::Bare
            && match first {
                Some((line, n)) => claim.line < line && claim.count == n,
                None => found
                    .sizes
                    .binary_search_by_key(&claim.line, |size| size.line)
                    .is_ok_and(|at| is_size(&found.sizes[at])),
            }
    };
    claims.retain(|claim| !choices.partial && !is_echo(claim));
    let last_line = boards.last().map_or(0, |board| board.line);
    let may_head = |claim: &Claim| claim.strength == Strength::SureOrHeading;
    if !claims.iter().any(|it| may_head(it) && it.line < last_line) {
        for claim in claims.iter_mut().filter(|claim| may_head(claim)) {
            claim.strength = Strength::Sure;
        }
    }
    let do_lead = claims.iter().find(|claim| claim.strength < Strength::Hint);
    let do_lead = do_lead
        .zip(first)
        .is_some_and(|(claim, (line, _))| claim.line < line);
    let mut by_size: BTreeMap<Option<usize>, Vec<Claim>> = BTreeMap::new();
    for claim in claims {
        let n = claim.n.or(choices.size);
        let n = n.or_else(|| size_at(claim.line, do_lead, &found.sizes, boards));
        by_size.entry(n).or_default().push(claim);
    }
    let mut listed: BTreeMap<usize, (u64, usize)> = BTreeMap::new();
    for board in boards {
        listed.entry(board.n).or_insert((0, board.line)).0 += 1;
    }
    let mut totals = Vec::new();
    for (n, claims) in by_size {
        match n {
            Some(0) => {}
            Some(n) => totals.extend(choose(n, claims, *listed.get(&n).unwrap_or(&(0, 0)), found)),
            None => {
                let best = claims.iter().min_by_key(|claim| claim.strength);
                let count = best.map_or(0, |claim| claim.count);
                found.doubt(match size_with(count) {
                    Some(n) => msg!("reader.total-of", count = count, n = n),
                    None => msg!("reader.total-alone", count = count),
                });
            }
        }
    }
    totals
}

/// The size of the boards next to this line, unless a line between them gives another.
fn size_at(line: usize, totals_lead: bool, sizes: &[Size], boards: &[Board]) -> Option<usize> {
    let passed = boards.partition_point(|board| board.line + usize::from(totals_lead) <= line);
    let (before, after) = (boards[..passed].last(), boards.get(passed));
    let board = if totals_lead {
        after.or(before)
    } else {
        before.or(after)
    };
    let size = sizes[..sizes.partition_point(|size| size.line <= line)].last();
    // Before any board, `8 queens` may be only a title.
    let stands = |size: &&Size| match before {
        Some(board) => board.line < size.line && (size.exact || size.line < line),
        None => size.exact || board.is_none(),
    };
    let size = size.filter(stands).map(|size| size.n);
    size.or(board.map(|board| board.n))
        .or(sizes.first().map(|size| size.n))
}

/// The surest claim for a size of which `listed` boards start on `first_line`.
/// One that is not sure can be right, but if it is wrong it is only a doubt.
fn choose(
    n: usize,
    mut claims: Vec<Claim>,
    (listed, first_line): (u64, usize),
    found: &mut Found,
) -> Option<Total> {
    let truth = solutions(n);
    for claim in &mut claims {
        // Each solution stands for up to eight, and for at least two.
        let may_be_classes =
            truth.is_none_or(|all| (all.div_ceil(8)..=all / 2).contains(&claim.count));
        // Tries and calls are many times as many.
        let may_be_work = truth.is_some_and(|all| claim.count > 3 * all);
        claim.strength = match claim.strength {
            Strength::Classes if may_be_classes => Strength::Other,
            Strength::Classes => Strength::Sure,
            Strength::Unsure if listed > 0 && may_be_work => Strength::Other,
            Strength::Hint if listed > 0 => Strength::Other,
            strength => strength,
        };
    }
    drop_running_counts(&mut claims, listed, first_line);
    let surest = claims.iter().map(|claim| claim.strength).min()?;
    for claim in claims
        .iter()
        .filter(|claim| claim.strength > surest || surest == Strength::Other)
    {
        match claim.strength {
            Strength::BareOrBoard => found.unread(claim.line),
            _ => found.skip(claim.line),
        }
    }
    claims.retain(|claim| claim.strength == surest && surest != Strength::Other);
    let &Claim { line, count, .. } = claims.first()?;
    let is_bare = matches!(surest, Strength::Bare | Strength::BareOrBoard);
    let is_confirmed = is_bare && count == listed && listed > 1;
    let is_sure = surest == Strength::Sure
        || (surest == Strength::Hint && count == 0)
        || (is_bare && listed != 1);
    match claims.iter().find(|other| other.count != count) {
        Some(other) if is_confirmed => found.skip(other.line),
        Some(other) => {
            found.doubt(msg!(
                "reader.doubt.two-totals",
                a = count,
                line = line,
                b = other.count,
                other = other.line
            ));
            return None;
        }
        None if !is_sure && truth != Some(count) => {
            found.doubt(msg!(
                "reader.doubt.total",
                line = line,
                count = count,
                n = n
            ));
            return None;
        }
        None => {}
    }
    Some(Total { n, count, line })
}

/// Numbers that count the boards as they come are their labels.
fn drop_running_counts(claims: &mut Vec<Claim>, listed: u64, first_line: usize) {
    for strength in [
        Strength::Sure,
        Strength::SureOrHeading,
        Strength::Bare,
        Strength::Unsure,
    ] {
        let mut alike = claims
            .iter()
            .filter(|claim| claim.strength == strength)
            .peekable();
        let first = alike.peek().map_or(0, |claim| claim.count.min(1));
        let run = alike
            .zip(first..first + listed)
            .take_while(|(claim, next)| claim.count == *next);
        let lines: Vec<usize> = run.map(|(claim, _)| claim.line).collect();
        let is_heading =
            strength == Strength::Bare && first == 1 && lines.first() < Some(&first_line);
        if lines.len() > 1 || is_heading {
            claims.retain(|claim| lines.binary_search(&claim.line).is_err());
        }
    }
}
