//! Python needs no insertions: the program is handed, as text, to a tracer.

use super::plan::Plan;
use super::{Probed, Prober};
use crate::{Detail, Request};

pub static PROBER: Prober = Prober {
    id: "python",
    probe,
    plain: |request| Plan::new(&request.source, Detail::Calls).finish("program", "", ""),
    harmless_call: "None",
};

const PRELUDE: &str = concat!(
    include_str!("../preludes/values.py"),
    include_str!("../preludes/effects.py"),
    include_str!("../preludes/frames.py"),
    include_str!("../preludes/depth.py"),
    include_str!("../preludes/counts.py"),
    include_str!("../preludes/tracer.py"),
    include_str!("../preludes/run.py"),
);

fn probe(request: &Request, detail: Detail) -> Probed {
    let (supplied, call) = match &request.call {
        Some(call) => (include_str!("../preludes/supplied.py"), &call[..]),
        None => ("", ""),
    };
    // A string in JSON is one in Python too.
    let texts = [&request.file, &request.source, supplied, call];
    let texts = serde_json::to_string(&texts).expect("they are only text");
    let start = format!("run(*{texts}, {})\n", request.limit);
    Plan::new(PRELUDE, detail).finish("queens_probes", "", &start)
}
