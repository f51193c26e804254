//! Markdown that looks right in the source and wrong on the page, in Chinese above all.

use crate::markdown;
use anyhow::{Result, bail};
use pulldown_cmark::{Event, Tag, TagEnd};

/// Checks expanded Markdown.
pub fn check(text: &str) -> Result<()> {
    let mut in_code = false;
    for (event, span) in markdown::parser(text).into_offset_iter() {
        let fault = match event {
            Event::Start(Tag::CodeBlock(_)) | Event::End(TagEnd::CodeBlock) => {
                in_code = !in_code;
                continue;
            }
            Event::SoftBreak if text[..span.start].ends_with(is_chinese) => {
                "a line break inside a Chinese paragraph shows as a space"
            }
            // CommonMark does not close `**` between a full stop and a character.
            Event::Text(words)
                if !in_code && words.contains('*') && text[span.start..].starts_with("**") =>
            {
                "this `**` is shown, not bold; keep punctuation outside it"
            }
            Event::Text(words) if !in_code && words.contains("{#") => {
                "this heading or directive is shown as text; give it a line of its own"
            }
            _ => continue,
        };
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        bail!(
            "{fault}:\n{}",
            text[start..].lines().next().unwrap_or_default()
        );
    }
    Ok(())
}

fn is_chinese(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}
