//! Records a program with as much detail as will compile.

use super::probes::{self, Prober};
use super::read::{PlainRun, read};
use super::{Detail, Recording, Request};
use queens_code::errors::explain_errors;
use queens_code::harness::Call;
use queens_code::job::{End, Engine, Job, Ran, Terms};
use queens_code::termination::Termination;
use queens_code::value::Shape;
use queens_words::{Message, msg};
use regex_lite::{Captures, Regex};
use std::time::Duration;

/// How often probes that the compiler objects to are taken out.
const ATTEMPTS: usize = 6;

/// What Python's prelude says first if the program could not be started.
const REFUSED: &str = "queens-refused:";

impl Request {
    /// Refuses a file that would do nothing, or an input that does not suit it.
    pub fn can_start(&self) -> Result<(), Message> {
        if self.args.is_some() || self.call.is_some() {
            return self.made_call().map(drop);
        }
        let outline = self.language.outline(&self.source);
        if outline.has_main {
            return Ok(());
        }
        match (self.suggested_args(), outline.suggestion()) {
            (Some(args), _) => {
                let quote = if args.contains('"') { '\'' } else { '"' };
                Err(msg!(
                    "step.no-input",
                    file = self.file,
                    args = args,
                    quote = quote
                ))
            }
            (None, Some(call)) => Err(msg!("step.no-main", file = self.file, call = call)),
            (None, None) => Err(msg!("step.nothing")),
        }
    }

    pub fn suggested_call(&self) -> Option<String> {
        self.language.outline(&self.source).suggestion()
    }

    /// Nothing if its function has no parameters, or has one that the notation cannot give.
    pub fn suggested_args(&self) -> Option<String> {
        (self.language.example_input(&self.source)).filter(|args| !args.is_empty())
    }

    /// The call that `args` ask for.
    fn made_call(&self) -> Result<Option<Call>, Message> {
        let name = self.call.as_deref().map(str::trim);
        match (&self.args, name) {
            (None, _) => Ok(None),
            (_, Some(call)) if call.contains('(') => Err(msg!("args.and-call", call = call)),
            (Some(args), _) => self.language.call_with(&self.source, name, args).map(Some),
        }
    }

    /// The request with the code to run as its `call`, and what `args` have made of that.
    fn ready(&self, terms: Terms) -> Result<(Request, Option<Call>), Message> {
        self.can_start()?;
        let (outline, made) = (self.language.outline(&self.source), self.made_call()?);
        let typed = self.call.as_ref().map(|call| outline.completed(call));
        let ready = Request {
            limit: self.limit.min(terms.steps.unwrap_or(usize::MAX)),
            call: made.as_ref().map(|it| it.code.clone()).or(typed),
            ..self.clone()
        };
        Ok((ready, made))
    }

    /// The program with no probes, whatever its classes are called.
    pub fn as_written(&self) -> Job {
        (probes::of(self.language).plain)(self).job(self)
    }
}

/// A program that crashes or never ends is recorded too. One that does not compile is refused.
pub fn record(engine: &mut dyn Engine, request: &Request) -> Result<Recording, Message> {
    let (ready, made) = request.ready(engine.terms())?;
    let mut recording = record_ready(engine, &ready)?;
    if let Some(made) = made {
        // Python's `None` is no more an answer than the other languages' `void`.
        recording
            .result
            .take_if(|_| made.returns.declared.shape == Shape::Nothing);
        (recording.call, recording.returns) = (Some(made.shown), Some(made.returns));
    }
    Ok(recording)
}

/// Lets the engine compile what [`record()`] would run first, while it does other work.
pub fn prepare(engine: &mut dyn Engine, request: &Request) {
    if request.language.toolchain.compiler.is_some()
        && !engine.terms().remote
        && let Ok((ready, _)) = request.ready(engine.terms())
    {
        let probed = (probes::of(ready.language).probe)(&ready, Detail::Lines);
        engine.prepare(&probed.job(&ready));
    }
}

/// Its `call` is now the code to run.
fn record_ready(engine: &mut dyn Engine, request: &Request) -> Result<Recording, Message> {
    let (prober, terms) = (probes::of(request.language), engine.terms());
    for detail in [Detail::Lines, Detail::Calls] {
        let mut probed = (prober.probe)(request, detail);
        for _ in 0..ATTEMPTS {
            let ran = engine.run(&probed.job(request))?;
            if let Some(said) = ran.stderr.strip_prefix(REFUSED.as_bytes()) {
                return Err(rejection(request, &String::from_utf8_lossy(said)));
            }
            if ran.end != End::Rejected {
                let as_written = || run_as_written(engine, request);
                return with_steps(request, read(request, probed, ran, terms, as_written)?);
            }
            if !probed.withdraw(&ran.compiler) {
                break;
            }
        }
        if detail == Detail::Lines {
            compiles(engine, request, prober)?;
        }
    }
    Err(msg!("step.unrecordable"))
}

