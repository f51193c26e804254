//! `{{#run COMMAND}}` and `{{#measure COMMAND}}`: a command, and its recorded output.

use super::tabs;
use crate::edition::Page;
use crate::runs::Run;
use anyhow::Result;

pub fn show(page: &Page, command: &str) -> Result<String> {
    let run = Run {
        lang: page.edition.lang,
        command,
        numbers_vary: false,
    };
    let output = run.recorded()?;
    let output = output.trim_end_matches('\n');
    let pane = |language| {
        let typed = run.as_typed(language);
        format!(
            "\n<div class=\"run\">\n\n```sh\n{typed}\n```\n\n```output\n{output}\n```\n\n</div>\n"
        )
    };
    Ok(match run.languages()[..] {
        [language] => pane(language),
        ref all => tabs::panes(all.iter().map(|&language| (language, pane(language)))),
    })
}
