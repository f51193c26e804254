//! Every call of a run: what it was given, what it did, and what it gave back.

mod build;

use queens_recorder::{FunctionId, Recording, TOP_LEVEL, Value, ValueId, VariableId};
use serde::Serialize;
use std::ops::Range;
use std::rc::Rc;

/// A position in [`Index::calls`].
pub type CallId = usize;

/// The characters of a value that a sentence has room for.
const WIDTH: usize = 60;

pub struct Index<'a> {
    pub recording: &'a Recording,
    /// In the order in which they began. The top level of a Python file is one too.
    pub calls: Vec<Call>,
    /// What the kept steps printed, and who printed each piece of it.
    pub printed: String,
    pub pieces: Vec<Piece>,
    /// For each step, the call on top of the stack and its line.
    places: Vec<(u32, u32)>,
}

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub function: FunctionId,
    /// Among the calls of its function, from 1.
    pub number: usize,
    pub parent: Option<CallId>,
    pub children: Vec<CallId>,
    /// How many calls were waiting beneath it.
    pub depth: usize,
    /// Itself, and all the calls that it led to.
    pub size: usize,
    /// Positions in the run. If it is unfinished, `last` is the last step that is kept.
    pub first: usize,
    pub last: usize,
    /// The line of its caller that made it.
    pub from_line: Option<u32>,
    pub arguments: Vec<(VariableId, ValueId)>,
    /// The shared variables, as it began.
    pub shared: Rc<[(VariableId, ValueId)]>,
    pub end: End,
    pub result: Option<ValueId>,
    pub yields: Vec<ValueId>,
    /// What it, or a call that it made, left otherwise than it found it: shared variables, and
    /// the objects in its arguments. A copy that only it can see is not among them. None are
    /// known of a generator, or of a call that is unfinished.
    pub changes: Vec<Changed>,
    /// The other changes to objects in its arguments: to a copy, or to one that only it was given.
    pub unseen: Vec<Changed>,
    /// Positions in [`Index::pieces`]: what it, and the calls that it made, printed.
    pub pieces: Vec<Range<usize>>,
    /// The lines that it ran itself, each after its step.
    pub lines: Vec<(usize, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum End {
    Returned,
    Threw,
    /// A generator that yielded, and was not asked for more.
    Suspended,
    /// It was still running at the last step that is kept.
    #[default]
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed {
    pub variable: VariableId,
    pub before: ValueId,
    pub after: ValueId,
}

/// What one line printed at one go.
#[derive(Clone, Debug)]
pub struct Piece {
    /// The first step at which it is seen.
    pub step: usize,
    pub call: Option<CallId>,
    pub line: Option<u32>,
    /// Bytes of [`Index::printed`].
    pub text: Range<usize>,
}

/// A call, with its values as the program's language writes them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct ShownCall {
    pub function: String,
    /// Among the calls of its function, from 1.
    pub number: usize,
    pub arguments: Vec<String>,
    pub result: Option<String>,
    /// Positions in the run.
    pub first: usize,
    pub last: usize,
}

impl<'a> Index<'a> {
    pub fn of(recording: &'a Recording) -> Index<'a> {
        build::index(recording)
    }

    /// The name of its function.
    pub fn name(&self, call: CallId) -> &'a str {
        &self.recording.functions[self.calls[call].function].name
    }

    /// Whether it is the top level of a Python file, which the reader does not think of as a call.
    pub fn is_top_level(&self, call: CallId) -> bool {
        self.name(call) == TOP_LEVEL
    }

    /// The call on top of the stack at this step.
    pub fn call_at(&self, step: usize) -> Option<CallId> {
        let call = self.places.get(step)?.0 as usize;
        (call < self.calls.len()).then_some(call)
    }

    /// The line at which that call is then.
    pub fn line_at(&self, step: usize) -> Option<u32> {
        self.call_at(step).map(|_| self.places[step].1)
    }

    /// Its caller, that one's caller, and so on.
    pub fn ancestors(&self, call: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(self.calls[call].parent, |&it| self.calls[it].parent)
    }

    /// Whether a value is other than none, false, 0 or an empty list.
    pub fn is_something(&self, value: ValueId) -> bool {
        match &self.recording.values[value] {
            Value::Integer(0) | Value::Bool(false) => false,
            Value::List(items) | Value::Tuple(items) => !items.is_empty(),
            other => !other.is_nothing(),
        }
    }

    /// What it, and the calls that it made, printed.
    pub fn printed_by(&self, call: CallId) -> String {
        let text = |pieces: &Range<usize>| {
            let (first, last) = (&self.pieces[pieces.start], &self.pieces[pieces.end - 1]);
            &self.printed[first.text.start..last.text.end]
        };
        self.calls[call].pieces.iter().map(text).collect()
    }

    pub fn shown(&self, id: CallId) -> ShownCall {
        let (call, show) = (&self.calls[id], |value| self.recording.show(value));
        ShownCall {
            function: self.name(id).to_owned(),
            number: call.number,
            arguments: call.arguments.iter().map(|it| show(it.1)).collect(),
            result: call.result.map(show),
            first: call.first,
            last: call.last,
        }
    }

    /// As it goes in a sentence: `locate([23, 40], 40)`.
    pub fn written(&self, call: CallId) -> String {
        let arguments = self.calls[call].arguments.iter();
        let arguments: Vec<_> = arguments.map(|it| self.brief(it.1)).collect();
        format!("{}({})", self.name(call), arguments.join(", "))
    }

    /// A value, cut short enough for a sentence.
    pub fn brief(&self, value: ValueId) -> String {
        let whole = self.recording.show(value);
        match whole.len() > WIDTH {
            true => shortened(&self.without_field_names(value)),
            false => whole,
        }
    }

    /// `Node(2, Node(1, None, None), None)`, which shows more of a tree in the same room.
    fn without_field_names(&self, value: ValueId) -> String {
        match &self.recording.values[value] {
            Value::Record(name, fields, _) if name == "Some" && fields.len() == 1 => {
                self.without_field_names(fields[0].1)
            }
            Value::Record(name, fields, _) => {
                let fields = fields.iter().map(|it| self.without_field_names(it.1));
                format!("{name}({})", Vec::from_iter(fields).join(", "))
            }
            _ => self.recording.show(value),
        }
    }
}

/// Cut short enough for a sentence.
pub fn shortened(text: &str) -> String {
    let more = text.chars().nth(WIDTH).map(|_| '…');
    text.chars().take(WIDTH).chain(more).collect()
}
