//! Fills the theme's templates.

use super::chapters::{Book, Chapter, Content};
use super::{Addresses, assets, ids, minutes, source};
use crate::draw::{Board, QUEEN};
use crate::edition::Edition;
use anyhow::{Context, Result};
use handlebars::Handlebars;
use queens_words::Lang;
use serde_json::{Map, Value, json};
use std::sync::Arc;

const TEMPLATES: &[&str] = &[
    "head", "assets", "bar", "contents", "tools", "chapter", "whole", "door",
];

/// A missing page may be at any depth, so its styles have to be inside it.
const DOOR_STYLES: &[&str] = &["styles/themes.css", "styles/base.css", "styles/door.css"];

pub struct Pages<'a> {
    templates: Handlebars<'static>,
    editions: &'a [Edition],
    url: Option<&'a str>,
    addresses: &'a Addresses,
}

impl<'a> Pages<'a> {
    pub fn load(editions: &'a [Edition], addresses: &'a Addresses) -> Result<Pages<'a>> {
        let mut templates = Handlebars::new();
        // Indenting a partial would indent the listings in it.
        templates.set_prevent_indent(true);
        templates.register_escape_fn(|text| html_escape::encode_quoted_attribute(text).into());
        let mut add = |name: &str, text: String| {
            let added = templates.register_template_string(name, text);
            added.with_context(|| format!("in the template `{name}`"))
        };
        for name in TEMPLATES {
            add(name, assets::theme(&format!("templates/{name}.hbs"))?)?;
        }
        add("early", assets::theme("inline/early.js")?)?;
        add("code", assets::script("inline/code.js")?)?;
        add("doorkeeper", assets::theme("inline/doorkeeper.js")?)?;
        Ok(Pages {
            templates,
            editions,
            url: addresses.site.as_deref(),
            addresses,
        })
    }

    pub fn chapter(
        &self,
        edition: &Edition,
        book: &Book,
        at: usize,
        content: &Content,
    ) -> Result<String> {
        let chapter = &book.chapters[at];
        let body = &content.body;
        let neighbour = |at: Option<usize>| Some(entry(book.chapters.get(at?)?));
        let (title, description) = match at {
            0 => (say!(edition, "site.full-title"), None),
            _ => (
                format!("{} · {}", chapter.title, book.title),
                content.text.description.clone(),
            ),
        };
        let mut data = self.common(edition, book, &chapter.name);
        data["title"] = json!(title);
        data["description"] = json!(description.as_ref().unwrap_or(&book.description));
        data["kicker"] = json!(kicker(edition, chapter));
        if chapter.number.is_some() {
            let minutes = minutes::of_lesson(&content.text.sections, &body.html);
            data["minutes"] = json!(say!(edition, "site.minutes", minutes = minutes));
        }
        data["sections"] = outline(content);
        data["previous"] = json!(neighbour(at.checked_sub(1)));
        data["next"] = json!(neighbour(Some(at + 1)));
        let file = format!("book/{}/src/{}.md", edition.lang.code(), chapter.name);
        data["edit"] = json!(
            self.addresses
                .editor
                .as_ref()
                .map(|editor| format!("{editor}{file}"))
        );
        data["has_answers"] = json!(body.html.contains(r#"class="answer""#));
        data["has_widget"] = json!(body.html.contains(r#"class="widget""#));
        data["has_code"] = json!(body.html.contains(r#"class="code""#));
        data["body"] = json!(ids::SLOT);
        ids::fill(&self.templates.render("chapter", &data)?, [body])
    }

    pub fn whole(
        &self,
        edition: &Edition,
        book: &Book,
        contents: &[Arc<Content>],
    ) -> Result<String> {
        let mut data = self.common(edition, book, "print");
        data["title"] = json!(say!(edition, "site.full-title"));
        data["description"] = json!(book.description);
        data["has_code"] = json!(true);
        data["has_answers"] = json!(true);
        data["cover"] = json!(cover());
        let chapters = book.chapters.iter().map(|chapter| {
            json!({ "name": chapter.name, "kicker": kicker(edition, chapter), "body": ids::SLOT })
        });
        data["bodies"] = chapters.collect();
        let bodies = contents.iter().map(|content| &content.printed);
        ids::fill(&self.templates.render("whole", &data)?, bodies)
    }

    pub fn front_door(&self) -> Result<String> {
        self.door(None, "index.html")
    }

    /// For one edition's folder, or in both languages for the top of the site.
    pub fn not_found(&self, lang: Option<Lang>) -> Result<String> {
        self.door(lang, "404.html")
    }

    fn door(&self, only: Option<Lang>, file: &str) -> Result<String> {
        let is_missing = file == "404.html";
        let root = self.url.filter(|_| is_missing);
        let root = root.unwrap_or(if only.is_some() { "../" } else { "" });
        let shown: Vec<_> = (self.editions.iter())
            .filter(|edition| only.is_none_or(|lang| lang == edition.lang))
            .collect();
        let in_each = |key| {
            let sentences: Vec<_> = shown.iter().map(|edition| say!(edition, key)).collect();
            sentences.join(" · ")
        };
        let doors = shown
            .iter()
            .map(|edition| json!({ "code": edition.lang.code(), "say": words(edition) }));
        let data = json!({
            "language": say!(shown[0], "site.tag"),
            "title": in_each(if is_missing { "site.missing.title" } else { "site.name" }),
            "description": in_each(if is_missing { "site.missing.text" } else { "site.subtitle" }),
            "is_missing": is_missing,
            "root": root,
            "url": self.url,
            "home": self.url.unwrap_or(if only.is_some() { "../" } else { "./" }),
            "alternates": self.alternates(root, file),
            "doors": doors.collect::<Value>(),
            "css": assets::styles(DOOR_STYLES)?,
            "queen": QUEEN,
        });
        ids::fill(&self.templates.render("door", &data)?, [])
    }

    fn common(&self, edition: &Edition, book: &Book, name: &str) -> Value {
        let file = format!("{name}.html");
        let other = self
            .editions
            .iter()
            .find(|other| other.lang != edition.lang);
        let parts = book.chapters.chunk_by(|a, b| a.part == b.part).map(|part| {
            json!({ "title": part[0].part, "chapters": part.iter().map(entry).collect::<Value>() })
        });
        json!({
            "language": book.language,
            "name": name,
            "say": words(edition),
            "other": other.map(|other| json!({
                "code": other.lang.code(),
                "tag": say!(other, "site.tag"),
                "language": say!(other, "site.language"),
            })),
            "home": self.url.unwrap_or("../index.html"),
            "canonical": self.url.map(|url| format!("{url}{}/{file}", edition.lang.code())),
            "alternates": self.alternates("../", &file),
            "source": source::ARCHIVE,
            "repository": self.addresses.repository,
            "parts": parts.collect::<Value>(),
            "queen": QUEEN,
        })
    }

    /// The same file in each edition. Search engines want whole addresses, where they are known.
    fn alternates(&self, root: &str, file: &str) -> Value {
        let root = self.url.unwrap_or(root);
        let link = |edition: &Edition| {
            let href = format!("{root}{}/{file}", edition.lang.code());
            json!({ "tag": say!(edition, "site.tag"), "href": href })
        };
        self.editions.iter().map(link).collect()
    }
}

/// The site's words as a template names them: `site.search.open` is `say.search-open`.
fn words(edition: &Edition) -> Map<String, Value> {
    let sentences = assets::sentences(edition, &["site."]);
    sentences
        .map(|(key, text)| (key["site.".len()..].replace('.', "-"), json!(text)))
        .collect()
}

fn entry(chapter: &Chapter) -> Value {
    json!({ "name": chapter.name, "title": chapter.title, "number": chapter.number })
}

/// The line above a chapter's title.
fn kicker(edition: &Edition, chapter: &Chapter) -> Option<String> {
    match chapter.number {
        Some(number) => Some(say!(edition, "site.chapter", number = number)),
        None => chapter
            .part
            .as_ref()
            .map(|_| say!(edition, "site.appendix")),
    }
}

fn outline(content: &Content) -> Value {
    let main = content
        .text
        .sections
        .iter()
        .filter(|section| section.level == 2);
    main.map(|section| json!({ "id": section.id, "heading": section.heading }))
        .collect()
}

/// The first solution of the 4×4 board.
fn cover() -> String {
    let mut board = Board::new(4, 60.0);
    let svg = board.queens(&queens::plain::solve(4)[0], "").draw();
    let (width, height, body) = (svg.width, svg.height, svg.body());
    format!(
        r#"<svg class="drawing" aria-hidden="true" viewBox="0 0 {width} {height}">{body}</svg>"#
    )
}
