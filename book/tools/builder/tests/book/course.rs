//! The exercises, as the book shows them.

use crate::trial;
use anyhow::ensure;
use libtest_mimic::Trial;
use queens_book::edition::Page;
use queens_book::guards::course::{covers, same_outline, sections_exist};
use queens_exercises::COURSE;
use std::collections::BTreeMap;

pub fn of_edition(pages: &'static [Page], texts: &'static BTreeMap<String, String>) -> Vec<Trial> {
    let lang = pages[0].edition.lang.code();
    let mut trials = vec![trial(format!("{lang}::exercises::sections_exist"), || {
        let mut renamed = texts.clone();
        (renamed.values_mut()).for_each(|text| *text = text.replace("no-undo", "undo"));
        ensure!(
            sections_exist(COURSE, &renamed).is_err(),
            "the guard cannot fail"
        );
        sections_exist(COURSE, texts)
    })];
    trials.extend(pages.iter().filter(|page| page.is_chapter).map(|page| {
        trial(format!("{lang}::{}::has_an_exercise", page.name), || {
            ensure!(covers(page, &[]).is_err(), "the guard cannot fail");
            covers(page, COURSE)
        })
    }));
    trials
}

pub fn of_both() -> Vec<Trial> {
    let outline = |name: &'static str| {
        trial(format!("both::exercises::{name}"), move || {
            same_outline(name)
        })
    };
    COURSE.iter().map(|it| outline(it.name())).collect()
}
