//! `popnroll generate`

mod batch;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

pub use self::batch::spread;
use self::batch::{Made, Search};
use super::args::GenerateArgs;
use super::output::{self, Status};
use crate::app::files::{self, content};
use crate::app::model::content::{
    AnyRecipe, Challenge, Found, Kind, MOST_LEVELS, Naming, level_file,
};
use crate::app::runtime::environment::entropy;
use crate::app::runtime::terminal::signals::Interruption;
use crate::app::text::{FileError, counted, printable};
use crate::pipes::generator::{Difficulty, Recipe, Seed};
use crate::pipes::solver::Cancel;
use crate::pipes::{Size, level};
use crate::push_pop::puzzle;

/// Why no batch was written.
enum Failure {
    RangeNotMet(String),
    File(FileError),
}

pub fn run(batch: &GenerateArgs, out: &mut impl Write) -> Result<Status> {
    let (recipe, interruption) = (recipe(batch)?, Interruption::watch()?);
    let noun = recipe.kind().noun();
    let seed = batch.seed.unwrap_or_else(|| entropy() % 1_000_000);
    let known = if batch.out.exists() { held_in(&batch.out, recipe.kind())? } else { Vec::new() };
    let total = known.len() + usize::from(batch.count);

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} {msg}s")?.progress_chars("#>-");
    let bar = ProgressBar::new(batch.count.into()).with_style(style).with_message(noun);
    bar.tick();
    let mut search =
        Search { known: known.into_iter().collect(), bar, cancel: interruption.cancel() };
    let levels = search.batch(&recipe, Seed::new(seed), batch);
    search.bar.finish_and_clear();

    Interruption::outlive_the_terminal()?;
    // All are written before any is listed, so that `| head` cannot cut the batch short.
    let written = levels.map_err(Failure::RangeNotMet).and_then(|levels| {
        Ok((write_all(&levels, noun, batch, interruption.cancel()).map_err(Failure::File)?, levels))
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
            "{}: {total} {noun}s are too many to play as a folder, which may have {MOST_LEVELS}",
            batch.out.display()
        ));
    }
    for (path, level) in paths.iter().zip(&levels) {
        writeln!(out, "{}: {level}", printable(&path.to_string_lossy()))?;
    }
    writeln!(out, "Wrote {} from --seed {seed}", counted(levels.len(), noun))?;
    Ok(Status::Success)
}

fn recipe(batch: &GenerateArgs) -> Result<AnyRecipe> {
    if batch.puzzles {
        let rating = batch.rating.unwrap_or(Difficulty::Medium.rating());
        let (lowest, highest) = puzzle::generator::Recipe::RATINGS.into_inner();
        ensure!(
            (lowest..=highest).contains(&rating),
            "cannot make a rating of {rating}; puzzles are rated {lowest} to {highest}"
        );
        return Ok(AnyRecipe::Puzzle(puzzle::generator::Recipe::near(rating)));
    }
    ensure!(
        !batch.course || batch.size == Size::STANDARD,
        "--course takes no --size but 4, the assignment's"
    );
    let plain = Recipe::new(batch.size, batch.par.on(batch.size));
    let recipe = match batch.twists.as_deref() {
        _ if batch.course => Recipe::original(plain.par()),
        Some([]) => plain.twisted(),
        twists => plain.with_twists(twists.unwrap_or_default().to_vec()),
    };
    let recipe = batch.rating.into_iter().fold(recipe, Recipe::with_rating);
    recipe.check()?;
    Ok(AnyRecipe::Level(recipe))
}

/// The canonical challenges of one `kind`. A folder with a level in it is played as levels, so
/// any puzzles beside it would drop out of sight.
fn held_in(folder: &Path, kind: Kind) -> Result<Vec<Challenge>, FileError> {
    let code = |(_, found)| if let Found::Single(Ok(code), _) = found { Some(code) } else { None };
    let codes: Vec<_> = content::scan(folder)?.into_iter().filter_map(code).collect();
    let cause = match (codes.iter().map(Challenge::kind).min(), kind) {
        (Some(Kind::Puzzle), Kind::Level) => "holds puzzles, which new levels would hide",
        (Some(Kind::Level), Kind::Puzzle) => "holds levels, which would hide new puzzles",
        _ => {
            return Ok(codes
                .iter()
                .filter(|it| it.kind() == kind)
                .map(Challenge::canonical)
                .collect());
        }
    };
    Err(FileError::new(folder, format!("{cause}; choose another folder")))
}

/// All of them or none.
fn write_all(
    made: &[Made],
    noun: &str,
    batch: &GenerateArgs,
    cancel: &Cancel,
) -> Result<Vec<PathBuf>, FileError> {
    let text = |made: &Made| match &made.challenge {
        _ if cancel.is_cancelled() => Err(FileError::new(&batch.out, "interrupted")),
        Challenge::Level(board) if !batch.course => Ok(level::write(board)),
        challenge => Ok(level_file::for_a_course(challenge)),
    };
    let names = content::names_to_follow(&batch.out, Naming::Generated(noun));
    files::create_all(&batch.out, made.iter().map(text), names)
}
