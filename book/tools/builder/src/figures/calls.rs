//! A function that calls itself once: its calls, its frames, and the values that come back.

use super::figure::{Figure, Panel, number};
use crate::draw::{PHONE, Svg};
use crate::edition::Edition;
use anyhow::{Result, ensure};

pub const FIGURES: &[Figure] = &[
    ("nested_calls", nested_calls),
    ("waiting_calls", waiting_calls),
    ("returned_values", returned_values),
];

/// `nested_calls N`: each call of `visit` as a box inside its caller, beside what it prints.
fn nested_calls(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const OUTPUT: f64 = 266.0;
    let n = number(arguments, 0)?;
    let mut svg = Svg::new(PHONE, 76.0 + n as f64 * 76.0);
    svg.text(
        "small faint start",
        (OUTPUT, 8.0),
        say!(edition, "calls.output"),
    );
    for row in 0..=n {
        let level = row as f64;
        let (left, right) = (1.0 + level * 16.0, OUTPUT - 16.0 - level * 7.0);
        let (top, bottom) = (20.0 + level * 46.0, svg.height - 6.0 - level * 30.0);
        let tone = if row == n { "safe" } else { "" };
        svg.rect(
            &format!("box {tone}"),
            (left, top),
            (right - left, bottom - top),
        );
        let name = format!("visit({row}, {n})");
        svg.text(
            &format!("mono bold start {tone}"),
            (left + 8.0, top + 14.0),
            name,
        );
        if row == n {
            let words = say!(edition, "calls.base-case");
            svg.text("small start", (left + 8.0, top + 34.0), words);
            continue;
        }
        let lines = [
            (top + 34.0, say!(edition, "calls.before"), "down"),
            (bottom - 15.0, say!(edition, "calls.after"), "up"),
        ];
        for (y, when, word) in lines {
            svg.text("small start", (left + 8.0, y), when);
            svg.arrow("thin dashed try", &[(left + 108.0, y), (OUTPUT - 6.0, y)]);
            svg.text("mono bold start try", (OUTPUT, y), format!("{word} {row}"));
        }
    }
    let description = say!(edition, "calls.nested", n = n);
    Ok(vec![Panel::new(svg, description).zoom(1.2)])
}

/// `waiting_calls N`: the frames of `visit` on the way down, at the bottom, and on the way up.
fn waiting_calls(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const FRAME: f64 = 40.0;
    let n = number(arguments, 0)?;
    ensure!(n >= 2, "row 1 has to print");
    let moments = [
        (1, say!(edition, "calls.prints", line = "down 1")),
        (n, say!(edition, "calls.bottom")),
        (1, say!(edition, "calls.prints", line = "up 1")),
    ];
    let panel = |(newest, label): (usize, String)| {
        let mut svg = Svg::new(98.0, (n + 1) as f64 * FRAME);
        for row in 0..=newest {
            let (tone, state) = match row == newest {
                true => ("try thick", say!(edition, "calls.running")),
                false => ("", say!(edition, "calls.waiting")),
            };
            let top = row as f64 * FRAME + 2.0;
            svg.rect(&format!("box {tone}"), (2.0, top), (94.0, FRAME - 4.0));
            svg.text(
                "small mono bold",
                (49.0, top + 11.0),
                format!("row = {row}"),
            );
            svg.text("small", (49.0, top + 26.0), state);
        }
        Panel::new(svg, say!(edition, "calls.frames", row = newest)).label(label)
    };
    Ok(moments.map(panel).into())
}

/// `returned_values N`: the calls of `ways` going down, and their answers coming up.
fn returned_values(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    const PITCH: f64 = 58.0;
    const HEIGHT: f64 = 30.0;
    let n = number(arguments, 0)?;
    let mut svg = Svg::new(260.0, n as f64 * PITCH + HEIGHT + 2.0);
    let mut values = Vec::new();
    for size in 0..=n {
        let top = (n - size) as f64 * PITCH + 1.0;
        let (middle, bottom) = (top + HEIGHT / 2.0, top + HEIGHT);
        svg.rect("box", (1.0, top), (258.0, HEIGHT));
        svg.text("mono bold", (50.0, middle), format!("ways({size})"));
        let Some(&rest) = values.last() else {
            svg.text("mono", (180.0, middle), 1);
            values.push(1);
            continue;
        };
        values.push(size * rest);
        svg.text(
            "mono",
            (180.0, middle),
            format!("{size} × {rest} = {}", size * rest),
        );
        let (high, low) = (bottom + 4.0, top + PITCH - 4.0);
        let between = (high + low) / 2.0;
        svg.arrow("try", &[(50.0, high), (50.0, low)]);
        svg.text(
            "small start try",
            (60.0, between),
            say!(edition, "calls.calls"),
        );
        svg.arrow("safe", &[(180.0, low), (180.0, high)]);
        let returns = say!(edition, "calls.returns", value = rest);
        svg.text("small start safe", (190.0, between), returns);
    }
    let description = say!(
        edition,
        "calls.values",
        n = n,
        values = format!("{values:?}")
    );
    Ok(vec![Panel::new(svg, description).zoom(1.15)])
}
