//! Goes through the text a line at a time, and parts boards from words.

use super::cells::{self, Cell};
use super::draft::{Claim, Found, Size, Strength};
use super::fields::{self, lone_number};
use super::header::{self, Header};
use super::mentions::{has, mentions};
use super::shapes::{self, is_worded_alike};
use super::table::{Form, Marks, Table};
use super::{Choices, chess, pairs, prose};
use queens_words::{Message, msg};

/// Takes the text, since a large one is worth freeing before its boards are built.
pub fn read(text: String, choices: &Choices, found: &mut Found) -> Result<(), Message> {
    let mut reader = Reader {
        table: Table::default(),
        header: None,
        is_column_first: false,
        choices,
        found,
    };
    let (mut rest, mut previous, mut number) = (text.as_str(), "", 1);
    while !rest.is_empty() {
        let (line, after) = shapes::next_line(rest);
        let marks = Marks {
            line: number,
            ..Marks::default()
        };
        let next = || after.trim_start().lines().next().unwrap_or_default();
        let is_header = || header::has_numbered_names(line) && shapes::is_numeric(next());
        if cells::is_plain(line) {
            reader.line(line, marks, false)?;
        } else if !is_header() {
            let repeats = is_worded_alike(line, previous) || is_worded_alike(line, next());
            reader.line(line, marks, repeats)?;
        }
        if !line.trim().is_empty() {
            previous = line;
        }
        number += 1 + line.bytes().filter(|&byte| byte == b'\n').count() as u32;
        rest = after;
    }
    drop(text);
    reader.end_table()
}

struct Reader<'a> {
    /// The rows since the last line of words.
    table: Table,
    header: Option<Header>,
    is_column_first: bool,
    choices: &'a Choices,
    found: &'a mut Found,
}

