//! `popnroll generate`

use std::collections::HashSet;
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::args::GenerateArgs;
use super::output::{self, Status};
use crate::app::files::{self, IfExists};
use crate::app::model::content::Found;
use crate::app::runtime::content;
use crate::app::runtime::environment::entropy;
use crate::app::text::{FileError, counted, printable};
use crate::pipes::generator::{Difficulty, Level, Recipe, Seed, generate};
use crate::pipes::solver::Cancel;
use crate::pipes::{Board, level};

/// A seed that fails takes seconds, so few may; a duplicate costs little, so many may come.
const MOST_FAILURES_IN_A_ROW: usize = 4;
const MOST_DUPLICATES_IN_A_ROW: usize = 200;

pub fn run(batch: &GenerateArgs, out: &mut impl Write) -> Result<Status> {
    let medium = || Recipe::graded(batch.size, Difficulty::Medium);
    let recipe = batch.par.clone().map_or_else(medium, |par| Recipe::new(batch.size, par));
    let recipe = match batch.twists.as_deref() {
        Some([]) => recipe.twisted(),
        twists => recipe.with_twists(twists.unwrap_or_default().to_vec()),
    };
    let seed = batch.seed.unwrap_or_else(|| entropy() % 1_000_000);
    let known = if batch.out.exists() { boards_in(&batch.out)? } else { HashSet::new() };

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} levels")?.progress_chars("#>-");
    let bar = ProgressBar::new(batch.count.into()).with_style(style);
    bar.tick();
    let levels = find(&recipe, Seed::new(seed), batch.count.into(), known, &bar);
    bar.finish_and_clear();
    let mut levels = match levels {
        Ok(levels) => levels,
        Err(cause) => {
            output::complain(format_args!("{cause}; nothing was written"));
            return Ok(Status::NoAnswer);
        }
    };

    // A pack plays from easy to hard.
    levels.sort_by_key(Level::par);
    fs::create_dir_all(&batch.out).map_err(|error| FileError::io(&batch.out, &error))?;
    let mut names = (1..=u32::MAX).map(|number| batch.out.join(format!("level{number:03}.txt")));
    // All are written before any is listed, so that `| head` cannot cut the batch short.
    let paths = levels.iter().map(|level| write_new(level.board(), &mut names));
    for (path, level) in paths.collect::<Result<Vec<_>, _>>()?.iter().zip(&levels) {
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

fn boards_in(folder: &Path) -> Result<HashSet<Board>, FileError> {
    let board = |path: &PathBuf| match content::inspect(path, path) {
        Found::Level(Ok(board)) => Some(board.canonical()),
        _ => None,
    };
    Ok(content::list(folder)?.iter().filter_map(board).collect())
}

/// Seeds are tried side by side but judged in order, so the thread count changes nothing.
fn find(
    recipe: &Recipe,
    seed: Seed,
    count: usize,
    mut known: HashSet<Board>,
    bar: &ProgressBar,
) -> Result<Vec<Level>, String> {
    let mut levels = Vec::new();
    let (mut tried, mut failures, mut duplicates) = (0, 0, 0);
    while levels.len() < count {
        // Rounds grow with success, so that a hopeless range costs one short one.
        let round =
            (count - levels.len()).min(rayon::current_num_threads() * levels.len().clamp(1, 8));
        let seeds = (tried..tried + round as u64).into_par_iter().map(|index| seed.nth(index));
        let results: Vec<_> =
            seeds.map(|seed| generate(recipe, seed, &Cancel::default())).collect();
        tried += round as u64;
        for result in results {
            match result {
                Ok(level) if known.insert(level.board().canonical()) => {
                    levels.push(level);
                    (failures, duplicates) = (0, 0);
                    bar.inc(1);
                }
                Ok(_) if duplicates == MOST_DUPLICATES_IN_A_ROW => {
                    return Err(format!(
                        "found only {} different levels of that size and par",
                        levels.len()
                    ));
                }
                Ok(_) => duplicates += 1,
                Err(error) if failures + 1 >= MOST_FAILURES_IN_A_ROW.min(2 + levels.len()) => {
                    return Err(error.to_string());
                }
                Err(_) => failures += 1,
            }
        }
    }
    Ok(levels)
}

/// Writes under the first of `names` that is not taken.
fn write_new(board: &Board, names: &mut impl Iterator<Item = PathBuf>) -> Result<PathBuf> {
    for path in names.filter(|path| path.symlink_metadata().is_err()) {
        match files::write_atomically(&path, level::write(board).as_bytes(), IfExists::Keep) {
            Ok(()) => return Ok(path),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            Err(error) => return Err(FileError::io(&path, &error).into()),
        }
    }
    color_eyre::eyre::bail!("every file name is taken")
}
