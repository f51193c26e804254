//! The command round a Recording: its files, input, summary and status.

use crate::run::{Run, command};
use queens_code::language::{CPP, PYTHON};
use queens_engine::can_test;
use serde_json::{Value, json};
use std::fs;
use std::io::Write;
use std::path::Path;

/// With no input, standard input stays open, as a terminal would.
fn step(folder: &Path, arguments: &str, input: Option<&str>) -> Run {
    let arguments: Vec<_> = ["step"].into_iter().chain(arguments.split(' ')).collect();
    let mut child = command(&arguments).current_dir(folder).spawn().unwrap();
    let mut stdin = child.stdin.take();
    if let Some(input) = input {
        stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    }
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

fn folder_with(file: &str, bytes: impl AsRef<[u8]>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), bytes).unwrap();
    folder
}

#[test]
fn the_json_has_its_fixed_fields_and_a_crash_is_status_1() {
    let folder = folder_with(
        "a.rs",
        include_str!("../../recorder/tests/recorder/programs/endings.rs"),
    );
    let run = step(folder.path(), "a.rs --json --out page.html", Some("1"));
    let said: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(run.status, 1);
    assert_eq!(
        ["language", "ending", "output", "board"].map(|key| &said[key]),
        [
            &json!("rust"),
            &json!("crash"),
            &json!("start"),
            &json!(null)
        ]
    );
    assert_eq!(said["functions"]["down"], json!({ "calls": 3, "depth": 3 }));
    assert_eq!(
        [&said["fault"]["kind"], &said["fault"]["line"]],
        [&json!("crash"), &json!(3)]
    );
    assert!(folder.path().join("page.html").is_file());
}

#[test]
fn a_gbk_file_that_reads_nothing_is_summed_up_and_its_text_stays_text() {
    let source = "fn f(n: u8) { if n > 0 { f(n - 1) } }\r\nfn main() { f(2); println!(\"皇后</script>\\x1b[2J\"); }\r\n";
    let folder = folder_with("a.rs", encoding_rs::GBK.encode(source).0);
    // The second run replaces the page of the first.
    for _ in 0..2 {
        let run = step(folder.path(), "a.rs", None);
        assert_eq!(run.status, 0, "{run:?}");
        assert!(run.stdout.contains("皇后</script>\u{fffd}[2J"), "{run:?}");
        assert!(
            run.stdout
                .contains("f was called 3 times, and went 3 deep.")
        );
    }
    let page = fs::read_to_string(folder.path().join("a.rs.html")).unwrap();
    assert!(page.contains("皇后") && !page.contains("皇后</script>"));
}

#[cfg(unix)]
#[test]
fn only_our_own_colours_reach_a_terminal() {
    if !can_test(&PYTHON) {
        return;
    }
    let name = "a\x1b[31m\x1b]0;title\x07\u{9b}2J\r.py";
    let folder = folder_with(name, "raise ValueError('\\x1b[2J\\x9b2J')");
    let printed = |flags: &[&str]| {
        let mut queens = command(&["step", name]);
        queens.args(flags).current_dir(&folder);
        queens.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
        let output = queens.output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let (text, json) = (printed(&[]), printed(&["--json"]));
    let ours = ["\x1b[1m\x1b[31m", "\x1b[1m", "\x1b[2m", "\x1b[0m", "\n"];
    let rest = (ours.iter()).fold(text.clone() + &json, |text, it| text.replace(it, ""));
    assert!(text.contains("\x1b[1ma\u{fffd}[31m"), "{text:?}");
    assert!(!rest.contains(char::is_control), "{rest:?}");
    let json: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["page"], format!("{name}.html"));
}

#[test]
fn nothing_of_the_readers_is_replaced_and_bad_input_is_refused() {
    let folder = folder_with("a.rs", "fn main() {}");
    let others = [
        ("a.rs.html", "mine"),
        ("b.py", "pass"),
        ("a.txt", "text"),
        ("empty.rs", ""),
    ];
    for (file, text) in others {
        fs::write(folder.path().join(file), text).unwrap();
    }
    for (arguments, cause) in [
        ("a.rs", "would replace a.rs.html"),
        ("a.rs --out ./a.rs", "would replace"),
        ("a.rs --out b.py", "would replace b.py"),
        ("a.rs --out nowhere/a.html", "a folder that exists"),
        ("a.txt", "should end in .rs"),
        ("empty.rs", "nothing to run"),
        ("absent.rs", "absent.rs"),
    ] {
        let run = step(folder.path(), arguments, None);
        assert!(run.status == 2 && run.stderr.contains(cause), "{run:?}");
    }
    for (file, text) in others {
        assert_eq!(fs::read_to_string(folder.path().join(file)).unwrap(), text);
    }
}

#[test]
fn an_index_that_cpp_gets_away_with_is_a_remark_and_no_fault() {
    if !can_test(&CPP) {
        return;
    }
    let source = "#include <cstdio>\nint rows[2][2] = {{1, 2}, {3, 4}};\nint main() { int at = 2;\nprintf(\"%d\", rows[0][at]); }";
    let run = step(folder_with("a.cpp", source).path(), "a.cpp --json", None);
    assert!(
        run.status == 0 && run.stdout.contains(r#""output":"3""#),
        "{run:?}"
    );
    assert!(
        run.stderr
            .starts_with("Line 4 uses an index outside its array"),
        "{run:?}"
    );
}

#[test]
fn only_a_difference_from_what_was_meant_is_status_1() {
    if !can_test(&PYTHON) {
        return;
    }
    let right = "def ways(n):\n    return n * ways(n - 1) if n else 1\nprint(ways(int(input())))\n";
    let folder = folder_with("right.py", right);
    for (file, text) in [
        (
            "a.py",
            &right
                .replace("else 1", "else 2")
                .replace("int(input())", "3")[..],
        ),
        ("six.txt", "\u{feff}6 \r\n"),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let said = |arguments: &str| {
        let run = step(folder.path(), &format!("{arguments} --json"), Some("3"));
        let said: Value = serde_json::from_str(&run.stdout).unwrap();
        let fault = &said["fault"];
        json!([
            run.status,
            said["outcome"],
            fault["kind"],
            fault["call"]["number"],
            fault["call"]["arguments"]
        ])
    };
    assert_eq!(
        said("right.py --expect six.txt"),
        json!([0, "right", null, null, null])
    );
    assert_eq!(
        said("a.py --against right.py"),
        json!([1, "wrong", "wrong-call", 4, ["0"]])
    );
    let run = step(folder.path(), "a.py --wrong", None);
    assert_eq!(run.status, 0, "{run:?}");
    for arguments in [
        "a.py --expect six.txt --out six.txt",
        "a.py --expect six.txt --wrong",
    ] {
        assert_eq!(
            step(folder.path(), arguments, None).status,
            2,
            "{arguments}"
        );
    }
}
