//! The function of a file that an input in LeetCode's notation is for, and the call that gives it that input.

use super::Harness;
use super::script::{Argument, Entry};
use crate::outline::Outline;
use crate::syntax::Syntax;
use crate::value::notation::{self, Given};
use crate::value::{Declared, Passed, Shape, Types};
use queens_words::{Message, msg};
use serde_json::Value;

pub struct Call {
    /// In the program's language. It comes to the result.
    pub code: String,
    /// As a reader would say it: `maxDepth([3,9,20,null,null,15,7])`.
    pub shown: String,
    pub returns: Returns,
}

/// What is needed to write a call's result as LeetCode does.
#[derive(Clone, Debug, PartialEq)]
pub struct Returns {
    pub declared: Declared,
    /// Whether a node stands for its own value, as some of the arguments did.
    pub is_one_node: bool,
    /// The parameter that is the result, since the function has none.
    pub changed: Option<String>,
}

/// The functions that might be meant, the likeliest first. Those that are as likely are together.
/// To read what one takes is slow, so only the first `most` are given.
fn candidates(harness: &Harness, syntax: &Syntax, text: &str, most: usize) -> Vec<Vec<Entry>> {
    let (source, outline) = (syntax.read(text), Outline::of(syntax, text));
    let types = Types::of(source.root(), harness.writer.is_dynamic);
    let mut ranked = outline.ranked();
    ranked.retain(|it| it.1.name != "main");
    ranked.truncate(most);
    let entry = |&(_, it): &(_, &_)| Entry::of(harness.writer, &source, &types, it);
    let groups = ranked.chunk_by(|a, b| a.0 == b.0);
    groups.map(|it| it.iter().map(entry).collect()).collect()
}

/// An input that the likeliest function would take.
pub(crate) fn example(harness: &Harness, syntax: &Syntax, text: &str) -> Option<String> {
    let all = candidates(harness, syntax, text, 1);
    let entry = all.first()?.first()?;
    entry.unknown().is_none().then(|| entry.example())
}

/// With a `name`, only the functions that have it are tried.
pub(crate) fn call(
    harness: &Harness,
    syntax: &Syntax,
    text: &str,
    name: Option<&str>,
    input: &str,
) -> Result<Call, Message> {
    let mut groups = candidates(harness, syntax, text, usize::MAX);
    for group in &mut groups {
        group.retain(|it| name.is_none_or(|name| it.name == name));
    }
    groups.retain(|group| !group.is_empty());
    let Some(likeliest) = groups.first() else {
        return Err(match name {
            Some(name) => msg!("args.no-such-function", name = name),
            None if syntax.read(text).root().has_error() => msg!("args.unparsed"),
            None => msg!("args.no-function"),
        });
    };
    let advised = |entry: &Entry, cause: Message| match entry.unknown() {
        Some(unknown) => unknown,
        None => msg!("args.refused", cause = cause, example = entry.example()),
    };
    let given = notation::read(input).map_err(|cause| advised(&likeliest[0], cause))?;
    // A helper is called only if it is asked for, by its own name or by those of all its parameters.
    let all = || groups.iter().flatten();
    let named = Vec::from_iter(all().filter(|it| it.is_named_by(&given)));
    let tried = match likeliest.iter().any(|it| it.is_named_by(&given)) {
        true => likeliest
            .iter()
            .filter(|it| it.is_named_by(&given))
            .collect(),
        false if name.is_some() => all().collect(),
        false if named.is_empty() || likeliest.iter().any(|it| it.takes(given.len())) => {
            likeliest.iter().collect()
        }
        false => named,
    };
    let suited = tried
        .iter()
        .filter_map(|&it| Some((it, it.accept(&given).ok()?)));
    let suited = Vec::from_iter(suited);
    let Some((entry, (values, arguments))) = suited.first() else {
        let nearest = tried.iter().find(|it| it.takes(given.len()));
        let nearest = nearest.unwrap_or(&tried[0]);
        let cause = nearest.accept(&given).err().unwrap_or_default();
        return Err(advised(nearest, cause));
    };
    if let Some((other, _)) = suited.iter().find(|it| it.0.name != entry.name) {
        return Err(msg!("args.which", first = entry.name, second = other.name));
    }
    let changed = entry.changed(values);
    let changed_slot = changed.and_then(|at| entry.given().nth(at));
    let values = Vec::from_iter(values.iter().map(|it| it.to_string()));
    Ok(Call {
        code: entry.call(harness.writer, arguments, changed),
        shown: format!("{}({})", entry.name, values.join(", ")),
        returns: Returns {
            declared: changed_slot
                .map_or(&entry.returns, |it| &it.declared)
                .clone(),
            is_one_node: arguments
                .iter()
                .any(|it| matches!(it, Argument::Within(..)))
                && matches!(entry.returns.shape, Shape::Nodes(_)),
            changed: changed_slot.map(|it| it.name.clone()),
        },
    })
}

/// `wordDict` is `word_dict` in Rust.
fn is_same_name(a: &str, b: &str) -> bool {
    a.replace('_', "").eq_ignore_ascii_case(&b.replace('_', ""))
}

