//! Meeting in the middle, on a board small enough to draw every half.
//!
//! Each figure takes a solution, such as `0,4,7,5,2,6,1,3`.

use super::figure::{Figure, Panel, numbers};
use crate::draw::{Board, PHONE, Svg, slots};
use crate::edition::Edition;
use anyhow::{Context, Result, ensure};
use queens::board::{Line, Square, attack};

pub const FIGURES: &[Figure] = &[
    ("keys", keys),
    ("meeting", meeting),
    ("probe", probe),
    ("quadrants", quadrants),
];

/// A diagonal, named by its kind and the column in which it crosses the first row of the bottom half.
type Crossing = (Line, usize);

#[derive(Clone, PartialEq)]
struct Half {
    n: usize,
    queens: Vec<Square>,
}

impl Half {
    fn both(arguments: &[&str]) -> Result<[Half; 2]> {
        let columns = numbers(arguments.first().context("which solution?")?)?;
        let n = columns.len();
        ensure!(
            queens::iterator::Solutions::new(n).any(|solution| solution == columns),
            "that is no solution"
        );
        let queens: Vec<Square> = columns.into_iter().enumerate().collect();
        Ok([&queens[..n / 2], &queens[n / 2..]].map(|queens| Half {
            n,
            queens: queens.to_vec(),
        }))
    }

    fn uses(&self, (line, col): Crossing) -> bool {
        let at = (self.n / 2, col);
        self.queens
            .iter()
            .any(|&queen| queen == at || attack(queen, at) == Some(line))
    }

    fn fits(&self, other: &Half) -> bool {
        !crossings(self.n).any(|crossing| self.uses(crossing) && other.uses(crossing))
    }

    /// Every half with the same rows and columns as this one.
    fn rivals(&self) -> Vec<Half> {
        let mut columns: Vec<usize> = self.queens.iter().map(|&(_, col)| col).collect();
        columns.sort();
        let mut all: Vec<Vec<Square>> = vec![Vec::new()];
        for &(row, _) in &self.queens {
            let longer = |queens: &Vec<Square>| -> Vec<Vec<Square>> {
                let is_safe =
                    |&square: &Square| queens.iter().all(|&queen| attack(queen, square).is_none());
                let safe = columns.iter().map(|&col| (row, col)).filter(is_safe);
                safe.map(|square| [queens, &[square][..]].concat())
                    .collect()
            };
            all = all.iter().flat_map(longer).collect();
        }
        all.into_iter()
            .map(|queens| Half { n: self.n, queens })
            .collect()
    }

    /// Small, with dots for queens, and only its own rows.
    fn thumbnail(&self, cell: f64) -> Svg {
        let mut svg = Svg::new(self.n as f64 * cell, self.queens.len() as f64 * cell);
        svg.rect("light", (0.0, 0.0), (svg.width, svg.height));
        svg.rect("stroke thin faint", (0.0, 0.0), (svg.width, svg.height));
        for (row, &(_, col)) in self.queens.iter().enumerate() {
            svg.circle(
                "solid",
                ((col as f64 + 0.5) * cell, (row as f64 + 0.5) * cell),
                cell * 0.42,
            );
        }
        svg
    }

    fn name(&self) -> String {
        format!(
            "{:?}",
            self.queens.iter().map(|&(_, col)| col).collect::<Vec<_>>()
        )
    }
}

fn crossings(n: usize) -> impl Iterator<Item = Crossing> {
    [Line::Falling, Line::Rising]
        .into_iter()
        .flat_map(move |line| (0..n).map(move |col| (line, col)))
}

fn sign(line: Line) -> &'static str {
    if line == Line::Falling { "\\" } else { "/" }
}

