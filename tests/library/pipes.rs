//! Roll the Ball.

mod board_codes;
mod campaign;
mod generator;
mod level_errors;
mod level_files;
mod level_rewriting;
mod slides;
mod solver;
mod twists;
