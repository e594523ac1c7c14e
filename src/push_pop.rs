//! Push and Pop: push digits onto stacks; equal or sequential lines pop, and cascade.
//!
//! ```
//! use popnroll::push_pop::{Game, Position, Rules};
//!
//! let mut game = Game::new(Rules::STANDARD, "9 5 5 4 7 2 3 2 2 5".parse()?);
//! for position in [1, 1, 2, 4, 5, 8, 8, 6, 7] {
//!     game.push(Position::new(position))?;
//! }
//! // 5 5 5 and 5 4 3 pop together, and uncover 2 2 2 for double points.
//! let push = game.push(Position::new(0))?;
//! assert_eq!(push.waves().len(), 2);
//! assert_eq!(game.score().get(), 10 + 30 + 10 * 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod cascades;
pub mod coach;
mod game;
pub mod gauntlet;
mod line_table;
mod packed_stacks;
pub mod puzzle;
mod questions;
mod rules;
mod scoring;
mod stacks;
mod vocabulary;

pub use game::{Game, Push, StartError};
pub use questions::{Questions, QuestionsError};
pub use rules::{Rules, RulesError};
pub use scoring::{Line, Match, Pattern, Scoring, Standard, Wave};
pub use stacks::{PushError, Stacks, StacksError};
pub use vocabulary::{Combo, Digit, Position, Pushes, Score};
