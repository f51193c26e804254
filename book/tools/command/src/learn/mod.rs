//! `queens learn`: the exercises, and the checker that says what is wrong.
//!
//! The course is [`queens_exercises`], and the verdict is [`queens_tutor`]'s. Here are the
//! learner's [`folder`], and the terminal.

mod arguments;
mod folder;
mod manifest;
mod marking;
mod progress;
mod report;
mod show;
mod starter;
mod watch;

use crate::outcome::{Answer, Failure, Outcome};
use crate::words::LANG;
use crate::{prose, terminal};
pub use arguments::command;
use clap::ArgMatches;
use folder::Folder;
use queens_code::language::{Language, RUST};
use queens_engine::Local;
use queens_exercises::{COURSE, Exercise};
use queens_tutor::checker::{self, Attempt};
use queens_tutor::verdict::ExerciseVerdict;
use queens_words::Lang;
use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub fn run(arguments: &ArgMatches) -> Outcome {
    let (subcommand, arguments) = arguments.subcommand().unwrap_or(("list", arguments));
    let name = arguments.try_get_one::<String>("name").ok().flatten();
    let exercise = name.map(|name| find(name)).transpose()?;
    let code = arguments.try_get_one::<String>("code").ok().flatten();
    let code = code.and_then(|id| Language::of_id(&id.to_lowercase()));
    let language = || code.or_else(Folder::language_here).unwrap_or(&RUST);
    let path = |id| arguments.get_one::<PathBuf>(id).map(PathBuf::as_path);
    match (subcommand, exercise) {
        ("init", _) => init(path("dir").expect("clap requires it"), code)?,
        ("watch", _) => return watch::run(Folder::require(code)?, exercise),
        ("check", Some(exercise)) => {
            return check(exercise, path("file"), arguments.get_flag("json"));
        }
        ("check", None) => {
            let paths = arguments.get_many::<PathBuf>("all").into_iter().flatten();
            return marking::run(paths.cloned().collect(), arguments.get_flag("json"));
        }
        ("hint", Some(exercise)) => {
            let (wanted, mut folder) = (arguments.get_one("number").copied(), Folder::find(None)?);
            print(show::hints(exercise, language(), wanted, folder.as_mut())?)?;
        }
        ("solution", Some(exercise)) => {
            print(exercise.code(language()).solution.trim_end())?;
            if arguments.get_flag("explain") {
                let lesson = exercise.lesson(*LANG, language());
                print(format!("\n{}", prose::plain(&lesson.explanation)))?;
            }
        }
        ("reset", Some(exercise)) => reset(exercise)?,
        _ => list()?,
    }
    Ok(Answer::Yes)
}

fn find(name: &str) -> Result<&'static Exercise, Failure> {
    queens_exercises::find(name).map_err(|unknown| {
        Failure::Refused(say!(
            "learn.unknown",
            name = unknown.typed,
            nearest = unknown.nearest,
            command = invocation("list"),
        ))
    })
}

fn init(path: &Path, code: Option<&'static Language>) -> Result<(), Failure> {
    let mut folder = Folder::open(path, code)?;
    let exercises = Vec::from_iter(COURSE);
    let added = folder.add(&exercises)?;
    let (path, kept, language) = (shown(path), exercises.len() - added, folder.language.name);
    print(match kept {
        0 => say!(
            "learn.init.made",
            added = added,
            path = path,
            language = language
        ),
        _ => say!("learn.init.again", added = added, kept = kept, path = path),
    })?;
    if let Err(missing) = queens_engine::installed(folder.language) {
        print(crate::words::tell(&missing))?;
    }
    // Inside the folder, `cargo run` would mean the learner's own package.
    let command = with_language("queens learn watch");
    Ok(print(say!("learn.init.next", command = command))?)
}

fn list() -> Result<(), Failure> {
    let folder = Folder::find(None)?;
    print(show::list(folder.as_ref()))?;
    let Some(folder) = folder else {
        return Ok(print(say!(
            "learn.list.init",
            command = invocation("init my-queens")
        ))?);
    };
    print(show::progress(&folder))?;
    if let Some(next) = folder.next_after(None) {
        let (path, command) = (folder.file(next), invocation("watch"));
        print(say!(
            "learn.list.next",
            path = shown(&path),
            command = command
        ))?;
    }
    Ok(())
}

fn check(exercise: &'static Exercise, file: Option<&Path>, json: bool) -> Outcome {
    let tell = |verdict: &ExerciseVerdict| {
        print_verdict(match json {
            true => report::json(verdict),
            false => report::text(verdict),
        })
    };
    let passed = match file {
        Some(path) => {
            let language = Language::of_file(&path.to_string_lossy()).map(Language::of_exercises);
            let language = language.or_else(Folder::language_here).unwrap_or(&RUST);
            check_source(exercise, language, path, &folder::read_source(path)?, tell)?
        }
        None => check_in(&mut Folder::require(None)?, exercise, tell)?,
    };
    Ok(if passed { Answer::Yes } else { Answer::No })
}

/// Checks the learner's own copy, and remembers a pass.
fn check_in(
    folder: &mut Folder,
    exercise: &'static Exercise,
    tell: impl Fn(&ExerciseVerdict) -> io::Result<()>,
) -> Result<bool, Failure> {
    let source = folder.read(exercise)?;
    let passed = check_source(
        exercise,
        folder.language,
        &folder.file(exercise),
        &source,
        tell,
    )?;
    if passed {
        folder.record_pass(exercise, &source)?;
    }
    Ok(passed)
}

fn check_source(
    exercise: &'static Exercise,
    language: &'static Language,
    path: &Path,
    source: &str,
    tell: impl Fn(&ExerciseVerdict) -> io::Result<()>,
) -> Result<bool, Failure> {
    let attempt = Attempt {
        exercise,
        language,
        file: &shown(path),
        source,
    };
    let verdict = checker::check(attempt, &mut Local::default())?;
    tell(&verdict)?;
    Ok(verdict.passed())
}

fn reset(exercise: &Exercise) -> Result<(), Failure> {
    let mut folder = Folder::require(None)?;
    if let Some(copy) = folder.reset(exercise)? {
        print(say!("learn.reset.kept", path = shown(&copy)))?;
    }
    Ok(print(say!(
        "learn.reset.done",
        path = shown(&folder.file(exercise))
    ))?)
}

/// A path on one line.
fn shown(path: &Path) -> String {
    path.to_string_lossy().replace(char::is_control, "\u{fffd}")
}

fn invocation(arguments: &str) -> String {
    queens_command(&format!("learn {arguments}"))
}

/// A command for the learner to type, in the form in which they ran this one.
fn queens_command(arguments: &str) -> String {
    let by_cargo = std::env::var("CARGO_PKG_NAME").is_ok_and(|package| package == "queens");
    let queens = if by_cargo { "cargo run --" } else { "queens" };
    with_language(&format!("{queens} {arguments}"))
}

fn with_language(command: &str) -> String {
    match *LANG == Lang::from_environment() {
        true => command.to_owned(),
        false => format!("{command} --lang {}", LANG.code()),
    }
}

/// The status must not say "passed" because nobody read the verdict.
fn print_verdict(text: String) -> io::Result<()> {
    print(text).or_else(|error| match error.kind() {
        ErrorKind::BrokenPipe => Ok(()),
        _ => Err(error),
    })
}

fn print(text: impl Display) -> io::Result<()> {
    let mut out = terminal::stdout();
    writeln!(out, "{text}")?;
    out.flush()
}
