//! Roll the Ball.

mod board_codes;
mod campaign;
mod generator;
mod hauler;
mod level_errors;
mod level_files;
mod level_rewriting;
mod rating;
mod slides;
mod solver;
mod twists;
