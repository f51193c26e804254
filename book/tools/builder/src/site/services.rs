//! What the page needs to compile on an outside service just as the local engine does.

use super::assets::theme;
use anyhow::Result;
use queens_code::job::Build;
use queens_code::language::{CPP, JAVA, RUST};
use serde_json::{Value, json};

// Named here so that rustfmt and Clippy see it.
#[cfg(all(test, unix))]
#[allow(dead_code)]
#[path = "../../../../theme/parts/services/supervisors/supervisor.rs"]
mod rust_supervisor;

/// A `Toolchain` of `parts/services/batch.js` for each language that is compiled.
pub fn toolchains() -> Result<Value> {
    let mut toolchains = json!({});
    for (language, supervisor) in [
        (&RUST, "supervisor.rs"),
        (&JAVA, "Supervisor.java"),
        (&CPP, "supervisor.cpp"),
    ] {
        let compiler = language.toolchain.compiler.as_ref().expect("compiled");
        let arguments = |build| [compiler.tool.arguments, compiler.arguments(build)].concat();
        toolchains[language.id] = json!({
            "supervisor": theme(&format!("parts/services/supervisors/{supervisor}"))?,
            "extension": language.extension(),
            "dialects": compiler.dialects,
            "arguments": {
                "checked": arguments(Build::Checked),
                "optimised": arguments(Build::Optimised),
                "traced": arguments(Build::Traced),
            },
        });
    }
    Ok(toolchains)
}
