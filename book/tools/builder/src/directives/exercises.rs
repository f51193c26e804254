//! `{{#exercises}}`, which ends a chapter, and `{{#course}}`, which lists them all.

use super::{questions, tabs};
use crate::course;
use crate::edition::Page;
use anyhow::{Context, Result};
use html_escape::{encode_quoted_attribute, encode_text};
use queens_code::language::{self, Language, RUST};
use queens_exercises::{COURSE, Exercise, Kind};
use std::fmt::Write;

pub fn of_chapter(page: &Page, _: &str) -> Result<String> {
    // A reader may begin the course at its start, or come straight to the judges.
    let is_first = COURSE[0].chapter() == page.name;
    let how = match is_first || page.name == "judges" {
        true => "practice.how",
        false => "practice.how-link",
    };
    let [heading, how] = ["exercise.heading", how].map(|key| say!(page.edition, key));
    let mut text = format!("## {heading} {{#exercises}}\n\n{how}\n");
    for (at, entry) in COURSE.iter().enumerate() {
        if entry.chapter() == page.name {
            text += &exercise(page, entry, COURSE.get(at + 1))?;
        }
    }
    Ok(text)
}

fn exercise(page: &Page, entry: &Exercise, next: Option<&Exercise>) -> Result<String> {
    let (name, lang) = (entry.name(), page.edition.lang);
    let lesson = |language: &Language| course::lesson(name, lang, language);
    let first = lesson(&RUST)?;
    let mut text = format!("\n### {} {{#exercise-{name}}}\n\n", first.title);
    let onward = next.map(|next| onward(page, next)).transpose()?;
    let onward = onward.unwrap_or_default();
    if entry.is_prediction() {
        text += &questions::task(page, entry, &onward)?;
    } else {
        text += &for_each(|language| Ok(lesson(language)?.task))?;
        text += &format!("\n{}", workplace(entry, &onward)?);
    }
    for at in 0..first.hints.len() {
        let hint = for_each(|language| {
            let hint = lesson(language)?.hints.into_iter().nth(at);
            hint.with_context(|| format!("{name} has too few hints in {}", language.name))
        })?;
        text += &folded(&say!(page.edition, "exercise.hint", number = at + 1), &hint);
    }
    let solution = tabbed(|language| listing(name, "solution", language))?
        + "\n"
        + &for_each(|language| Ok(lesson(language)?.explanation))?;
    text += &folded(&say!(page.edition, "exercise.solution"), &solution);
    Ok(text + &in_terminal(page, name)?)
}

/// Where the answer is given. `parts/practice` puts an editor in the place of the starter.
fn workplace(entry: &Exercise, onward: &str) -> Result<String> {
    let name = entry.name();
    let starters = tabbed(|language| {
        let mut attributes = format!("data-file=\"{name}.{}\"", language.extension());
        if entry.kind() == Kind::Order {
            let heading = shuffled_under(name, language)?;
            let heading = encode_quoted_attribute(&heading);
            write!(attributes, " data-shuffled=\"{heading}\"")?;
        }
        let starter = listing(name, "starter", language)?;
        Ok(format!("<div {attributes}>\n\n{starter}\n\n</div>"))
    })?;
    Ok(format!(
        "\n<div class=\"practice\" data-exercise=\"{name}\"{onward}>\n{starters}\n</div>\n"
    ))
}

/// The line that opens the smallest block with all the shuffled lines in it.
fn shuffled_under(name: &str, language: &Language) -> Result<String> {
    let starter = course::code(name, "starter", language)?;
    let solution = course::code(name, "solution", language)?;
    let (given, right): (Vec<_>, Vec<_>) = (starter.lines().collect(), solution.lines().collect());
    let mut moved = (0..given.len()).filter(|&at| right.get(at) != Some(&given[at]));
    let depth = |line: &str| line.len() - line.trim_start().len();
    let heading = moved
        .next()
        .zip(moved.next_back())
        .and_then(|(first, last)| {
            let outermost = given[first..=last].iter().map(|line| depth(line)).min()?;
            given[..first].iter().rfind(|line| depth(line) < outermost)
        });
    let heading = heading.with_context(|| {
        let language = language.name;
        format!("in {language}, {name} must differ from its solution within one block")
    })?;
    Ok(heading.trim().to_owned())
}

