//! What Push and Pop adds to the play screen, for puzzles and games on a question list; and the Gauntlet.

mod cascade;
mod cursor;
mod gauntlet;
mod list;
mod panel;
mod picker;
mod puzzle;
mod replay;
mod review;
mod view;

pub use self::gauntlet::GauntletScreen;
pub use self::list::ListPlay;
pub use self::puzzle::PuzzlePlay;
