//! `{{#speed …}}`: measured figures in prose, and the table of them all.

use super::timings::{Speed, Timing, rounded};
use crate::edition::{Edition, Page};
use anyhow::{Result, bail};
use queens::fastest::Kernel;

pub fn directive(page: &Page, arguments: &str) -> Result<String> {
    let (speed, edition) = (Speed::load()?, page.edition);
    let median = |name, n: &str| -> Result<f64> { Ok(speed.find(name, n.parse()?)?.median()) };
    let words: Vec<&str> = arguments.split_whitespace().collect();
    Ok(match words[..] {
        ["time", name, n] => time(edition, median(name, n)?),
        ["ratio", fast, slow, n] => rounded(median(slow, n)? / median(fast, n)?),
        ["cores"] => speed.machine.cores.to_string(),
        ["machine"] => machine(edition, &speed),
        ["table"] => table(edition, &speed),
        ["outside"] => outside(edition, &speed),
        _ => bail!("expected time NAME N, ratio NAME NAME N, cores, machine, table or outside"),
    })
}

/// What a row of the table, or a bar of the chart, is called.
pub fn label(edition: &Edition, speed: &Speed, timing: &Timing) -> String {
    let is_kernel = Kernel::ALL
        .iter()
        .any(|kernel| kernel.name() == timing.name);
    match (timing.name.as_str(), timing.threads) {
        (name, None) => name.into(),
        (name, _) if is_kernel => format!("fastest, {name}"),
        ("fastest", _) => format!("fastest, {}", speed.machine.kernel),
        ("all-cores", Some(threads)) => say!(
            edition,
            "speed.threads",
            name = "fastest",
            threads = threads
        ),
        ("parallel", Some(threads)) => say!(
            edition,
            "speed.threads",
            name = "parallel",
            threads = threads
        ),
        (name, _) => name.into(),
    }
}

pub fn time(edition: &Edition, seconds: f64) -> String {
    match seconds {
        ..0.1 => say!(
            edition,
            "speed.milliseconds",
            amount = rounded(seconds * 1000.0)
        ),
        _ => say!(edition, "speed.seconds", amount = rounded(seconds)),
    }
}

fn machine(edition: &Edition, speed: &Speed) -> String {
    let machine = &speed.machine;
    let rounds: Vec<String> = speed
        .timings
        .chunk_by(|a, b| a.n == b.n)
        .map(|size| {
            say!(
                edition,
                "speed.rounds",
                n = size[0].n,
                rounds = size[0].seconds.len()
            )
        })
        .collect();
    say!(
        edition,
        "speed.machine",
        processor = machine.processor,
        cores = machine.cores,
        system = machine.system,
        compiler = machine.compiler,
        rounds = rounds.join(edition.lang.pick(", ", "，")),
    )
}

fn table(edition: &Edition, speed: &Speed) -> String {
    let mut table = format!("{}\n|--:|---|--:|--:|\n", say!(edition, "speed.heading"));
    for timing in &speed.timings {
        let (name, gain) = (label(edition, speed, timing), rounded(speed.gain(timing)));
        table += &format!(
            "| {} | {name} | {} | {gain} |\n",
            timing.n,
            time(edition, timing.median())
        );
    }
    table
}

/// A sentence for each outside counter that ran beside ours. A benchmark need have none.
fn outside(edition: &Edition, speed: &Speed) -> String {
    let sentence = |theirs: &Timing| {
        let ratio = |ours: &Timing| rounded(theirs.median() / ours.median());
        let (name, n) = (&theirs.name, theirs.n);
        let best = ratio(speed.find("fastest", n).ok()?);
        Some(match speed.find("avx2", n) {
            Ok(avx2) => say!(
                edition,
                "speed.outside-both",
                name = name,
                n = n,
                ratio = best,
                avx2 = ratio(avx2)
            ),
            Err(_) => say!(edition, "speed.outside", name = name, n = n, ratio = best),
        })
    };
    let outside = speed
        .timings
        .iter()
        .filter(|timing| timing.threads.is_none());
    outside
        .filter_map(sentence)
        .collect::<Vec<_>>()
        .join(edition.lang.pick(" ", ""))
}
