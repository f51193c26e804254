//! The format of an exercise's `en.md` and `zh.md`.

use queens_code::language::Language;
use queens_code::passages;

/// What an exercise says to a reader of one programming language. All of it is Markdown.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    pub task: String,
    pub hints: Vec<String>,
    pub explanation: String,
}

impl Lesson {
    /// Reads `# Title` and the task, a `## Hint` for each hint, and `## Solution`.
    pub fn parse(markdown: &str, language: &Language) -> Result<Lesson, String> {
        let text = passages::read_for(&markdown.replace("\r\n", "\n"), language)?;
        let (title, rest) = (text.strip_prefix("# "))
            .and_then(|text| text.split_once('\n'))
            .ok_or("the first line must be `# ` and the title")?;
        let (rest, explanation) = rest
            .split_once("\n## Solution\n")
            .ok_or("there is no `## Solution`")?;
        let mut parts = rest.split("\n## Hint\n").map(|part| part.trim().to_owned());
        let lesson = Lesson {
            title: title.trim().to_owned(),
            task: parts.next().unwrap_or_default(),
            hints: parts.collect(),
            explanation: explanation.trim().to_owned(),
        };
        let has_hints = !lesson.hints.is_empty() && !lesson.hints.contains(&String::new());
        if lesson.task.is_empty() || !has_hints || lesson.explanation.is_empty() {
            return Err("a task, a `## Hint` and an explanation are all needed".to_owned());
        }
        Ok(lesson)
    }
}
