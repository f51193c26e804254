//! Has skeptic compile and run a program, and reads what it printed.
//!
//! skeptic prints and panics rather than return, so it runs in a copy of this
//! process. Its start is slow, so each copy is kept for more programs.

use anyhow::{Context, Result, bail};
use queens_book::runs::Printout;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{LazyLock, Mutex};
use std::{env, panic};

const ROLE: &str = "QUEENS_SKEPTIC_WORKER";
const DONE: &str = "\u{4}succeeded: ";

pub fn is_this_process() -> bool {
    env::var_os(ROLE).is_some()
}

/// Runs each program on standard input, one JSON string to a line.
pub fn serve() -> Result<()> {
    for line in io::stdin().lines() {
        let program: String = serde_json::from_str(&line?)?;
        panic::set_hook(Box::new(|panic| eprintln!("skeptic: {}", failure(panic))));
        let ran = panic::catch_unwind(|| {
            skeptic::rt::run_test(
                env!("CARGO_MANIFEST_DIR"),
                env!("OUT_DIR"),
                env!("TARGET"),
                &program,
            );
        });
        println!("{DONE}{}", ran.is_ok());
    }
    Ok(())
}

/// The first words of skeptic's panic. The rest is a command line with every library on it.
fn failure(panic: &panic::PanicHookInfo) -> String {
    let message = panic.payload().downcast_ref::<String>();
    format!("{:.200}", message.map_or("failed", String::as_str))
}

struct Worker {
    child: Child,
    printed: BufReader<PipeReader>,
}

/// The editions share their code, so a program that has already run is not run again.
pub fn run(program: String) -> Result<Printout> {
    static IDLE: Mutex<Vec<Worker>> = Mutex::new(Vec::new());
    static RAN: LazyLock<Mutex<HashMap<String, Printout>>> = LazyLock::new(Mutex::default);
    if let Some(ran) = RAN.lock().unwrap().get(&program) {
        return Ok(ran.clone());
    }
    let idle = IDLE.lock().unwrap().pop();
    let mut worker = idle.map_or_else(Worker::start, Ok)?;
    let ran = worker.run(&program)?;
    IDLE.lock().unwrap().push(worker);
    RAN.lock().unwrap().insert(program, ran.clone());
    Ok(ran)
}

impl Worker {
    /// It ends when its standard input closes, with this process.
    fn start() -> Result<Worker> {
        let (reader, writer) = io::pipe()?;
        let child = Command::new(env::current_exe()?)
            .env(ROLE, "1")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stderr(writer.try_clone()?)
            .stdout(writer)
            .spawn()?;
        Ok(Worker {
            child,
            printed: BufReader::new(reader),
        })
    }

    fn run(&mut self, program: &str) -> Result<Printout> {
        let input = self
            .child
            .stdin
            .as_mut()
            .context("standard input was piped")?;
        writeln!(input, "{}", serde_json::to_string(program)?)?;
        let mut printed = String::new();
        while self.printed.read_line(&mut printed)? > 0 {
            if let Some((printed, verdict)) = printed.split_once(DONE) {
                return Ok(Printout {
                    succeeded: verdict.trim() == "true",
                    printed: printed.into(),
                });
            }
        }
        bail!("skeptic's process ended:\n{printed}")
    }
}
