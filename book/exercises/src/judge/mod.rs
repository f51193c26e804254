//! What each exercise is asked, and what it should answer, in no language's terms.
//!
//! A judge is made of cases, each with an [`Expect`], which answers a wrong [`value`]
//! with [`Evidence`](queens_boards::evidence::Evidence).

mod expect;
mod inputs;
mod items;
pub mod mistakes;
pub mod value;

pub use expect::{Blank, Expect};
pub use inputs::Random;
pub use mistakes::{Usual, Way};
use queens_boards::diagnosis::Scope;
pub use queens_code::harness::Signature;
use queens_words::Message;
use serde::Serialize;
use serde_json::{Value, json};
pub use value::Type;

#[derive(Default)]
pub struct Judge {
    /// With none, each case is a run of `main`, from standard input to standard output.
    pub functions: Vec<Signature>,
    /// Smallest first, since the first to fail is the one shown.
    pub cases: Vec<Case>,
    pub scope: Scope,
    /// Whether the exercise is there to practise recursion, which no answer can show.
    pub is_about_recursion: bool,
    /// For each function.
    compounds: Vec<Option<Compound>>,
    next: Next,
    generators: Vec<inputs::Generator>,
}

/// What holds for the cases that are added from now on. See [`Case`].
#[derive(Clone, Default)]
struct Next {
    function: usize,
    is_optional: bool,
    if_too_slow: Option<Message>,
}

impl Next {
    fn case(&self, arguments: impl Serialize, expect: Expect) -> Case {
        Case {
            function: self.function,
            arguments: serde_json::from_value(json!(arguments)).unwrap_or_default(),
            expect,
            is_optional: self.is_optional,
            if_too_slow: self.if_too_slow.clone(),
        }
    }
}

/// For a function whose answers can be judged only together: a case calls it several times.
#[derive(Clone, Copy)]
pub struct Compound {
    /// The names of a case's arguments, and the type of its answer.
    pub names: &'static [&'static str],
    pub returns: Type,
    /// From a case's arguments to those of each call.
    pub calls: fn(&[Value]) -> Vec<Value>,
    /// From the calls' answers to the case's.
    pub answer: fn(Vec<Value>) -> Value,
    /// From the calls as text to the case as text.
    pub show: fn(Vec<String>) -> String,
}

pub struct Case {
    /// An index into [`Judge::functions`].
    pub function: usize,
    /// For a program, one text: the whole of its standard input.
    pub arguments: Vec<Value>,
    pub expect: Expect,
    /// Whether a right program may be too slow for it. The verdict then says so.
    pub is_optional: bool,
    /// If set, running out of time means this, and not an endless loop.
    pub if_too_slow: Option<Message>,
}

impl Judge {
    /// A judge whose first cases go to this function.
    pub fn new(function: Signature) -> Judge {
        let mut judge = Judge::default();
        judge.call(function);
        judge
    }

    /// A judge of a whole program.
    pub fn program() -> Judge {
        Judge::default().of(Scope::Whole)
    }

    /// Says what the learner writes, and so which mistakes may be named.
    pub fn of(self, scope: Scope) -> Judge {
        Judge { scope, ..self }
    }

    pub fn recursive(self) -> Judge {
        Judge {
            is_about_recursion: true,
            ..self
        }
    }

    /// The cases that follow go to this function.
    pub fn call(&mut self, function: Signature) {
        self.next.function = self.functions.len();
        self.functions.push(function);
        self.compounds.push(None);
    }

    /// The same, where each case calls it several times.
    pub fn call_compound(&mut self, function: Signature, compound: Compound) {
        self.call(function);
        self.compounds[self.next.function] = Some(compound);
    }

    /// One case. Most come from [`Judge::ask`] instead.
    /// `arguments` is a tuple or an array. For a program, it holds the input.
    pub fn case(&mut self, arguments: impl Serialize, expect: Expect) {
        self.cases.push(self.next.case(arguments, expect));
    }

    /// A case that only a quick method can finish. `advice` is for one that does not, here
    /// or in a later case. Make it the hardest, so that a slow method is stopped at once.
    pub fn large_case(&mut self, arguments: impl Serialize, expect: Expect, advice: Message) {
        self.next.if_too_slow = Some(advice);
        self.case(arguments, expect);
    }

    /// The cases that follow are large, and the task asks for no speed.
    pub fn may_be_too_slow(&mut self) {
        self.next.is_optional = true;
    }

    pub fn is_program(&self) -> bool {
        self.functions.is_empty()
    }

    pub fn is_leetcode(&self) -> bool {
        self.functions.iter().any(|function| function.is_leetcode)
    }

    /// `None` for a program.
    pub fn function(&self, case: &Case) -> Option<&Signature> {
        self.functions.get(case.function)
    }

    pub fn compound(&self, case: &Case) -> Option<Compound> {
        *self.compounds.get(case.function)?
    }

    /// The arguments of each call that the case makes.
    pub fn calls(&self, case: &Case) -> Vec<Vec<Value>> {
        let Some(compound) = self.compound(case) else {
            return vec![case.arguments.clone()];
        };
        let calls = (compound.calls)(&case.arguments).into_iter();
        calls
            .map(|call| value::items(&call).cloned().collect())
            .collect()
    }

    /// The type of the case's answer.
    pub fn returns(&self, case: &Case) -> Type {
        match (self.compound(case), self.function(case)) {
            (Some(compound), _) => compound.returns,
            (None, function) => function.map_or(Type::Text, |function| function.returns),
        }
    }

    /// The case's arguments, by name.
    pub fn input(&self, case: &Case) -> Value {
        let names = match (self.compound(case), self.function(case)) {
            (Some(compound), _) => compound.names.to_vec(),
            (None, Some(function)) => function.parameters.iter().map(|it| it.0).collect(),
            (None, None) => vec!["stdin"],
        };
        names.into_iter().zip(case.arguments.clone()).collect()
    }
}

impl Case {
    /// A program's standard input.
    pub fn stdin(&self) -> &str {
        self.arguments[0].as_str().unwrap_or_default()
    }
}
