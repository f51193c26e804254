//! The progress bar, and the way out on Ctrl-C.

use super::estimate::in_words;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// How often, at least, [`Progress::advance`] should be called.
pub const TICK: Duration = Duration::from_millis(100);

/// A count that is over sooner than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// What a shell reports for a program that Ctrl-C has ended.
const INTERRUPTED_STATUS: i32 = 130;

const STEPS: u64 = 1000;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn watch_for_ctrl_c() {
    // Without a handler Ctrl-C still ends the program, only less tidily.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub struct Progress {
    /// It draws on standard error if that is a terminal, and is wiped when dropped.
    bar: Option<ProgressBar>,
    started: Instant,
    effort: f64,
    /// How much of that was left at the start, and how much has been done since.
    left: f64,
    done: f64,
    expected: Option<f64>,
    is_saved: bool,
}

impl Progress {
    /// `expected` is a first guess at the seconds that the effort `left` will take.
    pub fn start(effort: f64, left: f64, expected: Option<f64>, is_saved: bool) -> Progress {
        Progress {
            bar: None,
            started: Instant::now(),
            effort,
            left,
            done: 0.0,
            expected,
            is_saved,
        }
    }

    /// Counts in the effort just finished. After Ctrl-C it ends the program
    /// instead: a job can take hours, and those that are finished are in the checkpoint.
    pub fn advance(&mut self, effort: f64) {
        self.done += effort;
        let share = (1.0 - (self.left - self.done) / self.effort).clamp(0.0, 1.0);
        let percent = format!("{:.1}", (share * 1000.0).floor() / 10.0);
        let elapsed = self.started.elapsed();

        if INTERRUPTED.load(Ordering::Relaxed) {
            self.bar = None;
            let stopped = match self.is_saved {
                true => say!("count.saved.stopped", percent = percent),
                false => say!("count.stopped", percent = percent),
            };
            crate::terminal::remark(&stopped);
            std::process::exit(INTERRUPTED_STATUS);
        }
        if elapsed >= PATIENCE {
            let of_left = (self.done / self.left).min(1.0);
            let left = match seconds_left(of_left, elapsed.as_secs_f64(), self.expected) {
                Some(seconds) => say!("count.left", time = in_words(seconds)),
                None => say!("count.measuring"),
            };
            let bar = self.bar.get_or_insert_with(new_bar);
            bar.set_message(format!("{percent:>4}%  {left}"));
            bar.set_position((share * STEPS as f64) as u64);
        }
    }
}

fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("[{bar:24}] {wide_msg}");
    let style = style
        .expect("the template is well formed")
        .progress_chars("=> ");
    ProgressBar::new(STEPS)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}

/// The first jobs are a poor sample, so the first guess counts as if it had
/// been seen over a small share of the work. What is really seen soon outweighs it.
fn seconds_left(share: f64, elapsed: f64, expected: Option<f64>) -> Option<f64> {
    const TRUST: f64 = 0.02;
    let whole = match expected {
        Some(expected) => (elapsed + TRUST * expected) / (share + TRUST),
        None if share >= TRUST => elapsed / share,
        None => return None,
    };
    Some(whole * (1.0 - share))
}

#[cfg(test)]
mod tests {
    use super::seconds_left;

    #[test]
    fn the_time_left_starts_from_the_guess_and_follows_the_clock() {
        assert_eq!(seconds_left(0.0, 0.0, Some(100.0)), Some(100.0));
        assert_eq!(seconds_left(0.0, 5.0, None), None);
        assert_eq!(seconds_left(0.25, 5.0, None), Some(15.0));
        let after_a_low_guess = seconds_left(0.5, 500.0, Some(100.0)).unwrap();
        assert!((475.0..=500.0).contains(&after_a_low_guess));
    }
}
