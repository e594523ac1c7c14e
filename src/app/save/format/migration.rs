//! The versions of the save, and the steps from each to the next.

use std::fmt;

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, Deserializer};
use toml::{Spanned, Table, Value};

use super::records::{NAME, SEPARATOR};
use crate::app::text::{joined, printable};

pub type Migration = fn(&mut Table);

/// The first leads from version 1 to 2. Adding one is what raises the version.
const MIGRATIONS: &[Migration] = &[
    |document| {
        list_sprints_begun(document);
        put_solves_on_lines(document);
    },
    // Version 3 only adds keys.
    |_| {},
];

/// What is no list of solves stays as it is, and is then found damaged.
fn put_solves_on_lines(document: &mut Table) {
    let line = |solve: &Value| {
        let mut solve = solve.as_table()?.clone();
        let (board, name) = (solve.remove("board")?, solve.remove("name")?);
        let field = |(key, value): (&String, &Value)| {
            format!(
                "{SEPARATOR}{key} {}",
                value.as_str().map_or_else(|| value.to_string(), str::to_owned)
            )
        };
        let fields = joined(solve.iter().map(field), "");
        Some(format!("{}{fields}{NAME}{}\n", board.as_str()?.trim(), printable(name.as_str()?)))
    };
    let solves = document.get("solved").and_then(Value::as_array);
    if let Some(lines) = solves.and_then(|it| it.iter().map(line).collect::<Option<String>>()) {
        document.insert("solved".to_owned(), lines.into());
    }
}

/// A day without a level can only have come from a sprint, assisted or not.
fn list_sprints_begun(document: &mut Table) {
    let tables = |key| document.get(key).and_then(Value::as_array).into_iter().flatten();
    let days =
        tables("day").filter(|day| day.get("sprint").is_some() || day.get("level").is_none());
    let finished = days.filter_map(|day| day.get("date"));
    let under_way = tables("game").filter_map(|game| game.get("day"));
    // A game's date that is no date must cost only that game.
    let is_date = |date: &&Value| date.as_str().is_some_and(|it| it.parse::<Date>().is_ok());
    let dates = finished.chain(under_way).filter(is_date).cloned().collect();
    document.insert("sprints_begun".to_owned(), Value::Array(dates));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(usize);

impl Version {
    pub const CURRENT: Self = Self(MIGRATIONS.len() + 1);

    pub fn of(document: &DeTable<'_>) -> Option<Self> {
        let number = document.get("version")?.get_ref().as_integer()?;
        usize::from_str_radix(number.as_str(), number.radix()).ok().filter(|&it| it > 0).map(Self)
    }

    /// Reads a `document` of this version as one of the current.
    pub(super) fn read<T: DeserializeOwned>(self, document: Spanned<DeTable<'_>>) -> Option<T> {
        let document = Deserializer::from(document);
        if self == Self::CURRENT {
            // A table in between would add a third to the time.
            return T::deserialize(document).ok();
        }
        let mut table = Table::deserialize(document).ok()?;
        self.migrate_by(MIGRATIONS, &mut table);
        table.try_into().ok()
    }

    pub fn migrate_by(self, migrations: &[Migration], document: &mut Table) {
        migrations.iter().skip(self.0 - 1).for_each(|migration| migration(document));
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
