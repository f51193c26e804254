//! Runs Python, Java and C++, and compiles each program only once: what was compiled is kept
//! for the next `cargo test`. What it printed is not.

use super::printout::Printout;
use crate::project;
use anyhow::{Result, anyhow, bail};
use queens_code::job::{End, Engine, Job};
use queens_code::language::Language;
use queens_engine::Local;
use queens_words::Lang;
use regex::Regex;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// An engine for each source, so that one program need not wait for another.
static ENGINES: Mutex<BTreeMap<String, Arc<Mutex<Local>>>> = Mutex::new(BTreeMap::new());

/// Removes what was compiled when it is dropped, which a static never is.
pub struct Tidy;

impl Drop for Tidy {
    fn drop(&mut self) {
        ENGINES.lock().expect("no run panics").clear();
    }
}

pub fn run(language: &'static Language, source: &str, arguments: &[&str]) -> Result<Printout> {
    // `java FILE` starts the first class of the file.
    let class = Regex::new(r"(?m)^(?:public )?class (\w+) \{").expect("a valid pattern");
    let name = class.captures(source).map(|found| found[1].to_owned());
    let mut job = Job::new(language, name.as_deref().unwrap_or("main"), source);
    job.arguments = arguments.iter().map(|&word| word.to_owned()).collect();
    job.limits.time = Duration::from_secs(60);
    let keeping = Arc::new(Mutex::new(Local::keeping(project::kept("programs")?)));
    let mut engines = ENGINES.lock().expect("no run panics");
    let engine = engines.entry(source.to_owned()).or_insert(keeping).clone();
    drop(engines);
    let ran = engine.lock().expect("no run panics").run(&job);
    let ran = ran.map_err(|cause| anyhow!(Lang::of_process().words().say(&cause)))?;
    let printed = String::from_utf8_lossy(&[ran.stdout, ran.stderr].concat()).replace("\r\n", "\n");
    match ran.end {
        End::Rejected => bail!("it does not compile:\n{}", ran.compiler),
        End::Exited(_) | End::Signalled(_) => Ok(Printout {
            succeeded: ran.end == End::Exited(0),
            printed,
        }),
        end => bail!("it was stopped, {end:?}:\n{printed}"),
    }
}
