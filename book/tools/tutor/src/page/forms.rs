//! A [`Job`] and a [`Ran`] as JSON. Times are in seconds, and all bytes are text.

use queens_code::job::{Build, End, Job, Ran};
use serde::de::Error;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A program to run.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Job"))]
pub struct JobForm {
    /// The id of its programming language.
    code: &'static str,
    /// The file's name without its extension. In Java it is also the class to start.
    name: String,
    source: String,
    arguments: Vec<String>,
    input: String,
    build: Build,
    limits: LimitsForm,
    wants_warnings: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Limits"))]
struct LimitsForm {
    /// In seconds.
    time: f64,
    /// In bytes.
    memory: u64,
    /// In bytes, on each stream.
    output: u64,
}

impl From<&Job> for JobForm {
    fn from(job: &Job) -> JobForm {
        JobForm {
            code: job.language.id,
            name: job.name.clone(),
            source: job.source.clone(),
            arguments: job.arguments.clone(),
            input: String::from_utf8_lossy(&job.input).into_owned(),
            build: job.build,
            limits: LimitsForm {
                time: job.limits.time.as_secs_f64(),
                memory: job.limits.memory,
                output: job.limits.output,
            },
            wants_warnings: job.wants_warnings,
        }
    }
}

/// What a Job printed, and how it ended.
#[derive(Serialize, Deserialize)]
#[cfg_attr(
    feature = "types",
    derive(ts_rs::TS),
    ts(rename = "Ran", optional_fields)
)]
pub struct RanForm {
    end: EndForm,
    /// The exit status, or the signal.
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<i32>,
    compiler: String,
    stdout: String,
    stderr: String,
    /// In seconds.
    time: f64,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "End"))]
enum EndForm {
    Rejected,
    Exited,
    Signalled,
    OutOfTime,
    Idle,
    OutOfMemory,
    Flood,
}

impl From<&Ran> for RanForm {
    fn from(ran: &Ran) -> RanForm {
        let (end, status) = match ran.end {
            End::Rejected => (EndForm::Rejected, None),
            End::Exited(status) => (EndForm::Exited, Some(status)),
            End::Signalled(signal) => (EndForm::Signalled, Some(signal)),
            End::OutOfTime => (EndForm::OutOfTime, None),
            End::Idle => (EndForm::Idle, None),
            End::OutOfMemory => (EndForm::OutOfMemory, None),
            End::Flood => (EndForm::Flood, None),
        };
        RanForm {
            end,
            status,
            compiler: ran.compiler.clone(),
            stdout: String::from_utf8_lossy(&ran.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&ran.stderr).into_owned(),
            time: ran.time.as_secs_f64(),
        }
    }
}

impl TryFrom<RanForm> for Ran {
    type Error = serde_json::Error;

    fn try_from(form: RanForm) -> Result<Ran, serde_json::Error> {
        // A status that is missing must not pass for 0.
        let missing = || serde_json::Error::missing_field("status");
        let status = || form.status.ok_or_else(missing);
        Ok(Ran {
            end: match form.end {
                EndForm::Rejected => End::Rejected,
                EndForm::Exited => End::Exited(status()?),
                EndForm::Signalled => End::Signalled(status()?),
                EndForm::OutOfTime => End::OutOfTime,
                EndForm::Idle => End::Idle,
                EndForm::OutOfMemory => End::OutOfMemory,
                EndForm::Flood => End::Flood,
            },
            compiler: form.compiler,
            stdout: form.stdout.into_bytes(),
            stderr: form.stderr.into_bytes(),
            time: Duration::try_from_secs_f64(form.time).map_err(Error::custom)?,
        })
    }
}
