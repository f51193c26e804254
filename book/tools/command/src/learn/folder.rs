//! The learner's own copy of the exercises. Nothing in it is ever overwritten
//! without a copy being kept.

use super::progress::{self, Progress};
use super::{manifest, shown, starter};
use crate::fingerprint::fingerprint;
use crate::outcome::Failure;
use crate::words::LANG;
use crate::{input, terminal, whole};
use queens_code::language::{self, Language, RUST};
use queens_exercises::{COURSE, Exercise};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// The folder's name in a checkout, where git ignores it.
const IN_CHECKOUT: &str = "my-exercises";

/// In bytes.
pub const SOURCE_LIMIT: u64 = input::MIB;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Untouched,
    Started,
    Passed,
    Missing,
}

pub struct Folder {
    path: PathBuf,
    progress: Progress,
    pub language: &'static Language,
}

impl Folder {
    /// The folder that holds the working directory, or that of the checkout which does.
    fn locate() -> Result<Option<PathBuf>, Failure> {
        let here = std::env::current_dir().map_err(|error| trouble(Path::new("."), error))?;
        let found = here.ancestors().find_map(|path| {
            if path.join(progress::FILE).is_file() || manifest::own(path).is_some() {
                Some(path.to_owned())
            } else if path.join("book/exercises/src/course.rs").is_file() {
                Some(path.join(IN_CHECKOUT))
            } else {
                None
            }
        });
        Ok(found.map(|path| path.strip_prefix(&here).unwrap_or(&path).to_owned()))
    }

