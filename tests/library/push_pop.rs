//! Push and Pop.

mod cascades;
mod coach;
mod games;
mod gauntlet;
mod puzzles;
mod question_lists;
mod settings;
