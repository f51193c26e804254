//! For a host that cannot wait for a program, as WebAssembly cannot. The tutor is
//! deterministic, so it is asked again from the start, with one more batch each time.

use super::forms::{JobForm, RanForm};
use super::{Reply, reply, unreadable};
use queens_code::job::{Engine, Job, Ran, Terms};
use queens_words::Message;
use serde::Deserialize;
use serde::de::Error;
use serde_json::Value;
use std::collections::VecDeque;
use std::slice;

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct ReplayRequest {
    #[cfg_attr(feature = "types", ts(as = "super::Question"))]
    question: Value,
    terms: Option<Terms>,
    /// What each batch gave.
    #[serde(default)]
    rans: Vec<Vec<RanForm>>,
    /// The next batch could not be run. The tutor answers without it if it can.
    is_final: Option<bool>,
}

/// Hands back what has been run, in order, and then notes what has not.
struct Replay {
    terms: Terms,
    batches: VecDeque<Vec<Ran>>,
    wanted: Vec<Job>,
    is_final: bool,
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
        if self.wanted.is_empty() && !self.is_final {
            self.wanted = jobs.to_vec();
        }
        Err(Message::default())
    }

    fn terms(&self) -> Terms {
        self.terms
    }
}

/// A [`ReplayRequest`] gets what [`ask`](super::ask) would give, or
/// [`Reply::Jobs`]. The host then runs at least the first of those, adds the list of what
/// came back to `rans`, and calls again.
pub fn replay(request: &str) -> Reply {
    let (question, mut engine) = match parse(request) {
        Ok(parsed) => parsed,
        Err(cause) => return unreadable(cause),
    };
    let reply = reply(&question, &mut engine);
    match engine.wanted.is_empty() {
        true => reply,
        false => Reply::Jobs(engine.wanted.iter().map(JobForm::from).collect()),
    }
}

fn parse(request: &str) -> Result<(Value, Replay), serde_json::Error> {
    let request: ReplayRequest = serde_json::from_str(request)?;
    if request.rans.iter().any(Vec::is_empty) {
        return Err(Error::custom("an engine ran none of its jobs"));
    }
    let batch = |forms: Vec<RanForm>| forms.into_iter().map(Ran::try_from).collect();
    let engine = Replay {
        terms: request.terms.unwrap_or_default(),
        batches: request
            .rans
            .into_iter()
            .map(batch)
            .collect::<Result<_, _>>()?,
        wanted: Vec::new(),
        is_final: request.is_final.unwrap_or(false),
    };
    Ok((request.question, engine))
}