    /// The language of the folder that [`find`](Self::find) would give, which is not touched.
    pub fn language_here() -> Option<&'static Language> {
        let path = Folder::locate().ok()??;
        Some(language_of(&path, &Progress::read(&path).ok()?))
    }

    /// Where that folder is. It is not touched either.
    pub fn path_here() -> Result<PathBuf, Failure> {
        match Folder::locate()? {
            Some(path) if path.as_os_str().is_empty() => Ok(PathBuf::from(".")),
            Some(path) if path.is_dir() => Ok(path),
            _ => Err(no_folder()),
        }
    }

    /// The folder that we are in. Exercises that it has never had are added to it.
    pub fn find(code: Option<&'static Language>) -> Result<Option<Folder>, Failure> {
        let Some(path) = Folder::locate()? else {
            return Ok(None);
        };
        let mut folder = Folder::open(&path, code)?;
        let mut new = Vec::from_iter(COURSE);
        new.retain(|exercise| {
            folder
                .progress
                .get("added", &folder.key(exercise))
                .is_none()
        });
        if !new.is_empty() {
            folder.add(&new)?;
        }
        Ok(Some(folder))
    }

    pub fn require(code: Option<&'static Language>) -> Result<Folder, Failure> {
        Folder::find(code)?.ok_or_else(no_folder)
    }

    /// `code` becomes the folder's language from now on.
    pub fn open(path: &Path, code: Option<&'static Language>) -> Result<Folder, Failure> {
        if path.is_file() {
            let cause = say!("learn.folder.is-file", path = shown(path));
            return Err(Failure::Refused(cause));
        }
        fs::create_dir_all(path).map_err(|error| trouble(path, error))?;
        let progress = Progress::read(path).map_err(|error| trouble(path, error))?;
        let mut folder = Folder {
            language: code.unwrap_or_else(|| language_of(path, &progress)),
            path: path.to_owned(),
            progress,
        };
        if let Some(bytes) = folder.progress.damaged.take() {
            let copy = shown(&folder.keep_copy(progress::FILE, &bytes)?);
            let file = &folder.progress.path;
            folder
                .progress
                .rewrite()
                .map_err(|error| trouble(file, error))?;
            terminal::remark(&say!(
                "learn.folder.repaired",
                path = shown(file),
                copy = copy
            ));
        }
        if code.is_some() {
            folder.record("code", "folder", folder.language.id)?;
        }
        folder.fill_empty_files();
        Ok(folder)
    }

    /// An empty file is what a full disk leaves, and holds no work. Its starter is added
    /// in place, so that an editor which is just then saving the file loses nothing.
    fn fill_empty_files(&self) {
        for exercise in COURSE {
            let path = self.file(exercise);
            if fs::metadata(&path).is_ok_and(|facts| facts.is_file() && facts.len() == 0) {
                let starter = starter::fresh_copy(exercise, self.language, *LANG);
                // A failure here must not keep the learner from the other exercises.
                terminal::remark(&match whole::append(&path, starter.as_bytes()) {
                    Ok(()) => say!("learn.folder.filled", path = shown(&path)),
                    Err(cause) => say!("learn.folder.trouble", path = shown(&path), cause = cause),
                });
            }
        }
    }

    /// Writes those of the exercises that have no file, and says how many that was.
    pub fn add(&mut self, exercises: &[&Exercise]) -> Result<usize, Failure> {
        let mut added = 0;
        for exercise in exercises {
            let copy = starter::fresh_copy(exercise, self.language, *LANG);
            let is_new = create(&self.file(exercise), copy.as_bytes())?;
            added += usize::from(is_new);
            let key = self.key(exercise);
            if is_new || self.progress.get("added", &key).is_none() {
                self.record("added", &key, &fingerprint(&copy))?;
            }
        }
        if self.language == &RUST {
            let written = manifest::update(&self.path, &Vec::from_iter(COURSE));
            written.map_err(|error| trouble(&self.path.join(manifest::FILE), error))?;
        }
        Ok(added)
    }

    pub fn file(&self, exercise: &Exercise) -> PathBuf {
        self.path.join(file_name(exercise, self.language))
    }

    /// What the progress file calls it.
    fn key(&self, exercise: &Exercise) -> String {
        match self.language == &RUST {
            true => exercise.name().to_owned(),
            false => file_name(exercise, self.language),
        }
    }

    pub fn read(&self, exercise: &Exercise) -> Result<String, Failure> {
        let path = self.file(exercise);
        if !path.exists() {
            let command = super::invocation(&format!("reset {}", exercise.name()));
            let cause = say!(
                "learn.folder.deleted",
                path = shown(&path),
                command = command
            );
            return Err(Failure::Refused(cause));
        }
        read_source(&path)
    }

    pub fn state(&self, exercise: &Exercise) -> State {
        let passed = self.progress.get("passed", &self.key(exercise));
        match read_source(&self.file(exercise)) {
            Ok(source) if passed == Some(&fingerprint(&source)) => State::Passed,
            Ok(source) if starter::is_untouched(exercise, self.language, &source) => {
                State::Untouched
            }
            Err(_) if !self.file(exercise).exists() => State::Missing,
            _ => State::Started,
        }
    }

    pub fn passed(&self) -> usize {
        let states = COURSE.iter().map(|exercise| self.state(exercise));
        states.filter(|&state| state == State::Passed).count()
    }

    /// The first exercise still to be passed, going round from the one after `current`.
    pub fn next_after(&self, current: Option<&Exercise>) -> Option<&'static Exercise> {
        let mut round = Vec::from_iter(COURSE);
        let at = current.and_then(|it| round.iter().position(|other| other.name() == it.name()));
        round.rotate_left(at.map_or(0, |at| at + 1));
        round
            .into_iter()
            .find(|exercise| self.state(exercise) != State::Passed)
    }

    pub fn record_pass(&mut self, exercise: &Exercise, source: &str) -> Result<(), Failure> {
        self.record("passed", &self.key(exercise), &fingerprint(source))
    }

    pub fn hints_open(&self, exercise: &Exercise) -> usize {
        let open = self.progress.get("hints", exercise.name());
        open.and_then(|open| open.parse().ok()).unwrap_or(0)
    }

    pub fn record_hints(&mut self, exercise: &Exercise, open: usize) -> Result<(), Failure> {
        self.record("hints", exercise.name(), &open.to_string())
    }

    fn record(&mut self, key: &str, subject: &str, value: &str) -> Result<(), Failure> {
        let written = self.progress.set(key, subject, value);
        written.map_err(|error| trouble(&self.progress.path, error))
    }

    /// Puts the starter back. Returns where the learner's work, if any, was copied.
    pub fn reset(&mut self, exercise: &Exercise) -> Result<Option<PathBuf>, Failure> {
        let path = self.file(exercise);
        let is_fresh = |source: String| starter::is_fresh(exercise, self.language, &source);
        let mut copy = None;
        if path.exists() && !read_source(&path).is_ok_and(is_fresh) {
            let bytes = fs::read(&path).map_err(|error| trouble(&path, error))?;
            copy = Some(self.keep_copy(&file_name(exercise, self.language), &bytes)?);
        }
        let fresh = starter::fresh_copy(exercise, self.language, *LANG);
        whole::replace(&path, fresh.as_bytes()).map_err(|error| trouble(&path, error))?;
        self.record("added", &self.key(exercise), &fingerprint(&fresh))?;
        self.record_hints(exercise, 0)?;
        Ok(copy)
    }

    fn keep_copy(&self, name: &str, bytes: &[u8]) -> Result<PathBuf, Failure> {
        let saved = self.path.join("saved");
        fs::create_dir_all(&saved).map_err(|error| trouble(&saved, error))?;
        let mut number = 1;
        loop {
            let copy = saved.join(name.replace('.', &format!("-{number}.")));
            if create(&copy, bytes)? {
                return Ok(copy);
            }
            number += 1;
        }
    }
}

pub fn read_source(path: &Path) -> Result<String, Failure> {
    input::read_file(path, SOURCE_LIMIT)
}

pub fn file_name(exercise: &Exercise, language: &Language) -> String {
    format!("{}.{}", exercise.name(), language.extension())
}

/// Where the progress file does not say, it is the language of most of the files.
fn language_of(folder: &Path, progress: &Progress) -> &'static Language {
    let files = |language: &&Language| {
        let is_there = |exercise: &&Exercise| folder.join(file_name(exercise, language)).exists();
        COURSE.iter().filter(is_there).count()
    };
    let commonest = || language::ALL.into_iter().rev().max_by_key(files);
    let said = progress.get("code", "folder").and_then(Language::of_id);
    said.or_else(commonest).unwrap_or(&RUST)
}

fn create(path: &Path, bytes: &[u8]) -> Result<bool, Failure> {
    whole::create(path, bytes).map_err(|error| trouble(path, error))
}

fn no_folder() -> Failure {
    let init = super::invocation("init my-queens");
    Failure::Refused(say!("learn.folder.none", command = init))
}

fn trouble(path: &Path, error: io::Error) -> Failure {
    Failure::Refused(say!(
        "learn.folder.trouble",
        path = shown(path),
        cause = error
    ))
}
