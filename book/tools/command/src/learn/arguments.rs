//! The subcommands of `queens learn`, as clap is told of them.

use crate::number;
use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use queens_code::language;
use std::path::PathBuf;

pub fn command() -> Command {
    let help = |key| say!(&format!("learn.help.{key}"));
    let subcommand = |name| Command::new(name).about(help(name));
    let argument = |id, shown| Arg::new(id).value_name(shown).help(help(id));
    let flag = |id| {
        Arg::new(id)
            .long(id)
            .action(ArgAction::SetTrue)
            .help(help(id))
    };
    let path = |id, shown| argument(id, shown).value_parser(value_parser!(PathBuf));
    let name = argument("name", "NAME").required(true);
    let folder = path("dir", "DIR")
        .required(true)
        .value_hint(ValueHint::DirPath);
    let file = path("file", "PATH")
        .long("file")
        .value_hint(ValueHint::FilePath);
    let all = path("all", "PATH")
        .long("all")
        .num_args(0..)
        .value_hint(ValueHint::AnyPath)
        .conflicts_with_all(["name", "file"]);
    let number = argument("number", "K").value_parser(number::whole_number(1..=99_usize));
    let languages = language::ALL.map(|language| language.id);
    let code = |key| {
        let code = Arg::new("code")
            .value_name("CODE")
            .long("code")
            .help(help(key));
        code.ignore_case(true).value_parser(languages)
    };
    Command::new("learn")
        .about(help("about"))
        .after_help(help("examples"))
        .subcommands([
            subcommand("init").args([folder, code("switch")]),
            subcommand("list"),
            subcommand("watch").args([name.clone().required(false), code("switch")]),
            subcommand("check").args([
                name.clone().required(false).required_unless_present("all"),
                file,
                all,
                flag("json"),
            ]),
            subcommand("hint").args([name.clone(), number, code("code")]),
            subcommand("solution").args([name.clone(), flag("explain"), code("code")]),
            subcommand("reset").arg(name),
        ])
}
