//! What the page needs to compile on an outside service just as the local engine does.

use super::assets::theme;
use anyhow::Result;
use queens_code::job::Build;
use queens_code::language::{C, CPP, JAVA, RUST};
use serde::Serialize;
use std::collections::BTreeMap;

// Named here so that rustfmt and Clippy see it.
#[cfg(all(test, unix))]
#[allow(dead_code)]
#[path = "../../../../theme/parts/services/supervisors/supervisor.rs"]
mod rust_supervisor;

/// How a language is compiled.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Toolchain"))]
pub struct ToolchainJson {
    /// The source of the program that compiles and runs a batch of jobs.
    supervisor: String,
    extension: &'static str,
    dialects: Vec<&'static str>,
    /// The compiler's.
    #[cfg_attr(feature = "types", ts(type = "Record<Build, string[]>"))]
    arguments: BTreeMap<Build, Vec<&'static str>>,
}

/// For each language that is compiled.
pub fn toolchains() -> Result<BTreeMap<&'static str, ToolchainJson>> {
    let mut toolchains = BTreeMap::new();
    for (language, supervisor) in [
        (&RUST, "supervisor.rs"),
        (&JAVA, "Supervisor.java"),
        (&CPP, "supervisor.cpp"),
        (&C, "supervisor.cpp"),
    ] {
        let compiler = language.toolchain.compiler.as_ref().expect("compiled");
        let arguments = |build| [compiler.tool.arguments, compiler.arguments(build)].concat();
        let builds = [Build::Checked, Build::Optimised, Build::Traced];
        let toolchain = ToolchainJson {
            supervisor: theme(&format!("parts/services/supervisors/{supervisor}"))?,
            extension: language.extension(),
            dialects: compiler.dialects.to_vec(),
            arguments: builds.map(|build| (build, arguments(build))).into(),
        };
        toolchains.insert(language.id, toolchain);
    }
    Ok(toolchains)
}
