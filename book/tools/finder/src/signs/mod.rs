//! Which known mistakes a run shows, or bears out.
//!
//! A dozen mistakes make a search find nothing, and no answer tells them apart. A [`Sign`] says
//! which one happened. Most are [suspicions](crate::suspicions), and the others need the size of
//! the board. None is looked for in a right program, and where one is in doubt it is not given.
//!
//! Where the answers point to one mistake, `models` and [`results`] say whether the run went that way.

mod models;
pub mod results;
mod scan;

pub use models::may_be;

use crate::index::{CallId, End};
use crate::suspicions::marks::{self, Kind};
use crate::suspicions::run::Exit;
use crate::suspicions::{Run, Seen, dropped, left_loop, loop_variable, lost, same_check, saved};
use queens_boards::diagnosis::Asked;
use queens_recorder::ConditionKind;
use queens_solvers::mistakes::clues::Sign;
use queens_words::msg;
use std::collections::HashSet;

/// Of a run that was `asked` something, and did not give the right answer.
pub fn shown_by(run: &Run, asked: &Asked) -> Vec<(Sign, Seen)> {
    let sized = |look: fn(&Run, usize) -> Option<Seen>| match *asked {
        Asked::Size(n) => look(run, n),
        _ => None,
    };
    let one_row = saved::one_row_for_all(run);
    let kept = marks::first(run, &[Kind::Mark, Kind::Push, Kind::Parameter]);
    let scan = match *asked {
        Asked::Safe(ref columns, row) => scan::of_check(run, columns.len(), row),
        // A check may well look at every row, and find there what another mistake has left.
        Asked::Size(n) if one_row.is_none() && kept.is_none() => scan::of_search(run, n),
        _ => None,
    };
    let unused = dropped::unused(run).or_else(|| lost::change_to_copy(run));
    let signs = [
        (Sign::ScanPassesRow, scan),
        (Sign::MarkStays, kept),
        (Sign::LeavesAfterCall, left_loop::after_first_call(run)),
        (Sign::LeavesOnSuccess, sized(stop_after_solution)),
        (Sign::ResultUnused, unused.or_else(|| sized(idle_base_case))),
        (Sign::LoopIncludesEnd, sized(round_too_many)),
        (Sign::ReadsSlotFirst, same_check::in_every_round(run)),
        (Sign::RowChanges, marks::first(run, &[Kind::Level])),
        (Sign::LoopVariableShared, loop_variable::shared(run)),
        (Sign::ParameterCounts, lost::assignment(run)),
        (Sign::LeavesOnConflict, left_loop::at_first_refusal(run)),
        (Sign::RowRepeated, one_row),
        (Sign::NoBaseCase, sized(row_too_many)),
    ];
    let found = signs.into_iter();
    found
        .filter_map(|(sign, seen)| Some((sign, seen?)))
        .collect()
}

/// The calls that have `n` of their own function waiting for them, and so a full board.
fn full_boards(run: &Run, n: usize) -> Vec<CallId> {
    (run.recursive_calls().filter(|&it| run.levels[it] == n)).collect()
}

/// One board was filled, and a test that had never gone that way kept the search from going on.
fn stop_after_solution(run: &Run, n: usize) -> Option<Seen> {
    let is_whole = !run.recording.is_cut && run.steps == run.recording.order.len();
    let [full] = full_boards(run, n)[..] else {
        return None;
    };
    let end = run.call(full).last;
    let goes_on = |it: CallId| run.call(it).first > end && !run.inner[it].is_empty();
    (is_whole && !run.recursive_calls().any(goes_on)).then_some(())?;
    let (before, after) = run
        .tests
        .split_at(run.tests.partition_point(|it| it.step <= end));
    let known = HashSet::<_>::from_iter(before.iter().map(|it| (it.condition, it.held)));
    let test = after.iter().find(|it| {
        run.owners[it.stop.call] == Some(it.stop.call)
            && run.conditions[it.condition].kind == ConditionKind::If
            && !known.contains(&(it.condition, it.held))
    })?;
    Some(
        test.stop
            .saw(msg!("suspicion.sign.first", line = test.stop.line)),
    )
}

/// A call with a full board made one test, and did nothing else.
fn idle_base_case(run: &Run, n: usize) -> Option<Seen> {
    let &id = full_boards(run, n).first()?;
    let call = run.call(id);
    let tests = Vec::from_iter(run.tests_of(id, call.first, call.last).map(|it| it.held));
    let is_idle = call.end == End::Returned
        && call.last < run.steps
        && tests == [true]
        && !run.found_something(id)
        && call.children.is_empty()
        && call.pieces.is_empty()
        && call.yields.is_empty()
        && run.writes_in(call.first + 1, call.last + 1).is_empty();
    let (stop, call) = (run.last_stop(id), run.index.written(id));
    is_idle.then(|| stop.saw(msg!("suspicion.sign.idle", call = call, line = stop.line)))
}

fn round_too_many(run: &Run, n: usize) -> Option<Seen> {
    // A loop over all the squares goes further still.
    let round = run.choices().find(|it| it.earlier == n)?;
    run.choices().all(|it| it.earlier <= n).then_some(())?;
    let head = run.stop_before(round.call, round.start);
    Some(head.saw(msg!(
        "suspicion.sign.column",
        line = head.line,
        round = n + 1,
        n = n
    )))
}

/// The run ended in the loop of a call whose board was full.
fn row_too_many(run: &Run, n: usize) -> Option<Seen> {
    let full = full_boards(run, n);
    let round = run
        .choices()
        .find(|it| it.exit == Exit::Unfinished && full.contains(&it.call))?;
    let head = run.stop_before(round.call, round.start);
    let (call, line) = (run.index.written(round.call), head.line);
    (!run.recording.is_cut).then(|| head.saw(msg!("suspicion.sign.row", call = call, line = line)))
}
