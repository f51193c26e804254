//! What a page's Input and Call mean for the program that is beside them, which may have been pasted since.

use queens_recorder::Request;
use queens_words::{Message, msg};

/// Makes the Input the request's `args` where it is for a function, and drops a Call of a
/// function that is not there. Gives what the reader must be told of that.
pub fn settle(request: &mut Request) -> Option<Message> {
    if request.args.is_some() {
        return None;
    }
    let outline = request.language.outline(&request.source);
    let typed = String::from_utf8_lossy(&request.input).into_owned();
    let has_input = !typed.trim().is_empty();
    let is_stale = |call: &mut String| {
        let mut names = call.split(|it: char| !it.is_alphanumeric() && it != '_');
        !names.any(|name| outline.definitions.iter().any(|it| it.name == name))
    };
    let can_do_without = (outline.has_main || has_input) && request.library.is_empty();
    let stale = request
        .call
        .take_if(|call| can_do_without && is_stale(call));

    let is_for_a_function = match request.call.as_deref() {
        Some(call) => !call.contains('('),
        None if !outline.has_main => has_input,
        // An answer for LeetCode is often given a few lines that try it.
        None if request.reads_input() || !has_input => false,
        None => {
            outline.start().is_some_and(|it| it.is_of_solution())
                && request
                    .language
                    .call_with(&request.source, None, &typed)
                    .is_ok()
        }
    };
    if is_for_a_function {
        (request.args, request.input) = (Some(typed), Vec::new());
    }
    stale.map(|call| msg!("page.stale-call", call = call))
}
