//! One program in its own folder: compiled once, and run as often as it is asked for.

use crate::cleanup::Scratch;
use crate::kept::Kept;
use crate::process;
use crate::tools::find;
use queens_code::job::{End, Job, Limits, MIB, Ran};
use queens_code::language::{Compiler, Tool};
use queens_words::{Message, msg};
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

const COMPILING: Limits = Limits {
    time: Duration::from_secs(120),
    memory: 4096 * MIB,
    output: 16 * MIB,
};

pub struct Program {
    /// The job that it was first built for.
    pub job: Job,
    folder: Scratch,
    is_accepted: bool,
    compiler: String,
}

impl Program {
    pub fn build(job: &Job, store: Option<&Path>, stop: &AtomicBool) -> Result<Program, Message> {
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
        let kept = Kept::new(store, &self.job, compiler, tool);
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

    pub fn run(&self, job: &Job, stop: &AtomicBool) -> Result<Ran, Message> {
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
