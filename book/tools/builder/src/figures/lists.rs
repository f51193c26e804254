//! Linked lists, and the variables that point into them.

use super::figure::{Figure, Panel};
use crate::draw::Svg;
use crate::edition::Edition;
use anyhow::Result;

pub const FIGURES: &[Figure] = &[
    ("two_lists", two_lists),
    ("lost_link", lost_link),
    ("reversal", reversal),
];

/// The side of each half of a node: its value, and its link.
const HALF: f64 = 24.0;
const PITCH: f64 = 74.0;

/// Where a node's link leads, or `None`, and its tone. Nodes are numbered from 1, left to right.
type Link = (Option<usize>, &'static str);

/// A variable: the lines of its label, the node that it leads to, and its tone.
type Variable<'a> = (&'a [&'a str], usize, &'static str);

const TWO_LISTS: [Link; 4] = [(Some(2), ""), (None, ""), (Some(4), ""), (None, "")];

/// `two_lists`
fn two_lists(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let variables: [Variable; 2] = [(&["head"], 1, "column"), (&["other"], 3, "column")];
    Ok(vec![nodes(edition, &TWO_LISTS, &variables).zoom(1.25)])
}

/// `lost_link`: the `head` of each call of `try_join`, after the last has assigned to its own.
fn lost_link(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let [first, second, third] = [1, 2, 3].map(|at| say!(edition, "lists.call", number = at));
    let variables: [Variable; 3] = [
        (&[&first, "head"], 1, "column"),
        (&[&second, "head"], 2, "column"),
        (&[&third, "head"], 3, "try"),
    ];
    let mut links = TWO_LISTS;
    links[1].1 = "conflict";
    Ok(vec![nodes(edition, &links, &variables).zoom(1.25)])
}

/// `reversal`: four moments of the call that is given `1 → 2 → 3`.
fn reversal(edition: &Edition, _: &[&str]) -> Result<Vec<Panel>> {
    let new_head = say!(edition, "lists.new-head");
    let variables: [Variable; 2] = [(&["head"], 1, "column"), (&[&new_head], 3, "column")];
    let mut links = [(Some(2), ""), (Some(3), ""), (None, "")];
    let before = nodes(edition, &links, &variables[..1]).label(say!(edition, "lists.before"));
    let mut panels = vec![before];
    // The nodes whose links change at each moment, and where those then lead.
    let changes: [(&[_], _); 3] = [
        (&[(2, None), (3, Some(2))], say!(edition, "lists.trusted")),
        (&[(2, Some(1))], say!(edition, "lists.turned")),
        (&[(1, None)], say!(edition, "lists.ended")),
    ];
    for (changed, label) in changes {
        links = links.map(|(next, _)| (next, ""));
        for &(node, next) in changed {
            links[node - 1] = (next, "try");
        }
        panels.push(nodes(edition, &links, &variables).label(label));
    }
    Ok(panels.into_iter().map(|panel| panel.zoom(1.15)).collect())
}

/// A row of nodes, with the variables above them. A link that leads back passes underneath.
fn nodes(edition: &Edition, links: &[Link], variables: &[Variable]) -> Panel {
    const LINE: f64 = 16.0;
    let lines = variables.iter().map(|it| it.0.len()).max().unwrap_or(0);
    let top = lines as f64 * LINE + 20.0;
    let (middle, bottom) = (top + HALF / 2.0, top + HALF);
    let left = |node: usize| 12.0 + (node - 1) as f64 * PITCH;
    let mut svg = Svg::new(left(links.len()) + 2.0 * HALF + 12.0, bottom + 18.0);
    let mut said = Vec::new();
    for (node, &(next, tone)) in (1..).zip(links) {
        let (x, link) = (left(node), left(node) + 1.5 * HALF);
        svg.rect("box", (x, top), (2.0 * HALF, HALF));
        svg.line("thin faint", &[(x + HALF, top), (x + HALF, bottom)]);
        svg.text("mono bold", (x + HALF / 2.0, middle), node);
        let Some(next) = next else {
            svg.text(&format!("bold {tone}"), (link, middle), "∅");
            said.push(say!(edition, "lists.nowhere", node = node));
            continue;
        };
        svg.circle(&format!("solid {tone}"), (link, middle), 2.5);
        if next > node {
            svg.arrow(tone, &[(link, middle), (left(next) - 2.0, middle)]);
        } else {
            let (to, under) = (left(next) + 2.0 * HALF, bottom + 15.0);
            let path = [
                (link, middle),
                (link, under),
                (to + 14.0, under),
                (to + 1.0, bottom + 1.0),
            ];
            svg.arrow(tone, &path);
        }
        said.push(say!(edition, "lists.link", node = node, next = next));
    }
    for &(label, node, tone) in variables {
        let x = left(node) + HALF / 2.0;
        for (at, line) in label.iter().enumerate() {
            let y = (at as f64 + 0.5) * LINE;
            svg.text(&format!("small mono {tone}"), (x, y), line);
        }
        svg.arrow(tone, &[(x, top - 18.0), (x, top - 2.0)]);
        let name = label.join(" ");
        said.push(say!(edition, "lists.variable", name = name, node = node));
    }
    Panel::new(svg, said.join(" "))
}
