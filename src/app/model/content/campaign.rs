//! The campaigns, which are compiled in.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::challenge::{Challenge, Kind, Measure};
use super::level_file::parse_records;
use super::level_names::{LevelOrder, has_level_name};
use super::pack::{Chapter, Pack, PackForm, PackLevel};
use super::pack_file;
use crate::app::text::Name;
use crate::pipes::Moves;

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

// Each is read on first use, so that start-up does not wait for it.
static LEVEL_CAMPAIGN: LazyLock<Arc<Pack>> = LazyLock::new(|| Arc::new(read_levels()));
static TWISTS: LazyLock<Arc<Pack>> =
    LazyLock::new(|| built_in(include_str!("../../../../levels/twists.toml"), "twist"));
static PUZZLES: LazyLock<Arc<Pack>> =
    LazyLock::new(|| built_in(include_str!("../../../../questions/puzzles.toml"), "puzzle"));

pub fn levels() -> Arc<Pack> {
    Arc::clone(&LEVEL_CAMPAIGN)
}

pub fn twists() -> Arc<Pack> {
    Arc::clone(&TWISTS)
}

pub fn puzzles() -> Arc<Pack> {
    Arc::clone(&PUZZLES)
}

/// The one that a new player starts with.
pub fn first(kind: Kind) -> Arc<Pack> {
    match kind {
        Kind::Level => levels(),
        Kind::Puzzle => puzzles(),
    }
}

/// The campaign that has `start`, if any does.
pub fn with(start: &Challenge) -> Option<Arc<Pack>> {
    let has_it = |pack: &Arc<Pack>| pack.find(start).is_some();
    Some(first(start.kind())).filter(has_it).or_else(|| Some(twists()).filter(has_it))
}

fn built_in(text: &str, noun: &'static str) -> Arc<Pack> {
    let pack = pack_file::parse_with_pars(noun.as_ref(), text);
    let pack = pack.unwrap_or_else(|error| unreachable!("a test reads the same text: {error}"));
    Arc::new(Pack { campaign_noun: Some(noun), ..pack })
}

fn read_levels() -> Pack {
    let chapters = LEVELS.get_file("chapters.toml").map(include_dir::File::contents);
    let chapters: ChaptersFile = toml::from_slice(chapters.unwrap_or_default()).unwrap_or_default();
    let mut pars = chapters.chapter.iter().flat_map(|chapter| &chapter.pars).copied();

    let mut files: Vec<_> = LEVELS.files().filter(|file| has_level_name(file.path())).collect();
    files.sort_by(|one, other| LevelOrder::LastNumber.compare(one.path(), other.path()));
    let level = |file: &include_dir::File<'_>| {
        let start = parse_records(file.path(), file.contents_utf8().unwrap_or_default());
        let par = pars.next().map(Moves::new).map(Measure::Moves);
        PackLevel { par, ..PackLevel::in_file(file.path().to_owned(), start.map(Challenge::Level)) }
    };
    let levels = files.into_iter().map(level).collect();

    let mut levels_so_far = 0;
    let chapter = |(number, ChapterEntry { name, idea, pars })| {
        let first = levels_so_far;
        levels_so_far += pars.len();
        Chapter { number, name, idea, levels: first..levels_so_far }
    };
    let chapters = (1..).zip(chapters.chapter).map(chapter).collect();
    let pack = Pack::new(Name::new("Campaign"), PackForm::Folder, "levels".into(), levels);
    Pack { campaign_noun: Some("level"), chapters, ..pack }
}
