//! The book in one language.

use crate::{directives, project};
use anyhow::{Context, Error, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use queens_words::{Catalogue, Lang};
use std::fs;

#[derive(Clone)]
pub struct Edition {
    pub lang: Lang,
    /// Every catalogue in `book/words/<lang>/`.
    pub words: Catalogue,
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
        Ok(Edition { lang, words })
    }

    /// The mdBook, with this edition as its preprocessor in place of the
    /// command that `book.toml` gives to a stock `mdbook`.
    pub fn mdbook(&self) -> Result<MDBook> {
        let code = self.lang.code();
        let book = MDBook::load(project::root().join("book").join(code));
        let mut book = book.with_context(|| format!("in the edition book/{code}"))?;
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
        book.with_preprocessor(self.clone());
        Ok(book)
    }

    /// The pages, in reading order.
    pub fn pages(&self) -> Result<Vec<Page<'_>>> {
        Ok(self
            .mdbook()?
            .book
            .chapters()
            .map(|chapter| self.page(chapter))
            .collect())
    }

    fn page(&self, chapter: &Chapter) -> Page<'_> {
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

impl Preprocessor for Edition {
    fn name(&self) -> &str {
        "queens"
    }

    fn run(&self, _: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let pages = book
            .chapters()
            .map(|chapter| directives::expand(&self.page(chapter)));
        let mut expanded = pages.collect::<Result<Vec<_>>>()?.into_iter();
        book.for_each_chapter_mut(|chapter| chapter.content = expanded.next().unwrap_or_default());
        Ok(book)
    }
}
