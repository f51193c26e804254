//! Finds the work that is to be marked, in folders and in zips. It only reads.

use crate::input;
use crate::learn::{folder, progress, shown};
use crate::outcome::Failure;
use queens_code::language::{self, Language};
use queens_exercises::{COURSE, Exercise};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;
use zip::ZipArchive;

/// How many folders down it looks: a class, a student, and their unpacked export, with one to spare.
const DEPTH: usize = 3;

/// Only a zip can be opened, but work that came in another kind must not go unnoticed.
const ARCHIVES: [&str; 6] = [".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"];

/// In bytes: the exercises of one zip, unpacked.
const ZIP_LIMIT: u64 = 64 * input::MIB;

/// One folder of exercises, on the disk or in a zip.
pub struct Submission {
    pub path: String,
    /// Or why there are none.
    pub files: Result<Vec<Solution>, String>,
}

pub struct Solution {
    pub exercise: &'static Exercise,
    pub language: &'static Language,
    /// Or why it cannot be read.
    pub source: Result<String, String>,
}

impl Submission {
    fn unreadable(path: &Path, cause: String) -> Submission {
        Submission {
            path: shown(path),
            files: Err(cause),
        }
    }
}

/// At least one, so that nothing which was handed in drops out of the table.
pub fn find(path: &Path) -> Vec<Submission> {
    let found = match path.is_dir() {
        true => in_folder(path, DEPTH),
        false => in_zip(path),
    };
    match found {
        Ok(found) if !found.is_empty() => found,
        Ok(_) => vec![Submission::unreadable(path, say!("learn.marking.empty"))],
        Err(cause) => vec![Submission::unreadable(path, cause)],
    }
}

fn in_folder(path: &Path, depth: usize) -> Result<Vec<Submission>, String> {
    let entries = fs::read_dir(path).and_then(|it| it.collect::<Result<Vec<_>, _>>());
    let mut entries = entries.map_err(|cause| say!("learn.marking.unreadable", cause = cause))?;
    entries.sort_by_key(fs::DirEntry::file_name);
    // A learner's own folder holds nobody else's work.
    let may_hold_more = !path.join(progress::FILE).exists();
    let (mut files, mut found) = (Vec::new(), Vec::new());
    for entry in entries {
        let (inner, name) = (entry.path(), entry.file_name());
        let name = name.to_string_lossy();
        if let Some((exercise, language)) = exercise_in(&name) {
            let source = folder::read_source(&inner).map_err(Failure::cause);
            files.push(Solution {
                exercise,
                language,
                source,
            });
        } else if !may_hold_more || name.starts_with('.') {
            continue;
        } else if inner.is_file() && ARCHIVES.iter().any(|it| name.to_lowercase().ends_with(it)) {
            found.extend(find(&inner));
        } else if inner.is_dir() && depth > 0 {
            let below = in_folder(&inner, depth - 1);
            found.extend(below.unwrap_or_else(|cause| vec![Submission::unreadable(&inner, cause)]));
        }
    }
    if !files.is_empty() {
        let (path, files) = (shown(path), Ok(files));
        found.insert(0, Submission { path, files });
    }
    Ok(found)
}

fn in_zip(path: &Path) -> Result<Vec<Submission>, String> {
    let file = File::open(path).map_err(|cause| say!("learn.marking.unreadable", cause = cause))?;
    let mut zip = ZipArchive::new(file).map_err(|_| say!("learn.marking.not-zip"))?;
    let names = Vec::from_iter(zip.file_names().map(str::to_owned));
    let (mut folders, mut unpacked) = (BTreeMap::<&str, Vec<Solution>>::new(), 0);
    for name in &names {
        // Some of Windows' own tools write a zip's paths with backslashes.
        let (folder, file) = name.rsplit_once(['/', '\\']).unwrap_or(("", name));
        let Some((exercise, language)) = exercise_in(file) else {
            continue;
        };
        let source = match zip.by_name(name) {
            Ok(entry) => input::read_all(entry, file, folder::SOURCE_LIMIT).map_err(Failure::cause),
            Err(cause) => Err(say!("input.unreadable", name = file, cause = cause)),
        };
        // A file that was refused may have been read up to its limit.
        unpacked += source
            .as_ref()
            .map_or(folder::SOURCE_LIMIT, |it| it.len() as u64);
        if unpacked > ZIP_LIMIT {
            return Err(say!(
                "learn.marking.too-big",
                limit = ZIP_LIMIT / input::MIB
            ));
        }
        folders.entry(folder).or_default().push(Solution {
            exercise,
            language,
            source,
        });
    }
    let is_alone = folders.len() == 1;
    let submissions = folders.into_iter().map(|(folder, files)| Submission {
        path: match is_alone {
            true => shown(path),
            false => shown(Path::new(&format!("{}/{folder}", path.display()))),
        },
        files: Ok(files),
    });
    Ok(submissions.collect())
}

/// What a file of this name answers, and in which language.
fn exercise_in(file: &str) -> Option<(&'static Exercise, &'static Language)> {
    let (name, extension) = file.rsplit_once('.')?;
    let exercise = COURSE.iter().find(|it| it.name() == name)?;
    let language = language::ALL
        .into_iter()
        .find(|it| it.extension() == extension)?;
    Some((exercise, language))
}
