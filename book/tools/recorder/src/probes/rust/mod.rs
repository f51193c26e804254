//! Rust's files and items. `functions` and `blocks` walk on, `changes` says
//! which variables to look at, and `debug` sees that they can be written.

mod blocks;
mod changes;
mod debug;
mod functions;

use super::plan::Plan;
use super::tree::{self, children};
use super::{Probed, Prober, supplied_classes};
use crate::{Detail, Request};
use tree_sitter::{Node, Tree};

pub static PROBER: Prober = Prober {
    id: "rust",
    probe,
    plain,
    harmless_call: "()",
};

const Q: &str = "crate::queens_probes";

struct Walk<'a> {
    plan: Plan<'a>,
    /// The names of the program's own functions.
    own: Vec<&'a str>,
    /// The structs that are declared round here, with their fields.
    structs: Vec<(&'a str, Vec<&'a str>)>,
    /// What `return` returns here, as `: Type`. Nothing in a closure that has no frame.
    result: Option<String>,
    /// The text of the function's body.
    body: &'a str,
}

fn parse(source: &str) -> Tree {
    queens_code::language::RUST.syntax.parse(source)
}

fn probe(request: &Request, detail: Detail) -> Probed {
    // LeetCode's structs are walked with the program's own, so that their nodes have identities.
    let (structs, supplied) = supplied(request);
    let whole = format!("{}\n{structs}", request.source);
    let tree = parse(&whole);
    let plan = Plan::new(&whole, detail);
    let functions = tree::all(tree.root_node(), &["function_item"]).into_iter();
    let mut walk = Walk {
        own: functions.map(|it| plan.field(it, "name")).collect(),
        plan,
        structs: Vec::new(),
        result: None,
        body: "",
    };
    walk.items(tree.root_node());
    rename_main(&mut walk.plan, tree.root_node());
    let main = match &request.call {
        Some(call) => format!("|| {Q}::answer({Q}::Shown(&{Q}::whole({call})).text())"),
        None => "queens_main".to_owned(),
    };
    let source = request.language.syntax.read(&request.source);
    let constants = [
        format!("FUNCTIONS: usize = {}", walk.plan.functions.len()),
        format!("LIMIT: usize = {}", request.limit),
        format!("LAST_LINE: u32 = {}", request.source.lines().count()),
        format!("HAS_LINES: bool = {}", walk.plan.has_lines()),
        format!("CATCHES_PANICS: bool = {}", source.has("catch_unwind")),
        format!(
            "LENDS_PARTS: bool = {}",
            source.has(r"&mut\s*[\w.]+[\[.]|_mut\(|in\s+&mut")
        ),
        // A flush by one thread would wait for another that holds the lock of standard output.
        format!(
            "SHARES_A_LOCK: bool = {}",
            source.has(r"\block\b") && source.has("spawn")
        ),
    ];
    let constants = constants.map(|it| format!("const {it};\n")).concat();
    let after = format!(
        "{supplied}fn main() -> ::std::process::ExitCode {{ {Q}::run({main}) }}\nmod queens_probes {{\n{}{constants}}}\n",
        concat!(
            include_str!("../../preludes/probes.rs"),
            include_str!("../../preludes/values.rs"),
            include_str!("../../preludes/parts.rs")
        ),
    );
    let after = format!("{}\n{after}", request.library);
    walk.plan.finish("program", "", &after)
}

fn plain(request: &Request) -> Probed {
    let tree = parse(&request.source);
    let mut plan = Plan::new(&request.source, Detail::Calls);
    let (structs, rest) = supplied(request);
    let mut after = format!("{}\n{structs}{rest}", request.library);
    if let Some(call) = &request.call {
        rename_main(&mut plan, tree.root_node());
        after += &format!("fn main() {{ let _ = {call}; }}\n");
    }
    plan.finish("program", "", &after)
}

/// What LeetCode declares for its solutions, and the program does not: the structs, and the rest.
fn supplied(request: &Request) -> (String, String) {
    let all = include_str!("../../preludes/supplied.rs");
    let (mut structs, mut rest) = (String::new(), String::new());
    for item in supplied_classes(all, request).split_terminator("\n\n") {
        let (own, methods) = item.split_at(item.find("\nimpl").unwrap_or(item.len()));
        (structs, rest) = (structs + own + "\n", rest + methods + "\n");
    }
    if !structs.is_empty() {
        rest += all.split("\n\n").next().unwrap_or_default();
    }
    (structs, rest + "\n")
}

fn rename_main(plan: &mut Plan, root: Node) {
    let functions = children(root)
        .into_iter()
        .filter(|it| it.kind() == "function_item");
    for name in functions.filter_map(|it| it.child_by_field_name("name")) {
        if plan.text(name) == "main" {
            plan.replace(name.byte_range(), "queens_main");
        }
    }
}

impl<'a> Walk<'a> {
    /// A file or a module.
    fn items(&mut self, list: Node) {
        let (saved, structs) = (self.plan.scoped(), self.structs.len());
        self.plan.bindings.clear();
        let items = children(list);
        items.iter().for_each(|&item| self.declare(item));
        items.iter().for_each(|&item| _ = self.item(item));
        self.plan.restore(saved);
        self.structs.truncate(structs);
    }

    /// What may be used before the line that declares it.
    fn declare(&mut self, item: Node) {
        let name = self.plan.field(item, "name");
        match item.kind() {
            "const_item" => _ = self.plan.shared(name, name.to_owned()),
            "static_item" => {
                let code = format!("*unsafe {{ &*&raw const {name} }}");
                self.plan.shared(name, code).is_mutable = true;
            }
            "struct_item" | "enum_item" => {
                self.give_debug(item);
                let fields = tree::all(item, &["field_identifier"]).into_iter();
                // A node of a tree is an argument like any other, and its fields are not shared.
                if item.kind() == "struct_item" && !self.links_to_itself(item) {
                    let fields = fields.map(|it| self.plan.text(it)).collect();
                    self.structs.push((name, fields));
                }
            }
            _ => {}
        }
    }

    fn item(&mut self, item: Node) -> Option<()> {
        let body = item.child_by_field_name("body")?;
        match item.kind() {
            "mod_item" => self.items(body),
            "impl_item" | "trait_item" => {
                children(body).into_iter().for_each(|it| _ = self.item(it))
            }
            "function_item" => {
                let modifiers = children(item)
                    .into_iter()
                    .find(|it| it.kind() == "function_modifiers");
                let modifiers = modifiers.map_or("", |it| self.plan.text(it));
                if !modifiers.contains("const") && !modifiers.contains("async") && !item.has_error()
                {
                    self.function(self.plan.field(item, "name"), item, &[]);
                }
            }
            _ => {}
        }
        Some(())
    }
}