impl Entry {
    fn takes(&self, count: usize) -> bool {
        let required = self.given().filter(|it| !it.is_optional).count();
        (required..=self.given().count()).contains(&count)
    }

    fn place_of(&self, given: &Given) -> Option<usize> {
        let name = given.name.as_deref()?;
        self.given().position(|it| is_same_name(&it.name, name))
    }

    fn is_named_by(&self, given: &[Given]) -> bool {
        let has_place = |it| self.place_of(it).is_some();
        !given.is_empty() && self.takes(given.len()) && given.iter().all(has_place)
    }

    /// Why no input can suit it, if none can.
    fn unknown(&self) -> Option<Message> {
        let mut required = self.given().filter(|it| !it.is_optional);
        let is_unknown = |it: &Shape| matches!(it, Shape::Unknown | Shape::Nothing);
        let slot = required.find(|it| it.declared.holds(is_unknown))?;
        Some(msg!(
            "args.unknown-type",
            function = self.name,
            name = slot.name,
            kind = slot.declared.code,
        ))
    }

    fn example(&self) -> String {
        let mut nodes = ["9", "7"].into_iter();
        let has_root = self.given().next().is_some_and(|it| it.name == "root");
        let required = self.given().filter(|it| !it.is_optional);
        let each = required.map(|slot| {
            let value = match (&slot.declared.shape, &slot.name[..]) {
                (Shape::Nodes(_), "p" | "q") if has_root => nodes.next().unwrap_or("3").to_owned(),
                (Shape::Whole(_) | Shape::Any, "n" | "N") => "4".to_owned(),
                (Shape::Whole(_), _) => "2".to_owned(),
                (Shape::Any, _) if slot.declared.code.is_empty() => "2".to_owned(),
                (Shape::Any, _) => slot.declared.code.clone(),
                _ => slot.declared.example(),
            };
            format!("{} = {value}", slot.name)
        });
        Vec::from_iter(each).join(", ")
    }

    /// The place of the argument that a function with no result works on.
    fn changed(&self, values: &[&Value]) -> Option<usize> {
        let may_change = |it: &Declared, value: &Value| match it.shape {
            _ if it.passed == Passed::ToRead => false,
            _ if it.passed == Passed::ToChange => true,
            // Rust would have moved it.
            Shape::List(_) | Shape::Nodes(_) => !self.moves_arguments,
            Shape::Text => it.code.ends_with('*'),
            Shape::Any => value.is_array(),
            _ => false,
        };
        let at = (self.given().zip(values)).position(|(it, value)| may_change(&it.declared, value));
        let said = self.given().take(values.len()).position(|it| it.is_result);
        said.or(at).filter(|_| self.returns.shape == Shape::Nothing)
    }

    /// The values in the order of the parameters, as they were given and as they are passed.
    fn accept<'a>(&self, given: &'a [Given]) -> Result<(Vec<&'a Value>, Vec<Argument>), Message> {
        if !self.takes(given.len()) {
            let names = Vec::from_iter(self.given().map(|it| &it.name[..])).join(", ");
            return Err(msg!(
                "args.count",
                function = self.name,
                names = names,
                count = given.len()
            ));
        }
        // A name that the function does not have is no fault, since people rename parameters.
        let mut places: Vec<Option<&Value>> = vec![None; given.len()];
        for it in given {
            match self.place_of(it).map(|at| places.get_mut(at)) {
                Some(Some(place @ None)) => *place = Some(&it.value),
                Some(_) => {
                    let name = it.name.as_deref().unwrap_or_default();
                    return Err(msg!("args.out-of-place", name = name));
                }
                None => {}
            }
        }
        let mut others = given.iter().filter(|it| self.place_of(it).is_none());
        let values = places
            .into_iter()
            .filter_map(|it| it.or_else(|| Some(&others.next()?.value)));
        let (values, mut arguments) = (Vec::from_iter(values), Vec::new());
        for (slot, &value) in self.given().zip(&values) {
            let argument = self.argument(&slot.declared, value, &arguments);
            arguments
                .push(argument.map_err(|cause| msg!("args.of", name = slot.name, cause = cause))?);
        }
        Ok((values, arguments))
    }

    /// A bare value where a node is wanted is the node that has it, in an earlier list or tree.
    fn argument(
        &self,
        declared: &Declared,
        value: &Value,
        earlier: &[Argument],
    ) -> Result<Argument, Message> {
        let is_bare = value.is_number() || value.is_string();
        let first = self
            .given()
            .position(|it| it.declared.shape == declared.shape);
        match (
            &declared.shape,
            first.and_then(|at| Some((at, earlier.get(at)?))),
        ) {
            (Shape::Nodes(class), Some((at, Argument::Value(nodes)))) if is_bare => {
                let path = class.path(nodes, value);
                let path = path.ok_or_else(|| msg!("args.no-such-node", value = value))?;
                Ok(Argument::Within(at, path))
            }
            _ => declared.accept(value).map(Argument::Value),
        }
    }
}
