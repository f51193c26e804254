//! The trees of paying with coins, and of cutting a word.

use super::figure::{Figure, Panel, number, numbers};
use crate::draw::{self, PHONE};
use crate::edition::Edition;
use anyhow::{Context, Result, bail};
use std::collections::BTreeSet;

pub const FIGURES: &[Figure] = &[("coins", coins), ("cuts", cuts)];

/// `coins 2,3,5 PRICE NEXT`: `NEXT` is where the loop of the call below begins.
fn coins(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let price = number(arguments, 1)?;
    let coins = numbers(arguments[0])?;
    let next: fn(usize) -> usize = match arguments.get(2) {
        Some(&"0") => |_| 0,
        Some(&"i") => |i| i,
        Some(&"i+1") => |i| i + 1,
        _ => bail!("the next loop begins at `0`, `i` or `i+1`"),
    };
    // Each call's coins, in the order of the search.
    let (mut calls, mut waiting) = (Vec::new(), vec![(0, Vec::new())]);
    while let Some((start, chosen)) = waiting.pop() {
        let left = price - chosen.iter().sum::<usize>();
        for i in (start..coins.len()).rev().filter(|&i| coins[i] <= left) {
            waiting.push((next(i), [&chosen[..], &[coins[i]]].concat()));
        }
        calls.push((chosen, left));
    }

    let depths: Vec<_> = calls.iter().map(|(chosen, _)| chosen.len()).collect();
    let (mut svg, points) = draw::branches(&depths, PHONE - 14.0, 50.0, 12.0);
    (svg.width, svg.height) = (PHONE, svg.height + 4.0);
    let (mut seen, mut found) = (BTreeSet::new(), Vec::new());
    for ((chosen, left), &(x, y)) in calls.iter().zip(&points) {
        let Some(coin) = chosen.last() else {
            svg.text("small", (x, y), say!(edition, "coins.price", price = price));
            continue;
        };
        let mut sorted = chosen.clone();
        sorted.sort();
        if *left > 0 {
            svg.circle("stroke thin", (x, y), 11.0);
            svg.text("small faint start", (x + 14.0, y), left);
        } else {
            let ring = match seen.insert(sorted) {
                true => "safe",
                false => "conflict dashed",
            };
            svg.circle(&format!("tint {ring}"), (x, y), 11.0);
            svg.circle(&format!("stroke {ring}"), (x, y), 11.0);
            found.push(chosen);
        }
        svg.text("mono bold", (x, y), coin);
    }
    let (calls, found) = (calls.len(), format!("{found:?}"));
    let description = say!(edition, "coins.tree", calls = calls, found = found);
    Ok(vec![Panel::new(svg, description).zoom(1.4)])
}

/// `cuts WORD`: every piece that is tried in cutting it into palindromes.
fn cuts(edition: &Edition, arguments: &[&str]) -> Result<Vec<Panel>> {
    let word = arguments.first().filter(|word| word.is_ascii());
    let word = *word.context("it needs a word in ASCII")?;
    let passes = |piece: &str| piece.chars().eq(piece.chars().rev());
    let (mut tries, mut waiting) = (Vec::new(), vec![Vec::new()]);
    while let Some(pieces) = waiting.pop() {
        let rest = &word[pieces.iter().copied().map(str::len).sum()..];
        for end in (1..=rest.len()).rev() {
            if pieces.iter().copied().all(passes) {
                waiting.push([&pieces[..], &[&rest[..end]]].concat());
            }
        }
        tries.push(pieces);
    }

    let depths: Vec<_> = tries.iter().map(Vec::len).collect();
    let (mut svg, points) = draw::branches(&depths, PHONE, 44.0, 11.0);
    let mut found = Vec::new();
    for (pieces, &(x, y)) in tries.iter().zip(&points) {
        match pieces.last() {
            None => svg.circle("solid", (x, y + 5.0), 4.0),
            Some(piece) if !passes(piece) => {
                svg.text("mono conflict", (x, y), piece);
                svg.cross("conflict", (x, y + 14.0), 3.2);
            }
            Some(piece) if pieces.concat() == word => {
                let width = 9.0 * piece.len() as f64 + 8.0;
                svg.rect("tint safe", (x - width / 2.0, y - 10.0), (width, 20.0));
                svg.text("mono bold safe", (x, y), piece);
                found.push(pieces.join("|"));
            }
            Some(piece) => svg.text("mono bold", (x, y), piece),
        }
    }
    let found = found.join(", ");
    let description = say!(edition, "coins.cuts", word = word, found = found);
    Ok(vec![Panel::new(svg, description).zoom(1.4)])
}
