//! One exercise.

use crate::judge::Judge;
use crate::lesson::Lesson;
use queens_code::language::Language;
use queens_words::Lang;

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
