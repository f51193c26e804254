//! Answers a page's Questions with this computer's own toolchains.
//! The other side is `book/theme/parts/tutor/served.js`.

use super::guard::{BODY_LIMIT, Guard};
use super::http::{Reply, Request, reply};
use html_escape::encode_double_quoted_attribute;
use http_body_util::BodyExt;
use queens_code::language;
use queens_engine::Local;
use queens_tutor::page;
use queens_words::{Host, Lang};
use serde::Serialize;
use serde_json::json;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use tokio::sync::{Semaphore, oneshot};

pub const PATH: &str = "/.tutor";

/// The tutor walks a program's syntax tree by recursion, and an overflow would end the server.
const STACK: usize = 256 << 20;

/// Questions are answered two at a time, in the order of asking. Each runs one compiler or
/// program at a time, and with two turns, one slow program holds up no other.
static TURNS: Semaphore = Semaphore::const_new(2);

/// What the server writes into each page.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Offer {
    path: &'static str,
    /// This run's secret starts with it.
    run: String,
    /// Of a Question, in bytes.
    limit: u64,
    /// How to get each language that the server lacks.
    missing: BTreeMap<&'static str, String>,
}

/// The element that tells a page how to ask, and which languages this computer lacks.
pub fn offer(run: &str, lang: Lang) -> String {
    let missing = language::NAMED.into_iter().filter_map(|language| {
        let cause = queens_engine::installed(language).err()?;
        Some((language.id, lang.words_in(Host::Page).say(&cause)))
    });
    let offer = json!(Offer {
        path: PATH,
        run: run.to_owned(),
        limit: BODY_LIMIT,
        missing: missing.collect(),
    });
    let offer = offer.to_string();
    let content = encode_double_quoted_attribute(&offer);
    format!(r#"<meta name="queens-served" content="{content}">"#)
}

pub async fn answer(request: Request, guard: &Guard) -> Reply {
    if let Err((status, cause)) = guard.admit(&request) {
        return reply(status, "txt", &[], cause);
    }
    let Ok(body) = request.into_body().collect().await else {
        return reply(400, "txt", &[], "body");
    };
    // A page that hangs up leaves the queue, since this future is then dropped.
    let turn = TURNS.acquire().await.expect("the queue is never closed");
    let mut engine = Local::default();
    let _stopper = Stopper(engine.stop_flag());
    let (sender, answered) = oneshot::channel();
    let ask = move || {
        let answer = page::ask(&String::from_utf8_lossy(&body.to_bytes()), &mut engine);
        drop((engine, turn));
        sender.send(answer.json())
    };
    // A thread that cannot start drops its sender, as does one that panics.
    thread::Builder::new().stack_size(STACK).spawn(ask).ok();
    match answered.await {
        Ok(answer) => reply(200, "json", &[], answer),
        Err(_) => reply(500, "txt", &[], "tutor"),
    }
}

/// Ends the program when nobody waits for it any more.
struct Stopper(Arc<AtomicBool>);

impl Drop for Stopper {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
