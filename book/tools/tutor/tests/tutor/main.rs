//! The tutor, with a real engine. One binary links faster than many.

mod cases;
mod diagnosis;
mod difference;
mod evidence;
mod mutants;

use queens_code::language::{self, Language};

/// The languages that an environment variable asks for and that can be tested here, each with the
/// size of its sample. The variable is `all`, or a list such as `python,rust:100`.
fn samples(variable: &str, usual: &str) -> Vec<(&'static Language, usize)> {
    let wanted = match std::env::var(variable).as_deref() {
        Ok("all") => language::ALL.map(|it| it.id).join(","),
        wanted => wanted.unwrap_or(usual).to_owned(),
    };
    let sample = |item: &str| {
        let (id, count) = match item.split_once(':') {
            Some((id, count)) => (id, count.parse().expect("a number follows the colon")),
            None => (item, usize::MAX),
        };
        let language = Language::of_id(id).unwrap_or_else(|| panic!("{variable} names languages"));
        queens_engine::can_test(language).then_some((language, count))
    };
    wanted.split(',').filter_map(sample).collect()
}
