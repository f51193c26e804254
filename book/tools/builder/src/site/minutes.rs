//! How long a chapter takes, worked out from what is in it.

use super::text::Section;

/// Slower than a novel is read, since the count includes code.
const WORDS_A_MINUTE: usize = 150;
const HAN_A_MINUTE: usize = 250;

/// To the nearest five, without the exercises. Each question and each widget adds a minute.
pub fn of_lesson(sections: &[Section], html: &str) -> usize {
    let lesson = sections.iter().take_while(|it| it.id != "exercises");
    let text =
        Vec::from_iter(lesson.flat_map(|it| [it.text.as_str(), it.folded.as_str()])).join(" ");
    let is_han = |c: char| ('\u{4e00}'..='\u{9fff}').contains(&c);
    let pieces = text.split(|c: char| c.is_whitespace() || is_han(c));
    let words = pieces
        .filter(|it| it.contains(char::is_alphanumeric))
        .count();
    let reading = words / WORDS_A_MINUTE + text.matches(is_han).count() / HAN_A_MINUTE;
    let stops = ["class=\"predict\"", "class=\"widget\""].map(|it| html.matches(it).count());
    let minutes = reading + stops.iter().sum::<usize>();
    ((minutes + 2) / 5 * 5).max(5)
}

#[test]
fn words_characters_and_stops_count_but_exercises_do_not() {
    let section = |id: &str, text: &str, times| Section {
        id: id.into(),
        text: text.repeat(times),
        ..Section::default()
    };
    let sections = [
        section("", "queen { ", 1500),
        section("more", "皇后，", 625),
        section("exercises", "queen ", 3000),
    ];
    assert_eq!(of_lesson(&sections, ""), 15);
    assert_eq!(
        of_lesson(&sections, &"<div class=\"predict\">".repeat(5)),
        20
    );
}
