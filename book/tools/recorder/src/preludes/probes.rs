//! The probes of a Rust program, which write the records of read/mod.rs. This
//! becomes a module of the program, and must compile in every edition. The constants
//! that it does not define are put after it.
#![allow(warnings)]

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Debug, Write as _};
use std::fs::File;
use std::io::{self, Write as _};
use std::process::{self, ExitCode, Termination};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::{any, mem, ops, panic, thread};

/// The usual stack of `main` has this many bytes, and cannot hold this many frames.
const USUAL_STACK: usize = if cfg!(windows) { 1 << 20 } else { 8 << 20 };
const DEEPEST: usize = USUAL_STACK / 32;

/// Ours, since the probes make frames larger.
const STACK: usize = 256 << 20;

/// Steps are kept up to this depth, and up to this many bytes of values looked at.
const RECORDED_DEPTH: usize = 2000;
const WORK: usize = 100 << 20;

/// The bytes of one value, and of the answer, which is the last to be written.
const LONGEST: usize = 8000;
const LONGEST_ANSWER: usize = 16 << 20;
static IS_ANSWER: AtomicBool = AtomicBool::new(false);

struct State {
    /// A copy of standard output, which the program does not know.
    channel: Option<File>,
    wire: String,
    values: BTreeMap<String, usize>,
    /// The function and the thread of each frame.
    stack: Vec<(usize, usize)>,
    /// For each function: its calls, its frames, and the most of those.
    counts: Vec<[u64; 3]>,
    room: usize,
    work: usize,
    result: Option<usize>,
    /// The thread of `main`, and where its stack starts.
    first: (usize, usize),
    is_deep: bool,
    /// The record of the last panic, while it may yet be caught.
    panic: String,
}

static STATE: Mutex<State> = Mutex::new(State {
    channel: None,
    wire: String::new(),
    values: BTreeMap::new(),
    stack: Vec::new(),
    counts: Vec::new(),
    room: 0,
    work: 0,
    result: None,
    first: (0, 0),
    is_deep: false,
    panic: String::new(),
});
static IS_ON: AtomicBool = AtomicBool::new(true);
/// The line that is running, which is known even when no more steps are kept, and whether it may print.
static LINE: AtomicU32 = AtomicU32::new(0);
static IS_LOUD: AtomicBool = AtomicBool::new(true);

thread_local! {
    /// The function whose probes are heard on this thread.
    static TOP: Cell<usize> = const { Cell::new(usize::MAX) };
    /// Whether a `Debug` that is running was called by us.
    static IS_LOOKING: Cell<bool> = const { Cell::new(false) };
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(|error| error.into_inner())
}

impl State {
    fn number(&mut self, text: String) -> usize {
        self.work += text.len();
        if let Some(&number) = self.values.get(&text) {
            return number;
        }
        let _ = write!(self.wire, "V{}\t", text);
        let number = self.values.len();
        self.values.insert(text, number);
        number
    }

    fn send(&mut self) {
        let records = format!("\x10\x1e{}\x1f", self.wire);
        let _ = self.channel.as_ref().unwrap().write_all(records.as_bytes());
        self.wire.clear();
    }

    fn count(&mut self) {
        for (function, counts) in self.counts.iter().enumerate() {
            let _ = write!(self.wire, "N{},{},{}\t", function, counts[0], counts[2]);
        }
        self.send();
    }
}

/// What the last line printed must come before this record, and what the next prints after.
fn step(record: fmt::Arguments, is_loud: bool) {
    if IS_LOUD.swap(is_loud, Relaxed) {
        flush_output();
    }
    let mut state = state();
    let _ = state.wire.write_fmt(record);
    state.room = state.room.saturating_sub(1);
    if state.room == 0 || state.work > WORK || state.stack.len() > RECORDED_DEPTH {
        IS_ON.store(false, Relaxed);
        state.wire.push_str("X\t");
        state.count();
    } else if is_loud || state.wire.len() > 1000 {
        state.send();
    }
}

fn flush_output() {
    if !SHARES_A_LOCK {
        let _ = io::stdout().flush();
    }
}

pub struct Frame {
    /// What was on top before it, if it is on the stack at all.
    below: Option<usize>,
    called_from: u32,
    was_loud: bool,
}

pub fn enter(function: usize) -> Frame {
    let (called_from, was_loud) = (LINE.load(Relaxed), IS_LOUD.load(Relaxed));
    let mut frame = Frame { below: None, called_from, was_loud };
    if IS_LOOKING.get() {
        return frame;
    }
    let thread = TOP.with(|top| top as *const _ as usize);
    let mut state = state();
    state.counts[function][0] += 1;
    // Only one thread is followed. One that `main` starts, for a larger stack, takes over.
    if state.stack.len() > 1 && state.stack[state.stack.len() - 1].1 != thread {
        return frame;
    }
    state.stack.push((function, thread));
    let counts = &mut state.counts[function];
    counts[1] += 1;
    counts[2] = counts[2].max(counts[1]);
    let (is_due, is_recursive) = (counts[0] % (1 << 20) == 0, counts[1] > 1);
    // A thread of the program's own has the stack that the program gave it.
    if thread == state.first.0 {
        let used = state.first.1.saturating_sub(&thread as *const _ as usize);
        if used > USUAL_STACK && !mem::replace(&mut state.is_deep, true) {
            let _ = write!(state.wire, "D{}\t", called_from);
        }
        // A helper that happens to be the last to fit is not to blame.
        if is_recursive && (state.stack.len() > DEEPEST || used > STACK / 8 * 7) {
            let _ = write!(state.wire, "O{}\t", called_from);
            state.count();
            mem::drop(state);
            process::exit(1);
        }
    }
    if IS_ON.load(Relaxed) {
        let _ = write!(state.wire, "({}\t", function);
    } else if is_due {
        state.count();
    }
    frame.below = Some(TOP.replace(function));
    frame
}

