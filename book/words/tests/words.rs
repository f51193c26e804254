//! The catalogues say the same things in both languages.

use queens_words::{Catalogue, Host, Lang, grouped, msg};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use tree_sitter::Node;

/// Each key, with the names of its blanks.
type Shape<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

fn shape(words: &Catalogue) -> Shape<'_> {
    let blanks = |text| {
        let names = str::split(text, '{')
            .skip(1)
            .filter_map(|piece| piece.split_once('}'));
        let is_name = |name: &&str| name.chars().all(|c| c.is_ascii_lowercase() || c == '_');
        names.map(|(name, _)| name).filter(is_name).collect()
    };
    words
        .entries()
        .map(|(key, text)| (key, blanks(text)))
        .collect()
}

fn on_disk(lang: Lang, host: Host) -> Catalogue {
    let mut words = Catalogue::new(host);
    let folder = format!("{}/{}", env!("CARGO_MANIFEST_DIR"), lang.code());
    for file in fs::read_dir(folder).unwrap() {
        let path = file.unwrap().path();
        let added = words.add(&fs::read_to_string(&path).unwrap());
        added.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    }
    words
}

/// What is wrong with each `msg!` or `say!` in Rust source. A key made with
/// `format!` must fit some key, and a key in a variable is checked where it is
/// written, as any string that starts like a key must be one.
fn misuses(source: &str, shape: &Shape) -> Vec<String> {
    let is_table = |name: &str| {
        let start = format!("{name}.");
        let later = shape.range(start.as_str()..);
        let mut inside = later.map_while(|(key, _)| key.strip_prefix(&start));
        inside.any(|last| !last.contains('.'))
    };
    let mut parser = tree_sitter::Parser::new();
    parser
        .set_language(&tree_sitter_rust::LANGUAGE.into())
        .unwrap();
    let tree = parser.parse(source, None).unwrap();
    let text = |node: Node| &source[node.byte_range()];
    let blank = Regex::new(r"\\\{\w*\\\}").unwrap();
    // Each node, with the text of the last but one before it: a macro's name, before its `!`.
    let (mut nodes, mut found) = (vec![(tree.root_node(), "")], Vec::new());
    let mut cursor = tree.walk();
    while let Some((node, name)) = nodes.pop() {
        let children: Vec<Node> = node.children(&mut cursor).collect();
        let names = ["", ""]
            .into_iter()
            .chain(children.iter().map(|it| text(*it)));
        nodes.extend(children.iter().copied().zip(names));
        if node.kind() == "string_content" {
            let key = text(node);
            let in_table = key.rsplit_once('.').is_some_and(|(table, last)| {
                table.contains('.') && !last.contains(['{', ' ']) && is_table(table)
            });
            if in_table && !shape.contains_key(key) && !is_table(key) && !key.ends_with('.') {
                found.push(format!("`{key}` has no words"));
            }
        } else if node.kind() == "token_tree" && (name.ends_with("msg") || name == "say") {
            let arguments: Vec<&[Node]> =
                children[1..].split(|child| text(*child) == ",").collect();
            let is_value =
                |argument: &&&[Node]| argument.get(1).is_some_and(|sign| text(*sign) == "=");
            let given: BTreeSet<&str> = arguments
                .iter()
                .filter(is_value)
                .map(|value| text(value[0]))
                .collect();
            let key = arguments.iter().rfind(|argument| {
                !is_value(argument) && argument.iter().any(|piece| text(*piece) != ")")
            });
            let written: String = key
                .into_iter()
                .copied()
                .flatten()
                .map(|piece| text(*piece))
                .collect();
            let written = written
                .trim_start_matches('&')
                .trim_start_matches("format!(");
            let Some((key, _)) = written
                .strip_prefix('"')
                .and_then(|rest| rest.split_once('"'))
            else {
                continue;
            };
            let pattern = blank
                .replace_all(&regex_lite::escape(key), ".+")
                .into_owned();
            let pattern = Regex::new(&format!("^{pattern}$")).unwrap();
            let start = key.split('{').next().unwrap();
            let mut fitting = shape
                .range(start..)
                .take_while(|(known, _)| known.starts_with(start))
                .filter(|(known, _)| pattern.is_match(known))
                .peekable();
            if fitting.peek().is_none() {
                found.push(format!("`{key}` has no words"));
            } else if !fitting.any(|(_, blanks)| blanks.is_subset(&given)) {
                found.push(format!("`{key}` is left with an empty blank"));
            }
        }
    }
    found.sort();
    found.dedup();
    found
}

