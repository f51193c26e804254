//! A user's own text, made safe to show.

/// The start of some text from the learner's program, safe to show.
pub fn shorten(text: &str) -> String {
    const LINES: usize = 12;
    const CHARACTERS: usize = 200;
    let mut lines: Vec<String> = Vec::new();
    for line in text.trim_end().lines().take(LINES) {
        let mut shown = printable(&line.chars().take(CHARACTERS).collect::<String>());
        if line.chars().nth(CHARACTERS).is_some() {
            shown += "...";
        }
        lines.push(shown);
    }
    if text.trim_end().lines().nth(LINES).is_some() {
        lines.push("...".to_owned());
    }
    lines.join("\n")
}

/// Without the characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "?")
}
