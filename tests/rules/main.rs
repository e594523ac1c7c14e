//! The rules of both games, through the library's public API.

mod board_codes;
mod history;
mod hostile_text;
mod level_errors;
mod level_files;
mod level_rewriting;
mod push_pop_games;
mod push_pop_settings;
mod question_lists;
mod slides;
mod stars;
mod support;
