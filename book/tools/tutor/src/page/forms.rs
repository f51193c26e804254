//! A [`Job`] and a [`Ran`] as JSON. Times are in seconds, and all bytes are text.

use queens_code::job::{Build, End, Job, Ran};
use serde::Deserialize;
use serde::de::Error;
use serde_json::{Value, json};
use std::time::Duration;

pub fn job_json(job: &Job) -> Value {
    json!({
        "code": job.language.id,
        "name": job.name,
        "source": job.source,
        "arguments": job.arguments,
        "input": String::from_utf8_lossy(&job.input),
        "build": match job.build {
            Build::Checked => "checked",
            Build::Optimised => "optimised",
            Build::Traced => "traced",
        },
        "limits": {
            "time": job.limits.time.as_secs_f64(),
            "memory": job.limits.memory,
            "output": job.limits.output,
        },
    })
}

pub fn ran_json(ran: &Ran) -> Value {
    let mut form = json!({
        "end": end_id(ran.end),
        "compiler": ran.compiler,
        "stdout": String::from_utf8_lossy(&ran.stdout),
        "stderr": String::from_utf8_lossy(&ran.stderr),
        "time": ran.time.as_secs_f64(),
    });
    if let End::Exited(status) | End::Signalled(status) = ran.end {
        form["status"] = status.into();
    }
    form
}

fn end_id(end: End) -> &'static str {
    match end {
        End::Rejected => "rejected",
        End::Exited(_) => "exited",
        End::Signalled(_) => "signalled",
        End::OutOfTime => "out-of-time",
        End::Idle => "idle",
        End::OutOfMemory => "out-of-memory",
        End::Flood => "flood",
    }
}

#[derive(Deserialize)]
pub struct RanForm {
    end: String,
    status: Option<i32>,
    compiler: String,
    stdout: String,
    stderr: String,
    time: f64,
}

impl RanForm {
    pub fn into_ran(self) -> Result<Ran, serde_json::Error> {
        use End::{Exited, Flood, Idle, OutOfMemory, OutOfTime, Rejected, Signalled};
        // A status that is missing must not pass for 0.
        let numbered = self.status.map(|it| [Exited(it), Signalled(it)]);
        let plain = [Rejected, OutOfTime, Idle, OutOfMemory, Flood];
        let mut ends = plain.into_iter().chain(numbered.into_iter().flatten());
        let end = ends.find(|&end| end_id(end) == self.end);
        let unknown = || Error::custom(format!("`{}` is no end, or lacks its status", self.end));
        Ok(Ran {
            end: end.ok_or_else(unknown)?,
            compiler: self.compiler,
            stdout: self.stdout.into_bytes(),
            stderr: self.stderr.into_bytes(),
            time: Duration::try_from_secs_f64(self.time).map_err(Error::custom)?,
        })
    }
}
