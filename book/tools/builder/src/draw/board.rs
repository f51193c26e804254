//! A chessboard, and the array that stands for it.

use super::{Point, Svg};
use crate::edition::Edition;
use queens::board::{Square, attack};

/// Room for the row and column numbers.
const MARGIN: f64 = 18.0;

/// A board being drawn on. Later marks cover earlier ones, and queens cover all.
pub struct Board {
    n: usize,
    cell: f64,
    margin: f64,
    marks: Svg,
    queens: Vec<(Square, &'static str)>,
    attacks: Vec<(Square, Square)>,
}

impl Board {
    /// An empty board whose squares are `cell` pixels wide.
    pub fn new(n: usize, cell: f64) -> Board {
        Board::with_margin(n, cell, 0.0)
    }

    /// The same, with its rows and columns numbered.
    pub fn numbered(n: usize, cell: f64) -> Board {
        Board::with_margin(n, cell, MARGIN)
    }

    fn with_margin(n: usize, cell: f64, margin: f64) -> Board {
        let side = n as f64 * cell;
        let mut marks = Svg::new(side + margin, side + margin);
        marks.rect("light", (margin, margin), (side, side));
        let mut dark = String::new();
        for (row, col) in (0..n * n)
            .map(|at| (at / n, at % n))
            .filter(|(row, col)| (row + col) % 2 == 1)
        {
            let (x, y) = (margin + col as f64 * cell, margin + row as f64 * cell);
            dark += &format!("M{x} {y}h{cell}v{cell}h-{cell}z");
        }
        marks.path("dark", &dark);
        for at in (0..n).filter(|_| margin > 0.0) {
            let middle = margin + (at as f64 + 0.5) * cell;
            marks.text("small faint", (middle, margin / 2.0 - 1.0), at);
            marks.text("small faint", (margin / 2.0 - 1.0, middle), at);
        }
        Board {
            n,
            cell,
            margin,
            marks,
            queens: Vec::new(),
            attacks: Vec::new(),
        }
    }

    pub fn centre(&self, (row, col): Square) -> Point {
        let middle = |at: usize| self.margin + (at as f64 + 0.5) * self.cell;
        (middle(col), middle(row))
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let n = self.n;
        (0..n * n).map(move |at| (at / n, at % n))
    }

    pub fn queen(&mut self, square: Square, tone: &'static str) -> &mut Board {
        self.queens.push((square, tone));
        self
    }

    /// A queen for each slot of `columns`, from row 0 down.
    pub fn queens(&mut self, columns: &[usize], tone: &'static str) -> &mut Board {
        self.queens.extend(
            columns
                .iter()
                .enumerate()
                .map(|(row, &col)| ((row, col), tone)),
        );
        self
    }

    pub fn tint(&mut self, square: Square, tone: &str) -> &mut Board {
        let ((x, y), cell) = (self.centre(square), self.cell);
        self.marks.rect(
            &format!("tint {tone}"),
            (x - cell / 2.0, y - cell / 2.0),
            (cell, cell),
        );
        self
    }

    /// A tint with a rim, whose tone can be told on light and dark squares alike.
    pub fn outline(&mut self, square: Square, tone: &str) -> &mut Board {
        let ((x, y), side) = (self.centre(square), self.cell - 3.0);
        let corner = (x - side / 2.0, y - side / 2.0);
        self.marks
            .rect(&format!("stroke {tone}"), corner, (side, side));
        self.tint(square, tone)
    }

    pub fn cross(&mut self, square: Square, class: &str) -> &mut Board {
        self.marks
            .cross(class, self.centre(square), self.cell * 0.2);
        self
    }

    pub fn dot(&mut self, square: Square, tone: &str) -> &mut Board {
        self.marks.circle(
            &format!("solid {tone}"),
            self.centre(square),
            self.cell * 0.2,
        );
        self
    }

    pub fn text(&mut self, square: Square, class: &str, text: impl ToString) -> &mut Board {
        self.marks.text(class, self.centre(square), text);
        self
    }

    /// A line between the centres of two squares.
    pub fn line(&mut self, from: Square, to: Square, class: &str) -> &mut Board {
        self.marks
            .line(class, &[self.centre(from), self.centre(to)]);
        self
    }

    /// The line of attack between two queens, which the description also tells.
    pub fn attack(&mut self, from: Square, to: Square) -> &mut Board {
        self.attacks.push((from, to));
        self.line(from, to, "thick conflict")
    }

    pub fn draw(&self) -> Svg {
        let mut svg = self.marks.clone();
        for &(square, tone) in &self.queens {
            svg.queen(tone, self.centre(square), self.cell * 0.86);
        }
        svg
    }

    /// The size, the queens and the attacks, in words.
    pub fn describe(&self, edition: &Edition) -> String {
        let name = |(row, col): Square| format!("({row}, {col})");
        let squares: Vec<_> = self
            .queens
            .iter()
            .map(|&(square, _)| name(square))
            .collect();
        let key = if squares.is_empty() {
            "figure.empty-board"
        } else {
            "figure.board"
        };
        let squares = squares.join(&say!(edition, "figure.comma"));
        let mut text = say!(edition, key, n = self.n, squares = squares);
        for &(a, b) in &self.attacks {
            if let Some(line) = attack(a, b) {
                let line = say!(edition, &format!("figure.line.{}", line.id()));
                text += &say!(
                    edition,
                    "figure.attack",
                    a = name(a),
                    b = name(b),
                    line = line
                );
            }
        }
        text
    }
}

/// A row of slots with their indices under them. Slots from `filled` on are leftovers.
pub fn array(values: &[usize], filled: usize, cell: f64) -> Svg {
    let height = cell.min(28.0);
    let mut svg = Svg::new(values.len() as f64 * cell, height + 18.0);
    for (index, value) in values.iter().enumerate() {
        let (x, tone) = (
            index as f64 * cell,
            if index < filled {
                "bold"
            } else {
                "faint dashed"
            },
        );
        svg.rect(
            &format!("box {tone}"),
            (x + 1.0, 1.0),
            (cell - 2.0, height - 1.0),
        );
        svg.text(
            &format!("mono {tone}"),
            (x + cell / 2.0, height / 2.0 + 1.0),
            value,
        );
        svg.text(
            "small faint mono",
            (x + cell / 2.0, height + 10.0),
            format!("[{index}]"),
        );
    }
    svg
}
