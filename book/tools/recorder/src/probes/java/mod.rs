//! A Java file as a whole. `classes` and `functions` walk it.

mod classes;
mod functions;

use super::braces::{Inside, Walk};
use super::plan::Plan;
use super::tree::{self, children};
use super::{Probed, Prober, supplied_classes};
use crate::{Detail, Request};
use functions::JAVA;
use queens_code::language::as_ordinary_java;
use tree_sitter::Node;

pub static PROBER: Prober = Prober {
    id: "java",
    probe,
    plain,
    harmless_call: "Thread.yield()",
};

fn probe(request: &Request, detail: Detail) -> Probed {
    let request = &with_a_class(request);
    let tree = queens_code::language::JAVA.syntax.parse(&request.source);
    let (root, plan) = (tree.root_node(), Plan::new(&request.source, detail));
    let methods = tree::all(root, &["method_declaration"]).into_iter();
    let mut walk = Walk {
        own: methods.map(|it| plan.field(it, "name")).collect(),
        plan,
        dialect: &JAVA,
        inside: Inside::default(),
        classes: Vec::new(),
        checks_bounds: true,
        is_c: false,
        rounds: Vec::new(),
    };
    let (package, start, supplied) = prepare(&mut walk.plan, root, request, "QueensProbes.answer");
    walk.nested(root);
    keep_the_channel(&mut walk.plan, root);
    let prelude = include_str!("../../preludes/QueensProbes.java")
        .replace("{start}", &format!("{package}{start}"))
        .replace(
            "{method}",
            if request.call.is_some() {
                "queens$call"
            } else {
                "main"
            },
        )
        .replace("{limit}", &request.limit.to_string());
    let after = supplied + &prelude + include_str!("../../preludes/QueensText.java");
    walk.plan
        .finish(&format!("{package}QueensProbes"), "", &after)
}

/// Java cannot copy a descriptor, so a program that opens standard output for itself gets a stand-in.
fn keep_the_channel(plan: &mut Plan, root: Node) {
    for new in tree::all(root, &["object_creation_expression"]) {
        let stand_in = match tree::words(plan.text(new)).as_slice() {
            [.., "FileDescriptor", "out"]
                if plan.field(new, "type").ends_with("FileOutputStream") =>
            {
                "new QueensProbes.Output()"
            }
            [.., "FileDescriptor", "out"] if plan.field(new, "type").ends_with("FileWriter") => {
                "new java.io.OutputStreamWriter(new QueensProbes.Output())"
            }
            _ => continue,
        };
        if !plan.text(new).contains('\n') {
            plan.replace(new.byte_range(), stand_in);
        }
    }
}

fn with_a_class(request: &Request) -> Request {
    let mut request = request.clone();
    request.source = as_ordinary_java(&request.source).unwrap_or(request.source);
    request
}

fn plain(request: &Request) -> Probed {
    // A call may name the class of a compact file.
    let request = match request.call {
        Some(_) => &with_a_class(request),
        None => request,
    };
    let tree = queens_code::language::JAVA.syntax.parse(&request.source);
    let mut plan = Plan::new(&request.source, Detail::Calls);
    let (package, start, supplied) = prepare(&mut plan, tree.root_node(), request, "queens$take");
    let can_run = request.call.is_none() && !start.is_empty();
    let name = if can_run { &start } else { "program" };
    plan.finish(&format!("{package}{name}"), "", &supplied)
}

/// Frees the classes from their file's name, and adds the call. Gives the package
/// with its dot, the class to start, and what is to follow the source.
fn prepare(
    plan: &mut Plan,
    root: Node,
    request: &Request,
    taker: &str,
) -> (String, String, String) {
    let items = children(root);
    let package = items.iter().find(|it| it.kind() == "package_declaration");
    for modifiers in items
        .iter()
        .filter_map(|it| it.child(0))
        .filter(|it| it.kind() == "modifiers")
    {
        let mut cursor = modifiers.walk();
        let public = modifiers
            .children(&mut cursor)
            .find(|it| it.kind() == "public");
        public.inspect(|it| plan.replace(it.byte_range(), "      "));
    }
    let methods = tree::all(root, &["method_declaration"]);
    let named = |name: &str| {
        methods
            .iter()
            .find(|it| plan.field(**it, "name") == name)
            .copied()
    };
    let (mut start, mut supplied) = (named("main"), String::new());
    if let Some(call) = &request.call {
        // It goes into the class of the method that it names, which may be private.
        start = tree::words(call)
            .into_iter()
            .find_map(named)
            .or(methods.first().copied());
        let outer = start.and_then(|it| {
            tree::ancestors(it)
                .filter(|it| it.kind() == "class_body")
                .last()
        });
        start = outer.and_then(|it| it.named_child(0));
        let method = format!(
            " static void queens$call() {{ {taker}(() -> {call}); }} \
            static void queens$take(Runnable it) {{}} static void queens$take(java.util.concurrent.Callable<Object> it) {{}} "
        );
        outer.inspect(|body| plan.insert(body.end_byte() - 1, method));
        let imports =
            "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
        plan.insert(package.map_or(0, Node::end_byte), imports);
        supplied = supplied_classes(include_str!("../../preludes/Supplied.java"), request);
    }
    let package = package.and_then(|it| children(*it).pop());
    let package = package.map_or(String::new(), |it| format!("{}.", plan.text(it)));
    (
        package,
        start.map_or(Vec::new(), |it| owners(plan, it)).join("$"),
        supplied,
    )
}

/// The classes round a member, the outermost first.
fn owners<'a>(plan: &Plan<'a>, member: Node) -> Vec<&'a str> {
    let mut names: Vec<_> = tree::ancestors(member)
        .map(|it| plan.field(it, "name"))
        .collect();
    names.retain(|name| !name.is_empty());
    names.reverse();
    names
}
