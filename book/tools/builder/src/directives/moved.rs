//! `{{#moved PAGE OLD=NEW ...}}`: section ids that this page once had, and where their text is now.
//! With no ids, it stands for every section of `PAGE` whose id this page does not use itself.
//!
//! Each id becomes a hidden link, so the guard on links checks it. `scripts/moved.js` follows
//! the link, and without scripts it shows when the address names it.

use crate::edition::Page;
use crate::markdown;
use anyhow::{Context, Result};
use html_escape::encode_text;
use std::fmt::Write;

/// `expand` gives another page's Markdown, since a directive may make some of its headings.
pub fn signposts(
    page: &Page,
    arguments: &str,
    expand: fn(&Page) -> Result<String>,
) -> Result<String> {
    let mut words = arguments.split_whitespace();
    let name = words.next().context("expected PAGE OLD=NEW ...")?;
    let pages = page.edition.pages();
    let target = pages.iter().find(|it| it.name == name && name != page.name);
    let target = target.with_context(|| format!("there is no other page `{name}`"))?;

    let mut moves = Vec::new();
    for word in words {
        let (old, new) = word.split_once('=').context("expected OLD=NEW")?;
        moves.push((old.to_owned(), new.to_owned()));
    }
    if moves.is_empty() {
        let own = ids(&page.source);
        let others = ids(&expand(target)?).into_iter();
        moves.extend(
            others
                .filter(|id| !own.contains(id))
                .map(|id| (id.clone(), id)),
        );
    }

    let sentence = say!(page.edition, "site.moved", title = target.title);
    let sentence = encode_text(&sentence);
    let mut text = String::new();
    for (old, new) in moves {
        let link = format!("<a href=\"{name}.html#{new}\">{sentence}</a>");
        writeln!(
            text,
            "<p class=\"moved\" id=\"{old}\" hidden=\"\">{link}</p>"
        )?;
    }
    Ok(text)
}

fn ids(text: &str) -> Vec<String> {
    let headings = markdown::headings(text).into_iter();
    headings.filter_map(|heading| heading.id).collect()
}
