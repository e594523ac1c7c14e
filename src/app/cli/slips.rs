//! What a command line was meant to be, where a finger or a chat program has changed it.

use std::ffi::OsString;
use std::path::Path;

use clap::error::ContextKind;
use clap::{Arg, Command, CommandFactory};

use super::args::Args;
use crate::app::text::{is_dash, is_invisible};

/// `word`, with `--` again if it is one of our flags behind a long dash.
pub fn with_hyphens(word: OsString) -> OsString {
    let restored =
        word.to_str().filter(|it| !it.is_ascii() && !Path::new(it).exists()).and_then(|word| {
            let word = word.replace(is_invisible, "");
            let rest = word.trim_start_matches(is_dash);
            let is_flag = rest.len() < word.len() && is_ours(rest.split('=').next()?);
            is_flag.then(|| format!("--{rest}").into())
        });
    restored.unwrap_or(word)
}

fn is_ours(flag: &str) -> bool {
    let mut program = Args::command();
    program.build();
    let commands = program.get_subcommands().chain([&program]);
    commands.flat_map(Command::get_arguments).filter_map(Arg::get_long).any(|it| it == flag)
}

/// A word that is no file, but is nearly a subcommand. Taken for a path, it would get a puzzling error.
pub fn misspelt_command(words: &[OsString]) -> Option<String> {
    let error = Args::without_path().try_get_matches_from(words).err()?;
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let likely = error.get(ContextKind::SuggestedSubcommand)?.to_string();
    // They are listed from the least likely to the most.
    let likeliest = likely.rsplit(", ").next()?;
    let is_a_word = word.chars().all(char::is_alphabetic) && !Path::new(&word).exists();
    is_a_word.then(|| format!("{word}: no such command or file; did you mean {likeliest}?"))
}
