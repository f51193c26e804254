//! Recordings take seconds to make, so they are kept under `target/` with a digest of their sources.

use anyhow::{Context, Result, anyhow};
use queens_code::language::RUST;
use queens_engine::Local;
use queens_recorder::{Recording, Request};
use queens_words::Lang;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

/// Besides the program itself, what is kept depends on this: see `makers.rs`.
const MAKERS: &str = env!("RECORDING_MAKERS");

/// Records one Rust program as often as is wanted, and compiles it once.
pub struct Recorder<'a> {
    engine: Local,
    name: &'a str,
    program: &'a str,
}

impl Recorder<'_> {
    pub fn record(&mut self, input: &str, limit: Option<usize>) -> Result<Recording> {
        let mut request = self.request();
        request.input = input.into();
        request.limit = limit.unwrap_or(request.limit);
        self.run(&request)
    }

    /// Records an expression in place of `main`, as far as a reader might follow it.
    pub fn record_call(&mut self, call: &str) -> Result<Recording> {
        let mut request = self.request();
        (request.call, request.limit) = (Some(call.to_owned()), 20_000);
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
    // The second edition waits for the first, and then finds its work done.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let (folder, digest) = (folder()?, digest(program));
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

/// Beside the builder's executable, which its tests share, wherever the book's root is.
fn folder() -> Result<PathBuf> {
    let mut folder = env::current_exe()?;
    while folder.pop() && folder.ends_with("deps") {}
    Ok(folder.join("recordings"))
}

fn digest(program: &str) -> String {
    let mut hasher = DefaultHasher::new();
    (program, MAKERS).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
