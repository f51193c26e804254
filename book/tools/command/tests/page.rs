//! What a page is told: the command's verdicts, in words that are true in a page.

use queens_code::job::{Engine, Job, Ran};
use queens_code::language::{CPP, JAVA, Language, PYTHON, RUST};
use queens_engine::{Local, can_test};
use queens_tutor::page::{self, INPUT_LIMIT, JobForm, RanForm, SOURCE_LIMIT, TEXT_LIMIT};
use queens_words::{Host, Lang, Message};
use regex_lite::Regex;
use serde_json::{Value, json};
use std::fs;

/// Keeps all that passed through it.
struct Witness {
    local: Local,
    runs: Vec<(Job, Ran)>,
}

impl Witness {
    fn new() -> Witness {
        Witness {
            local: Local::for_test(),
            runs: Vec::new(),
        }
    }
}

impl Engine for Witness {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        let ran = self.local.run(job)?;
        self.runs.push((job.clone(), ran.clone()));
        Ok(ran)
    }
}

fn replayed(request: &str) -> Value {
    json!(page::replay(request))
}

/// The reply, which a replay must reach too, by asking for the same jobs.
fn ask(question: Value) -> Value {
    let mut witness = Witness::new();
    let reply = json!(page::ask(&question.to_string(), &mut witness));
    let replay =
        |rans: &[Value]| replayed(&json!({"question": question, "rans": rans}).to_string());
    let mut rans = Vec::new();
    for (job, ran) in &witness.runs {
        assert_eq!(replay(&rans), json!({ "jobs": [JobForm::from(job)] }));
        rans.push(json!([RanForm::from(ran)]));
    }
    assert_eq!(replay(&rans), reply);
    reply
}

#[track_caller]
fn answer(question: Value) -> Value {
    let reply = ask(question);
    assert!(reply["answer"].is_object(), "{reply}");
    reply["answer"].clone()
}

#[track_caller]
fn refusal(question: Value) -> String {
    let reply = ask(question);
    let message = reply["refusal"]["message"].as_str();
    message.unwrap_or_else(|| panic!("{reply}")).to_owned()
}

fn run(language: &Language, source: &str, input: &str) -> Value {
    answer(json!({"task": "run", "code": language.id, "source": source, "input": input}))
}

fn marked(answer: &Value) -> Vec<u64> {
    let marks = answer["marks"].as_array().unwrap().iter();
    marks.map(|mark| mark["line"].as_u64().unwrap()).collect()
}

fn paragraph<'a>(answer: &'a Value, kind: &str) -> &'a Value {
    let mut paragraphs = answer["paragraphs"].as_array().unwrap().iter();
    let found = paragraphs.find(|it| it["kind"] == kind);
    found.unwrap_or_else(|| panic!("no {kind} in {answer}"))
}

#[track_caller]
fn assert_says(answer: &Value, words: &str) {
    assert!(answer["paragraphs"].to_string().contains(words), "{answer}");
}

const ONE_DIAGONAL: &str = "def is_safe(columns, row):
    for earlier in range(row):
        if columns[earlier] == columns[row] or columns[row] - columns[earlier] == row - earlier:
            return False
    return True
";

