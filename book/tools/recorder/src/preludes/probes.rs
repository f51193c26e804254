//! The probes of a Rust program, which write the records of read/mod.rs. This
//! becomes a module of the program, and must compile in every edition.
#![allow(warnings)]

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fmt::{self, Debug, Write as _};
use std::io::Write as _;
use std::process::{self, ExitCode, Termination};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard};
use std::{any, mem, ops, panic, thread};

const DEEPEST: usize = 250_000;
const STACK: usize = 256 << 20;

/// Steps are kept up to this depth, and up to this many bytes of values looked at.
const RECORDED_DEPTH: usize = 2000;
const WORK: usize = 100 << 20;

/// The bytes of one value.
const LONGEST: usize = 8000;

struct State {
    wire: String,
    values: BTreeMap<String, usize>,
    /// The function and the thread of each frame.
    stack: Vec<(usize, usize)>,
    /// For each function: its calls, its frames, and the most of those.
    counts: Vec<[u64; 3]>,
    room: usize,
    work: usize,
    result: Option<usize>,
    base: usize,
}

static STATE: Mutex<State> = Mutex::new(State {
    wire: String::new(),
    values: BTreeMap::new(),
    stack: Vec::new(),
    counts: Vec::new(),
    room: 0,
    work: 0,
    result: None,
    base: 0,
});
static IS_ON: AtomicBool = AtomicBool::new(true);

thread_local! {
    /// The function whose probes are heard on this thread.
    static TOP: Cell<usize> = const { Cell::new(usize::MAX) };
    /// A program's own `Debug` may call its functions, and those calls are ours.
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

    fn step(&mut self, record: fmt::Arguments) {
        let _ = self.wire.write_fmt(record);
        self.room -= 1;
        if self.room == 0 || self.work > WORK || self.stack.len() > RECORDED_DEPTH {
            IS_ON.store(false, Relaxed);
            self.wire.push_str("X\t");
            return self.count();
        }
        self.send();
    }

    fn send(&mut self) {
        print!("\x10\x1e{}\x1f", self.wire);
        self.wire.clear();
    }

    fn count(&mut self) {
        for (function, counts) in self.counts.iter().enumerate() {
            let _ = write!(self.wire, "N{},{},{}\t", function, counts[0], counts[2]);
        }
        self.send();
        let _ = std::io::stdout().flush();
    }
}

pub struct Frame {
    /// What was on top before it, if it is on the stack at all.
    below: Option<usize>,
}

pub fn enter(function: usize) -> Frame {
    if IS_LOOKING.get() {
        return Frame { below: None };
    }
    let thread = TOP.with(|top| top as *const _ as usize);
    let mut state = state();
    state.counts[function][0] += 1;
    // Only one thread is followed. One that `main` starts, for a larger stack, takes over.
    if state.stack.len() > 1 && state.stack[state.stack.len() - 1].1 != thread {
        return Frame { below: None };
    }
    state.stack.push((function, thread));
    let counts = &mut state.counts[function];
    counts[1] += 1;
    counts[2] = counts[2].max(counts[1]);
    let is_due = counts[0] % (1 << 20) == 0;
    let used = state.base.wrapping_sub(&thread as *const _ as usize);
    if state.stack.len() > DEEPEST || (state.stack[0].1 == thread && used > STACK / 8 * 7) {
        state.wire.push_str("O\t");
        mem::drop(state);
        process::exit(1);
    }
    if IS_ON.load(Relaxed) {
        let _ = write!(state.wire, "({}\t", function);
    } else if is_due {
        state.count();
    }
    let below = Some(TOP.replace(function));
    Frame { below }
}

impl Drop for Frame {
    fn drop(&mut self) {
        let Some(below) = self.below else { return };
        TOP.set(below);
        let mut state = state();
        let function = state.stack.pop().map_or(0, |frame| frame.0);
        state.counts[function][1] -= 1;
        match state.result.take() {
            _ if !IS_ON.load(Relaxed) => {}
            _ if thread::panicking() => state.step(format_args!("T\t")),
            Some(value) => state.step(format_args!("R{}\t", value)),
            None => state.step(format_args!("R\t")),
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
        state().step(format_args!(")\t"));
    }
}

pub fn line(function: usize, site: usize) {
    if on(function) {
        state().step(format_args!("{}\t", site));
    }
}

pub fn returned(text: String) {
    let mut state = state();
    state.result = (text != "()").then(|| state.number(text));
}

pub fn answer(text: String) {
    let mut state = state();
    if text != "()" {
        let value = state.number(text);
        let _ = write!(state.wire, "A{}\t", value);
    }
}

/// A number has an identity only if it `is_lent`.
pub fn see<T>(variable: usize, text: String, value: &T, is_lent: bool) {
    let is_object = is_lent || text.ends_with([']', '}', '"']) || text.len() >= LONGEST;
    let mut state = state();
    let number = state.number(text);
    let _ = match is_object.then(|| identity(value)) {
        Some((place, items)) => write!(state.wire, "={},{},{},{}\t", variable, number, place, items),
        None => write!(state.wire, "={},{}\t", variable, number),
    };
}

pub fn run<R: Termination + 'static>(main: fn() -> R, functions: usize, limit: usize) -> ExitCode {
    unsafe extern "C" {
        fn atexit(callback: extern "C" fn()) -> i32;
    }
    extern "C" fn finish() {
        state().count();
    }
    // SAFETY: the callback does not unwind.
    unsafe { atexit(finish) };
    panic::set_hook(Box::new(|info| {
        let ours = info.location().filter(|place| place.file() == file!());
        let said = info.to_string();
        let words: Vec<_> = said.lines().skip(1).flat_map(str::split_whitespace).collect();
        let line = ours.map_or(0, |place| place.line());
        print!("\x10\x1eE{},{}\t\x1f", line, words.join(" "));
    }));
    let thread = thread::Builder::new().stack_size(STACK).spawn(move || {
        let mut state = state();
        (state.counts, state.room) = (vec![[0; 3]; functions], limit);
        state.base = &limit as *const _ as usize;
        mem::drop(state);
        main().report()
    });
    thread.unwrap().join().unwrap_or(ExitCode::from(101))
}
