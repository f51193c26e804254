//! Makes every file of the site.

use super::chapters::{Book, Chapters};
use super::pages::Pages;
use super::playground::Library;
use super::text::SearchedPage;
use super::{Addresses, Files, Settings, assets, frame, source};
use crate::directives::drill;
use crate::edition::Edition;
use crate::widgets;
use anyhow::{Context, Result, anyhow};
use queens_words::Lang;
use rayon::prelude::*;
use serde_json::json;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;

/// Builds the site, and remembers enough to build it again quickly.
#[derive(Default)]
pub struct Builder {
    addresses: Addresses,
    settings: Settings,
    memories: [Memory; 2],
    /// Packed once: whoever edits the book under `serve` has the source already.
    source: Option<Vec<u8>>,
}

/// What one edition keeps between builds.
#[derive(Default)]
struct Memory {
    chapters: Chapters,
    widget_data: Option<Files>,
}

impl Builder {
    pub fn new(addresses: Addresses, settings: Settings) -> Builder {
        Builder {
            addresses,
            settings,
            ..Builder::default()
        }
    }

    /// To be called when anything but a chapter or the theme has changed:
    /// words, a listing's source, a recorded run.
    pub fn forget(&mut self) {
        for memory in &mut self.memories {
            memory.chapters.forget_sources();
            memory.widget_data = None;
        }
    }

    pub fn build(&mut self) -> Result<Files> {
        without_panic(|| self.files())
    }

    fn files(&mut self) -> Result<Files> {
        let editions = Lang::ALL.map(Edition::load);
        let editions = editions.into_iter().collect::<Result<Vec<_>>>()?;
        let pages = Pages::load(&editions, &self.addresses)?;
        let library = Arc::new(Library::load()?);
        // Side by side, the editions would only wait for each other's recordings.
        for (edition, memory) in editions.iter().zip(&mut self.memories) {
            memory.run_programs(edition)?;
        }
        let built: Vec<_> = (editions.par_iter().zip(&mut self.memories))
            .map(|(edition, memory)| memory.build(edition, &pages, &library))
            .collect();
        let mut files = frame::shared(&pages, &self.settings)?;
        for edition in built {
            files.extend(edition?);
        }
        let archive = match &self.source {
            Some(archive) => archive,
            None => self.source.insert(source::archive()?),
        };
        files.add(source::ARCHIVE, archive.clone());
        Ok(files)
    }
}

/// A figure panics on a sentence that is missing, and `serve` has to outlive that.
pub fn without_panic<T>(make: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(make)).map_err(|panic| {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied());
        anyhow!("{}", message.unwrap_or_default())
    })?
}

impl Memory {
    /// The part of a build that may have to record a program.
    fn run_programs(&mut self, edition: &Edition) -> Result<()> {
        let (data, expanded) = rayon::join(
            || (self.widget_data.take()).map_or_else(|| widget_data(edition), Ok),
            || self.chapters.expand(edition),
        );
        // A page's error comes first, since it names the line.
        let kept = data.map(|data| self.widget_data = Some(data));
        expanded.and(kept)
    }

    fn build(&mut self, edition: &Edition, pages: &Pages, library: &Arc<Library>) -> Result<Files> {
        let lang = edition.lang;
        let (book, contents) = (Book::of(edition), self.chapters.read(edition, library)?);
        let mut files = frame::of_edition(edition, pages, library)?;
        files.extend(self.widget_data.clone().unwrap_or_default());
        let mut add_page = |name: &str, html: Result<String>| -> Result<()> {
            let path = format!("{}/{name}.html", lang.code());
            files.add(&path, html.with_context(|| format!("in the page {path}"))?);
            Ok(())
        };
        for (at, chapter) in book.chapters.iter().enumerate() {
            add_page(
                &chapter.name,
                pages.chapter(edition, &book, at, &contents[at]),
            )?;
        }
        add_page("print", pages.whole(edition, &book, &contents))?;
        let chapters = book.chapters.iter().zip(&contents);
        let searchable = chapters.map(|(chapter, content)| SearchedPage {
            name: chapter.name.clone(),
            title: chapter.title.clone(),
            sections: content.text.sections.clone(),
        });
        assets::add_data(
            &mut files,
            lang,
            "search",
            &json!(Vec::from_iter(searchable)),
        );
        files.add(assets::HIGHLIGHTER, self.chapters.highlighter());
        Ok(files)
    }
}

fn widget_data(edition: &Edition) -> Result<Files> {
    let mut files = Files::default();
    for (name, value) in widgets::data(edition)? {
        assets::add_data(&mut files, edition.lang, &name, &value);
    }
    let questions = json!(drill::data(edition)?);
    assets::add_data(&mut files, edition.lang, "drill", &questions);
    Ok(files)
}
