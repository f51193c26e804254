//! The blocks of code on a page, and what each must do when it is run.

use crate::directives::tabs::PROGRAM;
use crate::example;
use crate::markdown::{self, Fence};
use crate::project;
use crate::runs::Printout;
use anyhow::{Context, Result, bail, ensure};
use html_escape::decode_html_entities;
use queens_code::language::{JAVA, Language, RUST};
use queens_words::Lang;

/// Blocks that are not programs. `text` alone may differ between the editions.
const NOT_CODE: &[&str] = &["sh", "toml", "json", "html", "text", "output"];

pub struct Block {
    /// The id of the heading above it.
    pub section: String,
    pub language: &'static Language,
    /// Rust with its hidden lines revealed, or in another language, the whole program.
    pub code: String,
    pub expect: Expect,
    /// The `output` block right after it.
    pub output: Option<String>,
}

#[derive(PartialEq)]
pub enum Expect {
    Success,
    Panic,
    /// An exception or a crash, in another language than Rust.
    Failure,
    /// With this error code, such as `E0382`.
    CompileError(String),
}

/// The blocks of expanded Markdown. A block that would go untested is an error.
pub fn find(text: &str) -> Result<Vec<Block>> {
    let (fences, headings) = (markdown::fences(text), markdown::headings(text));
    let mut blocks = Vec::new();
    for (at, fence) in fences.iter().enumerate() {
        let previous = at.checked_sub(1).map(|before| &fences[before]);
        let pasted = fence.info == "output" && !previous.is_some_and(|p| produces(p, fence, text));
        ensure!(!pasted, "this output comes from no run:\n{}", fence.code);
        let expect = match fence.info.split(',').collect::<Vec<_>>()[..] {
            [_] if fence.language().is_some() => Expect::Success,
            [id, "fails"] if id != RUST.id => Expect::Failure,
            ["rust", "should_panic"] => Expect::Panic,
            ["rust", "compile_fail", code] => Expect::CompileError(code.to_owned()),
            [other] if NOT_CODE.contains(&other) => continue,
            _ => bail!(
                "a block marked `{}` would go untested:\n{}",
                fence.info,
                fence.code
            ),
        };
        let heading = headings
            .iter()
            .rfind(|heading| heading.at < fence.span.start);
        let code = code(fence, text).with_context(|| {
            let (info, code) = (&fence.info, &fence.code);
            format!(
                "a `{info}` block goes untested outside {{{{#tabs}}}} and {{{{#only}}}}:\n{code}"
            )
        })?;
        let output = fences.get(at + 1).filter(|next| next.info == "output");
        blocks.push(Block {
            section: heading
                .and_then(|heading| heading.id.clone())
                .unwrap_or_else(|| "top".into()),
            language: fence.language().unwrap_or(&RUST),
            code,
            expect,
            output: output.map(|output| output.code.clone()),
        });
    }
    Ok(blocks)
}

fn code(fence: &Fence, text: &str) -> Option<String> {
    if fence.language()? == &RUST {
        let lines = fence.code.lines();
        let lines = lines.map(|line| markdown::hidden(line).unwrap_or(line));
        return Some(lines.collect::<Vec<_>>().join("\n"));
    }
    let tag = text[..fence.span.start].trim_end().lines().next_back()?;
    let program = tag.strip_prefix(PROGRAM)?.strip_suffix("\">")?;
    Some(decode_html_entities(program).into_owned())
}

/// Whether `output` is tested, as that of a block of code or of a recorded run.
fn produces(previous: &Fence, output: &Fence, text: &str) -> bool {
    let is_run = text[..previous.span.start].ends_with("<div class=\"run\">\n\n");
    let between = &text[previous.span.end..output.span.start];
    previous.language().is_some() || is_run && between.trim().is_empty()
}

fn any_file(folder: &str, holds: impl Fn(&str) -> bool) -> Result<bool> {
    let files = std::fs::read_dir(project::root().join(folder))?;
    let mut sources = files.filter_map(|file| project::read(file.ok()?.path()).ok());
    Ok(sources.any(|source| holds(&source)))
}

impl Block {
    /// A Rust block as a whole program. skeptic has no time limit, so the program keeps its own.
    pub fn program(&self, seconds: u64) -> String {
        let call = if self.code.contains("fn main()") {
            ";\nmain()"
        } else {
            ""
        };
        format!(
            "#![allow(warnings)]\n\
             fn main() {{ std::thread::spawn(|| {{ \
             std::thread::sleep(std::time::Duration::from_secs({seconds})); \
             eprintln!(\"still running after {seconds} s\"); std::process::exit(1) }}); {{\n\
             {}{call}\n}}}}\n",
            self.code
        )
    }

    /// Whether the program is a file of `examples/`, whose output a run compares.
    fn is_an_example(&self) -> Result<bool> {
        any_file(&format!("examples/{}", self.language.id), |source| {
            let is_it = |&lang| example::speaking(source, lang) == self.code;
            Lang::ALL.iter().any(is_it)
        })
    }

    /// Whether it opens with an example's own function, which the crate has no twin of.
    fn quotes_an_example(&self) -> Result<bool> {
        let lines = RUST.syntax.without_comments(&self.code);
        let opening = lines.first().copied().unwrap_or_default();
        let is_in = |folder| any_file(folder, |source| source.contains(opening));
        let is_item = opening.starts_with("fn ") || opening.starts_with("struct ");
        Ok(is_item && is_in("examples")? && !is_in("src")?)
    }

    pub fn judge(&self, ran: &Printout) -> Result<()> {
        let Printout { succeeded, printed } = ran;
        match &self.expect {
            Expect::Success => ensure!(succeeded, "it fails:\n{printed}"),
            Expect::Panic => ensure!(
                !succeeded && printed.contains("panicked at"),
                "it should compile, and then panic:\n{printed}"
            ),
            Expect::Failure => ensure!(!succeeded, "it should fail:\n{printed}"),
            Expect::CompileError(code) => ensure!(
                printed.contains(&format!("error[{code}]")),
                "it should fail to compile with {code}:\n{printed}"
            ),
        }
        if self.language != &RUST {
            // Java skips its assertions unless it is asked not to.
            let asserts = self.code.contains("assert") && self.language != &JAVA;
            let is_checked = asserts || self.output.is_some() || self.is_an_example()?;
            ensure!(is_checked, "its statements need an `output` block");
        } else if !matches!(self.expect, Expect::CompileError(_)) {
            let asserts = self.code.contains("assert") && self.code.contains("queens::");
            ensure!(
                asserts || self.quotes_an_example()?,
                "it asserts nothing against the crate"
            );
        }
        if let Some(shown) = &self.output {
            // An error message has paths and line numbers that the book leaves out.
            let agrees = match self.expect {
                Expect::Success => shown
                    .lines()
                    .map(str::trim_end)
                    .eq(printed.lines().map(str::trim_end)),
                _ => shown.lines().all(|line| printed.contains(line.trim())),
            };
            ensure!(
                agrees,
                "its output differs from a real run\n--- shown\n{shown}--- real\n{printed}"
            );
        }
        Ok(())
    }
}
