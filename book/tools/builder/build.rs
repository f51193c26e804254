//! Tells the cache of recordings what they depend on. Also, skeptic finds the compiled
//! libraries from a build script's `OUT_DIR`, and needs the target's name.

#[path = "src/widgets/makers.rs"]
mod makers;

use std::path::Path;
use std::process::Command;
use std::{env, io};

fn main() -> io::Result<()> {
    let variable = |name| env::var(name).expect("Cargo sets it");
    println!("cargo::rustc-env=TARGET={}", variable("TARGET"));

    let compiler = Command::new(variable("RUSTC")).arg("--version").output()?;
    let mut digests = String::from_utf8_lossy(&compiler.stdout).trim().to_owned();
    for path in makers::sources(Path::new("../../.."))? {
        println!("cargo::rerun-if-changed={}", path.display());
        digests += &format!(" {:x}", makers::digest(&path)?);
    }
    println!("cargo::rustc-env=RECORDING_MAKERS={digests}");
    Ok(())
}
