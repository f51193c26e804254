//! What a parameter with no annotation is, going by what the program does with it.

use crate::harness::script::Slot;
use crate::patterns::regex;
use crate::source::{Part, Role};
use crate::value::{Class, Declared, Shape, Types};
use std::collections::BTreeSet;

/// An expression's first name, and how many lists lie between that name and the expression.
fn subject(expression: Part) -> Option<(String, i32)> {
    match expression.kind() {
        "identifier" | "attribute" => Some((expression.text(), 0)),
        "subscript" => {
            let (name, depth) = subject(expression.field("value")?)?;
            let is_slice = expression.field("subscript")?.kind() == "slice";
            Some((name, depth + i32::from(!is_slice)))
        }
        "list" | "tuple" => match expression.children()[..] {
            [only] => subject(only).map(|(name, depth)| (name, depth - 1)),
            _ => None,
        },
        "call" if ["deque", "list"].contains(&&expression.name()[..]) => {
            subject(*expression.arguments().first()?)
        }
        "call" if ["pop", "popleft"].contains(&&expression.name()[..]) => {
            let (name, depth) = subject(expression.field("function")?.field("object")?)?;
            Some((name, depth + 1))
        }
        "call" if expression.source().defines(&expression.name()) => {
            Some((expression.name() + "()", 0))
        }
        _ => None,
    }
}

/// Pairs of expressions that are of one kind: one is assigned to the other, passed or returned for
/// it, or compared with it.
fn likenesses(root: Part) -> Vec<[(String, i32); 2]> {
    let mut pairs = Vec::new();
    let mut add = |a, b| pairs.extend(Option::zip(a, b).map(<[_; 2]>::from));
    let parts = |it: Part<'_>| match it.kind() {
        "pattern_list" | "expression_list" => it.children().into_iter().map(subject).collect(),
        _ => vec![subject(it)],
    };
    for assignment in root
        .all(Role::Assignment)
        .filter(|it| it.kind() == "assignment")
    {
        let [left, right] =
            ["left", "right"].map(|it| assignment.field(it).map_or(Vec::new(), parts));
        if left.len() == right.len() {
            left.into_iter().zip(right).for_each(|(a, b)| add(a, b));
        }
    }
    let functions = Vec::from_iter(
        root.all(Role::Function)
            .map(|it| (it.name(), it.parameters())),
    );
    for call in root.all(Role::Call) {
        for (_, parameters) in functions.iter().filter(|it| it.0 == call.name()) {
            for ((name, _), argument) in parameters.iter().zip(call.arguments()) {
                add(Some((name.clone(), 0)), subject(argument));
            }
        }
    }
    // What is put into a tuple comes out at the same place in one of the same length.
    let is_taken_from_a_store = |pattern: &Part| {
        let from = pattern.parent().and_then(|it| it.field("right"));
        from.and_then(subject)
            .is_some_and(|it| !it.0.ends_with("()"))
    };
    let is_stored = |tuple: &Part| {
        (tuple.parent()).is_some_and(|it| ["list", "argument_list"].contains(&it.kind()))
    };
    for part in root.all(Role::Other) {
        if (part.kind() == "tuple" && is_stored(&part))
            || (part.kind() == "pattern_list" && is_taken_from_a_store(&part))
        {
            let items = part.children();
            for (at, &item) in items.iter().enumerate() {
                add(Some((format!("{at} of {}", items.len()), 0)), subject(item));
            }
        }
    }
    for exit in root.all(Role::Return) {
        let result = exit.nearest(Role::Function).map(|it| (it.name() + "()", 0));
        add(result, exit.children().pop().and_then(subject));
    }
    for part in root.all(Role::Loop).chain(root.all(Role::Other)) {
        match (part.kind(), &part.children()[..]) {
            ("for_statement" | "for_in_clause", &[item, items, ..]) => {
                add(
                    subject(item),
                    subject(items).map(|(name, depth)| (name, depth + 1)),
                );
            }
            ("comparison_operator", &[a, b]) if ["tuple", "list", "set"].contains(&b.kind()) => {
                b.children()
                    .into_iter()
                    .for_each(|it| add(subject(a), subject(it)));
            }
            ("comparison_operator", &[a, b]) if !part.mentions("in") => add(subject(a), subject(b)),
            _ => {}
        }
    }
    pairs
}

/// The names that hold a parameter or its items, each with how many lists down from the parameter it is.
fn holders(root: Part, name: &str) -> BTreeSet<(String, i32)> {
    let (pairs, mut found) = (likenesses(root), BTreeSet::from([(name.to_owned(), 0)]));
    loop {
        let sides = pairs.iter().flat_map(|[a, b]| [(a, b), (b, a)]);
        let mut new = sides
            .filter(|(_, b)| found.iter().all(|it| it.0 != b.0))
            .filter_map(|(a, b)| {
                let known = found.iter().find(|it| it.0 == a.0)?;
                Some((b.0.clone(), known.1 + a.1 - b.1))
            });
        match new.next() {
            Some(holder) => found.insert(holder),
            None => return found,
        };
    }
}

