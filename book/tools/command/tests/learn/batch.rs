//! Checks many Java files with one run of `javac`, which takes far longer to start than to compile.

use queens_code::job::{End, Engine, Job, Ran};
use queens_engine::Local;
use queens_tutor::checker::{Attempt, try_cases};
use queens_tutor::verdict::ExerciseVerdict;
use queens_words::Message;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

/// Writes the job's source into a folder, and runs nothing.
struct Writer<'a>(&'a Path);

impl Engine for Writer<'_> {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        fs::create_dir(self.0).unwrap();
        fs::write(self.0.join(job.file()), &job.source).unwrap();
        Err(Message::text(self.0.join(job.file()).display()))
    }
}

/// Runs what has been compiled into a folder. A program that takes long is handed
/// to the real engine, which has the real limits.
struct Runner<'a>(&'a Path, Option<Local>);

const PATIENCE: Duration = Duration::from_secs(3);

impl Engine for Runner<'_> {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        if let Some(engine) = &mut self.1 {
            return engine.run(job);
        }
        fs::write(self.0.join("input"), &job.input).unwrap();
        let mut java = Command::new("java");
        java.args([
            "-XX:+UseSerialGC",
            "-XX:-PrintWarnings",
            "-XX:TieredStopAtLevel=1",
            "-cp",
            ".",
            &job.name,
        ]);
        java.current_dir(self.0)
            .stdin(File::open(self.0.join("input")).unwrap());
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.0.join(name));
        java.stdout(File::create(&stdout).unwrap());
        java.stderr(File::create(&stderr).unwrap());
        let (start, mut child) = (Instant::now(), java.spawn().unwrap());
        while child.try_wait().unwrap().is_none() && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(5));
        }
        let has_ended = child.try_wait().unwrap().is_some();
        child.kill().unwrap();
        let status = child.wait().unwrap();
        if !has_ended {
            return self.1.insert(Local::default()).run(job);
        }
        Ok(Ran {
            end: End::Exited(status.code().unwrap()),
            compiler: String::new(),
            stdout: fs::read(stdout).unwrap(),
            stderr: fs::read(stderr).unwrap(),
            time: start.elapsed(),
        })
    }
}

/// With no Recording, which would have to be compiled too.
pub fn check(attempt: Attempt, engine: &mut dyn Engine) -> Result<ExerciseVerdict, Message> {
    try_cases(attempt, &attempt.exercise.judge(), engine)
}

/// Each file must compile. It is put into a package of its own.
pub fn check_java(attempts: &[Attempt]) -> Vec<ExerciseVerdict> {
    let folder = tempfile::tempdir().unwrap();
    let packaged = |(at, it): (usize, &Attempt)| format!("package p{at}; {}", it.source);
    let sources: Vec<String> = attempts.iter().enumerate().map(packaged).collect();
    let attempts = attempts
        .iter()
        .zip(&sources)
        .map(|(&it, source)| Attempt { source, ..it });
    let mut javac = Command::new("javac");
    javac.args(["-encoding", "UTF-8", "-d"]).arg(folder.path());
    for (at, attempt) in attempts.clone().enumerate() {
        let written = check(attempt, &mut Writer(&folder.path().join(at.to_string())));
        let Err(Message::Text(file)) = written else {
            unreachable!()
        };
        javac.arg(file);
    }
    super::said(&mut javac, 0);
    attempts
        .map(|it| check(it, &mut Runner(folder.path(), None)).unwrap())
        .collect()
}
