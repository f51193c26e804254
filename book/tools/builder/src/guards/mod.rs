//! What `cargo test` demands of the pages, besides running their code.

pub mod chapter;
pub mod course;
pub mod editions;
pub mod links;
pub mod tabs;
pub mod typography;
