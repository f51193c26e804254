//! Every program of the project that is one file, made ready to run.

use queens_code::language::Language;
use queens_exercises::judge::Judge;
use queens_exercises::{COURSE, Exercise};
use queens_mutants::mutants;
use std::fs;
use std::path::{Path, PathBuf};

pub struct Program {
    pub name: String,
    pub language: &'static Language,
    pub file: String,
    pub source: String,
    pub input: String,
    pub may_be_rejected: bool,
}

const FOLDERS: [&str; 7] = [
    "examples/python",
    "examples/java",
    "examples/cpp",
    "book/lab",
    "book/tools/command/tests/learn/programs",
    "book/tools/recorder/tests/recorder/programs",
    "tests/browser/programs",
];

/// Of an exercise's cases, those that are run.
const CASES: [usize; 4] = [0, 2, 5, 9];

/// Prints any answer that a C++ function gives. Of a list or a tree, only whether it is empty.
const SHOW: &str = "#include <iostream>
template <class T> auto show(const T& it, int) -> decltype(void(std::cout << it)) { std::cout << it << ' '; }
template <class T> void show(T* const& it, int) { std::cout << !it << ' '; }
template <class T> auto show(const T& it, long) -> decltype(void(it.first)) { std::cout << it.first << ',' << it.second << ' '; }
template <class T> auto show(const T& it, long) -> decltype(void(it.has_value())) { std::cout << it.has_value() << ' '; }
template <class T> auto show(const T& it, long) -> decltype(void(it.begin())) { for (const auto& item : it) show(item, 0); }
";

pub fn all(language: &'static Language) -> Vec<Program> {
    let mut all = Vec::new();
    for (file, source) in FOLDERS.iter().flat_map(|it| files(it, language)) {
        if language.outline(&source).has_main {
            all.push(Program {
                name: file.strip_prefix(root()).unwrap().display().to_string(),
                language,
                file: file.file_name().unwrap().to_string_lossy().into_owned(),
                source,
                input: "5\n".to_owned(),
                may_be_rejected: false,
            });
        }
    }
    for exercise in COURSE.iter().filter(|it| !it.is_prediction()) {
        all.extend(answers(exercise, language));
    }
    all
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

fn files(folder: &str, language: &Language) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(root().join(folder)).into_iter().flatten();
    let mut paths = Vec::from_iter(entries.map(|it| it.unwrap().path()));
    paths.retain(|it| it.extension().is_some_and(|it| it == language.extension()));
    paths.sort();
    let with_text = |path: PathBuf| (path.clone(), fs::read_to_string(path).unwrap());
    paths.into_iter().map(with_text).collect()
}

fn answers(exercise: &Exercise, language: &'static Language) -> Vec<Program> {
    let (judge, solution) = (exercise.judge(), exercise.code(language).solution);
    let main = match judge.is_program() {
        true => String::new(),
        false => main_for(solution, language, &judge),
    };
    let program = |name: String, source: &str| Program {
        may_be_rejected: name.starts_with("mutant"),
        name: format!("{} {name}", exercise.name()),
        language,
        file: format!("program.{}", language.extension()),
        source: format!("{source}\n{main}\n"),
        input: (judge.cases.first().filter(|_| judge.is_program()))
            .map_or_else(String::new, |it| it.stdin().to_owned()),
    };
    let mut all = vec![program("solution".to_owned(), solution)];
    for (file, source) in files(
        &format!("book/exercises/{}/wrong", exercise.name()),
        language,
    ) {
        all.push(program(
            format!("wrong/{}", file.file_name().unwrap().display()),
            &source,
        ));
    }
    for (at, mutant) in mutants(language, solution).iter().enumerate() {
        let line = mutant.source.lines().nth(mutant.line - 1).unwrap().trim();
        all.push(program(
            format!("mutant {at}, line {} `{line}`", mutant.line),
            &mutant.source,
        ));
    }
    all
}

/// A `main` that prints what a few of the cases come to.
fn main_for(source: &str, language: &Language, judge: &Judge) -> String {
    let cases = CASES.iter().filter_map(|&at| judge.cases.get(at));
    let small = cases.filter(|it| !it.is_optional && it.if_too_slow.is_none());
    let calls = small.map(|case| {
        let function = judge.function(case).unwrap();
        language.their_call(function, &judge.calls(case)[0], source)
    });
    let calls = Vec::from_iter(calls);
    let each = |form: &str| String::from_iter(calls.iter().map(|it| form.replace("CALL", it)));
    match language.id {
        "python" => {
            each("\nshown = CALL\nprint(list(shown) if hasattr(shown, '__next__') else shown)")
        }
        "rust" => format!("fn main() {{ {} }}", each("println!(\"{:?}\", CALL);")),
        "java" => format!(
            "class Start {{ public static void main(String[] args) throws Exception {{ {} }} }}",
            each("System.out.println(java.util.Arrays.deepToString(new Object[] {CALL}));")
        ),
        _ => format!(
            "{SHOW}int main() {{ {} }}",
            each("show(CALL, 0); std::cout << std::endl;")
        ),
    }
}
