//! One page that holds a Recording and the book's stepper, and needs nothing else.

use queens_finder::Examined;
use queens_words::Lang;
use serde_json::Value;

/// `alone/page.html` with its styles and its script, from `build.rs`. NULs set off its blanks.
const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));

pub fn page(examined: &Examined, lang: Lang) -> String {
    let words = lang.stepper_words();
    let mut data = serde_json::json!(examined.json(lang.words()));
    data["words"] = words.entries().collect::<Value>();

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
        "data" => data.to_string().replace('<', "\\u003c"),
        _ => unreachable!("page.html has the unknown blank `{blank}`"),
    };
    let piece = |(at, piece)| match at % 2 {
        0 => String::from(piece),
        _ => fill(piece),
    };
    let pieces = PAGE.split('\0');
    pieces.enumerate().map(piece).collect()
}
