//! What a page asks of the tutor, and its answers, as JSON. The forms are those
//! of `book/theme/parts/parts.d.ts`.
//!
//! [`ask`] is for a host that has an engine, and [`replay()`] for one whose engine
//! cannot be waited for. Each task has a file: `check`, `run`, `step` and `read`.
//! `question` holds the limits, `forms` a Job and a Ran, and `voice` the page's
//! own wording and paragraphs.

mod check;
mod forms;
mod question;
mod read;
mod replay;
mod run;
mod step;
mod voice;

pub use forms::{job_json, ran_json};
use queens_code::errors::Explained;
use queens_code::job::Engine;
use queens_words::{Lang, Message, msg};
use question::Question;
pub use question::{INPUT_LIMIT, SOURCE_LIMIT, TEXT_LIMIT};
pub use replay::replay;
use serde::Deserialize;
use serde_json::{Value, json};
pub use step::STEPS;
pub use voice::Voice;

/// A Question, with its `lang`, gives `{"answer": …}` or `{"refusal": {"message", "marks"}}`.
pub fn ask(question: &str, engine: &mut dyn Engine) -> Value {
    match serde_json::from_str(question) {
        Ok(question) => reply(&question, engine),
        Err(cause) => Refusal::malformed(cause).json(Voice(Lang::En)),
    }
}

fn reply(question: &Value, engine: &mut dyn Engine) -> Value {
    let lang = question["lang"].as_str().and_then(Lang::parse);
    let voice = Voice(lang.unwrap_or(Lang::En));
    match answer(question, engine, voice) {
        Ok(answer) => Value::from_iter([("answer", answer)]),
        Err(refusal) => refusal.json(voice),
    }
}

fn answer(question: &Value, engine: &mut dyn Engine, voice: Voice) -> Result<Value, Refusal> {
    match Question::deserialize(question).map_err(Refusal::malformed)? {
        Question::Check(asked) => check::answer(&asked, engine, voice),
        Question::Run(asked) => run::answer(&asked, engine, voice),
        Question::Step(asked) => step::answer(&asked, engine, voice),
        Question::Read(asked) => read::answer(&asked, voice),
    }
}

/// Why there is no answer.
struct Refusal {
    cause: Message,
    marks: Vec<Explained>,
    /// One that would do, for a program that has no `main`.
    call: Option<String>,
}

impl From<Message> for Refusal {
    fn from(cause: Message) -> Refusal {
        Refusal {
            cause,
            marks: Vec::new(),
            call: None,
        }
    }
}

impl Refusal {
    fn malformed(cause: serde_json::Error) -> Refusal {
        msg!("page.malformed", cause = cause).into()
    }

    fn json(&self, voice: Voice) -> Value {
        let (message, marks) = (voice.sentence(&self.cause), voice.marks(&self.marks));
        json!({ "refusal": { "message": message, "marks": marks, "call": self.call } })
    }
}
