//! Both editions as one static site.
//!
//! mdBook turns the `chapters` into HTML, `markup` finishes each in one pass, `pages` puts
//! the theme round them, and [`assets`] adds styles, scripts and data. All of it is made in
//! memory, as [`Files`], which can be written to a folder or [`serve`]d. A [`Preview`] makes
//! one file at a time, so that a reader need not wait for them all.

mod addresses;
mod alone;
pub mod assets;
mod builder;
mod chapters;
#[cfg(feature = "types")]
pub mod data;
mod extras;
mod files;
mod frame;
mod ids;
mod lab;
mod markup;
mod minutes;
mod pages;
mod playground;
mod preview;
pub mod serve;
mod services;
pub mod settings;
pub mod source;
mod spelling;
mod text;
mod watch;
mod whole;
mod work;

pub use addresses::Addresses;
pub use builder::Builder;
pub use extras::Extras;
pub use files::{Files, folder};
pub use preview::Preview;
pub use settings::Settings;
