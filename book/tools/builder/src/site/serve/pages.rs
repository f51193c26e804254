//! The site's files.
//!
//! Answers come from memory and never from the disk, so no address can reach
//! a file outside the site.

use super::endpoint;
use super::guard::Guard;
use super::http::{Reply, Request, reply};
use crate::site::Files;
use html_escape::encode_text;
use hyper::Method;
use queens_words::Lang;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

const RELOAD: &str = include_str!("../../../../../theme/inline/reload.js");
const SECRET: &str = include_str!("../../../../../theme/inline/secret.js");

pub const VERSION: &str = ".version";

/// A page has a Run button: no other site may load it or frame it.
const PRIVATE: &[(&str, &str)] = &[
    ("X-Content-Type-Options", "nosniff"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Frame-Options", "SAMEORIGIN"),
];

#[derive(Default)]
pub struct State {
    /// The last build that succeeded. During the first, the files that have been asked for.
    pub files: Files,
    /// What went wrong in a later one.
    pub error: Option<String>,
    /// Pages ask for this, and reload when it has changed.
    pub version: u128,
}

/// The path in the site of the file that a request asks for.
pub fn file_for(request: &Request) -> String {
    let path = request.uri().path();
    let path = path.strip_prefix('/').unwrap_or(path);
    match path.is_empty() || path.ends_with('/') {
        true => format!("{path}index.html"),
        false => path.to_owned(),
    }
}

pub fn lock(state: &Mutex<State>) -> MutexGuard<'_, State> {
    state.lock().unwrap_or_else(PoisonError::into_inner)
}

impl State {
    /// Has every open page reload.
    pub fn renew(&mut self) {
        let now = SystemTime::UNIX_EPOCH.elapsed();
        self.version = now.unwrap_or_default().as_nanos();
    }

    pub fn answer(&self, request: &Request, guard: &Guard) -> Reply {
        let path = request.uri().path();
        let path = path.strip_prefix('/').unwrap_or(path);
        if !matches!(*request.method(), Method::GET | Method::HEAD) {
            return reply(405, "txt", &[("Allow", "GET, HEAD")], "");
        } else if path == VERSION {
            return reply(200, "txt", &[], self.version.to_string());
        } else if self.files.get(&format!("{path}/index.html")).is_some() {
            return reply(302, "txt", &[("Location", &format!("/{path}/"))], "");
        }
        let name = file_for(request);
        let extension = name.rsplit('.').next().unwrap_or_default();
        let is_its = |lang: &Lang| name.starts_with(&format!("{}/", lang.code()));
        let lang = Lang::ALL.into_iter().find(is_its);
        let head = || {
            let Some(run) = guard.run_for(request) else {
                return String::new();
            };
            let offer = lang
                .map(|lang| endpoint::offer(run, lang))
                .unwrap_or_default();
            format!(r#"{offer}<script data-run="{run}">{SECRET}</script>"#)
        };
        match self.files.get(&name) {
            Some(page) if extension == "html" => self.page(200, page, &head()),
            Some(contents) => reply(200, extension, &[], contents),
            None => {
                let folder = lang.map(|lang| format!("{}/", lang.code()));
                let missing = format!("{}404.html", folder.unwrap_or_default());
                match self.files.get(&missing) {
                    Some(page) => self.page(404, page, &head()),
                    // No build has succeeded yet.
                    None => self.page(500, b"<!DOCTYPE html><head></head><body></body>", &head()),
                }
            }
        }
    }

    /// A page that reloads itself, with the error over it if there is one.
    fn page(&self, status: u16, html: &[u8], head: &str) -> Reply {
        let error = self.error.as_ref().map(|error| {
            format!(
                r#"<pre id="build-error" role="alert" style="position:fixed;inset:auto 0 0;z-index:99;max-height:60vh;overflow:auto;margin:0;padding:1.5em;white-space:pre-wrap;font-size:14px;color:#fff;background:#8f1d22">{}</pre>"#,
                encode_text(error)
            )
        });
        let added = format!(
            r#"{}<script data-version="{}">{RELOAD}</script></body>"#,
            error.unwrap_or_default(),
            self.version
        );
        let html = String::from_utf8_lossy(html).replacen("</body>", &added, 1);
        let html = html.replacen("</head>", &format!("{head}</head>"), 1);
        // A missing page may be at any depth, and here the site is known to be at the top.
        reply(
            status,
            "html",
            PRIVATE,
            html.replacen(r#"data-root="""#, r#"data-root="/""#, 1),
        )
    }
}
