//! What the process is told from outside: folders, the terminal's kind, and randomness.

use std::env;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

use crate::app::ui::theme::Environment;

const NAME: &str = "popnroll";

/// A number that differs at every call. All of the program's randomness starts here.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

pub fn terminal() -> Environment {
    Environment::read(|name| env::var(name).ok())
}

pub fn config_folder() -> Option<PathBuf> {
    Some(base("XDG_CONFIG_HOME")?.config_dir().join(NAME))
}

pub fn data_folder() -> Option<PathBuf> {
    Some(base("XDG_DATA_HOME")?.data_dir().join(NAME))
}

fn base(variable: &str) -> Option<impl BaseStrategy + use<>> {
    // Whoever unsets HOME does not expect files in the home that the user database names.
    let is_set = |name| env::var_os(name).is_some_and(|path| PathBuf::from(path).is_absolute());
    let known = !cfg!(unix) || is_set(variable) || is_set("HOME");
    choose_base_strategy().ok().filter(|_| known)
}
