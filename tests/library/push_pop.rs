//! Push and Pop.

mod coach;
mod games;
mod puzzles;
mod question_lists;
mod settings;
