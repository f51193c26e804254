//! What is recorded of an example: the functions that a call needs, as a program that stands alone.

use super::inputs::TREE_OF;
use crate::edition::Page;
use crate::{example, project, uncommented};
use anyhow::{Context, Result, bail};
use queens_code::language::RUST;
use regex::Regex;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

/// No probe goes into a macro, so what is inside this one runs unseen.
const UNSEEN: &str = "macro_rules! unseen { ($($item:item)*) => { $($item)* } } ";

/// In place of the `say!` of `examples/common`, which needs other crates. `WORDS` is `$en` or `$zh`.
const SAY: &str = "macro_rules! say { ($en:literal, $zh:literal $(, $value:expr)* $(,)?) => \
    { println!(WORDS $(, $value)*) } } ";

pub struct Program {
    pub call: String,
    /// Tells it from the chapter's other programs, and outlasts an edit of the example.
    pub id: String,
    /// The name and code of the function that is called, and of those that it calls.
    /// `source` starts with them, a blank line apart, so their lines are those of the listing.
    pub shown: Vec<(String, String)>,
    pub source: String,
}

impl Program {
    /// The functions in `skipped`, and those that only make the call's arguments, run unseen.
    pub fn new(page: &Page, call: &str, skipped: &[&str]) -> Result<Program> {
        let file = example::file(&RUST, &page.name);
        let (functions, others) = items(&project::read(&file)?);
        let code = |name: &str| functions.iter().find(|it| it.0 == name).map(|it| &it.1[..]);
        if let Some(name) = skipped.iter().find(|name| code(name).is_none()) {
            bail!("{file} has no function `{name}` to skip");
        }
        let first = called(call).find(|name| code(name).is_some());
        let first = first.with_context(|| format!("`{call}` calls no function of {file}"))?;
        let reached = |start: &str, skipped: &[&str]| {
            let (mut found, mut texts) = (Vec::<(String, String)>::new(), vec![start]);
            while let Some(text) = texts.pop() {
                for name in called(text).filter(|name| !skipped.contains(name)) {
                    if let Some(code) = code(name).filter(|_| found.iter().all(|it| it.0 != name)) {
                        found.push((name.to_owned(), code.to_owned()));
                        texts.push(code);
                    }
                }
            }
            found
        };
        let shown = reached(&format!("{first}()"), skipped);
        if shown.is_empty() {
            bail!("`{first}` is the function to step through, and cannot be skipped");
        }
        let mut source: String = shown.iter().map(|it| format!("{}\n\n", it.1)).collect();
        for function in reached(&format!("{call}\n{}", others.join("\n")), &[]) {
            if !shown.contains(&function) {
                source += &format!("unseen! {{\n{}\n}}\n", function.1);
            }
        }
        // A constant that only `main` uses may have a type from outside `std`.
        let everything = format!("{call}{source}{}", others.concat());
        let is_used = |item: &String| {
            let constant = item
                .strip_prefix("const ")
                .and_then(|it| it.split_once(':'));
            constant.is_none_or(|(name, _)| everything.matches(name).count() > 1)
        };
        for item in others.into_iter().filter(is_used) {
            source += &match item.starts_with("impl") {
                true => format!("unseen! {{\n{item}\n}}\n"),
                false => item + "\n",
            };
        }
        if call.contains("tree_of(") {
            source += &format!("unseen! {{\n{TREE_OF}\n}}\n");
        }
        let say = match source.contains("say!") {
            true => SAY.replace("WORDS", page.edition.lang.pick("$en", "$zh")),
            false => String::new(),
        };
        let mut id = DefaultHasher::new();
        (call, skipped, &say).hash(&mut id);
        Ok(Program {
            call: call.to_owned(),
            id: format!("{:016x}", id.finish()),
            shown,
            source: format!("{UNSEEN}{say}{source}"),
        })
    }
}

/// The names that some code calls, or maps over something. Methods are left out.
pub fn called(code: &str) -> impl Iterator<Item = &str> {
    static CALL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\bmap\((\w+)\)|(\.*)(\w+)\(").expect("a valid pattern"));
    CALL.captures_iter(code).filter_map(|found| {
        let is_method = found.get(2).is_some_and(|dots| dots.len() == 1);
        let name = found.get(1).or(found.get(3))?;
        (!is_method).then_some(name.as_str())
    })
}

/// A file's functions by name, and its other items but those that need more than `std`.
fn items(source: &str) -> (Vec<(String, String)>, Vec<String>) {
    static FUNCTION: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?m)^(?:pub )?fn (\w+)").expect("a valid pattern"));
    static OUTSIDE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^(mod |use (common|queens)\b)").expect("a valid pattern")
    });
    let (mut functions, mut others, mut item) = (Vec::new(), Vec::new(), String::new());
    for line in uncommented::whole(&RUST, source).lines() {
        item += &format!("{line}\n");
        if line.starts_with(' ') || !line.ends_with(['}', ';']) {
            continue;
        }
        let text = std::mem::take(&mut item);
        match FUNCTION.captures(&text) {
            Some(found) => {
                let code = text[found.get_match().start()..].trim();
                functions.push((found[1].to_owned(), code.to_owned()));
            }
            None if OUTSIDE.is_match(&text) => {}
            None => others.push(text.trim().to_owned()),
        }
    }
    (functions, others)
}
