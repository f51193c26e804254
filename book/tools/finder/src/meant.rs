//! What the reader says that a program should do. Nothing else about its problem is known here.

use queens_code::job::Engine;
use queens_code::language::Language;
use queens_code::outline::Outline;
use queens_recorder::{Recording, Request, prepare, record};
use queens_solvers::published::SOLUTIONS;
use queens_words::{Message, msg};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default)]
pub enum Meant {
    #[default]
    Unsaid,
    /// All that the reader knows is that its answer is wrong.
    Wrong,
    /// What it should print, or its call return.
    Output(String),
    /// A right program's run on the same input.
    Like(Box<Recording>),
    /// It should solve N-queens on a board of this size.
    Queens(usize),
}

/// What is known of a program's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Outcome {
    Right,
    /// The reader says so, or there is a fault.
    Wrong,
    Unknown,
}

impl Meant {
    /// The sizes of board that may be meant: those whose total is known.
    pub const SIZES: RangeInclusive<usize> = 1..=SOLUTIONS.len() - 1;

    /// Records a right program, on the input of the one that `request` is for.
    pub fn like(
        engine: &mut dyn Engine,
        request: &Request,
        language: &'static Language,
        file: &str,
        source: &str,
    ) -> Result<Meant, Message> {
        prepare(engine, request);
        let request = Request {
            language,
            file: file.to_owned(),
            source: source.to_owned(),
            call: renamed(request, &language.outline(source)),
            checks_bounds: false,
            ..request.clone()
        };
        let right = record(engine, &request);
        let right = right.map_err(|cause| msg!("meant.unrecorded", cause = cause))?;
        match right.is_finished() {
            true => Ok(Meant::Like(Box::new(right))),
            false => Err(msg!("meant.unfinished")),
        }
    }
}

/// The call of `request`, with the name that a right program has for its function.
fn renamed(request: &Request, right: &Outline) -> Option<String> {
    let call = request.call.as_deref()?.trim();
    let own = request.language.outline(&request.source);
    let named = queens_code::source::words(call).find(|word| own.entry(&[word]).is_some());
    let is_outermost = |name: &&str| {
        let callee = own.entry(&[name]).map(|it| it.callee());
        call.starts_with(name) || callee.is_some_and(|it| call.starts_with(&it))
    };
    let Some(name) = named.filter(is_outermost) else {
        return Some(call.to_owned());
    };
    let namesake = right.entries().find(|it| plain(&it.name) == plain(name));
    let arguments = call.split_once(name).map_or("", |it| it.1);
    Some(
        namesake
            .or(right.start())
            .map_or(call.to_owned(), |it| it.name.clone() + arguments),
    )
}

/// A name as any language's custom would spell it: `is_safe`, `isSafe` and `self.is_safe` are one.
pub(crate) fn plain(name: &str) -> String {
    let name = name.rsplit('.').next().unwrap_or_default();
    name.replace('_', "").to_lowercase()
}