/// The two halves, each with its diagonals drawn as far as the row where they meet.
fn keys(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 28.0;
    let panel = |(half, name): (&Half, &str)| {
        let (n, middle) = (half.n, half.n / 2);
        let mut board = Board::numbered(n, CELL);
        for col in 0..n {
            board.tint((middle, col), "try");
        }
        for &queen in &half.queens {
            for (line, col) in
                crossings(n).filter(|&(line, col)| attack(queen, (middle, col)) == Some(line))
            {
                board
                    .line(queen, (middle, col), line.id())
                    .dot((middle, col), line.id());
            }
            board.queen(queen, "");
        }
        let (mut svg, mut used) = (board.draw(), Vec::new());
        for line in [Line::Falling, Line::Rising] {
            let bits = (0..n).map(|col| half.uses((line, col)));
            svg = svg.above(
                &slots(bits.clone().map(|on| (on, on.into())), line.id(), CELL),
                4.0,
            );
            svg.text(
                &format!("bold mono {}", line.id()),
                (8.0, svg.height - CELL / 2.0),
                sign(line),
            );
            used.push(
                bits.map(|on| if on { '1' } else { '0' })
                    .collect::<String>(),
            );
        }
        let key = say!(
            edition,
            "halves-figure.key",
            falling = used[0],
            rising = used[1]
        );
        Panel::new(svg, board.describe(edition) + &key).label(say!(edition, name))
    };
    let halves = Half::both(arguments)?;
    Ok(halves
        .iter()
        .zip(["halves-figure.top", "halves-figure.bottom"])
        .map(panel)
        .collect())
}

/// Every top against every bottom. With `split`, those on the busiest diagonal come first.
fn meeting(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const LEFT: f64 = 48.0;
    const DOWN: f64 = 28.0;
    let [mut tops, mut bottoms] = Half::both(arguments)?.map(|half| half.rivals());
    let (n, across) = (tops[0].n, (PHONE - LEFT) / bottoms.len().max(6) as f64);
    let mut svg = Svg::new(
        LEFT + across * bottoms.len() as f64,
        DOWN * (tops.len() + 1) as f64 + 2.0,
    );
    let (mut skipped, mut label) = ((0, 0), String::new());
    if arguments.get(1) == Some(&"split") {
        let users =
            |halves: &[Half], crossing| halves.iter().filter(|half| half.uses(crossing)).count();
        let busiest =
            crossings(n).max_by_key(|&crossing| users(&tops, crossing) * users(&bottoms, crossing));
        let busiest = busiest.context("the board has no diagonals")?;
        tops.sort_by_key(|top| !top.uses(busiest));
        bottoms.sort_by_key(|bottom| !bottom.uses(busiest));
        skipped = (users(&tops, busiest), users(&bottoms, busiest));
        let size = (across * skipped.1 as f64, DOWN * skipped.0 as f64);
        svg.rect("tint conflict", (LEFT, DOWN), size);
        svg.rect("stroke conflict", (LEFT, DOWN), size);
        let (pairs, square) = (
            tops.len() * bottoms.len(),
            format!("({}, {})", n / 2, busiest.1),
        );
        label = say!(
            edition,
            "halves-figure.skipped",
            sign = sign(busiest.0),
            square = square,
            skipped = skipped.0 * skipped.1,
            pairs = pairs
        );
    }

    let cell = 40.0 / n as f64;
    let mut description = say!(
        edition,
        "halves-figure.meeting",
        tops = tops.len(),
        bottoms = bottoms.len()
    );
    for (across_at, bottom) in bottoms.iter().enumerate() {
        let x = LEFT + (across_at as f64 + 0.5) * across;
        svg.place((x - 20.0, 2.0), &bottom.thumbnail(cell));
        for (down_at, top) in tops.iter().enumerate() {
            let centre = (x, (down_at as f64 + 1.5) * DOWN);
            if top.fits(bottom) {
                svg.circle("solid safe", centre, 8.0);
                description += &say!(
                    edition,
                    "halves-figure.fits",
                    top = top.name(),
                    bottom = bottom.name()
                );
            } else if down_at >= skipped.0 || across_at >= skipped.1 {
                svg.cross("thin conflict", centre, 4.0);
            }
        }
    }
    for (at, top) in tops.iter().enumerate() {
        svg.place((1.0, (at as f64 + 1.5) * DOWN - 10.0), &top.thumbnail(cell));
    }
    Ok(vec![
        Panel::new(svg, description + &label).label(label).zoom(1.4),
    ])
}

