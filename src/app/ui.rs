//! The full-screen game.
//!
//! Data flows one way: event → action (keymap) → screen → move (rules) → outcome → draw. The
//! [`shell`] does all of that without touching a terminal or a clock; the event loop brings those.

mod chrome;
pub mod context;
mod key_hint;
mod screen;
pub mod screens;
pub mod shell;
pub mod theme;
pub mod widgets;
