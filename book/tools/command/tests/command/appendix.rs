//! The book's appendix on the command, against the command itself.

use super::{findings, helps};
use crate::run::queens;

fn appendices() -> [String; 2] {
    ["en", "zh"].map(|lang| {
        let path = format!("{}/book/{lang}/src/command.md", env!("CARGO_MANIFEST_DIR"));
        std::fs::read_to_string(path).unwrap()
    })
}

#[test]
fn the_help_of_every_subcommand_is_shown() {
    let helps = helps("", "en");
    let names: Vec<_> = helps
        .iter()
        .map(|(name, _)| name)
        .filter(|name| !name.contains(' '))
        .collect();
    assert!(names.len() > 6);
    for (appendix, name) in appendices()
        .iter()
        .flat_map(|page| names.iter().map(move |name| (page, name)))
    {
        let run = format!("{{{{#run queens {name} --help}}}}").replace("  ", " ");
        assert!(appendix.contains(&run), "no {run}");
    }
}

#[test]
fn every_json_field_is_explained() {
    let found = findings("", "1 3 0 2\n1 3 0 2\n0 1 2 3");
    let size = &found["sizes"][0];
    let objects = [
        &found,
        &found["attacks"][0],
        size,
        &size["wrong"][0],
        &size["repeated"][0],
    ];
    for field in objects
        .iter()
        .flat_map(|object| object.as_object().unwrap().keys())
    {
        for appendix in appendices() {
            assert!(appendix.contains(&format!("`{field}`")), "no `{field}`");
        }
    }
}

#[test]
fn every_board_in_the_table_of_notations_is_the_same_solution() {
    let [en, zh] = appendices().map(|appendix| {
        let section = appendix
            .split_once("{#notations}")
            .unwrap()
            .1
            .split("\n#")
            .next()
            .unwrap();
        let examples = section
            .lines()
            .filter_map(|row| row.strip_prefix("| ")?.split_once(" | "));
        let examples = examples.flat_map(|(_, examples)| examples.split('`').skip(1).step_by(2));
        examples.map(str::to_owned).collect::<Vec<_>>()
    });
    assert!(en.len() > 10 && en == zh);
    for example in en {
        let found = findings("", &example);
        assert_eq!(
            found["queens"].to_string(),
            "[[0,1],[1,3],[2,0],[3,2]]",
            "{example}"
        );
    }
}

#[test]
fn the_limits_are_those_that_the_command_enforces() {
    for (arguments, input) in [
        ("count 999", ""),
        ("solve 999999999999", ""),
        ("trace 999", ""),
        ("check --size 999999999999", ""),
        ("check --size 99", "92"),
        ("complete --size 999", "(0, 0)"),
    ] {
        let refusal = queens(arguments, input).stderr;
        let after = ["at most ", "up to ", "completed is "]
            .iter()
            .find_map(|words| refusal.split_once(words));
        let limit = after
            .expect(&refusal)
            .1
            .split(|c: char| !c.is_ascii_digit() && c != ',')
            .next()
            .unwrap();
        for appendix in appendices() {
            let table = appendix.split_once("{#limits}").unwrap().1;
            assert!(
                table.contains(&format!("| {} |", limit.trim_end_matches(','))),
                "{refusal}"
            );
        }
    }
}
