//! The site's files that depend on no chapter's text and on no Recording, and so are quick to make.

use super::pages::Pages;
use super::playground::Library;
use super::{Files, Settings, alone, assets, lab, services, settings, work};
use crate::edition::Edition;
use anyhow::{Context, Result};
use queens_words::Lang;
use serde_json::json;

/// Those that are the same for both editions.
pub fn shared(pages: &Pages, settings: &Settings) -> Result<Files> {
    let mut files = assets::shared()?;
    for lang in Lang::ALL {
        assets::add_data(&mut files, lang, "settings", &json!(settings.json()));
    }
    files.add(settings::SERVICES, settings.services());
    files.extend(settings.extras.files.clone());
    files.add("index.html", pages.front_door()?);
    files.add("404.html", pages.not_found(None)?);
    // Without it, GitHub Pages would run the site through Jekyll.
    files.add(".nojekyll", "");
    Ok(files)
}

pub fn of_edition(edition: &Edition, pages: &Pages, library: &Library) -> Result<Files> {
    let (lang, mut files) = (edition.lang, Files::default());
    let path = format!("{}/404.html", lang.code());
    let missing = pages.not_found(Some(lang));
    files.add(
        &path,
        missing.with_context(|| format!("in the page {path}"))?,
    );
    files.add(format!("{}/words.js", lang.code()), assets::words(edition));
    assets::add_parts(&mut files, edition)?;
    work::add_data(&mut files, lang)?;
    for (name, value) in [
        ("library", json!(library.modules())),
        ("toolchains", json!(services::toolchains()?)),
        ("lab", json!(lab::data(lang)?)),
        ("alone", json!(alone::data(lang)?)),
    ] {
        assets::add_data(&mut files, lang, name, &value);
    }
    Ok(files)
}
