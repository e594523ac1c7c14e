//! `popnroll man`

use std::fs;
use std::io::Write;
use std::path::Path;

use clap::CommandFactory;
use color_eyre::Result;

use super::args::Args;
use super::output::Status;
use crate::app::text::{FileError, printable};

/// What `--help` leaves to the manual.
const NOTES: &str = "\
Without arguments, popnroll opens its menu. On any screen, ? shows the rules and every key.

The config is ~/.config/popnroll/config.toml. Progress is saved after every move, in \
~/.local/share/popnroll. XDG_CONFIG_HOME and XDG_DATA_HOME move them; NO_COLOR turns colour off.

The exit code is 0 for success; 1 for a level that is unsolvable or undecided, a range that cannot \
be generated, or a wrong solution; and 2 for bad input.";

/// Writes a page for the program, and one for each subcommand.
pub fn run(folder: &Path, out: &mut impl Write) -> Result<Status> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Args::command().after_help(NOTES), folder))
        .map_err(|error| FileError::io(folder, &error))?;
    writeln!(out, "Wrote the man pages to {}", printable(&folder.to_string_lossy()))?;
    Ok(Status::Success)
}
