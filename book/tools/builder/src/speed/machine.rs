//! The machine that a benchmark ran on.

use serde::{Deserialize, Serialize};
use std::env::consts::{ARCH, OS};
use std::process::Command;

#[derive(Deserialize, Serialize)]
pub struct Machine {
    pub processor: String,
    pub cores: usize,
    pub system: String,
    pub compiler: String,
    /// The kernel that `fastest` chooses here.
    pub kernel: String,
}

impl Machine {
    pub fn this() -> Machine {
        let rustc = output("rustc", &["--version"]).unwrap_or_else(|| "rustc".into());
        Machine {
            processor: processor().unwrap_or_else(|| ARCH.into()),
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            system: format!("{OS} {ARCH}"),
            compiler: rustc.split(" (").next().unwrap_or_default().into(),
            kernel: queens::fastest::Counter::new().kernel().name().into(),
        }
    }
}

fn processor() -> Option<String> {
    match OS {
        "macos" => output("sysctl", &["-n", "machdep.cpu.brand_string"]),
        "windows" => std::env::var("PROCESSOR_IDENTIFIER").ok(),
        _ => {
            let facts = std::fs::read_to_string("/proc/cpuinfo").ok()?;
            let line = facts.lines().find(|line| line.starts_with("model name"))?;
            Some(
                line.split_once(':')?
                    .1
                    .trim()
                    .replace("(R)", "")
                    .replace("(TM)", ""),
            )
        }
    }
}

fn output(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program).args(arguments).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().into())
}
