//! Score tables, daily results and solves, as they are stored.

use std::ops::Not;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::values::{
    Encode, Text, append, assistance, encode_mode, is_assisted, is_late, read_mode, timing,
};
use crate::app::model::content::{Challenge, Kind, Measure};
use crate::app::model::play::{GameId, ListSeed, Part, Tries};
use crate::app::model::progress::{
    Day, Digits, Entry, MoveList, ScoreTable, Solve, Solves, TableKey,
};
use crate::app::text::Name;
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
        let (mode, rules) = encode_mode(table.key.mode);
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
pub struct StoredEntry {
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
    pub fn restore(self) -> Entry {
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
    level: Option<Text<Challenge>>,
    level_tries: Option<Tries>,
    puzzle: Option<Text<Challenge>>,
    puzzle_tries: Option<Tries>,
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
            level: day.challenge(Part::Level).cloned().map(Text),
            level_tries: day.tries.get(&Kind::Level).copied(),
            puzzle: day.challenge(Part::Puzzle).cloned().map(Text),
            puzzle_tries: day.tries.get(&Kind::Puzzle).copied(),
            late: day.late_parts.iter().copied().map(Text).collect(),
            missed: is_late(day.timing),
            sprint: day.sprint.as_ref().map(StoredEntry::from),
        }
    }
}

impl StoredDay {
    pub fn restore(self) -> (Date, Day) {
        let tries = [(Kind::Level, self.level_tries), (Kind::Puzzle, self.puzzle_tries)];
        let day = Day {
            tries: tries.into_iter().filter_map(|(kind, tries)| Some((kind, tries?))).collect(),
            sprint: self.sprint.map(StoredEntry::restore),
            solved: self
                .level
                .into_iter()
                .chain(self.puzzle)
                .map(|it| (it.0.kind(), it.0))
                .collect(),
            timing: timing(self.missed),
            late_parts: self.late.into_iter().map(|part| part.0).collect(),
        };
        (self.date, day)
    }
}

pub const SEPARATOR: &str = "; ";
/// It comes last, since it may hold anything.
pub const NAME: &str = "; name ";

/// One to a line of one string. As tables, a thousand would take TOML as long to parse as all the
/// rest of the start.
pub fn solve_lines(solves: &Solves, kind: Kind) -> Option<String> {
    let mut text = String::new();
    for (start, solve) in solves.iter().filter(|(start, _)| start.kind() == kind) {
        start.encode(&mut text);
        let number = |number: Option<Measure>| Some(number?.to_string());
        for (key, value) in [
            ("best", number(solve.clean)),
            ("best_hinted", number(solve.hinted)),
            ("endless", solve.grade.map(|grade| grade.encoded())),
            ("moves", solve.moves.as_ref().map(MoveList::to_string)),
            ("par", number(solve.par)),
        ] {
            if let Some(value) = value {
                append(&mut text, format_args!("{SEPARATOR}{key} {value}"));
            }
        }
        append(&mut text, format_args!("{NAME}{}\n", solve.name));
    }
    Some(text).filter(|text| !text.is_empty())
}

pub fn read_solves<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Solves> {
    lines.filter(|line| !line.trim().is_empty()).map(read_line).collect()
}

fn read_line(line: &str) -> Option<(Challenge, Solve)> {
    let (start, mut rest) = split_field(line)?;
    let start = Challenge::decode(start)?;
    let (mut grade, mut par, mut clean, mut hinted, mut moves) = Default::default();
    while !rest.starts_with(NAME) {
        let field;
        (field, rest) = split_field(rest.strip_prefix(SEPARATOR)?)?;
        let (key, value) = field.split_once([' '])?;
        let number = || start.kind().measure(value.parse().ok()?);
        match key {
            "best" => clean = Some(number()?),
            "best_hinted" => hinted = Some(number()?),
            "endless" => grade = Some(Encode::decode(value)?),
            "moves" => moves = Some(MoveList::new(value)),
            "par" => par = Some(number()?),
            _ => return None,
        }
    }
    let name = Name::new(rest.strip_prefix(NAME)?);
    let solve = Solve { name, grade, par, clean, hinted, moves };
    solve.best().is_some().then_some((start, solve))
}

/// Before and from the next separator. Its first character is much quicker to find than all of it.
fn split_field(text: &str) -> Option<(&str, &str)> {
    text.find(';').map(|end| text.split_at(end))
}
