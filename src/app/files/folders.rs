//! Where the player's home, config and data are.

use std::env;
use std::path::PathBuf;

use etcetera::{BaseStrategy, choose_base_strategy};

const NAME: &str = "popnroll";

pub fn home() -> Option<PathBuf> {
    // Whoever unsets HOME does not expect files in the home that the user database names.
    if cfg!(unix) { folder_in("HOME") } else { env::home_dir() }
}

pub fn config_folder() -> Option<PathBuf> {
    Some(folder_in("XDG_CONFIG_HOME").or_else(|| Some(usual()?.config_dir()))?.join(NAME))
}

pub fn data_folder() -> Option<PathBuf> {
    Some(folder_in("XDG_DATA_HOME").or_else(|| Some(usual()?.data_dir()))?.join(NAME))
}

fn folder_in(variable: &str) -> Option<PathBuf> {
    env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute() && cfg!(unix))
}

/// It needs a home even for a folder that a variable names.
fn usual() -> Option<impl BaseStrategy> {
    home().and(choose_base_strategy().ok())
}
