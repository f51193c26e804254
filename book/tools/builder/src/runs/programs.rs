//! Runs a pipeline of the project's programs, with no shell.

use super::foreign;
use super::stage::Stage;
use crate::{example, project};
use anyhow::{Context, Result, anyhow, bail, ensure};
use queens_code::language::{Language, RUST};
use queens_words::Lang;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// What the last stage prints, standard error included, with its example in `language`.
/// The other stages are `queens …`, `echo …`, `cat FILE`, `head -n K` and `tail -n K`.
pub fn output(pipeline: &str, lang: Lang, language: &'static Language) -> Result<String> {
    let mut text = String::new();
    for stage in pipeline.split(" | ") {
        if let Some(stage) = Stage::parse(stage) {
            text = run_example(&stage, &text, lang, language)?;
            continue;
        }
        let words = shlex::split(stage).with_context(|| format!("a quote is open in `{stage}`"))?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        text = match words[..] {
            ["echo", ref rest @ ..] => rest.join(" ") + "\n",
            ["cat", file] => project::read(file)?,
            ["head", "-n", count] => lines[..lines.len().min(count.parse()?)].concat(),
            ["tail", "-n", count] => lines[lines.len().saturating_sub(count.parse()?)..].concat(),
            ["queens", ref rest @ ..] => execute(program("queens", lang)?, rest, &text)?,
            _ => bail!("the book cannot run `{stage}`"),
        };
    }
    Ok(text)
}

fn run_example(
    stage: &Stage,
    input: &str,
    lang: Lang,
    language: &'static Language,
) -> Result<String> {
    let arguments = stage.arguments(lang, language);
    let file = example::file(language, stage.name);
    if stage.is_stepped {
        // It writes its page where it is run.
        let folder = queens_engine::Scratch::new()?;
        let mut queens = program("queens", lang)?;
        queens
            .current_dir(folder.path())
            .arg("step")
            .arg(project::root().join(file));
        return execute(queens, &arguments, input);
    } else if language == &RUST {
        return execute(program(stage.name, lang)?, &arguments, input);
    }
    let ran = foreign::run(language, &project::read(&file)?, &arguments).context(file.clone())?;
    ensure!(ran.succeeded, "{file} failed:\n{}", ran.printed);
    Ok(ran.printed)
}

/// A Rust example, or `queens`, set to print the same wherever it runs.
pub fn program(name: &str, lang: Lang) -> Result<Command> {
    static BUILT: LazyLock<Result<BTreeMap<String, PathBuf>>> =
        LazyLock::new(|| build(&["--examples"]));
    let built = BUILT.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    let path = built
        .get(name)
        .with_context(|| format!("no program `{name}`"))?;
    let mut command = Command::new(path);
    command
        .current_dir(project::root())
        .env("QUEENS_LANG", lang.code())
        .env(queens_engine::TEST_STORE, queens_engine::test_store())
        .env("NO_COLOR", "1")
        .env("COLUMNS", "80")
        .env_remove("RUST_BACKTRACE");
    Ok(command)
}

fn execute(mut command: Command, arguments: &[&str], input: &str) -> Result<String> {
    let name = command.get_program().to_string_lossy().into_owned();
    let (mut reader, writer) = io::pipe()?;
    let mut child = command
        .args(arguments)
        .stdin(Stdio::piped())
        .stderr(writer.try_clone()?)
        .stdout(writer)
        .spawn()?;
    // It holds the pipe open.
    drop(command);
    let mut stdin = child.stdin.take().context("standard input was piped")?;
    let mut output = String::new();
    std::thread::scope(|scope| {
        // A program need not read its input, so this write may fail.
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        reader.read_to_string(&mut output)
    })?;
    let status = child.wait()?;
    ensure!(
        matches!(status.code(), Some(0..=2)),
        "`{name}` ended with {status}:\n{output}"
    );
    Ok(project::clean(&output))
}

/// Where the command is, once it has been built for speed.
pub fn optimised_command() -> Result<PathBuf> {
    build(&["--release", "--package", "queens"])?
        .remove("queens")
        .context("Cargo did not build `queens`")
}

/// Has Cargo bring the command up to date, with whatever `options` add, and say where they are.
fn build(options: &[&str]) -> Result<BTreeMap<String, PathBuf>> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["build", "--quiet", "--bin", "queens"])
        .args(options);
    cargo
        .arg("--message-format=json-render-diagnostics")
        .current_dir(project::root());
    // Cargo set these for this process; some build scripts would take them as a reason to rerun.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_")
            || text.starts_with("CARGO_MANIFEST_")
            || text == "OUT_DIR"
        {
            cargo.env_remove(name);
        }
    }
    let built = cargo.stderr(Stdio::inherit()).output()?;
    ensure!(built.status.success(), "the programs do not build");
    let program = |line| {
        let message: serde_json::Value = serde_json::from_str(line).ok()?;
        let name = message["target"]["name"].as_str()?;
        Some((name.to_owned(), message["executable"].as_str()?.into()))
    };
    Ok(String::from_utf8(built.stdout)?
        .lines()
        .filter_map(program)
        .collect())
}
