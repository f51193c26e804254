//! The stage of a pipeline that runs an example.

use crate::{example, project};
use queens_code::language::{Language, RUST};
use queens_words::Lang;

pub struct Stage<'a> {
    pub name: &'a str,
    /// `None` for every language.
    pub(super) only: Option<&'static Language>,
    words: Vec<&'a str>,
    pub(super) is_stepped: bool,
}

impl<'a> Stage<'a> {
    pub fn parse(stage: &'a str) -> Option<Stage<'a>> {
        let stepped = stage.strip_prefix("step ");
        let mut words = stepped.unwrap_or(stage).split(' ');
        let (kind, name) = (words.next()?, words.next()?);
        let (only, words) = (Language::of_id(kind), words.collect());
        (only.is_some() || kind == "example").then_some(Stage {
            name,
            only,
            words,
            is_stepped: stepped.is_some(),
        })
    }

    pub(super) fn arguments(&self, lang: Lang, language: &Language) -> Vec<&'a str> {
        let source = || project::read(example::file(language, self.name));
        let has_words = language == &RUST || source().is_ok_and(|text| text.contains("--lang"));
        let flag = ["--lang", "zh"].into_iter();
        let flag = flag.filter(|_| lang == Lang::Zh && has_words);
        self.words.iter().copied().chain(flag).collect()
    }

    pub(super) fn as_typed(&self, lang: Lang, language: &Language) -> String {
        let command = if self.is_stepped {
            "queens step {file}"
        } else {
            language.examples.command
        };
        let command = (command.replace("{name}", self.name))
            .replace("{file}", &example::file(language, self.name));
        match self.arguments(lang, language).join(" ").as_str() {
            "" => command.trim_end_matches(" --").to_owned(),
            arguments => format!("{command} {arguments}"),
        }
    }
}
