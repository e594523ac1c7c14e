//! The rules of two puzzle games: [`push_pop`] and [`pipes`] (Roll the Ball), with undo and redo
//! for both in [`history`], and how hard their challenges are in [`rating`].
//!
//! The rules know no terminal, clock, file system or global randomness. To use them without the
//! game, turn off the crate's default features.
//!
//! ```
//! use popnroll::pipes::{Board, Cell, Side, Slide};
//!
//! let mut board: Board = "Sxxx/vxxx/vhxx/l.HE:dl".parse()?;
//! board.slide(Slide::new(Cell::new(2, 1), Side::Down))?;
//! assert!(board.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Its tests are all in `tests`, so the unit tests need not compile it a second time.
#[cfg(all(feature = "app", not(test)))]
#[doc(hidden)]
pub mod app;
mod budget;
mod excerpt;
pub mod history;
mod lines;
pub mod pipes;
pub mod push_pop;
pub mod rating;
mod seed;
mod stars;
