//! skeptic finds the compiled libraries from a build script's `OUT_DIR`, and needs the target's name.

fn main() {
    let target = std::env::var("TARGET").expect("Cargo sets TARGET");
    println!("cargo::rustc-env=TARGET={target}");
    println!("cargo::rerun-if-changed=build.rs");
}
