//! The one pass over a chapter's HTML: the last touches, which mdBook has no settings for.
//! On the way it gathers the ids, and has [`Reader`] take down the text.

use super::ids::Body;
use super::playground::Library;
use super::spelling::Names;
use super::text::{Reader, Reading};
use crate::directives::notes::{self, MARKERS};
use crate::edition::Edition;
use anyhow::Result;
use html_escape::decode_html_entities;
use lol_html::html_content::{ContentType, Element, TextChunk};
use lol_html::{HandlerResult, HtmlRewriter, Settings, doc_text, element};
use regex::{Captures, Regex};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};
use unicode_width::UnicodeWidthChar;

/// What the text at hand is.
#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Prose,
    InlineCode,
    Listing,
    Terminal,
    Drawing,
    Marker,
    AdmonitionTitle,
}

/// The block of code at hand.
#[derive(Default)]
struct Block {
    /// The words after its backticks, such as `rust noplayground`.
    info: String,
    bar: String,
    code: String,
}

#[derive(Default)]
struct Pass {
    written: Vec<u8>,
    ids: Vec<String>,
    reader: Reader,
    names: Names,
    kind: Kind,
    block: Block,
    /// lol_html may give the text between two tags in several chunks.
    text: String,
}

/// The handler of an end tag may borrow nothing.
type Shared = Rc<RefCell<Pass>>;

/// `html` is what mdBook made of `markdown`.
pub fn finish(
    html: &str,
    markdown: &str,
    edition: &Edition,
    library: &Arc<Library>,
) -> Result<(Body, Reading)> {
    let pass = &Shared::default();
    pass.borrow_mut().names = Names::of(markdown);
    let handlers = [
        element!("*", |it| read(pass, it)),
        // The title's id comes from its words, and so differs between the editions.
        element!("h1", |it| {
            it.remove_attribute("id");
            Ok(())
        }),
        element!("h1 > a.header", |it| {
            it.remove_and_keep_content();
            Ok(())
        }),
        element!("[id]:not(h1)", |it| {
            pass.borrow_mut().ids.extend(it.get_attribute("id"));
            Ok(())
        }),
        // The exercises spell their own names.
        element!("h2#exercises", |_| {
            pass.borrow_mut().names = Names::default();
            Ok(())
        }),
        element!("pre", |it| frame_block(pass, it, library)),
        element!("code", |it| code(pass, it, edition)),
        element!("svg", |it| within(pass, it, Kind::Drawing)),
        element!("em", |it| emphasis(pass, it)),
        element!("span.marker", |it| {
            it.remove_and_keep_content();
            within(pass, it, Kind::Marker)
        }),
        element!("p.blockquote-tag-title", |it| {
            it.set_attribute("class", "title")?;
            within(pass, it, Kind::AdmonitionTitle)
        }),
        element!("p.blockquote-tag-title > svg", |it| {
            it.remove();
            Ok(())
        }),
        // What scrolls sideways has to take the focus, or a keyboard cannot scroll it.
        element!("pre, div.table-wrapper", |it| Ok(
            it.set_attribute("tabindex", "0")?
        )),
    ];
    let settings = (handlers.into_iter())
        .fold(Settings::new(), Settings::append_element_content_handler)
        .append_document_content_handler(doc_text!(|chunk| {
            pass.borrow_mut().rewrite_text(chunk, edition);
            Ok(())
        }));
    let mut rewriter = HtmlRewriter::new(settings, |bytes: &[u8]| {
        pass.borrow_mut().written.extend_from_slice(bytes);
    });
    rewriter.write(html.as_bytes())?;
    rewriter.end()?;
    let Pass {
        written,
        ids,
        reader,
        ..
    } = pass.take();
    let html = String::from_utf8(written)?;
    Ok((Body { html, ids }, reader.finish()))
}

fn at_end(
    pass: &Shared,
    element: &mut Element,
    act: impl FnOnce(&mut Pass) + 'static,
) -> HandlerResult {
    let pass = Rc::clone(pass);
    element.on_end_tag(Box::new(move |_| {
        act(&mut pass.borrow_mut());
        Ok(())
    }))
}

/// Writes something before an element that depends on what is inside it. `make` is called at
/// the element's end, with the place in `written` where it began.
fn before(
    pass: &Shared,
    element: &mut Element,
    make: impl FnOnce(&mut Pass, usize) -> String + 'static,
) -> HandlerResult {
    let start = pass.borrow().written.len();
    at_end(pass, element, move |pass| {
        let made = make(pass, start);
        pass.written.splice(start..start, made.into_bytes());
    })
}

