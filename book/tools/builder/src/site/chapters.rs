//! Has mdBook turn an edition's chapters into HTML, with no page round them.

use super::ids::Body;
use super::playground::Library;
use super::text::Reading;
use super::{markup, whole};
use crate::directives;
use crate::edition::{Edition, Page};
use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_driver::book::{self, BookItem};
use mdbook_driver::config::Config;
use rayon::prelude::*;
use serde_json::json;
use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

pub struct Book {
    pub title: String,
    pub description: String,
    /// As in `<html lang>`.
    pub language: String,
    pub chapters: Vec<Chapter>,
}

/// Any page that `SUMMARY.md` lists.
pub struct Chapter {
    pub name: String,
    pub title: String,
    pub number: Option<u32>,
    /// The title of its part. The front page is in none.
    pub part: Option<String>,
}

impl Book {
    pub fn of(edition: &Edition) -> Book {
        let mut chapters = Vec::new();
        let mut part = None;
        for item in edition.book.iter() {
            match item {
                BookItem::PartTitle(title) => part = Some(title.clone()),
                BookItem::Separator => part = Some(say!(edition, "site.appendices")),
                BookItem::Chapter(chapter) => {
                    let Page { name, title, .. } = edition.page(chapter);
                    chapters.push(Chapter {
                        name,
                        title,
                        number: chapter.number.as_ref().and_then(|n| n.first().copied()),
                        part: part.clone(),
                    });
                }
            }
        }
        let about = edition.config.book.clone();
        Book {
            title: about.title.unwrap_or_default(),
            description: about.description.unwrap_or_default(),
            language: about.language.unwrap_or_default(),
            chapters,
        }
    }
}

pub struct Content {
    pub body: Body,
    /// The body as a part of the whole book.
    pub printed: Body,
    pub text: Reading,
}

/// Each stage of each chapter, so that an edit costs only the chapters that it touches.
#[derive(Default)]
pub struct Chapters {
    stages: BTreeMap<String, Stages>,
    highlighter: String,
}

#[derive(Default)]
struct Stages {
    source: Option<String>,
    expanded: String,
    /// The HTML made from `expanded`.
    rendered: Option<String>,
    finished: Option<Arc<Content>>,
}

impl Chapters {
    /// Makes the next [`expand`](Self::expand) do every chapter's directives again.
    pub fn forget_sources(&mut self) {
        for stages in self.stages.values_mut() {
            stages.source = None;
        }
    }

    /// highlight.js, as mdBook ships it.
    pub fn highlighter(&self) -> &str {
        &self.highlighter
    }

    /// Expands the directives of the pages that have changed.
    pub fn expand(&mut self, edition: &Edition) -> Result<()> {
        let mut pages = edition.pages();
        self.stages
            .retain(|name, _| pages.iter().any(|page| page.name == *name));
        let source = |page: &Page| self.stages.get(&page.name)?.source.as_ref();
        pages.retain(|page| source(page) != Some(&page.source));
        let texts: Vec<_> = pages.par_iter().map(directives::expand).collect();
        for (page, expanded) in pages.into_iter().zip(texts) {
            let (stages, expanded) = (self.stages.entry(page.name).or_default(), expanded?);
            stages.rendered.take_if(|_| expanded != stages.expanded);
            (stages.source, stages.expanded, stages.finished) = (Some(page.source), expanded, None);
        }
        Ok(())
    }

    /// The chapters as they were last [expanded](Self::expand), in reading order.
    pub fn read(&mut self, edition: &Edition, library: &Arc<Library>) -> Result<Vec<Arc<Content>>> {
        self.render(edition)?;
        let finish = |page: &Page| {
            let stages = self.stages.get_mut(&page.name).expect("it was expanded");
            let content = stages.finish(&page.name, edition, library);
            content.with_context(|| format!("in {}", page.path()))
        };
        edition.pages().iter().map(finish).collect()
    }

    /// Takes one page through every stage.
    pub fn read_one(&mut self, page: &Page, library: &Arc<Library>) -> Result<Arc<Content>> {
        let stages = Stages {
            expanded: directives::expand(page)?,
            ..Stages::default()
        };
        self.stages.insert(page.name.clone(), stages);
        self.render(page.edition)?;
        let stages = self.stages.get_mut(&page.name).expect("it was expanded");
        stages.finish(&page.name, page.edition, library)
    }

    /// Renders the chapters that lack their HTML, through a theme that adds nothing.
    fn render(&mut self, edition: &Edition) -> Result<()> {
        let mut waiting: Vec<_> = (self.stages.iter_mut())
            .filter(|(_, stages)| stages.rendered.is_none())
            .collect();
        if waiting.is_empty() {
            return Ok(());
        }
        let scratch = queens_engine::Scratch::new()?;
        let (theme, output) = (scratch.path().join("theme"), scratch.path().join("html"));
        fs::create_dir_all(theme.join("fonts"))?;
        fs::write(theme.join("index.hbs"), "{{{content}}}")?;
        for unused in ["toc.js.hbs", "book.js", "fonts/fonts.css"] {
            fs::write(theme.join(unused), "")?;
        }
        let mut config = Config::default();
        config.build = edition.config.build.clone();
        config.build.build_dir = output.clone();
        let smart: Option<bool> = edition.config.get("output.html.smart-punctuation")?;
        let html = json!({
            "theme": theme,
            "smart-punctuation": smart.unwrap_or(true),
            "hash-files": false,
            "input-404": "",
            "print": { "enable": false },
            "playground": { "runnable": false },
        });
        config.set("output.html", html)?;
        // An empty book, which is given the expanded chapters in memory.
        fs::create_dir(scratch.path().join("src"))?;
        fs::write(scratch.path().join("src/SUMMARY.md"), "")?;
        let mut mdbook = MDBook::load_with_config(scratch.path(), config)?;
        // mdBook writes its first chapter to index.html too, so no real one may have that name.
        let chapters = waiting.iter().map(|(name, stages)| {
            let (text, path) = (stages.expanded.clone(), format!("bare-{name}.md"));
            BookItem::Chapter(book::Chapter::new(name, text, path, Vec::new()))
        });
        mdbook.book = book::Book::new_with_items(chapters.collect());
        mdbook.build()?;
        for (name, stages) in &mut waiting {
            let html = fs::read_to_string(output.join(format!("bare-{name}.html")))?;
            stages.rendered = Some(html);
        }
        self.highlighter = fs::read_to_string(output.join("highlight.js"))?;
        Ok(())
    }
}

impl Stages {
    fn finish(
        &mut self,
        name: &str,
        edition: &Edition,
        library: &Arc<Library>,
    ) -> Result<Arc<Content>> {
        if let Some(content) = &self.finished {
            return Ok(Arc::clone(content));
        }
        let html = self.rendered.as_ref().context("mdBook left it out")?;
        let (body, text) = markup::finish(html, &self.expanded, edition, library)?;
        let printed = whole::part(name, &body)?;
        let content = Arc::new(Content {
            body,
            printed,
            text,
        });
        Ok(Arc::clone(self.finished.insert(content)))
    }
}
