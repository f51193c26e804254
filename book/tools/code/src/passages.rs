//! One text for readers of every programming language.
//!
//! `{{#in java cpp}}` … `{{#end}}` keeps a passage for the languages that it
//! names: part of a sentence or, with each mark on a line of its own, whole
//! paragraphs. Names between backticks are written as in Rust, and respelt.

use crate::language::Language;

const OPEN: &str = "{{#in ";
const END: &str = "{{#end}}";

/// The Markdown as a reader of `language` sees it.
pub fn read_for(markdown: &str, language: &Language) -> Result<String, String> {
    let (mut kept, mut rest) = (String::new(), markdown);
    while let Some((before, after)) = rest.split_once(OPEN) {
        let (ids, after) = after.split_once("}}").ok_or("`{{#in` has no `}}`")?;
        let (mut passage, mut after) = (after.split_once(END))
            .filter(|(passage, _)| !passage.contains(OPEN))
            .ok_or_else(|| format!("`{OPEN}{ids}}}}}` has no `{END}` of its own"))?;
        if let Some(lines) = passage.strip_prefix('\n') {
            (passage, after) = (lines, after.strip_prefix('\n').unwrap_or(after));
        }
        kept += before;
        if named(ids)?.contains(&language) {
            kept += passage;
        }
        rest = after;
    }
    kept += rest;
    if kept.contains("{{#") {
        return Err(format!("a `{{{{#` is no part of `{OPEN}…}}}}` … `{END}`"));
    }
    while kept.contains("\n\n\n") {
        kept = kept.replace("\n\n\n", "\n\n");
    }
    Ok(respelt(&kept, language))
}

fn named(ids: &str) -> Result<Vec<&'static Language>, String> {
    let find = |id| Language::of_id(id).ok_or_else(|| format!("`{id}` is no language"));
    ids.split(' ').map(find).collect()
}

/// Fenced blocks are left alone.
fn respelt(markdown: &str, language: &Language) -> String {
    let every_second = |text: &str, mark, first, change: &dyn Fn(&str) -> String| {
        let mut parts: Vec<String> = text.split(mark).map(str::to_owned).collect();
        for part in parts.iter_mut().skip(first).step_by(2) {
            *part = change(part);
        }
        parts.join(mark)
    };
    every_second(markdown, "```", 0, &|prose| {
        every_second(prose, "`", 1, &|code| language.spelling.respell(code))
    })
}

#[cfg(test)]
mod tests {
    use super::read_for;
    use crate::language::{ALL, RUST};

    fn for_each(markdown: &str) -> [String; 4] {
        ALL.map(|language| read_for(markdown, language).unwrap())
    }

    #[test]
    fn a_passage_is_kept_for_the_languages_that_it_names() {
        let text = "It {{#in rust}}panics{{#end}}{{#in java python}}throws{{#end}}.";
        assert_eq!(
            for_each(text),
            ["It panics.", "It throws.", "It throws.", "It ."]
        );
    }

    #[test]
    fn a_paragraph_that_is_left_out_leaves_no_gap() {
        let [rust, python, ..] = for_each("One.\n\n{{#in rust}}\nTwo.\n{{#end}}\n\nThree.\n");
        assert_eq!(rust, "One.\n\nTwo.\n\nThree.\n");
        assert_eq!(python, "One.\n\nThree.\n");
    }

    #[test]
    fn names_are_respelt_between_backticks_only() {
        let text = "row_a: `is_safe(row_a, MAX_N, 1_000)` is `true`\n```text\nis_safe true\n```";
        let [rust, python, java, cpp] = for_each(text);
        assert_eq!([rust, cpp], [text, text]);
        assert_eq!(python, text.replace("`true`", "`True`"));
        assert_eq!(java, text.replace("is_safe(row_a", "isSafe(rowA"));
    }

    #[test]
    fn a_broken_mark_is_refused() {
        for text in [
            "{{#in c}}a{{#end}}",
            "{{#in java}}a",
            "{{#in java}}a{{#in cpp}}b{{#end}}",
            "a{{#end}}",
            "{{#in java",
        ] {
            assert!(read_for(text, &RUST).is_err(), "{text}");
        }
    }
}
