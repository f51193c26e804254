//! `calls "fib(4)" show=n`: the calls that an expression makes in the page's example, with
//! their arguments and what they return. The drill's trees are drawn here too.

use super::figure::Panel;
use crate::draw::{PHONE, Svg, branches};
use crate::edition::{Edition, Page};
use crate::widgets::TreeRow;
use crate::widgets::example::{self, Call};
use anyhow::{Context, Result, bail, ensure};
use unicode_width::UnicodeWidthStr;

const MOST_CALLS: usize = 40;

/// The width of a character.
const LETTER: f64 = 7.3;

pub fn draw(page: &Page, arguments: &str) -> Result<Vec<Panel>> {
    let words = shlex::split(arguments).context("a quotation mark is not closed")?;
    let (call, chosen) = match &words[..] {
        [_, call] => (call, None),
        [_, call, show] if show.starts_with("show=") => (call, show.strip_prefix("show=")),
        _ => bail!("write the call in quotation marks, and after it at most show=NAME,NAME"),
    };
    let calls = example::calls(page, call)?;
    ensure!(
        calls.len() <= MOST_CALLS,
        "{} calls are too many to draw; the most is {MOST_CALLS}",
        calls.len()
    );
    let shown = match chosen {
        Some(names) => names.split(',').collect(),
        None => telling(&calls),
    };
    let is_known =
        |name: &str| (calls.iter().flat_map(|it| &it.arguments)).any(|it| it.name == name);
    if let Some(name) = shown.iter().find(|name| !is_known(name)) {
        bail!("no call has an argument `{name}`");
    }
    let given = |call: &Call| {
        let arguments = (call.arguments.iter()).filter(|it| shown.contains(&it.name.as_str()));
        Vec::from_iter(arguments.map(|it| it.text.as_str())).join(",")
    };
    let row = |call: &Call, text: String| TreeRow {
        depth: call.depth,
        text,
        result: call.result.clone(),
        is_print: false,
    };
    let with_name = |call: &Call| row(call, format!("{}({})", call.function, given(call)));
    let named = Vec::from_iter(calls.iter().map(with_name));
    let mut bare = Vec::from_iter(calls.iter().map(|call| row(call, given(call))));
    bare[0] = named[0].clone();
    let is_one_function = calls.iter().all(|it| it.function == calls[0].function);
    let svg = match tree(&named).or_else(|| tree(&bare).filter(|_| is_one_function)) {
        Some(svg) => svg,
        None => outline(page.edition, &named).context("choose its arguments with show=")?,
    };
    Ok(vec![panel(page.edition, svg, &named)])
}

/// The HTML of one panel. Calls that print are drawn as an outline, where lower means later.
pub fn tree_of_calls(edition: &Edition, rows: &[TreeRow]) -> Result<String> {
    ensure!(
        rows.len() <= MOST_CALLS,
        "{} calls and printed items are too many to draw; the most is {MOST_CALLS}",
        rows.len()
    );
    let svg = match tree(rows).filter(|_| rows.iter().all(|row| !row.is_print)) {
        Some(svg) => svg,
        None => outline(edition, rows)?,
    };
    Ok(panel(edition, svg, rows).html())
}

fn panel(edition: &Edition, svg: Svg, rows: &[TreeRow]) -> Panel {
    let told = rows.iter().map(|row| {
        let (level, text) = (row.depth + 1, row.text.as_str());
        match &row.result {
            _ if row.is_print => {
                say!(edition, "call-tree.printed", level = row.depth, text = text)
            }
            Some(value) => say!(
                edition,
                "call-tree.gives",
                level = level,
                call = text,
                value = value
            ),
            None => say!(edition, "call-tree.call", level = level, call = text),
        }
    });
    Panel::new(svg, Vec::from_iter(told).join(" ")).zoom(1.2)
}

/// The arguments that differ from call to call. Collections are long, and a last resort.
fn telling(calls: &[Call]) -> Vec<&str> {
    let all = || calls.iter().flat_map(|call| &call.arguments);
    let varying = || all().filter(|a| all().any(|b| a.name == b.name && a.text != b.text));
    let plain = Vec::from_iter(varying().filter(|it| !it.is_collection));
    let chosen = match () {
        _ if !plain.is_empty() => plain,
        _ if varying().next().is_some() => varying().collect(),
        _ => all().collect(),
    };
    chosen.iter().map(|it| it.name.as_str()).collect()
}

fn result(call: &TreeRow) -> String {
    (call.result.as_ref()).map_or(String::new(), |value| format!("→ {value}"))
}

fn width(text: &str) -> f64 {
    text.width() as f64 * LETTER
}

/// From the top down, unless that is too wide for a phone.
fn tree(calls: &[TreeRow]) -> Option<Svg> {
    let depths = Vec::from_iter(calls.iter().map(|call| call.depth));
    let lift = 7.0 * f64::from(calls.iter().any(|call| call.result.is_some()));
    let (edges, points) = branches(&depths, PHONE, 38.0 + 2.0 * lift, 10.0 + lift);
    let mut svg = Svg::new(PHONE, edges.height + 2.0 * lift);
    svg.place((0.0, lift), &edges);
    // On each level, how far to the right the calls so far have reached.
    let mut reached = vec![0.0; calls.len()];
    for (call, (x, y)) in calls.iter().zip(points) {
        let label = &call.text;
        let half = width(label).max(width(&result(call))) / 2.0;
        if x - half < reached[call.depth] || x + half > PHONE {
            return None;
        }
        reached[call.depth] = x + half + LETTER;
        svg.text("mono small", (x, y), label);
        if call.result.is_some() {
            svg.text("mono small bold column", (x, y + 2.0 * lift), result(call));
        }
    }
    Some(svg)
}

/// A line for each call, indented under its caller.
fn outline(edition: &Edition, calls: &[TreeRow]) -> Result<Svg> {
    let corner = |at: usize| (calls[at].depth as f64 * 14.0, 10.0 + at as f64 * 19.0);
    let mut svg = Svg::new(0.0, corner(calls.len() - 1).1 + 10.0);
    for (at, call) in calls.iter().enumerate() {
        let (x, y) = corner(at);
        if let Some(caller) = calls[..at].iter().rposition(|it| it.depth < call.depth) {
            let (left, top) = corner(caller);
            let elbow = [(left + 4.0, top + 9.0), (left + 4.0, y), (x - 3.0, y)];
            svg.line("thin faint", &elbow);
        }
        let (look, label) = match call.is_print {
            true => (
                "mono small bold start try",
                say!(edition, "call-tree.prints", text = call.text.as_str()),
            ),
            false => ("mono small start", call.text.clone()),
        };
        svg.text(look, (x, y), &label);
        let mut right = x + width(&label);
        if call.result.is_some() {
            svg.text(
                "mono small bold start column",
                (right + LETTER, y),
                result(call),
            );
            right += LETTER + width(&result(call));
        }
        svg.width = svg.width.max(right.ceil());
        ensure!(right <= PHONE, "`{label}` is too wide for a phone");
    }
    Ok(svg)
}
