//! Makes single files of the site, each just as a whole build will, for a reader who asks
//! before the first build has ended.

use super::builder::without_panic;
use super::chapters::{Book, Chapters};
use super::pages::Pages;
use super::playground::Library;
use super::{Addresses, Files, Settings, assets, frame};
use crate::directives::drill;
use crate::edition::Edition;
use crate::widgets;
use anyhow::Result;
use queens_words::Lang;
use serde_json::json;
use std::sync::Arc;

pub struct Preview {
    editions: Vec<Edition>,
    library: Arc<Library>,
}

impl Preview {
    /// Also gives the files that both editions share.
    pub fn load() -> Result<(Preview, Files)> {
        without_panic(|| {
            let editions = Lang::ALL.map(Edition::load);
            let editions = editions.into_iter().collect::<Result<Vec<_>>>()?;
            let addresses = Addresses::default();
            let files = frame::shared(&Pages::load(&editions, &addresses)?, &Settings::default())?;
            let library = Arc::new(Library::load()?);
            Ok((Preview { editions, library }, files))
        })
    }

    /// The file at `path`, with what its page will ask for next. It is not among them if it
    /// takes every chapter, as `print.html` does, or if the site has no such file.
    pub fn make(&self, path: &str) -> Result<Files> {
        let (code, path) = path.split_once('/').unwrap_or_default();
        let Some(edition) = self.editions.iter().find(|it| it.lang.code() == code) else {
            return Ok(Files::default());
        };
        let data = path
            .strip_prefix("data/")
            .and_then(|it| it.strip_suffix(".js"));
        without_panic(|| match (path.strip_suffix(".html"), data) {
            (Some(name), _) => self.page(edition, name),
            (_, Some(name)) => widget_data(edition, name),
            _ => Ok(Files::default()),
        })
    }

    fn page(&self, edition: &Edition, name: &str) -> Result<Files> {
        let book = Book::of(edition);
        let Some(at) = book.chapters.iter().position(|it| it.name == name) else {
            return Ok(Files::default());
        };
        let (addresses, mut chapters) = (Addresses::default(), Chapters::default());
        let pages = Pages::load(&self.editions, &addresses)?;
        let content = chapters.read_one(&edition.pages()[at], &self.library)?;
        let mut files = frame::of_edition(edition, &pages, &self.library)?;
        let path = format!("{}/{name}.html", edition.lang.code());
        files.add(path, pages.chapter(edition, &book, at, &content)?);
        files.add(assets::HIGHLIGHTER, chapters.highlighter());
        Ok(files)
    }
}

fn widget_data(edition: &Edition, name: &str) -> Result<Files> {
    let mut files = Files::default();
    for (name, value) in widgets::data_named(edition, name)? {
        assets::add_data(&mut files, edition.lang, &name, &value);
    }
    if name == "drill" {
        assets::add_data(
            &mut files,
            edition.lang,
            name,
            &json!(drill::data(edition)?),
        );
    }
    Ok(files)
}
