//! Who may run programs: a page that this server sent to this computer, and nobody else.
//!
//! The server listens on loopback alone, but any site that the reader visits can
//! still send it requests, or point a name of its own at 127.0.0.1.

use super::http::Request;
use anyhow::{Result, anyhow};
use hyper::Method;
use hyper::body::Body;

/// In bytes. It leaves room for the tutor's own limits, which say more.
pub const BODY_LIMIT: u64 = 16 << 20;

pub struct Guard {
    /// Our own addresses, as a browser writes them in `Host`.
    hosts: [String; 2],
    /// Made for this run, and kept in memory.
    secret: String,
}

/// A status, and its cause.
pub type Refusal = (u16, &'static str);

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|cause| anyhow!("no randomness: {cause}"))?;
        let with_port = |name: &str| match port {
            80 => name.to_owned(),
            _ => format!("{name}:{port}"),
        };
        Ok(Guard {
            hosts: ["127.0.0.1", "localhost"].map(with_port),
            secret: bytes.iter().map(|byte| format!("{byte:02x}")).collect(),
        })
    }

    /// A page that was asked for under any other name goes without.
    pub fn secret_for(&self, request: &Request) -> Option<&str> {
        self.own_host(request).map(|_| self.secret.as_str())
    }

    /// Reads nothing of the body.
    pub fn admit(&self, request: &Request) -> Result<(), Refusal> {
        let host = self.own_host(request).ok_or((403, "host"))?;
        let secret = header(request, "Queens-Secret").unwrap_or_default();
        if request.method() != Method::POST {
            return Err((405, "method"));
        } else if header(request, "Origin") != Some(&format!("http://{host}")) {
            return Err((403, "origin"));
        } else if !self.is_secret(secret) {
            return Err((403, "secret"));
        }
        match request.body().size_hint().exact() {
            Some(..=BODY_LIMIT) => Ok(()),
            Some(_) => Err((413, "size")),
            None => Err((411, "length")),
        }
    }

    fn own_host<'a>(&self, request: &'a Request) -> Option<&'a str> {
        let host = header(request, "Host");
        host.filter(|host| self.hosts.iter().any(|ours| ours == host))
    }

    /// Takes as long for a near miss as for a wide one.
    fn is_secret(&self, given: &str) -> bool {
        let pairs = given.bytes().zip(self.secret.bytes());
        let difference = pairs.fold(0, |so_far, (a, b)| so_far | (a ^ b));
        given.len() == self.secret.len() && difference == 0
    }
}

fn header<'a>(request: &'a Request, name: &str) -> Option<&'a str> {
    request.headers().get(name)?.to_str().ok()
}
