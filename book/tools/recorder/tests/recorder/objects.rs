//! One program in each language, whose frames share objects, and whose loops and conditions go both ways.

use super::{history, recorded, request, same_as_written};
use queens_recorder::ConditionKind::{Each, If};
use queens_recorder::{Change, Event, Held, Recording, Replay, Value};
use regex_lite::Regex;

/// Only the numbers of a value, with `#` for a link back.
fn numbers(text: &str) -> String {
    let unnamed = Regex::new(r"#\d+\(").unwrap().replace_all(text, "(");
    let unnamed = Regex::new(r"#\d+").unwrap().replace_all(&unnamed, "#");
    unnamed.replace(|it: char| !it.is_ascii_digit() && it != '#', "")
}

/// Each value that the oldest variable of this name takes while a function is on top,
/// with the text of the line that had just run.
fn waiting(it: &Recording, name: &str, top: &str) -> Vec<(String, String)> {
    let (mut replay, mut values, mut last) = (Replay::new(it), Vec::<(String, String)>::new(), 1);
    while replay.advance().is_some() {
        let frame = replay.frames.last().unwrap();
        let mut all = replay.frames.iter().flat_map(|frame| &frame.variables);
        let held = all.find(|(variable, _)| it.variables[*variable].name == name);
        if let Some(&(_, held)) = held.filter(|_| it.functions[frame.function].name == top) {
            let line = it.source.lines().nth(last - 1).unwrap();
            values.push((numbers(&it.show(replay.value(held))), line.to_owned()));
        }
        last = frame.line as usize;
    }
    values.dedup_by(|a, b| a.0 == b.0);
    values
}

/// The stops of `fill`, from its first line, each with the outcome of its test and what it printed.
fn stops_of_fill(it: &Recording) -> String {
    let (mut replay, mut stops) = (Replay::new(it), String::new());
    while let Some(step) = replay.advance() {
        let function = &it.functions[replay.frames.last().unwrap().function];
        if function.name != "fill" {
            continue;
        }
        for change in &step.changes {
            match *change {
                Change::Tested { held, .. } => stops.push(if held { 'y' } else { 'n' }),
                Change::Print(text) => stops += &it.show(text),
                _ => {}
            }
        }
        if let Event::Line(line) = step.event {
            stops += &format!(" {}", line - function.line);
        }
    }
    stops
}

fn objects(file: &str, source: &str, holder: [&str; 3]) -> Option<Recording> {
    let request = request(file, source)?;
    let it = recorded(&request).unwrap();
    same_as_written(&request, &it);
    assert_eq!(it.output, "filledfilled2\n");

    let (heads, lines): (Vec<_>, Vec<_>) = waiting(&it, "head", "reverse").into_iter().unzip();
    assert_eq!(heads, ["123", "123#", "12", "12#", "1"]);
    let is_a_link = |line: &String| line.contains("next = ");
    assert!(lines[1..].iter().all(is_a_link), "{lines:?}");
    let held = waiting(&it, "holder", "fill").into_iter().map(|it| it.0);
    assert_eq!(held.collect::<Vec<_>>(), holder);
    assert_eq!(numbers(&history(&it, "main", "twins")[0]), "415#");

    assert_eq!(
        stops_of_fill(&it),
        r#" 1y 2n 3 1y 2y 2 1y 2n 3 1n 4"filled" 1n 4"filled""#
    );
    let texts = Vec::from_iter(it.conditions.iter().map(|it| (it.kind, &it.text[..])));
    assert!(texts.contains(&(Each, "rounds")) && texts.contains(&(If, "at == 1")));
    Some(it)
}

/// The aliases that the variable `saved` goes through, each with the variable that holds it.
fn aliases_of_saved(it: &Recording) -> Vec<String> {
    let (mut replay, mut seen) = (Replay::new(it), Vec::new());
    while replay.advance().is_some() {
        let all = Vec::from_iter(replay.frames.iter().flat_map(|frame| &frame.variables));
        let name = |variable: usize| &it.variables[variable].name;
        if let Some((_, Held::Object(saved))) = all.iter().find(|it| name(it.0) == "saved") {
            let told = replay.aliases(*saved).iter().map(|alias| {
                let holder = all
                    .iter()
                    .find(|it| Some(it.1) == alias.object.map(Held::Object));
                format!("{}{:?}", holder.map_or("", |it| name(it.0)), alias.places)
            });
            seen.push(told.collect::<String>());
        }
    }
    seen.dedup();
    seen
}

#[test]
fn a_saved_list_is_told_from_its_copy_and_a_new_node_from_a_dead_one() {
    let source = "class Node:\n    def __init__(self): self.next = None\n\
        def save(saved):\n    path = [1]\n    saved.append(path[:])\n    saved.append(path)\n    \
        saved.append((0, path))\n    path.pop()\n\
        def main():\n    saved = []\n    save(saved)\n    saved.pop()\n    \
        for _ in range(3): Node()\nmain()\n";
    let Some(request) = request("saved.py", source) else {
        return;
    };
    let it = recorded(&request).unwrap();
    assert_eq!(
        aliases_of_saved(&it),
        ["", "path[[1]]", "path[[1], [2, 1]]", "[[1], [2, 1]]", ""]
    );
    let is_node = |value: &&Value| matches!(value, Value::Record(_, _, Some(_)));
    assert_eq!(it.values.iter().filter(is_node).count(), 3);
}

const CELLS: [&str; 3] = ["000", "700", "707"];

#[test]
fn python() {
    objects("objects.py", include_str!("programs/objects.py"), CELLS);
}

#[test]
fn java() {
    objects("Objects.java", include_str!("programs/Objects.java"), CELLS);
}

#[test]
fn cpp() {
    objects("objects.cpp", include_str!("programs/objects.cpp"), CELLS);
}

#[test]
fn rust() {
    let source = include_str!("programs/objects.rs");
    if let Some(it) = objects("objects.rs", source, ["", "07", "0727"]) {
        assert_eq!(history(&it, "main", "noisy"), ["Noisy(1)"]);
    }
}

/// The values of a variable in a waiting frame, while a function is on top.
fn seen_from(it: &Recording, name: &str, top: &str) -> Vec<String> {
    let values = waiting(it, name, top).into_iter();
    values.map(|it| it.0).collect()
}

#[test]
fn a_change_to_a_part_that_is_lent_shows_in_the_whole_at_once() {
    if let Some(request) = request("parts.rs", include_str!("programs/parts.rs")) {
        let it = recorded(&request).unwrap();
        assert_eq!(
            seen_from(&it, "list", "mark")[..3],
            ["1234", "1274", "1278"]
        );
        assert_eq!(
            seen_from(&it, "grid", "mark")[..3],
            ["1234", "1274", "1278"]
        );
        assert_eq!(seen_from(&it, "grid", "grow"), ["1278", "12978"]);
        assert_eq!(seen_from(&it, "tree", "hang"), ["1", "17"]);
        assert_eq!(seen_from(&it, "tally", "mark"), ["512", "572", "578"]);
    }
    if let Some(request) = request("parts.cpp", include_str!("programs/parts.cpp")) {
        let it = recorded(&request).unwrap();
        assert_eq!(seen_from(&it, "tree", "hang"), ["1", "17"]);
        assert!(it.has_failed_a_check() && it.ending.line() == Some(12));
    }
}
