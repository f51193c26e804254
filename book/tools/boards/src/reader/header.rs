//! A line that names the columns of the lines below it, as in a CSV file.

use super::cells::starts_with_digit;
use super::mentions::{has, is_among, mentions, words};
use super::prose::{COUNTS, SOLUTIONS};

/// Which two columns matter, counted from 0.
#[derive(Clone, Copy)]
pub struct Header {
    columns: [usize; 2],
    /// They hold a size and its total, and not a row and a column.
    pub has_totals: bool,
    width: usize,
    by_commas: bool,
}

impl Header {
    pub fn of(line: &str) -> Option<Header> {
        if line.contains(|c: char| c.is_ascii_digit()) {
            return None;
        }
        let wide = [",", ";", "|", "\t", "  "].into_iter();
        let delimiter = wide.into_iter().find(|&it| line.trim().contains(it));
        let names = line.split(delimiter.unwrap_or(" "));
        let names = names.map(|name| name.trim_matches([' ', '\t', '"', ':', '(', ')']));
        let names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        let named = |known| names.iter().position(|name| is_among(name, known));
        let cued = |cues| names.iter().position(|name| has(name, cues));
        let square = named("row|r|行|行号").zip(named("col|column|c|列|列号"));
        let size = match delimiter {
            Some(_) => named("n|size|board size|board|queens|大小|皇后数"),
            // `N queens solutions` is a title.
            None => named("n|size|大小").filter(|_| named("queens|queen").is_none()),
        };
        let totals = size.zip(cued(SOLUTIONS).or(cued(COUNTS)));
        // Single spaces part the words of a sentence too.
        let columns = square
            .or(totals)
            .filter(|_| delimiter.is_some() || names.len() < 5)?;
        Some(Header {
            columns: columns.into(),
            has_totals: square.is_none(),
            width: names.len(),
            by_commas: delimiter == Some(","),
        })
    }

    /// Whether the line is laid out as a row of the table.
    pub fn has_row(&self, line: &str) -> bool {
        let numbers = || self.cells(line).filter(|cell| starts_with_digit(cell));
        let is_like = match self.by_commas {
            true => line.contains(',') && numbers().next().is_some(),
            false => {
                self.cells(line).next().is_some_and(starts_with_digit)
                    && self.cells(line).nth(1).is_some()
            }
        };
        is_like && !line.contains(['(', '[']) && numbers().nth(self.width).is_none()
    }

    /// The two numbers of a row.
    pub fn pick(&self, line: &str) -> Option<[u64; 2]> {
        let number = |column| {
            let cell = self.cells(line).nth(column)?;
            let mut numbers = mentions(cell.trim_end_matches(".0"), true);
            let number = numbers
                .next()
                .filter(|it| it.before.is_empty() && it.is_whole())?;
            numbers.next().is_none().then(|| number.value())
        };
        Some([number(self.columns[0])?, number(self.columns[1])?])
    }

    fn cells<'a>(&self, line: &'a str) -> impl Iterator<Item = &'a str> {
        let is_break =
            |c| matches!(c, ' ' | '\t' | '|' | ';' | '"') || (c == ',' && self.by_commas);
        line.split(is_break).filter(|cell| !cell.is_empty())
    }
}

/// Whether pairs are said to give the column first, as by `(col, row)`, if anything is said.
pub fn is_column_first(line: &str) -> Option<bool> {
    let words: Vec<&str> = words(line).collect();
    let is_order = |first, second| {
        let is_pair = |pair: &[&str]| is_among(pair[0], first) && is_among(pair[1], second);
        words.windows(2).any(is_pair)
    };
    let (row, col) = ("row|行", "col|column|列");
    (is_order(row, col) || is_order(col, row)).then(|| is_order(col, row))
}

/// `id,c1,c2,c3`, which is neither chess squares nor a row of queens if numbers follow it.
pub fn has_numbered_names(line: &str) -> bool {
    let mut names = mentions(line, false).skip(1).peekable();
    let Some(second) = names.peek().copied() else {
        return false;
    };
    second.before.contains(char::is_alphabetic)
        && (second.value()..=u64::MAX)
            .zip(names)
            .all(|(number, name)| name.value() == number && name.before == second.before)
}
