//! The `Cargo.toml` of a folder of Rust exercises. The checker needs none, but rust-analyzer does.

use crate::whole;
use queens_exercises::Exercise;
use std::fs;
use std::io;
use std::path::Path;

pub const FILE: &str = "Cargo.toml";

const PACKAGE: &str = "name = \"queens-exercises\"";

/// The folder's manifest, if we wrote it.
pub fn own(folder: &Path) -> Option<String> {
    let manifest = fs::read_to_string(folder.join(FILE)).ok()?;
    let is_ours = manifest.lines().any(|line| line == PACKAGE);
    is_ours.then_some(manifest)
}

/// Adds the exercises that it lacks. Another package's manifest is left alone.
pub fn update(folder: &Path, exercises: &[&Exercise]) -> io::Result<()> {
    let path = folder.join(FILE);
    if !fs::metadata(&path).is_ok_and(|facts| facts.len() > 0) {
        // An empty `[workspace]` keeps it apart from any workspace around it.
        let package = format!("[package]\n{PACKAGE}\nedition = \"2024\"\n\n[workspace]\n");
        whole::replace(&path, package.as_bytes())?;
    }
    let Some(manifest) = own(folder) else {
        return Ok(());
    };
    let mut targets = String::new();
    for exercise in exercises {
        let name = exercise.name();
        let target = format!("name = \"{name}\"\npath = \"{name}.rs\"");
        let starter = exercise.code(&queens_code::language::RUST).starter;
        if manifest.contains(&format!("\"{name}\"")) {
            continue;
        } else if starter.contains("fn main(") {
            targets += &format!("\n[[bin]]\n{target}\n");
        } else {
            targets += &format!("\n[[example]]\n{target}\ncrate-type = [\"lib\"]\n");
        }
    }
    match targets.is_empty() {
        true => Ok(()),
        false => whole::replace(&path, (manifest + &targets).as_bytes()),
    }
}
