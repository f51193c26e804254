//! Connections, which are hyper's, and our replies.

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{CACHE_CONTROL, CONTENT_TYPE};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Response, http};
use hyper_util::rt::TokioIo;
use std::io;
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

pub type Request = hyper::Request<Incoming>;
pub type Reply = http::Result<Response<Full<Bytes>>>;

/// Answers on a thread of its own, for good. If a browser hangs up, its answer's future is dropped.
pub fn spawn<Answer>(
    listener: TcpListener,
    answer: impl Fn(Request) -> Answer + Clone + Send + 'static,
) -> io::Result<JoinHandle<()>>
where
    Answer: Future<Output = Reply> + Send + 'static,
{
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_io()
        .build()?;
    listener.set_nonblocking(true)?;
    let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
    let accept = async move {
        loop {
            if let Ok((stream, _)) = listener.accept().await {
                let (stream, service) = (TokioIo::new(stream), service_fn(answer.clone()));
                tokio::spawn(http1::Builder::new().serve_connection(stream, service));
            }
        }
    };
    Ok(thread::spawn(move || runtime.block_on(accept)))
}

/// `extension` is that of a file with such a body.
pub fn reply(
    status: u16,
    extension: &str,
    headers: &[(&str, &str)],
    body: impl Into<Vec<u8>>,
) -> Reply {
    let kind = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "wasm" => "application/wasm",
        "woff2" => "font/woff2",
        "zip" => "application/zip",
        _ => "text/plain; charset=utf-8",
    };
    let mut response = Response::builder()
        .status(status)
        .header(CONTENT_TYPE, kind)
        .header(CACHE_CONTROL, "no-store");
    for &(name, value) in headers {
        response = response.header(name, value);
    }
    response.body(Full::from(body.into()))
}
