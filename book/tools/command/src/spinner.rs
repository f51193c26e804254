//! Progress of a search whose length is not known.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A line on standard error, if that is a terminal, until it is dropped.
pub fn start(message: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}")
        .expect("the template is well formed")
        .tick_chars(r"-\|/ ");
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_message(crate::terminal::harmless(&message))
        .with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(200));
    spinner
}
