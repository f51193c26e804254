//! The catalogues of the tutor and the command, which are compiled in. The
//! book's builder reads its own from `book/words/`, so that an edit shows at once.

use super::{Catalogue, Lang};
use std::sync::LazyLock;

macro_rules! embed {
    ($($name:literal,)*) => {
        &[$((
            include_str!(concat!("../en/", $name, ".toml")),
            include_str!(concat!("../zh/", $name, ".toml")),
        )),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "check",
    "command",
    "complete",
    "count",
    "diagnosis",
    "engine",
    "errors",
    "learn",
    "learn_calls",
    "learn_further",
    "learn_usual",
    "mistakes",
    "page",
    "reader",
    "review",
    "solve",
    "step",
    "trace",
];

impl Lang {
    /// All that the tutor and the command say in this language.
    pub fn words(self) -> &'static Catalogue {
        static EN: LazyLock<Catalogue> = LazyLock::new(|| load(Lang::En));
        static ZH: LazyLock<Catalogue> = LazyLock::new(|| load(Lang::Zh));
        self.pick(&EN, &ZH)
    }
}

fn load(lang: Lang) -> Catalogue {
    let mut words = Catalogue::default();
    for &(en, zh) in FILES {
        let added = words.add(lang.pick(en, zh));
        added.expect("the catalogues are tested");
    }
    words
}
