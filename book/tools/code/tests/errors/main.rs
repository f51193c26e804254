//! Errors are explained, from what the real compilers say.
//!
//! A sample starts `=== KEY LINE`, and then has what its explanation must quote.
//! `=== none` is an error or a warning that no rule may claim. Where versions differ, ` | `
//! comes before another heading. A sample that says `// needs -Wsomething` is not put to a
//! compiler that is too old to have that warning.

mod crashes;

use queens_code::errors::{self, Explained};
use queens_code::job::{Engine, Job};
use queens_code::language::{self, CPP, JAVA, Language, PYTHON, RUST};
use queens_engine::{Local, can_test, skip};
use queens_words::Lang;
use std::fs;
use std::process::Command;

struct Sample {
    heading: &'static str,
    file: String,
    source: String,
}

fn samples(language: &Language) -> Vec<Sample> {
    let text = match language.id {
        "rust" => include_str!("rust.txt"),
        "python" => include_str!("python.txt"),
        "java" => include_str!("java.txt"),
        _ => include_str!("cpp.txt"),
    };
    let sample = |(at, text): (usize, &'static str)| {
        let (heading, source) = text.split_once('\n').unwrap();
        Sample {
            heading: heading.trim(),
            file: format!("S{at}.{}", language.extension()),
            // Java's samples are compiled together.
            source: source.replace("class A ", &format!("class S{at} ")),
        }
    };
    text.split("=== ").skip(1).enumerate().map(sample).collect()
}

/// All that a compiler says of these files, or `None` if there is no such compiler.
fn compile(command: &[&str], samples: &[&Sample]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    for sample in samples {
        fs::write(folder.path().join(&sample.file), &sample.source).unwrap();
    }
    let mut compiler = Command::new(command[0]);
    compiler
        .args(&command[1..])
        .args(samples.iter().map(|sample| &sample.file));
    let output = compiler.current_dir(&folder).output().ok()?;
    Some(String::from_utf8_lossy(&output.stderr).into_owned())
}

fn hold(language: &'static Language, samples: &[Sample], said_of: impl Fn(&Sample) -> String) {
    let fault = |sample: &Sample| {
        let said = said_of(sample);
        let explained = errors::explain_errors(&said, language, &sample.file, &sample.source);
        let warned = errors::warnings(&said, language, &sample.file)
            .into_iter()
            .next();
        let explained = explained.or(warned.filter(|_| !said.contains("error")));
        let is_right = match &explained {
            None => sample.heading == "none" && !said.is_empty(),
            Some(explained) => sample.heading.split(" | ").any(|it| fits(explained, it)),
        };
        (!is_right).then(|| format!("{}: {explained:?}\n{said}", sample.heading))
    };
    let faults: Vec<String> = samples.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn fits(explained: &Explained, heading: &str) -> bool {
    let mut wanted = heading.split(' ');
    let key = wanted.next().map(|key| format!("errors.{key}"));
    let line = wanted.next().and_then(|line| line.parse().ok());
    let said = Lang::ALL.map(|lang| lang.words().say(&explained.said()));
    let is_quoted = wanted.all(|piece| said.iter().all(|text| text.contains(piece)));
    explained.message.key() == key.as_deref() && explained.line == line && is_quoted
}

/// From the first line about this file up to the first about another.
fn part_about(sample: &Sample, said: &str) -> String {
    let is_about = |line: &&str| line.starts_with(&format!("{}:", sample.file));
    let lines = said.lines().skip_while(|line| !is_about(line));
    let lines = lines.take_while(|line| is_about(line) || !line.starts_with('S'));
    lines.map(|line| format!("{line}\n")).collect()
}

#[test]
fn rust_errors_are_explained() {
    let rustc = [
        "rustc",
        "--edition=2024",
        "--crate-type=lib",
        "--emit=metadata",
    ];
    hold(&RUST, &samples(&RUST), |sample| {
        compile(&rustc, &[sample]).unwrap()
    });
}

#[test]
fn python_errors_are_explained() {
    if can_test(&PYTHON) {
        hold(&PYTHON, &samples(&PYTHON), |sample| {
            let job = Job::new(&PYTHON, sample.file.trim_end_matches(".py"), &sample.source);
            String::from_utf8(Local::for_test().run(&job).unwrap().stderr).unwrap()
        });
    }
}

#[test]
fn java_errors_are_explained() {
    if can_test(&JAVA) {
        let samples = samples(&JAVA);
        // javac looks at no types once a file has a syntax error.
        let is_syntax = |sample: &&Sample| {
            ["full-width", "semicolon", "unclosed", "java.outside"]
                .iter()
                .any(|key| sample.heading.starts_with(key))
                || sample.source.contains("0, i <")
        };
        let (syntax, rest): (Vec<_>, Vec<_>) = samples.iter().partition(is_syntax);
        let javac = [
            "javac",
            "-J-Duser.language=en",
            "-J-XX:TieredStopAtLevel=1",
            "-encoding",
            "UTF-8",
            "-XDshould-stop.ifError=FLOW",
        ];
        let said = compile(&javac, &syntax).unwrap() + &compile(&javac, &rest).unwrap();
        hold(&JAVA, &samples, |sample| part_about(sample, &said));
    }
}

#[test]
fn cpp_errors_are_explained_in_the_words_of_gcc_and_of_clang() {
    if can_test(&CPP) {
        for compiler in ["g++", "clang++"] {
            let mut samples = samples(&CPP);
            samples.retain(|sample| {
                let Some((_, warning)) = sample.source.split_once("// needs ") else {
                    return true;
                };
                let said = compile(&[compiler, warning.trim(), "-S"], &[sample]);
                !said.is_some_and(|said| said.contains("unrecognized"))
            });
            let command = [compiler, "-std=gnu++17", "-Wall", "-S"];
            match compile(&command, &samples.iter().collect::<Vec<_>>()) {
                Some(said) => hold(&CPP, &samples, |sample| part_about(sample, &said)),
                None => skip(compiler, "it is not installed"),
            }
        }
    }
}

#[test]
fn every_rule_has_its_words_and_a_sample() {
    for language in language::ALL {
        let samples = samples(language);
        for key in language.errors.keys() {
            assert!(
                Lang::En.words().get(&format!("errors.{key}")).is_some(),
                "{key}"
            );
            let is_sampled = samples
                .iter()
                .any(|sample| sample.heading.split(' ').any(|it| it == key));
            assert!(
                is_sampled || crashes::explains(language, key),
                "{language:?} {key}"
            );
        }
    }
}
