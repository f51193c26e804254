//! An edition as one long page, for paper.

use super::ids::Body;
use anyhow::Result;
use lol_html::{RewriteStrSettings, element, rewrite_str};

/// A chapter's body, unfolded, with ids and links that hold when all share a page:
/// the section `bugs.html#check` becomes `#bugs--check`.
pub fn part(name: &str, body: &Body) -> Result<Body> {
    let own = |id: &String| format!("{name}--{id}");
    let handlers = [
        element!("[id]", |it| {
            let id = it.get_attribute("id").unwrap_or_default();
            Ok(it.set_attribute("id", &own(&id))?)
        }),
        element!("[href]", |it| {
            let link = it.get_attribute("href").unwrap_or_default();
            Ok(it.set_attribute("href", &within(name, &link))?)
        }),
        element!("details", |it| Ok(it.set_attribute("open", "")?)),
    ];
    let settings = (handlers.into_iter()).fold(
        RewriteStrSettings::new(),
        RewriteStrSettings::append_element_content_handler,
    );
    Ok(Body {
        html: rewrite_str(&body.html, settings)?,
        ids: body.ids.iter().map(own).collect(),
    })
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
