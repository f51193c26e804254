//! The catalogues of the tutor and the command, which are compiled in. The
//! book's builder reads its own from `book/words/`, so that an edit shows at once.

use super::{Catalogue, Host, Lang};
use std::sync::OnceLock;

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$((
            include_str!(concat!("../en/", $name, ".toml")),
            include_str!(concat!("../zh/", $name, ".toml")),
        )),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "args",
    "ask",
    "check",
    "command",
    "complete",
    "count",
    "diagnosis",
    "engine",
    "errors",
    "learn",
    "learn_calls",
    "learn_design",
    "learn_further",
    "learn_usual",
    "meant",
    "mistakes",
    "page",
    "reader",
    "review",
    "solve",
    "step",
    "suspicions",
    "trace",
];

const STEPPER: &[(&str, &str)] = embed!["figures", "stepper", "views", "widgets",];

impl Lang {
    /// What the stepper says, for a page that has to stand alone.
    pub fn stepper_words(self) -> Catalogue {
        load(STEPPER, self, Host::Page)
    }

    /// All that the tutor and the command say in this language, in a terminal.
    pub fn words(self) -> &'static Catalogue {
        self.words_in(Host::Terminal)
    }

    pub fn words_in(self, host: Host) -> &'static Catalogue {
        static LOADED: [[OnceLock<Catalogue>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        LOADED[self as usize][host as usize].get_or_init(|| load(FILES, self, host))
    }
}

fn load(files: &[(&str, &str)], lang: Lang, host: Host) -> Catalogue {
    let mut words = Catalogue::new(host);
    for &(en, zh) in files {
        let added = words.add(lang.pick(en, zh));
        added.expect("the catalogues are tested");
    }
    words
}
