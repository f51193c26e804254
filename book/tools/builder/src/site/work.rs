//! What the parts `work` and `files` know of the course.

use super::{Files, assets};
use crate::directives::questions;
use crate::project;
use anyhow::Result;
use queens_code::language;
use queens_exercises::COURSE;
use queens_words::Lang;
use serde_json::{Map, Value, json};

/// `course` is each exercise's chapter, for the contents. `starters` is for export and import.
pub fn add_data(files: &mut Files, lang: Lang) -> Result<()> {
    let (mut chapters, mut exercises) = (Map::new(), Map::new());
    for entry in COURSE {
        let name = entry.name();
        let mut starters = Map::new();
        for extension in language::ALL.map(|language| language.extension()) {
            let starter = project::read(format!("book/exercises/{name}/starter.{extension}"))?;
            starters.insert(extension.to_owned(), json!(starter));
        }
        let blanks = entry.is_prediction().then(|| questions::blanks(entry));
        let exercise = json!({ "starters": starters, "blanks": blanks });
        exercises.insert(name.to_owned(), exercise);
        chapters.insert(name.to_owned(), json!(entry.chapter()));
    }
    assets::add_data(files, lang, "course", &Value::Object(chapters));
    assets::add_data(files, lang, "starters", &Value::Object(exercises));
    Ok(())
}
