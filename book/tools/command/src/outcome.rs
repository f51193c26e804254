//! How a subcommand ends, and the exit status that says so.

use queens_words::Message;
use std::io;
use std::process::ExitCode;

pub type Outcome = Result<Answer, Failure>;

/// The answer to what was asked: status 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
}

/// Why there is no answer: status 2.
#[derive(Debug)]
pub enum Failure {
    /// Input or usage that is refused, with the cause in the user's language.
    Refused(String),
    /// Standard output could not be written. `?` on a write gives this.
    Output(io::Error),
}

impl Failure {
    /// In the user's language.
    pub fn cause(self) -> String {
        match self {
            Failure::Refused(cause) => cause,
            Failure::Output(error) => say!("command.cannot-write", cause = error),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        Failure::Output(error)
    }
}

impl From<Message> for Failure {
    fn from(cause: Message) -> Failure {
        Failure::Refused(crate::words::tell(&cause))
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    let cause = match outcome {
        Ok(Answer::Yes) => return ExitCode::SUCCESS,
        Ok(Answer::No) => return ExitCode::from(1),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(failure) => failure.cause(),
    };
    crate::terminal::remark(&say!("command.error", cause = cause));
    ExitCode::from(2)
}
