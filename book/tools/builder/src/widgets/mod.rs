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
use serde_json::{Value, json};
pub use solutions::Exhibit;
use std::collections::BTreeMap;
pub use tree_row::TreeRow;

/// How the keys of the words that scripts may say begin.
pub const WORDS: &[&str] = &["widget.", "figure."];

/// Files of data, as JSON, each under the name by which a script loads it.
pub type Data = Vec<(String, String)>;

/// Makes files that have this name, or whose names go on from it after a hyphen.
type Maker<'a> = (String, Box<dyn Fn() -> Result<Data> + Sync + 'a>);

pub fn data(edition: &Edition) -> Result<Data> {
    // One at a time in this order, so that no thread is left with several of the slow ones.
    let makers = makers(edition);
    let made = makers.iter().enumerate().par_bridge();
    let made: BTreeMap<_, _> = made.map(|(at, (_, make))| (at, make())).collect();
    Ok(made.into_values().collect::<Result<Vec<_>>>()?.concat())
}

/// Only the file of this name, if there is one, and those that are made along with it.
pub fn data_named(edition: &Edition, name: &str) -> Result<Data> {
    let stem = name.split('-').next().unwrap_or_default();
    let makers = makers(edition).into_iter().filter(|maker| maker.0 == stem);
    let made: Result<Vec<_>> = makers.map(|(_, make)| make()).collect();
    Ok(made?.concat())
}

/// The slowest come first, and the gallery last, since it would wait for a stepper's Recording.
fn makers(edition: &Edition) -> Vec<Maker<'_>> {
    fn one<'a>(name: &'a str, make: impl Fn() -> Result<Value> + Sync + 'a) -> Maker<'a> {
        let file = move || Ok(vec![(name.to_owned(), make()?.to_string())]);
        (name.to_owned(), Box::new(file))
    }
    let mut makers: Vec<Maker> = Vec::new();
    for method in Method::ALL {
        let names = move || stepper::SIZES.map(move |n| format!("{}-{n}", method.id()));
        let files = move || Ok(names().zip(stepper::data(method)?).collect());
        makers.push((method.id().to_owned(), Box::new(files)));
    }
    makers.push(one("bench", || Ok(json!(bench::data(edition)?))));
    for page in edition.pages() {
        makers.push((page.name.clone(), Box::new(move || example::files(&page))));
    }
    let of_size = |n| {
        (
            format!("solutions-{n}"),
            json!(solutions::of_size(n)).to_string(),
        )
    };
    let boards = move || Ok(solutions::SIZES.map(of_size).collect());
    makers.push(("solutions".to_owned(), Box::new(boards)));
    makers.push(one("kit", || Ok(json!(kit()))));
    makers.push(one("gallery", || Ok(json!(solutions::gallery()?))));
    makers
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
