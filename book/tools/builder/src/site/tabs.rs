//! A chapter's HTML as it reads under each language's tab.

use super::markup::rewrite;
use queens_code::language::{self, Language};
use regex::{Captures, Regex};

/// Under the Java tab, prose says `isSafe` for `is_safe`, if the page's Java does.
/// The exercises spell their own names.
pub fn respelt(html: &str) -> String {
    let end = html.find(r#"<h2 id="exercises""#).unwrap_or(html.len());
    let (prose, exercises) = html.split_at(end);
    let listings = language::ALL.map(|language| {
        let opening = format!(r#"<code class="language-{}"#, language.id);
        let blocks = prose.split(&opening).skip(1);
        let code: String = blocks.filter_map(|it| it.split("</code>").next()).collect();
        (language, code)
    });
    let spellings = |found: &Captures| {
        let name = &found[0];
        let (mut alike, mut others) = (Vec::new(), String::new());
        for (language, code) in &listings {
            let (id, own) = (language.id, language.spelling.respell(name));
            match own != name && code.contains(&own) {
                true => others += &format!(r#"<span data-in="{id}">{own}</span>"#),
                false => alike.push(id),
            }
        }
        match others.is_empty() {
            true => name.to_owned(),
            false => format!(
                r#"<span data-in="{}">{name}</span>{others}"#,
                alike.join(" ")
            ),
        }
    };
    let name = Regex::new(r"\w+").expect("a valid pattern");
    let inline = |code: &str| format!("<code>{}</code>", name.replace_all(code, spellings));
    rewrite(prose, "<code>", "</code>", inline) + exercises
}

/// Without the elements whose `data-in` leaves `language` out.
pub fn only(html: &str, language: &Language) -> String {
    let mut pieces = html.split('<');
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    // How many `div`s and `span`s are open in what is being left out.
    let mut depth = 0;
    for piece in pieces {
        let (tag, text) = piece.split_once('>').unwrap_or((piece, ""));
        if depth > 0 {
            match tag.split(' ').next() {
                Some("div" | "span") => depth += 1,
                Some("/div" | "/span") => depth -= 1,
                _ => {}
            }
            kept += if depth == 0 { text } else { "" };
        } else if let Some((_, ids)) = tag.split_once(" data-in=\"")
            && !ids.split([' ', '"']).any(|id| id == language.id)
        {
            depth = 1;
        } else {
            kept.extend(["<", piece]);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::super::text::plain;
    use super::*;

    #[test]
    fn each_language_has_its_own_passages_and_names() {
        let html = respelt(
            r#"<code>is_safe</code>, <code>abs_diff</code><div data-in="java cpp">:<span data-in="cpp">+</span><div>!</div></div>.<div data-in="java"><code class="language-java">isSafe</code></div>"#,
        );
        assert_eq!(
            language::ALL.map(|language| plain(&only(&html, language))),
            [
                "is_safe, abs_diff.",
                "is_safe, abs_diff.",
                "isSafe, abs_diff:!.isSafe",
                "is_safe, abs_diff:+!."
            ]
        );
    }
}
