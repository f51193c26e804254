//! Finds an exercise by the name that a learner typed.

use crate::course::COURSE;
use crate::exercise::Exercise;
use queens_code::language::Language;
use queens_words::shorten;

/// A name that no exercise has.
#[derive(Debug)]
pub struct Unknown {
    pub typed: String,
    pub nearest: &'static str,
}

/// The exercise of this name, which may be typed as its file's.
pub fn find(typed: &str) -> Result<&'static Exercise, Unknown> {
    let file = typed.rsplit(['/', '\\']).next().unwrap_or(typed);
    let stem = Language::of_file(file).and(file.rsplit_once('.'));
    let name = stem.map_or(file, |(stem, _)| stem);
    if let Some(exercise) = COURSE.iter().find(|exercise| exercise.name() == name) {
        return Ok(exercise);
    }
    let name = name.to_lowercase();
    let likeness = |known: &str| {
        let within = known.contains(&name) || name.contains(known);
        strsim::jaro_winkler(known, &name) + f64::from(within)
    };
    let names = COURSE.iter().map(Exercise::name);
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Err(Unknown {
        typed: shorten(typed),
        nearest: nearest.expect("the course is not empty"),
    })
}
