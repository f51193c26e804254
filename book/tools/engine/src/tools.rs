//! Finds a language's compiler or interpreter on this computer.

use crate::process;
use queens_code::job::{End, Limits};
use queens_code::language::{Language, Tool};
use queens_words::{Message, msg};
use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

/// The tool's full path, since it is started in another folder.
pub fn find(tool: &Tool, language: &Language) -> Result<OsString, Message> {
    let named = env::var_os(tool.variable).filter(|name| !name.is_empty());
    let names = match &named {
        Some(name) => vec![name.clone()],
        None => tool.programs.iter().map(OsString::from).collect(),
    };
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let places = |name: &OsString| {
        let mut file = name.clone();
        if Path::new(name).extension().is_none() {
            file.push(env::consts::EXE_SUFFIX);
        }
        match Path::new(name).components().count() {
            1 => folders.iter().map(|folder| folder.join(&file)).collect(),
            _ => vec![file.into()],
        }
    };
    let mut all = names.iter().flat_map(places);
    let found = all.find(|path| is_installed(path));
    let found = found.and_then(|path| std::path::absolute(path).ok());
    found.map(OsString::from).ok_or_else(|| {
        let name = names[0].to_string_lossy();
        let how = msg!(format!("engine.install.{}", language.of_exercises().id));
        match named {
            Some(_) => msg!(
                "engine.misnamed",
                tool = name,
                variable = tool.variable,
                how = how
            ),
            None => msg!(
                "engine.missing",
                tool = name,
                what = msg!(format!("engine.tool.{}", language.of_exercises().id)),
                how = how
            ),
        }
    })
}

/// Windows and macOS keep stand-ins for tools that are not installed, which only say so, and
/// fail. That failure must not be taken for the program's, so whatever lies there is tried once.
fn is_installed(path: &Path) -> bool {
    let folder = path.parent().unwrap_or(path);
    let may_stand_in = folder.ends_with("WindowsApps")
        || cfg!(target_os = "macos") && folder == Path::new("/usr/bin");
    match may_stand_in {
        true => version(path).is_some(),
        false => path.is_file(),
    }
}

/// What the tool prints for `--version`, unless that fails. It is asked once, and held to
/// limits like any program, since what it starts could keep its output open.
pub fn version(tool: &Path) -> Option<Vec<u8>> {
    static ASKED: Mutex<BTreeMap<PathBuf, Option<Vec<u8>>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let mut command = Command::new(tool);
        command.arg("--version").stdin(Stdio::null());
        let ran = process::run(command, Limits::default(), &AtomicBool::new(false)).ok()?;
        // One that is only slow to start has not failed.
        (!matches!(ran.end, End::Exited(status) if status != 0)).then_some(ran.stdout)
    };
    let mut asked = ASKED.lock().unwrap_or_else(PoisonError::into_inner);
    asked.entry(tool.to_owned()).or_insert_with(ask).clone()
}
