//! Runs jobs on this computer's own toolchains, under limits of time, memory and output.
//!
//! Of the crates that the hosts share, it alone starts a process or makes a temporary
//! folder. It may not know what a program is for: no exercises, Recordings or boards,
//! and of a language only what `queens_code` says. It is no sandbox: a program runs
//! with the reader's own rights.
//!
//! Each module uses only those after it:
//!
//! - `kept` has compiled programs that outlast the process, for a host that asks for that.
//! - `tools` finds a compiler or an interpreter.
//! - `process` holds a child to its limits, and `usage` measures it.
//! - `cleanup` sees that no process or [`Scratch`] folder outlives its work.
//! - `folder` keeps a scratch folder private, and removes those that a killed run left.

mod cleanup;
mod folder;
mod kept;
mod process;
mod tools;
mod usage;

pub use cleanup::Scratch;
pub use kept::{TEST_STORE, test_store};

use kept::Kept;
use queens_code::job::{End, Engine, Job, Limits, MIB, Ran};
use queens_code::language::{Compiler, Language, Tool};
use queens_words::{Lang, Message, msg};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};
use tools::find;

const COMPILING: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MIB,
    output: 16 * MIB,
};

/// Keeps what it has compiled until it is dropped, so a program that is run
/// again, with other input or limits, is compiled once.
pub struct Local {
    programs: Vec<Program>,
    stop: Arc<AtomicBool>,
    store: Option<PathBuf>,
}

impl Default for Local {
    fn default() -> Local {
        Local {
            programs: Vec::new(),
            stop: Arc::default(),
            store: env::var_os(TEST_STORE).map(PathBuf::from),
        }
    }
}

impl Local {
    /// Also keeps what it compiles in `store`, and finds there what others have
    /// compiled. It is for programs that are no secret, such as the book's own.
    pub fn keeping(store: PathBuf) -> Local {
        Local {
            store: Some(store),
            ..Local::default()
        }
    }

    /// For a test: it runs every program, but compiles none that an earlier test has compiled.
    pub fn for_test() -> Local {
        Local::keeping(test_store())
    }

    /// Once another thread sets this, what is running is ended, and every run is an error.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.stop)
    }
}

struct Program {
    /// The job that it was first built for.
    job: Job,
    folder: Scratch,
    is_accepted: bool,
    compiler: String,
}

impl Engine for Local {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        let built = self.programs.iter().position(|built| built.serves(job));
        let at = match built {
            Some(at) => at,
            None => {
                self.programs
                    .push(Program::build(job, self.store.as_deref(), &self.stop)?);
                self.programs.len() - 1
            }
        };
        self.programs[at].run(job, &self.stop)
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
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let line = format!("skipped {tool} in {test}: it is not installed\n");
    let _ = io::Write::write_all(&mut io::stderr(), line.as_bytes());
}

impl Program {
    fn build(job: &Job, store: Option<&Path>, stop: &AtomicBool) -> Result<Program, Message> {
        let mut program = Program {
            job: job.clone(),
            folder: Scratch::new().map_err(no_scratch)?,
            is_accepted: true,
            compiler: String::new(),
        };
        fs::write(program.folder.path().join(job.file()), &job.source).map_err(no_scratch)?;
        program.supply_headers().map_err(no_scratch)?;
        match (&job.language.toolchain.compiler, store) {
            (Some(compiler), Some(store)) => program.compile_once(compiler, store, stop)?,
            (Some(compiler), None) => program.compile(compiler, stop)?,
            (None, _) => {}
        }
        Ok(program)
    }

    fn supply_headers(&self) -> io::Result<()> {
        let Some(compiler) = &self.job.language.toolchain.compiler else {
            return Ok(());
        };
        let is_named = |name: &str| {
            self.job.source.contains(name) || compiler.local.iter().any(|it| it.ends_with(name))
        };
        for (name, text) in compiler.headers.iter().filter(|it| is_named(it.0)) {
            let file = self.folder.path().join("supplied").join(name);
            fs::create_dir_all(file.parent().expect("it is in a folder"))?;
            fs::write(file, text)?;
        }
        Ok(())
    }

