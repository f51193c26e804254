//! Waits for the book's sources to change.

use crate::project;
use anyhow::Result;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

const FOLDERS: &[&str] = &["book", "examples", "src"];

/// An editor may save a file in several steps.
const SETTLED: Duration = Duration::from_millis(60);

/// How far an edit reaches, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// A chapter or the theme.
    Page,
    /// Something that any chapter may quote.
    Quoted,
    /// Code that is also compiled into this program.
    Compiled,
}

pub struct Watch {
    changes: Receiver<Change>,
    _watcher: RecommendedWatcher,
}

impl Watch {
    pub fn start() -> Result<Watch> {
        let (sender, changes) = mpsc::channel();
        // macOS reports paths with their links resolved.
        let roots = [project::root().to_owned(), project::root().canonicalize()?];
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // The build reads these files itself.
            let event = event.ok().filter(|event| !event.kind.is_access());
            for path in event.iter().flat_map(|event| &event.paths) {
                let inside = roots.iter().find_map(|root| path.strip_prefix(root).ok());
                if let Some(change) = inside.and_then(reach) {
                    // Nobody listens once the server is ending.
                    sender.send(change).ok();
                }
            }
        })?;
        let folders = FOLDERS.iter().map(|name| project::root().join(name));
        for folder in folders.filter(|folder| folder.is_dir()) {
            watcher.watch(&folder, RecursiveMode::Recursive)?;
        }
        Ok(Watch {
            changes,
            _watcher: watcher,
        })
    }

    /// Waits for the next edit.
    pub fn wait(&self) -> Result<Change> {
        let mut change = self.changes.recv()?;
        while let Ok(another) = self.changes.recv_timeout(SETTLED) {
            change = change.max(another);
        }
        Ok(change)
    }
}

/// `None` for an editor's own files. `path` starts at the project's root.
fn reach(path: &Path) -> Option<Change> {
    let name = path.file_name()?.to_string_lossy();
    let in_any = |folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
    if name.starts_with(['.', '#']) || name.ends_with('~') {
        None
    } else if in_any(&["book/en", "book/zh", "book/theme"]) {
        Some(Change::Page)
    } else if in_any(&["src", "book/tools", "book/words", "book/exercises/src"])
        && name.ends_with(".rs")
        || name == "judge.rs"
    {
        Some(Change::Compiled)
    } else {
        Some(Change::Quoted)
    }
}
