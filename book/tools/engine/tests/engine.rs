//! The local engine holds a program in any language to its limits.

use queens_code::job::{End, Engine, Job, Limits, MIB};
use queens_code::language::{C, CPP, JAVA, Language, PYTHON, RUST};
use queens_code::termination::Termination;
use queens_engine::Local;
use std::time::Duration;

/// Does what its input says, so that it is compiled once.
const OBEDIENT: &str = r#"
fn main() {
    let order = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut hoard = Vec::new();
    loop {
        match order.as_str() {
            "hoard" => hoard.push(vec![1u8; 1 << 20]),
            "flood" => println!("{}", "x".repeat(999)),
            "sleep" => std::thread::park(),
            "exit" => std::process::exit(7),
            "delegate" => {
                let mut again = std::process::Command::new(std::env::current_exe().unwrap());
                again.stdin(std::process::Stdio::null()).status().unwrap();
            }
            _ => {}
        }
    }
}
"#;

#[test]
fn each_limit_is_named_when_it_is_passed() {
    let mut engine = Local::default();
    let mut run = |order: &str, time| {
        let limits = Limits {
            time: Duration::from_millis(time),
            memory: 64 * MIB,
            output: MIB,
        };
        let job = Job {
            input: order.into(),
            limits,
            ..Job::new(&RUST, "obedient", OBEDIENT)
        };
        engine.run(&job).unwrap()
    };
    assert_eq!(run("exit", 5000).end, End::Exited(7));
    assert_eq!(run("spin", 100).end, End::OutOfTime);
    assert_eq!(run("delegate", 100).end, End::OutOfTime);
    assert_eq!(run("hoard", 5000).end, End::OutOfMemory);
    assert_eq!(run("sleep", 5000).end, End::Idle);
    let flood = run("flood", 5000);
    assert_eq!((flood.end, flood.stdout.len() as u64), (End::Flood, MIB));
}

#[test]
fn a_prepared_job_runs_as_any_other_and_one_that_is_never_asked_for_does_no_harm() {
    let printing = |text| format!("fn main() {{ print!({text}); }}");
    let [one, two, broken, unwanted] =
        [r#""1""#, r#""2""#, "?", r#""3""#].map(|it| Job::new(&RUST, "early", &printing(it)));
    let mut engine = Local::default();
    for job in [&one, &two, &broken] {
        engine.prepare(job);
    }
    assert_eq!(engine.run(&two).unwrap().stdout, b"2");
    assert_eq!(engine.run(&broken).unwrap().end, End::Rejected);
    assert_eq!(engine.run(&one).unwrap().stdout, b"1");
    engine.prepare(&unwanted);
    drop(engine);
    assert_eq!(Local::default().run(&unwanted).unwrap().stdout, b"3");
}

#[test]
fn every_language_runs_and_is_rejected_in_its_own_words() {
    let programs: [(&'static Language, &str); 4] = [
        (&RUST, r#"fn main() { let gen = "皇后"; print!("{gen}"); }"#),
        (&PYTHON, "print('皇后', end='')"),
        (
            &JAVA,
            r#"public class Main { public static void main(String[] a) { System.out.print("皇后"); } }"#,
        ),
        (
            &CPP,
            "#include <cstdio>\nint main() { std::printf(\"皇后\"); }",
        ),
    ];
    for (language, source) in programs {
        if !queens_engine::can_test(language) {
            continue;
        }
        let mut engine = Local::default();
        let ran = engine.run(&Job::new(language, "Main", source)).unwrap();
        assert_eq!(
            (ran.end, ran.stdout),
            (End::Exited(0), "皇后".into()),
            "{language:?}"
        );

        let broken = Job::new(language, "Main", &format!("{source} )"));
        let ran = engine.run(&broken).unwrap();
        let said = ran.compiler + &String::from_utf8_lossy(&ran.stderr);
        assert_ne!(ran.end, End::Exited(0));
        assert!(said.contains(&broken.file()), "{said}");
    }
}

/// On Windows, MinGW's own status for an abort is 3, and each `\n` is printed as `\r\n`.
#[test]
fn an_abort_is_no_exit_and_a_line_ends_alike_on_every_system() {
    let source = r#"#include <assert.h>
        #include <stdio.h>
        #include <stdlib.h>
        int main(int count, char** words) {
            puts("a\rb"), fflush(stdout);
            if (count == 2) abort();
            assert(count != 3);
            return 3;
        }"#;
    for language in [&CPP, &C]
        .into_iter()
        .filter(|it| queens_engine::can_test(it))
    {
        let (mut engine, mut job) = (Local::default(), Job::new(language, "main", source));
        for said in [None, Some("Aborted"), Some("count != 3")] {
            let ran = engine.run(&job).unwrap();
            assert_eq!(ran.stdout, b"a\rb\n");
            match (Termination::of(&ran, &CPP, &job.file()), said) {
                (Termination::Crashed(it), Some(said)) if it.message.contains(said) => {}
                (ending, _) => assert_eq!((ending, said), (Termination::Exited(3), None)),
            }
            job.arguments.push("more".to_owned());
        }
    }
}

#[test]
fn a_kept_program_is_run_again_but_not_compiled_again() {
    if !queens_engine::can_test(&CPP) {
        return;
    }
    let store = tempfile::tempdir().unwrap();
    let run = |status: u8, argument: &str| {
        let source = format!("int main(int count, char**) {{ return {status} + count; }}");
        let mut job = Job::new(&CPP, "main", &source);
        job.arguments = argument.split_whitespace().map(str::to_owned).collect();
        Local::keeping(store.path().to_owned()).run(&job).unwrap()
    };
    assert_eq!(run(10, "").end, End::Exited(11));
    let kept = std::fs::read_dir(&store).unwrap().next().unwrap().unwrap();
    std::fs::write(kept.path().join("queens-compiler"), "as it was kept").unwrap();
    let again = run(10, "a b");
    assert_eq!(
        (again.end, again.compiler.as_str()),
        (End::Exited(13), "as it was kept")
    );
    assert_eq!(run(20, "").end, End::Exited(21));
}
