//! The application. It is public only for the program, its tests and its benchmarks: nothing in
//! here is part of the library's API, and any of it may change.

pub mod cli;
pub mod files;
pub mod marking;
pub mod model;
pub mod runtime;
pub mod save;
pub mod settings;
pub mod solving;
pub mod text;
pub mod ui;
