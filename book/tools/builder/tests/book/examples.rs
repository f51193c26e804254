//! The chapters' programs, as a reader runs them.

use crate::{trial, trial_in};
use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use queens_book::edition::Page;
use queens_book::runs::{self, Run};
use queens_book::{example, project};
use queens_code::language::{self, Language};
use queens_words::Lang;
use std::fs;
use std::process::Command;

pub fn trials(pages: &'static [Page]) -> Vec<Trial> {
    let chapters = pages.iter().filter(|page| page.is_chapter);
    let refusals = chapters.map(|page| {
        trial(
            format!("examples::{}::refuses_bad_input", page.name),
            || refuses_bad_input(&page.name),
        )
    });
    let others = [
        trial("examples::parallel::shows_the_real_shards".into(), || {
            shows_the_real_shards(pages)
        }),
        trial(
            "examples::four_queens::prints_three_lines".into(),
            prints_three_lines,
        ),
        trial(
            "examples::stack_depth::sees_the_real_stack".into(),
            sees_the_real_stack,
        ),
    ];
    let mut trials: Vec<_> = refusals.chain(others).collect();
    for page in pages.iter().filter(|page| page.is_chapter) {
        let command = format!("example {}", page.name);
        let run = runs::of_page(page).find(|run| run.command.starts_with(&command));
        for language in run.iter().flat_map(Run::languages).skip(1) {
            let name = format!("examples::{}::agrees_on_other_input", page.name);
            trials.push(trial_in(language, name, || agrees(&page.name, language)));
        }
    }
    for &language in language::ALL[1..].iter().filter(|_| cfg!(unix)) {
        let name = "examples::four_queens::runs_as_typed".into();
        trials.push(trial_in(language, name, || runs_as_typed(language)));
    }
    trials
}

/// It prints what the Rust example prints, and refuses what that refuses.
fn agrees(name: &str, language: &'static Language) -> Result<()> {
    let source = project::read(example::file(language, name))?;
    let inputs: [&[&str]; 5] = [&["1"], &["3", "--lang", "zh"], &["6"], &["99"], &["abc"]];
    for arguments in inputs {
        let rust = runs::program(name, Lang::En)?.args(arguments).output()?;
        let ran = runs::foreign::run(language, &source, arguments)?;
        let agrees = match rust.status.success() {
            true => ran.succeeded && ran.printed.as_bytes() == rust.stdout,
            false => !ran.succeeded && ran.printed.contains(arguments[0]),
        };
        ensure!(agrees, "{arguments:?}: {rust:?}, but\n{}", ran.printed);
    }
    // What Run gives a reader of the Chinese edition.
    let ran = runs::foreign::run(language, &example::speaking(&source, Lang::Zh), &[])?;
    let expected = printed(name, &["--lang", "zh"])?;
    ensure!(ran.printed == expected, "{expected}, but\n{}", ran.printed);
    Ok(())
}

/// The other tests use the engine's commands, and this one the reader's.
fn runs_as_typed(language: &'static Language) -> Result<()> {
    let run = Run {
        lang: Lang::Zh,
        command: "example four_queens 6",
        numbers_vary: false,
    };
    let (folder, file) = (tempfile::tempdir()?, example::file(language, "four_queens"));
    fs::create_dir_all(folder.path().join("examples").join(language.id))?;
    fs::write(folder.path().join(&file), project::read(&file)?)?;
    let mut shell = Command::new("sh");
    shell.args(["-c", &run.as_typed(language)]);
    let output = (shell.current_dir(&folder).env("LC_ALL", "C.UTF-8")).output()?;
    ensure!(output.stdout == run.recorded()?.as_bytes(), "{output:?}");
    Ok(())
}

fn printed(name: &str, arguments: &[&str]) -> Result<String> {
    let output = runs::program(name, Lang::En)?.args(arguments).output()?;
    ensure!(output.status.success(), "{output:?}");
    Ok(String::from_utf8(output.stdout)?)
}

fn refuses_bad_input(name: &str) -> Result<()> {
    let bad: [&[&str]; 6] = [
        &["abc"],
        &["-1"],
        &["4000000000"],
        &["99999999999999999999999"],
        &["--unknown"],
        &["--lang", "fr"],
    ];
    for (arguments, lang) in bad
        .into_iter()
        .flat_map(|bad| Lang::ALL.map(|lang| (bad, lang)))
    {
        let output = runs::program(name, lang)?.args(arguments).output()?;
        let cause = String::from_utf8_lossy(&output.stderr);
        let explained = cause.starts_with(lang.pick("error: ", "错误："))
            && cause.contains(arguments[arguments.len() - 1]);
        ensure!(
            output.status.code() == Some(2) && output.stdout.is_empty() && explained,
            "{arguments:?}: {output:?}"
        );
    }
    Ok(())
}

fn prints_three_lines() -> Result<()> {
    let text = printed("four_queens", &["--lang", "zh"])?;
    ensure!(
        text == "1 3 0 2 \n2 0 3 1 \n4 x 4的棋盘解法有2种\n",
        "{text:?}"
    );
    Ok(())
}

/// The page's recording of this run is compared without its numbers, so they are checked here.
fn sees_the_real_stack() -> Result<()> {
    for n in [4, 8] {
        let text = printed("stack_depth", &[&n.to_string()])?;
        ensure!(text.matches("place @").count() == n + 1, "{text}");
        ensure!(text.contains("has overflowed its stack"), "{text}");
        let bytes = text
            .split_once("takes ")
            .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        ensure!(
            bytes.is_some_and(|bytes: usize| (16..1000).contains(&bytes)),
            "{text}"
        );
    }
    Ok(())
}

/// The chapter runs these under GNU parallel, which a reader's tests cannot count on.
fn shows_the_real_shards(pages: &[Page]) -> Result<()> {
    let shard = |part| printed("queens", &["count", "13", "--shard", &format!("{part}/4")]);
    let counts = (1..=4).map(shard).collect::<Result<String>>()?;
    let total = printed("queens", &["count", "13"])?;
    let block = format!("```text\n{counts}{total}```");
    ensure!(
        pages.iter().any(|page| page.source.contains(&block)),
        "no page shows\n{block}"
    );
    Ok(())
}