/// One that is no list of nodes takes anything. Its `code` is then an example of it, if one can be told.
pub fn parameter(function: Part, name: &str, types: &Types) -> Declared {
    let root = function.source().root();
    let holders = holders(root, name);
    let depth = |it: Part| {
        let (name, depth) = subject(it)?;
        Some(holders.iter().find(|it| it.0 == name)?.1 + depth)
    };
    let attributes = Vec::from_iter(root.all(Role::Other).filter(|it| it.kind() == "attribute"));
    let classes = Vec::from_iter(Class::all(root));
    let class_of = |it: &Part| {
        let field = it.text_of("attribute");
        classes
            .iter()
            .find(|class| class.links.contains(&&field[..]))
    };
    let by_use = attributes
        .iter()
        .find_map(|it| Some((class_of(it)?, depth(it.field("object")?)?)));
    // A node may get to where it is used by a way that is not followed.
    let is_named_as =
        |class: &&Class| name.starts_with(if class.is_tree() { "root" } else { "head" });
    let has_field = |class: &&Class| {
        let is_field = |it: &Part| {
            class
                .fields
                .iter()
                .any(|field| field.0 == it.text_of("attribute"))
        };
        attributes.iter().any(is_field)
    };
    let by_name = || Some((classes.iter().filter(is_named_as).find(has_field)?, 0));
    // A list has methods and no fields, so this is an object of a kind that the notation lacks.
    let is_strange = |it: &Part| {
        let (field, is_called) = (
            it.text_of("attribute"),
            it.parent()
                .is_some_and(|call| call.field("function") == Some(*it)),
        );
        it.text_of("object") == name
            && !is_called
            && classes
                .iter()
                .all(|class| class.fields.iter().all(|it| it.0 != field))
    };
    let is_own = |it: &&Part| function.holds(**it);
    if by_use.is_none() && attributes.iter().filter(is_own).any(is_strange) {
        return Declared {
            shape: Shape::Unknown,
            ..types.read("object")
        };
    }
    if let Some((class, depth @ 0..)) = by_use.or_else(by_name) {
        let lists = |mark: &str| mark.repeat(depth as usize);
        return types.read(&format!("{}{}{}", lists("List<"), class.name, lists(">")));
    }
    let subscripts = root.all(Role::Other).filter(|it| it.kind() == "subscript");
    let is_counted = |it: &Part| ["len", "sum", "sorted", "enumerate"].contains(&&it.name()[..]);
    let counted = root
        .all(Role::Call)
        .filter(is_counted)
        .flat_map(Part::arguments);
    let deepest = (subscripts.filter_map(depth))
        .chain(counted.filter_map(depth).map(|it| it + 1))
        .chain(holders.iter().map(|it| it.1));
    let is_text = regex(r"\A(s|t|p|str\d?|string|text\d?|word\d?|digits|pattern|expression)\z");
    let example = match deepest.max() {
        _ if is_text.is_match(name) => "\"abc\"",
        Some(2..) => "[[1,2,3],[4,5,6],[7,8,9]]",
        Some(1) => "[1,2,3]",
        _ => "",
    };
    Declared {
        code: example.to_owned(),
        ..types.read("object")
    }
}

/// Only two things matter of it: whether there is none, and whether `None` is an empty list of nodes.
pub fn result(function: Part, slots: &[Slot], types: &Types) -> Declared {
    let is_own = |it: &Part| it.nearest(Role::Function) == Some(function);
    let returns = function.all(Role::Return).filter(is_own);
    let mut values = returns.flat_map(Part::children);
    if values.all(|it| it.kind() == "none")
        && function.kind() != "lambda"
        && !function.mentions("yield")
    {
        return types.read("None");
    }
    let root = function.source().root();
    for slot in slots {
        let lists = std::iter::successors(Some(&slot.declared), |it| match &it.shape {
            Shape::List(inner) => Some(inner),
            _ => None,
        });
        let (depth, inner) = lists.enumerate().last().expect("it starts with one");
        let is_returned =
            || holders(root, &slot.name).contains(&(function.name() + "()", depth as i32));
        if matches!(inner.shape, Shape::Nodes(_)) && is_returned() {
            return inner.clone();
        }
    }
    let made = Class::all(root).find(|class| function.mentions(&class.name));
    types.read(made.as_ref().map_or("object", |class| &class.name))
}
