//! Fits several runs into as few requests as the engine's [`Terms`] allow.
//!
//! With each job that has to be sent go those that may be wanted after it, and what comes
//! back is kept until they are. An engine that is not remote is given each job as it comes.

use crate::job::{End, Engine, Job, Ran, Terms};
use queens_words::Message;

pub struct Requests<'a> {
    engine: &'a mut dyn Engine,
    made: usize,
    done: Vec<(Job, Ran)>,
}

impl<'a> Requests<'a> {
    pub fn new(engine: &'a mut dyn Engine) -> Requests<'a> {
        Requests {
            engine,
            made: 0,
            done: Vec::new(),
        }
    }

    pub fn is_remote(&self) -> bool {
        self.engine.terms().remote
    }

    /// An engine for work that the answer can do without. A service is sent one job of it at most,
    /// apart from the requests that its terms count.
    pub fn one_more(&mut self) -> impl Engine {
        OneMore {
            engine: &mut *self.engine,
            is_spent: false,
        }
    }

    /// `None` if it would take one request too many.
    pub fn run(&mut self, job: &Job, next: Vec<Job>) -> Result<Option<Ran>, Message> {
        if !self.is_remote() {
            return self.engine.run(job).map(Some);
        }
        let serves = |(done, _): &(Job, Ran)| done.is_built_like(job) && done.input == job.input;
        let at = match self.done.iter().position(serves) {
            Some(at) => at,
            None if Some(self.made) == self.engine.terms().requests => return Ok(None),
            None => {
                let jobs = [vec![job.clone()], next].concat();
                let (rans, first) = (self.engine.run_batch(&jobs)?, self.done.len());
                self.made += 1;
                self.done.extend(jobs.into_iter().zip(rans));
                first
            }
        };
        // A job that is asked for again after it ran out of time is asking for more.
        Ok(self.done.get(at).cloned().map(|(_, ran)| {
            if ran.end == End::OutOfTime {
                self.done.remove(at);
            }
            ran
        }))
    }
}

struct OneMore<'a> {
    engine: &'a mut dyn Engine,
    is_spent: bool,
}

impl Engine for OneMore<'_> {
    fn run(&mut self, job: &Job) -> Result<Ran, Message> {
        match std::mem::replace(&mut self.is_spent, self.engine.terms().remote) {
            true => Err(Message::default()),
            false => self.engine.run(job),
        }
    }

    fn prepare(&mut self, job: &Job) {
        self.engine.prepare(job);
    }

    fn terms(&self) -> Terms {
        self.engine.terms()
    }
}
