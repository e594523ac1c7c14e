//! What a player can set: the config file, and the actions, keys and themes that it names.

mod action;
pub mod config;
mod key;
mod keymap;

pub use self::action::{Action, Scope};
pub use self::config::{Config, Motion, Numbering, ThemeName};
pub use self::key::Key;
pub use self::keymap::Keymap;
