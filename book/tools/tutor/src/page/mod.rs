//! What a page asks of the tutor, and its answers, as JSON. The builder's test `declarations`
//! writes their types for the scripts, in `book/theme/wire.d.ts`.
//!
//! [`ask`] is for a host that has an engine, and [`replay()`] for one whose engine
//! cannot be waited for. Each task has a file: `check`, `run`, `step`, `look` and `read`.
//! `input` says whom an Input is for.
//! `question` holds what may be asked and its limits, `reply` what comes back, and
//! `forms` a Job and a Ran.

mod check;
mod forms;
mod input;
mod look;
mod question;
mod read;
mod replay;
mod reply;
mod run;
mod step;

pub use forms::{JobForm, RanForm};
use queens_code::job::Engine;
use queens_words::{Catalogue, Host, Lang};
pub use question::{INPUT_LIMIT, Question, SOURCE_LIMIT, TEXT_LIMIT};
pub use replay::{ReplayRequest, replay};
pub use reply::Reply;
use reply::{Answer, Obstacle};
use serde::Deserialize;
use serde_json::Value;
pub use step::STEPS;

/// Answers a [`Question`] in the language that its field `lang` names.
pub fn ask(question: &str, engine: &mut dyn Engine) -> Reply {
    match serde_json::from_str(question) {
        Ok(question) => reply(&question, engine),
        Err(cause) => unreadable(cause),
    }
}

/// Not even the reader's language is known.
fn unreadable(cause: serde_json::Error) -> Reply {
    Obstacle::malformed(cause).reply(Lang::En.words_in(Host::Page))
}

fn reply(question: &Value, engine: &mut dyn Engine) -> Reply {
    let lang = question["lang"].as_str().and_then(Lang::parse);
    let words = lang.unwrap_or(Lang::En).words_in(Host::Page);
    match answer(question, engine, words) {
        Ok(answer) => Reply::Answer(Box::new(answer)),
        Err(obstacle) => obstacle.reply(words),
    }
}

fn answer(
    question: &Value,
    engine: &mut dyn Engine,
    words: &Catalogue,
) -> Result<Answer, Obstacle> {
    match Question::deserialize(question).map_err(Obstacle::malformed)? {
        Question::Check(asked) => {
            check::answer(&asked, engine, words).map(|it| Answer::Check(it.into()))
        }
        Question::Run(asked) => run::answer(&asked, engine, words).map(Answer::Run),
        Question::Step(asked) => {
            step::answer(&asked, engine, words).map(|it| Answer::Step(it.into()))
        }
        Question::Look(asked) => look::answer(&asked).map(Answer::Look),
        Question::Read(asked) => read::answer(&asked, words).map(Answer::Read),
    }
}