#[test]
fn a_verdict_is_the_commands_with_links_marks_and_a_case_to_step() {
    if !can_test(&PYTHON) {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let check = |source: &str| {
        let asked =
            json!({"task": "check", "code": "python", "exercise": "is_safe", "source": source});
        let answer = answer(asked);
        fs::write(folder.path().join("is_safe.py"), source).unwrap();
        let mut command = crate::run::command(&["learn", "check", "is_safe", "--json"]);
        command.args(["--file", "is_safe.py"]).current_dir(&folder);
        let mut printed: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        printed["message"] = answer["json"]["message"].clone();
        assert_eq!(answer["json"], printed);
        answer
    };
    let right = include_str!("../../../exercises/is_safe/solution.py");
    let as_saved = format!("\u{feff}{}", right.replace('\n', "\r\n"));
    assert_eq!(check(&as_saved)["passed"], true);

    let wrong = check(ONE_DIAGONAL);
    assert_eq!(wrong["passed"], false);
    let id = wrong["json"]["mistakes"][0].as_str().unwrap();
    assert_eq!(
        paragraph(&wrong, "mistake")["href"],
        format!("bugs.html#{id}")
    );
    assert!(paragraph(&wrong, "board")["attack"].is_object());
    assert!(!wrong["paragraphs"].to_string().contains("queens step"));
    let call = &wrong["step"]["call"];
    let steps =
        answer(json!({"task": "step", "code": "python", "source": ONE_DIAGONAL, "call": call}));
    assert!(steps["recording"].is_object() && steps["kit"].is_object());

    let crashed = check(&ONE_DIAGONAL.replace("if columns[earlier]", "if columns[99]"));
    assert_eq!(marked(&crashed), [3]);
    assert_says(&crashed, "It raised an exception on line 3:");
    assert_eq!(
        marked(&check(&ONE_DIAGONAL.replace("(row):", "(row)"))),
        [2]
    );
}

#[test]
fn a_verdict_stands_if_its_case_cannot_be_recorded() {
    if !can_test(&PYTHON) {
        return;
    }
    let source = "def digit_sum(n):\n  if n > 9: digit_sum(n // 10)\n  return n % 10";
    let question =
        json!({"task": "check", "code": "python", "exercise": "digit_sum", "source": source});
    let mut witness = Witness::new();
    let named = json!(page::ask(&question.to_string(), &mut witness))["answer"].take();
    assert_eq!(named["json"]["mistakes"], json!(["result-dropped"]));
    // The call that was dropped, and the `return` that differs from the solution's.
    assert_eq!(marked(&named), [2, 3]);
    assert_eq!(named["start"]["line"], 2);
    assert_says(&named, "Line 3: `digit_sum(10)` returns `0`");

    let rans = Vec::from_iter(witness.runs.iter().map(|it| [RanForm::from(&it.1)]));
    let last =
        |rans| replayed(&json!({"question": question, "rans": rans, "is_final": true}).to_string());
    let unnamed = last(&rans[..2])["answer"].take();
    assert_eq!(unnamed["json"]["mistakes"], json!([]));
    let mut counterexample = named["json"]["counterexample"].clone();
    assert_eq!(counterexample["fault"].take()["line"], 3);
    assert_eq!(unnamed["json"]["counterexample"], counterexample);
    assert!(last(&rans[..0])["refusal"].is_object());
}

#[test]
fn java_runs_whatever_its_classes_are_called() {
    if !can_test(&JAVA) {
        return;
    }
    let source = "package chess.puzzles;
public class Helper { static int[] squares = {0, 1, 4}; }
class Puzzle {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        while (in.hasNext()) System.out.println(Helper.squares[in.nextInt()]);
    }
}";
    let ran = run(&JAVA, source, "2 3");
    assert_eq!(ran["stdout"].as_str().unwrap().trim(), "4");
    assert_eq!(marked(&ran), [6]);
}

#[test]
fn a_run_marks_and_explains_its_error() {
    let cases = [
        (
            &RUST,
            "fn main() {\n    let n = 1;\n    n = 2;\n}",
            "rejected",
            3,
        ),
        (&PYTHON, "rows = [0]\nprint(rows[1])", "exited", 2),
        (
            &CPP,
            "int main() {\n    int* volatile none = 0;\n    return *none;\n}",
            "",
            3,
        ),
    ];
    for (language, source, end, line) in cases.into_iter().filter(|case| can_test(case.0)) {
        let ran = run(language, source, "");
        assert!(ran["end"].as_str().unwrap().contains(end), "{ran}");
        assert_eq!(marked(&ran), [line], "{ran}");
        assert_says(&ran, &format!("ine {line}"));
        assert!(!ran["stderr"].to_string().contains("queens-"), "{ran}");
    }
}

#[test]
fn a_run_names_a_flood_a_status_and_missing_input() {
    if !can_test(&PYTHON) {
        return;
    }
    assert_eq!(run(&PYTHON, "print(1)", "")["paragraphs"], json!([]));
    assert_says(
        &run(&PYTHON, "while True: print('Q' * 999)", ""),
        "printed more",
    );
    assert_says(&run(&PYTHON, "raise SystemExit(3)", ""), "status 3");
    assert_says(&run(&PYTHON, "input()", ""), "was given none");
}

#[test]
fn a_program_that_cannot_be_stepped_is_refused_with_its_line_or_a_call() {
    let step = |source| ask(json!({"task": "step", "code": "rust", "source": source}));
    let broken = step("fn main() {\n    let n: u8 = \"eight\";\n}");
    assert_eq!(marked(&broken["refusal"]), [2]);
    let idle = step("fn count(n: usize) -> usize { n }");
    assert_eq!(idle["refusal"]["args"], "n = 4");
    let odd = step("fn count(seen: &mut Seen) {}");
    assert_eq!(odd["refusal"]["call"], "count(…)");
}

