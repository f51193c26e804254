//! Finds the names in C++'s declarations.

use crate::probes::tree::{children, fields};
use tree_sitter::Node;

/// One name, with what is wrapped round it.
pub struct Declared<'t> {
    pub name: Node<'t>,
    pub has_value: bool,
    pub is_reference: bool,
    pub is_pointer: bool,
    /// Or a variable that the parser took for one: `vector<int> a(n);`
    pub is_function: bool,
    /// The sizes of an array, the last first.
    pub sizes: Vec<Option<Node<'t>>>,
}

/// The declarator and those inside it, down to the name.
fn layers(declarator: Node) -> Vec<Node> {
    fn inner<'t>(node: &Node<'t>) -> Option<Node<'t>> {
        match node.kind() {
            "reference_declarator" | "parenthesized_declarator" => children(*node).pop(),
            "qualified_identifier" | "template_function" => node.child_by_field_name("name"),
            _ => node.child_by_field_name("declarator"),
        }
    }
    std::iter::successors(Some(declarator), inner).collect()
}

pub fn declared(declaration: Node) -> Vec<Declared> {
    let mut all = Vec::new();
    for declarator in fields(declaration, "declarator") {
        let layers = layers(declarator);
        let has = |kind: &str| layers.iter().any(|it| it.kind() == kind);
        let last = layers[layers.len() - 1];
        let names = match last.kind() {
            _ if has("qualified_identifier") => Vec::new(),
            "identifier" | "field_identifier" => vec![last],
            "structured_binding_declarator" => children(last),
            _ => Vec::new(),
        };
        let arrays = layers.iter().filter(|it| it.kind() == "array_declarator");
        all.extend(names.into_iter().map(|name| {
            Declared {
                name,
                has_value: has("init_declarator")
                    || declaration.child_by_field_name("value").is_some(),
                is_reference: has("reference_declarator"),
                is_pointer: has("pointer_declarator"),
                is_function: has("function_declarator"),
                sizes: arrays
                    .clone()
                    .map(|it| it.child_by_field_name("size"))
                    .collect(),
            }
        }));
    }
    all
}

/// Nothing for an operator or a destructor.
pub fn function_name(function: Node) -> Option<Node> {
    let name = layers(function.child_by_field_name("declarator")?).pop()?;
    matches!(name.kind(), "identifier" | "field_identifier").then_some(name)
}

/// The class in `Board::place`.
pub fn function_owner(function: Node) -> Option<Node> {
    let layers = layers(function.child_by_field_name("declarator")?);
    let scope = layers
        .iter()
        .rev()
        .find_map(|it| it.child_by_field_name("scope"))?;
    scope.child_by_field_name("name").or(Some(scope))
}

pub fn function_parameters(function: Node) -> Option<Node> {
    let layers = layers(function.child_by_field_name("declarator")?);
    layers
        .iter()
        .rev()
        .find_map(|it| it.child_by_field_name("parameters"))
}
