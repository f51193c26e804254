//! What a Recording holds. Lines count from 1, and every id is a position in
//! one of its tables.

use super::{Value, ValueId};
use queens_code::harness::Returns;
use queens_code::language::Language;

pub type FunctionId = usize;
pub type VariableId = usize;

/// The identity of something that several variables may hold at once. Once none
/// holds it, its number is used again.
pub type ObjectId = usize;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub language: &'static Language,
    /// The file's name, with no folder.
    pub file: String,
    pub source: String,
    /// The expression that was run in place of `main`.
    pub call: Option<String>,
    /// What that expression came to. No other value is kept whole, however large.
    pub result: Option<ValueId>,
    /// If the call was made from an input in LeetCode's notation, what it returns.
    pub returns: Option<Returns>,
    pub detail: Detail,
    pub functions: Vec<RecordedFunction>,
    pub variables: Vec<Variable>,
    pub conditions: Vec<Condition>,
    /// What [`Change::Aliases`] may say of an object. The first is empty.
    pub aliases: Vec<Vec<Alias>>,
    /// No two are equal, so equal values have equal ids.
    pub values: Vec<Value>,
    /// Each different step, once.
    pub steps: Vec<RecordedStep>,
    /// The run, as positions in `steps`.
    pub order: Vec<u32>,
    /// Whether the run went on after the last step that is kept.
    pub is_cut: bool,
    /// All that the whole run printed.
    pub output: String,
    /// The start of what it wrote to standard error.
    pub errors: String,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Lines,
    /// The probes for lines did not compile, so there are only calls and returns.
    Calls,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RecordedFunction {
    /// Without its class. A lambda has the name of its variable, and the top
    /// level of a Python file is [`TOP_LEVEL`].
    pub name: String,
    pub line: u32,
    pub last_line: u32,
    pub parameters: Vec<VariableId>,
    /// In the whole run, even if the Recording is cut.
    pub calls: u64,
    /// The most of its frames that were alive at once, in the whole run.
    pub depth: u32,
}

pub const TOP_LEVEL: &str = "<module>";

impl RecordedFunction {
    /// Whether it was ever called while it was running, directly or not.
    pub fn is_recursive(&self) -> bool {
        self.depth > 1
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable {
    pub name: String,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Argument(FunctionId),
    /// Loop variables too.
    Local(FunctionId),
    /// In no frame: a global, a static, a field of the running method's object,
    /// or a variable that a nested function has captured.
    Shared,
}

/// What the head of an `if` or a loop tests.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub line: u32,
    pub kind: ConditionKind,
    /// On one line, and without the brackets round it.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ConditionKind {
    If,
    While,
    /// A `for` in three parts. The run stops before its start or its update, and then tests.
    For,
    /// A loop over items. Its text is the items, and it holds if there is another.
    Each,
}

/// A list, a set, a map or a record inside an object, which can also be reached in another way.
/// A node is never one, since it has a [number](crate::NodeId) of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alias {
    /// If a variable holds it. Otherwise it has several places.
    pub object: Option<ObjectId>,
    /// Each is the way to it from the object's value, by positions in [`Value::parts`].
    pub places: Vec<Vec<usize>>,
}

/// One place to stop. To reach it from the step before: drop the top frame if
/// that step [ended it](Event::ends_frame), do `event`, and then `changes`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RecordedStep {
    pub event: Event,
    /// What has happened since the step before. They are the work of the line
    /// that was running then, or else the arguments of a call.
    pub changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A new frame, at the function's first line. There may be none beneath it.
    Call(FunctionId),
    /// Likewise, for a generator that goes on. Its variables are all set again.
    Resume(FunctionId),
    /// The top frame is about to run this line, or its next statement on it.
    Line(u32),
    /// The top frame is about to end, with this value if it has one. Python's `None` counts,
    /// unless the function never returns a value and no caller uses its result.
    Return(Option<ValueId>),
    /// Likewise, for a generator that may be resumed.
    Yield(ValueId),
    /// Likewise, by an exception that is caught further down.
    Throw,
}

