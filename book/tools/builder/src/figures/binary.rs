//! Binary trees of any shape, for `lists` and `design`.
//!
//! A tree is written level by level, with `-` for every empty place: `5,2,8,-,4`.
//! So the children of slot `at` are in `2 * at + 1` and `2 * at + 2`.

use super::figure::{Figure, Panel, number};
use crate::draw::{Point, Svg};
use crate::edition::Edition;
use anyhow::{Context, Result};
use std::iter::successors;

pub const FIGURES: &[Figure] = &[
    ("tree_of", tree_of),
    ("inserted", inserted),
    ("limits", limits),
    ("diameters", diameters),
    ("measures", measures),
];

const RADIUS: f64 = 13.0;

struct Tree {
    values: Vec<Option<usize>>,
    /// By slot. An edge has its lower node's tone, if the upper one has any.
    tones: Vec<&'static str>,
    /// By slot: words beside the node.
    notes: Vec<String>,
}

/// `tree_of TREE`
fn tree_of(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    Ok(vec![Tree::first_of(arguments)?.panel(edition)])
}

/// `inserted TREE VALUE`: the way down to a value.
fn inserted(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let (mut tree, value) = (Tree::first_of(arguments)?, number(arguments, 1)?);
    let slot = tree.values.iter().position(|&it| it == Some(value));
    let slot = slot.context("the tree lacks that value")?;
    for above in successors(Some(slot), |&at| parent(at)) {
        tree.tones[above] = if above == slot { "safe" } else { "try" };
    }
    Ok(vec![tree.panel(edition)])
}

/// `limits TREE`: what each value must lie between, if the root's must between 0 and 10.
fn limits(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let mut tree = Tree::first_of(arguments)?;
    let mut waiting = vec![(0, 0, 10)];
    while let Some((at, low, high)) = waiting.pop() {
        let Some(value) = tree.value(at) else {
            continue;
        };
        tree.notes[at] = format!("({low}, {high})");
        if value <= low || value >= high {
            tree.tones[at] = "conflict";
        }
        let [left, right] = children(at);
        waiting.extend([(left, low, value), (right, value, high)]);
    }
    Ok(vec![tree.panel(edition)])
}

/// `diameters TREE TREE`: each with its longest path.
fn diameters(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let panel = |word: &&str| {
        let tree = Tree::parse(word)?.with_longest_path();
        let label = say!(edition, "binary.diameter", links = tree.diameter(0));
        Ok(tree.panel(edition).label(label))
    };
    arguments.iter().map(panel).collect()
}

/// `measures TREE`: the height and the diameter of every subtree.
fn measures(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let mut tree = Tree::first_of(arguments)?.with_longest_path();
    for at in tree.inorder(0) {
        tree.notes[at] = format!("{}, {}", tree.deepest(at).len(), tree.diameter(at));
    }
    Ok(vec![tree.panel(edition)])
}

fn children(at: usize) -> [usize; 2] {
    [2 * at + 1, 2 * at + 2]
}

fn parent(at: usize) -> Option<usize> {
    Some(at.checked_sub(1)? / 2)
}

impl Tree {
    fn first_of(arguments: &[&str]) -> Result<Tree> {
        Tree::parse(arguments.first().context("which tree?")?)
    }

    fn parse(word: &str) -> Result<Tree> {
        let value = |part: &str| (part != "-").then(|| number(&[part], 0)).transpose();
        let values: Vec<_> = word.split(',').map(value).collect::<Result<_>>()?;
        Ok(Tree {
            tones: vec![""; values.len()],
            notes: vec![String::new(); values.len()],
            values,
        })
    }

    fn value(&self, at: usize) -> Option<usize> {
        *self.values.get(at)?
    }

    /// The slots of a subtree, from left to right.
    fn inorder(&self, at: usize) -> Vec<usize> {
        self.value(at).map_or(Vec::new(), |_| {
            let [left, right] = children(at).map(|child| self.inorder(child));
            [left, vec![at], right].concat()
        })
    }

    /// The slots of the longest way down from `at`.
    fn deepest(&self, at: usize) -> Vec<usize> {
        self.value(at).map_or(Vec::new(), |_| {
            let below = children(at).map(|child| self.deepest(child));
            let longer = below.into_iter().max_by_key(Vec::len);
            [vec![at], longer.unwrap_or_default()].concat()
        })
    }

    /// The slots of a subtree's longest path. Of several, it is the leftmost.
    fn longest(&self, at: usize) -> Vec<usize> {
        let through = |top: usize| {
            let [left, right] = children(top).map(|child| self.deepest(child));
            [left, vec![top], right].concat()
        };
        let paths = self.inorder(at).into_iter().rev().map(through);
        paths.max_by_key(Vec::len).unwrap_or_default()
    }

    fn diameter(&self, at: usize) -> usize {
        self.longest(at).len().saturating_sub(1)
    }

    fn with_longest_path(mut self) -> Tree {
        for at in self.longest(0) {
            self.tones[at] = "try";
        }
        self
    }

    fn panel(&self, edition: &Edition) -> Panel {
        let slots = self.inorder(0);
        let has_notes = self.notes.iter().any(|note| !note.is_empty());
        let margin = if has_notes { 66.0 } else { 20.0 };
        let centre = |at: usize| -> Point {
            let rank = slots.iter().take_while(|&&slot| slot != at).count();
            let level = f64::from((at + 1).ilog2());
            (margin + rank as f64 * 30.0, 15.0 + level * 42.0)
        };
        let (mut svg, mut said) = (Svg::new(0.0, 0.0), Vec::new());
        for at in (0..self.values.len()).filter(|at| slots.contains(at)) {
            let ((x, y), tone, note) = (centre(at), self.tones[at], &self.notes[at]);
            (svg.width, svg.height) = (svg.width.max(x + margin), y + 15.0);
            if let Some(above) = parent(at) {
                // An edge runs from rim to rim.
                let (across, down) = (centre(above).0 - x, centre(above).1 - y);
                let rim = RADIUS / across.hypot(down);
                let ends = [rim, 1.0 - rim].map(|part| (x + across * part, y + down * part));
                match tone.is_empty() || self.tones[above].is_empty() {
                    true => svg.line("thin faint", &ends),
                    false => svg.line(&format!("thick {tone}"), &ends),
                }
            }
            let written = |at| self.value(at).map_or("∅".to_owned(), |it| it.to_string());
            svg.circle(&format!("box {tone}"), (x, y), RADIUS);
            svg.text(&format!("mono bold {tone}"), (x, y), written(at));
            let (node, [left, right]) = (written(at), children(at).map(written));
            said.push(say!(
                edition,
                "binary.node",
                node = node,
                left = left,
                right = right
            ));
            if !note.is_empty() {
                let (side, way) = if at % 2 == 1 {
                    ("end", -1.0)
                } else {
                    ("start", 1.0)
                };
                let tone = if tone == "conflict" { tone } else { "column" };
                let beside = (x + way * (RADIUS + 5.0), y);
                svg.text(&format!("small mono bold {side} {tone}"), beside, note);
                said.push(say!(edition, "binary.note", note = note.as_str()));
            }
        }
        Panel::new(svg, said.join(" ")).zoom(1.15)
    }
}
