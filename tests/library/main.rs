//! The rules library through its public API, and the layers of the source.

mod history;
mod hostile_text;
mod layers;
mod pipes;
mod push_pop;
mod stars;
mod support;
