//! What the scripts are told of a build: `Queens.load('settings')`.

use super::Extras;
use serde_json::{Value, json};

pub const PLAYGROUND: &str = "https://play.rust-lang.org/";
pub const COMPILER_EXPLORER: &str = "https://godbolt.org/";

/// Where a static site runs its readers' programs.
pub struct Settings {
    pub playground: String,
    pub compiler_explorer: String,
    pub extras: Extras,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            playground: PLAYGROUND.to_owned(),
            compiler_explorer: COMPILER_EXPLORER.to_owned(),
            extras: Extras::default(),
        }
    }
}

impl Settings {
    /// As `Settings` in `parts.d.ts`.
    pub(super) fn json(&self) -> Value {
        let folder = |url: &str| format!("{}/", url.trim_end_matches('/'));
        json!({
            "playground": folder(&self.playground),
            "compilerExplorer": folder(&self.compiler_explorer),
            "extras": self.extras.listed,
        })
    }
}
