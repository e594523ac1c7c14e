//! `popnroll generate`

pub mod search;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use self::search::Search;
use super::args::{GenerateArgs, Pars};
use super::output::{self, Status};
use crate::app::files::{self, content};
use crate::app::model::content::{Challenge, Found, MOST_LEVELS, Naming};
use crate::app::runtime::environment::entropy;
use crate::app::runtime::terminal::signals::Interruption;
use crate::app::text::{FileError, counted, printable};
use crate::pipes::generator::{Level, Recipe, Seed};
use crate::pipes::solver::Cancel;
use crate::pipes::{Board, Size, level};

/// Why no batch was written.
enum Failure {
    RangeNotMet(String),
    File(FileError),
}

pub fn run(batch: &GenerateArgs, out: &mut impl Write) -> Result<Status> {
    let (recipe, interruption) = (recipe(batch)?, Interruption::watch()?);
    let seed = batch.seed.unwrap_or_else(|| entropy() % 1_000_000);
    let known = if batch.out.exists() { boards_in(&batch.out)? } else { Vec::new() };
    let total = known.len() + usize::from(batch.count);

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} levels")?.progress_chars("#>-");
    let bar = ProgressBar::new(batch.count.into()).with_style(style);
    bar.tick();
    let mut search =
        Search { known: known.into_iter().collect(), bar, cancel: interruption.cancel() };
    let levels = search.batch(&recipe, Seed::new(seed), batch);
    search.bar.finish_and_clear();

    Interruption::outlive_the_terminal()?;
    // All are written before any is listed, so that `| head` cannot cut the batch short.
    let written = levels.map_err(Failure::RangeNotMet).and_then(|levels| {
        Ok((write_all(&levels, batch, interruption.cancel()).map_err(Failure::File)?, levels))
    });
    let complain = |cause: &dyn Display| {
        output::complain(format_args!("{cause}; nothing was written from --seed {seed}"))
    };
    let (paths, levels) = match (written, interruption.signal()) {
        (Ok(written), _) => written,
        (Err(_), Some(signal)) => {
            complain(&"interrupted");
            signal.die();
        }
        (Err(Failure::File(error)), None) => return Ok(complain(&error)),
        (Err(Failure::RangeNotMet(cause)), None) => {
            complain(&cause);
            return Ok(Status::NoAnswer);
        }
    };
    if total > MOST_LEVELS {
        output::warn(format_args!(
            "{}: {total} levels are too many to play as a folder, which may have {MOST_LEVELS}",
            batch.out.display()
        ));
    }
    for (path, level) in paths.iter().zip(&levels) {
        writeln!(
            out,
            "{}: par {}, {}",
            printable(&path.to_string_lossy()),
            level.par(),
            level.board()
        )?;
    }
    writeln!(out, "Wrote {} from --seed {seed}", counted(levels.len(), "level"))?;
    Ok(Status::Success)
}

fn recipe(batch: &GenerateArgs) -> Result<Recipe> {
    let recipe = match &batch.par {
        Pars::Range(par) => Recipe::new(batch.size, par.clone()),
        Pars::Band(band) => Recipe::graded(batch.size, *band),
    };
    ensure!(
        !batch.course || batch.size == Size::STANDARD,
        "--course takes no --size but 4, the assignment's"
    );
    Ok(match batch.twists.as_deref() {
        _ if batch.course => Recipe::original(recipe.par()),
        Some([]) => recipe.twisted(),
        twists => recipe.with_twists(twists.unwrap_or_default().to_vec()),
    })
}

/// A folder with a level in it is played as levels, so its puzzles would drop out of sight.
fn boards_in(folder: &Path) -> Result<Vec<Board>, FileError> {
    let code = |(_, found)| if let Found::Single(Ok(code), _) = found { Some(code) } else { None };
    let codes: Vec<_> = content::scan(folder)?.into_iter().filter_map(code).collect();
    let board = |it: &Challenge| {
        if let Challenge::Level(board) = it { Some(board.canonical()) } else { None }
    };
    let boards: Vec<_> = codes.iter().filter_map(board).collect();
    if boards.is_empty() && !codes.is_empty() {
        return Err(FileError::new(
            folder,
            "holds puzzles, which new levels would hide; choose another folder",
        ));
    }
    Ok(boards)
}

/// All of them or none.
fn write_all(
    levels: &[Level],
    batch: &GenerateArgs,
    cancel: &Cancel,
) -> Result<Vec<PathBuf>, FileError> {
    let (folder, write) =
        (&batch.out, if batch.course { level::write_records } else { level::write });
    let text = |level: &Level| {
        let interrupted = || FileError::new(folder, "interrupted");
        (!cancel.is_cancelled()).then(|| write(level.board())).ok_or_else(interrupted)
    };
    files::create_all(
        folder,
        levels.iter().map(text),
        content::names_to_follow(folder, Naming::Generated),
    )
}
