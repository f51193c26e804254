//! Rows of cells that follow one another, and which grammar each run of them belongs to.

use super::cells::{BLANK, Cell};
use super::draft::Found;
use super::{Choices, MAX_CELLS, MAX_ROWS, counts, frames, grid, list, pairs};
use queens_words::{Message, grouped, msg};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Cells,
    /// One number, as its digits. It may be a board, a row of one, a column or a total.
    Digits,
    Pair,
    /// A rank and a file, both from 0.
    Chess,
}

/// How and where a row was written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    pub line: u32,
    pub form: Form,
    /// Straight after a word such as `Solution`.
    pub named: bool,
    /// Among words, with no brackets of its own.
    pub labelled: bool,
    /// In round brackets or in a list of lists.
    pub tuple: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub cells: &'a [Cell],
    pub marks: Marks,
}

impl Row<'_> {
    pub fn line(&self) -> usize {
        self.marks.line as usize
    }

    pub fn is_numeric(&self) -> bool {
        self.cells.iter().all(|cell| cell.is_number())
    }
}

/// All rows share one vector of cells, since there may be ten million of them.
#[derive(Default)]
pub struct Table {
    cells: Vec<Cell>,
    rows: Vec<(u32, Marks)>,
    /// Cells in this table and those before it.
    seen: usize,
}

impl Table {
    pub fn push(
        &mut self,
        cells: impl Iterator<Item = Cell>,
        mut marks: Marks,
    ) -> Result<(), Message> {
        let start = self.cells.len();
        self.cells.extend(cells.take(MAX_CELLS + 1 - self.seen));
        let row = &self.cells[start..];
        match row {
            [] | [BLANK] | [BLANK, BLANK] | [BLANK, BLANK, BLANK] => {
                self.cells.truncate(start);
                return Ok(());
            }
            [a, b] if a.is_number() && b.is_number() && marks.form == Form::Cells => {
                marks.form = Form::Pair
            }
            _ => {}
        }
        self.seen += row.len();
        if self.seen > MAX_CELLS {
            return Err(msg!("reader.too-many-cells", limit = grouped(MAX_CELLS)));
        } else if self.rows.len() == MAX_ROWS {
            return Err(msg!("reader.too-many-rows", limit = grouped(MAX_ROWS)));
        }
        self.rows.push((row.len() as u32, marks));
        Ok(())
    }

    pub fn push_digits(&mut self, digits: &str, marks: Marks) -> Result<(), Message> {
        let cells = digits
            .bytes()
            .map(|digit| Cell::from(u64::from(digit - b'0')));
        let form = Form::Digits;
        self.push(cells, Marks { form, ..marks })
    }

    pub fn push_pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        mut marks: Marks,
    ) -> Result<(), Message> {
        if marks.form == Form::Cells {
            marks.form = Form::Pair;
        }
        (pairs.into_iter()).try_for_each(|pair| self.push(pair.into_iter(), marks))
    }

    /// Finds the boards in the table, and empties it.
    pub fn read(&mut self, choices: &Choices, found: &mut Found) -> Result<(), Message> {
        let all = std::mem::take(&mut self.cells);
        let mut rest = &all[..];
        let rows = std::mem::take(&mut self.rows)
            .into_iter()
            .map(|(width, marks)| {
                let cells;
                (cells, rest) = rest.split_at(width as usize);
                Row { cells, marks }
            });
        let rows = frames::without_frames(rows.collect(), choices.partial);
        let kind = |&Row { marks, .. }: &Row| {
            (
                marks.form,
                marks.labelled && matches!(marks.form, Form::Chess | Form::Digits),
            )
        };
        for run in rows.chunk_by(|a, b| kind(a) == kind(b)) {
            match run {
                [row] if row.marks.form == Form::Pair && !row.marks.tuple => {
                    list::read(row, found)?
                }
                [row, ..] if matches!(row.marks.form, Form::Pair | Form::Chess) => {
                    pairs::read(run, choices, found)?
                }
                [row, ..]
                    if row.marks.form == Form::Cells
                        && counts::read_table(run, choices, found)? => {}
                _ => match list::spread_over(run) {
                    Some(draft) => found.add(draft)?,
                    None => read_grids_and_lists(run, choices, found)?,
                },
            }
        }
        Ok(())
    }
}

fn read_grids_and_lists(rows: &[Row], choices: &Choices, found: &mut Found) -> Result<(), Message> {
    // A few rows of zeros and ones may be lists, but many are a matrix gone wrong.
    let matrix_rows = rows.iter().filter(|row| grid::is_matrix_row(row)).count();
    let mostly_matrix = matrix_rows > 1 && matrix_rows * 2 > rows.len();
    let mut done = 0;
    for alike in rows.chunk_by(|a, b| a.cells.len() == b.cells.len()) {
        if grid::read(alike, choices, found)? {
            done += alike.len();
            continue;
        }
        for run in alike.chunk_by(|a, b| list::is_list(a.cells) == list::is_list(b.cells)) {
            done += run.len();
            if run.len() < alike.len() && grid::read(run, choices, found)? {
                continue;
            }
            if run
                .iter()
                .any(|row| belongs_in_grid(row, run, mostly_matrix))
            {
                return Err(grid::misshapen(run, rows.get(done)));
            }
            run.iter().try_for_each(|row| list::read(row, found))?;
        }
    }
    Ok(())
}

/// Whether a row that made no grid was surely meant to.
fn belongs_in_grid(row: &Row, run: &[Row], mostly_matrix: bool) -> bool {
    let has_queen = row.cells.iter().any(|cell| cell.is_queen());
    let is_telling = has_queen || (mostly_matrix && grid::is_matrix_row(row));
    match run {
        [_] => is_telling && !row.marks.labelled,
        _ => is_telling || !(row.is_numeric() || list::is_list(row.cells)),
    }
}
