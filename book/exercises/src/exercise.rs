//! One exercise, and how to find it by name.

use crate::judge::Judge;
use crate::{COURSE, Lesson};
use queens_code::language::Language;
use queens_words::{Lang, shorten};

/// An exercise, with its folder's files built in.
pub struct Exercise {
    pub(crate) name: &'static str,
    pub(crate) chapter: &'static str,
    pub(crate) kind: Kind,
    pub(crate) code: &'static [Code],
    pub(crate) lessons: [&'static str; 2],
    pub(crate) judge: fn() -> Judge,
}

/// What an exercise asks of the learner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// To put shuffled lines in order.
    Order,
    /// To fill in the gaps.
    Fill,
    Write,
    Repair,
    /// To work answers out by hand, which are therefore never shown.
    Predict,
}

impl Kind {
    pub fn id(self) -> &'static str {
        match self {
            Kind::Order => "order",
            Kind::Fill => "fill",
            Kind::Write => "write",
            Kind::Repair => "repair",
            Kind::Predict => "predict",
        }
    }
}

/// An exercise in one language.
pub struct Code {
    pub(crate) extension: &'static str,
    pub starter: &'static str,
    pub solution: &'static str,
}

/// A name that no exercise has.
#[derive(Debug)]
pub struct Unknown {
    pub typed: String,
    pub nearest: &'static str,
}

/// The exercise of this name, which may be typed as its file's.
pub fn find(typed: &str) -> Result<&'static Exercise, Unknown> {
    let file = typed.rsplit(['/', '\\']).next().unwrap_or(typed);
    let stem = Language::of_file(file).and(file.rsplit_once('.'));
    let name = stem.map_or(file, |(stem, _)| stem);
    if let Some(exercise) = COURSE.iter().find(|exercise| exercise.name() == name) {
        return Ok(exercise);
    }
    let name = name.to_lowercase();
    let likeness = |known: &str| {
        let within = known.contains(&name) || name.contains(known);
        strsim::jaro_winkler(known, &name) + f64::from(within)
    };
    let names = COURSE.iter().map(Exercise::name);
    let nearest = names.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    Err(Unknown {
        typed: shorten(typed),
        nearest: nearest.expect("the course is not empty"),
    })
}

impl Exercise {
    /// The name of its folder, and of the learner's file.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The page of the book that ends with it.
    pub fn chapter(&self) -> &'static str {
        self.chapter
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn is_prediction(&self) -> bool {
        self.kind == Kind::Predict
    }

    pub fn code(&self, language: &Language) -> &'static Code {
        let is_in_language = |code: &&Code| code.extension == language.extension();
        (self.code.iter().find(is_in_language)).expect("course.rs lists every language")
    }

    pub fn lesson(&self, lang: Lang, language: &Language) -> Lesson {
        let [en, zh] = self.lessons;
        Lesson::parse(lang.pick(en, zh), language).expect("the lessons are tested")
    }

    pub fn judge(&self) -> Judge {
        (self.judge)()
    }
}
