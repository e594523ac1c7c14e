//! `popnroll man`

use std::fs;
use std::io::Write;
use std::path::Path;

use clap::{Arg, ArgAction, Command, CommandFactory};
use clap_mangen::Man;
use color_eyre::Result;

use super::args::Args;
use super::output::Status;
use crate::app::files::{self, Replacing};
use crate::app::text::{FileError, joined, printable};

/// What `--help` leaves to the manual.
const NOTES: &str = "\
Without arguments, popnroll opens its menu. On any screen, ? shows the rules and every key.

The config is ~/.config/popnroll/config.toml. Progress is saved after every move, in \
~/.local/share/popnroll. XDG_CONFIG_HOME and XDG_DATA_HOME move them; NO_COLOR turns colour off.

The exit code is 0 for success; 1 for a level that is unsolvable or undecided, a range that cannot \
be generated, or a wrong solution or program; and 2 for bad input.";

/// Every page that is generated begins with these many bytes of the same definitions.
const PREAMBLE: usize = 32;

/// Writes a page for the program, and one for each subcommand.
pub fn run(folder: &Path, out: &mut impl Write) -> Result<Status> {
    let mut program = Args::command().after_help(NOTES).disable_help_subcommand(true);
    program.build();
    let mut pages = Vec::new();
    for command in program.get_subcommands().filter(|it| !it.is_hide_set()).chain([&program]) {
        let (page, mut text) =
            (Man::new(command.clone().override_usage(synopsis(command))), Vec::new());
        page.render(&mut text)?;
        // A flag that is hyphenated across lines cannot be copied.
        let text =
            String::from_utf8(text)?.replacen(".SH NAME", ".nh\n.ad l\n.SH NAME", 1).into_bytes();
        let path = folder.join(page.get_filename());
        let is_foreign =
            |old: String| !old.is_empty() && old.as_bytes().get(..PREAMBLE) != text.get(..PREAMBLE);
        if path.exists() && is_foreign(files::read_text(&path)?) {
            let cause = "exists, and popnroll did not write it; choose another folder";
            return Err(FileError::new(&path, cause).into());
        }
        pages.push((path, text));
    }
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
    for (path, text) in pages {
        files::write(&path, &text, Replacing::Anything)
            .map_err(|error| FileError::io(&path, &error))?;
    }
    writeln!(out, "Wrote the man pages to {}", printable(&folder.to_string_lossy()))?;
    Ok(Status::Success)
}

/// The one that is generated leaves out the options' values.
fn synopsis(command: &Command) -> String {
    let word = |arg: &Arg| match arg.get_action() {
        _ if arg.is_positional() || arg.is_required_set() => arg.to_string(),
        ArgAction::Append if arg.get_value_delimiter().is_none() => format!("[{arg}]..."),
        _ => format!("[{arg}]"),
    };
    let (places, options): (Vec<_>, Vec<_>) =
        command.get_arguments().partition(|it| it.is_positional());
    let name = command.get_bin_name().unwrap_or(command.get_name());
    let words = joined(options.into_iter().chain(places).map(word), " ");
    let subcommands = command.has_subcommands().then(|| format!("\n{name} <COMMAND> ..."));
    format!("{name} {words}{}", subcommands.unwrap_or_default())
}
