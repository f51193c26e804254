//! Runs cases, giving a deep or slow program every fair chance to finish.

use crate::harness::Ending;
use crate::harness::report::{self, Cut, Reader, Refusal, Run};
use queens_code::harness::{Harness, Wrapped};
use queens_code::job::{Build, End, Engine, Job, Limits, MIB, Ran};
use queens_code::language::Language;
use queens_code::printing::without_printing;
use queens_code::requests::Requests;
use queens_exercises::judge::{Case, Judge};
use queens_words::Message;
use std::slice;
use std::time::Duration;

/// A later run gets this much, and `GROWTH` times the slowest case before it:
/// brute force takes about thirty times longer on each board than on the last.
const FUNCTION: Duration = Duration::from_millis(1500);
const GROWTH: u32 = 60;
/// A whole program may begin with its hardest work.
const PROGRAM: Duration = Duration::from_secs(4);
const LONGEST: Duration = Duration::from_secs(90);

/// A program that took this long on one case may fairly run out of time on the next.
const SLOW: Duration = Duration::from_millis(30);

/// The mode of a case that is run alone.
const LOUD: &str = "loud deep";

/// Why there are no endings.
pub enum Stop {
    Refused(Refusal),
    /// The engine could not do its work.
    Engine(Message),
}

pub struct Runs<'a> {
    pub engine: Requests<'a>,
    language: &'static Language,
    judge: &'a Judge,
    source: &'a str,
    pub wrapped: Wrapped,
    /// The program without its debugging output, once that has helped to use up its time.
    muted: Option<String>,
    build: Build,
    is_deep: bool,
    /// Of the runs of a whole program, whose starting up is not to be counted.
    quickest: Duration,
    pub slowest: Duration,
    /// What the compiler said of the learner's lines.
    pub warnings: String,
}

