//! The scripts' types for all that Rust sends them are derived from Rust's own.

use queens_book::directives::questions::FieldJson;
use queens_book::site::data::Data;
use queens_book::site::serve::Offer;
use queens_book::widgets::SolverListing;
use queens_book::widgets::example::ExampleStepper;
use queens_tutor::page::{Question, ReplayRequest, Reply};
use std::any::{TypeId, type_name};
use std::collections::BTreeMap;
use std::{env, fs};
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../theme/wire.d.ts");
const REFRESH: &str = "QUEENS_REFRESH=1 cargo test --test declarations";

/// Gathers a type, and each that it holds, by their names in TypeScript.
struct Declarations {
    config: Config,
    found: BTreeMap<String, (TypeId, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // A number or a list needs no declaration.
        if T::output_path().is_none() {
            return;
        }
        let (name, id) = (T::ident(&self.config), TypeId::of::<T::WithoutGenerics>());
        let text = format!("{}{}", T::docs().unwrap_or_default(), T::decl(&self.config));
        match self.found.insert(name.clone(), (id, text)) {
            Some((other, _)) => assert!(other == id, "{} is a second `{name}`", type_name::<T>()),
            None => T::visit_dependencies(self),
        }
    }
}

fn derived() -> String {
    let mut declarations = Declarations {
        // `JSON.parse` makes no `bigint`.
        config: Config::new().with_large_int("number"),
        found: BTreeMap::new(),
    };
    declarations.visit::<Question>();
    declarations.visit::<ReplayRequest>();
    declarations.visit::<Reply>();
    declarations.visit::<Data>();
    declarations.visit::<Offer>();
    declarations.visit::<ExampleStepper>();
    declarations.visit::<SolverListing>();
    declarations.visit::<FieldJson>();
    let types = declarations.found.into_values().map(|(_, text)| {
        let lines = text.lines().map(|line| format!("  {}\n", line.trim_end()));
        lines.collect::<String>()
    });
    let types = Vec::from_iter(types).join("\n");
    format!(
        "// What passes between Rust and the scripts. Change the Rust types, and then run\n\
         // {REFRESH}\n\ndeclare namespace Wire {{\n{types}}}\n"
    )
}

#[test]
fn the_scripts_types_are_those_of_rust() {
    let derived = derived();
    if env::var_os("QUEENS_REFRESH").is_some() {
        fs::write(FILE, &derived).unwrap();
    }
    assert!(
        fs::read_to_string(FILE)
            .unwrap()
            .lines()
            .eq(derived.lines()),
        "book/theme/wire.d.ts is stale. To refresh it, run: {REFRESH}"
    );
}