    fn compile_once(
        &mut self,
        compiler: &Compiler,
        store: &Path,
        stop: &AtomicBool,
    ) -> Result<(), Message> {
        let failed = |error| msg!("engine.scratch", folder = store.display(), cause = error);
        let tool = find(&compiler.tool, self.job.language)?;
        let kept = Kept::new(store, &self.job, compiler, tool).map_err(failed)?;
        if let Some(said) = kept.restore(self.folder.path()).map_err(failed)? {
            self.compiler = said;
            return Ok(());
        }
        self.compile(compiler, stop)?;
        match self.is_accepted {
            true => kept
                .keep(self.folder.path(), &self.compiler)
                .map_err(failed),
            false => Ok(()),
        }
    }

    fn serves(&self, job: &Job) -> bool {
        let ours = &self.job;
        let compiler = job.language.toolchain.compiler.as_ref();
        let builds_differ =
            compiler.is_some_and(|it| it.arguments(ours.build) != it.arguments(job.build));
        (ours.language, &ours.name, &ours.source) == (job.language, &job.name, &job.source)
            && !builds_differ
    }

    fn compile(&mut self, compiler: &Compiler, stop: &AtomicBool) -> Result<(), Message> {
        let mut errors = None;
        for dialect in compiler.dialects {
            let mut command = self.command(&compiler.tool, dialect)?;
            command.args(compiler.arguments(self.job.build));
            command.args(compiler.local);
            // Its errors are recognised by their English text.
            command.env("LC_MESSAGES", "C").env_remove("LANGUAGE");
            command.stdin(Stdio::null());
            let tool = command.get_program().to_string_lossy().into_owned();
            let ran = start(command, COMPILING, stop)?;
            let said = String::from_utf8_lossy(&[ran.stderr, ran.stdout].concat()).into_owned();
            let is_about_the_file = said.contains(&self.job.file());
            match ran.end {
                End::Exited(0) => {
                    self.compiler = said;
                    return Ok(());
                }
                End::Exited(_) | End::Flood if is_about_the_file || errors.is_some() => {
                    errors.get_or_insert(said);
                }
                End::Exited(_) | End::Signalled(_) | End::Flood => {
                    return Err(msg!("engine.failed", tool = tool, cause = said.trim_end()));
                }
                _ => return Err(msg!("engine.endless", tool = tool)),
            }
        }
        self.is_accepted = false;
        self.compiler = errors.unwrap_or_default();
        Ok(())
    }

    fn run(&self, job: &Job, stop: &AtomicBool) -> Result<Ran, Message> {
        let compiler = self.compiler.clone();
        if !self.is_accepted {
            return Ok(Ran {
                end: End::Rejected,
                compiler,
                stdout: Vec::new(),
                stderr: Vec::new(),
                time: Duration::ZERO,
            });
        }
        let mut command = match &job.language.toolchain.interpreter {
            Some(tool) => self.command(tool, "")?,
            None => self.in_folder(self.folder.path().join(executable()).into()),
        };
        command.args(&job.arguments);
        let input = self.folder.path().join("queens-input");
        fs::write(&input, &job.input).map_err(no_scratch)?;
        command.stdin(fs::File::open(input).map_err(no_scratch)?);
        Ok(Ran {
            compiler,
            ..start(command, job.limits, stop)?
        })
    }

    fn command(&self, tool: &Tool, dialect: &str) -> Result<Command, Message> {
        let mut command = self.in_folder(find(tool, self.job.language)?);
        command.args(tool.arguments.iter().map(|argument| {
            (argument.replace("{dialect}", dialect))
                .replace("{exe}", &executable())
                .replace("{file}", &self.job.file())
                .replace("{name}", &self.job.name)
        }));
        Ok(command)
    }

    fn in_folder(&self, program: OsString) -> Command {
        let mut command = Command::new(program);
        let folder = self.folder.path();
        // A compiler that is stopped leaves its own temporary files, so they go here too.
        command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
        command.envs(self.job.language.toolchain.environment.iter().copied());
        command.current_dir(folder);
        command
    }
}

fn executable() -> String {
    format!("queens-program{}", env::consts::EXE_SUFFIX)
}

fn start(command: Command, limits: Limits, stop: &AtomicBool) -> Result<Ran, Message> {
    let program = command.get_program().to_string_lossy().into_owned();
    process::run(command, limits, stop).map_err(|error| match error.kind() {
        ErrorKind::Interrupted => msg!("engine.stopped"),
        ErrorKind::PermissionDenied => msg!("engine.forbidden", program = program, cause = error),
        _ => msg!("engine.cannot-start", program = program, cause = error),
    })
}

fn no_scratch(error: io::Error) -> Message {
    msg!(
        "engine.scratch",
        folder = env::temp_dir().display(),
        cause = error
    )
}
