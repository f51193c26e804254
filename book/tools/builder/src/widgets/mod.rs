//! All that the widgets know. Their scripts, in `book/theme/widgets`, only draw it.
//!
//! The `stepper` and the `bench` show Recordings of the real solvers. A `tour` chooses
//! the steps of one, `listings` finds their lines in each language, and `cache` keeps them.
//! `example` is the stepper of any chapter's own example, and `drill` has that page's functions.

mod bench;
mod cache;
pub mod drill;
pub mod example;
mod listings;
#[cfg(test)]
mod makers;
mod method;
mod solutions;
mod stepper;
mod tour;
mod tree_row;

use crate::edition::Edition;
use anyhow::{Result, bail, ensure};
pub use bench::BenchMistake;
pub use listings::SolverListing;
use method::Method;
use queens_boards::drawing;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;
pub use solutions::Exhibit;
pub use tree_row::TreeRow;

/// How the keys of the words that scripts may say begin.
pub const WORDS: &[&str] = &["widget.", "figure."];

/// Each file of data, as JSON, under the name by which a script loads it.
pub fn data(edition: &Edition) -> Result<Vec<(String, String)>> {
    let (steppers, bench): (Vec<_>, _) = rayon::join(
        || Method::ALL.into_par_iter().map(stepper::data).collect(),
        || bench::data(edition),
    );
    let mut files = vec![
        ("kit".to_owned(), json!(kit()).to_string()),
        ("bench".to_owned(), json!(bench?).to_string()),
        (
            "gallery".to_owned(),
            json!(solutions::gallery()?).to_string(),
        ),
    ];
    for n in solutions::SIZES {
        files.push((
            format!("solutions-{n}"),
            json!(solutions::of_size(n)).to_string(),
        ));
    }
    for (method, data) in Method::ALL.into_iter().zip(steppers) {
        for (n, data) in stepper::SIZES.zip(data?) {
            files.push((format!("{}-{n}", method.id()), data));
        }
    }
    for page in edition.pages() {
        files.extend(example::files(&page)?);
    }
    Ok(files)
}

/// Refuses a `{{#widget}}` that no script would bring to life as it is written.
pub fn check(arguments: &str) -> Result<()> {
    let mut words = arguments.split_whitespace();
    let name = words.next().unwrap_or_default();
    let options: Vec<String> = match name {
        "stepper" => {
            let sizes = stepper::SIZES.map(|n| format!("n={n}"));
            let methods = Method::ALL.map(|method| format!("method={}", method.id()));
            sizes.chain(methods).chain(["autoplay".into()]).collect()
        }
        "gallery" => vec!["fold".into()],
        "bench" => bench::cases()
            .map(|(mistake, ..)| format!("mistake={}", mistake.id()))
            .collect(),
        "array" | "diagonals" | "play" => Vec::new(),
        _ => bail!("there is no widget `{name}`"),
    };
    for word in words {
        ensure!(
            options.iter().any(|option| option == word),
            "the widget `{name}` has no option `{word}`; it has {options:?}"
        );
    }
    Ok(())
}

/// What every widget needs: how to draw a board, and the sizes on offer.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct WidgetKit {
    #[serde(flatten)]
    drawing: drawing::Kit,
    traced_sizes: Vec<usize>,
    solved_sizes: Vec<usize>,
}

fn kit() -> WidgetKit {
    WidgetKit {
        drawing: drawing::kit(*solutions::SIZES.end()),
        traced_sizes: stepper::SIZES.collect(),
        solved_sizes: solutions::SIZES.collect(),
    }
}