/// The solution's bottom half against all the tops at once.
fn probe(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const LEFT: f64 = 48.0;
    const DOWN: f64 = 28.0;
    let [top, bottom] = Half::both(arguments)?;
    let (tops, n) = (top.rivals(), top.n);
    let across = (PHONE - LEFT) / tops.len().max(6) as f64;
    let mut svg = Svg::new(LEFT + across * tops.len() as f64, DOWN);
    for (at, top) in tops.iter().enumerate() {
        svg.place(
            (LEFT + (at as f64 + 0.5) * across - 20.0, 2.0),
            &top.thumbnail(40.0 / n as f64),
        );
    }
    let mut description = String::new();
    let mut add_row = |name: String, tone: &str, gap: f64, is_on: &dyn Fn(&Half) -> bool| {
        let bits = tops.iter().map(|top| (is_on(top), is_on(top).into()));
        svg = svg.above(&slots(bits.clone(), tone, across), gap);
        svg.text(
            &format!("mono end {tone}"),
            (LEFT - 8.0, svg.height - DOWN / 2.0),
            &name,
        );
        let bits: String = bits
            .map(|(_, bit): (bool, usize)| bit.to_string())
            .collect();
        description += &format!("{name}: {bits}. ");
    };
    for (line, col) in crossings(n).filter(|&crossing| bottom.uses(crossing)) {
        add_row(format!("{} {col}", sign(line)), line.id(), 0.0, &|top| {
            !top.uses((line, col))
        });
    }
    add_row("&".into(), "safe", 8.0, &|top| top.fits(&bottom));
    Ok(vec![
        Panel::new(svg, say!(edition, "halves-figure.probe") + &description).zoom(1.4),
    ])
}

/// The board pulled apart along the cross. Each line that is cut has an arrow to the side with its
/// queen, and the bit that says the same. Under the board, each arm's bits are read from the edge inwards.
fn quadrants(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const CELL: f64 = 30.0;
    const GAP: f64 = 30.0;
    let [top, bottom] = Half::both(arguments)?;
    let (n, arm, queens) = (top.n, top.n / 2, [top.queens, bottom.queens].concat());
    ensure!(n.is_multiple_of(2), "an odd board has no such cross");
    let edge = |line: usize| line as f64 * CELL + if line < arm { 0.0 } else { GAP };
    let mut svg = Svg::new(edge(n), edge(n));
    for (row, col) in [(0, 0), (0, arm), (arm, 0), (arm, arm)] {
        svg.place((edge(col), edge(row)), &Board::new(arm, CELL).draw());
    }
    let (middle, mut whole) = (edge(n) / 2.0, Board::new(n, CELL));
    let (mut is_above, mut is_left) = (vec![false; n], vec![false; n]);
    let step = |at: f64| 9.0 * (at - middle).signum();
    for &(row, col) in &queens {
        let (x, y) = (edge(col) + CELL / 2.0, edge(row) + CELL / 2.0);
        svg.queen("", (x, y), 0.86 * CELL);
        let (above, left) = (row < arm, col < arm);
        let (beside, over) = (x - 6.0, y - 7.0);
        svg.arrow(
            "column",
            &[(beside, middle - step(y)), (beside, middle + step(y))],
        );
        svg.text("small mono bold column", (x + 6.0, middle), u8::from(above));
        svg.arrow("try", &[(middle - step(x), over), (middle + step(x), over)]);
        svg.text("small mono bold try", (middle, y + 6.0), u8::from(left));
        (is_above[col], is_left[row]) = (above, left);
        whole.queen((row, col), "");
    }

    let mut description = whole.describe(edition) + &say!(edition, "halves-figure.cross");
    let inwards = |bits: &[bool]| bits[arm..].iter().rev().copied().collect::<Vec<_>>();
    svg.height += 8.0;
    for (side, tone, bits) in [
        ("west", "column", is_above[..arm].to_vec()),
        ("north", "try", is_left[..arm].to_vec()),
        ("east", "column", inwards(&is_above)),
        ("south", "try", inwards(&is_left)),
    ] {
        let number = bits.iter().fold(0, |high, &bit| 2 * high + u32::from(bit));
        let rank = number.min((1 << arm) - 1 - number);
        let name = say!(edition, &format!("halves-figure.{side}"));
        let rank = say!(edition, "halves-figure.rank", rank = rank);
        let row = slots(bits.iter().map(|&bit| (bit, bit.into())), tone, CELL);
        let (start, y) = (middle - row.width / 2.0, svg.height + row.height / 2.0);
        svg.place((start, svg.height), &row);
        svg.text("small", (start / 2.0, y), &name);
        svg.text("small", (svg.width - start / 2.0, y), &rank);
        svg.height += row.height;
        description += &format!(" {name}: {number:0arm$b}, {rank}.");
    }
    Ok(vec![Panel::new(svg, description)])
}