impl<'a> Runs<'a> {
    pub fn new(
        engine: &'a mut dyn Engine,
        language: &'static Language,
        judge: &'a Judge,
        source: &'a str,
    ) -> Runs<'a> {
        Runs {
            engine: Requests::new(engine),
            language,
            judge,
            source,
            muted: None,
            wrapped: (language.harness.wrap)(source, &judge.functions),
            build: Build::Checked,
            is_deep: false,
            quickest: Duration::MAX,
            slowest: Duration::ZERO,
            warnings: String::new(),
        }
    }

    pub fn is_slow(&self) -> bool {
        self.slowest > SLOW
    }

    /// Runs the cases in one process, as far as it gets. Usually that is one run.
    /// `later` are those that will each have a process after it.
    pub fn together(&mut self, cases: &[Case], later: &[Case]) -> Result<Run, Stop> {
        let is_program = self.judge.is_program();
        let base = self
            .harness()
            .patience
            .max(if is_program { PROGRAM } else { FUNCTION });
        let mut time = match self.can_optimise() {
            true => self.harness().patience,
            false => self.allowance(base, &cases[cases.len() - 1]),
        };
        let first = self.attempt(cases, self.quiet(cases, time), |it| it.each(later, time))?;
        let Some(mut run) = first else {
            return Ok(Run {
                endings: vec![Ending::OutOfTime],
                cut: Some(Cut::Time),
                stopped_after: Some(Duration::ZERO),
                ..Run::default()
            });
        };
        loop {
            let at = run.endings.len() - 1;
            let mut before = cases.iter().zip(&run.endings[..at]);
            if !run.last().is_out_of_time()
                || run.cut == Some(Cut::Output)
                || !before.all(|(case, it)| it.is_right(case))
            {
                return Ok(run);
            }
            let more = (self.allowance(base, &cases[at]) + 2 * run.spent).min(LONGEST);
            let (was_slow, had) = (self.is_slow(), run.stopped_after.unwrap_or(time));
            let before = (self.build, self.slowest, self.muted.clone());
            // With no time spent on the cases before, this is more likely an endless loop,
            // and what that prints is worth showing.
            let is_muted = (was_slow || run.spent > SLOW) && self.mute();
            let has_had_enough = match cases[at].is_optional {
                true => had.saturating_sub(run.spent) > base / 2,
                false => more < had * 3 / 2,
            };
            if self.can_optimise() {
                (self.build, self.slowest) = (Build::Optimised, Duration::ZERO);
            } else if is_muted {
                self.slowest = Duration::ZERO;
            } else if has_had_enough {
                return Ok(Run { cut: None, ..run });
            }
            time = more;
            let next = |it: &Runs| match is_program {
                true => it.each(later, time),
                false => vec![it.loud(&cases[at], run.last())],
            };
            let again = match self.attempt(cases, self.quiet(cases, time), next) {
                // It compiled as they wrote it, so this is our doing.
                Err(Stop::Refused(_)) if is_muted => None,
                again => again?,
            };
            let Some(again) = again else {
                (self.build, self.slowest, self.muted) = before;
                let cut = Some(Cut::Time);
                return Ok(Run { cut, ..run });
            };
            // Optimised, an endless loop may get as far as overflowing its counter.
            if !was_slow && matches!(again.endings.get(at), Some(Ending::Crash(_))) {
                return Ok(Run { cut: None, ..run });
            }
            run = again;
        }
    }

    /// A case that need not be tried is not worth a long wait.
    fn allowance(&self, base: Duration, case: &Case) -> Duration {
        match case.is_optional {
            true => base,
            false => (base + self.slowest * GROWTH).min(LONGEST),
        }
    }

    /// Runs one case with nothing before it, and keeps what the learner prints.
    /// `None` if a service has been asked often enough.
    pub fn alone(&mut self, case: &Case, before: &Ending) -> Result<Option<Run>, Stop> {
        let next = |it: &Runs| match before {
            Ending::StackOverflow => {
                let time = it.harness().patience.max(FUNCTION);
                vec![it.job(&it.judge.cases, it.build, "quiet deep", time)]
            }
            _ => Vec::new(),
        };
        self.attempt(slice::from_ref(case), self.loud(case, before), next)
    }

    /// Runs one case to find the line of a crash, if another build could tell.
    pub fn traced(&mut self, case: &Case) -> Result<Option<Run>, Stop> {
        if !self.builds_differ(Build::Traced) {
            return Ok(None);
        }
        let case = slice::from_ref(case);
        let job = self.job(case, Build::Traced, LOUD, PROGRAM);
        self.attempt(case, job, |_| Vec::new())
    }

    /// Takes the printing out of later runs. `false` if there is none left to take.
    fn mute(&mut self) -> bool {
        let muted = without_printing(self.language, self.source, self.judge.is_program());
        let is_new = self.muted.is_none() && muted != self.source;
        if is_new {
            self.muted = Some((self.language.harness.wrap)(&muted, &self.judge.functions).source);
        }
        is_new
    }

    /// Gives later runs the larger stack. `false` if they have it already.
    pub fn deepen(&mut self) -> bool {
        !std::mem::replace(&mut self.is_deep, true)
    }

    fn harness(&self) -> &'static Harness {
        self.language.harness
    }

    fn can_optimise(&self) -> bool {
        self.builds_differ(Build::Optimised)
    }

    fn builds_differ(&self, other: Build) -> bool {
        let compiler = self.language.toolchain.compiler.as_ref();
        compiler.is_some_and(|it| it.arguments(self.build) != it.arguments(other))
    }

    fn quiet(&self, cases: &[Case], time: Duration) -> Job {
        let mode = if self.is_deep { "quiet deep" } else { "quiet" };
        self.job(cases, self.build, mode, time)
    }

    fn each(&self, cases: &[Case], time: Duration) -> Vec<Job> {
        cases.chunks(1).map(|it| self.quiet(it, time)).collect()
    }

    fn loud(&self, case: &Case, before: &Ending) -> Job {
        let time = match before.is_out_of_time() {
            true => self.harness().patience / 2,
            false => self.harness().patience + self.slowest * 3,
        };
        // One request then serves for this run and for the traced one.
        let build = match before {
            Ending::Crash(crash) if crash.line.is_none() && self.engine.is_remote() => {
                Build::Traced
            }
            _ => self.build,
        };
        self.job(slice::from_ref(case), build, LOUD, time)
    }

    fn job(&self, cases: &[Case], build: Build, mode: &str, time: Duration) -> Job {
        let usual = Limits::default();
        let output = if mode == LOUD { 16 * MIB } else { usual.output };
        // All the jobs of one request are the same program.
        let is_muted = mode != LOUD || self.engine.is_remote();
        let source = self.muted.as_ref().filter(|_| is_muted);
        Job {
            input: report::plan(self.judge, cases, mode).into_bytes(),
            build,
            limits: Limits {
                time,
                output,
                ..usual
            },
            wants_warnings: true,
            ..Job::new(
                self.language,
                &self.wrapped.name,
                source.unwrap_or(&self.wrapped.source),
            )
        }
    }

    /// `next` gives the jobs that may be wanted after this one.
    fn attempt(
        &mut self,
        cases: &[Case],
        job: Job,
        next: impl FnOnce(&Runs) -> Vec<Job>,
    ) -> Result<Option<Run>, Stop> {
        let is_chatty = job.limits.output < Limits::default().output;
        let next = match self.engine.is_remote() {
            true => next(self),
            false => Vec::new(),
        };
        let Some(ran) = self.engine.run(&job, next).map_err(Stop::Engine)? else {
            return Ok(None);
        };
        if ran.end == End::Rejected {
            return Err(self.refusal(&ran));
        } else if self.warnings.is_empty() && !ran.compiler.is_empty() {
            self.warnings = self.wrapped.complaint(self.harness(), &ran.compiler).theirs;
        }
        let reader = Reader {
            language: self.language,
            wrapped: &self.wrapped,
            judge: self.judge,
        };
        let mut run = reader.read(cases, &ran).map_err(Stop::Refused)?;
        if self.engine.is_remote() && ran.end == End::OutOfTime && ran.time <= job.limits.time {
            run.stopped_after = Some(ran.time);
            run.cut = run.cut.or(Some(Cut::Time));
        }
        if self.judge.is_program() && matches!(run.last(), Ending::Answer(_)) {
            self.quickest = self.quickest.min(ran.time);
            run.slowest = ran.time - self.quickest;
        }
        if !is_chatty {
            self.slowest = self.slowest.max(run.slowest);
        }
        Ok(Some(run))
    }

    /// Never shows an error in a line that the learner did not write.
    fn refusal(&mut self, ran: &Ran) -> Stop {
        let complaint = self.wrapped.complaint(self.harness(), &ran.compiler);
        // A service may send the first error alone, and that may be in one of the harness's headers.
        let is_in_header = |line: &str| line.starts_with('/') && line.contains("error: ");
        let may_be_ours = complaint.ours.is_some() || complaint.theirs.lines().any(is_in_header);
        // A brace that is left open takes in the harness. Their file alone shows where.
        let tree = self.language.syntax.parse(&self.wrapped.bare);
        if may_be_ours && tree.root_node().has_error() {
            let bare = Job::new(self.language, &self.wrapped.name, &self.wrapped.bare);
            match self.engine.run(&bare, Vec::new()) {
                Ok(Some(ran)) if ran.end == End::Rejected => {
                    return Stop::Refused(Refusal::Errors(self.wrapped.map_back(&ran.compiler)));
                }
                Err(cause) if self.engine.is_remote() => return Stop::Engine(cause),
                _ => {}
            }
        }
        Stop::Refused(match complaint.ours {
            Some(ours) if !complaint.has_their_error => Refusal::Uncallable(ours),
            _ => Refusal::Errors(complaint.theirs),
        })
    }
}