#[test]
fn an_input_or_a_call_is_taken_for_what_the_program_can_use() {
    if !can_test(&PYTHON) {
        return;
    }
    let function = "def twice(n): return 2 * n\n";
    let program = &format!("{function}print(twice(int(input())))");
    let tried = "class Solution:\n  def twice(self, n): return 2 * n\nprint(Solution().twice(1))";
    for (source, call, result, remark) in [
        (function, "", json!("6"), ""),
        (function, "gone(4)", json!("6"), "`gone(4)` was left out"),
        (tried, "", json!("6"), ""),
        (program, "", json!(null), ""),
        (program, "gone(4)", json!(null), "`gone(4)` was left out"),
        (program, "twice(4, 5)", json!(null), "run from its `main`"),
    ] {
        let asked =
            json!({"task": "step", "code": "python", "source": source, "call": call, "input": "3"});
        let stepped = answer(asked);
        assert_eq!(stepped["recording"]["answer"], result, "{source} {call}");
        let said = stepped["review"]["remark"].as_str().unwrap_or_default();
        assert!(said.contains(remark), "{said}");
    }
}

#[test]
fn text_is_read_as_the_command_reads_it() {
    for (text, size, status) in [
        ("1 3 0 2", None, 0),
        ("0 1 2 3", None, 1),
        ("2113", Some(8), 1),
        ("92", None, 2),
    ] {
        let read = answer(json!({"task": "read", "text": text, "size": size}));
        let flag = size.map(|n| format!("--size {n}")).unwrap_or_default();
        let command = crate::run::queens(&format!("check --json {flag}"), text);
        assert_eq!((&read["status"], command.status), (&json!(status), status));
        let mut printed: Value = serde_json::from_str(&command.stdout).unwrap_or_default();
        // Only the words about how it was read differ.
        if status != 2 {
            printed["reading"] = read["json"]["reading"].clone();
        }
        assert_eq!(read["json"], printed);
        assert!(!read["paragraphs"].to_string().contains("--"), "{read}");
    }
    let read = answer(json!({"task": "read", "text": "0 1 2 3", "lang": "zh"}));
    assert_eq!(paragraph(&read, "bad")["text"], "这不是解。");
    assert_eq!(
        paragraph(&read, "board")["attack"]["queens"],
        json!([[0, 0], [1, 1]])
    );
}

#[test]
fn what_is_too_long_or_makes_no_sense_is_refused_before_anything_runs() {
    let long = |limit: usize| "1".repeat(limit + 1);
    let cases = [
        (
            json!({"task": "run", "code": "rust", "source": long(SOURCE_LIMIT)}),
            "256 KiB",
        ),
        (
            json!({"task": "step", "code": "rust", "source": "", "input": long(INPUT_LIMIT)}),
            "1,024 KiB",
        ),
        (
            json!({"task": "read", "text": long(TEXT_LIMIT)}),
            "4,096 KiB",
        ),
        (
            json!({"task": "read", "text": "2", "size": -4}),
            "whole number",
        ),
        (
            json!({"task": "run", "code": "rust", "source": "\0"}),
            "not text",
        ),
        (
            json!({"task": "run", "code": "cpp", "source": ""}),
            "no `main`",
        ),
        (
            json!({"task": "run", "code": "cobol", "source": ""}),
            "`cobol`",
        ),
        (
            json!({"task": "check", "code": "rust", "source": "", "exercise": "x"}),
            "`x`",
        ),
        (json!({"task": "dance"}), "`dance`"),
    ];
    for (question, cause) in cases {
        let first = replayed(&json!({ "question": question }).to_string());
        assert!(first["jobs"].is_null());
        let message = refusal(question);
        assert!(message.contains(cause), "{message}");
    }
    let question = json!({"task": "run", "code": "python", "source": ""});
    let no_status = json!({"end": "exited", "compiler": "", "stdout": "", "stderr": "", "time": 0});
    let requests = [json!([[]]), json!([[no_status]])]
        .map(|rans| json!({"question": question, "rans": rans}).to_string());
    for request in [&requests[0], &requests[1], "{"] {
        assert!(replayed(request)["refusal"].is_object(), "{request}");
    }
}

#[test]
fn no_sentence_in_a_page_speaks_of_the_command() {
    let tutors = Regex::new(r"^(args|check|diagnosis|engine|errors|mistakes|page|reader|review|step|learn\.(verdict|ending|crash))\.").unwrap();
    let commands_own = Regex::new(r"\.(examples|may-be-queens|no-place|would-replace|open|recording|unknown-language)$|^(check\.step|reader\.zero)$").unwrap();
    let terminal =
        Regex::new(r"--[a-z]|queens (step|check|count|learn)|\{(step|command|file|section)\}")
            .unwrap();
    for words in Lang::ALL.map(|lang| lang.words_in(Host::Page)) {
        for (key, said) in words.entries().filter(|(key, _)| tutors.is_match(key)) {
            let is_true = !terminal.is_match(said) || key == "engine.install.cpp";
            assert!(is_true || commands_own.is_match(key), "{key}: {said}");
        }
    }
}
