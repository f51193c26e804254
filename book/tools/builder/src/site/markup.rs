//! The last touches to a chapter's HTML, which mdBook has no settings for.

use super::playground::Library;
use super::{tabs, text};
use crate::directives::notes::{self, MARKERS};
use crate::edition::Edition;
use unicode_width::UnicodeWidthChar;

pub fn finish(html: &str, edition: &Edition, library: &Library) -> String {
    // The title's id comes from its words, and so differs between the editions.
    let html = rewrite(html, "<h1", "</h1>", |title| {
        let words = title.split_once("\">").and_then(|(_, link)| {
            let (_, words) = link.split_once("\">")?;
            words.strip_suffix("</a>")
        });
        words.map_or_else(|| format!("<h1{title}</h1>"), |w| format!("<h1>{w}</h1>"))
    });
    let html = tabs::respelt(&html);
    let html = rewrite(&html, "<pre><code", "</code></pre>", |block| {
        code_block(block, edition, library)
    });
    let html = rewrite(&html, r#"<span class="marker">"#, "</span>", marker);
    let title = r#"<p class="blockquote-tag-title">"#;
    let html = rewrite(&html, title, "</p>", |english| {
        let key = format!("site.admonition.{}", text::plain(english).to_lowercase());
        format!(r#"<p class="title">{}</p>"#, say!(edition, &key))
    });
    // Chinese is stressed with dots, but a Latin name or variable in it still slants.
    let html = rewrite(&html, "<em>", "</em>", |words| {
        let latin = if words.is_ascii() {
            r#" class="latin""#
        } else {
            ""
        };
        format!("<em{latin}>{words}</em>")
    });
    // What scrolls sideways has to take the focus, or a keyboard cannot scroll it.
    html.replace(
        r#"class="table-wrapper""#,
        r#"class="table-wrapper" tabindex="0""#,
    )
}

/// Replaces each stretch from `open` to `close` with what `with` makes of its inside.
pub fn rewrite(html: &str, open: &str, close: &str, with: impl Fn(&str) -> String) -> String {
    let mut done = String::with_capacity(html.len());
    let mut rest = html;
    while let Some((before, after)) = rest.split_once(open)
        && let Some((inside, after)) = after.split_once(close)
    {
        done += before;
        done += &with(inside);
        rest = after;
    }
    done + rest
}

/// The style sheet draws the number, so a copied listing does not carry it.
fn marker(circled: &str) -> String {
    let number = MARKERS.chars().position(|known| circled.starts_with(known));
    let number = number.map_or(0, |at| at + 1);
    format!(
        r#"<span class="marker" role="img" aria-label="{circled}" data-number="{number}"></span>"#
    )
}

/// `block` is what follows `<pre><code`.
fn code_block(block: &str, edition: &Edition, library: &Library) -> String {
    let (attributes, code) = block.split_once('>').unwrap_or(("", block));
    let info = attributes.split('"').nth(1).unwrap_or("text");
    let info = info.trim_start_matches("language-");
    let language = info.split(' ').next().unwrap_or_default();
    let mut code = notes::replace_markers(code, r#"<span class="marker">$1</span>"#);
    if matches!(language, "output" | "text") {
        code = on_terminal_grid(&code);
    }
    // An exercise's file has no `main`, and is for the checker.
    let is_listing = language == "rust" && !info.contains("noplayground");
    let runnable = match is_listing && library.can_run(&text::plain(&code)) {
        true => " data-runnable",
        false => "",
    };
    let label =
        (info.rsplit(' ')).find_map(|kind| edition.words.get(&format!("site.code.kind.{kind}")));
    let bar = label.map(|label| format!(r#"<div class="code-bar"><span>{label}</span></div>"#));
    format!(
        r#"<div class="code" data-language="{language}"{runnable}>{}<pre tabindex="0"><code{attributes}>{code}</code></pre></div>"#,
        bar.unwrap_or_default()
    )
}

/// A terminal gives a Chinese character two cells and a browser gives it less,
/// which would break a table's columns. The style sheet widens what is marked here.
fn on_terminal_grid(code: &str) -> String {
    let mut marked = String::new();
    let mut in_span = false;
    for c in code.chars() {
        let is_double = c.width() == Some(2);
        if is_double != in_span {
            marked += if is_double {
                r#"<span class="double">"#
            } else {
                "</span>"
            };
            in_span = is_double;
        }
        marked.push(c);
    }
    marked + if in_span { "</span>" } else { "" }
}
