//! Totals for several sizes, with no words to say so: `4 2`, `5 10`, or `1 0 0 2 10`.

use super::draft::{Claim, Found, Strength};
use super::table::{Form, Row};
use super::{Choices, solutions};
use queens_words::Message;

/// No table of totals goes further.
const LARGEST: usize = 30;

/// The size that a run of totals starts with, unless they may as well be a board.
pub fn first_size(values: &[u64]) -> Option<usize> {
    let length = values.len();
    let off_board = values
        .iter()
        .filter(|&&value| value > length as u64 + 1)
        .count();
    let is_true_from = |&first: &usize| {
        let mut sizes = (first..).zip(values);
        length > 2 && off_board > 0 && sizes.all(|(n, &value)| solutions(n) == Some(value))
    };
    let is_likely = || match values {
        [0 | 1, 0, 0, _, _, ..] => values.iter().any(|&value| value > 0),
        [0..=2, 0..=9, _, _, ..] => off_board > 1,
        _ => false,
    };
    let first = || (0..=8).find(is_true_from).or(is_likely().then_some(1));
    (length <= LARGEST).then(first)?
}

/// Takes rows that rise through the sizes as totals, if they are no board.
pub fn read_table(rows: &[Row], choices: &Choices, found: &mut Found) -> Result<bool, Message> {
    if choices.partial || rows[0].marks.form == Form::Chess || !(2..=LARGEST).contains(&rows.len())
    {
        return Ok(false);
    }
    let entry = |row: &Row| row.cells.first()?.number().zip(row.cells.get(1)?.number());
    let Some(table) = rows.iter().map(entry).collect::<Option<Vec<_>>>() else {
        return Ok(false);
    };
    let (first, last) = (table[0].0, table[table.len() - 1].0);
    let is_wide = rows[0].cells.len() > 2;
    let is_true = |&(n, count): &(usize, usize)| solutions(n) == Some(count as u64);
    let is_nearly_true = || {
        let most = last.max(rows[0].cells.len());
        table.len() > 2
            && table.iter().any(|&(_, count)| count > most)
            && table.iter().filter(|it| !is_true(it)).count() < 2
    };
    let is_no_board = || {
        let outgrows = table.iter().any(|&(_, count)| count > 2 * last);
        let starts_late = first > 1 && last - first + 1 == table.len() && choices.size.is_none();
        let has_no_small = table.contains(&(2, 0)) && table.contains(&(3, 0));
        match rows[0].marks.tuple && !rows[0].marks.labelled {
            _ if is_wide => is_nearly_true(),
            true => outgrows && choices.size.is_none(),
            false => outgrows || (first > 0 && has_no_small) || starts_late,
        }
    };
    if last > LARGEST || !table.is_sorted_by(|a, b| a.0 < b.0) || !is_no_board() {
        return Ok(false);
    }
    // Nothing says which of several columns holds the totals.
    let strength = if is_wide {
        Strength::Unsure
    } else {
        Strength::Sure
    };
    for (row, (n, count)) in rows.iter().zip(table) {
        found.claim(Claim::new(row.line(), count as u64, Some(n), strength))?;
    }
    found.remark("reader.remark.counts");
    Ok(true)
}
