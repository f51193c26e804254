//! `cargo book serve`: the site on this computer, rebuilt as its sources change.
//!
//! `pages` answers for the site's files, and `first` makes them before the first build has.
//! `endpoint` runs the reader's programs, for those whom `guard` lets in. `http` holds the connections.

mod endpoint;
mod first;
mod guard;
mod http;
mod pages;

use super::watch::{Change, Watch};
use super::{Builder, Files, folder};
use anyhow::{Context, Result};
pub use endpoint::Offer;
use first::FirstBuild;
use guard::Guard;
use http::{Reply, Request};
use pages::{State, lock};
use queens_words::{Catalogue, msg};
use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;
use std::time::Instant;

/// Runs until it is interrupted. `words` are those of `book/words/<lang>/chores.toml`.
pub fn run(port: u16, words: &Catalogue) -> Result<()> {
    let listener = bind(port, words)?;
    let watch = Watch::start()?;
    let mut builder = Builder::default();
    let state = Arc::new(Mutex::new(State::default()));
    let first = Arc::new(FirstBuild::begin(&mut lock(&state)));
    start(
        listener,
        Arc::clone(&state),
        Some(Arc::clone(&first)),
        words,
    )?;
    tell(&words.say(&msg!("chore.building")));
    rebuild(&mut builder, &state, &first, words);
    loop {
        let change = watch.wait()?;
        if change > Change::Page {
            builder.forget();
        }
        rebuild(&mut builder, &state, &first, words);
        if change == Change::Compiled {
            tell(&words.say(&msg!("chore.restart")));
        }
    }
}

/// Serves the site as it was last built, and neither watches nor writes.
pub fn run_built(port: u16, words: &Catalogue) -> Result<()> {
    let files = Files::read(&folder()).with_context(|| words.say(&msg!("chore.not-built")))?;
    let state = State {
        files,
        ..State::default()
    };
    let answering = start(bind(port, words)?, Arc::new(Mutex::new(state)), None, words)?;
    answering.join().ok();
    Ok(())
}

fn bind(port: u16, words: &Catalogue) -> Result<TcpListener> {
    let listener = listen(port).with_context(|| words.say(&msg!("chore.no-port")))?;
    if port != 0 && port != listener.local_addr()?.port() {
        tell(&words.say(&msg!("chore.port-taken", port = port)));
    }
    Ok(listener)
}

fn start(
    listener: TcpListener,
    state: Arc<Mutex<State>>,
    first: Option<Arc<FirstBuild>>,
    words: &Catalogue,
) -> Result<JoinHandle<()>> {
    let guard = Arc::new(Guard::new(listener.local_addr()?.port())?);
    let address = guard.entrance();
    let answering = http::spawn(listener, move |request| {
        answer(
            request,
            Arc::clone(&state),
            first.clone(),
            Arc::clone(&guard),
        )
    })?;
    tell(&words.say(&msg!("chore.serving", address = address)));
    Ok(answering)
}

async fn answer(
    request: Request,
    state: Arc<Mutex<State>>,
    first: Option<Arc<FirstBuild>>,
    guard: Arc<Guard>,
) -> Reply {
    if request.uri().path() == endpoint::PATH {
        return endpoint::answer(request, &guard).await;
    }
    let file = pages::file_for(&request);
    if let Some(first) = first.filter(|_| file != pages::VERSION) {
        first.provide(&file, &state).await;
    }
    lock(&state).answer(&request, &guard)
}

/// On `port` or one soon after it, else on any that is free.
fn listen(port: u16) -> io::Result<TcpListener> {
    let ports = (port..=port.saturating_add(20)).chain([0]);
    let addresses: Vec<_> = ports
        .map(|port| (Ipv4Addr::LOCALHOST, port).into())
        .collect();
    TcpListener::bind(&addresses[..])
}

fn rebuild(builder: &mut Builder, state: &Mutex<State>, first: &FirstBuild, words: &Catalogue) {
    let start = Instant::now();
    let built = (builder.build()).and_then(|files| files.write(&folder()).map(|()| files));
    let mut state = lock(state);
    let early = first.end().then(|| std::mem::take(&mut state.files));
    let changed = match built {
        Ok(files) => {
            let seconds = format!("{:.2}", start.elapsed().as_secs_f64());
            tell(&words.say(&msg!("chore.rebuilt", seconds = seconds)));
            let changed = match early {
                // A reader's page reloads only if it was edited after it was served.
                Some(early) => early.not_in(&files).next().is_some(),
                None => state.error.take().is_some() || state.files != files,
            };
            state.files = files;
            changed
        }
        Err(error) => {
            let message = words.say(&msg!("chore.broken", error = format!("{error:#}")));
            eprintln!("{message}");
            state.error.replace(message) != state.error
        }
    };
    if changed {
        state.renew();
    }
}

/// The server carries on even if nobody reads its output any more.
fn tell(line: &str) {
    writeln!(io::stdout(), "{line}").ok();
}
