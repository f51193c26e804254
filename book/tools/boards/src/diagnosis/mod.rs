//! Names the mistake in a program, in any language, from what it did.
//!
//! 1. `answers` and `crashes` find the kinds that would do the same.
//! 2. The catalogue says which of them the scope and the language leave room for.
//! 3. Where many behave alike, the caller says which of their signs a run has [`Shown`]. A program
//!    that can be [`Watched`] has no mistake named that its run does not bear out.
//! 4. `advice` picks the words that suit what happened.
//!
//! A false name is worse than none, so whatever is still in doubt is only listed.

mod advice;
mod answers;
mod crashes;

pub use advice::Named;
use queens_code::errors::Kind;
use queens_code::flow::has_open_loop;
use queens_code::language::Language;
use queens_solvers::board::Square;
pub use queens_solvers::mistakes::clues::Scope;
use queens_solvers::mistakes::clues::{Sign, Symptom};
use queens_solvers::mistakes::{self, Answer, Mistake};
use queens_words::{Message, msg};

/// One thing that a program was asked, and what came of it.
#[derive(Clone, Debug)]
pub struct Observation {
    pub asked: Asked,
    pub got: Got,
    pub right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The solutions of the `n` × `n` board, or their number.
    Size(usize),
    /// Whether the queen in this row is safe.
    Safe(Vec<usize>, usize),
    /// Whether two squares share a diagonal.
    Diagonal(Square, Square),
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Got {
    Count(u64),
    /// All that it took for solutions.
    Boards(Vec<Vec<usize>>),
    Verdict(bool),
    Crash(Kind),
    /// It did not end, and was not merely slow.
    OutOfTime,
    /// It was wrong after the calls before it, and right with none before it.
    RightAlone,
    Other,
}

/// What is known of the program, apart from what it did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Context<'a> {
    pub scope: Scope,
    pub language: Option<&'static Language>,
    pub source: Option<&'a str>,
}

/// Something that happened in a run of the first wrong case.
#[derive(Clone, Debug)]
pub struct Shown {
    /// A position in that run.
    pub event: usize,
    pub line: usize,
    pub what: Message,
}

impl Shown {
    pub fn said(&self) -> Message {
        msg!("diagnosis.shown", what = self.what.clone())
    }
}

/// What a run of the first wrong case says.
pub struct Watched<'a> {
    pub signs: Vec<(Sign, Shown)>,
    /// Whether it went as it would with this mistake, which the answers point to. `None` if
    /// that is not known.
    pub bears_out: &'a dyn Fn(&Mistake) -> Option<bool>,
}

impl Watched<'_> {
    /// No run could add to what was seen.
    pub const NEEDLESS: Watched<'static> = Watched {
        signs: Vec::new(),
        bears_out: &|_| Some(true),
    };

    /// A run was needed, and could not be had.
    pub const MISSED: Watched<'static> = Watched {
        signs: Vec::new(),
        bears_out: &|_| None,
    };

    fn shown(&self, mistake: &Mistake) -> Option<Shown> {
        let mut signs = self.signs.iter();
        Some(signs.find(|it| Some(it.0) == mistake.clues.sign)?.1.clone())
    }
}

#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The cause, or two or three of which one is the cause.
    pub named: Vec<Named>,
    /// With none named: known mistakes that would do the same, as would many others.
    pub alike: Vec<&'static Mistake>,
    /// Whether a search went wrong, so that there is something to watch.
    is_search: bool,
}

/// The kinds that would do what was seen, and how much that says.
struct Fit {
    kinds: Vec<&'static Mistake>,
    weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    /// Many mistakes do this, most of them in no catalogue.
    Slight,
    /// These are its usual causes.
    Usual,
    /// Hardly anything else would do it.
    Telling,
}

/// A longer list would be a guess.
const MOST: usize = 3;

/// From the answers alone. `seen` is in the order in which things were asked, with the right answers too.
pub fn diagnose(seen: &[Observation], context: Context) -> Diagnosis {
    diagnose_with(seen, context, &Watched::NEEDLESS)
}

/// The same, for a program that can be run again and watched.
pub fn diagnose_with(seen: &[Observation], context: Context, watched: &Watched) -> Diagnosis {
    let Some(first) = seen.iter().find(|observation| !observation.right) else {
        return Diagnosis::default();
    };
    let program = context.source.zip(context.language);
    let must_end = || program.is_some_and(|(text, it)| !has_open_loop(&it.syntax.read(text)));
    let Fit {
        mut kinds,
        mut weight,
    } = match first.got {
        Got::RightAlone => Fit::showing(&[Symptom::RightAlone], Weight::Telling),
        Got::OutOfTime if must_end() => Fit::NONE,
        Got::OutOfTime => Fit::showing(&[Symptom::OutOfTime], Weight::Usual),
        Got::Crash(kind) => crashes::fit(seen, kind),
        _ => answers::fit(seen),
    };
    kinds.retain(|kind| context.has_room_for(kind));
    kinds.sort_by_key(|kind| kind.clues.priority);
    // It is a search that can fail in so many ways, and here a right one is supplied.
    if context.scope == Scope::Totals && kinds.len() == 1 {
        weight = weight.max(Weight::Usual);
    }
    let mut named = single_out(&kinds, weight, first, watched, context);
    named.retain(|(kind, shown)| {
        let is_borne_out = shown
            .as_ref()
            .map_or_else(|| (watched.bears_out)(kind), |_| Some(true));
        kinds.retain(|it| it.id() != kind.id() || is_borne_out != Some(false));
        is_borne_out == Some(true)
    });
    let advise = |(kind, shown)| advice::advise(kind, shown, first, context);
    Diagnosis {
        alike: if named.is_empty() { kinds } else { Vec::new() },
        named: named.into_iter().map(advise).collect(),
        is_search: matches!(first.asked, Asked::Size(_)),
    }
}

