//! The calls of a Recording, as text that is true in every language.

use queens_recorder::{Event, Recording, Replay, Value, ValueId};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Call {
    /// From 0.
    pub depth: usize,
    pub function: String,
    pub arguments: Vec<Argument>,
    pub result: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Argument {
    pub name: String,
    pub text: String,
    pub is_collection: bool,
}

/// Those of recursive functions, if there are any.
pub fn of(recording: &Recording) -> Vec<Call> {
    let has_recursion = recording.functions.iter().any(|it| it.is_recursive());
    let (mut calls, mut open) = (Vec::<Call>::new(), Vec::new());
    let mut replay = Replay::new(recording);
    while let Some(step) = replay.advance() {
        let Some(frame) = replay.frames.last() else {
            continue;
        };
        let function = &recording.functions[frame.function];
        match step.event {
            _ if has_recursion && !function.is_recursive() => {}
            Event::Call(_) => {
                let argument = |&variable: &usize| {
                    let name = recording.variables[variable].name.clone();
                    let value = replay.named(&name)?;
                    let text = brief(recording, value);
                    let is_collection = text.starts_with(['[', '{']);
                    Some(Argument {
                        name,
                        text,
                        is_collection,
                    })
                };
                calls.push(Call {
                    depth: open.len(),
                    function: function.name.clone(),
                    arguments: function.parameters.iter().filter_map(argument).collect(),
                    result: None,
                });
                open.push(calls.len() - 1);
            }
            Event::Return(value) => {
                if let Some(at) = open.pop() {
                    calls[at].result = value.map(|value| brief(recording, value));
                }
            }
            _ => {}
        }
    }
    calls
}

/// A record goes by its first field, as a node of a tree does by its value.
fn brief(recording: &Recording, value: ValueId) -> String {
    match &recording.values[value] {
        Value::Record(_, fields, _) if !fields.is_empty() => brief(recording, fields[0].1),
        Value::Word(word) if word == "None" => "∅".to_owned(),
        Value::Char(letter) => letter.to_string(),
        _ => recording.show(value).replace(", ", ","),
    }
}