fn within(pass: &Shared, element: &mut Element, kind: Kind) -> HandlerResult {
    let outside = std::mem::replace(&mut pass.borrow_mut().kind, kind);
    at_end(pass, element, move |pass| pass.kind = outside)
}

fn read(pass: &Shared, element: &mut Element) -> HandlerResult {
    pass.borrow_mut().reader.open(element);
    if element.can_have_content() {
        return at_end(pass, element, |pass| pass.reader.close());
    }
    pass.borrow_mut().reader.close();
    Ok(())
}

/// Chinese is stressed with dots, but a Latin name or variable in it still slants.
fn emphasis(pass: &Shared, em: &mut Element) -> HandlerResult {
    em.start_tag().remove();
    before(pass, em, |pass, start| {
        match pass.written[start..].is_ascii() {
            true => r#"<em class="latin">"#.to_owned(),
            false => "<em>".to_owned(),
        }
    })
}

fn frame_block(pass: &Shared, pre: &mut Element, library: &Arc<Library>) -> HandlerResult {
    let library = Arc::clone(library);
    pre.after("</div>", ContentType::Html);
    within(pass, pre, Kind::Listing)?;
    before(pass, pre, move |pass, _| {
        let Block { info, bar, code } = std::mem::take(&mut pass.block);
        let language = info.split(' ').next().unwrap_or_default();
        // An exercise's file has no `main`, and is for the checker.
        let is_listing = language == "rust" && !info.contains("noplayground");
        let runnable = match is_listing && library.can_run(&decode_html_entities(&code)) {
            true => " data-runnable",
            false => "",
        };
        format!(r#"<div class="code" data-language="{language}"{runnable}>{bar}"#)
    })
}

fn code(pass: &Shared, code: &mut Element, edition: &Edition) -> HandlerResult {
    if pass.borrow().kind != Kind::Listing {
        return within(pass, code, Kind::InlineCode);
    }
    let class = code.get_attribute("class");
    let info = class
        .as_deref()
        .unwrap_or("text")
        .trim_start_matches("language-");
    let label =
        (info.rsplit(' ')).find_map(|kind| edition.words.get(&format!("site.code.kind.{kind}")));
    let bar = label.map(|label| format!(r#"<div class="code-bar"><span>{label}</span></div>"#));
    pass.borrow_mut().block = Block {
        info: info.to_owned(),
        bar: bar.unwrap_or_default(),
        code: String::new(),
    };
    match info.split(' ').next() {
        Some("output" | "text") => within(pass, code, Kind::Terminal),
        _ => Ok(()),
    }
}

impl Pass {
    fn rewrite_text(&mut self, chunk: &mut TextChunk, edition: &Edition) {
        self.text += chunk.as_str();
        if !chunk.last_in_text_node() {
            return chunk.remove();
        }
        let text = std::mem::take(&mut self.text);
        self.reader.read(
            &text,
            (self.kind == Kind::InlineCode).then_some(&self.names),
        );
        let with_markers =
            |code| notes::replace_markers(code, |found: &Captures| marker(&found[1]));
        let html = match self.kind {
            Kind::Prose => with_unbroken_squares(text),
            Kind::InlineCode => with_unbroken_squares(self.names.under_each_tab(&text)),
            Kind::Listing => {
                self.block.code += &text;
                with_markers(&text)
            }
            Kind::Terminal => on_terminal_grid(&with_markers(&text)),
            Kind::Drawing => text,
            Kind::Marker => marker(&text),
            Kind::AdmonitionTitle => {
                say!(edition, &format!("site.admonition.{}", text.to_lowercase()))
            }
        };
        chunk.replace(&html, ContentType::Html);
    }
}

/// The style sheet draws the number, so a copied listing does not carry it.
fn marker(circled: &str) -> String {
    let number = MARKERS.chars().position(|known| circled.starts_with(known));
    let number = number.map_or(0, |at| at + 1);
    format!(
        r#"<span class="marker" role="img" aria-label="{circled}" data-number="{number}"></span>"#
    )
}

/// Keeps a square such as `(0, 0)`, or a small board's array, on one line.
/// A no-break space would do, but it would be copied with the text.
fn with_unbroken_squares(html: String) -> String {
    static SQUARE: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"[(\[]-?[0-9a-z]{1,3}(?:,[ \n]-?[0-9a-z]{1,3}){1,3}[)\]]";
        Regex::new(pattern).expect("a valid pattern")
    });
    match html.contains('(') || html.contains('[') {
        true => SQUARE
            .replace_all(&html, r#"<span class="unbroken">$0</span>"#)
            .into_owned(),
        false => html,
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use queens_words::Lang;

    fn finished(html: &str) -> (Body, Reading) {
        static EDITION: LazyLock<Edition> = LazyLock::new(|| Edition::load(Lang::En).unwrap());
        let library = Arc::new(Library::load().unwrap());
        finish(html, "```java\nisSafe\n```", &EDITION, &library).unwrap()
    }

    #[test]
    fn a_start_tag_tells_of_what_follows_it() {
        let block = |code| {
            finished(&format!(
                r#"a<pre><code class="language-rust">{code}</code></pre>b"#
            ))
            .0
            .html
        };
        let html = block("queens::plain::count(4);");
        assert!(
            html.starts_with(r#"a<div class="code" data-language="rust" data-runnable>"#),
            "{html}"
        );
        assert!(html.ends_with("count(4);</code></pre></div>b"), "{html}");
        assert!(!block(r#"<span class="boring">use std::fs;</span>"#).contains("data-runnable"));
        assert_eq!(
            finished("后<em>n</em><em>a <b>后</b></em>").0.html,
            r#"后<em class="latin">n</em><em>a <b>后</b></em>"#
        );
    }

    #[test]
    fn only_squares_in_prose_are_marked() {
        let untouched = r#"<svg aria-label="(0, 0)">(0, 0)</svg><p>(yes, really)</p>"#;
        assert_eq!(
            finished(&format!(
                "{untouched}<p>At (0, -1), <code>[1, 3]</code></p>"
            ))
            .0
            .html,
            format!(
                r#"{untouched}<p>At <span class="unbroken">(0, -1)</span>, <code><span class="unbroken">[1, 3]</span></code></p>"#
            )
        );
        assert!(
            !finished("<pre><code>f(0, 0)</code></pre>")
                .0
                .html
                .contains("unbroken")
        );
    }

    #[test]
    fn each_language_has_its_own_passages_and_names() {
        let (body, reading) = finished(
            r#"<code>is_safe</code>, <code>abs_diff</code><div data-in="java cpp">:<span data-in="cpp">+</span></div>
            <h2 id="exercises"><code>is_safe</code></h2>"#,
        );
        assert_eq!(
            body.html
                .matches(r#"<span data-in="java">isSafe</span>"#)
                .count(),
            1
        );
        let top = &reading.sections[0];
        assert_eq!(top.text, "is_safe, abs_diff");
        assert_eq!(
            Vec::from_iter(top.under.iter().map(|(id, it)| (*id, it.text.as_str()))),
            [
                ("cpp", "is_safe, abs_diff :+"),
                ("java", "isSafe, abs_diff :")
            ]
        );
    }

    #[test]
    fn text_is_what_a_reader_sees() {
        let html = "<h1 id=\"t\">Top</h1><p>un<em>broken</em> a &lt; b</p><p>next</p>\
            <h2 id=\"two\"><a>Two</a></h2><pre><code><span class=\"boring\">secret\n</span>\
            shown // ①</code></pre><svg><path /><text>3</text><text>row 0</text></svg>";
        let (body, reading) = finished(html);
        let found: Vec<_> = (reading.sections.iter())
            .map(|section| format!("{}|{}|{}", section.id, section.heading, section.text))
            .collect();
        assert_eq!(found, ["|Top|unbroken a < b next", "two|Two|shown row 0"]);
        assert_eq!(reading.description.unwrap(), "unbroken a < b");
        assert_eq!(body.ids, ["two"]);
    }

    #[test]
    fn answers_are_kept_apart_and_stand_ins_left_out() {
        let html = r#"<div class="widget"><div class="widget-static"><div>still</div>life</div></div>
            <div class="predict">How many?<div class="ask-place"><ol><li>Nine</li></ol><div>No.</div></div><details class="answer"><summary>Show</summary>
            <div class="code">Two</div>boards.</details></div><details data-task="" class="answer">Next.</details>"#;
        let section = &finished(html).1.sections[0];
        assert_eq!(
            [&section.text, &section.folded],
            ["How many? Next.", "Two boards."]
        );
    }
}
