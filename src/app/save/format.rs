//! The save file, as `docs/saves.md` describes it.
//!
//! These types are the format and nothing else, so that the game's own types are free to change.
//! A new field needs a new version, since an older release would take it for damage.

mod games;
mod migration;
mod records;
mod values;

use std::collections::BTreeSet;
use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use self::games::StoredGame;
pub use self::migration::Version;
use self::records::{StoredDay, StoredSolve, StoredTable};
use self::values::{StoredPath, Text};
use crate::app::files;
use crate::app::model::progress::{Days, Draft, Progress, Steering};
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::{Board, Grid};
use crate::push_pop::puzzle::Puzzle;

const HEADING: &str = "# popnroll's saved progress. It is written again after every move.\n\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

/// What could be read of a save.
#[derive(Debug)]
pub struct Contents {
    pub progress: Progress,
    /// As it was stored, before any migration.
    pub version: Version,
    /// The places among the stored games of those that could not be read.
    pub lost_games: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: Version,
    theme: Option<ThemeName>,
    #[serde(default, skip_serializing_if = "Not::not")]
    holds_gap: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    sprints_begun: BTreeSet<Date>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solved: Vec<StoredSolve<Board>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    cleared: Vec<StoredSolve<Puzzle>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    table: Vec<StoredTable>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    day: Vec<StoredDay>,
    /// [`read`] takes these out, and reads each by itself.
    #[serde(skip_deserializing, skip_serializing_if = "Vec::is_empty")]
    game: Vec<StoredGame>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<StoredDraft>,
    end: End,
}

/// Comes last, since a file that is cut off between two lines is still valid TOML.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDraft {
    file: Option<StoredPath>,
    base: Text<Grid>,
    drawing: Text<Grid>,
}

pub fn write(progress: &Progress) -> Result<String, toml::ser::Error> {
    let draft = |draft: &Draft| StoredDraft {
        file: draft.file.as_deref().map(StoredPath::from),
        base: Text(draft.base),
        drawing: Text(draft.drawing),
    };
    let file = File {
        version: Version::CURRENT,
        theme: progress.theme,
        holds_gap: progress.steering == Steering::Gap,
        sprints_begun: progress.sprints_begun.clone(),
        solved: progress.solves.iter().map(StoredSolve::from).collect(),
        cleared: progress.cleared.iter().map(StoredSolve::from).collect(),
        table: progress.tables.iter().map(StoredTable::from).collect(),
        day: progress.days.0.iter().map(StoredDay::from).collect(),
        game: progress
            .games
            .iter()
            .chain(&progress.finished)
            .map(|game| StoredGame::from(&**game))
            .collect(),
        draft: progress.drafts.iter().map(draft).collect(),
        end: End {},
    };
    Ok(HEADING.to_owned() + &toml::to_string(&file)?)
}

/// Every game in it is checked by replaying its moves.
pub fn read(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let text = files::decode("".as_ref(), bytes).map_err(|_| Unreadable::Damaged)?;
    let mut document: toml::Table = text.parse().map_err(|_| Unreadable::Damaged)?;
    let version = Version::of(&document).ok_or(Unreadable::Damaged)?;
    if version > Version::CURRENT {
        return Err(Unreadable::Newer);
    }
    version.migrate(&mut document);
    let games = match document.remove("game") {
        Some(toml::Value::Array(games)) => games,
        Some(_) => return Err(Unreadable::Damaged),
        None => Vec::new(),
    };
    let progress = document.try_into().ok().and_then(restore).ok_or(Unreadable::Damaged)?;
    let mut contents = Contents { progress, version, lost_games: Vec::new() };
    for (index, game) in games.into_iter().enumerate() {
        match game.try_into().ok().and_then(StoredGame::restore) {
            Some(game) if game.is_finished() => contents.progress.finished.push(game.into()),
            Some(game) => contents.progress.games.push(game.into()),
            None => contents.lost_games.push(index),
        }
    }
    Ok(contents)
}

fn restore(file: File) -> Option<Progress> {
    let draft = |draft: StoredDraft| Draft {
        file: draft.file.map(StoredPath::restore),
        base: draft.base.0,
        drawing: draft.drawing.0,
    };
    Some(Progress {
        theme: file.theme,
        steering: if file.holds_gap { Steering::Gap } else { Steering::Tiles },
        solves: file.solved.into_iter().map(StoredSolve::restore).collect::<Option<_>>()?,
        cleared: file.cleared.into_iter().map(StoredSolve::restore).collect::<Option<_>>()?,
        tables: file.table.into_iter().map(StoredTable::restore).collect::<Option<_>>()?,
        days: Days(file.day.into_iter().map(StoredDay::restore).collect()),
        sprints_begun: file.sprints_begun,
        games: Vec::new(),
        finished: Vec::new(),
        drafts: file.draft.into_iter().map(draft).collect(),
    })
}
