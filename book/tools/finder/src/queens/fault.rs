//! The first step at which a search parts from the true one.
//!
//! Right programs part from it too: they stop early, search half the board, check
//! late, or keep off blocked squares. So a step is blamed only when the answer is
//! wrong as well, in a way that the step accounts for.

use super::accepted;
use super::find::may_be_a_variant;
use super::result::Answer;
use super::search::Search;
use super::skipped::Losses;
use crate::model::{Fault, Kind};
use queens_words::{Message, msg};
use std::collections::BTreeSet;

/// The earliest search with a fault, or else what can be said of the most telling one.
pub fn first<'s, 'a>(searches: &'s [Search<'a>]) -> Result<(&'s Search<'a>, Fault), Message> {
    let recording = searches[0].calls.recording;
    if may_be_a_variant(recording) || !recording.is_finished() {
        return Err(msg!("review.remark.not-judged"));
    }
    let is_only_size = searches.iter().all(|search| search.n == searches[0].n);
    let mut in_order: Vec<_> = searches.iter().collect();
    in_order.sort_by_key(|search| search.start());
    // Several searches of one size may each do a part of the work.
    let shares = |search: &Search| searches.iter().filter(|other| other.n == search.n).count();
    let mut sizes = BTreeSet::new();
    for search in in_order.into_iter().filter(|search| sizes.insert(search.n)) {
        let answer = Answer::of(search, is_only_size);
        // A part of a larger search, done again, looks like a smaller board with squares missing.
        let may_be_part =
            (searches.iter()).any(|other| other.n > search.n && other.start() < search.start());
        let is_whole = shares(search) == 1 && !may_be_part && !recording.is_cut;
        if let Some(fault) = fault_in(search, &answer, is_whole) {
            return Ok((search, fault));
        }
    }
    Err(
        match Answer::of(&searches[0], is_only_size).is_right(searches[0].n) {
            true => msg!("review.remark.right", n = searches[0].n),
            false => msg!("review.remark.unsure"),
        },
    )
}

fn fault_in(search: &Search, answer: &Answer, is_whole: bool) -> Option<Fault> {
    if answer.is_right(search.n) {
        return None;
    }
    let full = search
        .nodes
        .iter()
        .filter(|node| node.queens.len() == search.n)
        .count() as u64;
    let wrong_total = answer.wrong_total(search.n);
    let accepted = accepted::first(search);
    let counts_wrong_boards = is_whole
        && answer.total.is_none()
        && Some(full) != answer.solutions
        && full > 0
        && answer.mentions(full);
    let is_wrong = wrong_total.is_some() || answer.wrong_boards > 0 || counts_wrong_boards;

    let losses = Losses::of(search);
    let skipped = losses.first(search).filter(|_| is_whole);
    let is_stale = skipped.as_ref().is_some_and(|(_, is_stale)| *is_stale);
    let is_on_purpose = !is_stale && losses.is_on_purpose(search, answer);
    let finds_none = losses.reached == 0 && answer.right_boards == 0;
    let is_skip_wrong =
        !is_on_purpose && (is_wrong || finds_none || (is_stale && answer.mentions(full)));
    let skipped = skipped.filter(|_| is_skip_wrong).map(|(fault, _)| fault);
    let accepted = accepted.filter(|_| is_wrong || skipped.is_some());
    if let Some(fault) = accepted
        .into_iter()
        .chain(skipped)
        .min_by_key(|fault| fault.event)
    {
        return Some(fault);
    } else if !is_whole || !losses.is_empty() {
        return None;
    }

    // The search is right, so only a plainly wrong answer is blamed: a bare number
    // may be a best score, and a strange board a picture of the work in progress.
    let boards = answer.right_boards + answer.wrong_boards + answer.repeated_boards;
    let is_one_each = Some(boards as u64) == answer.solutions;
    let what = match wrong_total {
        Some((total, what))
            if total == 0
                || answer.is_labelled
                || losses.is_halved
                || search.depth() < search.n && total > full =>
        {
            what
        }
        _ if is_one_each && answer.repeated_boards > 0 && answer.wrong_boards == 0 => {
            msg!("review.result.repeated", count = answer.repeated_boards)
        }
        _ if is_one_each && answer.is_one_board => {
            msg!("review.result.boards")
        }
        _ => return None,
    };
    Some(Fault {
        kind: Kind::WrongResult,
        event: search.calls.recording.order.len() - 1,
        line: None,
        square: None,
        attacker: None,
        call: None,
        message: what,
    })
}
