//! Runs jobs on this computer's own toolchains, under limits of time, memory and output.
//!
//! Of the crates that the hosts share, it alone starts a process or makes a temporary
//! folder. It may not know what a program is for: no exercises, Recordings or boards,
//! and of a language only what `queens_code` says. It is no sandbox: a program runs
//! with the reader's own rights.
//!
//! Each module uses only those after it:
//!
//! - `program` compiles one program, and runs it.
//! - `kept` has compiled programs that outlast the process, for a host that asks for that.
//! - `tools` finds a compiler or an interpreter.
//! - `process` holds a child to its limits, and `usage` measures it.
//! - `cleanup` sees that no process or [`Scratch`] folder outlives its work.
//! - `folder` keeps a scratch folder private, and removes those that a killed run left.

mod cleanup;
mod folder;
mod kept;
mod process;
mod program;
mod tools;
mod usage;

pub use cleanup::Scratch;
pub use kept::{TEST_STORE, test_store};

use program::Program;
use queens_code::job::{Engine, Job, Ran};
use queens_code::language::Language;
use queens_words::{Lang, Message};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::{env, io};
use tools::find;

/// Keeps what it has compiled until it is dropped, so a program that is run
/// again, with other input or limits, is compiled once.
pub struct Local {
    programs: Vec<Program>,
    /// Those that are being compiled before they are asked for.
    coming: Vec<(Job, JoinHandle<Result<Program, Message>>)>,
    stop: Arc<AtomicBool>,
    store: Option<PathBuf>,
}

impl Default for Local {
    fn default() -> Local {
        Local {
            programs: Vec::new(),
            coming: Vec::new(),
            stop: Arc::default(),
            store: env::var_os(TEST_STORE).map(PathBuf::from),
        }
    }
}

impl Local {
    /// Also keeps what it compiles in `store`, and finds there what others have
    /// compiled. It is for programs that are no secret, such as the book's own.
    pub fn keeping(store: PathBuf) -> Local {
        let mut local = Local::default();
        local.store = Some(store);
        local
    }

    /// For a test: it runs every program, but compiles none that an earlier test has compiled.
    pub fn for_test() -> Local {
        Local::keeping(test_store())
    }

    /// Once another thread sets this, what is running is ended, and every run is an error.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }

    fn build(&mut self, job: &Job) -> Result<Program, Message> {
        match self.coming.iter().position(|it| it.0.is_built_like(job)) {
            Some(at) => (self.coming.remove(at).1.join()).expect("a build does not panic"),
            None => Program::build(job, self.store.as_deref(), &self.stop),
        }
    }
}

impl Engine for Local {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        let built = (self.programs.iter()).position(|it| it.job.is_built_like(job));
        let at = match built {
            Some(at) => at,
            None => {
                let program = self.build(job)?;
                self.programs.push(program);
                self.programs.len() - 1
            }
        };
        self.programs[at].run(job, &self.stop)
    }

    fn prepare(&mut self, job: &Job) {
        // With one core, it would only hold up what is wanted now.
        if thread::available_parallelism().is_ok_and(|cores| cores.get() > 1) {
            let (own, store, stop) = (job.clone(), self.store.clone(), self.stop_flag());
            let build = thread::spawn(move || Program::build(&own, store.as_deref(), &stop));
            self.coming.push((job.clone(), build));
        }
    }
}

impl Drop for Local {
    /// Ends the compilers of what was never asked for, and waits for their folders to go.
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        self.coming.drain(..).for_each(|it| drop(it.1.join()));
    }
}

/// Whether this language's tools are here. If not, says how to get them.
pub fn installed(language: &'static Language) -> Result<(), Message> {
    let toolchain = &language.toolchain;
    let compiler = toolchain.compiler.as_ref().map(|compiler| &compiler.tool);
    let mut tools = compiler.into_iter().chain(&toolchain.interpreter);
    tools.try_for_each(|tool| find(tool, language).map(drop))
}

/// For a test: whether it can go on in this language. If not, says that it was
/// skipped, past the test harness's capture.
///
/// # Panics
/// If the language is missing and `QUEENS_SKIP_NOTHING` is set.
pub fn can_test(language: &'static Language) -> bool {
    let Err(cause) = installed(language) else {
        return true;
    };
    skip(language.name, &Lang::En.words().say(&cause));
    false
}

/// For a test: says that it goes on without some tool, past the test harness's capture.
///
/// # Panics
/// If `QUEENS_SKIP_NOTHING` is set.
pub fn skip(tool: &str, cause: &str) {
    assert!(
        env::var_os("QUEENS_SKIP_NOTHING").is_none(),
        "{tool}: {cause}"
    );
    let test = thread::current().name().unwrap_or_default().to_owned();
    let line = format!("skipped {tool} in {test}: it is not installed\n");
    let _ = io::Write::write_all(&mut io::stderr(), line.as_bytes());
}
