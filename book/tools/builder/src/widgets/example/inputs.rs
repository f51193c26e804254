//! The inputs that a reader may give a chapter's stepper:
//! `call="hanoi($discs, 0, 2, 1, &mut tower($discs))" inputs="discs = 3; discs = 4"`.
//!
//! Those that are listed are recorded with the book, so they work on any copy of it. One that
//! the reader types is recorded by the page's tutor: see `book/theme/widgets/tour/inputs.js`.

use anyhow::{Context, Result, ensure};
use regex::Regex;
use serde::Serialize;
use std::sync::LazyLock;

/// Makes an example's tree from LeetCode's notation, level by level. It is added to a program
/// whose call uses it.
pub const TREE_OF: &str = "fn tree_of(text: &str) -> Option<Box<Node>> {
    let words: Vec<&str> = text.split(['[', ']', ',', ' ']).filter(|it| !it.is_empty()).collect();
    fn grow(words: &[&str], at: usize) -> Option<Box<Node>> {
        let value = words.get(at)?.parse().ok()?;
        let left = 1 + 2 * words[..at].iter().filter(|it| **it != \"null\").count();
        Some(Box::new(Node { value, left: grow(words, left), right: grow(words, left + 1) }))
    }
    grow(&words, 0)
}";

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ExampleInputs"))]
pub struct Inputs {
    /// In Rust, with `$name` for each field.
    call: String,
    fields: Vec<Field>,
    /// A value for each field, as Rust writes it. The first is the one that the chapter talks about.
    listed: Vec<Vec<String>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "InputField"))]
struct Field {
    name: String,
    kind: Kind,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "InputKind"))]
enum Kind {
    Number,
    Numbers,
    Tree,
    Word,
    Rows,
}

impl Inputs {
    pub fn parse(call: &str, inputs: &str) -> Result<Inputs> {
        static PAIR: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r#"(\w+) = (\d+|"\w+"|\[[^\]]*\])"#).expect("a valid pattern")
        });
        let pairs = |input| -> (Vec<&str>, Vec<String>) {
            let found = PAIR.captures_iter(input).map(|it| it.extract().1);
            found.map(|[name, value]| (name, value.to_owned())).unzip()
        };
        let (names, listed): (Vec<_>, Vec<_>) = inputs.split(';').map(pairs).unzip();
        ensure!(
            names.iter().all(|it| !it.is_empty() && *it == names[0]),
            "each input must be `name = value, …`, with the same names in the same order"
        );
        let field = |(name, value): (&&str, &String)| {
            let kind = match value.as_bytes() {
                _ if call.contains(&format!("tree_of(\"${name}\")")) => Kind::Tree,
                [b'[', b'"', ..] => Kind::Rows,
                [b'[', ..] => Kind::Numbers,
                [b'"', ..] => Kind::Word,
                _ => Kind::Number,
            };
            let name = name.to_string();
            let is_used = call.contains(&format!("${name}"));
            let field = is_used.then_some(Field { name, kind });
            field.context("the call does not use every input")
        };
        let fields = names[0].iter().zip(&listed[0]).map(field);
        Ok(Inputs {
            call: call.to_owned(),
            fields: fields.collect::<Result<_>>()?,
            listed,
        })
    }

    pub fn count(&self) -> usize {
        self.listed.len()
    }

    /// One expression for all of them, so that one compiled program serves. It reads the
    /// number of an input, from 0.
    pub fn choosing_call(&self) -> String {
        let arm = |(at, values): (usize, &Vec<String>)| {
            let fill = |call: String, (field, value): (&Field, &String)| {
                call.replace(&format!("${}", field.name), value)
            };
            let call = self.fields.iter().zip(values).fold(self.call.clone(), fill);
            format!("\"{at}\" => {call}, ")
        };
        let arms: String = self.listed.iter().enumerate().map(arm).collect();
        let input = "std::io::read_to_string(std::io::stdin()).unwrap()";
        format!("match {input}.as_str() {{ {arms}_ => unreachable!() }}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_input_is_put_into_the_call() {
        let inputs = "items = [1, 2], k = 3; items = [4], k = 5";
        let inputs = Inputs::parse("f(&$items, $k, $items.len())", inputs).unwrap();
        let arms = r#""0" => f(&[1, 2], 3, [1, 2].len()), "1" => f(&[4], 5, [4].len()), "#;
        assert!(inputs.choosing_call().contains(arms));
    }

    #[test]
    fn inputs_that_do_not_fit_are_refused() {
        for inputs in ["", "n = 1; m = 2", "m = 1", "n = x"] {
            assert!(Inputs::parse("f($n)", inputs).is_err(), "{inputs}");
        }
    }
}
