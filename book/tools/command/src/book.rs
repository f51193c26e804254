//! Where in the book to read about something.

use crate::words::LANG;

/// The chapter's title, as the table of contents gives it.
pub fn title(chapter: &str) -> &str {
    let contents = LANG.pick(
        include_str!("../../../en/src/SUMMARY.md"),
        include_str!("../../../zh/src/SUMMARY.md"),
    );
    let link = format!("]({chapter}.md)");
    let line = contents.lines().find_map(|line| line.split_once(&link));
    let title = line.and_then(|(before, _)| before.split_once('['));
    title.map_or(chapter, |(_, title)| title)
}

/// The sentence that sends the reader to `bugs.html#no-undo`, or the like.
pub fn pointer(section: &str) -> String {
    let chapter = section.split_once('.').map_or(section, |(name, _)| name);
    let page = format!("{}/{section}", LANG.code());
    say!("learn.in-book", title = title(chapter), page = page)
}