impl Drop for Frame {
    fn drop(&mut self) {
        LINE.store(self.called_from, Relaxed);
        let Some(below) = self.below else { return };
        TOP.set(below);
        let mut state = state();
        let function = state.stack.pop().map_or(0, |frame| frame.0);
        state.counts[function][1] -= 1;
        let result = state.result.take();
        mem::drop(state);
        match result {
            _ if !IS_ON.load(Relaxed) => {}
            _ if thread::panicking() => step(format_args!("T\t"), true),
            Some(value) => step(format_args!("R{}\t", value), self.was_loud),
            None => step(format_args!("R\t"), self.was_loud),
        }
    }
}

/// Whether the probes of this function are heard.
pub fn on(function: usize) -> bool {
    if !IS_ON.load(Relaxed) || TOP.get() != function || IS_LOOKING.get() {
        return false;
    }
    let thread = TOP.with(|top| top as *const _ as usize);
    state().stack.last() == Some(&(function, thread))
}

pub fn entered(function: usize) {
    if on(function) {
        step(format_args!(")\t"), !HAS_LINES);
    }
}

pub fn line(function: usize, site: usize, line: u32, is_loud: bool) {
    LINE.store(line, Relaxed);
    if on(function) {
        step(format_args!("{}\t", site), is_loud);
    }
}

/// The items of a `for`, which stops at its head again after each round.
pub struct Rounds<I> {
    items: I,
    has_begun: bool,
    stop: fn(),
}

pub fn rounds<I: IntoIterator>(items: I, stop: fn()) -> Rounds<I::IntoIter> {
    Rounds { items: items.into_iter(), has_begun: false, stop }
}

impl<I: Iterator> Iterator for Rounds<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        if self.has_begun {
            (self.stop)();
        }
        self.has_begun = true;
        self.items.next()
    }
}

pub fn returned(text: String) {
    let mut state = state();
    state.result = (text != "()").then(|| state.number(text));
}

pub fn whole<T>(result: T) -> T {
    IS_ANSWER.store(true, Relaxed);
    result
}

pub fn answer(text: String) {
    if text != "()" {
        let _ = write!(state().wire, "A{}\t", text);
    }
}

/// A number has an identity only if it `is_lent`.
pub fn see<T>(variable: usize, text: String, value: &T, is_lent: bool) {
    let is_object = is_lent || text.ends_with([']', '}', '"']) || text.len() >= LONGEST;
    if is_object {
        locate(value);
    }
    let mut state = state();
    let number = state.number(text);
    let _ = match is_object.then(|| identity(value)) {
        Some((place, items)) => write!(state.wire, "={},{},{},{}\t", variable, number, place, items),
        None => write!(state.wire, "={},{}\t", variable, number),
    };
}

/// On Windows `process::exit` passes over `atexit`, but still frees what is local to its fiber.
#[cfg(windows)]
fn count_at_exit() {
    unsafe extern "system" {
        fn FlsAlloc(free: extern "system" fn(usize)) -> u32;
        fn FlsSetValue(index: u32, value: usize) -> i32;
    }
    extern "system" fn finish(_: usize) {
        // The other threads may be gone by now, and one of them with the lock.
        let _ = STATE.try_lock().map(|mut state| state.count());
    }
    // SAFETY: the callback does not unwind.
    unsafe { FlsSetValue(FlsAlloc(finish), 1) };
}

pub fn run<R: Termination + 'static>(main: fn() -> R) -> ExitCode {
    unsafe extern "C" {
        fn atexit(callback: extern "C" fn()) -> i32;
    }
    extern "C" fn finish() {
        state().count();
    }
    #[cfg(unix)]
    let channel = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned();
    #[cfg(windows)]
    let channel = std::os::windows::io::AsHandle::as_handle(&io::stdout()).try_clone_to_owned();
    state().channel = Some(channel.unwrap().into());
    // SAFETY: the callback does not unwind.
    unsafe { atexit(finish) };
    panic::set_hook(Box::new(|info| {
        let ours = info.location().filter(|place| place.file() == file!() && place.line() <= LAST_LINE);
        let said = info.to_string();
        let words: Vec<_> = said.lines().skip(1).flat_map(str::split_whitespace).collect();
        let line = ours.map_or(LINE.load(Relaxed), |place| place.line());
        flush_output();
        state().panic = format!("E{},{}\t", line, words.join(" "));
        if !CATCHES_PANICS {
            report_panic();
        }
    }));
    let thread = thread::Builder::new().name("main".to_owned()).stack_size(STACK).spawn(move || {
        #[cfg(windows)]
        count_at_exit();
        let mut state = state();
        (state.counts, state.room) = (vec![[0; 3]; FUNCTIONS], LIMIT);
        state.first = (TOP.with(|top| top as *const _ as usize), &state as *const _ as usize);
        mem::drop(state);
        main().report()
    });
    thread.unwrap().join().unwrap_or_else(|_| {
        report_panic();
        ExitCode::from(101)
    })
}

fn report_panic() {
    let mut state = state();
    let record = mem::take(&mut state.panic);
    state.wire.push_str(&record);
    state.send();
}
