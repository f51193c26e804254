//! Help, errors, colour, limits and pipes.

use super::helps;
use crate::run::{command, queens};
use std::io::{Read, Write};

/// Whether two English words stand together outside backticks and commands.
fn has_english(text: &str) -> bool {
    let lines = text
        .lines()
        .filter(|line| !line.contains("queens ") && !line.contains("queens.exe"));
    let prose = lines.flat_map(|line| line.split('`').step_by(2));
    let is_word = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphabetic());
    prose.into_iter().any(|text| {
        text.split(' ')
            .collect::<Vec<_>>()
            .windows(2)
            .any(|pair| pair.iter().all(|word| is_word(word)))
    })
}

#[test]
fn every_help_is_wholly_in_chinese_and_each_subcommand_has_examples() {
    assert!(has_english(&queens("--help", "").stdout));
    let helps = helps("", "zh");
    assert!(helps.len() > 10);
    for (name, help) in helps {
        let headings = ["Usage", "Options", "Arguments", "Commands", "default:"];
        assert!(
            !has_english(&help) && !headings.iter().any(|word| help.contains(word)),
            "{help}"
        );
        assert!(name.contains(' ') || help.contains("示例:"), "{help}");
    }
    assert_eq!(
        queens("help check --lang zh", "").stdout,
        queens("check -h --lang=zh", "").stdout
    );
}

#[test]
fn misuse_is_status_two_and_names_its_cause_in_either_language() {
    for (arguments, cause) in [
        ("trace abc", "whole number from 0 to 20"),
        ("trace -1", "at least 0"),
        ("check --size 0", "at least 1"),
        ("check 15863724", "echo 15863724 | queens"),
        ("trace 99999999999999999999999", "at most 20"),
        ("trace", "missing <N>"),
        ("trace 4 5", "unexpected argument `5`"),
        ("trace 4 --first --first", "given twice"),
        ("trace 4 --frist", "Did you mean `--first`?"),
        ("chek", "Did you mean `check`?"),
        ("check --expect most", "one of all, some"),
        ("check --size", "needs a value"),
        ("check --queen many", "one symbol"),
        ("check no-such-file", "there is no file no-such-file"),
        ("check .", "is a folder"),
        ("check \x1b[2J", "no file \u{fffd}[2J"),
        ("solve 8 --all --limit 2", "cannot be used with"),
    ] {
        let en = queens(arguments, "");
        assert!(
            en.status == 2 && en.stdout.is_empty() && en.stderr.contains(cause),
            "{en:?}"
        );
        let zh = queens(&format!("--lang zh {arguments}"), "");
        assert!(
            zh.status == 2 && zh.stderr.starts_with("错误：") && !has_english(&zh.stderr),
            "{zh:?}"
        );
    }
}

#[test]
fn the_flag_comes_before_the_variable_and_that_before_the_locale() {
    let is_chinese = |flags: &[&str], variable: &str| {
        let mut queens = command(&[&["trace", "1"], flags].concat());
        let output = queens
            .env("QUEENS_LANG", variable)
            .env("LANG", "zh_CN.UTF-8")
            .output();
        !output.unwrap().stdout.is_ascii()
    };
    assert!(is_chinese(&[], "zh") && !is_chinese(&[], "en"));
    assert!(is_chinese(&["--lang", "zh"], "en") && !is_chinese(&["--lang=en"], "zh"));
}

#[test]
fn a_number_may_be_typed_on_a_chinese_keyboard() {
    assert_eq!(queens("trace ４", "").stdout, queens("trace 4", "").stdout);
}

#[test]
fn colour_needs_a_terminal_and_yields_to_no_color() {
    let is_coloured = |variables: &[&str]| {
        let mut queens = command(&["trace", "4"]);
        queens.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        let output = queens
            .envs(variables.iter().map(|name| (name, "1")))
            .output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn a_board_is_ascii_so_that_it_lines_up_in_a_chinese_terminal() {
    let report = queens("check --lang zh", "□♛□□\n□□□♛\n□□♛□\n♛□□□").stdout;
    let board = report.split("\n\n").nth(1).unwrap();
    assert!(board.is_ascii() && board.contains("[Q]"), "{report}");
}

#[test]
fn a_file_past_the_limit_or_not_text_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    let output = command(&["check"]).arg(file.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("limit of 256 MiB"));
    assert!(
        queens("check", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10")
            .stderr
            .contains("not plain text")
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_check_keeps_its_verdict() {
    let mut trace = command(&["trace", "20"]).spawn().unwrap();
    trace
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 100])
        .unwrap();
    let mut check = command(&["check"]).spawn().unwrap();
    drop(check.stdout.take());
    check.stdin.take().unwrap().write_all(b"1 2 3 4").unwrap();
    for (child, status) in [(trace, 0), (check, 1)] {
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(status), Vec::new())
        );
    }
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = queens(&format!("completions {shell}"), "").stdout;
        assert!(
            script.contains("trace") && script.contains("time-limit"),
            "{shell}"
        );
    }
}
