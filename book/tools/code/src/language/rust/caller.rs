//! Follows a learner's Rust as `mod queens_harness`. It is compiled at every
//! check, in whichever edition accepts their file, so it is kept small.
//! `The tutor's harness/report.rs` describes what it reads and writes.

use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, Write};
use std::process::{self, ExitCode};
use std::sync::Mutex;
use std::{panic, thread};

/// Endless recursion fills a small stack before it runs out of anything else,
/// and a large one is enough for any recursion that ends.
const SMALL_STACK: usize = 1 << 20;
const LARGE_STACK: usize = 128 << 20;

/// The record of this call's first panic.
static PANIC: Mutex<Option<String>> = Mutex::new(None);

pub fn functions(last_line: u32, functions: &'static [fn(&mut &str) -> String]) -> ExitCode {
    let plan = io::read_to_string(io::stdin()).unwrap();
    let is_loud = plan.starts_with("loud");
    let is_deep = plan.lines().next().unwrap().ends_with("deep");
    let mut report = system::divert_output(is_loud);
    let mut record = move |text: &str| report.write_all(format!("{}\n", text).as_bytes()).unwrap();
    remember_panics(last_line, is_loud);
    on_stack(if is_deep { LARGE_STACK } else { SMALL_STACK }, move || {
        record("\nqueens-report");
        let mut clock = system::milliseconds();
        for (at, line) in plan.lines().skip(1).enumerate() {
            let mut text = line;
            let function: usize = take(&mut text);
            let answer = panic::catch_unwind(move || functions[function](&mut { text }));
            let time = system::milliseconds() - clock;
            clock += time;
            if time > 0 && at > 0 {
                record(&format!("@{}", time));
            }
            let panic = PANIC.lock().unwrap().take();
            record(&match answer {
                Ok(answer) => format!("={}", answer.replace('\n', " ")),
                Err(_) => panic.unwrap_or("!0 ".to_owned()),
            });
        }
        // Threads of the learner's may still be running.
        process::exit(0)
    })
}

pub fn program(last_line: u32, main: fn() -> ExitCode) -> ExitCode {
    remember_panics(last_line, true);
    let status = on_stack(LARGE_STACK, main);
    if let Some(panic) = PANIC.lock().unwrap().take() {
        eprintln!("\nqueens-report\n{}", panic);
    }
    status
}

fn on_stack(size: usize, work: impl FnOnce() -> ExitCode + Send + 'static) -> ExitCode {
    let learner = thread::Builder::new().stack_size(size).spawn(work);
    learner.unwrap().join().unwrap_or(ExitCode::FAILURE)
}

fn remember_panics(last_line: u32, trace: bool) {
    panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let message = match payload.downcast_ref::<String>() {
            Some(message) => message,
            None => *payload.downcast_ref::<&str>().unwrap_or(&""),
        };
        let line = match panic.location() {
            Some(at) if at.file() == file!() => at.line(),
            _ if trace => innermost_line(last_line),
            _ => 0,
        };
        let mut first = PANIC.lock().unwrap();
        if first.is_none() {
            *first = Some(format!("!{} {}", line, message.replace('\n', "\x0b")));
        }
    }));
}

/// Some panics, such as an overflow in `sum`, name a line of the standard library.
fn innermost_line(last_line: u32) -> u32 {
    let frames = Backtrace::force_capture().to_string();
    let mut rest = &frames[..];
    while let Some((_, after)) = rest.split_once(concat!(file!(), ":")) {
        rest = after;
        let line = take(&mut rest);
        if line <= last_line {
            return line;
        }
    }
    0
}

/// Takes one value from the front of `text`. Its type is the one that the learner declared.
pub fn take<T: Argument>(text: &mut &str) -> T {
    T::take(text)
}

pub trait Argument {
    fn take(text: &mut &str) -> Self;
}

/// Passes over separators, and then over `mark` if it is next.
fn skip(text: &mut &str, mark: u8) -> bool {
    while let [b' ' | b',', ..] = text.as_bytes() {
        *text = &text[1..];
    }
    let found = text.as_bytes().first() == Some(&mark);
    *text = &text[usize::from(found)..];
    found
}

fn number(text: &mut &str) -> i64 {
    let (sign, mut number) = (if skip(text, b'-') { -1 } else { 1 }, 0);
    while let [digit @ b'0'..=b'9', ..] = text.as_bytes() {
        number = number * 10 + i64::from(digit - b'0');
        *text = &text[1..];
    }
    sign * number
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            #[inline]
            fn take(text: &mut &str) -> Self {
                number(text) as Self
            }
        }
    )*};
}

numbers!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize
);

impl Argument for String {
    #[inline]
    fn take(text: &mut &str) -> Self {
        skip(text, b'"');
        let (inside, rest) = text.split_once("\"").unwrap();
        *text = rest;
        inside.to_owned()
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn take(text: &mut &str) -> Self {
        let mut items = Vec::new();
        skip(text, b'[');
        while !skip(text, b']') {
            items.push(take(text));
        }
        items
    }
}

impl<Node: Argument> Argument for Option<Box<Node>> {
    fn take(text: &mut &str) -> Self {
        take::<Vec<Node>>(text).pop().map(Box::new)
    }
}

impl<A: Argument, B: Argument> Argument for (A, B) {
    fn take(text: &mut &str) -> Self {
        skip(text, b'(');
        let pair = (take(text), take(text));
        skip(text, b')');
        pair
    }
}

#[cfg(unix)]
#[allow(unsafe_code)]
mod system {
    use super::{File, io};
    use std::ffi::{c_int, c_long};
    use std::os::fd::{AsFd, IntoRawFd};

    unsafe extern "C" {
        safe fn clock() -> c_long;
        safe fn dup2(from: c_int, to: c_int) -> c_int;
    }

    pub fn milliseconds() -> u64 {
        clock() as u64 / 1000
    }

    /// Gives what was standard output, which the learner can no longer print to.
    pub fn divert_output(is_loud: bool) -> File {
        let report = io::stdout().as_fd().try_clone_to_owned().unwrap();
        let nowhere = File::create("/dev/null").unwrap().into_raw_fd();
        dup2(if is_loud { 2 } else { nowhere }, 1);
        report.into()
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
mod system {
    use super::{File, io};
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetStdHandle(which: i32, handle: RawHandle) -> i32;
        safe fn GetProcessTimes(
            process: isize,
            created: &mut u64,
            ended: &mut u64,
            kernel: &mut u64,
            user: &mut u64,
        ) -> i32;
    }

    pub fn milliseconds() -> u64 {
        let (this_process, mut kernel, mut user) = (-1, 0, 0);
        GetProcessTimes(this_process, &mut 0, &mut 0, &mut kernel, &mut user);
        (kernel + user) / 10_000
    }

    pub fn divert_output(is_loud: bool) -> File {
        let report = io::stdout().as_handle().try_clone_to_owned().unwrap();
        // Not `File::create`, which tries to empty it.
        let nowhere = File::options().write(true).open("NUL");
        let nowhere = nowhere.unwrap().into_raw_handle();
        let (output, errors) = (-11, io::stderr().as_raw_handle());
        SetStdHandle(output, if is_loud { errors } else { nowhere });
        report.into()
    }
}
