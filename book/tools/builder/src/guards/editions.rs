//! The two editions differ in their words alone.

use crate::directives::{self, notes, questions};
use crate::markdown;
use anyhow::{Result, bail};

/// Fails at the first heading, code block, figure, question, right answer or other
/// directive at which the two sources part.
pub fn check(en: &str, zh: &str) -> Result<()> {
    same(&outline(en), &outline(zh))
}

/// Fails at the first item at which the two lists part.
pub fn same(en: &[String], zh: &[String]) -> Result<()> {
    let Some(at) = (0..en.len().max(zh.len())).find(|&at| en.get(at) != zh.get(at)) else {
        return Ok(());
    };
    let [en, zh] = [en, zh].map(|list| list.get(at).map_or("nothing", String::as_str));
    bail!("the editions differ: where English has\n{en}\nChinese has\n{zh}")
}

fn outline(source: &str) -> Vec<String> {
    let mut parts = Vec::new();
    for heading in markdown::headings(source) {
        let id = heading.id.unwrap_or_default();
        parts.push((
            heading.at,
            format!("{} {{#{id}}}", "#".repeat(heading.level)),
        ));
    }
    for fence in markdown::fences(source) {
        let code = if fence.info == "text" {
            ""
        } else {
            &fence.code
        };
        parts.push((fence.span.start, format!("```{}\n{code}```", fence.info)));
    }
    for (at, _) in source.match_indices("\n- ") {
        let wrapper = directives::open_at(source, at).pop();
        if wrapper.is_some_and(|it| ["notes", "tabs", "only"].contains(&it.name))
            && let Some([languages, pieces, _]) = notes::parts(&source[at + "\n- ".len()..])
        {
            parts.push((at, format!("a note on {languages}`{pieces}`")));
        }
    }
    for found in markdown::directives(source).filter(|found| found.name == "ask") {
        let mut after = markdown::directives(source).filter(|it| it.span.start > found.span.start);
        let depth = |at| directives::open_at(source, at).len();
        let outside = depth(found.span.start);
        let end = after.find(|it| it.name == "end" && depth(it.span.end) == outside);
        let body = &source[found.span.end..end.map_or(source.len(), |it| it.span.start)];
        let answers = questions::verdicts(found.arguments, body).join("\n");
        parts.push((found.span.end, format!("the answers\n{answers}")));
    }
    for found in markdown::directives(source) {
        // One inside a sentence is a number, and languages put those in different orders.
        let line_start = found.span.start == 0 || source[..found.span.start].ends_with('\n');
        let line_end = source[found.span.end..]
            .chars()
            .next()
            .is_none_or(|next| next == '\n');
        if line_start && line_end || matches!(found.name, "in" | "end") {
            let arguments = if matches!(found.name, "aside" | "more") {
                ""
            } else {
                found.arguments
            };
            parts.push((
                found.span.start,
                format!("{{{{#{} {arguments}}}}}", found.name),
            ));
        }
    }
    parts.sort_by_key(|&(at, _)| at);
    parts.into_iter().map(|(_, part)| part).collect()
}
