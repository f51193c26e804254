//! Recordings take seconds to make, so they are kept under `target/` with a digest of their sources.

use crate::project;
use anyhow::{Context, Result, anyhow};
use queens_code::language::RUST;
use queens_engine::Local;
use queens_recorder::{Recording, Request};
use queens_words::Lang;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

/// Besides the program itself, what is kept depends on this: see `makers.rs`.
const MAKERS: &str = env!("RECORDING_MAKERS");

/// Records one Rust program as often as is wanted, and compiles it once.
pub struct Recorder<'a> {
    engine: Local,
    name: &'a str,
    program: &'a str,
}

impl Recorder<'_> {
    pub fn record(&mut self, input: &str) -> Result<Recording> {
        let mut request = self.request();
        request.input = input.into();
        self.run(&request)
    }

    /// Records the first steps of a run that may never end, and does not wait long for it to.
    pub fn record_start(&mut self, input: &str, steps: usize) -> Result<Recording> {
        let mut request = self.request();
        (request.input, request.limit, request.time) =
            (input.into(), steps, Duration::from_secs(1));
        let mut recording = self.run(&request)?;
        // How far it got after those depends on the clock, and the site must not.
        for function in &mut recording.functions {
            function.calls = 0;
        }
        Ok(recording)
    }

    /// Records an expression in place of `main`, as far as a reader might follow it.
    pub fn record_call(&mut self, call: &str, input: &str) -> Result<Recording> {
        let mut request = self.request();
        (request.call, request.limit) = (Some(call.to_owned()), 20_000);
        request.input = input.into();
        self.run(&request)
    }

    fn request(&self) -> Request {
        Request::new(&RUST, &format!("{}.rs", self.name), self.program)
    }

    fn run(&mut self, request: &Request) -> Result<Recording> {
        queens_recorder::record(&mut self.engine, request)
            .map_err(|message| anyhow!(Lang::En.words().say(&message)))
            .with_context(|| format!("cannot record the program `{}`", self.name))
    }
}

/// The lines of JSON that `make` gives for a program, or gave when last it was the same.
pub fn recorded(
    name: &str,
    program: &str,
    make: impl FnOnce(&mut Recorder) -> Result<Vec<String>>,
) -> Result<Vec<String>> {
    // Whoever asks second for one program waits for the first, and then finds its work done.
    static TURNS: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let mut turns = TURNS.lock().unwrap_or_else(PoisonError::into_inner);
    let turn = Arc::clone(turns.entry(name.to_owned()).or_default());
    drop(turns);
    let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
    let (folder, digest) = (project::kept("recordings")?, digest(program));
    let path = folder.join(format!("{name}.jsonl"));
    let kept = fs::read_to_string(&path).unwrap_or_default();
    if kept.lines().next() == Some(&digest) {
        return Ok(kept.lines().skip(1).map(str::to_owned).collect());
    }
    let engine = Local::default();
    let lines = make(&mut Recorder {
        engine,
        name,
        program,
    })?;
    fs::create_dir_all(&folder)?;
    // Another process may be reading it, and must never see half.
    let mut file = tempfile::NamedTempFile::new_in(&folder)?;
    file.write_all(format!("{digest}\n{}\n", lines.join("\n")).as_bytes())?;
    file.persist(&path)?;
    Ok(lines)
}

fn digest(program: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (program, MAKERS).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
