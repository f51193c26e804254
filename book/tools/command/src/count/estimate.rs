//! How long a count will take, before it has begun: time a small board on this
//! machine, and multiply by how the method's work grows.

use super::method::Method;
use queens::fastest::{Counter, Kernel};
use queens_words::grouped;
use std::time::Instant;

const MINUTE: f64 = 60.0;
const HOUR: f64 = 60.0 * MINUTE;
const DAY: f64 = 24.0 * HOUR;
const YEAR: f64 = 365.25 * DAY;

/// The seconds on one thread, or `None` for a count too short to be worth a trial.
pub fn seconds(method: Method, kernel: Kernel, n: usize) -> Option<f64> {
    // The smallest boards that spend their time as the large ones do.
    let trial = match method {
        Method::Plain | Method::Flags | Method::Iterator => 10,
        Method::Bitmask | Method::Symmetry | Method::Parallel => 11,
        Method::Fastest => 14,
    };
    let factor: f64 = (trial + 1..=n).map(|size| growth(method, size)).product();
    if factor < 500.0 {
        return None;
    }
    let (jobs, mut counter) = (method.jobs(trial), Counter::with_kernel(kernel)?);
    let mut time = || {
        let started = Instant::now();
        for job in &jobs {
            std::hint::black_box(job.count(&mut counter));
        }
        started.elapsed().as_secs_f64()
    };
    // So short a run is easily doubled by an interruption. A slow one is not worth repeating.
    let first = time();
    let best = if first < 0.5 {
        first.min(time()).min(time())
    } else {
        first
    };
    Some(best * factor)
}

/// How many times as long size `n` takes as the size before it.
fn growth(method: Method, n: usize) -> f64 {
    let size = n as f64;
    // A line through the measured growth of the search tree.
    let calls = 0.385 * size + 0.5;
    let row = size / (size - 1.0);
    match method {
        Method::Plain => calls * row * row,
        Method::Flags | Method::Iterator => calls * row,
        Method::Bitmask | Method::Symmetry | Method::Parallel => calls,
        // From 15 on: measured in full up to 22, on a sample of the jobs up to 24, and then guessed.
        Method::Fastest => [
            4.4, 2.7, 5.6, 4.3, 8.0, 6.5, 9.0, 7.0, 8.0, 11.0, 10.0, 11.0, 11.0,
        ][n - 15],
    }
}

/// What to say at once about a count that will take this long, if anything.
pub fn warning(method: Method, seconds: f64) -> Option<String> {
    let advice = match method {
        _ if seconds < 20.0 * MINUTE => return None,
        _ if cfg!(debug_assertions) => say!("count.advice.release"),
        Method::Fastest => say!("count.advice.shards"),
        _ => say!("count.advice.fastest"),
    };
    Some(say!(
        "count.long",
        time = in_words(seconds),
        advice = advice
    ))
}

/// A time, to no more than the two figures that an estimate deserves.
pub fn in_words(seconds: f64) -> String {
    let units = [
        (YEAR, "years"),
        (DAY, "days"),
        (HOUR, "hours"),
        (MINUTE, "minutes"),
    ];
    let unit = units
        .into_iter()
        .find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = unit.unwrap_or((1.0, "seconds"));
    let amount = (seconds / length).round().max(1.0) as u64;
    let step = 10_u64.pow(amount.ilog10().saturating_sub(1));
    let name = if amount == 1 { "second" } else { name };
    say!(
        &format!("count.time.{name}"),
        amount = grouped((amount + step / 2) / step * step)
    )
}
