//! One page that holds a Recording and the book's stepper, and needs nothing else.

use queens_finder::{Examined, ExaminedJson};
use queens_words::Lang;
use serde::Serialize;
use std::collections::BTreeMap;

/// `alone/page.html` with its styles and its script, from `build.rs`. NULs set off its blanks.
const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

#[derive(Serialize)]
struct Data<'a> {
    #[serde(flatten)]
    examined: ExaminedJson,
    words: BTreeMap<&'a str, &'a str>,
}

pub fn page(examined: &Examined, lang: Lang) -> String {
    let words = lang.stepper_words();
    let data = Data {
        examined: examined.json(lang.words()),
        words: words.entries().collect(),
    };
    let data = serde_json::to_string(&data).expect("every key is text");

    let as_text = |text: &str| text.replace('&', "&amp;").replace('<', "&lt;");
    let said = |key| words.get(key).unwrap_or_default();
    let fill = |blank| match blank {
        "lang" => lang.pick("en", "zh-CN").to_owned(),
        "title" => as_text(&format!(
            "{} · {}",
            examined.recording.file,
            said("widget.page.title")
        )),
        "noscript" => as_text(said("widget.page.needs-scripts")),
        // Without a `<`, nothing in the program can end the element or open a comment.
        "data" => data.replace('<', "\\u003c"),
        _ => unreachable!("page.html has the unknown blank `{blank}`"),
    };
    let piece = |(at, piece)| match at % 2 {
        0 => String::from(piece),
        _ => fill(piece),
    };
    let pieces = PAGE.split('\0');
    pieces.enumerate().map(piece).collect()
}
