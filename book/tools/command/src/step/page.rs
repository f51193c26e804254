//! One page that holds a Recording and the book's stepper, and needs nothing else.

use queens_finder::Examined;
use queens_words::Lang;
use serde_json::Value;

/// Files of the theme, joined.
macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        concat!($(include_str!(concat!("../../../../theme/", $name)), "\n"),*)
    };
}

const PAGE: &str = embed!("alone/page.html");
const EARLY: &str = embed!("inline/early.js");
/// `alone/page.js` and all that it imports, from `build.rs`.
const SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/page.js"));

const STYLES: &str = embed!(
    "styles/themes.css",
    "styles/base.css",
    "figures.css",
    "widgets/kit/kit.css",
    "widgets/stepper/listing.css",
    "widgets/stepper/own.css",
    "widgets/stepper/stepper.css",
    "widgets/stepper/tree.css",
    "widgets/stepper/views.css",
    "alone/page.css",
);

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
        "early" => EARLY.to_owned(),
        "styles" => STYLES.to_owned(),
        "script" => SCRIPT.to_owned(),
        // Without a `<`, nothing in the program can end the element or open a comment.
        "data" => data.to_string().replace('<', "\\u003c"),
        _ => unreachable!("page.html has the unknown blank `{blank}`"),
    };
    let mut pieces = PAGE.split("{{");
    let head = pieces.next().unwrap_or_default().to_owned();
    let blanks = pieces.filter_map(|piece| piece.split_once("}}"));
    blanks.fold(head, |page, (blank, rest)| page + &fill(blank) + rest)
}
