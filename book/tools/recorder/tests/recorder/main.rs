//! Recordings, and `queens step`.

mod args;
mod c;
mod calls;
mod endings;
mod kinds;
mod objects;
mod same;

use queens_code::job::{End, Engine};
use queens_code::language::Language;
use queens_engine::{Local, can_test};
use queens_recorder::{Ending, Event, Recording, Replay, Request, record};
use queens_words::Lang;

/// Nothing if the language's tools are not here.
fn request(file: &str, source: &str) -> Option<Request> {
    let language = Language::of_file(file).unwrap();
    can_test(language).then(|| Request::new(language, file, source))
}

fn recorded(request: &Request) -> Result<Recording, String> {
    record(&mut Local::for_test(), request).map_err(|cause| Lang::En.words().say(&cause))
}

/// Runs it again with no probes. A runtime's own report of a crash is not recorded.
fn same_as_written(request: &Request, recording: &Recording) {
    let ran = Local::for_test().run(&request.as_written()).unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
    assert_eq!(
        text(recording.output.as_bytes()),
        text(&ran.stdout),
        "{}",
        request.file
    );
    if let Ending::Finished { status } = recording.ending {
        assert_eq!(End::Exited(status), ran.end, "{}", request.file);
        assert_eq!(
            text(recording.errors.as_bytes()),
            text(&ran.stderr),
            "{}",
            request.file
        );
    } else {
        assert!(!ran.stderr.is_empty(), "{}", request.file);
    }
}

/// Its calls and its depth.
fn counts(recording: &Recording, function: &str) -> (u64, u32) {
    let found = recording.functions.iter().find(|it| it.name == function);
    found.map_or((0, 0), |it| (it.calls, it.depth))
}

/// The values that a variable goes through, as seen while this function is on top.
fn history(recording: &Recording, function: &str, variable: &str) -> Vec<String> {
    let (mut replay, mut values) = (Replay::new(recording), Vec::new());
    while replay.advance().is_some() {
        let top = &recording.functions[replay.frames.last().unwrap().function];
        if top.name == function {
            values.extend(replay.named(variable).map(|value| recording.show(value)));
        }
    }
    values.dedup();
    values
}

fn returns(recording: &Recording, function: &str) -> Vec<String> {
    let (mut replay, mut values) = (Replay::new(recording), Vec::new());
    while let Some(step) = replay.advance() {
        if let Event::Return(Some(value)) | Event::Yield(value) = step.event
            && recording.functions[replay.frames.last().unwrap().function].name == function
        {
            values.push(recording.show(value));
        }
    }
    values
}
