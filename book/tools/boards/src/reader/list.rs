//! Lists of columns: `[1, 3, 0, 2]`, `15863724`, or a number on each line.

use super::cells::{BAD, BLANK, Cell, NOTHING};
use super::draft::{Draft, Found, Notation};
use super::table::{Form, Row};
use super::{MAX_QUEENS, counts};
use queens_words::{Message, msg};

/// Whether these cells can only be a list: no row of a grid holds two such numbers.
pub fn is_list(cells: &[Cell]) -> bool {
    let numbers = || cells.iter().filter_map(|cell| cell.number());
    let is_emptied = !cells.is_empty() && cells.iter().all(|&cell| cell == NOTHING);
    is_emptied || (numbers().nth(1).is_some() && numbers().any(|number| number > 1))
}

/// Reads one row as a list. A row of mere punctuation is passed over.
pub fn read(row: &Row, found: &mut Found) -> Result<(), Message> {
    let line = row.line();
    // `[0]` reaches here with the blank that follows its bracket.
    let cells = match row.cells {
        [only, BLANK, rest @ ..] if rest.iter().all(|&cell| cell == BLANK) => {
            std::slice::from_ref(only)
        }
        [list @ .., mark] if mark.is_one_of("!✓✔✅√✗✘❌") => list,
        cells => cells,
    };
    let numbers = cells
        .iter()
        .filter(|cell| cell.is_number() || **cell == BAD)
        .count();
    match cells
        .iter()
        .find(|cell| !cell.is_number() && !cell.is_gap())
    {
        None if numbers > 0 || is_list(cells) => {
            let notation = if row.marks.form == Form::Digits {
                Notation::Digits
            } else {
                Notation::List
            };
            found.add(Draft {
                labelled: row.marks.labelled,
                named: row.marks.named,
                ..draft(notation, line, cells.iter().map(|cell| cell.number()))
            })
        }
        Some(&BAD) if numbers > 2 => Err(msg!("reader.not-whole", line = line)),
        Some(cell) if numbers > 2 => Err(msg!("reader.not-column", line = line, symbol = cell)),
        _ => {
            let has_queen = cells.len() > 2 && cells.iter().any(|cell| cell.is_queen());
            match has_queen || (numbers > 1 && cells.iter().any(|cell| cell.is_number())) {
                true => found.unread(line),
                false => found.skip(line),
            }
            Ok(())
        }
    }
}

/// One list written down the page, or wrapped over several lines.
pub fn spread_over(rows: &[Row]) -> Option<Draft> {
    let [first, _, ..] = rows else { return None };
    let line = first.line();
    let widest = rows.iter().map(|row| row.cells.len()).max()?;
    if first.marks.form == Form::Digits {
        let columns = || {
            rows.iter()
                .map(|row| value(row.cells.iter().filter_map(|cell| cell.number())))
        };
        let on_board =
            |column: Option<u64>| column.is_some_and(|column| column <= rows.len() as u64);
        let are_counts = || {
            let values: Option<Vec<u64>> = columns().take(100).collect();
            values.is_some_and(|values| counts::first_size(&values).is_some())
        };
        let is_column = rows.len() > 2
            && rows.iter().any(|row| row.cells.len() == 1)
            && (columns().all(on_board) || are_counts());
        return is_column.then(|| {
            draft(
                Notation::List,
                line,
                columns().map(|column| column?.try_into().ok()),
            )
        });
    }
    let columns = || {
        rows.iter()
            .flat_map(|row| row.cells)
            .filter(|&&cell| cell != BLANK)
            .map(|cell| cell.number())
    };
    let largest = columns().try_fold(0, |largest, column| Some(column?.max(largest)))?;
    let fills_board = largest > widest + 1 && (largest..=largest + 1).contains(&columns().count());
    fills_board.then(|| draft(Notation::List, line, columns()))
}

/// The number that some digits spell, unless it starts with a needless zero.
pub fn value(mut digits: impl Iterator<Item = usize>) -> Option<u64> {
    let first = digits.next()? as u64;
    digits.try_fold(first, |value, digit| {
        value
            .checked_mul(10)
            .filter(|&tens| tens > 0)?
            .checked_add(digit as u64)
    })
}

fn draft(notation: Notation, line: usize, columns: impl Iterator<Item = Option<usize>>) -> Draft {
    let mut length = 0;
    let rows = columns.inspect(|_| length += 1).enumerate();
    let queens = rows
        .filter_map(|(row, column)| Some((row, column?)))
        .take(MAX_QUEENS + 1)
        .collect();
    Draft::new(notation, line, length, queens)
}