fn misuses_under(folder: &Path, words: &Shape) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(misuses_under(&path, words));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let here = misuses(&fs::read_to_string(&path).unwrap(), words);
            found.extend(
                here.iter()
                    .map(|misuse| format!("{}: {misuse}", path.display())),
            );
        }
    }
    found
}

#[test]
fn every_key_in_the_source_has_its_words_and_values() {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let all = on_disk(Lang::En, Host::Terminal);
    let (all, built_in) = (shape(&all), shape(Lang::En.words()));
    let mut found = misuses_under(&book.join("exercises"), &built_in);
    for tool in fs::read_dir(book.join("tools")).unwrap() {
        let tool = tool.unwrap().path();
        // Only the builder reads the catalogues that are not built in.
        found.extend(match tool.ends_with("builder") {
            true => misuses_under(&tool.join("src"), &all),
            false => misuses_under(&tool.join("src"), &built_in),
        });
    }
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_wrong_key_or_a_missing_value_is_found() {
    let mut words = Catalogue::default();
    words.add("[a.b]\nplain = 'x'\nsized = '{n}'").unwrap();
    let found = |code: &str| misuses(&format!("fn f() {{ {code}; }}"), &shape(&words));
    assert!(
        found(r#"say!(edition, "a.b.sized", n = g(1, 2)); msg!(format!("a.{k}.plain"))"#)
            .is_empty()
    );
    assert_eq!(
        found(r#"g!(queens_words::msg!("a.plane"))"#),
        ["`a.plane` has no words"]
    );
    assert_eq!(
        found(r#"say!(&format!("c.{k}"))"#),
        ["`c.{k}` has no words"]
    );
    assert_eq!(
        found(r#"let key = "a.b.plane""#),
        ["`a.b.plane` has no words"]
    );
    assert_eq!(
        found(r#"msg!("a.b.sized", m = 1,)"#),
        ["`a.b.sized` is left with an empty blank"]
    );
}

#[test]
fn both_languages_have_the_same_keys_and_blanks() {
    for host in Host::ALL {
        let [en, zh] = Lang::ALL.map(|lang| on_disk(lang, host));
        let (en, zh) = (shape(&en), shape(&zh));
        for key in en.keys().chain(zh.keys()) {
            assert_eq!(
                en.get(key),
                zh.get(key),
                "`{key}` in English and in Chinese"
            );
        }
    }
}

#[test]
fn each_host_says_only_its_own_part_of_a_sentence() {
    let said = Host::ALL.map(|host| {
        let mut words = Catalogue::new(host);
        let toml = "a = 'Give {n}<terminal> to --size</terminal><page> above</page>.'";
        words.add(toml).unwrap();
        for broken in ["b = '<page>x'", "c = 'x</terminal>'"] {
            assert!(words.add(broken).unwrap_err().contains("partner"));
        }
        words.say(&msg!("a", n = "<page>"))
    });
    assert_eq!(said, ["Give <page> to --size.", "Give <page> above."]);
}

#[test]
fn a_value_is_never_taken_for_a_blank() {
    let mut words = Catalogue::default();
    words.add("said = '{a} and {b} in {braces}'").unwrap();
    assert_eq!(
        words.say(&msg!("said", a = "{b}", b = 2)),
        "{b} and 2 in {braces}"
    );
}

#[test]
fn locales_name_their_language() {
    assert_eq!(Lang::parse("zh_CN.UTF-8"), Some(Lang::Zh));
    assert_eq!(Lang::parse("EN"), Some(Lang::En));
    assert_eq!(Lang::parse("fr"), None);
}

#[test]
fn thousands_are_grouped() {
    let texts = [0, 999, 1000, 15720, 666090624].map(grouped);
    assert_eq!(texts, ["0", "999", "1,000", "15,720", "666,090,624"]);
}
