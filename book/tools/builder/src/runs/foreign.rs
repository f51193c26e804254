//! Runs Python, Java and C++, and compiles each program only once: what was compiled is kept
//! for the next `cargo test`. What it printed is not. Within one process, many blocks have the
//! same program, and it is run once for them all.

use super::printout::Printout;
use anyhow::{Result, anyhow, bail};
use queens_code::job::{End, Engine, Job, Ran};
use queens_code::language::Language;
use queens_engine::Local;
use queens_words::Lang;
use regex::Regex;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Each source has an engine of its own, so that one program need not wait for another.
static PROGRAMS: Mutex<BTreeMap<String, Arc<Mutex<Program>>>> = Mutex::new(BTreeMap::new());

struct Program {
    engine: Local,
    /// By their arguments.
    runs: BTreeMap<Vec<String>, Ran>,
}

/// Removes what was compiled when it is dropped, which a static never is.
pub struct Tidy;

impl Drop for Tidy {
    fn drop(&mut self) {
        PROGRAMS.lock().expect("no run panics").clear();
    }
}

pub fn run(language: &'static Language, source: &str, arguments: &[&str]) -> Result<Printout> {
    // `java FILE` starts the first class of the file.
    let class = Regex::new(r"(?m)^(?:public )?class (\w+) \{").expect("a valid pattern");
    let name = class.captures(source).map(|found| found[1].to_owned());
    let mut job = Job::new(language, name.as_deref().unwrap_or("main"), source);
    job.arguments = arguments.iter().map(|&word| word.to_owned()).collect();
    job.limits.time = Duration::from_secs(60);
    let engine = Local::for_test();
    let new = Arc::new(Mutex::new(Program {
        engine,
        runs: BTreeMap::new(),
    }));
    let mut programs = PROGRAMS.lock().expect("no run panics");
    let program = Arc::clone(programs.entry(source.to_owned()).or_insert(new));
    drop(programs);
    let Program { engine, runs } = &mut *program.lock().expect("no run panics");
    if !runs.contains_key(&job.arguments) {
        let ran =
            (engine.run(&job)).map_err(|cause| anyhow!(Lang::of_process().words().say(&cause)))?;
        runs.insert(job.arguments.clone(), ran);
    }
    let ran = runs[&job.arguments].clone();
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
