//! The page `drill`: its questions for `book/theme/parts/drill/`, and `{{#drill NAMES}}`, the
//! place for that script, with a few questions that stand in without scripts and on paper.

use super::{frames, tabs};
use crate::edition::{Edition, Page};
use crate::figures;
use crate::widgets::drill::{self, Asked, DrillSource, Run};
use anyhow::{Context, Result, ensure};
use html_escape::encode_text;
use queens_code::language;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct DrillFunction {
    name: String,
    level: u32,
    asks: Vec<Asked>,
    /// By language.
    code: BTreeMap<&'static str, String>,
    lesson: String,
    calls: Vec<DrillCall>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct DrillCall {
    call: String,
    /// In the order of `asks`. Printed items are a space apart, and a string is in quotation marks.
    answers: Vec<String>,
    /// Its tree of calls, as HTML.
    tree: String,
}

pub fn data(edition: &Edition) -> Result<Vec<DrillFunction>> {
    let functions = drill::functions()?;
    let runs = drill::recorded(&functions)?;
    let with_runs = |(function, runs): (DrillSource, Vec<Run>)| {
        let calls = function.calls.iter().zip(&runs).map(|(call, run)| {
            let answered = answered(edition, &function, call, run);
            answered.with_context(|| format!("in {}, for `{call}`", function.file()))
        });
        Ok(DrillFunction {
            calls: calls.collect::<Result<_>>()?,
            lesson: function.lesson(edition.lang).to_owned(),
            name: function.name,
            level: function.level,
            asks: function.asks,
            code: function.code,
        })
    };
    functions.into_iter().zip(runs).map(with_runs).collect()
}

fn answered(edition: &Edition, function: &DrillSource, call: &str, run: &Run) -> Result<DrillCall> {
    let answer = |asked: &Asked| {
        let answer = asked.answer(run);
        // The page takes any other character for spacing, and ignores case.
        let is_plain = |c: char| matches!(c, 'a'..='z' | '0'..='9' | ' ' | '-');
        let bare = answer.trim_matches('"');
        ensure!(
            !bare.is_empty() && bare.chars().all(is_plain),
            "it {} `{answer}`, but an answer must be whole numbers or small letters",
            asked.id()
        );
        Ok(answer)
    };
    Ok(DrillCall {
        call: call.to_owned(),
        answers: function.asks.iter().map(answer).collect::<Result<_>>()?,
        tree: figures::tree_of_calls(edition, &run.rows)?,
    })
}

/// A sample is the first question about the first call of a function.
pub fn place(page: &Page, names: &str) -> Result<String> {
    let functions = data(page.edition)?;
    let sample = |name| {
        let found = functions.iter().find(|it| it.name == name);
        let found = found.with_context(|| format!("the drill has no function `{name}`"))?;
        sample(page, found)
    };
    let samples: Result<String> = names.split_whitespace().map(sample).collect();
    Ok(format!(
        "\n<div class=\"drill\"><div class=\"widget-static\">\n{}\n</div></div>\n",
        samples?
    ))
}

fn sample(page: &Page, function: &DrillFunction) -> Result<String> {
    // Not a fence, which would be taken for a whole program, to be run and tested by itself.
    let listings = tabs::panes(language::ALL.map(|language| {
        let code = encode_text(&function.code[language.id]).replace('\n', "&#10;");
        let class = format!("language-{} noplayground", language.id);
        let block = format!(r#"<pre><code class="{class}">{code}</code></pre>"#);
        (language, block)
    }));
    let (asked, first) = (function.asks[0].id(), &function.calls[0]);
    let (edition, call) = (page.edition, first.call.as_str());
    let question = say!(edition, &format!("drill.question.{asked}"), call = call);
    let answer = say!(edition, "drill.answer", answer = first.answers[0].as_str());
    let figure = figures::captioned(&first.tree, &function.lesson);
    let folded = frames::answer(page, "", &format!("{answer}\n{figure}"))?;
    let whole = format!("{listings}\n{question}\n{folded}");
    let title = say!(edition, "drill.sample");
    Ok(frames::titled("predict", &title, &whole))
}
