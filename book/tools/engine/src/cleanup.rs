//! Child processes and temporary folders. Each goes when it is dropped, and all
//! go when this process is interrupted or told to end.

use crate::folder::Folder;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, ChildStdout, Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

/// What a signal has to clear away.
struct Live {
    children: BTreeMap<u32, Box<dyn ChildWrapper>>,
    folders: Vec<Folder>,
}

fn live() -> MutexGuard<'static, Live> {
    static LIVE: Mutex<Live> = Mutex::new(Live {
        children: BTreeMap::new(),
        folders: Vec::new(),
    });
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // This fails only if the host has a handler of its own.
        let _ = ctrlc::set_handler(|| {
            // The lock is held to the end, so that nothing new is started.
            let mut live = live();
            live.children.values_mut().for_each(end);
            live.folders.clear();
            std::process::exit(130);
        });
    });
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn end(child: &mut Box<dyn ChildWrapper>) {
    // Each of these fails if there is nothing left to end.
    let _ = child.start_kill();
    let _ = child.wait();
}

/// An empty temporary folder that only this account can read. It goes when it is
/// dropped or the process is interrupted, and after a kill the next run removes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let mut live = live();
        let folder = Folder::new()?;
        let path = folder.work();
        live.folders.push(folder);
        Ok(Scratch(path))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        live().folders.retain(|folder| folder.work() != self.0);
    }
}

/// A child with all that it starts: a process group, or on Windows a job object.
pub struct Family {
    pub id: u32,
    guard: Option<Child>,
}

impl Family {
    /// The command's two output streams must be piped.
    pub fn spawn(command: Command) -> io::Result<(Family, ChildStdout, ChildStderr)> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(EndsWithUs);
        let mut live = live();
        let mut waits = 0;
        let mut child = loop {
            match command.spawn() {
                // A kept program was copied here just as another thread was starting a child,
                // which for a moment has the copy open too.
                Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy && waits < 200 => {
                    waits += 1;
                    std::thread::sleep(std::time::Duration::from_millis(10));
                }
                spawned => break spawned?,
            }
        };
        let stdout = child.stdout().take().expect("it was piped");
        let stderr = child.stderr().take().expect("it was piped");
        let id = child.id();
        live.children.insert(id, child);
        Ok((
            Family {
                id,
                guard: guard(id),
            },
            stdout,
            stderr,
        ))
    }

    /// How the child itself ended, if it has.
    pub fn status(&self) -> io::Result<Option<ExitStatus>> {
        let mut live = live();
        let child = live.children.get_mut(&self.id).expect("it was started");
        child.inner_mut().try_wait()
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        live().children.remove(&self.id).as_mut().map(end);
        if let Some(guard) = &mut self.guard {
            // It has ended with its group, and may have been reaped with it.
            let _ = guard.wait();
        }
    }
}

/// Nothing of ours runs after SIGKILL. So a shell joins the child's group, and
/// ends it when its input closes, as it does however we end.
#[cfg(unix)]
fn guard(group: u32) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "read line; kill -9 0"])
        .process_group(group as i32);
    shell
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    shell.spawn().ok()
}

/// Puts a child, before it starts, in a second job object, which Windows closes however we
/// end. That ends the child, and all that it has started.
#[cfg(windows)]
#[derive(Debug)]
struct EndsWithUs;

#[cfg(windows)]
impl process_wrap::std::CommandWrapper for EndsWithUs {
    fn post_spawn(
        &mut self,
        _: &mut Command,
        child: &mut Child,
        _: &CommandWrap,
    ) -> io::Result<()> {
        use std::os::windows::io::AsRawHandle;
        use win32job::{ExtendedLimitInfo, Job};
        static JOB: std::sync::LazyLock<Option<Job>> = std::sync::LazyLock::new(|| {
            Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close()).ok()
        });
        // Where that is refused, the child is still ended whenever we end in good order.
        if let Some(job) = &*JOB {
            let _ = job.assign_process(child.as_raw_handle() as isize);
        }
        Ok(())
    }
}

#[cfg(not(unix))]
fn guard(_: u32) -> Option<Child> {
    None
}
