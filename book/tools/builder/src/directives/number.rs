//! `{{#number calls 8}}`: a figure of the plain search, computed as the page is built.

use crate::edition::Page;
use anyhow::{Context, Result, bail, ensure};
use queens::trace::{self, Stats};
use queens_words::grouped;
use std::sync::OnceLock;

/// Above this a search would slow every rebuild.
const LARGEST: usize = 9;

pub fn of_search(_: &Page, arguments: &str) -> Result<String> {
    static STATS: [OnceLock<Stats>; LARGEST + 1] = [const { OnceLock::new() }; LARGEST + 1];
    let (what, n) = arguments.split_once(' ').context("expected WHAT N")?;
    let n: usize = n.parse()?;
    ensure!(
        n <= LARGEST,
        "above {LARGEST}, show the number in a recorded run"
    );
    let stats = STATS[n].get_or_init(|| trace::stats(n));
    Ok(grouped(match what {
        "solutions" => stats.solutions,
        "calls" => stats.calls,
        "tries" => stats.tries,
        "comparisons" => stats.comparisons,
        "depth" => stats.depth as u64,
        "first" => stats.tries_to_first.context("there is no first solution")?,
        _ => bail!("expected solutions, calls, tries, comparisons, depth or first"),
    }))
}
