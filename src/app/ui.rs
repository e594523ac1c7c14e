//! The full-screen game, with no terminal, clock or file in it.
//!
//! Data flows one way: event → action (keymap) → screen → move (rules) → outcome → draw.

pub mod context;
pub mod screen;
pub mod screens;
pub mod shell;
pub mod summaries;
pub mod theme;
pub mod widgets;
