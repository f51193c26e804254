//! What every example shares: reading `[N] [--lang zh|en]`, and printing in
//! the reader's language. None of this is part of a lesson.

// Each example compiles this file for itself, and uses only a part of it.
#![allow(dead_code, unused_macros)]

// The file alone: the crate that it belongs to would make the first example slower to build.
#[path = "../../book/words/src/lang.rs"]
pub mod lang;

use lang::Lang;
use std::io::{self, Write};
use std::num::IntErrorKind;
use std::ops::RangeInclusive;
use std::process::exit;
use std::sync::LazyLock;

pub static LANG: LazyLock<Lang> = LazyLock::new(Lang::of_process);

/// `format!` in the reader's language: `text!("{n} rows", "{n} 行")`.
macro_rules! text {
    ($en:literal, $zh:literal $(, $value:expr)* $(,)?) => {
        $crate::common::LANG.pick(format!($en $(, $value)*), format!($zh $(, $value)*))
    };
}

/// `println!` in the reader's language: `say!("{n} rows", "{n} 行")`.
macro_rules! say {
    ($($words:tt)*) => { println!("{}", text!($($words)*)) };
}

/// The standard `print!` panics once the reader of a pipe has gone; this ends quietly.
macro_rules! print {
    ($($format:tt)*) => { $crate::common::write(format_args!($($format)*)) };
}

macro_rules! println {
    () => { print!("\n") };
    ($($format:tt)*) => { print!("{}\n", format_args!($($format)*)) };
}

pub fn write(text: std::fmt::Arguments) {
    match io::stdout().write_fmt(text) {
        Ok(()) => {}
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => exit(0),
        Err(error) => refuse(text!("could not write: {error}", "无法写出结果：{error}")),
    }
}

/// The board size that the reader asked for, or `default`. `sizes` are those
/// that this example can show, and finish while the reader waits.
pub fn size(default: usize, sizes: RangeInclusive<usize>) -> usize {
    let (low, high) = (sizes.start(), sizes.end());
    let usage = text!(
        "[N] [--lang zh|en]\nN is the board size, from {low} to {high}; without it, {default}.",
        "[N] [--lang zh|en]\nN 是棋盘大小，范围是 {low} 到 {high}，不写则为 {default}。"
    );
    let Some(given) = arguments(&usage) else {
        return default;
    };
    let cause = match given.trim().parse() {
        Ok(n) if sizes.contains(&n) => return n,
        Ok(n) if n < *low => text!(
            "a board of size {n} is too small for this example",
            "大小为 {n} 的棋盘对这个示例来说太小了"
        ),
        Err(error) if *error.kind() != IntErrorKind::PosOverflow => text!(
            "{given:?} is not a board size: give a whole number from {low} to {high}",
            "{given:?} 不是棋盘大小，请输入 {low} 到 {high} 之间的整数"
        ),
        _ => text!(
            "a board of size {given} is too large: above {high}, this example would run too long or print too much",
            "大小为 {given} 的棋盘太大了：超过 {high}，这个示例就会运行太久或输出太多"
        ),
    };
    refuse(format!("{cause}\n{}", help(&usage)))
}

/// Reads the arguments of an example that takes no size.
pub fn no_size() {
    let usage = "[--lang zh|en]";
    if let Some(given) = arguments(usage) {
        let cause = text!(
            "this example takes no size, but was given {given:?}",
            "这个示例不需要棋盘大小，却收到了 {given:?}"
        );
        refuse(format!("{cause}\n{}", help(usage)));
    }
}

/// Columns as the book writes them: `1 3 0 2`.
pub fn spaced(columns: &[usize]) -> String {
    let numbers: Vec<String> = columns.iter().map(usize::to_string).collect();
    numbers.join(" ")
}

/// Ends the program with status 2, and the cause on standard error.
pub fn refuse(cause: String) -> ! {
    eprintln!("{}", text!("error: {cause}", "错误：{cause}"));
    exit(2)
}

fn help(usage: &str) -> String {
    let name = env!("CARGO_CRATE_NAME");
    text!(
        "usage: cargo run --example {name} -- {usage}",
        "用法：cargo run --example {name} -- {usage}"
    )
}

/// Deals with `--help`, `--lang` and anything unknown, and returns `N` as typed.
fn arguments(usage: &str) -> Option<String> {
    let mut words = std::env::args_os()
        .skip(1)
        .map(|word| word.to_string_lossy().into_owned());
    let mut size = None;
    while let Some(word) = words.next() {
        let is_flag = word.starts_with('-') && word.parse::<f64>().is_err();
        match word.as_str() {
            "--" => {}
            "--help" | "-h" => {
                println!("{}", help(usage));
                exit(0)
            }
            "--lang" => check_lang(&words.next().unwrap_or_default()),
            _ if word.starts_with("--lang=") => check_lang(&word["--lang=".len()..]),
            _ if !is_flag && size.is_none() => size = Some(word),
            _ => {
                let cause = text!("cannot make sense of `{word}`", "无法理解参数 `{word}`");
                refuse(format!("{cause}\n{}", help(usage)))
            }
        }
    }
    size
}

fn check_lang(lang: &str) {
    if Lang::parse(lang).is_none() {
        refuse(text!(
            "--lang takes zh or en, not {lang:?}",
            "--lang 只能是 zh 或 en，不能是 {lang:?}"
        ));
    }
}
