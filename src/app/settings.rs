//! What a player can set: the config file, and the actions, keys and themes that it names.

pub mod action;
pub mod config;
pub mod key;
pub mod keymap;
pub mod numbering;
pub mod theme_name;
