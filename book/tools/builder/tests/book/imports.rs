//! Within each crate of the workspace, imports run one way: no top-level modules form a cycle.
//! Between crates, Cargo sees to that.

use crate::can_fail::complains;
use crate::trial;
use anyhow::{Context, Result, bail, ensure};
use libtest_mimic::Trial;
use queens_book::project;
use serde_json::Value;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use tree_sitter::{Node, Parser};

/// Gives a source file, if there is one.
type Read<'a> = &'a dyn Fn(&Path) -> Option<String>;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("imports::run_one_way".into(), || {
            let roots = crate_roots()?;
            ensure!(roots.len() > 5, "Cargo lists only {roots:?}");
            let faults = roots.iter().filter_map(|root| {
                let fault = run_one_way(root, &|file| project::read(file).ok()).err()?;
                Some(format!("{}: {fault:#}", root.display()))
            });
            let faults = Vec::from_iter(faults).join("\n");
            ensure!(faults.is_empty(), "{faults}");
            Ok(())
        }),
        trial("can_fail::imports in a cycle".into(), can_fail),
    ]
}

/// The `lib.rs` or `main.rs` of each library and command.
fn crate_roots() -> Result<Vec<PathBuf>> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--format-version", "1"]);
    let metadata: Value = serde_json::from_slice(&cargo.output()?.stdout)?;
    let each = |list: &Value| list.as_array().cloned().unwrap_or_default();
    let is_chore = |kind: &Value| {
        ["test", "example", "custom-build"]
            .iter()
            .any(|it| kind == it)
    };
    let targets = (each(&metadata["packages"]).into_iter()).flat_map(|it| each(&it["targets"]));
    let roots = targets.filter(|target| !is_chore(&target["kind"][0]));
    Ok(roots
        .filter_map(|it| Some(it["src_path"].as_str()?.into()))
        .collect())
}

fn run_one_way(root: &Path, read: Read) -> Result<()> {
    let mut uses = BTreeMap::new();
    // The module that each name at the crate's root comes from.
    let mut homes = BTreeMap::new();
    let source = Source::parse(&read(root).context("it cannot be read")?)?;
    for name in &source.modules {
        let mut module = Module::default();
        module.add(&root.with_file_name(name), 1, read)?;
        homes.insert(name.clone(), name.clone());
        for import in source.imports.iter().filter(|words| words[0] == *name) {
            let all = module.items.iter().filter(|_| import.contains(&"*".into()));
            homes.extend(
                import
                    .iter()
                    .chain(all)
                    .map(|item| (item.clone(), name.clone())),
            );
        }
        uses.insert(name.as_str(), module.uses);
    }
    homes.extend(
        source
            .modules
            .iter()
            .map(|name| (name.clone(), name.clone())),
    );

    // For each module, the others that it imports, each with a file that does so.
    let mut graph: BTreeMap<&str, BTreeMap<&str, &PathBuf>> = BTreeMap::new();
    for (&module, uses) in &uses {
        let imports = uses
            .iter()
            .filter_map(|(name, file)| Some((homes.get(name)?.as_str(), file)));
        graph.insert(
            module,
            imports.filter(|(other, _)| *other != module).collect(),
        );
    }
    // A module that imports none of the rest is in no cycle.
    while let Some((&lowest, _)) = graph.iter().find(|(_, imports)| imports.is_empty()) {
        graph.remove(lowest);
        for imports in graph.values_mut() {
            imports.remove(lowest);
        }
    }
    let Some(mut module) = graph.keys().next().copied() else {
        return Ok(());
    };
    // Each that is left imports another, so any walk comes round to a module that it has passed.
    let mut walk: Vec<(&str, String)> = Vec::new();
    while walk.iter().all(|(passed, _)| *passed != module) {
        let (next, file) = graph[module].first_key_value().expect("it was left");
        walk.push((
            module,
            format!("\n  {module} imports {next}, in {}", file.display()),
        ));
        module = next;
    }
    let cycle = walk.into_iter().skip_while(|(passed, _)| *passed != module);
    bail!(
        "its modules form a cycle:{}",
        String::from_iter(cycle.map(|(_, line)| line))
    )
}

/// A top-level module, with all that is inside it.
#[derive(Default)]
struct Module {
    items: Vec<String>,
    /// The names that it takes from the crate's root, each with a file that does so.
    uses: BTreeMap<String, PathBuf>,
}

impl Module {
    /// `path` has no extension, and is `depth` modules below the root.
    fn add(&mut self, path: &Path, depth: usize, read: Read) -> Result<()> {
        let files = [path.with_extension("rs"), path.join("mod.rs")];
        let found = files.iter().find_map(|file| Some((file, read(file)?)));
        let (file, text) = found.with_context(|| format!("{} is missing", files[0].display()))?;
        let source = Source::parse(&text)?;
        for (climb, name) in source.paths {
            if climb >= depth {
                self.uses.insert(name, file.clone());
            }
        }
        self.items.extend(source.items);
        (source.modules.iter()).try_for_each(|inner| self.add(&path.join(inner), depth + 1, read))
    }
}

