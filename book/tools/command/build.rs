//! Joins the files of the page that `queens step` writes, so that the command can embed it.

fn main() {
    println!("cargo::rerun-if-changed=book/tools/command/build.rs");
    #[cfg(feature = "cli")]
    join_page();
}

#[cfg(feature = "cli")]
fn join_page() {
    use std::{env, fs, path::Path};

    let read = |file: &str| {
        let path = format!("book/theme/{file}");
        println!("cargo::rerun-if-changed={path}");
        fs::read_to_string(&path).map_err(|cause| format!("cannot read {path}: {cause}"))
    };
    let page =
        queens_joiner::page("alone/page.html", read).unwrap_or_else(|error| panic!("{error}"));
    let folder = env::var_os("OUT_DIR").expect("Cargo names a folder for what a build makes");
    fs::write(Path::new(&folder).join("page.html"), page).expect("that folder can be written");
}
