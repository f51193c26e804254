//! What the scripts are told of a build: `Queens.load('settings')`, and the file of addresses.

use super::extras::{Downloads, Extras};
use serde::Serialize;
use serde_json::json;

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

/// The choices of `cargo book build`.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "Settings"))]
pub struct SettingsJson {
    /// Null unless the build was `--complete`.
    extras: Option<Downloads>,
}

/// At the top of the site. Whoever hosts the site may edit it.
pub const SERVICES: &str = "services.js";

impl Settings {
    pub(super) fn json(&self) -> SettingsJson {
        SettingsJson {
            extras: self.extras.listed.clone(),
        }
    }

    /// The text of [`SERVICES`].
    pub(super) fn services(&self) -> String {
        let (playground, explorer) = (json!(self.playground), json!(self.compiler_explorer));
        format!(
            "// Where readers' programs are run. To use a server of your own, change its address here.\n\
             // 读者的程序在哪里运行。要改用自己的服务器，修改这里的地址即可。\n\
             document.currentScript.value = {{\n  \
               playground: {playground}, // Rust\n  \
               compilerExplorer: {explorer}, // Java, C, C++\n\
             }};\n"
        )
    }
}
