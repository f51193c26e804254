//! Has the prelude check each index into a pointer or a `vector<bool>`, as `a[within(a, i)]`.

use super::Q;
use super::declarators::declared;
use crate::probes::plan::{self, Plan};
use crate::probes::tree::{self, children};
use tree_sitter::Node;

const DECLARATIONS: [&str; 3] = ["declaration", "field_declaration", "parameter_declaration"];

/// Code that is made of these alone can be evaluated twice.
const PURE: [&str; 8] = [
    "binary_expression",
    "field_expression",
    "field_identifier",
    "identifier",
    "number_literal",
    "subscript_argument_list",
    "subscript_expression",
    "this",
];

pub fn check(plan: &mut Plan, root: Node) {
    // Then even an index may do something.
    if plan.source.contains("operator") && plan.source.replace(' ', "").contains("operator[]") {
        return;
    }
    let outside = tree::outermost(
        root,
        &[&DECLARATIONS[..], &["function_definition"]].concat(),
    );
    for function in tree::outermost(root, &["function_definition"]) {
        if !function.has_error() && !plan.text(function).contains("constexpr") {
            let own = tree::all(function, &DECLARATIONS);
            for subscript in tree::all(function, &["subscript_expression"]) {
                check_one(plan, subscript, [&own, &outside]);
            }
        }
    }
}

fn check_one(plan: &mut Plan, subscript: Node, scopes: [&[Node]; 2]) -> Option<()> {
    let items = subscript.child_by_field_name("argument")?;
    let &[index] = &children(subscript.child_by_field_name("indices")?)[..] else {
        return None;
    };
    let is_pure = |it: &Node| PURE.contains(&it.kind());
    // `&a[n]` is allowed, as the end of an array.
    let mut around =
        tree::ancestors(subscript).filter(|it| it.kind() != "parenthesized_expression");
    if plan.text(around.next()?).starts_with('&')
        || index.kind() == "initializer_list"
        || !tree::descend(items, &[]).iter().all(is_pure)
    {
        return None;
    }
    let last = std::iter::successors(Some(items), |it| match it.kind() {
        "subscript_expression" => it.child_by_field_name("argument"),
        _ => it.child_by_field_name("field"),
    });
    let name = plan.text(last.last()?);
    let mut found = scopes.iter().map(|scope| need_checks(plan, scope, name));
    if found.find(|it| !it.is_empty())?.contains(&false) {
        return None;
    }
    let (line, items) = (plan::line(index), plan.text(items));
    plan.insert(index.start_byte(), format!("{Q}within({line}, {items}, "));
    plan.insert(index.end_byte(), format!(", {Q}Rank<1>())"));
    Some(())
}

/// For each declaration of this name, whether the toolchain leaves its indices unchecked.
fn need_checks(plan: &Plan, declarations: &[Node], name: &str) -> Vec<bool> {
    let mut needs = Vec::new();
    for &declaration in declarations {
        let kind = plan.field(declaration, "type").replace(' ', "");
        let is_parameter = declaration.kind() == "parameter_declaration";
        let named = declared(declaration).into_iter();
        needs.extend(named.filter(|it| plan.text(it.name) == name).map(|it| {
            // A template cannot take an array whose size is known only as it runs.
            match it.sizes.len() {
                0 => it.is_pointer || kind.contains("vector<bool>"),
                rank => rank == 1 && is_parameter && it.sizes[0].is_none_or(|_| !it.is_pointer),
            }
        }));
    }
    needs
}

/// Whether no memory that the prelude knows can be given back without it.
pub fn sees_every_free(plan: &Plan, root: Node) -> bool {
    let is_freeing = |name: &&str| ["free", "realloc"].contains(name);
    let calls = tree::all(root, &["call_expression"]).into_iter();
    let seen = calls
        .map(|it| plan.field(it, "function"))
        .filter(is_freeing);
    let source = queens_code::language::CPP.syntax.read(plan.source);
    seen.count()
        == tree::words(source.bare())
            .into_iter()
            .filter(is_freeing)
            .count()
        && !source.has(r"get(line|delim)\s*\(\s*&")
}
