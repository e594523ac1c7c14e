//! The full-screen game, driven without a terminal or a clock.

mod calendar;
mod config;
mod daily;
mod editor;
mod kept_games;
mod pack_editor;
mod pack_files;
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
mod tour;
mod twists;
mod unproven;
