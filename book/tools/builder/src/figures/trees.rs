//! The folders and the binary tree of `examples/trees.rs`.

use super::figure::{Figure, Panel};
use crate::draw::{self, PHONE, Point, Svg};
use crate::edition::Edition;
use anyhow::Result;

pub const FIGURES: &[Figure] = &[
    ("folders", folders),
    ("binary-tree", binary_tree),
    ("traversals", traversals),
];

/// Depth, name and own megabytes, each folder before those inside it.
const FOLDERS: [(usize, &str, u32); 6] = [
    (0, "home", 2),
    (1, "photos", 5),
    (2, "cats", 30),
    (2, "trips", 8),
    (3, "rome", 40),
    (1, "notes", 3),
];

/// A binary search tree in preorder, which fixes its shape.
const VALUES: &[u32] = &[5, 2, 1, 4, 8, 7];
const RADIUS: f64 = 13.0;
const PITCH: f64 = 46.0;

/// `folders`, or `folders totals` with the sum that each call returns.
fn folders(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let has_totals = arguments == ["totals"];
    let (tree, points) = draw::branches(&FOLDERS.map(|it| it.0), PHONE, 64.0, 20.0);
    let mut svg = Svg::new(PHONE, tree.height + 24.0);
    svg.place((0.0, 12.0), &tree);
    let mut said = Vec::new();
    for (at, (&(depth, name, own), (x, y))) in FOLDERS.iter().zip(points).enumerate() {
        let mut sum = own.to_string();
        let inner = below(at).filter(|&inner| FOLDERS[inner].0 == depth + 1);
        let parts: String = inner.map(|inner| format!("+{}", total(inner))).collect();
        if has_totals && !parts.is_empty() {
            sum += &format!("{parts} = {}", total(at));
        }
        svg.rect("box", (x - 49.0, y - 8.0), (98.0, 40.0));
        svg.text("mono bold", (x, y + 3.0), name);
        svg.text("small mono", (x, y + 21.0), &sum);
        said.push(say!(
            edition,
            "trees.folder",
            name = name,
            depth = depth,
            sum = sum
        ));
    }
    Ok(vec![Panel::new(svg, said.join(" ")).zoom(1.2)])
}

fn below(at: usize) -> impl Iterator<Item = usize> {
    (at + 1..FOLDERS.len()).take_while(move |&inner| FOLDERS[inner].0 > FOLDERS[at].0)
}

fn total(at: usize) -> u32 {
    FOLDERS[at].2 + below(at).map(|inner| FOLDERS[inner].2).sum::<u32>()
}

/// `binary-tree`
fn binary_tree(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let (svg, _) = whole_tree();
    Ok(vec![
        Panel::new(svg, say!(edition, "trees.binary")).zoom(1.3),
    ])
}

/// `traversals`: the tree three times, numbered on the side where the walk passes each node.
fn traversals(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let (tree, [pre, mid, post]) = whole_tree();
    let panel = |(name, order, (right, down)): (String, Order, Point)| {
        let mut svg = tree.clone();
        for (rank, (_, (x, y))) in order.iter().enumerate() {
            svg.text("small bold try", (x + right, y + down), rank + 1);
        }
        let values: Vec<_> = order.iter().map(|(value, _)| value.to_string()).collect();
        let label = format!("{name} {}", values.join(" "));
        Panel::new(svg, label.clone()).label(label)
    };
    let panels = [
        (say!(edition, "trees.pre"), pre, (-20.0, 0.0)),
        (say!(edition, "trees.mid"), mid, (0.0, 22.0)),
        (say!(edition, "trees.post"), post, (20.0, 0.0)),
    ];
    Ok(panels.map(panel).into())
}

/// Values, and where each is drawn.
type Order = Vec<(u32, Point)>;

fn whole_tree() -> (Svg, [Order; 3]) {
    let (mut svg, mut orders) = (Svg::new(200.0, 140.0), Default::default());
    subtree(&mut svg, VALUES, (104.0, 15.0), 48.0, &mut orders);
    (svg, orders)
}

fn subtree(svg: &mut Svg, values: &[u32], (x, y): Point, reach: f64, orders: &mut [Order; 3]) {
    let (value, rest) = (values[0], &values[1..]);
    let (left, right) = rest.split_at(rest.partition_point(|&other| other < value));
    for (moment, (side, x_below)) in [(left, x - reach), (right, x + reach)]
        .into_iter()
        .enumerate()
    {
        orders[moment].push((value, (x, y)));
        if !side.is_empty() {
            // An edge runs from rim to rim.
            let rim = RADIUS / reach.hypot(PITCH);
            let along = |part: f64| (x + (x_below - x) * part, y + PITCH * part);
            svg.line("thin faint", &[along(rim), along(1.0 - rim)]);
            subtree(svg, side, (x_below, y + PITCH), reach / 2.0, orders);
        }
    }
    orders[2].push((value, (x, y)));
    svg.circle("box", (x, y), RADIUS);
    svg.text("mono bold", (x, y), value);
}