/// One file, without its tests, its comments and its strings.
#[derive(Default)]
struct Source {
    /// Those declared with `mod NAME;`, but for any whose `#[path]` leads elsewhere.
    modules: Vec<String>,
    items: Vec<String>,
    /// The words of each `use`, after any `crate::` or `self::`.
    imports: Vec<Vec<String>>,
    /// How many modules each path climbs (`crate` is all of them), and the name that it then takes.
    paths: Vec<(usize, String)>,
}

impl Source {
    fn parse(text: &str) -> Result<Source> {
        let mut parser = Parser::new();
        parser.set_language(&tree_sitter_rust::LANGUAGE.into())?;
        let tree = parser.parse(text, None).context("it cannot be parsed")?;
        let (mut source, mut is_left_out) = (Source::default(), false);
        for item in tree.root_node().children(&mut tree.walk()) {
            let code = &text[item.byte_range()];
            if item.kind() == "attribute_item" || item.is_extra() {
                let marks = ["#[cfg(test", "#[cfg(all(test", "#[test", "#[path"];
                is_left_out |= marks.iter().any(|mark| code.starts_with(mark));
            } else if !std::mem::take(&mut is_left_out) {
                source.add(item, text);
            }
        }
        Ok(source)
    }

    fn add(&mut self, item: Node, text: &str) {
        let words = words(item, text);
        let name = item.child_by_field_name("name");
        let name = name.map(|name| text[name.byte_range()].to_owned());
        let is_inline = item.kind() == "mod_item" && words.last() != Some(&";");
        match item.kind() {
            "mod_item" if !is_inline => self.modules.extend(name),
            "use_declaration" => {
                let path = words.iter().skip_while(|word| **word != "use").skip(1);
                let path = path.skip_while(|word| ["crate", "self", "::"].contains(word));
                self.imports
                    .push(path.map(|&word| word.to_owned()).collect());
            }
            _ => self.items.extend(name),
        }
        for at in (0..words.len()).filter(|&at| at == 0 || words[at - 1] != "::") {
            let steps = words[at..].chunks(2);
            let (climb, rest) = match steps.take_while(|it| *it == ["super", "::"]).count() {
                0 if words[at..].starts_with(&["crate", "::"]) => (usize::MAX, &words[at + 2..]),
                0 => continue,
                climb => (climb - usize::from(is_inline), &words[at + 2 * climb..]),
            };
            self.paths
                .extend(first_names(rest).map(|name| (climb, name.to_owned())));
        }
    }
}

/// The tokens of a node. A macro's arguments have no syntax but this.
fn words<'a>(node: Node, text: &'a str) -> Vec<&'a str> {
    if node.is_extra() {
        Vec::new()
    } else if node.child_count() == 0 || node.kind().ends_with("_literal") {
        vec![&text[node.byte_range()]]
    } else {
        let mut cursor = node.walk();
        node.children(&mut cursor)
            .flat_map(|child| words(child, text))
            .collect()
    }
}

/// `a` of `a::b`, or `a` and `c` of `{a::b, c::{d, e}}`.
fn first_names<'a>(words: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let (mut names, mut depth) = (Vec::new(), 0);
    names.extend(words.first().filter(|word| **word != "{"));
    for pair in words.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match depth {
            0 => break,
            1 if ["{", ","].contains(&pair[0]) && pair[1] != "}" => names.push(pair[1]),
            _ => {}
        }
    }
    names.into_iter()
}

/// `high` imports `low`, and each line here makes a module inside `low` import `high`.
fn can_fail() -> Result<()> {
    let check = |inner: &str| {
        run_one_way(Path::new("lib.rs"), &|file| {
            let files = [
                (
                    "lib.rs",
                    "mod high; mod low; mod other; pub use high::{Named}; pub use other::*;",
                ),
                ("high.rs", "use crate::low; pub struct Named;"),
                ("other.rs", "use super::high; pub struct Starred;"),
                ("low/mod.rs", "mod inner;"),
                ("low/inner.rs", inner),
            ];
            let found = files.iter().find(|(name, _)| file == Path::new(name));
            found.map(|(_, text)| text.to_string())
        })
    };
    check(
        r#"use super::high; use crate::{low::{a, high},};
        /// [`crate::high`]
        const TEXT: &str = "crate::high";
        #[cfg(test)] mod tests { use crate::high; }"#,
    )?;
    for fault in [
        "use crate::high::Named;",
        "use crate::{low::{a, b}, high};",
        "use super::super::high;",
        "use crate::Named;",
        "use crate::Starred;",
        "fn f() { dbg!(crate::high::Named); }",
    ] {
        complains(check(fault), "high imports low, in high.rs").context(fault)?;
    }
    Ok(())
}
