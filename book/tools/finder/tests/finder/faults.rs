//! What a run proves, by itself or beside what was meant. The cases are in `faults.txt`.

use queens_code::language::{Language, PYTHON};
use queens_engine::{Local, can_test};
use queens_finder::index::Index;
use queens_finder::{Hints, Meant, examine};
use queens_recorder::{Request, record};
use queens_words::Lang;

/// What is found, as a heading has it, and all that is said.
fn found(case: &str) -> (String, String) {
    let mut parts = case.split("\n-- ");
    let source = parts.next().unwrap();
    let mut request = Request::new(&PYTHON, "a.py", source);
    request.limit = 5000;
    let (mut engine, mut meant) = (Local::for_test(), Meant::Unsaid);
    for part in parts {
        let (head, text) = part.split_once('\n').unwrap_or((part, ""));
        let (word, rest) = head.split_once(' ').unwrap_or((head, ""));
        let (language, right) = match rest.split_once(" => ") {
            Some((old, new)) => (Some(&PYTHON), source.replace(old, new)),
            None => (Language::of_id(rest), text.to_owned()),
        };
        match (word, language) {
            ("call", _) => request.call = Some(rest.to_owned()),
            ("against", Some(language)) => {
                let file = format!("right.{}", language.extension());
                meant = Meant::like(&mut engine, &request, language, &file, &right).unwrap();
            }
            _ => meant = Meant::Output(right),
        }
    }
    let review = examine(&mut engine, request, &meant, &Hints::default())
        .unwrap()
        .review;
    let remark = Lang::En.words().say(&review.remark);
    let Some(fault) = review.fault else {
        return (format!("{:?}", review.outcome).to_lowercase(), remark);
    };
    let place = [
        Some(fault.kind.id().to_owned()),
        fault.line.map(|line| line.to_string()),
        fault.call.map(|call| call.function),
    ];
    let place = Vec::from_iter(place.into_iter().flatten()).join(" ");
    (place, Lang::En.words().say(&fault.message) + " " + &remark)
}

#[test]
fn each_fault_has_its_place_and_its_words() {
    if !can_test(&PYTHON) {
        return;
    }
    let cases = include_str!("faults.txt").replace("\r\n", "\n");
    let differs = |case: &str| {
        let (heading, case) = case.split_once('\n').unwrap();
        let [name, place, words] = Vec::from_iter(heading.splitn(3, ": "))[..] else {
            panic!("{heading}");
        };
        let found = found(case);
        (found.0 != place || !found.1.contains(words)).then(|| format!("{name}: {found:?}"))
    };
    let wrong: Vec<_> = cases.split("\n== ").skip(1).filter_map(differs).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_call_has_what_it_changed_and_printed() {
    if !can_test(&PYTHON) {
        return;
    }
    let source = "
calls = 0
def fill(row, own):
    global calls
    calls += 1
    own.append(calls)
    row.append(0)
    row = []
    print('in')
def main():
    grid = [[], [1]]
    fill(grid[1], [])
    print('out')
main()";
    let recording = record(
        &mut Local::for_test(),
        &Request::new(&PYTHON, "a.py", source),
    )
    .unwrap();
    let index = Index::of(&recording);
    let changes = |call: usize| {
        Vec::from_iter(index.calls[call].changes.iter().map(|it| {
            let name = &recording.variables[it.variable].name;
            format!(
                "{name}: {} {}",
                index.brief(it.before),
                index.brief(it.after)
            )
        }))
    };
    assert_eq!(index.written(2), "fill([1], [])");
    assert_eq!(changes(2), ["row: [1] [1, 0]", "calls: 0 1"]);
    assert_eq!(changes(1), ["calls: 0 1"]);
    assert_eq!([1, 2].map(|it| index.printed_by(it)), ["in\nout\n", "in\n"]);
    assert_eq!(
        (index.calls[1].size, index.calls[2].from_line),
        (2, Some(12))
    );
}
