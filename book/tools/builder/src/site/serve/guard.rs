//! Who may run programs: a browser that has opened the address in the terminal, and nobody else.
//!
//! The server listens on loopback alone, but any account on this computer can fetch its pages,
//! so no reply holds the secret. Any site that the reader visits can send it requests too, or
//! point a name of its own at 127.0.0.1.

use super::http::Request;
use anyhow::{Result, anyhow};
use hyper::Method;
use hyper::body::Body;

/// In bytes. It leaves room for the tutor's own limits, which say more.
pub const BODY_LIMIT: u64 = 16 << 20;

pub struct Guard {
    /// Our own addresses, as a browser writes them in `Host`.
    hosts: [String; 2],
    /// Names this run of the server. Pages are told it, so that they know a stale secret.
    run: String,
    /// The run's name and then 128 random bits. It is kept in memory alone.
    secret: String,
}

/// A status, and its cause.
pub type Refusal = (u16, &'static str);

impl Guard {
    pub fn new(port: u16) -> Result<Guard> {
        let random = || getrandom::u64().map_err(|cause| anyhow!("no randomness: {cause}"));
        let run = format!("{:08x}", random()? >> 32);
        let secret = format!("{run}{:016x}{:016x}", random()?, random()?);
        let with_port = |name: &str| match port {
            80 => name.to_owned(),
            _ => format!("{name}:{port}"),
        };
        Ok(Guard {
            hosts: ["127.0.0.1", "localhost"].map(with_port),
            run,
            secret,
        })
    }

    /// The address to print. A browser sends what follows a `#` to no server, not even as a
    /// referrer. `book/theme/inline/secret.js` takes it from there.
    pub fn entrance(&self) -> String {
        format!("http://{}/#secret={}", self.hosts[0], self.secret)
    }

    /// The name of this run. A page that was asked for under a strange host's name goes without.
    pub fn run_for(&self, request: &Request) -> Option<&str> {
        self.own_host(request).map(|_| self.run.as_str())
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