impl Reader<'_> {
    fn end_table(&mut self) -> Result<(), Message> {
        self.table.read(self.choices, self.found)
    }

    /// `repeats` says that a line next to it has the same words.
    fn line(&mut self, text: &str, marks: Marks, repeats: bool) -> Result<(), Message> {
        let line = marks.line as usize;
        let labelled = Marks {
            labelled: true,
            ..marks
        };
        let square = Marks {
            tuple: true,
            ..labelled
        };
        let header = self.header.filter(|header| header.has_row(text));
        // A row of squares that is not read leaves a board short, but a total would not be missed.
        if header.is_some_and(|header| header.has_totals && header.pick(text).is_none()) {
            self.found.unread(line);
            return Ok(());
        } else if let Some(header) = header
            && let Some(pair @ [n, count]) = header.pick(text)
        {
            let claim = Claim::new(line, count, n.try_into().ok(), Strength::Sure);
            return match header.has_totals {
                true => self.found.claim(claim),
                false => self.table.push_pairs([pair.map(Cell::from)], square),
            };
        } else if cells::is_plain(text) && !text.contains("[]") {
            return self.push_field(text, marks);
        } else if text.contains("[], []") || text.contains("[],[]") {
            self.found.doubt(msg!("reader.doubt.emptied", line = line));
            return self.end_table();
        } else if shapes::is_address(text) {
            self.found.doubt(msg!("reader.doubt.address", line = line));
            return self.end_table();
        }
        let text = match self.choices.partial {
            true => text.into(),
            false => shapes::without_progress(text),
        };
        let has_words = fields::words(&text).next().is_some();
        // Whatever the words, lines that each give two small numbers give squares.
        let repeated = || {
            let is_sentence =
                repeats && text.contains(char::is_alphabetic) && (has_words || text.contains('='));
            let has_board =
                || fields::fields(&text).any(|field| fields::holds_board(&text, &field));
            let pair = is_sentence
                .then(|| prose::two_numbers(&text))?
                .filter(|_| !has_board());
            Some(vec![pair?.map(Cell::from)])
        };
        if let Some(draft) = chess::fen(&text, line)? {
            self.end_table()?;
            self.found.add(draft)
        } else if let Some(squares) = chess::squares(&text) {
            let mut marks = marks;
            (marks.form, marks.labelled) = (Form::Chess, has_words && squares.len() == 1);
            self.table.push_pairs(squares, marks)
        } else if let Some(pairs) = pairs::keyed(&text) {
            self.table.push_pairs(pairs, square)
        } else if let Some(pairs) = pairs::in_words(&text).or_else(repeated) {
            self.table.push_pairs(pairs, square)
        } else if has_words
            || text.contains([':', '='])
            || shapes::is_dimensions(&text)
            || (!self.choices.partial && text.len() < 20 && prose::denial(&text).is_some())
        {
            self.line_with_words(&text, labelled)
        } else {
            self.push_field(&text, marks)
        }
    }

    fn line_with_words(&mut self, text: &str, marks: Marks) -> Result<(), Message> {
        let line = marks.line as usize;
        if text.len() <= prose::LONGEST && text.contains(char::is_alphabetic) {
            self.header = Header::of(text);
            self.is_column_first = header::is_column_first(text).unwrap_or(self.is_column_first);
        }
        let (mut rest, mut from, mut seen) = (String::new(), 0, 0);
        for field in fields::fields(text) {
            // The words are counted as they come, since one line may be the whole input.
            self.found
                .add_prose(field.start - std::mem::replace(&mut seen, field.end))?;
            if !fields::holds_board(text, &field) {
                self.found.add_prose(field.len())?;
                continue;
            }
            let label = &text[from..field.start];
            let named = mentions(&format!("{label}0"), false)
                .last()
                .is_some_and(|it| it.follows(prose::NAMES) && !it.is_introduced());
            rest.extend([label, " "]);
            from = field.end;
            self.push_field(fields::trimmed(&text[field]), Marks { named, ..marks })?;
        }
        let has_board = from > 0;
        rest += &text[from..];
        let facts = prose::facts(&rest);
        let n = facts.size.map(|(n, _)| n);
        // Beside a board, only plain words make a total.
        let total = facts
            .total
            .filter(|total| !has_board || total.1 == Strength::Sure);
        if let Some((count, strength)) = total {
            self.found.claim(Claim::new(line, count, n, strength))?;
        } else if let Some(count) = facts.prompted {
            self.found
                .claim(Claim::new(line, count, None, Strength::Bare))?;
        }
        let denies = total.is_some_and(|(count, _)| count == 0);
        if let Some((n, exact)) = facts.size.filter(|_| !denies) {
            self.found.size(Size { line, n, exact })?;
        }
        // A rule of equals signs may stand inside a grid.
        if has_board || (total.is_none() && !text.contains(char::is_alphanumeric)) {
            return Ok(());
        } else if let Some(digits) = facts.digits {
            return self.table.push_digits(digits, marks);
        } else if total.is_none() && !facts.size.is_some_and(|(_, exact)| exact) {
            self.found.skip(line);
        }
        self.end_table()?;
        self.found.is_start_shown |=
            self.found.drafts.is_empty() && has(&rest, "initial|empty|before|初始");
        Ok(())
    }

    fn push_field(&mut self, field: &str, mut marks: Marks) -> Result<(), Message> {
        let is_swapped = self.is_column_first;
        let ordered = |[a, b]: [Cell; 2]| if is_swapped { [b, a] } else { [a, b] };
        if let Some(digits) = lone_number(field) {
            return self.table.push_digits(digits, marks);
        } else if let Some(pairs) = pairs::joined(field) {
            marks.tuple = field.contains('(') || field.contains("[[");
            marks.labelled &= !marks.tuple;
            return self.table.push_pairs(pairs.map(ordered), marks);
        }
        for piece in fields::pieces(field) {
            let marks = Marks {
                labelled: marks.labelled && !piece.bracketed,
                tuple: piece.tuple,
                ..marks
            };
            let is_short = piece.tuple && lone_number(piece.text).is_some_and(|it| it.len() < 4);
            if (piece.bracketed && piece.text.trim().is_empty())
                || (is_short && fields::pieces(field).nth(1).is_some())
            {
                self.found.unread(marks.line as usize);
            } else if let Some(digits) =
                lone_number(piece.text).filter(|it| !piece.bracketed || it.len() > 3)
            {
                self.table.push_digits(digits, marks)?;
            } else if let Some(pair) = pairs::joined(piece.text).filter(|_| piece.bracketed) {
                self.table.push_pairs(pair.map(ordered), marks)?;
            } else {
                self.table.push(cells::row(piece.text), marks)?;
            }
        }
        Ok(())
    }
}
