//! Solves, score tables and daily results, as they are stored.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::values::{Number, Storable, Text, assistance, is_assisted, read_mode, spell_mode};
use crate::app::model::progress::{Day, Entry, ScoreTable, Solve, TableKey};
use crate::app::model::session::GameId;
use crate::app::text::Name;
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Combo, Questions, Rules, Score};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, bound = "")]
pub struct StoredSolve<C: Storable> {
    board: Text<C>,
    name: Name,
    endless: Option<Text<C::Grade>>,
    par: Option<Number<C::Par>>,
    best: Option<Number<C::Par>>,
    best_hinted: Option<Number<C::Par>>,
}

impl<C: Storable> From<(&C, &Solve<C>)> for StoredSolve<C> {
    fn from((start, solve): (&C, &Solve<C>)) -> Self {
        Self {
            board: Text(start.clone()),
            name: solve.name.clone(),
            endless: solve.endless.map(Text),
            par: solve.par.map(Number),
            best: solve.clean.map(Number),
            best_hinted: solve.hinted.map(Number),
        }
    }
}

impl<C: Storable> StoredSolve<C> {
    pub fn restore(self) -> Option<(C, Solve<C>)> {
        let [par, clean, hinted] = [self.par, self.best, self.best_hinted].map(|it| Some(it?.0));
        let solve =
            Solve { name: self.name, endless: self.endless.map(|it| it.0), par, clean, hinted };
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
    puzzle: Option<Text<Puzzle>>,
    sprint: Option<StoredEntry>,
}

impl From<(&Date, &Day)> for StoredDay {
    fn from((&date, day): (&Date, &Day)) -> Self {
        Self {
            date,
            level: day.level.map(Text),
            puzzle: day.puzzle.as_deref().cloned().map(Text),
            sprint: day.sprint.as_ref().map(StoredEntry::from),
        }
    }
}

impl StoredDay {
    pub fn restore(self) -> (Date, Day) {
        let sprint = self.sprint.as_ref().map(StoredEntry::restore);
        let puzzle = self.puzzle.map(|puzzle| Box::new(puzzle.0));
        (self.date, Day { sprint, level: self.level.map(|board| board.0), puzzle })
    }
}
