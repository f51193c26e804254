//! What the parts `work` and `files` know of the course.

use super::{Files, assets};
use crate::directives::questions::{self, Prediction};
use crate::project;
use anyhow::Result;
use queens_code::language;
use queens_exercises::COURSE;
use queens_words::Lang;
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Starters {
    /// By their files' extensions.
    starters: BTreeMap<&'static str, String>,
    /// Null unless the exercise is a prediction.
    blanks: Option<Vec<Prediction>>,
}

/// `course` is each exercise's chapter, for the contents. `starters` is for export and import.
pub fn add_data(files: &mut Files, lang: Lang) -> Result<()> {
    let (mut chapters, mut exercises) = (BTreeMap::new(), BTreeMap::new());
    for entry in COURSE {
        let name = entry.name();
        let mut starters = BTreeMap::new();
        for extension in language::ALL.map(|language| language.extension()) {
            let starter = project::read(format!("book/exercises/{name}/starter.{extension}"))?;
            starters.insert(extension, starter);
        }
        let blanks = entry.is_prediction().then(|| questions::blanks(entry));
        exercises.insert(name, Starters { starters, blanks });
        chapters.insert(name, entry.chapter());
    }
    assets::add_data(files, lang, "course", &json!(chapters));
    assets::add_data(files, lang, "starters", &json!(exercises));
    Ok(())
}
