//! The wrong code that `bugs` shows in Python, Java and C++ gives the counts that it lists.

use crate::trial_in;
use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use queens::mistakes::{self, Answer, Mistake};
use queens_book::example::{self, Example};
use queens_book::mistakes::{MistakenCode, code};
use queens_book::runs::foreign;
use queens_code::language::{self, Language};

pub fn trials() -> Vec<Trial> {
    let trial = |language| trial_in(language, "mistakes::counts".into(), || counts(language));
    language::ALL.into_iter().skip(1).map(trial).collect()
}

/// `source` with the wrong code in place of the right, if it has that.
fn planted(source: &str, code: &MistakenCode) -> Option<String> {
    let mut edits = code.right.split("\n...\n").zip(code.wrong.split("\n...\n"));
    edits.try_fold(source.to_owned(), |source, (right, wrong)| {
        let first = right.lines().next()?;
        let before = source[..source.find(first)?].rsplit('\n').next()?;
        let indent = &before[..before.len() - before.trim_start().len()];
        let [right, wrong] = [right, wrong].map(|it| it.replace('\n', &format!("\n{indent}")));
        source
            .contains(&right)
            .then(|| source.replace(&right, &wrong))
    })
}

/// One program of all the solvers, which prints what each counts for n = 1 to 6, and `!` for an
/// index out of bounds. Each has a `col` outside its functions, for the mistake that shares one.
fn program(language: &Language, solvers: &[String]) -> String {
    let each = |text: &dyn Fn(usize, &String) -> String| -> String {
        solvers
            .iter()
            .zip(0..)
            .map(|(it, at)| text(at, it))
            .collect()
    };
    match language.id {
        "python" => each(&|_, solver| {
            format!(
                "{solver}\nfor n in range(1, 7):\n    try: print(len(solve(n)))\n    \
                except IndexError: print('!')\n    except RecursionError: print('overflow')\n"
            )
        }),
        "java" => format!(
            "import java.util.*;\nclass Main {{\n{} public static void main(String[] args) {{ {} }} }}",
            each(&|at, solver| format!("static class M{at} {{ static int col;\n{solver} }}\n")),
            each(&|at, _| format!(
                "for (int n = 1; n <= 6; n++) try {{ System.out.println(M{at}.solve(n).size()); }}
                catch (ArrayIndexOutOfBoundsException e) {{ System.out.println(\"!\"); }}
                catch (StackOverflowError e) {{ System.out.println(\"overflow\"); }}\n"
            )),
        ),
        // `at` checks the index, which `[]` does not.
        _ => format!(
            "#include <cstdio>\n#include <cstdlib>\n#include <vector>\nusing std::vector;\n{} int main() {{ {} }}",
            each(&|at, solver| {
                let checked = solver.replace("columns[row]", "columns.at(row)");
                format!("namespace m{at} {{ int col;\n{checked} }}\n")
            }),
            each(&|at, _| {
                format!(
                "for (int n = 1; n <= 6; n++) try {{ std::printf(\"%d\\n\", int(m{at}::solve(n).size())); }}
                catch (...) {{ std::puts(\"!\"); }}\n"
            )
            }),
        ),
    }
}

fn counts(language: &'static Language) -> Result<()> {
    let example = Example::read(&example::file(language, "backtracking"))?;
    let functions = ["is_safe", "place", "solve"].map(|name| example.cut(name));
    let solver = functions
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .join("\n");
    let can_run = |mistake: &&Mistake| match (mistake.id(), language.id) {
        ("endless-loop", _) => false,
        // Nothing catches the one, and the other changes a type in more places than are shown.
        ("endless-recursion" | "board-not-copied", "cpp") => false,
        _ => true,
    };
    let (kinds, solvers): (Vec<_>, Vec<_>) = (mistakes::all().iter().filter(can_run))
        .filter_map(|mistake| Some((mistake, planted(&solver, &code(mistake, language)?)?)))
        .unzip();
    ensure!(
        kinds.len() == if language.id == "cpp" { 16 } else { 18 },
        "only {} have their right code in the example",
        kinds.len()
    );
    let ran = foreign::run(language, &program(language, &solvers), &[])?;
    ensure!(ran.succeeded, "{}", ran.printed);
    let mut printed = ran.printed.lines();
    for mistake in kinds {
        let listed = (1..=6).map(|n| match mistake.model().run(n).answer {
            Answer::Count(count) => count.to_string(),
            Answer::Panic => "!".to_owned(),
            Answer::EndlessRecursion => "overflow".to_owned(),
            Answer::EndlessLoop => "no answer".to_owned(),
        });
        let (listed, found) = (
            Vec::from_iter(listed),
            Vec::from_iter(printed.by_ref().take(6)),
        );
        ensure!(
            found == listed,
            "{} gives {found:?}, not {listed:?}",
            mistake.id()
        );
    }
    Ok(())
}
