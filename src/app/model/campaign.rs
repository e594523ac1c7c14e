//! The campaigns, which are compiled in.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::level_file::parse_records;
use super::level_names::{LevelOrder, has_level_name};
use super::pack::{AnyPack, Chapter, Pack, PackLevel, Source, Unlocking};
use super::pack_file;
use crate::app::text::{FileError, Name};
use crate::pipes::{Board, Moves};
use crate::push_pop::puzzle::Puzzle;

// A new file alone triggers no rebuild, but its par in `chapters.toml` does.
static LEVELS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

#[derive(Default, Deserialize)]
struct ChaptersFile {
    chapter: Vec<ChapterEntry>,
}

#[derive(Deserialize)]
struct ChapterEntry {
    name: Option<Name>,
    idea: Option<Name>,
    pars: Vec<u32>,
}

/// Read on first use, so that start-up does not wait for it.
pub fn campaign() -> Arc<Pack<Board>> {
    static CAMPAIGN: LazyLock<Arc<Pack<Board>>> = LazyLock::new(|| Arc::new(read()));
    Arc::clone(&CAMPAIGN)
}

pub fn twists() -> Arc<Pack<Board>> {
    static TWISTS: LazyLock<Arc<Pack<Board>>> =
        LazyLock::new(|| match built_in(include_str!("../../../levels/twists.toml"), "twist") {
            Ok(AnyPack::Pipes(pack)) => Arc::new(pack),
            other => unreachable!("a test reads the same text, but found {other:?}"),
        });
    Arc::clone(&TWISTS)
}

pub fn puzzles() -> Arc<Pack<Puzzle>> {
    static PUZZLES: LazyLock<Arc<Pack<Puzzle>>> = LazyLock::new(|| {
        match built_in(include_str!("../../../questions/puzzles.toml"), "puzzle") {
            Ok(AnyPack::Puzzles(pack)) => Arc::new(pack),
            other => unreachable!("a test reads the same text, but found {other:?}"),
        }
    });
    Arc::clone(&PUZZLES)
}

fn built_in(text: &str, noun: &'static str) -> Result<AnyPack, FileError> {
    pack_file::parse(noun.as_ref(), text, Source::BuiltIn { noun })
}

fn read() -> Pack<Board> {
    let chapters = LEVELS.get_file("chapters.toml").map(include_dir::File::contents);
    let chapters: ChaptersFile = toml::from_slice(chapters.unwrap_or_default()).unwrap_or_default();
    let mut pars = chapters.chapter.iter().flat_map(|chapter| &chapter.pars).copied();

    let mut files: Vec<_> = LEVELS.files().filter(|file| has_level_name(file.path())).collect();
    files.sort_by(|one, other| LevelOrder::LastNumber.compare(one.path(), other.path()));
    let level = |file: &include_dir::File<'_>| {
        let start = parse_records(file.path(), file.contents_utf8().unwrap_or_default());
        PackLevel::in_file(file.path().to_owned(), start, pars.next().map(Moves::new))
    };
    let levels = files.into_iter().map(level).collect();

    let mut levels_so_far = 0;
    let chapter = |(number, ChapterEntry { name, idea, pars })| {
        let first = levels_so_far;
        levels_so_far += pars.len();
        Chapter { number, name, idea, levels: first..levels_so_far }
    };
    let chapters = (1..).zip(chapters.chapter).map(chapter).collect();
    let (name, source, unlocking) =
        (Name::new("Campaign"), Source::BuiltIn { noun: "level" }, Unlocking::InOrder);
    Pack { name, author: None, source, unlocking, levels, chapters }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::model::progress::Recorded;

    #[test]
    fn every_level_has_a_board_a_par_and_a_chapter() {
        let pack = campaign();
        assert_eq!(pack.starts().count(), 100);
        assert!(pack.levels.iter().all(|level| level.par.is_some()));
        assert_eq!(pack.chapters.last().map(|chapter| chapter.levels.clone()), Some(90..100));
    }

    #[test]
    fn every_twist_and_puzzle_has_a_start_a_par_and_a_title() {
        is_whole(&twists());
        is_whole(&puzzles());
    }

    fn is_whole<C: Recorded>(pack: &Pack<C>) {
        assert_eq!((pack.starts().count(), pack.chapters.len()), (60, 6));
        assert!(pack.levels.iter().all(|level| level.par.is_some() && level.title.is_some()));
    }
}
