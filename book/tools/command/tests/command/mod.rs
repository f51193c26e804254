//! `queens check` and `queens trace`, and the manners that every subcommand shares.

mod appendix;
mod board;
mod manners;
mod output;
mod trace;

use crate::run::queens;
use serde_json::Value;

/// What `check --json` says, once its status is known to agree.
#[track_caller]
fn findings(flags: &str, input: impl AsRef<[u8]>) -> Value {
    let run = queens(&format!("check --json {flags}"), input);
    let findings: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:?}"));
    assert_eq!(run.status, i32::from(findings["solution"] != true));
    findings
}

/// The name and help of each subcommand, `learn check` and the like among them.
fn helps(path: &str, lang: &str) -> Vec<(String, String)> {
    let help = queens(&format!("{path} --help --lang {lang}"), "").stdout;
    let listed = help
        .lines()
        .skip_while(|line| !["Commands:", "命令:"].contains(line))
        .skip(1);
    let names = listed
        .take_while(|line| !line.is_empty())
        .filter(|line| !line.starts_with("   "));
    let names = names.filter_map(|line| line.split_whitespace().next());
    let inner = names
        .filter(|&name| name != "help")
        .flat_map(|name| helps(&format!("{path} {name}"), lang));
    let mut helps: Vec<_> = inner.collect();
    helps.push((path.trim().to_owned(), help));
    helps
}
