//! clap's errors, retold in the user's language.

use crate::outcome::{Answer, Failure, Outcome};
use clap::Command;
use clap::error::{ContextKind, ContextValue, Error, ErrorKind};
use std::error::Error as _;

/// Prints the help or the version if that is what was asked for, and otherwise
/// says what is wrong with the arguments.
pub fn explain(error: &Error, command: &Command) -> Outcome {
    if !error.use_stderr() {
        error.print()?;
        return Ok(Answer::Yes);
    }
    let mut lines = vec![cause(error)];
    let suggestions = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    // clap puts the closest match last.
    let closest = suggestions
        .into_iter()
        .find_map(|kind| match error.get(kind)? {
            ContextValue::Strings(names) => names.last().cloned(),
            name => Some(name.to_string()),
        });
    lines.extend(closest.map(|name| say!("misuse.suggestion", name = name)));
    lines.push(say!("misuse.see-help", command = path(command)));
    Err(Failure::Refused(lines.join("\n")))
}

fn cause(error: &Error) -> String {
    let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value) = (
        fact(ContextKind::InvalidArg),
        fact(ContextKind::InvalidValue),
    );
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!("misuse.no-value", name = name),
        ErrorKind::InvalidValue => {
            let cause = say!("misuse.choose", values = fact(ContextKind::ValidValue));
            say!("misuse.value", name = name, value = value, cause = cause)
        }
        ErrorKind::ValueValidation => {
            let cause = error.source().map(ToString::to_string).unwrap_or_default();
            say!("misuse.value", name = name, value = value, cause = cause)
        }
        ErrorKind::TooManyValues => say!("misuse.extra-value", name = name, value = value),
        ErrorKind::UnknownArgument => say!("misuse.unknown", name = name),
        ErrorKind::InvalidSubcommand => {
            say!(
                "misuse.unknown-command",
                name = fact(ContextKind::InvalidSubcommand)
            )
        }
        ErrorKind::MissingRequiredArgument => say!("misuse.missing", name = name),
        ErrorKind::MissingSubcommand => {
            say!(
                "misuse.missing-command",
                names = fact(ContextKind::ValidSubcommand)
            )
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            say!("misuse.bare", help = error.render().to_string().trim_end())
        }
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg) {
            other if other == name => say!("misuse.twice", name = name),
            other => say!("misuse.conflict", name = name, other = other),
        },
        ErrorKind::InvalidUtf8 => say!("misuse.not-unicode"),
        _ => say!("misuse.other"),
    }
}

/// As much of `queens learn check` as the arguments name.
fn path(mut command: &Command) -> String {
    let mut path = command.get_name().to_owned();
    for word in std::env::args_os().skip(1) {
        if let Some(inner) = command.find_subcommand(&word).filter(|_| word != "help") {
            path = format!("{path} {}", inner.get_name());
            command = inner;
        }
    }
    path
}
