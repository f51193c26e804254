//! The learner's file as it begins: the task, as a comment, and the starter.

use crate::prose;
use queens_code::language::Language;
use queens_exercises::{Exercise, Lesson};
use queens_words::Lang;

pub fn fresh_copy(exercise: &Exercise, language: &Language, lang: Lang) -> String {
    let Lesson { title, task, .. } = exercise.lesson(lang, language);
    let text = format!("{title}\n\n{}", prose::plain(&task));
    let comment = prose::indent(&text, &format!("{} ", language.syntax.comment));
    format!("{comment}\n\n{}", code(exercise, language))
}

/// Whether it has nothing of the learner's in it.
pub fn is_fresh(exercise: &Exercise, language: &Language, source: &str) -> bool {
    (Lang::ALL.into_iter()).any(|lang| fresh_copy(exercise, language, lang) == source)
}

/// Whether the code is still the starter's. The task may be in an older release's words.
pub fn is_untouched(exercise: &Exercise, language: &Language, source: &str) -> bool {
    let task = source.strip_suffix(&code(exercise, language));
    task.is_some_and(|task| language.syntax.read(task).code().trim().is_empty())
}

fn code(exercise: &Exercise, language: &Language) -> String {
    exercise.code(language).starter.replace("\r\n", "\n")
}
