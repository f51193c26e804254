//! A short sign of a text, for files that every later release must read.

/// This is 64-bit FNV-1a, because the standard library's hash may change from one
/// release to the next.
pub fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step))
}