fn run_as_written(engine: &mut dyn Engine, request: &Request) -> Result<Option<PlainRun>, Message> {
    // In Python and Java, it is the prelude that makes the call.
    if request.call.is_some() && request.language.toolchain.interpreter.is_some() {
        return Ok(None);
    }
    let job = request.as_written();
    let ran = engine.run(&job)?;
    Ok(Some(PlainRun {
        termination: Termination::of(&ran, request.language, &job.file()),
        printed: ran.stdout.len(),
    }))
}

fn with_steps(request: &Request, recording: Recording) -> Result<Recording, Message> {
    match (&request.call, &recording.ending) {
        _ if !recording.order.is_empty() => Ok(recording),
        (_, super::Ending::Crash { message, .. }) => Err(msg!("step.early-crash", cause = message)),
        (Some(_), _) if request.args.is_some() => Err(msg!("step.unrecordable")),
        (Some(call), _) => Err(msg!("step.idle-call", call = call)),
        (None, _) => Err(msg!("step.nothing")),
    }
}

/// Errors are shown only from the program with no probes.
fn compiles(engine: &mut dyn Engine, request: &Request, prober: &Prober) -> Result<(), Message> {
    let plain = (prober.plain)(request);
    let mut job = plain.job(request);
    job.limits.time = Duration::ZERO;
    let Ran { end, compiler, .. } = engine.run(&job)?;
    if end != End::Rejected {
        return Ok(());
    }
    let numbered = format!(
        r"(?m)({}:|^ +)(\d+)(:| \|)",
        regex_lite::escape(&job.file())
    );
    let renumber = |found: &Captures| {
        let line = found[2]
            .parse()
            .unwrap_or(0usize)
            .saturating_sub(plain.lines_before);
        format!("{}{line}{}", &found[1], &found[3])
    };
    let said = Regex::new(&numbered)
        .expect("valid")
        .replace_all(&compiler, renumber);
    let mut said = said.replace(&job.file(), &request.file);
    // A line that the compiler quotes may have had imports or the call put into it.
    let compiled = plain.source.lines().skip(plain.lines_before);
    for (own, compiled) in request.source.lines().zip(compiled) {
        if compiled.len() > own.len() {
            said = said.replace(&format!("{compiled}\n"), &format!("{own}\n"));
        }
    }
    let call = request
        .call
        .as_ref()
        .filter(|it| *it != prober.harmless_call);
    let Some(call) = call else {
        return Err(rejection(request, &said));
    };
    // If the file compiles with a call that cannot be wrong, the reader's call is at fault.
    let harmless = Request {
        call: Some(prober.harmless_call.to_owned()),
        ..request.clone()
    };
    compiles(engine, &harmless, prober)?;
    // What gives a list of C's its length is C++, which this program is not.
    if request.is_c() && request.args.is_some() {
        return Err(msg!("step.unrecordable"));
    }
    let error = said
        .lines()
        .find_map(|line| Some(line.split_once("error")?.1.split_once(": ")?.1));
    Err(bad_call(request, call, error.unwrap_or_default()))
}

fn rejection(request: &Request, said: &str) -> Message {
    let Request { file, source, .. } = request;
    if let Some(call) = request
        .call
        .as_ref()
        .filter(|_| !said.contains(file.as_str()))
    {
        return bad_call(request, call, said.lines().last().unwrap_or_default());
    }
    let explained = explain_errors(said, request.language, file, source);
    Message::lines([
        msg!("step.rejected"),
        explained.map(|it| it.said()).unwrap_or_default(),
        Message::text(format!("\n{}", said.trim_end())),
    ])
}

fn bad_call(request: &Request, call: &str, cause: &str) -> Message {
    // The reader has not written that call, and need not see it.
    if request.args.is_some() {
        return msg!("args.bad-call", cause = cause);
    }
    let suggestion = request.suggested_call();
    Message::lines([
        msg!("step.bad-call", call = call, cause = cause),
        (suggestion.map(|call| msg!("step.try-call", call = call))).unwrap_or_default(),
    ])
}
