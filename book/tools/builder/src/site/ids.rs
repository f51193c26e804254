//! Puts chapters into their page, where no two elements may share an id:
//! a link to the second would lead to the first.

use anyhow::{Context, Result, ensure};
use lol_html::html_content::ContentType;
use lol_html::{RewriteStrSettings, element, rewrite_str};
use std::collections::BTreeSet;

/// Stands for a [`Body`] in a template.
pub const SLOT: &str = "<queens-body></queens-body>";

/// A chapter's finished HTML. Its ids are known, so it need not be parsed again.
pub struct Body {
    pub html: String,
    pub ids: Vec<String>,
}

/// `frame` with a body in each [`SLOT`].
pub fn fill<'a>(frame: &str, bodies: impl IntoIterator<Item = &'a Body>) -> Result<String> {
    let (mut of_frame, mut of_bodies) = (Vec::new(), Vec::new());
    let mut bodies = bodies.into_iter();
    let settings = RewriteStrSettings::new()
        .append_element_content_handler(element!("[id]", |it| {
            of_frame.extend(it.get_attribute("id"));
            Ok(())
        }))
        .append_element_content_handler(element!("queens-body", |slot| {
            let body = bodies.next().context("the template has a body too many")?;
            of_bodies.extend(&body.ids);
            slot.replace(&body.html, ContentType::Html);
            Ok(())
        }));
    let page = rewrite_str(frame, settings)?;
    let mut seen = BTreeSet::new();
    for id in of_frame.iter().chain(of_bodies) {
        ensure!(seen.insert(id), "two elements have the id `{id}`");
    }
    Ok(page)
}

#[test]
fn an_id_may_be_used_once_in_frame_and_bodies_together() {
    let page = |in_frame: &str, in_body: &str| {
        let frame = format!(r#"<p id="box">id="box"</p>{SLOT}<p id="{in_frame}"></p>"#);
        let body = Body {
            html: "Text".into(),
            ids: vec!["top".into(), in_body.into()],
        };
        fill(&frame, [&body]).map_err(|error| error.to_string())
    };
    assert!(page("a", "b").unwrap().contains("</p>Text<p"));
    for (in_frame, in_body, twice) in [
        ("box", "b", "`box`"),
        ("a", "a", "`a`"),
        ("a", "top", "`top`"),
    ] {
        assert!(page(in_frame, in_body).unwrap_err().contains(twice));
    }
}
