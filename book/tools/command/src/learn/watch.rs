//! `queens learn watch`: checks a file when it is saved, and moves through the course.

use super::folder::{Folder, State};
use super::{check_in, invocation, print, report, show, shown};
use crate::outcome::{Answer, Failure, Outcome};
use crate::prose;
use crate::terminal::{BAD, FAINT, GOOD, paint};
use queens_exercises::{COURSE, Exercise};
use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

/// Looking at a few dozen files is cheap, and works with every editor and every
/// file system, which notifications do not.
const POLL: Duration = Duration::from_millis(40);

type Stamps = Vec<Option<(SystemTime, u64)>>;

struct Watch {
    folder: Folder,
    current: &'static Exercise,
}

pub fn run(folder: Folder, first: Option<&'static Exercise>) -> Outcome {
    let current = first.or(folder.next_after(None)).unwrap_or(&COURSE[0]);
    let mut watch = Watch { folder, current };
    let keys = typed_lines();
    let mut checked = watch.stamps();
    let mut before = checked.clone();
    clear()?;
    watch.open()?;
    loop {
        thread::sleep(POLL);
        let now = watch.stamps();
        // A file that has changed since the last look may be only half written.
        let saved = (0..now.len()).find(|&at| now[at] != checked[at] && now[at] == before[at]);
        before = now;
        if let Some(at) = saved {
            checked[at] = before[at];
            watch.current = &COURSE[at];
            watch.check()?;
        } else if let Ok(key) = keys.try_recv() {
            match key.trim().to_lowercase().as_str() {
                "q" | "quit" | "ｑ" => return Ok(Answer::Yes),
                key => watch.press(key)?,
            }
        }
    }
}

/// Watching goes on after the end of standard input.
fn typed_lines() -> Receiver<String> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
        lines.try_for_each(|line| sender.send(crate::input::decode(line).unwrap_or_default()))
    });
    receiver
}

fn clear() -> io::Result<()> {
    let is_screen = io::stdout().is_terminal() && std::env::var_os("TERM") != Some("dumb".into());
    if is_screen {
        // `NO_COLOR` is about colour, and should not stop this.
        let mut screen = anstream::AutoStream::always(io::stdout());
        io::Write::write_all(&mut screen, b"\x1b[2J\x1b[H")?;
    }
    Ok(())
}

impl Watch {
    fn stamps(&self) -> Stamps {
        let stamp = |exercise| {
            let facts = fs::metadata(self.folder.file(exercise)).ok()?;
            Some((facts.modified().ok()?, facts.len()))
        };
        COURSE.iter().map(stamp).collect()
    }

    fn press(&mut self, key: &str) -> Result<(), Failure> {
        let language = self.folder.language;
        match key {
            "c" | "ｃ" => return self.check(),
            "n" | "ｎ" => {
                self.current = self.next().unwrap_or(self.current);
                clear()?;
                return self.open();
            }
            "h" | "ｈ" => print(show::hints(
                self.current,
                language,
                None,
                Some(&mut self.folder),
            )?)?,
            "t" | "ｔ" => print(show::task(self.current, language))?,
            "l" | "ｌ" => print(show::list(Some(&self.folder)).trim_end())?,
            _ => {}
        }
        self.footer()
    }

    fn next(&self) -> Option<&'static Exercise> {
        self.folder.next_after(Some(self.current))
    }

    /// Shows the task, or the verdict if work on it has begun.
    fn open(&mut self) -> Result<(), Failure> {
        if self.folder.state(self.current) != State::Untouched {
            return self.check();
        }
        print(show::task(self.current, self.folder.language))?;
        self.footer()
    }

    fn check(&mut self) -> Result<(), Failure> {
        clear()?;
        loop {
            let name = self.current.name();
            print(paint(FAINT, say!("learn.watch.checking", name = name)))?;
            let passed = check_in(&mut self.folder, self.current, |verdict| {
                print(report::text(verdict))
            });
            match passed {
                Ok(true) => {}
                Ok(false) => break,
                Err(Failure::Refused(cause)) => {
                    print(paint(BAD, say!("command.error", cause = cause)))?;
                    break;
                }
                Err(failure) => return Err(failure),
            }
            let command = invocation(&format!("solution {name} --explain"));
            print(format!("{}\n", say!("learn.compare", command = command)))?;
            let Some(next) = self.next() else {
                print(paint(GOOD, prose::wrap(&say!("learn.watch.finished"))))?;
                break;
            };
            self.current = next;
            if self.folder.state(next) == State::Untouched {
                print(show::task(next, self.folder.language))?;
                break;
            }
        }
        self.footer()
    }

    fn footer(&self) -> Result<(), Failure> {
        let path = self.folder.file(self.current);
        Ok(print(format!(
            "\n{}\n{}\n{}",
            show::progress(&self.folder),
            say!("learn.watch.edit", path = shown(&path)),
            paint(FAINT, say!("learn.watch.keys")),
        ))?)
    }
}
