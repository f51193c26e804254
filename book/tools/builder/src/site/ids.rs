//! No two elements of a finished page share an id, or a link to the second would lead to the first.

use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// Checks a whole page, theme included. The site's build calls this for each.
pub fn unique(html: &str) -> Result<()> {
    let mut seen = BTreeSet::new();
    let tags = html.split('<').filter_map(|piece| piece.split_once('>'));
    for (tag, _) in tags {
        if let Some((id, _)) = tag
            .split_once(" id=\"")
            .and_then(|(_, rest)| rest.split_once('"'))
        {
            ensure!(seen.insert(id), "two elements have the id `{id}`");
        }
    }
    Ok(())
}
