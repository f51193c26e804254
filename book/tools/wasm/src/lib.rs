//! The tutor as WebAssembly, for `book/theme/workers/tutor.js`: one text in, and one text out.
//!
//! The host writes a request where [`reserve`] says, and calls [`replay`]. It is told the reply,
//! or the message of a panic, through its own function `say`.

#![cfg(target_family = "wasm")]
#![allow(unsafe_code)]

use std::cell::RefCell;
use std::panic;

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// The host copies these bytes of UTF-8 before it returns.
    safe fn say(start: *const u8, length: usize);
}

fn tell(text: &str) {
    say(text.as_ptr(), text.len());
}

/// Where the host is to write a request of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    panic::set_hook(Box::new(|panic| tell(&panic.to_string())));
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

/// Answers the request, as [`queens_tutor::page::replay`] does.
#[unsafe(no_mangle)]
pub extern "C" fn replay() {
    let request = REQUEST.take();
    let reply = queens_tutor::page::replay(&String::from_utf8_lossy(&request));
    tell(&reply.json());
}