/// Where a pass leads, as attributes. An exercise of another chapter needs that chapter read first.
fn onward(page: &Page, next: &Exercise) -> Result<String> {
    let (address, label) = if next.chapter() == page.name {
        let title = course::lesson(next.name(), page.edition.lang, &RUST)?.title;
        let label = say!(page.edition, "practice.next", title = title);
        (format!("#exercise-{}", next.name()), label)
    } else {
        let title = chapter_title(&page.edition.pages(), next.chapter())?;
        let label = say!(page.edition, "practice.next-chapter", title = title);
        (format!("{}.html", next.chapter()), label)
    };
    let label = encode_quoted_attribute(&label);
    Ok(format!(
        " data-next=\"{address}\" data-next-label=\"{label}\""
    ))
}

fn chapter_title(pages: &[Page], name: &str) -> Result<String> {
    let page = pages.iter().find(|page| page.name == name);
    let page = page.with_context(|| format!("there is no page `{name}`"))?;
    Ok(page.title.clone())
}

/// Folded like an answer, but printed and quoted like the rest of the task.
fn in_terminal(page: &Page, name: &str) -> Result<String> {
    let command = tabbed(|language| {
        let (code, flag) = (language.id, page.edition.lang.pick("", " --lang zh"));
        Ok(format!(
            "```sh\ncargo run -- learn watch {name} --code {code}{flag}\n```"
        ))
    })?;
    let folded = folded(&say!(page.edition, "practice.terminal"), &command);
    Ok(folded.replacen("<details ", "<details data-task ", 1))
}

/// Paragraphs for each language. Languages that say the same share them.
fn for_each(write: impl Fn(&Language) -> Result<String>) -> Result<String> {
    let mut versions: Vec<(String, Vec<&str>)> = Vec::new();
    for language in language::ALL {
        let text = write(language)?;
        match versions.iter_mut().find(|(known, _)| *known == text) {
            Some((_, ids)) => ids.push(language.id),
            None => versions.push((text, vec![language.id])),
        }
    }
    if let [(text, _)] = &versions[..] {
        return Ok(text.clone());
    }
    let shown = |(text, ids): &(String, Vec<&str>)| tabs::paragraphs(&ids.join(" "), text);
    Ok(versions.iter().map(shown).collect())
}

fn tabbed(write: impl Fn(&Language) -> Result<String>) -> Result<String> {
    let panes = language::ALL.map(|language| Ok((language, write(language)?)));
    Ok(tabs::panes(panes.into_iter().collect::<Result<Vec<_>>>()?))
}

/// Not a fenced block, which the book's tests would run: a starter is meant to
/// fail, and the checker's own tests run both it and the solution.
fn listing(name: &str, which: &str, language: &Language) -> Result<String> {
    let (id, code) = (language.id, course::code(name, which, language)?);
    let code = encode_text(&code);
    Ok(format!(
        "<pre><code class=\"language-{id} noplayground\">{code}</code></pre>"
    ))
}

fn folded(summary: &str, body: &str) -> String {
    format!("\n<details class=\"answer\"><summary>{summary}</summary>\n\n{body}\n\n</details>\n")
}

/// A list of chapters, each with its exercises.
pub fn all(page: &Page, _: &str) -> Result<String> {
    let pages = page.edition.pages();
    let mut text = String::new();
    for entries in COURSE.chunk_by(|a, b| a.chapter() == b.chapter()) {
        let chapter = entries[0].chapter();
        writeln!(text, "- **{}**", chapter_title(&pages, chapter)?)?;
        for entry in entries {
            let (name, kind) = (entry.name(), entry.kind().id());
            let title = course::lesson(name, page.edition.lang, &RUST)?.title;
            let link = format!("[{title}]({chapter}.md#exercise-{name})");
            let kind = say!(page.edition, &format!("exercise.kind.{kind}"));
            let item = say!(
                page.edition,
                "exercise.item",
                link = link,
                name = name,
                kind = kind
            );
            writeln!(text, "  - <span data-exercise=\"{name}\">{item}</span>")?;
        }
    }
    Ok(text)
}
