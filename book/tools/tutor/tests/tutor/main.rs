//! The tutor, with a real engine. One binary links faster than many.

mod cases;
mod diagnosis;
mod mutants;
