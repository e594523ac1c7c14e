//! The application. It is public only for the program, its tests and its benchmarks: nothing in
//! here is part of the library's API, and any of it may change.

pub mod cli;
mod files;
pub mod model;
pub mod runtime;
pub mod save;
pub mod settings;
pub mod text;
pub mod ui;

/// A number that differs at every call. All of the program's randomness starts here.
fn entropy() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(())
}
