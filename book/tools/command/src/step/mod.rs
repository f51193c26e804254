//! `queens step`: the reader's own program, recorded into a page that steps through it.

mod page;
mod summary;

use crate::input::{self, MIB};
use crate::number::whole_number;
use crate::outcome::{Answer, Failure, Outcome};
use crate::words::LANG;
use crate::{spinner, terminal, whole};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, ValueHint, value_parser};
use queens_code::language::Language;
use queens_engine::Local;
use queens_finder::{Examined, Hints, Meant, examine};
use queens_recorder::{LIMIT, Request};
use queens_words::{grouped, msg};
use std::fs;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

const SOURCE_LIMIT: u64 = MIB;
const INPUT_LIMIT: u64 = 64 * MIB;

pub fn command() -> Command {
    let path = |name: &'static str, value: &'static str| {
        let argument = Arg::new(name).value_name(value);
        (argument.value_parser(value_parser!(PathBuf))).value_hint(ValueHint::FilePath)
    };
    let text =
        |name: &'static str, value: &'static str| Arg::new(name).long(name).value_name(value);
    let flag = |name: &'static str| Arg::new(name).long(name).action(ArgAction::SetTrue);
    Command::new("step")
        .about(say!("step.about"))
        .after_help(say!("step.examples"))
        .arg(
            path("file", "FILE")
                .required(true)
                .help(say!("step.file", limit = grouped(LIMIT))),
        )
        .arg(
            text("args", "TEXT")
                .allow_hyphen_values(true)
                .help(say!("step.args")),
        )
        .arg(text("call", "EXPRESSION").help(say!("step.call")))
        .arg(
            path("expect", "FILE")
                .long("expect")
                .help(say!("step.expect")),
        )
        .arg(
            path("against", "FILE")
                .long("against")
                .help(say!("step.against")),
        )
        .arg(
            text("queens", "N")
                .value_parser(whole_number(Meant::SIZES))
                .help(say!("step.queens")),
        )
        .arg(flag("wrong").help(say!("step.wrong")))
        .group(ArgGroup::new("meant").args(["expect", "against", "queens", "wrong"]))
        .arg(path("out", "PAGE").long("out").help(say!("step.out")))
        .arg(text("board", "VARIABLE").help(say!("step.board")))
        .arg(flag("json").help(say!("step.json")))
}

pub fn run(arguments: &ArgMatches) -> Outcome {
    let path: &PathBuf = arguments.get_one("file").expect("it is required");
    let mut request = program(path)?;
    let file = request.file.clone();
    let right = arguments.get_one::<PathBuf>("against");
    let right = right.map(|path| program(path)).transpose()?;
    let mut meant = meant(arguments)?;
    request.call = arguments.get_one::<String>("call").cloned();
    request.call.take_if(|call| call.trim().is_empty());
    request.args = arguments.get_one::<String>("args").cloned();
    let out = arguments.get_one::<PathBuf>("out").cloned();
    let is_chosen = out.is_some();
    let out = out.unwrap_or_else(|| PathBuf::from(format!("{file}.html")));
    for name in ["file", "expect"] {
        if let Some(source) = arguments.get_one::<PathBuf>(name) {
            may_write(&out, source, is_chosen)?;
        }
    }
    request.can_start()?;
    for program in right.iter().chain([&request]) {
        queens_engine::installed(program.language)?;
    }
    if right.iter().chain([&request]).any(Request::reads_input) {
        request.input = standard_input()?;
    }

    let spinner = spinner::start(say!("step.recording", file = file));
    let board = arguments.get_one::<String>("board").map(String::as_str);
    let engine = &mut Local::default();
    if let Some(right) = right {
        meant = Meant::like(engine, &request, right.language, &right.file, &right.source)?;
    }
    let examined = examine(engine, request, &meant, &Hints { board })?;
    let written = whole::replace(&out, page::page(&examined, *LANG).as_bytes());
    written.map_err(|cause| msg!("step.cannot-write", page = out.display(), cause = cause))?;
    drop(spinner);

    let Examined {
        recording,
        review,
        stray,
    } = examined;
    stray.inspect(|line| terminal::remark(&say!("step.stray-index", line = line)));
    let mut stdout = terminal::stdout();
    match arguments.get_flag("json") {
        true => writeln!(stdout, "{}", summary::json(&recording, &review, &out))?,
        false => writeln!(stdout, "{}", summary::text(&recording, &review, &out))?,
    }
    stdout.flush()?;
    Ok(review.fault.map_or(Answer::Yes, |_| Answer::No))
}

/// Its name with no folder, its text and its language.
fn program(path: &Path) -> Result<Request, Failure> {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let source = input::read_file(path, SOURCE_LIMIT)?;
    let language =
        Language::of_file(&file).ok_or_else(|| msg!("step.unknown-language", file = file))?;
    Ok(Request::new(language, &file, &source))
}

/// What the flags say, but for `--against`, whose program has to be run.
fn meant(arguments: &ArgMatches) -> Result<Meant, Failure> {
    if let Some(path) = arguments.get_one::<PathBuf>("expect") {
        return Ok(Meant::Output(input::read_file(path, INPUT_LIMIT)?));
    }
    Ok(match arguments.get_one::<usize>("queens") {
        Some(&n) => Meant::Queens(n),
        None if arguments.get_flag("wrong") => Meant::Wrong,
        None => Meant::Unsaid,
    })
}

/// The page replaces no program, and unless the reader has chosen it, nothing but an earlier page.
fn may_write(out: &Path, source: &Path, is_chosen: bool) -> Result<(), Failure> {
    let page = out.display();
    let folder = out.parent().filter(|it| !it.as_os_str().is_empty());
    if out.is_dir() || folder.is_some_and(|folder| !folder.is_dir()) {
        return Err(msg!("step.no-place", page = page).into());
    }
    let Some(old) = out.is_file().then(|| fs::read(out).ok()).flatten() else {
        return Ok(());
    };
    // By contents, since a file may have several names.
    let is_source = fs::read(source).is_ok_and(|program| program == old);
    let is_spare = is_chosen || old.is_empty() || is_page(&String::from_utf8_lossy(&old));
    if is_source || Language::of_file(&out.to_string_lossy()).is_some() || !is_spare {
        return Err(msg!("step.would-replace", page = page).into());
    }
    Ok(())
}

/// Whether it is a page of ours: a whole one, or the start of one that was cut short.
fn is_page(text: &str) -> bool {
    const POLICY: &str =
        "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'";
    text.contains("\"lastLine\":") || (text.contains(POLICY) && !text.contains("</html>"))
}

/// All of it, before the program starts.
fn standard_input() -> Result<Vec<u8>, Failure> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) {
            "Ctrl+Z, Enter"
        } else {
            "Ctrl+D"
        };
        terminal::remark(&say!("step.waiting", keys = keys));
    }
    let (mut bytes, name) = (Vec::new(), msg!("input.stdin"));
    match io::stdin().take(INPUT_LIMIT + 1).read_to_end(&mut bytes) {
        Ok(length) if length as u64 <= INPUT_LIMIT => Ok(bytes),
        Ok(_) => Err(msg!("input.too-big", name = name, limit = INPUT_LIMIT / MIB).into()),
        Err(cause) => Err(msg!("input.unreadable", name = name, cause = cause).into()),
    }
}
