//! Solved boards, score tables and daily results, as they are stored.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::values::{Text, assistance, is_assisted, read_mode, spell_mode};
use crate::app::model::progress::{Day, Entry, ScoreTable, Solve, TableKey};
use crate::app::model::session::{GameId, Grade};
use crate::app::text::Name;
use crate::pipes::{Board, Moves};
use crate::push_pop::{Combo, Questions, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredSolve {
    board: Text<Board>,
    name: Name,
    endless: Option<Text<Grade>>,
    par: Option<u32>,
    best: Option<u32>,
    best_hinted: Option<u32>,
}

impl From<(&Board, &Solve)> for StoredSolve {
    fn from((board, solve): (&Board, &Solve)) -> Self {
        Self {
            board: Text(*board),
            name: solve.name.clone(),
            endless: solve.endless.map(Text),
            par: solve.par.map(Moves::get),
            best: solve.clean.map(Moves::get),
            best_hinted: solve.hinted.map(Moves::get),
        }
    }
}

impl StoredSolve {
    pub fn restore(self) -> Option<(Board, Solve)> {
        let solve = Solve {
            name: self.name,
            endless: self.endless.map(|grade| grade.0),
            par: self.par.map(Moves::new),
            clean: self.best.map(Moves::new),
            hinted: self.best_hinted.map(Moves::new),
        };
        solve.best().is_some().then_some((self.board.0, solve))
    }
}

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
            entries: self.entry.iter().map(StoredEntry::restore).collect(),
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
}

impl From<&Entry> for StoredEntry {
    fn from(entry: &Entry) -> Self {
        Self {
            id: Text(entry.id),
            score: entry.score.get(),
            combo: entry.combo.get(),
            date: entry.date,
            assisted: is_assisted(entry.assistance),
            coach: entry.coach.map(Score::get),
        }
    }
}

impl StoredEntry {
    fn restore(&self) -> Entry {
        Entry {
            id: self.id.0,
            score: Score::new(self.score),
            combo: Combo::new(self.combo),
            date: self.date,
            assistance: assistance(self.assisted),
            coach: self.coach.map(Score::new),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredDay {
    date: Date,
    level: Option<Text<Board>>,
    sprint: Option<StoredEntry>,
}

impl From<(&Date, &Day)> for StoredDay {
    fn from((&date, day): (&Date, &Day)) -> Self {
        Self {
            date,
            level: day.level.map(Text),
            sprint: day.sprint.as_ref().map(StoredEntry::from),
        }
    }
}

impl StoredDay {
    pub fn restore(self) -> (Date, Day) {
        let sprint = self.sprint.as_ref().map(StoredEntry::restore);
        (self.date, Day { sprint, level: self.level.map(|board| board.0) })
    }
}
