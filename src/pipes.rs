//! Roll the Ball: slide tiles until pipes join the starter to the end.
//!
//! ```
//! use popnroll::pipes::{Board, Cell, Game, Moves, Side, Slide, Stars};
//!
//! let board: Board = "Sxxx/vxxx/vhxx/l.HE:dl".parse()?;
//! let mut game = Game::new(board);
//! game.slide(Slide::new(Cell::new(2, 1), Side::Down))?;
//!
//! assert!(game.board().is_solved());
//! assert_eq!(game.board().path().len(), 7);
//! assert_eq!(Stars::earned(game.moves(), Moves::new(1)), Stars::Three);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ball;
mod board;
mod code;
mod game;
pub mod generator;
mod geometry;
mod grid;
pub mod level;
mod packed;
pub mod rating;
pub mod solver;
mod symmetry;
mod tile;

pub use ball::Passage;
pub use board::{Board, BoardError, Slide, SlideError};
pub use code::{CodeError, ParseSlideError};
pub use game::{Game, Moves};
pub use geometry::{Cell, Side, Size};
pub use grid::Grid;
pub use tile::{Pipe, Tile, Twist};

pub use crate::stars::Stars;
