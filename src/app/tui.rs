//! The full-screen game.
//!
//! Data flows one way: event → action (keymap) → screen → move (rules) → outcome → draw. The
//! [`shell`] does all of that without touching a terminal or a clock; the event loop brings those.

pub mod action;
mod chrome;
mod event_loop;
mod events;
#[cfg(unix)]
mod job_control;
pub mod jobs;
pub mod key;
pub mod keymap;
mod offer;
mod screen;
pub mod screens;
pub mod shell;
pub mod terminal;
pub mod theme;
mod verdicts;
pub mod widgets;
pub mod world;

pub use event_loop::{Launch, run};
