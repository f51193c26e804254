//! The book in one language.

use crate::project;
use anyhow::{Context, Error, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_driver::book::{Book, BookItem, Chapter};
use mdbook_driver::config::Config;
use queens_words::{Catalogue, Lang};
use std::fs;

/// As it was on the disk when it was loaded.
pub struct Edition {
    pub lang: Lang,
    /// Every catalogue in `book/words/<lang>/`.
    pub words: Catalogue,
    /// `book.toml`.
    pub config: Config,
    /// `SUMMARY.md`, and the source of each page that it lists.
    pub book: Book,
}

/// One Markdown file of an edition, as it was written.
#[derive(Clone)]
pub struct Page<'a> {
    pub edition: &'a Edition,
    /// The file's stem, which for a chapter is also its example's name.
    pub name: String,
    /// The title in `SUMMARY.md`.
    pub title: String,
    /// The front page and the appendices are not chapters.
    pub is_chapter: bool,
    pub source: String,
}

impl Edition {
    pub fn load(lang: Lang) -> Result<Edition> {
        let mut words = Catalogue::default();
        for file in fs::read_dir(project::root().join("book/words").join(lang.code()))? {
            let path = file?.path();
            if path
                .extension()
                .is_some_and(|extension| extension == "toml")
            {
                let added = words.add(&project::read(&path)?).map_err(Error::msg);
                added.with_context(|| format!("in {}", path.display()))?;
            }
        }
        let code = lang.code();
        let loaded = MDBook::load(project::root().join("book").join(code));
        let MDBook { config, book, .. } =
            loaded.with_context(|| format!("in the edition book/{code}"))?;
        for item in book.iter() {
            if let BookItem::Chapter(chapter) = item {
                ensure!(
                    !chapter.is_draft_chapter(),
                    "book/{code}/src/SUMMARY.md: `{}` is a draft, with nothing between its round \
                     brackets; name its file there, or take the entry out",
                    chapter.name
                );
            }
        }
        Ok(Edition {
            lang,
            words,
            config,
            book,
        })
    }

    /// The pages, in reading order.
    pub fn pages(&self) -> Vec<Page<'_>> {
        let chapters = self.book.chapters();
        chapters.map(|chapter| self.page(chapter)).collect()
    }

    pub fn page(&self, chapter: &Chapter) -> Page<'_> {
        let stem = chapter.path.as_deref().and_then(|path| path.file_stem());
        Page {
            edition: self,
            name: stem.unwrap_or_default().to_string_lossy().into_owned(),
            title: chapter.name.clone(),
            is_chapter: chapter.number.is_some(),
            source: project::clean(&chapter.content),
        }
    }
}

impl Page<'_> {
    /// The file, as errors name it.
    pub fn path(&self) -> String {
        format!("book/{}/src/{}.md", self.edition.lang.code(), self.name)
    }
}
