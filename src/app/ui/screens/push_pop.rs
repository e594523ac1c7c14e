//! What Push and Pop adds to the play screen: puzzles, and games on a question list.

mod cascade;
mod cursor;
mod list;
mod panel;
mod puzzle;
mod replay;
mod review;
mod view;

pub use self::list::ListPlay;
pub use self::puzzle::PuzzlePlay;
