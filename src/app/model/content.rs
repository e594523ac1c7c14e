//! What there is to play: levels, puzzles, question lists and packs, and their files.

pub mod campaign;
mod challenge;
mod classify;
mod drawing;
mod generated;
mod grade;
pub mod level_file;
mod level_names;
pub mod lists;
mod pack;
pub mod pack_file;
pub mod tile_words;

pub use self::challenge::{Challenge, Kind, Measure};
pub use self::classify::{Content, Found, has_pack_name};
pub use self::drawing::{AnyDrawing, Drawing, Pile, StackDrawing, TileDrawing};
pub use self::generated::{AnyRecipe, RatedChallenge};
pub use self::grade::{Grade, LevelGrade, TileSet};
pub use self::level_names::{LevelOrder, Naming, as_file_name, has_level_name, is_hidden};
pub use self::lists::Bundled;
pub use self::pack::{Chapter, LevelIndex, MOST_LEVELS, Pack, PackForm, PackLevel};
