//! Score tables and daily results, as they are stored.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::values::{Text, assistance, is_assisted, is_late, read_mode, spell_mode, timing};
use crate::app::model::daily::Part;
use crate::app::model::lists::ListSeed;
use crate::app::model::progress::{Day, Digits, Entry, MoveList, ScoreTable, TableKey};
use crate::app::model::session::GameId;
use crate::app::text::Name;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Combo, Questions, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredTable {
    name: Name,
    mode: String,
    rules: Option<Text<Rules>>,
    questions: Option<Text<Questions>>,
    entry: Vec<StoredEntry>,
}

impl From<&ScoreTable> for StoredTable {
    fn from(table: &ScoreTable) -> Self {
        let (mode, rules) = spell_mode(table.key.mode);
        Self {
            name: table.name.clone(),
            mode,
            rules,
            questions: table.key.questions.clone().map(Text),
            entry: table.entries.iter().map(StoredEntry::from).collect(),
        }
    }
}

impl StoredTable {
    pub fn restore(self) -> Option<ScoreTable> {
        let mode = read_mode(&self.mode, self.rules)?;
        Some(ScoreTable {
            key: TableKey { mode, questions: self.questions.map(|questions| questions.0) },
            name: self.name,
            entries: self.entry.into_iter().map(StoredEntry::restore).collect(),
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredEntry {
    id: Text<GameId>,
    score: u64,
    combo: u8,
    date: Date,
    assisted: bool,
    coach: Option<u64>,
    seed: Option<Text<ListSeed>>,
    questions: Option<Text<Questions>>,
    moves: Option<MoveList>,
}

impl From<&Entry> for StoredEntry {
    fn from(entry: &Entry) -> Self {
        let (seed, questions) = match entry.digits.clone() {
            Some(Digits::Seed(seed)) => (Some(Text(seed)), None),
            Some(Digits::Listed(questions)) => (None, Some(Text(questions))),
            None => (None, None),
        };
        Self {
            id: Text(entry.id),
            score: entry.score.get(),
            combo: entry.combo.get(),
            date: entry.date,
            assisted: is_assisted(entry.assistance),
            coach: entry.coach.map(Score::get),
            seed,
            questions,
            moves: entry.moves.clone(),
        }
    }
}

impl StoredEntry {
    fn restore(self) -> Entry {
        let listed = self.questions.map(|questions| Digits::Listed(questions.0));
        Entry {
            id: self.id.0,
            score: Score::new(self.score),
            combo: Combo::new(self.combo),
            date: self.date,
            assistance: assistance(self.assisted),
            coach: self.coach.map(Score::new),
            moves: self.moves,
            digits: self.seed.map(|seed| Digits::Seed(seed.0)).or(listed),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDay {
    date: Date,
    level: Option<Text<Board>>,
    puzzle: Option<Text<Puzzle>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    late: Vec<Text<Part>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    missed: bool,
    sprint: Option<StoredEntry>,
}

impl From<(&Date, &Day)> for StoredDay {
    fn from((&date, day): (&Date, &Day)) -> Self {
        Self {
            date,
            level: day.level.map(Text),
            puzzle: day.puzzle.as_deref().cloned().map(Text),
            late: day.late_parts.iter().copied().map(Text).collect(),
            missed: is_late(day.timing),
            sprint: day.sprint.as_ref().map(StoredEntry::from),
        }
    }
}

impl StoredDay {
    pub fn restore(self) -> (Date, Day) {
        let day = Day {
            sprint: self.sprint.map(StoredEntry::restore),
            level: self.level.map(|board| board.0),
            puzzle: self.puzzle.map(|puzzle| Box::new(puzzle.0)),
            timing: timing(self.missed),
            late_parts: self.late.into_iter().map(|part| part.0).collect(),
        };
        (self.date, day)
    }
}
