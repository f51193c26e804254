//! Since Java 25, a file may have its methods outside any class. Whatever we add to such a
//! *compact* file would be inside the class that Java makes of it, so we make that class ourselves.

use super::syntax::SYNTAX;
use crate::patterns::regex;
use crate::source::words;
use tree_sitter::Node;

pub const CLASS: &str = "Main";

/// A compact file has all of `java.base` without asking. Unlike `import module`, these suit any JDK.
const PACKAGES: &str = "io math nio.file text time util util.concurrent util.concurrent.atomic util.function util.regex util.stream";

/// An ordinary file that does the same, on the same lines. Nothing if it is ordinary already.
pub fn as_ordinary(text: &str) -> Option<String> {
    let source = SYNTAX.read(text);
    let (root, bare) = (source.root().node, source.bare());
    let items = Vec::from_iter(root.named_children(&mut root.walk()));
    let code = |node: Node| &bare[node.byte_range()];
    let name = |node: Node| node.child_by_field_name("name").map_or("", code);
    let is_main = |it: &Node| it.kind() == "method_declaration" && name(*it) == "main";
    // A `}` too many also leaves `main` outside.
    if !items.iter().any(is_main) || bare.matches('{').count() != bare.matches('}').count() {
        return None;
    }
    let members = Vec::from_iter(items.iter().flat_map(|&item| {
        match item.kind() {
            "method_declaration" => vec![name(item)],
            _ => Vec::from_iter(
                item.children_by_field_name("declarator", &mut item.walk())
                    .map(name),
            ),
        }
    }));
    let mut ordinary = text.to_owned();
    // A class that needs no object round it can then be made from outside.
    for &class in items
        .iter()
        .rev()
        .filter(|it| it.kind() == "class_declaration")
    {
        let head = code(class).split('{').next().unwrap_or_default();
        let needs_one = words(code(class)).any(|it| members.contains(&it));
        if !needs_one && !words(head).any(|it| it == "static") {
            ordinary.insert_str(class.start_byte(), "static ");
        }
    }
    let imports = regex(r"\bimport\s[^;{]*;").find_iter(bare).last();
    let supplied = String::from_iter(
        PACKAGES
            .split(' ')
            .map(|it| format!("import java.{it}.*; ")),
    );
    ordinary.insert_str(
        imports.map_or(0, |it| it.end()),
        &format!("{supplied}class {CLASS} {{ "),
    );
    Some(ordinary + "\n}")
}
