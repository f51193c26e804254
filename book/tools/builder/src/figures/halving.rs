//! Arrays that are cut in two at one item, and what such cutting costs.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::Svg;
use crate::edition::Edition;
use anyhow::{Context, Result, ensure};
use std::cmp::Ordering;
use std::iter::successors;

pub const FIGURES: &[Figure] = &[
    ("narrowing", narrowing),
    ("partitioned", partitioned),
    ("two_orders", two_orders),
    ("level_costs", level_costs),
];

const CELL: f64 = 32.0;

/// `narrowing 2,5,8 8`: a row for each look of a binary search.
fn narrowing(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (items, target) = (list(arguments, 0)?, number(arguments, 1)?);
    let (mut left, mut rows, mut said) = (0..items.len(), Vec::new(), Vec::new());
    while !left.is_empty() {
        let middle = (left.start + left.end) / 2;
        rows.push(row("", &items, |slot| match slot == middle {
            true if items[slot] == target => "safe",
            true => "try",
            false if left.contains(&slot) => "column",
            false => "faint",
        }));
        let (part, item) = (format!("{:?}", &items[left.clone()]), items[middle]);
        said.push(say!(edition, "halving.look", part = part, item = item));
        left = match target.cmp(&item) {
            Ordering::Less => left.start..middle,
            Ordering::Equal => 0..0,
            Ordering::Greater => middle + 1..left.end,
        };
    }
    Ok(vec![Panel::new(stacked(rows), said.join(" ")).zoom(1.2)])
}

/// `partitioned BEFORE AFTER`, round the last item of `BEFORE`.
fn partitioned(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let pivot = *list(arguments, 0)?.last().context("there is no pivot")?;
    let names = [
        say!(edition, "halving.before"),
        say!(edition, "halving.after"),
    ];
    two_rows(edition, arguments, names, pivot, |item| item.cmp(&pivot))
}

/// `two_orders PREORDER INORDER`
fn two_orders(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let root = *list(arguments, 0)?.first().context("there is no root")?;
    let inorder = list(arguments, 1)?;
    let slot = |value| inorder.iter().position(|&item| item == value);
    let (names, side) = (["pre", "mid"].map(String::from), |item| {
        slot(item).cmp(&slot(root))
    });
    two_rows(edition, arguments, names, root, side)
}

/// Two lists, with each item toned by the side of `cut` on which it belongs.
fn two_rows(
    edition: &Edition,
    arguments: &[&str],
    names: [String; 2],
    cut: usize,
    side: impl Fn(usize) -> Ordering,
) -> Result<Vec<Panel>> {
    let (mut rows, mut said) = (Vec::new(), Vec::new());
    for (at, name) in names.into_iter().enumerate() {
        let items = list(arguments, at)?;
        rows.push(row(&name, &items, |slot| match side(items[slot]) {
            Ordering::Less => "column",
            Ordering::Equal => "try",
            Ordering::Greater => "safe",
        }));
        said.push(format!("{name} {items:?}"));
    }
    let second = list(arguments, 1)?;
    let on = |wanted| {
        format!(
            "{:?}",
            Vec::from_iter(second.iter().filter(|&&it| side(it) == wanted))
        )
    };
    let (left, right) = (on(Ordering::Less), on(Ordering::Greater));
    let sides = say!(
        edition,
        "halving.sides",
        cut = cut,
        left = left,
        right = right
    );
    let description = format!("{}. {sides}", said.join(", "));
    Ok(vec![
        Panel::new(stacked(rows), description)
            .label(sides)
            .zoom(1.2),
    ])
}

/// `level_costs N`: the trees of three recurrences, with the work of each level.
fn level_costs(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const WIDTH: f64 = 112.0;
    const PITCH: f64 = 21.0;
    let n = number(arguments, 0)?;
    ensure!(n.is_power_of_two(), "the halves must be equal");
    let halves = || successors(Some(n), |&size| (size > 1).then_some(size / 2));
    // For each level: the number of calls, the items of each, and the work of all.
    let trees: [(&str, Vec<_>); 3] = [
        ("T(n/2) + 1", halves().map(|size| (1, size, 1)).collect()),
        (
            "2T(n/2) + n",
            halves().map(|size| (n / size, size, n)).collect(),
        ),
        (
            "T(n − 1) + n",
            (1..=n).rev().map(|size| (1, size, size)).collect(),
        ),
    ];
    let panel = |(recurrence, levels): (&str, Vec<(usize, usize, usize)>)| {
        let (right, floor) = (WIDTH + 26.0, levels.len() as f64 * PITCH + 1.0);
        let mut svg = Svg::new(right + 16.0, floor + PITCH);
        for (level, &(calls, size, work)) in levels.iter().enumerate() {
            let (y, width) = (10.0 + level as f64 * PITCH, WIDTH * size as f64 / n as f64);
            for left in (0..calls).map(|call| call as f64 * width) {
                svg.rect("box column", (left + 1.0, y - 8.5), (width - 2.0, 17.0));
                svg.text("small mono", (left + width / 2.0, y), size);
            }
            svg.text("small mono end try", (right, y), work);
        }
        let works = Vec::from_iter(levels.iter().map(|level| level.2));
        let (works, total) = (format!("{works:?}"), works.iter().sum::<usize>());
        svg.line("thin", &[(right - 18.0, floor), (right, floor)]);
        svg.text("small mono bold end try", (right, floor + 11.0), total);
        let description = say!(edition, "halving.levels", works = works, total = total);
        Panel::new(svg, description).label(recurrence)
    };
    Ok(trees.map(panel).into())
}

fn list(arguments: &[&str], index: usize) -> Result<Vec<usize>> {
    numbers(arguments.get(index).context("a list is missing")?)
}

/// The items, each in the tone of its slot, after a name if there is one.
fn row(name: &str, items: &[usize], tone: impl Fn(usize) -> &'static str) -> Svg {
    let left = if name.is_empty() { 1.0 } else { 50.0 };
    let mut svg = Svg::new(left + items.len() as f64 * CELL, CELL);
    svg.text("small mono end", (left - 8.0, CELL / 2.0), name);
    for (slot, item) in items.iter().enumerate() {
        let (x, tone) = (left + slot as f64 * CELL, tone(slot));
        let (shapes, weight): (&[&str], _) = match tone {
            "faint" => (&["stroke thin dashed"], ""),
            "try" => (&["tint", "box thick"], "bold"),
            _ => (&["box"], "bold"),
        };
        for shape in shapes {
            let side = CELL - 4.0;
            svg.rect(&format!("{shape} {tone}"), (x + 2.0, 2.0), (side, side));
        }
        let class = format!("mono {weight} {tone}");
        svg.text(&class, (x + CELL / 2.0, CELL / 2.0), item);
    }
    svg
}

fn stacked(rows: Vec<Svg>) -> Svg {
    let all = rows
        .into_iter()
        .reduce(|upper, lower| upper.above(&lower, 8.0));
    all.unwrap_or(Svg::new(0.0, 0.0))
}
