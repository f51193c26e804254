//! `queens check` on one board.

use super::findings;
use crate::run::queens;
use queens::board::attack;
use serde_json::{Value, json};

#[test]
fn a_wrong_board_is_drawn_and_its_attacks_named() {
    let run = queens("check", "2 4 3 1");
    let expected = r"Read as a list of columns counted from 1, on the 4×4 board.

    0  1  2  3
 0  .  Q  .  .
 1  .  .  . [Q]
 2  .  . [Q] .
 3  Q  .  .  .

This is not a solution.
  (1, 3) and (2, 2) attack each other along a rising diagonal / (row + col = 4).
";
    assert_eq!((run.status, run.stdout.as_str()), (1, expected));
}

#[test]
fn the_attacks_are_those_that_comparing_every_pair_finds() {
    let mut rng = fastrand::Rng::with_seed(6);
    for _ in 0..12 {
        // On the larger boards the queens are few, and are counted another way.
        let n = [5, 8, 200][rng.usize(..3)];
        let mut squares: Vec<_> = (0..9)
            .map(|_| (rng.usize(..n.min(8)), rng.usize(..5)))
            .collect();
        squares.sort();
        squares.dedup();
        let pairs = squares
            .iter()
            .flat_map(|&a| squares.iter().map(move |&b| (a, b)));
        let attacks = pairs
            .filter(|(a, b)| a < b)
            .filter_map(|(a, b)| Some(json!({"a": a, "b": b, "line": attack(a, b)?.id()})));
        let attacks: Vec<Value> = attacks.collect();
        let found = findings(&format!("--size {n} --base 0"), format!("{squares:?}"));
        assert_eq!(found["queens"], json!(squares));
        assert_eq!(found["attack_count"], attacks.len());
        assert_eq!(found["attacks"], json!(attacks));
    }
}

#[test]
fn peace_is_not_enough() {
    assert!(
        queens("check", "[1, 3, -1, 2]")
            .stdout
            .contains("needs 4 queens, and this board has 3")
    );
    assert_eq!(findings("", "[1, 3, -1, 2]")["solution"], false);
    let off = findings("", "0 2 4 1");
    assert_eq!(
        (&off["solution"], &off["off_board"]),
        (&json!(false), &json!([[2, 4]]))
    );
}

#[test]
fn the_report_stays_short_when_every_queen_attacks() {
    let diagonal = format!("{:?}", (0..20_000).collect::<Vec<_>>());
    assert!(queens("check", &diagonal).stdout.lines().count() < 20);
    let found = findings("", &diagonal);
    assert_eq!(found["attack_count"], 20_000 * 19_999 / 2);
    assert_eq!(found["attacks"].as_array().unwrap().len(), 1000);
}

#[test]
fn a_second_reading_with_another_verdict_is_named_with_its_flag() {
    for (text, flag) in [
        ("0 1 5 8 6 3 7 2 4", "--size 8"),
        ("1", "--size N"),
        ("2113", "--size N"),
    ] {
        assert!(queens("check", text).stdout.contains(flag), "{text}");
    }
    assert_eq!(findings("", "0 1 5 8 6 3 7 2 4")["solution"], false);
    assert_eq!(findings("--size 8", "0 1 5 8 6 3 7 2 4")["solution"], true);
    assert!(!queens("check", "0 1 2 3 4 5").stdout.contains("--size"));
}

#[test]
fn the_encoding_changes_nothing() {
    let text = "第１种解法：\r\n□♛□□\r\n□□□♛\r\n♛□□□\r\n□□♛□\r\n";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let files: [Vec<u8>; 9] = [
        marked.clone().into_bytes(),
        text.replace('\n', "").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16("２４１３", u16::to_le_bytes),
        // `解：１，３，０，２` in GBK, and smart quotes with an ellipsis in Windows-1252.
        b"\xbd\xe2\xa3\xba\xa3\xb1\xa3\xac\xa3\xb3\xa3\xac\xa3\xb0\xa3\xac\xa3\xb2".to_vec(),
        b"[\x93.Q..\x94, \x93\x85Q\x94, \x93Q\x85\x94, \x93..Q.\x94]".to_vec(),
    ];
    for file in files {
        assert_eq!(
            findings("", &file)["queens"],
            json!([[0, 1], [1, 3], [2, 0], [3, 2]]),
            "{file:?}"
        );
    }
}

#[test]
fn its_own_json_reads_back() {
    let first = findings("", "2 1 4 3");
    assert_eq!(findings("", first.to_string())["attacks"], first["attacks"]);
}

#[test]
#[ignore = "needs QUEENS_DATA"]
fn boards_from_blogs_and_judges_read_as_labelled() {
    let data = std::env::var("QUEENS_DATA").expect("QUEENS_DATA names the reference data");
    let read = |name: &str| std::fs::read(std::path::Path::new(&data).join(name)).unwrap();
    for board in serde_json::from_slice::<Vec<Value>>(&read("boards.json")).unwrap() {
        let found = findings("", board["text"].as_str().unwrap());
        let queens: Vec<_> = board["columns"]
            .as_array()
            .unwrap()
            .iter()
            .enumerate()
            .collect();
        assert_eq!(
            (&found["queens"], &found["solution"]),
            (&json!(queens), &board["solution"])
        );
    }
    for (judge, boards) in [
        ("leetcode-51", 2),
        ("luogu-p1219", 3),
        ("openjudge-2754", 2),
    ] {
        let found = findings("", read(&format!("judges/{judge}/sample.out")));
        assert_eq!(
            (&found["solution"], &found["sizes"][0]["boards"]),
            (&json!(true), &json!(boards))
        );
    }
}
