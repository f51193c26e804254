//! From a file or standard input to text, however it was saved.

use crate::outcome::Failure;
use clap::{Arg, ArgMatches, ValueHint, value_parser};
use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::{Path, PathBuf};

pub const MIB: u64 = 1 << 20;

/// Ten million queens, written as pairs, take about 200 MiB.
pub const LIMIT: u64 = 256 * MIB;

/// The optional `FILE` argument that [`read`] looks for.
pub fn file_arg() -> Arg {
    Arg::new("file")
        .value_name("FILE")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath)
        .help(say!("input.file", limit = LIMIT / MIB))
}

/// The text of `FILE`, or of standard input when it is absent or `-`.
pub fn read(arguments: &ArgMatches) -> Result<String, Failure> {
    match arguments.get_one::<PathBuf>("file") {
        Some(path) if looks_like_board(path) => Err(Failure::Refused(say!(
            "input.not-a-file",
            name = path.display()
        ))),
        Some(path) if path.as_os_str() != "-" => read_file(path, LIMIT),
        _ => {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) {
                    "Ctrl+Z, Enter"
                } else {
                    "Ctrl+D"
                };
                crate::terminal::remark(&say!("input.waiting", keys = keys));
            }
            read_all(io::stdin().lock(), &say!("input.stdin"), LIMIT)
        }
    }
}

/// A newcomer may well type the board itself where its file belongs.
fn looks_like_board(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let digits = name.matches(|c: char| c.is_ascii_digit()).count();
    digits > 1 && digits >= name.matches(char::is_alphabetic).count() && !path.exists()
}

/// The text of a file of at most `limit` bytes, a whole number of [`MIB`].
pub fn read_file(path: &Path, limit: u64) -> Result<String, Failure> {
    let name = path.display().to_string();
    if path.is_dir() {
        return Err(Failure::Refused(say!("input.folder", name = name)));
    }
    let file = File::open(path).map_err(|error| unreadable(&name, &error))?;
    if file.metadata().is_ok_and(|facts| facts.len() > limit) {
        return Err(too_big(&name, limit));
    }
    read_all(file, &name, limit)
}

/// `name` is what an error is to call the source.
pub fn read_all(source: impl Read, name: &str, limit: u64) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    let read = source.take(limit + 1).read_to_end(&mut bytes);
    if read.map_err(|error| unreadable(name, &error))? as u64 > limit {
        return Err(too_big(name, limit));
    }
    decode(bytes).ok_or_else(|| Failure::Refused(say!("input.not-text", name = name)))
}

fn too_big(name: &str, limit: u64) -> Failure {
    Failure::Refused(say!("input.too-big", name = name, limit = limit / MIB))
}

fn unreadable(name: &str, error: &io::Error) -> Failure {
    Failure::Refused(match error.kind() {
        // Windows gives the second for a name with `*` or `?` in it.
        ErrorKind::NotFound | ErrorKind::InvalidFilename => say!("input.not-found", name = name),
        ErrorKind::PermissionDenied => say!("input.forbidden", name = name),
        _ => say!("input.unreadable", name = name, cause = error),
    })
}

/// UTF-8, UTF-16, GBK or Windows-1252 as text with `\n` line ends and no byte
/// order mark. `None` if the bytes are not text.
pub fn decode(bytes: Vec<u8>) -> Option<String> {
    let text = if let Some((encoding, mark)) = Encoding::for_bom(&bytes) {
        let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
        text.into_owned()
    } else if let Some(encoding) = unmarked_utf16(&bytes) {
        strictly(encoding, &bytes)?
    } else {
        String::from_utf8(bytes)
            .or_else(|error| {
                let mut legacy = [GBK, WINDOWS_1252].into_iter();
                legacy
                    .find_map(|encoding| strictly(encoding, error.as_bytes()))
                    .ok_or(())
            })
            .ok()?
    };
    if text.contains('\0') {
        None
    } else if text.contains('\r') {
        Some(
            text.replace("\r\r\n", "\n")
                .replace("\r\n", "\n")
                .replace('\r', "\n"),
        )
    } else {
        Some(text)
    }
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(text.into_owned())
}

/// In UTF-16 the high byte is 0x00 for ASCII and 0xFF for its full-width twins.
/// Neither byte occurs in UTF-8 or GBK text.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let high_bytes = |offset| {
        let every_other = start.iter().skip(offset).step_by(2);
        every_other
            .filter(|byte| matches!(byte, 0x00 | 0xFF))
            .count()
    };
    let (even, odd) = (high_bytes(0), high_bytes(1));
    // A stray zero or two is a binary file, which `decode` goes on to refuse.
    (even.abs_diff(odd) * 32 > start.len()).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
