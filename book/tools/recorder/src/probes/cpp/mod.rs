//! A C++ file as a whole. `macros` makes it readable, and `items` and `functions` walk it,
//! with the help of `declarators`. `bounds` checks indices, and `c` brings a C file here.

mod bounds;
pub mod c;
mod declarators;
mod functions;
mod items;
mod macros;
mod results;

use super::braces::{Inside, Walk};
use super::plan::Plan;
use super::tree;
use super::{Probed, Prober, supplied_classes};
use crate::{Detail, Request};
use declarators::function_name;
use regex_lite::Regex;
use tree_sitter::Node;

pub static PROBER: Prober = Prober {
    id: "cpp",
    probe: |request, detail| probe_source(request, &request.source, detail),
    plain,
    harmless_call: "void()",
};

const Q: &str = "queens_probes::";

const UNCHECKED: &str = "#undef _GLIBCXX_ASSERTIONS\n#undef _LIBCPP_HARDENING_MODE\n";

const PRELUDE: &str = concat!(
    include_str!("../../preludes/memory.hpp"),
    include_str!("../../preludes/text.hpp"),
    include_str!("../../preludes/probes.hpp"),
    include_str!("../../preludes/bounds.hpp"),
);

fn probe_source(request: &Request, source: &str, detail: Detail) -> Probed {
    // The probes flush C's streams, and `cout` has to keep in step with those.
    let unsynced = Regex::new(r"sync_with_stdio *\( *(false|0) *\)").expect("valid");
    let source = macros::expand(&unsynced.replace_all(source, "sync_with_stdio(true)"));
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
        is_c: request.is_c(),
        rounds: Vec::new(),
    };
    if request.is_c() {
        c::as_cpp::adapt(&mut walk.plan, root);
    }
    items::items(&mut walk, root, "::");
    if request.checks_bounds && detail == Detail::Lines {
        bounds::check(&mut walk.plan, root);
    }
    // The prelude can tell the length of an array only if it saw the memory taken.
    for call in tree::all(root, &["call_expression"]) {
        let name = walk.plan.field(call, "function");
        if ["malloc", "calloc", "realloc", "free"].contains(&name) && !walk.own.contains(&name) {
            walk.plan.insert(call.start_byte(), Q);
        }
    }
    let (mut supplied, main) = prepare(&mut walk.plan, root, request, &format!("{Q}Answer(), "));
    if request.is_c() {
        supplied += &c::as_cpp::prelude(&source);
    }
    let limits = format!(
        "namespace queens_probes {{ const long LIMIT = {}, FUNCTIONS = {}, VARIABLES = {}; const bool HAS_LINES = {}, LENDS_LINKS = {}, SEES_EVERY_FREE = {}; {} }}\n",
        request.limit,
        walk.plan.functions.len(),
        walk.plan.variables.len(),
        walk.plan.has_lines(),
        Regex::new(r"\*\s*&").expect("valid").is_match(&source),
        bounds::sees_every_free(&walk.plan, root),
        results::table(&walk.plan, root),
    );
    let unchecked = if request.checks_bounds { "" } else { UNCHECKED };
    let before = format!("{unchecked}{limits}{PRELUDE}{supplied}#line 1\n");
    // So too for the arguments of a call.
    let after = format!("#define calloc {Q}calloc\n{main}");
    walk.plan.finish("program", &before, &after)
}

fn plain(request: &Request) -> Probed {
    let tree = queens_code::language::CPP.syntax.parse(&request.source);
    let mut plan = Plan::new(&request.source, Detail::Calls);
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
    let all = match request.is_c() {
        true => include_str!("../../preludes/supplied.h"),
        false => include_str!("../../preludes/supplied.hpp"),
    };
    let mut supplied = c::headers(request);
    match names.find(|name| plan.text(*name) == "main") {
        Some(main) => {
            plan.replace(main.byte_range(), "queens_main");
            supplied += "#include <stdlib.h>\n";
        }
        None => supplied += all.split("\n\n").next().unwrap_or_default(),
    }
    supplied += &format!("\n{}", supplied_classes(all, request));
    (
        supplied,
        format!("signed main() {{ {taker}(({call})); }}\n"),
    )
}
