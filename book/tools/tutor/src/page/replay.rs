//! For a host that cannot wait for a program, as WebAssembly cannot. The tutor is
//! deterministic, so it is asked again from the start, with one more batch each time.

use super::forms::{RanForm, job_json};
use super::{Refusal, Voice, reply};
use queens_code::job::{Engine, Job, Ran, Terms};
use queens_words::{Lang, Message};
use serde::Deserialize;
use serde::de::Error;
use serde_json::{Value, json};
use std::collections::VecDeque;
use std::slice;

#[derive(Deserialize)]
struct Request {
    question: Value,
    terms: Option<Terms>,
    /// What each batch gave.
    #[serde(default)]
    rans: Vec<Vec<RanForm>>,
}

/// Hands back what has been run, in order, and then notes what has not.
struct Replay {
    terms: Terms,
    batches: VecDeque<Vec<Ran>>,
    wanted: Vec<Job>,
}

impl Engine for Replay {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        Ok(self.run_batch(slice::from_ref(job))?.remove(0))
    }

    fn run_batch(&mut self, jobs: &[Job]) -> Result<Vec<Ran>, Message> {
        if let Some(batch) = self.batches.pop_front() {
            return Ok(batch);
        }
        // The tutor may go on after an error, but its later jobs then rest on a guess.
        if self.wanted.is_empty() {
            self.wanted = jobs.to_vec();
        }
        Err(Message::default())
    }

    fn terms(&self) -> Terms {
        self.terms
    }
}

/// `{"question": …, "terms": …, "rans": [[…], …]}` gives what [`ask`](super::ask) does, or
/// `{"jobs": […]}`. The host then runs at least the first of those, adds the list of what
/// came back to `rans`, and calls again.
pub fn replay(request: &str) -> Value {
    let (question, mut engine) = match parse(request) {
        Ok(parsed) => parsed,
        Err(cause) => return Refusal::malformed(cause).json(Voice(Lang::En)),
    };
    let reply = reply(&question, &mut engine);
    match engine.wanted.is_empty() {
        true => reply,
        false => json!({ "jobs": Vec::from_iter(engine.wanted.iter().map(job_json)) }),
    }
}

fn parse(request: &str) -> Result<(Value, Replay), serde_json::Error> {
    let request: Request = serde_json::from_str(request)?;
    if request.rans.iter().any(Vec::is_empty) {
        return Err(Error::custom("an engine ran none of its jobs"));
    }
    let batch = |forms: Vec<RanForm>| forms.into_iter().map(RanForm::into_ran).collect();
    let engine = Replay {
        terms: request.terms.unwrap_or_default(),
        batches: request
            .rans
            .into_iter()
            .map(batch)
            .collect::<Result<_, _>>()?,
        wanted: Vec::new(),
    };
    Ok((request.question, engine))
}
