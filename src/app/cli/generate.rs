//! `popnroll generate`

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::args::{GenerateArgs, Pars};
use super::output::{self, Status};
use crate::app::files::{self, content};
use crate::app::model::content::{Challenge, Found, MOST_LEVELS, Naming};
use crate::app::runtime::environment::entropy;
use crate::app::runtime::terminal::signals::Interruption;
use crate::app::text::{FileError, counted, printable};
use crate::pipes::generator::{Level, Recipe, Seed, generate};
use crate::pipes::solver::Cancel;
use crate::pipes::{Board, Moves, Size, level};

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

/// A seed that fails takes seconds, so few may; a duplicate costs little, so many may come.
const MOST_FAILURES_IN_A_ROW: usize = 4;
const MOST_DUPLICATES_IN_A_ROW: usize = 200;

/// Finds a batch of levels that differ from each other.
struct Search<'a> {
    /// Canonical boards.
    pub known: HashSet<Board>,
    pub bar: ProgressBar,
    pub cancel: &'a Cancel,
}

impl Search<'_> {
    /// From easy to hard, as a pack is played.
    pub fn batch(
        &mut self,
        recipe: &Recipe,
        seed: Seed,
        batch: &GenerateArgs,
    ) -> Result<Vec<Level>, String> {
        let mut levels = Vec::new();
        if batch.spread {
            // The hardest first, since that is the one that may fail.
            for same in spread(&recipe.par(), batch.count).chunk_by(Moves::eq).rev() {
                let (recipe, seed) =
                    (recipe.clone().with_par(same[0]..=same[0]), seed.nth(same[0].get().into()));
                levels.extend(self.find(&recipe, seed, same.len())?);
            }
        } else {
            levels = self.find(recipe, seed, batch.count.into())?;
        }
        levels.sort_by_key(Level::par);
        Ok(levels)
    }

    /// Seeds are tried side by side but judged in order, so the thread count changes nothing.
    fn find(&mut self, recipe: &Recipe, seed: Seed, count: usize) -> Result<Vec<Level>, String> {
        let mut levels = Vec::new();
        let (mut tried, mut failures, mut duplicates) = (0, 0, 0);
        while levels.len() < count {
            // Rounds grow with success, so that a hopeless range costs one short one.
            let round =
                (count - levels.len()).min(rayon::current_num_threads() * levels.len().clamp(1, 8));
            let seeds = (tried..tried + round as u64).into_par_iter().map(|index| seed.nth(index));
            let results: Vec<_> = seeds.map(|seed| generate(recipe, seed, self.cancel)).collect();
            tried += round as u64;
            for result in results {
                match result {
                    Ok(level) if self.known.insert(level.board().canonical()) => {
                        levels.push(level);
                        (failures, duplicates) = (0, 0);
                        self.bar.inc(1);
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
}

/// A few take both ends and even steps between them; many take each par about as often.
pub fn spread(range: &RangeInclusive<Moves>, count: u16) -> Vec<Moves> {
    // A level that starts solved is made only if nothing else is asked for.
    let (most, count) = (u64::from(range.end().get()), u64::from(count));
    let least = u64::from(range.start().get()).max(1).min(most);
    let offset = |index: u64| match count - 1 {
        0 => (most - least) / 2,
        steps if steps < most - least => (index * (most - least) + steps / 2) / steps,
        _ => (2 * index + 1) * (most - least + 1) / (2 * count),
    };
    (0..count).filter_map(|index| (least + offset(index)).try_into().ok()).map(Moves::new).collect()
}
