//! An edition as one long page, for paper.

use super::chapters::Book;
use super::markup::rewrite;

/// Each chapter's body, with ids and links that hold when all share a page:
/// the section `bugs.html#check` becomes `#bugs--check`.
pub fn join(book: &Book, bodies: &[String]) -> Vec<String> {
    let one = |(name, body): (&str, &String)| {
        let body = rewrite(body, " id=\"", "\"", |id| format!(" id=\"{name}--{id}\""));
        let body = rewrite(&body, " href=\"", "\"", |link| {
            format!(" href=\"{}\"", within(name, link))
        });
        body.replace("<details ", "<details open ")
    };
    let names = book.chapters.iter().map(|chapter| chapter.name.as_str());
    names.zip(bodies).map(one).collect()
}

fn within(here: &str, link: &str) -> String {
    let (file, id) = link.split_once('#').unwrap_or((link, ""));
    let page = match file.strip_suffix(".html") {
        Some(page) if !file.contains('/') => page,
        None if file.is_empty() => here,
        _ => return link.to_owned(),
    };
    // A fragment with `=` in it is a widget's state, and paper has no widgets.
    match id.is_empty() || id.contains('=') {
        true => format!("#{page}"),
        false => format!("#{page}--{id}"),
    }
}
