//! Holds both editions and the READMEs to the code. A test's name gives the
//! language, the page and the block: `cargo test --test book zh::rules`.

mod can_fail;
mod course;
mod drill;
mod examples;
mod imports;
mod mistakes;
mod site;
mod skeptic_worker;

use anyhow::Result;
use libtest_mimic::{Arguments, Trial};
use queens_book::blocks::Block;
use queens_book::edition::{Edition, Page};
use queens_book::{blocks, directives, guards, project, runs};
use queens_code::language::{Language, RUST};
use queens_words::Lang;
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::process::ExitCode;

const READMES: [&str; 2] = ["README.md", "README.zh-CN.md"];

fn trial(name: String, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(|error| format!("{error:#}").into()))
}

/// Without the language's tools, it is listed as ignored.
fn trial_in(
    language: &'static Language,
    name: String,
    test: impl FnOnce() -> Result<()> + Send + 'static,
) -> Trial {
    if language == &RUST {
        return trial(name, test);
    }
    let may_skip = std::env::var_os("QUEENS_SKIP_NOTHING").is_none();
    trial(format!("{name} in {}", language.name), test)
        .with_ignored_flag(may_skip && queens_engine::installed(language).is_err())
}

fn run_block(block: &Block) -> Result<()> {
    block.judge(&match block.language == &RUST {
        true => skeptic_worker::run(block.program(60))?,
        false => runs::foreign::run(block.language, &block.code, &[])?,
    })
}

fn main() -> Result<ExitCode> {
    if skeptic_worker::is_this_process() {
        return skeptic_worker::serve().map(|()| ExitCode::SUCCESS);
    }
    let _tidy = runs::foreign::Tidy;
    // The tests borrow these until the process ends.
    let load = |lang| -> Result<&'static [Page]> {
        Ok(Box::leak(Box::new(Edition::load(lang)?)).pages().leak())
    };
    let (en, zh) = (load(Lang::En)?, load(Lang::Zh)?);
    let trials = [
        edition(en),
        edition(zh),
        both(en, zh),
        course::of_both(),
        repository()?,
        imports::trials(),
        mistakes::trials(),
        site::trials(),
        examples::trials(en),
        drill::trials(),
        can_fail::trials(&en[0]),
    ];
    Ok(libtest_mimic::run(
        &Arguments::from_args(),
        trials.into_iter().flatten().collect(),
    )
    .exit_code())
}

fn edition(pages: &'static [Page]) -> Vec<Trial> {
    let mut trials = Vec::new();
    let name = |page: &Page| format!("{}::{}", page.edition.lang.code(), page.name);
    let texts = Box::leak(Box::new(BTreeMap::new()));
    let expanded: Vec<_> = pages.par_iter().map(directives::expand).collect();
    for (page, text) in pages.iter().zip(expanded) {
        match text {
            Ok(text) => drop(texts.insert(page.name.clone(), text)),
            Err(error) => trials.push(trial(format!("{}::expands", name(page)), || Err(error))),
        }
    }
    let texts = &*texts;
    trials.extend(course::of_edition(pages, texts));
    for page in pages.iter().filter(|page| texts.contains_key(&page.name)) {
        let (name, text) = (name(page), &texts[&page.name]);
        trials.push(trial(format!("{name}::is_whole"), || {
            guards::chapter::check(page)
        }));
        trials.push(trial(format!("{name}::links"), || {
            guards::links::in_book(&page.name, texts)
        }));
        trials.push(trial(format!("{name}::tabs"), || guards::tabs::check(page)));
        trials.extend(markdown(&name, text));
        for run in runs::of_page(page) {
            trials.extend(run.languages().into_iter().map(|language| {
                let name = format!("{name}::run `{}`", run.command);
                trial_in(language, name, move || {
                    run.compare(&run.recorded()?, language)
                })
            }));
        }
    }
    trials
}

fn both(en: &'static [Page], zh: &'static [Page]) -> Vec<Trial> {
    let names = |pages: &[Page]| {
        pages
            .iter()
            .map(|page| page.name.clone())
            .collect::<Vec<_>>()
    };
    let pages = trial("both::same_pages".into(), move || {
        guards::editions::same(&names(en), &names(zh))
    });
    let outlines = en.iter().zip(zh).map(|(en, zh)| {
        trial(format!("both::{}::same_outline", en.name), || {
            guards::editions::check(&en.source, &zh.source)
        })
    });
    outlines.chain([pages]).collect()
}

fn repository() -> Result<Vec<Trial>> {
    let mut trials = vec![trial("both::README::same_outline".into(), || {
        guards::editions::check(&project::read(READMES[0])?, &project::read(READMES[1])?)
    })];
    let guides = [
        "ARCHITECTURE.md",
        "CONTRIBUTING.md",
        "book/PUBLISHING.md",
        "book/WRITING.md",
    ];
    for file in READMES.into_iter().chain(guides) {
        let text = &*project::read(file)?.leak();
        trials.push(trial(format!("{file}::links"), move || {
            guards::links::in_repository(file, text)
        }));
        if READMES.contains(&file) {
            trials.extend(markdown(file, text));
        }
    }
    Ok(trials)
}

fn markdown(name: &str, text: &'static str) -> Vec<Trial> {
    let mut trials = vec![trial(format!("{name}::typography"), || {
        guards::typography::check(text)
    })];
    match blocks::find(text) {
        Ok(blocks) => trials.extend(blocks.into_iter().zip(1..).map(|(block, number)| {
            let name = format!("{name}::block {number} under #{}", block.section);
            trial_in(block.language, name, move || run_block(&block))
        })),
        Err(error) => trials.push(trial(format!("{name}::blocks"), || Err(error))),
    }
    trials
}
