//! The exercises, which are built in: each is a folder of `book/exercises/`, and a judge.

use crate::judges::{self, Judge};
use crate::lesson::{self, Entry, Lesson};
use queens_code::language::Language;
use queens_words::{Lang, shorten};
use std::sync::LazyLock;

/// `module::name` is the judge. An exercise that only some languages have lists
/// their extensions: `faster::lifetimes: "rs"`.
macro_rules! exercises {
    ($($module:ident::$name:ident $(: $($extension:literal)+)?,)*) => {
        &[$(Files {
            name: stringify!($name),
            code: exercises!(code $name $($($extension)+)?),
            lessons: [exercises!(file $name "en" "md"), exercises!(file $name "zh" "md")],
            judge: judges::$module::$name,
        }),*]
    };
    (code $name:ident) => { exercises!(code $name "rs" "py" "java" "cpp") };
    (code $name:ident $($extension:literal)+) => {
        &[$(Code {
            extension: $extension,
            starter: exercises!(file $name "starter" $extension),
            solution: exercises!(file $name "solution" $extension),
        }),+]
    };
    (file $name:ident $stem:literal $extension:literal) => {
        include_str!(concat!("../../../exercises/", stringify!($name), "/", $stem, ".", $extension))
    };
}

/// Their order in the course is that of `book/exercises/course.toml`.
const FILES: &[Files] = exercises![
    predict::safe_squares,
    predict::next_board,
    puzzle::to_columns,
    puzzle::columns_differ,
    puzzle::same_diagonal,
    puzzle::is_safe,
    calls::bottom_up,
    calls::digit_sum,
    calls::all_safe,
    search::place_lines,
    search::place_gaps,
    search::place,
    predict::tree_size,
    predict::frames,
    search::overflow,
    search::two_bugs,
    search::count,
    faster::two_flags,
    faster::next_solution,
    faster::three_masks,
    faster::mirror_and_turn,
    faster::lost_work,
    faster::two_halves,
    further::fewest_choices,
    further::one_swap,
    skeleton::fences,
    skeleton::dice,
    skeleton::brackets,
    combinations::choose,
    combinations::handfuls,
    combinations::decode,
    grid::area,
    grid::routes,
    grid::most_gold,
    divide::hanoi_moves,
    divide::largest,
    divide::merge_sort,
    trees::largest_first,
    trees::tree_height,
    trees::path_sum,
    memo::three_strides,
    memo::right_or_down,
    memo::can_pay,
    online::leetcode_51,
    online::openjudge_2754,
    online::cses_1624,
    online::luogu_p1219,
];

struct Files {
    name: &'static str,
    code: &'static [Code],
    lessons: [&'static str; 2],
    judge: fn() -> Judge,
}

/// An exercise in one language.
pub struct Code {
    extension: &'static str,
    pub starter: &'static str,
    pub solution: &'static str,
}

pub struct Exercise {
    pub entry: Entry,
    files: &'static Files,
}

pub static COURSE: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let entries = lesson::entries(include_str!("../../../exercises/course.toml"));
    let exercise = |entry: Entry| Exercise {
        files: (FILES.iter().find(|files| files.name == entry.name))
            .expect("every exercise has its line in course.rs"),
        entry,
    };
    let entries = entries.expect("the course is tested").into_iter();
    entries.map(exercise).collect()
});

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
    pub fn name(&self) -> &'static str {
        self.files.name
    }

    /// `None` if the exercise is about another language.
    pub fn code(&self, language: &Language) -> Option<&'static Code> {
        let mut code = self.files.code.iter();
        code.find(|code| code.extension == language.extension())
    }

    /// The first language that has it.
    pub fn home(&self) -> &'static Language {
        let file = format!(".{}", self.files.code[0].extension);
        Language::of_file(&file).expect("the course is tested")
    }

    pub fn lesson(&self, lang: Lang, language: &Language) -> Lesson {
        let [en, zh] = self.files.lessons;
        Lesson::parse(lang.pick(en, zh), language).expect("the lessons are tested")
    }

    pub fn judge(&self) -> Judge {
        (self.files.judge)()
    }

    /// Whether its answers are to be worked out by hand, and so never shown.
    pub fn is_prediction(&self) -> bool {
        self.entry.kind == "predict"
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use queens_code::language::{JAVA, RUST};

    #[test]
    fn an_exercise_may_be_in_one_language_alone() {
        const ONLY: &[Files] = exercises![faster::lost_work: "rs",];
        let exercise = Exercise {
            entry: find("lost_work.java").unwrap().entry.clone(),
            files: &ONLY[0],
        };
        assert!(exercise.code(&JAVA).is_none() && exercise.code(&RUST).is_some());
        assert_eq!(exercise.home(), &RUST);
    }
}
