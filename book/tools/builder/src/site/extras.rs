//! What lets a static site run the tutor: its WebAssembly, and Pyodide for Python.
//!
//! They need more than Rust, so only `cargo book build --complete` adds them. It has Cargo
//! build the tutor each time, so a site never holds one that is older than its sources.

use super::Files;
use crate::project;
use anyhow::{Context, Result, ensure};
use queens_words::{Catalogue, msg};
use serde::Serialize;
use serde_json::Value;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const TARGET: &str = "wasm32-unknown-unknown";

/// The linker's own is 1 MiB. The tutor walks syntax trees by recursion.
const STACK: usize = 8 << 20;

/// The files of Pyodide's package that a browser needs, by what `workers/python.js` calls them.
const PYODIDE: &[(&str, &str)] = &[
    ("loader", "pyodide.mjs"),
    ("runtime", "pyodide.asm.mjs"),
    ("wasm", "pyodide.asm.wasm"),
    ("library", "python_stdlib.zip"),
    ("lock", "pyodide-lock.json"),
];

#[derive(Default)]
pub struct Extras {
    pub files: Files,
    pub listed: Option<Downloads>,
}

/// The files of each worker, by what it calls them.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Downloads {
    tutor: BTreeMap<&'static str, Download>,
    python: BTreeMap<&'static str, Download>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Download {
    /// From the top of the site.
    path: String,
    /// In bytes.
    size: usize,
}

impl Extras {
    /// `words` are those of `book/words/<lang>/chores.toml`.
    pub fn build(words: &Catalogue) -> Result<Extras> {
        let mut extras = Extras::default();
        let python = extras.add_python(words)?;
        let tutor = compile_tutor(words)?;
        // With a new name for each build, no cache can pair an old tutor with new pages.
        let mut hasher = DefaultHasher::new();
        hasher.write(&tutor);
        let name = format!("tutor-{:016x}.wasm", hasher.finish());
        let tutor = BTreeMap::from([("wasm", extras.add(&name, tutor))]);
        extras.listed = Some(Downloads { tutor, python });
        Ok(extras)
    }

    fn add(&mut self, name: &str, contents: Vec<u8>) -> Download {
        let path = format!("extras/{name}");
        let size = contents.len();
        self.files.add(path.clone(), contents);
        Download { path, size }
    }

    fn add_python(&mut self, words: &Catalogue) -> Result<BTreeMap<&'static str, Download>> {
        let manifest = |path| Ok::<Value, anyhow::Error>(project::read(path)?.parse()?);
        let pinned = &manifest("package.json")?["devDependencies"]["pyodide"];
        let version = pinned.as_str().context("package.json lacks pyodide")?;
        let installed = manifest("node_modules/pyodide/package.json").unwrap_or_default();
        ensure!(
            installed["version"] == version,
            words.say(&msg!("chore.no-pyodide", version = version))
        );
        let mut listed = BTreeMap::new();
        for &(role, name) in PYODIDE {
            let contents = read(&project::root().join("node_modules/pyodide").join(name))?;
            listed.insert(
                role,
                self.add(&format!("pyodide-{version}/{name}"), contents),
            );
        }
        let licence = project::read("book/tools/wasm/PYODIDE-LICENSE.txt")?;
        self.add(&format!("pyodide-{version}/LICENSE.txt"), licence.into());
        Ok(listed)
    }
}

fn compile_tutor(words: &Catalogue) -> Result<Vec<u8>> {
    let folder = super::folder().with_file_name("wasm");
    let folder = std::path::absolute(folder)?;
    // The target has no C library, so tree-sitter brings the headers that it needs.
    let flags = format!(
        "-I{} -include stddef.h -Dstatic_assert=_Static_assert",
        shlex::try_quote(&tree_sitter_headers()?.to_string_lossy())?
    );
    let mut command = cargo("rustc");
    command
        .args(["--package", "queens-wasm", "--profile", "wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        .args(["--", &format!("-Clink-arg=-zstack-size={STACK}")])
        .env("CFLAGS_wasm32_unknown_unknown", flags)
        .env("CC_SHELL_ESCAPED_FLAGS", "1");
    if let Some(rustc) = env::var_os("QUEENS_WASM_RUSTC") {
        command.env("RUSTC", rustc);
    }
    ensure!(
        command.status().context("cannot run cargo")?.success(),
        words.say(&msg!("chore.no-wasm", target = TARGET))
    );
    read(&folder.join(TARGET).join("wasm/queens_wasm.wasm"))
}

fn tree_sitter_headers() -> Result<PathBuf> {
    let mut command = cargo("metadata");
    command.args(["--format-version", "1", "--filter-platform", TARGET]);
    let output = command.stderr(Stdio::inherit()).output();
    let metadata: Value = serde_json::from_slice(&output.context("cannot run cargo")?.stdout)
        .context("`cargo metadata` failed")?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let manifest = packages
        .find(|package| package["name"] == "tree-sitter-language")
        .and_then(|package| package["manifest_path"].as_str())
        .context("Cargo.lock lacks tree-sitter-language")?;
    Ok(Path::new(manifest).with_file_name("wasm").join("include"))
}

fn cargo(subcommand: &str) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args([subcommand, "--locked"]);
    command.current_dir(project::root());
    command
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}
