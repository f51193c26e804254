//! A page with its styles and scripts inside it, so that it is one file.

use crate::{Error, join};
use std::fmt::Display;

/// Stands on each side of the name of a blank in what [`page`] gives. No style or script has it.
pub const BLANK: char = '\0';

/// Fills each `{{file PATH}}` of a template with that file, and each `{{script PATH}}` with that
/// module, joined. Any other `{{name}}` is left for whoever writes the page, between two [`BLANK`]s.
///
/// ```
/// let read = |path: &str| match path {
///     "page.html" => Ok("<style>{{file a.css}}</style>{{title}}".to_owned()),
///     "a.css" => Ok("p {{}}".to_owned()),
///     _ => Err("no such file"),
/// };
/// assert_eq!(queens_joiner::page("page.html", read)?, "<style>p {{}}</style>\0title\0");
/// # Ok::<(), queens_joiner::Error>(())
/// ```
pub fn page<E: Display>(
    template: &str,
    mut read: impl FnMut(&str) -> Result<String, E>,
) -> Result<String, Error> {
    let text = read(template).map_err(|cause| Error::new(template, 1, cause))?;
    let mut pieces = text.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (blank, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page += &match blank.split_once(' ') {
            Some(("file", path)) => read(path).map_err(|cause| Error::new(path, 1, cause))?,
            Some(("script", path)) => join(path, &mut read)?,
            _ => format!("{BLANK}{blank}{BLANK}"),
        };
        page += rest;
    }
    Ok(page)
}
