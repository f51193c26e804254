//! The two languages. The examples compile this file too, so it uses nothing else of its crate.

use std::fmt::Display;

/// A language that the project speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lang {
    En,
    Zh,
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Zh];

    /// `en` or `zh`, as in flags and folder names.
    pub fn code(self) -> &'static str {
        self.pick("en", "zh")
    }

    pub fn pick<T>(self, en: T, zh: T) -> T {
        match self {
            Lang::En => en,
            Lang::Zh => zh,
        }
    }

    /// Reads a code or a locale: `zh`, `EN`, `zh-CN`, `en_GB.UTF-8`.
    pub fn parse(name: &str) -> Option<Lang> {
        let code = name.trim().split(['-', '_', '.']).next()?;
        Lang::ALL
            .into_iter()
            .find(|lang| code.eq_ignore_ascii_case(lang.code()))
    }

    /// The language when `--lang` is not given: `QUEENS_LANG`, else the
    /// system's locale, else English.
    pub fn from_environment() -> Lang {
        let chosen = std::env::var("QUEENS_LANG").ok();
        let mut names = chosen.into_iter().chain(sys_locale::get_locale());
        names
            .find_map(|name| Lang::parse(&name))
            .unwrap_or(Lang::En)
    }

    /// The language of this process. It has to be known before the arguments
    /// are parsed, because help and errors are written in it.
    pub fn of_process() -> Lang {
        let args: Vec<String> = std::env::args_os()
            .map(|arg| arg.to_string_lossy().into_owned())
            .take_while(|arg| arg != "--")
            .collect();
        let flag = args
            .windows(2)
            .rev()
            .find_map(|pair| match pair[0].as_str() {
                "--lang" => Some(pair[1].as_str()),
                _ => pair[1].strip_prefix("--lang="),
            });
        flag.and_then(Lang::parse)
            .unwrap_or_else(Lang::from_environment)
    }
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for at in (1..digits.len().saturating_sub(2)).rev().step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
