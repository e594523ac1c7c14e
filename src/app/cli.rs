//! The command line: each subcommand has a file of its own.

mod args;
mod check;
mod coach;
mod completions;
pub mod generate;
mod inputs;
mod man;
mod mark;
mod output;
mod plain;
mod play;
mod print;
mod signature;
mod slips;
mod solve;
mod verify;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use color_eyre::Result;

use self::args::{Args, Command};
use self::output::Status;
use super::files::content;
use super::runtime::environment;
use super::settings::config;
use super::text::printable;

pub fn main() -> ExitCode {
    // Windows leaves `*.txt` to each program.
    let words: Vec<_> = wild::args_os().map(slips::with_hyphens).collect();
    let parsed = Args::try_parse_from(&words);
    let is_in_doubt = parsed
        .as_ref()
        .map_or(true, |it| it.target.path.as_ref().is_some_and(|path| !path.exists()));
    let status = match parsed {
        _ if is_in_doubt && let Some(slip) = slips::misspelt_command(&words) => {
            output::complain(slip)
        }
        Ok(args) => run(args).unwrap_or_else(|error| failure(&error)),
        Err(error) => usage(&error),
    };
    ExitCode::from(status as u8)
}

fn run(args: Args) -> Result<Status> {
    // Before the terminal guard, whose panic hook must run first.
    color_eyre::install()?;
    let Args { command, target, options } = args;
    let out = &mut io::stdout();
    let Some(command) = command else { return play::game(&target, &options) };
    target.refuse_with_subcommand()?;
    if let Some(named) = &options.config {
        // A config that is asked for by name is checked, even where none of it matters.
        content::read_config(Some(named))?.warnings.iter().for_each(output::warn);
    }
    match command {
        Command::Daily { date } => play::calendar(date, &options),
        Command::Check(check) => {
            let theme = options.theme.unwrap_or_else(|| environment::terminal().theme);
            check::run(&check, theme, out)
        }
        Command::Solve(search) => solve::run(&search, out),
        Command::Verify(claim) => verify::run(&claim, out),
        Command::Mark(programs) => mark::run(&programs, out),
        Command::Print(handout) => print::run(&handout, out),
        Command::Generate(batch) => generate::run(&batch, out),
        Command::Edit(level) => play::edit(level, &options),
        Command::Coach(sprint) => coach::run(&sprint, options.load_config()?.rules, out),
        Command::Config => write_out(config::DEFAULT_TEXT.as_bytes()),
        Command::Completions { shell } => write_out(completions::script(shell).as_bytes()),
        Command::Man { out: folder } => man::run(&folder, out),
    }
}

fn write_out(bytes: &[u8]) -> Result<Status> {
    io::stdout().write_all(bytes)?;
    Ok(Status::Success)
}

fn failure(error: &color_eyre::Report) -> Status {
    if error.downcast_ref::<io::Error>().is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    output::complain(format_args!("{error:#}"))
}

/// Help and the version arrive as errors too.
fn usage(error: &clap::Error) -> Status {
    if !error.use_stderr() {
        let _ = error.print();
        return Status::Success;
    }
    // It quotes the arguments, which may hold anything.
    for line in error.render().to_string().lines() {
        let _ = writeln!(io::stderr(), "{}", printable(line));
    }
    Status::BadInput
}
