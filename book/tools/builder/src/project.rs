//! Where the project's files are, and reading them.

use anyhow::{Context, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// The folder that holds the workspace. Tests that edit the book name a copy in `QUEENS_ROOT`.
pub fn root() -> &'static Path {
    static COPY: LazyLock<Option<OsString>> = LazyLock::new(|| std::env::var_os("QUEENS_ROOT"));
    if let Some(copy) = &*COPY {
        return Path::new(copy);
    }
    let builder = Path::new(env!("CARGO_MANIFEST_DIR"));
    builder
        .ancestors()
        .nth(3)
        .expect("the builder is three folders down")
}

/// A folder for what is slow to make. It is beside the builder's executable, which its tests
/// share, wherever the book's root is.
pub fn kept(name: &str) -> Result<PathBuf> {
    let mut folder = std::env::current_exe()?;
    while folder.pop() && folder.ends_with("deps") {}
    Ok(folder.join(name))
}

/// A text file under [`root`], with `\n` line ends and no BOM however it was saved.
pub fn read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let text = std::fs::read_to_string(root().join(path))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(clean(&text))
}

pub fn clean(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
