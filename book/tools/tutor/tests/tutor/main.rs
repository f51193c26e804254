//! The tutor, with a real engine. One binary links faster than many.

mod diagnosis;
