//! What may be asked, and how much of it.

use queens_code::job::Engine;
use queens_code::language::{Language, NAMED};
use queens_finder::Meant;
use queens_recorder::Request;
use queens_words::{Message, grouped, msg};
use serde::{Deserialize, Serialize};

const KIB: usize = 1 << 10;

/// In bytes: a program, or a call of it.
pub const SOURCE_LIMIT: usize = 256 * KIB;
/// In bytes: a program's standard input.
pub const INPUT_LIMIT: usize = 1024 * KIB;
/// In bytes: a board, or a solver's output.
pub const TEXT_LIMIT: usize = 4096 * KIB;

/// What may be asked of the tutor. `lang` is added on the way.
#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum Question {
    Check(CheckQuestion),
    Run(Program),
    Step(StepQuestion),
    Look(Program),
    Read(ReadQuestion),
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct Program {
    /// The id of a programming language.
    code: String,
    source: String,
    input: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct CheckQuestion {
    #[serde(flatten)]
    pub program: Program,
    pub exercise: String,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct StepQuestion {
    #[serde(flatten)]
    pub program: Program,
    pub file: Option<String>,
    call: Option<String>,
    /// In LeetCode's notation.
    args: Option<String>,
    board: Option<String>,
    library: Option<String>,
    meant: Option<MeantForm>,
}

/// What the reader says that the program should do.
#[derive(Deserialize, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub enum MeantForm {
    /// Print this, or return it.
    Output {
        text: String,
    },
    /// Do as this right program does. `code` is the id of its language.
    Program {
        code: String,
        source: String,
        /// What to run in it, if that is not what is run in the reader's.
        #[cfg_attr(feature = "types", ts(optional))]
        #[serde(skip_serializing_if = "Option::is_none")]
        call: Option<String>,
    },
    Queens {
        n: f64,
    },
    /// The reader knows only that it is wrong.
    Wrong,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadQuestion {
    text: String,
    pub size: Option<f64>,
}

impl Program {
    pub fn language(&self) -> Result<&'static Language, Message> {
        language_of(&self.code)
    }

    pub fn source(&self) -> Result<String, Message> {
        clean(&self.source, SOURCE_LIMIT, msg!("page.what.source"))
    }

    /// Its last line is ended, as one that is typed in a terminal is.
    pub fn input(&self) -> Result<Vec<u8>, Message> {
        let typed = self.input.as_deref().unwrap_or_default();
        let mut input = clean(typed, INPUT_LIMIT, msg!("page.what.input"))?;
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        Ok(input.into_bytes())
    }
}

impl StepQuestion {
    pub fn call(&self) -> Result<Option<String>, Message> {
        let call = filled(&self.call).map(|call| clean(call, SOURCE_LIMIT, msg!("page.what.call")));
        call.transpose()
    }

    pub fn args(&self) -> Result<Option<String>, Message> {
        let args = filled(&self.args).map(|args| clean(args, INPUT_LIMIT, msg!("page.what.input")));
        args.transpose()
    }

    pub fn library(&self) -> Result<String, Message> {
        let library = self.library.as_deref().unwrap_or_default();
        clean(library, SOURCE_LIMIT, msg!("page.what.source"))
    }

    pub fn board(&self) -> Option<&str> {
        filled(&self.board)
    }

    /// A right program is run here, on the input of `request`.
    pub fn meant(&self, engine: &mut dyn Engine, request: &Request) -> Result<Meant, Message> {
        Ok(match &self.meant {
            None => Meant::Unsaid,
            Some(MeantForm::Wrong) => Meant::Wrong,
            Some(MeantForm::Output { text }) => {
                Meant::Output(clean(text, INPUT_LIMIT, msg!("page.what.expected"))?)
            }
            Some(MeantForm::Program { code, source, call }) => {
                let language = language_of(code)?;
                let source = clean(source, SOURCE_LIMIT, msg!("page.what.right"))?;
                let file = format!("right.{}", language.extension());
                let call = filled(call).map(|it| clean(it, SOURCE_LIMIT, msg!("page.what.right")));
                let request = &Request {
                    call: call.transpose()?.or_else(|| request.call.clone()),
                    ..request.clone()
                };
                Meant::like(engine, request, language, &file, &source)?
            }
            Some(MeantForm::Queens { n }) => {
                let size = Meant::SIZES.into_iter().find(|&size| size as f64 == *n);
                let most = *Meant::SIZES.end();
                Meant::Queens(size.ok_or_else(|| msg!("meant.bad-size", most = most))?)
            }
        })
    }
}

impl ReadQuestion {
    pub fn text(&self) -> Result<String, Message> {
        clean(&self.text, TEXT_LIMIT, msg!("page.what.text"))
    }
}

fn language_of(code: &str) -> Result<&'static Language, Message> {
    let named = NAMED.into_iter().find(|it| it.id == code);
    named.ok_or_else(|| msg!("page.unknown-language", code = code))
}

/// A field that was left blank says nothing.
fn filled(field: &Option<String>) -> Option<&str> {
    let text = field.as_deref().map(str::trim);
    text.filter(|text| !text.is_empty())
}

/// With `\n` line ends, and no byte order mark.
fn clean(text: &str, limit: usize, what: Message) -> Result<String, Message> {
    if text.len() > limit {
        let limit = grouped(limit / KIB);
        return Err(msg!("page.too-big", what = what, limit = limit));
    } else if text.contains('\0') {
        return Err(msg!("page.not-text", what = what));
    }
    let text = text.trim_start_matches('\u{feff}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
