//! Python needs no insertions: the program is handed, as text, to a tracer.

use super::plan::Plan;
use super::{Entry, Outline, Probed, Prober};
use crate::{Detail, Request};
use regex_lite::Regex;
use serde_json::json;

pub static PROBER: Prober = Prober {
    id: "python",
    probe,
    plain: |request| Plan::new(&request.source, Detail::Calls).finish("program", "", ""),
    harmless_call: "None",
    outline,
    readers: &["input", "stdin", "fileinput", "open"],
};

const PRELUDE: &str = concat!(
    include_str!("../preludes/values.py"),
    include_str!("../preludes/effects.py"),
    include_str!("../preludes/frames.py"),
    include_str!("../preludes/tracer.py"),
    include_str!("../preludes/run.py"),
);

fn probe(request: &Request, detail: Detail) -> Probed {
    let (supplied, call) = match &request.call {
        Some(call) => (include_str!("../preludes/supplied.py"), &call[..]),
        None => ("", ""),
    };
    // A string in JSON is one in Python too.
    let texts = json!([request.file, request.source, supplied, call]);
    let start = format!("run(*{texts}, {})\n", request.limit);
    Plan::new(PRELUDE, detail).finish("queens_probes", "", &start)
}

/// By lines and their indentation, since a wrong guess costs only a poorer hint.
fn outline(source: &str) -> Outline {
    let pattern = |text| Regex::new(text).expect("valid");
    let code = pattern(r#"(?s)""".*?"""|'''.*?'''|#[^\n]*"#).replace_all(source, "");
    let definition = pattern(r"(?m)^([ \t]*)(class|def) +(\w+) *(?:\(([^)]*)\))?");
    let found: Vec<_> = definition.captures_iter(&code).collect();
    let (mut entries, mut class, mut method_depth) = (Vec::new(), None, None);
    let outer = found.iter().filter_map(|it| {
        let depth = it[1].len();
        if depth == 0 {
            (class, method_depth) = ((&it[2] == "class").then(|| it[3].to_owned()), None);
        }
        let is_method = class.is_some() && depth > 0 && *method_depth.get_or_insert(depth) == depth;
        (&it[2] == "def" && (depth == 0 || is_method)).then(|| (it, class.clone()))
    });
    let outer: Vec<_> = outer.collect();
    for (at, (it, class)) in outer.iter().enumerate() {
        let whole = |at: usize| outer.get(at).and_then(|next| next.0.get(0));
        let start = whole(at).map_or(0, |it| it.end());
        let body = &code[start..whole(at + 1).map_or(code.len(), |it| it.start())];
        let parameters = it.get(4).map_or("", |it| it.as_str()).split(',');
        let is_needed = |it: &&str| !matches!(it.trim(), "" | "self") && !it.contains('=');
        let parameters = parameters.filter(is_needed).collect();
        let receiver = class.as_ref().map(|class| format!("{class}()."));
        if !it[3].starts_with("__") {
            entries.push(Entry::new(
                receiver.unwrap_or_default(),
                &it[3],
                parameters,
                body,
            ));
        }
    }
    let is_idle = pattern(r"^(\s|$|[@)\]}]|(def|class|import|from)\b|\w+ *(:[^=]*)?=[^(]*$)");
    Outline {
        has_main: entries.is_empty() || !code.lines().all(|line| is_idle.is_match(line)),
        entries,
    }
}
