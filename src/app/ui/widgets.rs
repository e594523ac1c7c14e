//! Drawing only: widgets hold no game state and take no input.

pub mod board;
pub mod card;
pub mod chart;
pub mod geometry;
pub mod key_caps;
pub mod list;
pub mod logo;
pub mod painter;
mod pixels;
pub mod stacks;
pub mod words;
