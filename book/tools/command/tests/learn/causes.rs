//! A cause is named where there is evidence for it, in programs that are unlike ours.
//!
//! A sample starts `=== FILE | IDS | WORDS`. The file is named after its exercise, the ids are
//! all that may be named, and the verdict must have the words, or after a `!` must not.

use super::{check_file, each, message};
use queens_code::language::Language;
use queens_engine::can_test;
use serde_json::json;

#[test]
#[cfg_attr(debug_assertions, ignore = "needs --release")]
fn no_cause_is_named_without_evidence() {
    let samples = Vec::from_iter(include_str!("causes.txt").split("=== ").skip(1));
    each(&samples, |sample| {
        let (heading, source) = sample.split_once('\n').unwrap();
        let [file, ids, words] = Vec::from_iter(heading.split('|').map(str::trim))[..] else {
            panic!("{heading}");
        };
        can_test(Language::of_file(file).unwrap()).then_some(())?;
        let verdict = check_file(file.split('.').next().unwrap(), file, source);
        let said = message(&verdict);
        let is_said = match words.strip_prefix('!') {
            Some(words) => !said.contains(words),
            None => said.contains(words),
        };
        let ids = json!(Vec::from_iter(ids.split_whitespace()));
        (verdict["mistakes"] != ids || !is_said)
            .then(|| format!("{heading}: {}\n{said}", verdict["mistakes"]))
    });
}
