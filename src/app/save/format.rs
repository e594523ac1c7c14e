//! The save file, as `docs/saves.md` describes it.
//!
//! These types are the format and nothing else, so that the game's own types are free to change.
//! A new field needs a new version, since an older release would take it for damage.

mod games;
mod records;
mod values;

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::games::StoredGame;
use self::records::{StoredDay, StoredSolve, StoredTable};
use self::values::Text;
use crate::app::model::progress::{Days, Draft, Progress};
use crate::app::settings::theme_name::ThemeName;
use crate::pipes::Grid;

const VERSION: i64 = 1;
const HEADING: &str = "# popnroll's saved progress. It is written again after every move.\n\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer,
    Damaged,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    theme: Option<ThemeName>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    solved: Vec<StoredSolve>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    table: Vec<StoredTable>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    day: Vec<StoredDay>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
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
    file: Option<String>,
    base: Text<Grid>,
    drawing: Text<Grid>,
}

#[derive(Deserialize)]
struct AnyVersion {
    version: i64,
}

pub fn write(progress: &Progress) -> Result<String, toml::ser::Error> {
    let draft = |draft: &Draft| StoredDraft {
        file: draft.file.as_deref().and_then(|file| file.to_str()).map(str::to_owned),
        base: Text(draft.base),
        drawing: Text(draft.drawing),
    };
    let file = File {
        version: VERSION,
        theme: progress.theme,
        solved: progress.solves.iter().map(StoredSolve::from).collect(),
        table: progress.tables.iter().map(StoredTable::from).collect(),
        day: progress.days.0.iter().map(StoredDay::from).collect(),
        game: progress.games.iter().map(|game| StoredGame::from(&**game)).collect(),
        draft: progress.drafts.iter().map(draft).collect(),
        end: End {},
    };
    Ok(HEADING.to_owned() + &toml::to_string(&file)?)
}

/// Every game in it is checked by replaying its moves.
pub fn read(bytes: &[u8]) -> Result<Progress, Unreadable> {
    let text = crate::app::files::decode("".as_ref(), bytes).map_err(|_| Unreadable::Damaged)?;
    let file = toml::from_str::<File>(&text).ok().filter(|file| file.version == VERSION);
    file.and_then(restore).ok_or_else(|| match toml::from_str::<AnyVersion>(&text) {
        Ok(file) if file.version > VERSION => Unreadable::Newer,
        _ => Unreadable::Damaged,
    })
}

fn restore(file: File) -> Option<Progress> {
    let draft = |draft: StoredDraft| Draft {
        file: draft.file.map(PathBuf::from),
        base: draft.base.0,
        drawing: draft.drawing.0,
    };
    Some(Progress {
        theme: file.theme,
        solves: file.solved.into_iter().map(StoredSolve::restore).collect::<Option<_>>()?,
        tables: file.table.into_iter().map(StoredTable::restore).collect::<Option<_>>()?,
        days: Days(file.day.into_iter().map(StoredDay::restore).collect()),
        games: file
            .game
            .into_iter()
            .map(|game| Some(game.restore()?.into()))
            .collect::<Option<_>>()?,
        drafts: file.draft.into_iter().map(draft).collect(),
    })
}
