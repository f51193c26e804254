//! Joins the script of the page that `queens step` writes, so that the command can embed it.

fn main() {
    println!("cargo::rerun-if-changed=book/tools/command/build.rs");
    #[cfg(feature = "cli")]
    join_page_script();
}

#[cfg(feature = "cli")]
fn join_page_script() {
    use std::{env, fs, path::Path};

    let read = |module: &str| {
        let path = format!("book/theme/{module}");
        println!("cargo::rerun-if-changed={path}");
        fs::read_to_string(&path).map_err(|cause| format!("cannot read {path}: {cause}"))
    };
    let script =
        queens_joiner::join("alone/page.js", read).unwrap_or_else(|error| panic!("{error}"));
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder for what a build makes");
    fs::write(Path::new(&folder).join("page.js"), script).expect("that folder can be written");
}
