//! The save file, as `docs/maintainers/save-format.md` describes it.
//!
//! These types are the format and nothing else, so that the game's own types are free to change.
//! A new field needs a new version, since an older release would take it for damage.

mod authoring;
mod games;
mod gauntlets;
pub mod migration;
mod records;
mod training;
mod values;

use std::collections::BTreeSet;
use std::ops::Not;
use std::{mem, panic, thread};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use self::authoring::{StoredDraft, StoredPack, StoredUnlocked};
use self::games::StoredGame;
use self::gauntlets::StoredGauntletRecords;
use self::migration::Version;
use self::records::{StoredDay, StoredEntry, StoredTable, read_solves, solve_lines};
use self::training::StoredTraining;
use self::values::Text;
use crate::app::files;
use crate::app::model::content::Kind;
use crate::app::model::play::Answer;
use crate::app::model::progress::{Career, Days, Gauntlets, Progress, Steering, Training};
use crate::app::settings::ThemeName;
use crate::push_pop::Combo;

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

/// Its games are read as plain values first, so that a bad one costs only itself.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<Game> {
    version: Version,
    theme: Option<ThemeName>,
    #[serde(default, skip_serializing_if = "Not::not")]
    holds_gap: bool,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    sprints_begun: BTreeSet<Date>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    answers_seen: Vec<Text<Answer>>,
    best_combo: Option<u8>,
    solved: Option<String>,
    cleared: Option<String>,
    gauntlets: Option<StoredGauntletRecords>,
    level_training: Option<StoredTraining>,
    puzzle_training: Option<StoredTraining>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    table: Vec<StoredTable>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    day: Vec<StoredDay>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sprint: Vec<StoredEntry>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    game: Vec<Game>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    draft: Vec<StoredDraft>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pack: Vec<StoredPack>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unlocked: Vec<StoredUnlocked>,
    end: End,
}

/// Comes last, since a file that is cut off between two lines is still valid TOML.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {}

pub fn write(progress: &Progress) -> Result<String, toml::ser::Error> {
    let file = File {
        version: Version::CURRENT,
        theme: progress.theme,
        holds_gap: progress.steering == Steering::Gap,
        sprints_begun: progress.sprints_begun.clone(),
        answers_seen: progress.answers_seen.iter().cloned().map(Text).collect(),
        best_combo: Some(progress.career.best_combo.get()).filter(|&waves| waves > 0),
        solved: solve_lines(&progress.solves, Kind::Level),
        cleared: solve_lines(&progress.solves, Kind::Puzzle),
        gauntlets: Some(&progress.gauntlets)
            .filter(|&it| *it != Gauntlets::default())
            .map(Into::into),
        level_training: StoredTraining::of(&progress.level_training),
        puzzle_training: StoredTraining::of(&progress.puzzle_training),
        table: progress.tables.iter().map(StoredTable::from).collect(),
        day: progress.days.0.iter().map(StoredDay::from).collect(),
        sprint: progress.career.sprints.iter().map(StoredEntry::from).collect(),
        game: progress
            .games
            .iter()
            .chain(&progress.finished)
            .map(|game| StoredGame::from(&**game))
            .collect(),
        draft: progress.drafts.iter().map(StoredDraft::from).collect(),
        pack: progress.packs.iter().map(StoredPack::from).collect(),
        unlocked: progress.unlocked.iter().map(StoredUnlocked::from).collect(),
        end: End {},
    };
    Ok(HEADING.to_owned() + &toml::to_string(&file)?)
}

/// Every game in it is checked by replaying its moves.
pub fn read(bytes: &[u8]) -> Result<Contents, Unreadable> {
    let text = files::decode("".as_ref(), bytes).map_err(|_| Unreadable::Damaged)?;
    let document = DeTable::parse(&text).map_err(|_| Unreadable::Damaged)?;
    let version = Version::of(document.get_ref()).ok_or(Unreadable::Damaged)?;
    if version > Version::CURRENT {
        return Err(Unreadable::Newer);
    }
    let mut file: File<toml::Value> = version.read(document).ok_or(Unreadable::Damaged)?;
    let games = mem::take(&mut file.game).into_iter();
    let games = games.map(|game| game.try_into().ok().and_then(StoredGame::restore));
    // The first frame waits for both, and in a long career each takes a good part of the start.
    let (progress, games) = thread::scope(|scope| {
        let games = scope.spawn(|| games.collect::<Vec<_>>());
        (restore(file), games.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    });
    let progress = progress.ok_or(Unreadable::Damaged)?;
    let mut contents = Contents { progress, version, lost_games: Vec::new() };
    for (index, game) in games.into_iter().enumerate() {
        match game {
            Some(game) if game.is_finished() => contents.progress.finished.push(game.into()),
            Some(game) => contents.progress.games.push(game.into()),
            None => contents.lost_games.push(index),
        }
    }
    Ok(contents)
}

fn restore(file: File<toml::Value>) -> Option<Progress> {
    let tables: Vec<_> = file.table.into_iter().map(StoredTable::restore).collect::<Option<_>>()?;
    let days = Days(file.day.into_iter().map(StoredDay::restore).collect());
    let career = Career {
        sprints: file.sprint.into_iter().map(StoredEntry::restore).collect(),
        best_combo: Combo::new(file.best_combo.unwrap_or(0)),
    };
    let training = |stored: Option<StoredTraining>, kind| {
        stored.map_or(Some(Training::default()), |it| it.restore(kind))
    };
    Some(Progress {
        career: if career == Career::default() {
            Career::from_records(&tables, &days)
        } else {
            career
        },
        gauntlets: file
            .gauntlets
            .map_or(Some(Gauntlets::default()), StoredGauntletRecords::restore)?,
        level_training: training(file.level_training, Kind::Level)?,
        puzzle_training: training(file.puzzle_training, Kind::Puzzle)?,
        theme: file.theme,
        steering: if file.holds_gap { Steering::Gap } else { Steering::Tiles },
        solves: read_solves(file.solved.iter().chain(&file.cleared).flat_map(|it| it.lines()))?,
        tables,
        days,
        sprints_begun: file.sprints_begun,
        answers_seen: file.answers_seen.into_iter().map(|answer| answer.0).collect(),
        unlocked: file.unlocked.into_iter().map(StoredUnlocked::restore).collect(),
        games: Vec::new(),
        finished: Vec::new(),
        drafts: file.draft.into_iter().map(StoredDraft::restore).collect::<Option<_>>()?,
        packs: file.pack.into_iter().map(StoredPack::restore).collect(),
    })
}
