//! Which type each file of data has, for the scripts' declarations.

use super::alone::AlonePage;
use super::lab::Lab;
use super::playground::LibraryModule;
use super::services::ToolchainJson;
use super::settings::SettingsJson;
use super::text::SearchedPage;
use super::work::Starters;
use crate::directives::drill::DrillFunction;
use crate::widgets::{BenchMistake, Exhibit, WidgetKit};
use std::collections::BTreeMap;

/// What `Queens.load(NAME)` gives, for each name that is fixed.
#[derive(ts_rs::TS)]
pub struct Data {
    pub alone: AlonePage,
    pub bench: Vec<BenchMistake>,
    /// Each exercise's chapter.
    pub course: BTreeMap<String, String>,
    pub drill: Vec<DrillFunction>,
    pub gallery: Vec<Exhibit>,
    pub kit: WidgetKit,
    pub lab: Lab,
    pub library: BTreeMap<String, LibraryModule>,
    pub search: Vec<SearchedPage>,
    pub settings: SettingsJson,
    /// By exercise.
    pub starters: BTreeMap<String, Starters>,
    /// By language.
    pub toolchains: BTreeMap<String, ToolchainJson>,
}
