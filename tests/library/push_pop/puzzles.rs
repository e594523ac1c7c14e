//! Puzzles, through the library's public API.

mod campaign;
mod codes;
mod exhaustive;
mod generator;
mod listed;
mod rating;
mod solver;
