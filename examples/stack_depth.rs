//! Looks at the real call stack: a backtrace at the first solution, the size
//! of a frame, and an overflow in a child process.

#[macro_use]
mod common;

use common::lang::grouped;
use queens::plain::is_safe;
use std::backtrace::Backtrace;
use std::process::Command;
use std::{env, io, thread};

const CHILD: &str = "QUEENS_OVERFLOW";
const STACK_BYTES: usize = 1 << 20;

struct Evidence {
    backtrace: Option<Backtrace>,
    addresses: Vec<usize>,
}

// Each call must keep a frame of its own, in a release build too.
#[inline(never)]
fn place(columns: &mut [usize], row: usize, seen: &mut Evidence) {
    let n = columns.len();
    seen.addresses[row] = (&raw const n).addr();
    if row == n {
        if seen.backtrace.is_none() {
            seen.backtrace = Some(Backtrace::force_capture());
        }
        return;
    }
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            place(columns, row + 1, seen);
        }
    }
}

fn endless(columns: &mut [usize], row: usize, depth: usize) {
    println!("{depth}");
    let n = columns.len();
    if row == n {
        return;
    }
    for col in 0..n {
        columns[row] = col;
        if is_safe(columns, row) {
            endless(columns, row, depth + 1);
        }
    }
}

fn main() -> io::Result<()> {
    if env::var_os(CHILD).is_some() {
        // A thread, because the size of the main stack differs between systems.
        let search = thread::Builder::new()
            .name("search".into())
            .stack_size(STACK_BYTES);
        search.spawn(|| endless(&mut [0; 4], 0, 1))?.join().ok();
        return Ok(());
    }
    let n = common::size(4, 4..=11);
    let mut seen = Evidence {
        backtrace: None,
        addresses: vec![0; n + 1],
    };
    place(&mut vec![0; n], 0, &mut seen);
    if let Some(backtrace) = &seen.backtrace {
        show_backtrace(backtrace);
    }
    show_addresses(&seen.addresses);
    show_overflow()
}

/// The frames of `place`, oldest first, each with the line at which it stands.
fn show_backtrace(backtrace: &Backtrace) {
    let text = backtrace.to_string();
    let lines: Vec<&str> = text.lines().collect();
    let is_place = |line: &str| line.rsplit([' ', ':']).next() == Some("place");
    let frames: Vec<_> = lines.windows(2).filter(|pair| is_place(pair[0])).collect();
    let count = frames.len();
    say!(
        "1. Frames of place at the first solution: {count}",
        "1. 找到第一个解时，place 的栈帧有 {count} 个"
    );
    for frame in frames.iter().rev() {
        println!("   place @ {}", source_line(frame[1]).unwrap_or("?"));
    }
}

/// The code at `at stack_depth.rs:LINE:COLUMN`. A release build keeps no line numbers.
fn source_line(place: &str) -> Option<&'static str> {
    let number: usize = place
        .split_once(".rs:")?
        .1
        .split(':')
        .next()?
        .trim()
        .parse()
        .ok()?;
    Some(
        include_str!("stack_depth.rs")
            .lines()
            .nth(number.checked_sub(1)?)?
            .trim(),
    )
}

fn show_addresses(addresses: &[usize]) {
    say!(
        "\n2. Where each frame keeps its n",
        "\n2. 每个栈帧里 n 的地址"
    );
    for (row, address) in addresses.iter().enumerate() {
        println!("   row = {row}  {address:#x}");
    }
    let bytes = addresses[0].abs_diff(addresses[1]);
    say!(
        "   One frame takes {bytes} bytes.",
        "   一个栈帧占 {bytes} 字节。"
    );
}

fn show_overflow() -> io::Result<()> {
    let mut this_program = Command::new(env::current_exe()?);
    let child = this_program
        .env(CHILD, "1")
        .current_dir(env::temp_dir())
        .output()?;
    let room = grouped(STACK_BYTES);
    say!(
        "\n3. With row for row + 1, on a stack of {room} bytes",
        "\n3. 把 row + 1 写成 row，栈的大小是 {room} 字节"
    );
    let depth = grouped(String::from_utf8_lossy(&child.stdout).lines().count());
    say!(
        "   The child process died {depth} frames deep, and said:",
        "   子进程在第 {depth} 个栈帧处崩溃，留下一句："
    );
    let complaint = String::from_utf8_lossy(&child.stderr);
    let line = complaint
        .lines()
        .find(|line| line.contains("overflowed"))
        .unwrap_or(&complaint);
    // Some versions of Rust add the thread's number in brackets.
    let words: Vec<&str> = line
        .split(' ')
        .filter(|word| !word.starts_with('('))
        .collect();
    println!("   {}", words.join(" "));
    Ok(())
}
