//! clap's help in the user's language. A subcommand supplies only its `about`,
//! each argument's `help`, and its examples as `after_help`.

use anstyle::Style;
use clap::{Arg, ArgAction, Command};
use std::ffi::OsString;

const HEADING: Style = Style::new().bold().underline();

/// The whole command, with nothing left in clap's own English.
pub fn localise(command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version");
    let version = version
        .action(ArgAction::Version)
        .help(say!("help.version"));
    let mut command = localise_tree(command.disable_version_flag(true).arg(version));
    // clap adds its `help` subcommands only as it builds.
    command.build();
    localise_help_subcommands(command)
}

/// The process's arguments with `--lang` moved to the front, since clap's `help`
/// subcommand would take it for the name of another.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<OsString> = std::env::args_os().collect();
    if arguments.iter().skip(1).take(2).any(|word| word == "help") {
        let flag = arguments
            .iter()
            .rposition(|word| word.to_string_lossy().starts_with("--lang"));
        if let Some(at) = flag.filter(|&at| at > 0) {
            let end = arguments
                .len()
                .min(at + if arguments[at] == "--lang" { 2 } else { 1 });
            arguments[1..end].rotate_right(end - at);
        }
    }
    arguments
}

fn localise_tree(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help");
    let help = help.action(ArgAction::Help).help(say!("help.help"));
    let examples = command.get_after_help().map(|examples| {
        let lines: String = (examples.to_string().lines())
            .map(|line| format!("\n  {line}").trim_end_matches(' ').to_owned())
            .collect();
        format!("{HEADING}{}{HEADING:#}{lines}", say!("help.examples"))
    });
    let command = match examples {
        Some(examples) => command.after_help(examples),
        None => command,
    };
    with_headings(command)
        .disable_help_flag(true)
        .arg(help.display_order(usize::MAX))
        .mut_args(localise_argument)
        .mut_subcommands(localise_tree)
}

fn with_headings(command: Command) -> Command {
    let usage = format!("{HEADING}{}{HEADING:#}", say!("help.usage"));
    command
        .subcommand_help_heading(say!("help.commands"))
        .help_template(format!(
            "{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
}

fn localise_argument(argument: Arg) -> Arg {
    let heading = match argument.is_positional() {
        true => say!("help.arguments"),
        false => say!("help.options"),
    };
    let argument = argument.help_heading(heading);
    if !argument.get_action().takes_values() {
        return argument;
    }
    let mut help = argument
        .get_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    let values = argument.get_possible_values();
    let values: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        help += &say!("help.values", values = values.join(", "));
    }
    if let ([value], false) = (
        argument.get_default_values(),
        argument.is_hide_default_value_set(),
    ) {
        help += &say!("help.default", value = value.to_string_lossy());
    }
    // `-1` is then refused as a number that is too small, and not as an unknown flag.
    let argument = argument.allow_negative_numbers(true);
    argument
        .help(help)
        .hide_possible_values(true)
        .hide_default_value(true)
}

fn localise_help_subcommands(command: Command) -> Command {
    command.mut_subcommands(|inner| match inner.get_name() {
        "help" => localise_help_subcommands(with_headings(inner).about(say!("help.subcommand"))),
        _ => localise_help_subcommands(inner),
    })
}
