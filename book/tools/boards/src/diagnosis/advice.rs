//! The words for a mistake that suit the exercise, the failure and the language.
//!
//! A mistake's table in `mistakes.toml` is true of any language. It may hold a
//! table for a situation, whose words replace its own, and beside each `mend`
//! a sentence for each language.

use super::{Asked, Context, Got, Observation, Scope, Shown};
use queens_code::errors::Kind;
use queens_solvers::mistakes::Mistake;
use queens_words::{Lang, Message, msg};

#[derive(Clone, Debug)]
pub struct Named {
    pub mistake: &'static Mistake,
    /// Where a run showed it, if one did. The cause says so too.
    pub shown: Option<Shown>,
    pub name: Message,
    pub cause: Message,
    pub mend: Message,
}

pub fn advise(
    mistake: &'static Mistake,
    shown: Option<Shown>,
    first: &Observation,
    context: Context,
) -> Named {
    let situations = situations(first, context.scope).into_iter();
    let tables = situations.map(|situation| format!("{}.{situation}", mistake.id()));
    let tables: Vec<String> = tables.chain([mistake.id().to_owned()]).collect();
    // Both languages have the same keys.
    let has = |table: &str, part: &str| {
        let key = format!("mistakes.{table}.{part}");
        Lang::En.words().get(&key).is_some()
    };
    let table_of = |part| {
        tables
            .iter()
            .find(|table| has(table, part))
            .expect("the last has all")
    };
    let words = |table: &str, part: &str| msg!(format!("mistakes.{table}.{part}"));
    let [name, cause, mend] = ["name", "cause", "mend"].map(|part| words(table_of(part), part));
    let language = context
        .language
        .filter(|language| has(table_of("mend"), language.id));
    let spelling = language.map(|language| words(table_of("mend"), language.id));
    let place = shown.as_ref().map(Shown::said);
    Named {
        mistake,
        shown,
        name,
        cause: Message::lines([cause].into_iter().chain(place)),
        mend: Message::joined(msg!("diagnosis.space"), [mend].into_iter().chain(spelling)),
    }
}

/// The best first.
fn situations(first: &Observation, scope: Scope) -> Vec<&'static str> {
    let mut situations = match scope {
        Scope::Other | Scope::Totals => return vec!["general"],
        Scope::Masks => return vec!["masks", "marks", "general"],
        Scope::Flags => vec!["marks"],
        Scope::Check if matches!(first.asked, Asked::Diagonal(..)) => {
            return vec!["squares", "general"];
        }
        Scope::Check => vec!["check"],
        Scope::Search | Scope::Plain | Scope::Whole => Vec::new(),
    };
    if let Got::Crash(kind) = first.got {
        if matches!(
            kind,
            Kind::OutOfRange {
                index: Some(..0),
                ..
            }
        ) {
            situations.push("negative");
        }
        if matches!(&first.asked, Asked::Size(1)) || first.asked == Asked::Safe(vec![0], 0) {
            situations.push("one-square");
        }
        situations.push("crash");
    }
    situations
}
