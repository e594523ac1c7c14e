//! The versions of the save, and the steps from each to the next.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

type Migration = fn(&mut Table);

/// The first leads from version 1 to 2. Adding one is what raises the version.
const MIGRATIONS: &[Migration] = &[list_sprints_begun];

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

    pub(super) fn of(document: &Table) -> Option<Self> {
        let number = document.get("version")?.as_integer()?.try_into().ok()?;
        (number > 0).then_some(Self(number))
    }

    /// Brings a `document` of this version up to the current one.
    pub(super) fn migrate(self, document: &mut Table) {
        self.migrate_by(MIGRATIONS, document);
    }

    fn migrate_by(self, migrations: &[Migration], document: &mut Table) {
        migrations.iter().skip(self.0 - 1).for_each(|migration| migration(document));
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rename(document: &mut Table, old: &str, new: &str) {
        let value = document.remove(old).unwrap();
        document.insert(new.to_owned(), value);
    }

    #[test]
    fn a_save_takes_the_steps_after_its_own_version_in_order() {
        let steps: [Migration; 2] = [|it| rename(it, "a", "b"), |it| rename(it, "b", "c")];
        for text in ["version = 1\na = 7", "version = 2\nb = 7", "version = 3\nc = 7"] {
            let mut document = text.parse().unwrap();
            Version::of(&document).unwrap().migrate_by(&steps, &mut document);
            assert_eq!(document["c"].as_integer(), Some(7));
        }
    }
}
