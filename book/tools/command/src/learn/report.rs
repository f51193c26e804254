//! A verdict as the command prints it, with a command that steps through its failing case.

use super::queens_command;
use crate::{document, terminal};
use queens_tutor::verdict::{CaseToStep, ExerciseVerdict, VerdictJson};
use std::borrow::Cow;

/// In colour, for [`crate::terminal::stdout`].
pub fn text(verdict: &ExerciseVerdict) -> String {
    let step = verdict
        .counterexample()
        .and_then(|wrong| wrong.step.as_ref());
    let step = step.map(|step| step_command(&verdict.file, step));
    document::text(verdict.document(step.as_deref()))
}

pub fn fields(verdict: &ExerciseVerdict) -> VerdictJson {
    verdict.json(&terminal::unpainted(&text(verdict)))
}

pub fn json(verdict: &ExerciseVerdict) -> String {
    serde_json::to_string(&fields(verdict)).expect("every key is text")
}

/// To be pasted into a shell.
fn step_command(file: &str, step: &CaseToStep) -> String {
    let file = if file.starts_with('-') {
        &format!("./{file}")
    } else {
        file
    };
    let file = quoted(file);
    match step {
        CaseToStep::Call(call) => queens_command(&format!("step {file} --call {}", quoted(call))),
        CaseToStep::Input(input) => {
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
        // Both cmd and PowerShell read a doubled quote as one.
        format!("\"{}\"", word.replace('"', "\"\"")).into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''")).into()
    }
}