impl Event {
    pub fn ends_frame(self) -> bool {
        matches!(self, Event::Return(_) | Event::Yield(_) | Event::Throw)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    /// Of a shared variable, or one of the top frame. With an `object`, the
    /// variable now holds that object, and so every variable that holds it, in
    /// any frame, has this value.
    Set {
        variable: VariableId,
        value: ValueId,
        object: Option<ObjectId>,
    },
    /// An object that some variable holds has this value, since one inside it has changed.
    Object { object: ObjectId, value: ValueId },
    /// An object that some variable holds has these aliases in it, in place of any before.
    Aliases { object: ObjectId, aliases: usize },
    /// The outcome of the `if` or the loop at which the top frame last stopped. Where that is
    /// not sure, there is none.
    Tested { condition: usize, held: bool },
    /// A local of the top frame has left its scope.
    Forget(VariableId),
    /// Standard output, as a [`Value::Text`].
    Print(ValueId),
}

/// Unless the Recording is cut, a crash happens in its last step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// By its end or by `exit`, in which case frames are left.
    Finished { status: i32 },
    /// `message` is in the words of the language's own runtime.
    Crash { line: Option<u32>, message: String },
    /// It ran out of stack, calling from this line. The first levels are kept.
    EndlessRecursion { line: Option<u32> },
    /// It went round a loop that provably never ends. The first rounds are kept.
    EndlessLoop { line: Option<u32> },
    /// In C or C++, a function ran off its end, at `line`, and its result was to be used.
    MissingReturn {
        function: FunctionId,
        line: u32,
        used_on: Option<u32>,
    },
    /// It was stopped at one of our limits, and may only be slow. If it was going round a loop
    /// when the steps ran out, this is the loop's line, and the first rounds are kept.
    Stopped { line: Option<u32> },
}

impl Ending {
    pub fn id(&self) -> &'static str {
        match self {
            Ending::Finished { .. } => "finished",
            Ending::Crash { .. } => "crash",
            Ending::EndlessRecursion { .. } => "endless-recursion",
            Ending::EndlessLoop { .. } => "endless-loop",
            Ending::MissingReturn { .. } => "missing-return",
            Ending::Stopped { .. } => "stopped",
        }
    }

    pub fn line(&self) -> Option<u32> {
        match self {
            Ending::Crash { line, .. }
            | Ending::EndlessRecursion { line }
            | Ending::EndlessLoop { line }
            | Ending::Stopped { line } => *line,
            Ending::MissingReturn { line, .. } => Some(*line),
            Ending::Finished { .. } => None,
        }
    }
}

impl Recording {
    /// Stands in the output for a lost stretch of the run, in which anything or nothing may have been printed.
    pub(crate) const GAP: &str = "\n…\n";

    /// Whether the program came to its own end.
    pub fn is_finished(&self) -> bool {
        matches!(self.ending, Ending::Finished { .. })
    }

    /// What was printed before a stretch of the run that a service did not bring back, if there is one.
    pub fn output_before_gap(&self) -> Option<&str> {
        let (before, _) = self.output.split_once(Self::GAP).filter(|_| self.is_cut)?;
        Some(before)
    }

    /// How many bytes of the output are in the steps.
    pub(crate) fn printed_in_steps(&self) -> usize {
        let printed = |change: &Change| match change {
            Change::Print(text) => match &self.values[*text] {
                Value::Text(text) => text.len(),
                _ => 0,
            },
            _ => 0,
        };
        self.run().flat_map(|step| &step.changes).map(printed).sum()
    }

    /// The steps of the run, in order.
    pub fn run(&self) -> impl DoubleEndedIterator<Item = &RecordedStep> + ExactSizeIterator {
        self.order.iter().map(|&step| &self.steps[step as usize])
    }
}
