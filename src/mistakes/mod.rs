//! The mistakes that people make in an N-queens solver, each as a program that runs.
//!
//! A [`Mistake`] is a kind of error, and a [`Model`] is one way of writing it.
//! Run a model to see what it finds, or go the other way with [`fit_counts`],
//! [`fit_boards`] and [`fit_verdicts`], from what a program did to what may be
//! wrong with it.
//!
//! ```
//! use queens::mistakes::{self, Answer};
//!
//! let mistake = mistakes::find("one-diagonal").unwrap();
//! assert_eq!(mistake.model().run(4).answer, Answer::Count(7));
//!
//! let suspects = mistakes::fit_counts(&[(8, Answer::Count(2113))]);
//! assert_eq!(suspects[0].id(), "one-diagonal");
//! ```

mod catalogue;
mod check;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod clues;
mod fit;
mod marks;
mod model;
mod search;

pub use check::Check;
pub use fit::{LARGEST, fit_boards, fit_counts, fit_verdicts};
pub use model::{Answer, Model, Outcome};

/// A kind of mistake.
///
/// ```
/// let mistake = queens::mistakes::find("extra-column").unwrap();
/// assert_eq!(mistake.wrong(), "for col in 0..=n {");
/// ```
#[derive(Debug)]
pub struct Mistake {
    id: &'static str,
    right: &'static str,
    wrong: &'static str,
    models: &'static [Model],
    #[doc(hidden)]
    pub clues: clues::Clues,
}

/// Every kind of mistake.
///
/// ```
/// assert_eq!(queens::mistakes::all()[0].id(), "scans-unplaced-rows");
/// ```
pub fn all() -> &'static [Mistake] {
    catalogue::ALL
}

/// The kind of mistake that has this id.
///
/// ```
/// assert!(queens::mistakes::find("no-undo").is_some());
/// assert!(queens::mistakes::find("bad-luck").is_none());
/// ```
pub fn find(id: &str) -> Option<&'static Mistake> {
    all().iter().find(|mistake| mistake.id == id)
}

impl Mistake {
    /// The name by which the command reports it.
    ///
    /// ```
    /// assert!(queens::mistakes::all().iter().any(|mistake| mistake.id() == "no-column"));
    /// ```
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Where the book explains it, in either language.
    ///
    /// ```
    /// let mistake = queens::mistakes::find("no-undo").unwrap();
    /// assert_eq!(mistake.section(), "bugs.html#no-undo");
    /// ```
    pub fn section(&self) -> String {
        format!("bugs.html#{}", self.id)
    }

    /// The code that the usual form of the mistake spoils.
    ///
    /// ```
    /// let mistake = queens::mistakes::find("skips-first-row").unwrap();
    /// assert_eq!(mistake.right(), "for above in 0..row {");
    /// ```
    pub fn right(&self) -> &'static str {
        self.right
    }

    /// What stands in place of [`right`](Self::right) in the wrong program.
    ///
    /// ```
    /// let mistake = queens::mistakes::find("skips-first-row").unwrap();
    /// assert_eq!(mistake.wrong(), "for above in 1..row {");
    /// ```
    pub fn wrong(&self) -> &'static str {
        self.wrong
    }

    /// The usual form of the mistake: the first of [`models`](Self::models).
    ///
    /// ```
    /// let model = queens::mistakes::find("stops-at-first").unwrap().model();
    /// assert_eq!(model.run(4).boards, [[1, 3, 0, 2]]);
    /// ```
    pub fn model(&self) -> &'static Model {
        &self.models[0]
    }

    /// Every form of the mistake, mirror images among them.
    ///
    /// ```
    /// let [falling, rising] = queens::mistakes::find("one-diagonal").unwrap().models() else {
    ///     panic!("a board has two directions of diagonal");
    /// };
    /// assert_eq!(falling.run(2).boards, [[1, 0]]);
    /// assert_eq!(rising.run(2).boards, [[0, 1]]);
    /// ```
    pub fn models(&self) -> &'static [Model] {
        self.models
    }
}
