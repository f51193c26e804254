//! Probes that are themselves C. They see calls and returns, and of values only the plain ones.

use super::portable;
use crate::probes::cpp::declarators::{declared, function_name, function_parameters};
use crate::probes::cpp::prepare;
use crate::probes::plan::Plan;
use crate::probes::{Probed, tree};
use crate::{Detail, Request};
use queens_code::language::C;
use tree_sitter::Node;

pub fn probe(request: &Request) -> Probed {
    let source = portable(request);
    let tree = C.syntax.parse(&source);
    let (root, mut plan) = (tree.root_node(), Plan::new(&source, Detail::Calls));
    for node in tree::outermost(root, &["function_definition"]) {
        function(&mut plan, node, request.call.is_some());
    }
    let (supplied, main) = prepare(&mut plan, root, request, "QUEENS_ANSWER");
    let before = format!(
        "{supplied}enum {{ QUEENS_LIMIT = {}, QUEENS_FUNCTIONS = {} }};\n{}#line 1\n",
        request.limit,
        plan.functions.len(),
        include_str!("../../../preludes/calls.h"),
    );
    plan.finish("program", &before, &main)
}

fn function(plan: &mut Plan, node: Node, has_call: bool) -> Option<()> {
    let (head, body) = (function_name(node)?, node.child_by_field_name("body")?);
    let name = Some(plan.text(head)).filter(|&it| it != "main" || !has_call)?;
    let saved = plan.open(name, head, node, &[]);
    let parameters = function_parameters(node).map_or(Vec::new(), tree::children);
    let names = Vec::from_iter(
        parameters
            .into_iter()
            .flat_map(declared)
            .map(|it| plan.text(it.name)),
    );
    let look = |name: &&str| format!("QUEENS_SEE({}, {name}); ", plan.parameter(name).variable);
    let looks = String::from_iter(names.iter().map(look));
    let (id, names) = (plan.current.0, names.join(", "));
    let opening = format!(
        " QUEENS_ENTER({id}); {looks}queens_entered(); typedef __typeof__({name}({names})) queens_type; "
    );
    plan.insert(body.start_byte() + 1, opening);
    let is_void =
        plan.field(node, "type") == "void" && !plan.field(node, "declarator").starts_with('*');
    for exit in tree::all(body, &["return_statement"]) {
        if !is_void && !exit.has_error() && !tree::children(exit).is_empty() {
            plan.insert(exit.start_byte() + "return".len(), " QUEENS_RESULT(");
            plan.insert(exit.end_byte() - 1, ")");
        }
    }
    plan.restore(saved);
    Some(())
}
