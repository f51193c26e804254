//! A C++ file as a whole. `c` and `macros` make it readable, and `items` and
//! `functions` walk it, with the help of `declarators`.

mod c;
mod declarators;
mod functions;
mod items;
mod macros;

use super::braces::{Inside, Walk};
use super::plan::Plan;
use super::tree::{self, children};
use super::{Entry, Outline, Probed, Prober, supplied_classes};
use crate::{Detail, Request};
use declarators::{function_name, function_parameters};
use regex_lite::Regex;
use tree_sitter::Node;

pub static PROBER: Prober = Prober {
    id: "cpp",
    probe,
    plain,
    harmless_call: "void()",
    outline,
    readers: &[
        "cin",
        "getchar",
        "getchar_unlocked",
        "gets",
        "read",
        "scanf",
        "scanf_s",
        "stdin",
    ],
};

const Q: &str = "queens_probes::";

const UNCHECKED: &str = "#undef _GLIBCXX_ASSERTIONS\n#undef _LIBCPP_HARDENING_MODE\n";

const PRELUDE: &str = concat!(
    include_str!("../../preludes/memory.hpp"),
    include_str!("../../preludes/text.hpp"),
    include_str!("../../preludes/probes.hpp"),
);

fn probe(request: &Request, detail: Detail) -> Probed {
    // The probes print with C's functions, and `cout` has to keep in step with them.
    let unsynced = Regex::new(r"sync_with_stdio *\( *(false|0) *\)").expect("valid");
    let source =
        macros::expand(&unsynced.replace_all(&c::as_cpp(request), "sync_with_stdio(true)"));
    let tree = queens_code::language::CPP.syntax.parse(&source);
    let (root, plan) = (tree.root_node(), Plan::new(&source, detail));
    let functions = tree::all(root, &["function_definition"]).into_iter();
    let mut walk = Walk {
        own: functions
            .filter_map(function_name)
            .map(|it| plan.text(it))
            .collect(),
        plan,
        dialect: &functions::CPP,
        inside: Inside::default(),
        classes: Vec::new(),
        checks_bounds: request.checks_bounds,
    };
    items::items(&mut walk, root, "::");
    // The prelude can tell the length of an array only if it saw the memory taken.
    for call in tree::all(root, &["call_expression"]) {
        let name = walk.plan.field(call, "function");
        if ["malloc", "calloc", "realloc", "free"].contains(&name) && !walk.own.contains(&name) {
            walk.plan.insert(call.start_byte(), Q);
        }
    }
    let (supplied, main) = prepare(&mut walk.plan, root, request, &format!("{Q}Answer(), "));
    let limits = format!(
        "namespace queens_probes {{ const long LIMIT = {}, FUNCTIONS = {}, VARIABLES = {}; }}\n",
        request.limit,
        walk.plan.functions.len(),
        walk.plan.variables.len()
    );
    let unchecked = if request.checks_bounds { "" } else { UNCHECKED };
    let before = format!("{unchecked}{limits}{PRELUDE}{supplied}#line 1\n");
    walk.plan.finish("program", &before, &main)
}

fn plain(request: &Request) -> Probed {
    let source = c::as_cpp(request);
    let tree = queens_code::language::CPP.syntax.parse(&source);
    let mut plan = Plan::new(&source, Detail::Calls);
    let (supplied, main) = prepare(&mut plan, tree.root_node(), request, "");
    plan.finish("program", &supplied, &main)
}

/// Makes way for a call. Gives what is to go before the source, and after it.
fn prepare(plan: &mut Plan, root: Node, request: &Request, taker: &str) -> (String, String) {
    let Some(call) = &request.call else {
        return (c::headers(request), String::new());
    };
    let mut names = tree::outermost(root, &["function_definition"])
        .into_iter()
        .filter_map(function_name);
    let mut supplied = c::headers(request);
    match names.find(|name| plan.text(*name) == "main") {
        Some(main) => plan.replace(main.byte_range(), "queens_main"),
        None if request.is_c() => {}
        None => {
            let all = include_str!("../../preludes/supplied.hpp");
            let headers = all.split("\n\n").next().unwrap_or_default();
            supplied = format!("{headers}\n{}", supplied_classes(all, plan.source));
        }
    }
    (supplied, format!("signed main() {{ {taker}({call}); }}\n"))
}

fn outline(source: &str) -> Outline {
    let tree = queens_code::language::CPP.syntax.parse(source);
    let plan = Plan::new(source, Detail::Calls);
    let entry = |function: Node| {
        let mut classes = tree::ancestors(function).filter(|it| it.kind().ends_with("_specifier"));
        let class = classes.next().map(|class| plan.field(class, "name"));
        let name = plan.text(function_name(function)?);
        let parameters = children(function_parameters(function)?).into_iter();
        let parameters = parameters.map(|it| plan.text(it)).collect();
        let receiver = class.map_or(String::new(), |class| format!("{class}()."));
        (class != Some(name))
            .then(|| Entry::new(receiver, name, parameters, plan.field(function, "body")))
    };
    let functions = tree::outermost(tree.root_node(), &["function_definition"]);
    Outline {
        has_main: Regex::new(r"\bmain\s*\(").expect("valid").is_match(source),
        entries: functions.into_iter().filter_map(entry).collect(),
    }
}
