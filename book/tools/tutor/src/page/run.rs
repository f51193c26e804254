//! A program as the reader wrote it, and what its error means.

use super::forms::RanForm;
use super::input;
use super::question::Program;
use super::reply::{self, Mark, Obstacle};
use super::step::{STEPS, file_name};
use queens_boards::document::{Document, Paragraph, TextKind};
use queens_code::errors::{self, Crash, Explained, Kind};
use queens_code::job::{End, Engine, MIB, Ran};
use queens_code::termination::Termination;
use queens_recorder::{Ending, Request, record};
use queens_words::{Catalogue, Message, msg, shorten};
use regex_lite::{NoExpand, Regex};
use serde::Serialize;

/// Bytes on each stream. A page could not show more.
const OUTPUT: u64 = MIB;

/// `paragraphs` and `marks` explain an error.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct RunAnswer {
    #[serde(flatten)]
    ran: RanForm,
    paragraphs: Vec<Paragraph<String>>,
    marks: Vec<Mark>,
}

/// What is said of a run.
#[derive(Default)]
struct Account {
    sentences: Vec<Message>,
    marks: Vec<Explained>,
}

pub fn answer(
    asked: &Program,
    engine: &mut dyn Engine,
    words: &Catalogue,
) -> Result<RunAnswer, Obstacle> {
    let (language, source) = (asked.language()?, asked.source()?);
    let mut request = Request {
        input: asked.input()?,
        ..Request::new(language, &file_name(None, language), &source)
    };
    input::settle(&mut request);
    if request.args.is_some() {
        return Err(Obstacle {
            only_step: true,
            ..msg!("page.no-main").into()
        });
    }
    // A compiler's own words for this are about its linker.
    if language.toolchain.compiler.is_some() && request.can_start().is_err() {
        return Err(msg!("page.no-main").into());
    }
    let mut job = request.as_written();
    job.limits.output = OUTPUT;
    let (mut ran, file) = (engine.run(&job)?, job.file());
    ran.stderr = without_folder(&String::from_utf8_lossy(&ran.stderr), &file).into_bytes();

    let mut account = match Termination::of(&ran, language, &file) {
        Termination::Exited(0) => Account::default(),
        Termination::Exited(status) => Account::of(msg!("step.status", status = status)),
        Termination::Rejected => rejected(&ran, &request, &file),
        Termination::Crashed(crash) => crashed(crash, &request, engine),
        Termination::Killed(signal) => Account::of(msg!("page.signalled", signal = signal)),
        Termination::OutOfTime => Account::of(msg!("learn.ending.time")),
        Termination::Idle => Account::of(msg!("learn.ending.idle")),
        Termination::OutOfMemory => Account::of(msg!("page.out-of-memory")),
        Termination::Flood => Account::of(msg!("page.flood")),
    };
    if ran.end != End::Rejected && request.input.is_empty() && request.reads_input() {
        account.sentences.push(msg!("page.no-input"));
    }
    let mut document = Document::default();
    document.add_group(
        account
            .sentences
            .into_iter()
            .map(|it| TextKind::Prose.of(it)),
    );
    Ok(RunAnswer {
        ran: RanForm::from(&ran),
        paragraphs: reply::paragraphs(document, words),
        marks: reply::marks(&account.marks, words),
    })
}

impl Account {
    fn of(sentence: Message) -> Account {
        Account {
            sentences: vec![sentence],
            marks: Vec::new(),
        }
    }
}

/// Python names its file with the temporary folder that it was in.
fn without_folder(report: &str, file: &str) -> String {
    let path = format!(r#""[^"\n]*[/\\]{}""#, regex_lite::escape(file));
    let path = Regex::new(&path).expect("the name is escaped");
    (path.replace_all(report, NoExpand(&format!("\"{file}\"")))).into_owned()
}

fn rejected(ran: &Ran, request: &Request, file: &str) -> Account {
    let (language, source) = (request.language, &request.source);
    let explained = errors::explain_errors(&ran.compiler, language, file, source);
    Account {
        sentences: vec![
            msg!("page.rejected"),
            explained.map(|it| it.said()).unwrap_or_default(),
        ],
        marks: errors::marks(&ran.compiler, language, file, source),
    }
}

fn crashed(reported: Crash, request: &Request, engine: &mut dyn Engine) -> Account {
    let crash = match reported.line.is_some() || reported.kind == Kind::StackOverflow {
        true => reported,
        false => traced(request, engine).unwrap_or(reported),
    };
    let explained = errors::explain_crash(&crash, &request.source);
    let explained = explained.unwrap_or_else(|| Explained {
        line: crash.line,
        message: Message::text(shorten(&crash.message)),
    });
    Account {
        sentences: vec![msg!("page.crashed"), explained.said()],
        marks: vec![explained],
    }
}

/// C++ says nothing of where it crashed, so it is run again with probes.
fn traced(request: &Request, engine: &mut dyn Engine) -> Option<Crash> {
    let probed = Request {
        limit: STEPS,
        ..request.clone()
    };
    let ending = record(engine, &probed).ok()?.ending;
    let line = ending.line().map(|line| line as usize);
    let (kind, message) = match ending {
        Ending::Crash { message, .. } => (errors::kind(&message, request.language), message),
        Ending::EndlessRecursion { .. } => (Kind::StackOverflow, String::new()),
        _ => return None,
    };
    Some(Crash {
        language: request.language,
        kind,
        line,
        message,
    })
}