/// What can be named, each with what shows it, if anything does.
fn single_out(
    fitting: &[&'static Mistake],
    weight: Weight,
    first: &Observation,
    watched: &Watched,
    context: Context,
) -> Vec<(&'static Mistake, Option<Shown>)> {
    let with_sign = |kind: &'static Mistake| (kind, watched.shown(kind));
    let may_be_signed = |kind: &&Mistake| {
        let needs_no_fit = kind.clues.sign_is_enough
            && context.has_room_for(kind)
            && (!kind.clues.only_loses || answers::may_be_a_loss(first));
        is_among(fitting, kind)
            || (needs_no_fit && (weight < Weight::Telling || fitting.is_empty()))
    };
    let mut named: Vec<_> = mistakes::all()
        .iter()
        .filter(may_be_signed)
        .map(with_sign)
        .collect();
    named.retain(|(_, shown)| shown.is_some());
    // Of two telling things that a program does, each may have its own cause.
    if weight == Weight::Telling && !fitting.is_empty()
        || weight == Weight::Usual && named.is_empty()
    {
        named = fitting.iter().copied().map(with_sign).collect();
    }
    if named.len() > MOST {
        Vec::new()
    } else {
        named
    }
}

impl Context<'_> {
    fn has_room_for(&self, mistake: &Mistake) -> bool {
        let (scopes, languages) = (mistake.clues.scopes, mistake.clues.languages);
        let is_in = |language: &Language| languages.contains(&language.id);
        (self.scope == Scope::Whole || scopes.contains(&self.scope))
            && (languages.is_empty() || self.language.is_none_or(is_in))
    }
}

impl Fit {
    const NONE: Fit = Fit {
        kinds: Vec::new(),
        weight: Weight::Slight,
    };

    fn showing(symptoms: &[Symptom], weight: Weight) -> Fit {
        let shows = |kind: &&Mistake| {
            kind.clues
                .symptom
                .is_some_and(|its| symptoms.contains(&its))
        };
        let kinds = mistakes::all().iter().filter(shows).collect();
        Fit { kinds, weight }
    }
}

impl Diagnosis {
    /// The ids of what is named, as JSON gives them.
    pub fn ids(&self) -> Vec<&'static str> {
        self.named
            .iter()
            .map(|named| reported(named.mistake))
            .collect()
    }

    pub fn alike_ids(&self) -> Vec<&'static str> {
        self.alike.iter().copied().map(reported).collect()
    }

    /// What to say before [`named`](Self::named), or in its place. `step` is how
    /// the reader can watch their program: `queens step mine.py`.
    pub fn intro(&self, step: &str) -> Message {
        let name = |kind: &&Mistake| {
            let name = msg!(format!("mistakes.{}.name", kind.id()));
            msg!("diagnosis.item", name = name, section = kind.section())
        };
        match self.named.len() {
            1 => msg!("diagnosis.one"),
            2.. => msg!("diagnosis.several"),
            0 if !self.alike.is_empty() => msg!(
                "diagnosis.many",
                list = Message::lines(self.alike.iter().map(name)),
                step = step
            ),
            0 if self.is_search => msg!("diagnosis.unknown", step = step),
            0 => Message::default(),
        }
    }

    /// A count shows no boards, but a model of the mistake that was named does.
    /// These are the boards of one that also counts `count` for `n`.
    pub fn counted_boards(&self, n: usize, count: u64) -> Option<Vec<Vec<usize>>> {
        let models = self.named.iter().flat_map(|named| named.mistake.models());
        // Beyond the chessboard, some models find millions.
        let mut outcomes = models.filter(|_| n <= 8).map(|model| model.run(n));
        Some(
            outcomes
                .find(|outcome| outcome.answer == Answer::Count(count))?
                .boards,
        )
    }
}

fn reported(mistake: &Mistake) -> &'static str {
    mistake.clues.part_of.unwrap_or(mistake.id())
}

fn is_among(kinds: &[&Mistake], kind: &Mistake) -> bool {
    kinds.iter().any(|other| other.id() == kind.id())
}
