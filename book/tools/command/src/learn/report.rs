//! Draws a verdict in the terminal.

use super::prose::{indent, pad, wrap};
use super::{book, queens_command};
use crate::terminal::{self, BAD, GOOD, STRONG, paint};
use crate::words::tell;
use queens_boards::diagnosis::Named;
use queens_tutor::verdict::{Paragraph, Step, Verdict};
use queens_words::Message;
use std::borrow::Cow;

/// Paragraphs in colour, for [`terminal::stdout`].
pub fn text(verdict: &Verdict) -> String {
    let step = verdict
        .counterexample()
        .and_then(|wrong| wrong.step.as_ref());
    let step = step.map(|step| step_command(&verdict.file, step));
    let paragraphs = verdict.paragraphs(step.as_deref());
    let drawn: Vec<String> = paragraphs.iter().map(|it| draw(it, verdict)).collect();
    let drawn = drawn
        .iter()
        .map(|text| text.trim_end().trim_start_matches('\n'));
    let drawn: Vec<&str> = drawn.filter(|text| !text.is_empty()).collect();
    drawn.join("\n\n")
}

pub fn json(verdict: &Verdict) -> String {
    let message = anstream::adapter::strip_str(&text(verdict)).to_string();
    verdict.json(&message).to_string()
}

fn draw(paragraph: &Paragraph, verdict: &Verdict) -> String {
    match paragraph {
        Paragraph::Good(words) => paint(GOOD, tell(words)),
        Paragraph::Bad(words) => paint(BAD, tell(words)),
        Paragraph::Prose(words) => wrap(&tell(words)),
        Paragraph::Lines(words) => tell(words),
        Paragraph::Facts(facts) => table(facts),
        Paragraph::Board(it) if (1..=terminal::LARGEST_DRAWN).contains(&it.n) => indent(
            &terminal::board(it.n, &it.queens, &it.marked, &it.blocked),
            "  ",
        ),
        Paragraph::Printed(printed) if !printed.is_empty() => {
            format!(
                "{}\n{}",
                say!("learn.verdict.printed"),
                indent(printed, "  | ")
            )
        }
        Paragraph::Board(_) | Paragraph::Printed(_) => String::new(),
        Paragraph::Code(code) => indent(code, "    "),
        Paragraph::Compiler(said) => compiler(said),
        Paragraph::Mistake(named) => mistake(named, verdict),
        Paragraph::Book(page) => book::pointer(page),
    }
}

/// Labels on the left, and values, of any number of lines, on the right.
fn table(facts: &[(Message, Message)]) -> String {
    const LABEL: usize = 10;
    let next_line = format!("\n  {}", pad("", LABEL));
    let row = |(label, value): &(Message, Message)| {
        let value = tell(value).replace('\n', &next_line);
        format!("  {}{value}\n", pad(&tell(label), LABEL))
    };
    facts.iter().map(row).collect()
}

/// The explanation above it must not be scrolled away.
fn compiler(said: &str) -> String {
    const LINES: usize = 40;
    let colour = |line: &str| match line.starts_with("error") || line.contains(" error: ") {
        true => paint(BAD, line) + "\n",
        false => format!("{line}\n"),
    };
    let more = said.trim_end().lines().nth(LINES).map(|_| "...");
    said.lines().take(LINES).chain(more).map(colour).collect()
}

fn mistake(named: &Named, verdict: &Verdict) -> String {
    let (id, name) = (named.mistake.id(), tell(&named.name));
    let ids = verdict.counterexample().map(|wrong| wrong.diagnosis.ids());
    // Beside another name, the id would contradict it.
    let name = match ids.is_some_and(|ids| ids.contains(&id)) {
        true => format!("{name} [{id}]"),
        false => name,
    };
    let advice = wrap(&format!("{}\n{}", tell(&named.cause), tell(&named.mend)));
    let pointer = book::pointer(&named.mistake.section());
    format!("{}\n{advice}\n{pointer}", paint(STRONG, name))
}

/// To be pasted into a shell.
fn step_command(file: &str, step: &Step) -> String {
    let file = if file.starts_with('-') {
        &format!("./{file}")
    } else {
        file
    };
    let file = quoted(file);
    match step {
        Step::Call(call) => queens_command(&format!("step {file} --call {}", quoted(call))),
        Step::Input(input) => {
            let lines: Vec<Cow<str>> = input.lines().map(quoted).collect();
            let source = match &lines[..] {
                [line] => format!("echo {line}"),
                // PowerShell has no `printf`, and its `echo` gives each argument a line.
                _ if cfg!(windows) => format!("echo {}", lines.join(" ")),
                _ => format!("printf '%s\\n' {}", lines.join(" ")),
            };
            format!("{source} | {}", queens_command(&format!("step {file}")))
        }
    }
}

fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_alphanumeric() || "._-/".contains(c);
    if word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{word}\"").into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''")).into()
    }
}
