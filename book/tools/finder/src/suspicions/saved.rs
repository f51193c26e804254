//! One list is in several places, and a change to it shows in all of them.

use super::run::{Place, Sharing};
use super::{Run, Seen};
use queens_recorder::Event;
use queens_words::msg;

/// A list that the calls share was saved, with no copy made, and then changed.
pub fn changed_afterwards(run: &Run) -> Option<Seen> {
    put_in_a_list(run).or_else(|| handed_out(run))
}

fn put_in_a_list(run: &Run) -> Option<Seen> {
    let mut tried = Vec::new();
    run.sharings.iter().find_map(|sharing| {
        let &Sharing { stop, step, .. } = sharing;
        let (owner, list) = (run.owners[stop.call]?, sharing.inner?);
        let at_once = run.writes_in(step, step);
        let saving = at_once.iter().find(|it| it.place == sharing.outer)?;
        let edits = run.edits(saving);
        let added = edits.iter().find(|it| it.before.is_none())?;
        if tried.contains(&list) {
            return None;
        }
        tried.push(list);
        let mut later = run.writes_in(step + 1, usize::MAX).iter();
        let change = later.find(|it| it.place == list)?;
        // A list that a call has made may well be filled after it is saved.
        (change.since < run.call(owner).first).then_some(())?;
        Some(stop.saw(msg!(
            "suspicion.seen.saved",
            line = stop.line,
            list = run.name(change.variable?),
            into = run.entry(saving, added)?.text,
            later = change.stop.line,
            before = run.index.brief(change.before),
            after = run.index.brief(change.after)
        )))
    })
}

/// Whatever collects the lists that calls yield or return may be in no variable. Then only the answer
/// shows what became of one: it has the list as the search left it, and not as it was handed out.
fn handed_out(run: &Run) -> Option<Seen> {
    let recording = run.recording;
    let mut steps = recording.run().take(run.steps).enumerate();
    let (step, value, stop, list) = steps.find_map(|(step, it)| {
        let value = match it.event {
            Event::Yield(value) => value,
            Event::Return(Some(value)) => *run.value(value).parts().first()?,
            _ => return None,
        };
        let stop = run.stop_before(run.index.call_at(step)?, step);
        Some((step, value, stop, run.text.handed_out(stop.line)?))
    })?;
    let mut changes = run.writes_in(step + 1, usize::MAX).iter().filter(|it| {
        matches!(it.place, Place::Object(_)) && it.variable.is_some_and(|it| run.name(it) == list)
    });
    let (change, last) = (changes.clone().next()?, changes.next_back()?);
    let is_in_answer = |value| match recording.result {
        Some(result) => run.value(result).parts().contains(&value),
        None => recording.output.contains(&recording.show(value)),
    };
    (change.before == value && is_in_answer(last.after) && !is_in_answer(value)).then(|| {
        stop.saw(msg!(
            "suspicion.seen.handed-out",
            line = stop.line,
            list = list,
            later = change.stop.line,
            before = run.index.brief(change.before),
            after = run.index.brief(change.after)
        ))
    })
}

/// A grid was made of one row, and then written to.
pub fn one_row_for_all(run: &Run) -> Option<Seen> {
    let is_of_rows = |it: &&Sharing| it.paths.len() > 1 && run.owners[it.stop.call].is_none();
    let sharing = run.sharings.iter().find(is_of_rows)?;
    let later = run.writes_in(sharing.step + 1, usize::MAX).iter();
    later
        .filter(|it| it.place == sharing.outer)
        .find_map(|write| {
            let edits = run.edits(write);
            let cell_in = |row: &Vec<usize>| {
                (edits.iter()).find(|it| it.path.len() > row.len() && it.path.starts_with(row))
            };
            let [one, other] = [0, 1].map(|at| run.entry(write, cell_in(&sharing.paths[at])?));
            Some(sharing.stop.saw(msg!(
                "suspicion.seen.shared-rows",
                line = sharing.stop.line,
                later = write.stop.line,
                one = one?.text,
                other = other?.text
            )))
        })
}
