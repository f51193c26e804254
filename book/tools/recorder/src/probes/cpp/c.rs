//! C is compiled as C++. These are the liberties of C that textbooks take most often.

use super::declarators::function_name;
use crate::probes::plan::Plan;
use crate::probes::tree;
use crate::{Detail, Request};

/// C lets a program call `abs` or `exit` without them.
pub fn headers(request: &Request) -> String {
    let names = ["stdio", "stdlib", "string"]
        .iter()
        .filter(|_| request.is_c());
    names.map(|name| format!("#include <{name}.h>\n")).collect()
}

/// Allows `void main`, and a call above the function that it calls.
pub fn as_cpp(request: &Request) -> String {
    if !request.is_c() {
        return request.source.clone();
    }
    let source = request.language.syntax.read(&request.source);
    let mut plan = Plan::new(&request.source, Detail::Calls);
    let functions = tree::outermost(source.root().node, &["function_definition"]);
    for (at, &function) in functions.iter().enumerate() {
        let (Some(name), Some(body)) = (
            function_name(function),
            function.child_by_field_name("body"),
        ) else {
            continue;
        };
        let name = plan.text(name);
        let result = function.child_by_field_name("type");
        if let Some(void) = result.filter(|it| name == "main" && plan.text(*it) == "void") {
            plan.replace(void.byte_range(), "int");
            for exit in tree::all(body, &["return_statement"]) {
                plan.replace(exit.byte_range(), "return 0;");
            }
        }
        let mentions = |text: &str| tree::words(text).contains(&name);
        let caller = functions[..at].iter().find(|it| mentions(plan.text(**it)));
        let head = &source.code()[function.start_byte()..body.start_byte()];
        if let Some(caller) = caller.filter(|it| !mentions(&source.bare()[..it.start_byte()])) {
            plan.insert(
                caller.start_byte(),
                format!("{}; ", head.replace('\r', " ")),
            );
        }
    }
    plan.finish("", "", "").source
}
