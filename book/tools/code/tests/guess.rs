//! Telling the language of a pasted program.

use queens_code::language::{C, CPP, Guess, JAVA, Language, NAMED, PYTHON, RUST};
use std::fs;

#[test]
fn a_whole_program_is_known_whatever_was_chosen() {
    let mut told = 0;
    for folder in ["lab", "exercises/count", "exercises/drop_smallest"] {
        let folder = format!("{}/../../{folder}", env!("CARGO_MANIFEST_DIR"));
        for path in fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()) {
            let Some(language) = Language::of_file(&path.to_string_lossy()) else {
                continue;
            };
            let text = fs::read_to_string(&path).unwrap();
            assert_eq!(language.guess(&text), Guess::AsChosen, "{path:?}");
            // Much that is C is C++ too.
            let is_kin = |it: &&Language| it.of_exercises() == language.of_exercises();
            for chosen in NAMED.into_iter().filter(|it| !is_kin(it)) {
                assert_eq!(
                    chosen.guess(&text),
                    Guess::Surely(language),
                    "{path:?} as {chosen:?}"
                );
                told += 1;
            }
        }
    }
    assert!(told > 50);
}

#[test]
fn c_is_told_from_its_neighbours_and_a_mistake_brings_a_question() {
    let java = "public class A { public static void main(String[] all) { System.out.println(1) } }";
    #[rustfmt::skip]
    let samples = [
        (&CPP, "int f(int n) { int new = n; return new; }", Guess::Surely(&C)),
        (&C, "void f(int& n) { n++; }", Guess::Surely(&CPP)),
        (&C, "int f(int a, int b) { if (a & b) { return 1; } }", Guess::AsChosen),
        (&CPP, "#include <stdio.h>\nint main() {}", Guess::AsChosen),
        (&JAVA, "#include <stdio.h>\nint main() {}", Guess::Surely(&C)),
        (&RUST, "int fib(int n) { return n; }", Guess::Surely(&CPP)),
        (&PYTHON, java, Guess::Perhaps(vec![&JAVA])),
        (&JAVA, java, Guess::AsChosen),
        (&PYTHON, "def f(n)\n    return n\n", Guess::AsChosen),
    ];
    for (chosen, text, guess) in samples {
        assert_eq!(chosen.guess(text), guess, "{text}");
    }
}
