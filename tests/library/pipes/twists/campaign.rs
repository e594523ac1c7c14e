//! What `docs/maintainers/levels.md` says of the campaign of twists.

use std::collections::{BTreeSet, HashSet};

use popnroll::pipes::{Board, Grid, Moves, Tile, Twist};
use serde::Deserialize;

use super::{board, par};

#[derive(Deserialize)]
struct File {
    chapter: [Chapter; 6],
}

#[derive(Deserialize)]
struct Chapter {
    level: [Level; 10],
}

#[derive(Deserialize)]
struct Level {
    title: String,
    code: String,
    par: u32,
}

fn levels() -> Vec<Level> {
    let file: File = toml::from_str(include_str!("../../../../levels/twists.toml")).unwrap();
    file.chapter.into_iter().flat_map(|chapter| chapter.level).collect()
}

/// As `Board::without`, but for what is fixed, which stays so.
fn walled_up(start: &Board, twist: Twist) -> Board {
    let tile = |cell| match start.grid()[cell] {
        tile @ (Tile::Portal(_) | Tile::BoltedCrossing) if tile.twist() == Some(twist) => {
            Tile::Wall
        }
        _ => start.without(twist).grid()[cell],
    };
    Board::new(Grid::from_fn(start.size(), tile)).unwrap()
}

#[test]
fn every_par_is_proven_and_every_twist_matters() {
    for level in levels() {
        let (start, expected) = (board(&level.code), Some(Moves::new(level.par)));
        assert!(par(&start) == expected && level.par <= 15, "{}", level.title);
        let each = start.grid().twists().flat_map(|it| [start.without(it), walled_up(&start, it)]);
        let bare = Twist::all().fold(start, |board, twist| board.without(twist));
        assert!(each.chain([bare]).all(|other| par(&other) != expected), "{}", level.title);
    }
}

#[test]
fn a_chapter_opens_with_a_short_lesson_and_keeps_to_its_tile() {
    let levels = levels();
    let twists = |level: &Level| board(&level.code).grid().twists().collect::<BTreeSet<_>>();
    for (chapter, twist) in levels.chunks(10).zip(Twist::all()) {
        assert!(chapter[0].par <= 3 && twists(&chapter[0]) == [twist].into(), "{twist}");
        let allowed = [twist, Twist::Wall].into();
        assert!(chapter.iter().map(twists).all(|it| it.contains(&twist) && it.is_subset(&allowed)));
    }
    assert!(levels[50].par <= 3 && levels[50..].iter().all(|level| twists(level).len() >= 2));
    assert_eq!(twists(&levels[59]).len(), 5);
}

#[test]
fn no_two_are_alike_and_the_sizes_vary() {
    let levels = levels();
    let boards: HashSet<_> = levels.iter().map(|level| board(&level.code).canonical()).collect();
    let titles: HashSet<_> = levels.iter().map(|level| &level.title).collect();
    assert_eq!((boards.len(), titles.len()), (60, 60));
    for chapter in levels.chunks(10) {
        let sizes: BTreeSet<_> = chapter.iter().map(|it| board(&it.code).size().get()).collect();
        assert_eq!(sizes, [3, 4, 5].into());
    }
}
