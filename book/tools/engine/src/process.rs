//! Holds one child process to its limits, whatever language it is in.

use super::cleanup::Family;
use super::usage::Usage;
use queens_code::job::{End, Limits, Ran};
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const NAP: Duration = Duration::from_millis(2);

/// Usage is measured once in this many naps.
const MEASURE: u32 = 10;

/// A process that has worked for less than `IDLE` in this many naps, which is
/// five seconds, is asleep or deadlocked. A suspended parent takes no naps.
const PATIENCE: u32 = 2500;
const IDLE: Duration = Duration::from_millis(100);

/// Runs `command` to its end or to a limit, and then ends all that it started.
/// Once `stop` is set, the error is `Interrupted`.
pub fn run(mut command: Command, limits: Limits, stop: &AtomicBool) -> io::Result<Ran> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    limit_orphan(&mut command, limits.time);
    let (family, stdout, stderr) = Family::spawn(command)?;
    let streams = [
        Stream::of(stdout, limits.output),
        Stream::of(stderr, limits.output),
    ];
    let mut usage = Usage::of(family.id);
    let (mut naps, mut worked) = (0, Duration::ZERO);
    let end = loop {
        if let Some(status) = family.status()? {
            break ended(status);
        } else if stop.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        thread::sleep(NAP);
        naps += 1;
        if naps % MEASURE == 0 {
            usage.refresh();
        }
        if streams.iter().any(Stream::is_full) {
            break End::Flood;
        } else if usage.memory > limits.memory {
            break End::OutOfMemory;
        } else if usage.time() > limits.time {
            break End::OutOfTime;
        } else if usage.time() > worked + IDLE {
            (naps, worked) = (0, usage.time());
        } else if naps > PATIENCE {
            break End::Idle;
        }
    };
    drop(family);
    streams.iter().for_each(Stream::finish);
    let flooded = streams.iter().any(Stream::is_full);
    let [stdout, stderr] = streams.map(Stream::into_bytes);
    Ok(Ran {
        end: if flooded { End::Flood } else { end },
        compiler: String::new(),
        stdout,
        stderr,
        time: usage.time(),
    })
}

fn ended(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Signalled(signal);
    }
    End::Exited(status.code().unwrap_or(-1))
}

/// Has the system end the child if we are killed outright, and write no core file.
#[cfg(unix)]
#[allow(unsafe_code)]
fn limit_orphan(command: &mut Command, time: Duration) {
    use nix::sys::resource::{Resource, setrlimit};
    let seconds = (time.as_secs() * 2 + 10) as nix::sys::resource::rlim_t;
    let limit = move || {
        // Each fails only where a tighter limit is in force already.
        let _ = setrlimit(Resource::RLIMIT_CPU, seconds, seconds);
        let _ = setrlimit(Resource::RLIMIT_CORE, 0, 0);
        #[cfg(target_os = "linux")]
        let _ = nix::sys::prctl::set_pdeathsig(nix::sys::signal::Signal::SIGKILL);
        Ok(())
    };
    // SAFETY: between fork and exec, `limit` only makes system calls, and allocates nothing.
    unsafe { std::os::unix::process::CommandExt::pre_exec(command, limit) };
}

/// Empties a pipe as it fills, and keeps one byte more than is allowed.
struct Stream {
    bytes: Arc<Mutex<Vec<u8>>>,
    limit: u64,
    reader: JoinHandle<()>,
}

impl Stream {
    fn of(pipe: impl Read + Send + 'static, limit: u64) -> Stream {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (mut pipe, mut buffer) = (pipe.take(limit + 1), vec![0; 1 << 16]);
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                shared.lock().unwrap().extend_from_slice(&buffer[..length]);
            }
        });
        Stream {
            bytes,
            limit,
            reader,
        }
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().unwrap().len() as u64 > self.limit
    }

    fn finish(&self) {
        // A process that has left the family could hold the pipe open for ever.
        let deadline = Instant::now() + Duration::from_secs(3);
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(NAP);
        }
    }

    fn into_bytes(self) -> Vec<u8> {
        let mut bytes = std::mem::take(&mut *self.bytes.lock().unwrap());
        bytes.truncate(self.limit as usize);
        if cfg!(windows) {
            // C, C++, Java and Python print `\r\n` there for each `\n`, and no reader of ours should have to know.
            let mut next = bytes.clone().into_iter().skip(1);
            bytes.retain(|&byte| (byte, next.next()) != (b'\r', Some(b'\n')));
        }
        bytes
    }
}
