//! The full-screen game, driven without a terminal or a clock.

mod answers;
mod calendar;
mod config;
mod console;
mod content;
mod daily;
#[cfg(unix)]
mod decoding;
mod editor;
mod frames;
mod jobs;
mod kept_games;
mod pack_editor;
mod pack_files;
mod pack_text;
mod packs;
mod picture;
mod pipes;
mod player;
mod push_pop;
mod puzzle_editor;
mod puzzles;
mod review;
mod robustness;
mod saves;
mod scores;
mod share;
mod snapshots;
mod sprints;
mod steering;
mod text;
mod themes;
mod tour;
mod twists;
mod unproven;
