//! What the scripts are told of a build: `Queens.load('settings')`.

use super::extras::{Downloads, Extras};
use serde::Serialize;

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

/// The choices of `cargo book build`. Addresses end with `/`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Settings"))]
pub struct SettingsJson {
    playground: String,
    compiler_explorer: String,
    /// Null unless the build was `--complete`.
    extras: Option<Downloads>,
}

impl Settings {
    pub(super) fn json(&self) -> SettingsJson {
        let folder = |url: &str| format!("{}/", url.trim_end_matches('/'));
        SettingsJson {
            playground: folder(&self.playground),
            compiler_explorer: folder(&self.compiler_explorer),
            extras: self.extras.listed.clone(),
        }
    }
}
