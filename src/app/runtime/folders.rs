//! Where the player's config and saves live.

use std::env;
use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

const NAME: &str = "popnroll";

pub fn config() -> Option<PathBuf> {
    Some(base("XDG_CONFIG_HOME")?.config_dir().join(NAME))
}

pub fn data() -> Option<PathBuf> {
    Some(base("XDG_DATA_HOME")?.data_dir().join(NAME))
}

fn base(variable: &str) -> Option<impl BaseStrategy + use<>> {
    // Whoever unsets HOME does not expect files in the home that the user database names.
    let is_set = |name| env::var_os(name).is_some_and(|path| PathBuf::from(path).is_absolute());
    let known = !cfg!(unix) || is_set(variable) || is_set("HOME");
    choose_base_strategy().ok().filter(|_| known)
}
