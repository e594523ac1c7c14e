//! The rules that the campaign in `levels/` keeps.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use popnroll::pipes::solver::{Budget, solve};
use popnroll::pipes::{Board, Cell, Moves, Pipe, Side, Size, Slide, Tile, level};
use serde::Deserialize;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Contents {
    chapter: [Chapter; 10],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Chapter {
    name: String,
    idea: String,
    pars: [u32; 10],
}

fn folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("levels")
}

fn chapters() -> [Chapter; 10] {
    let text = fs::read_to_string(folder().join("chapters.toml")).unwrap();
    toml::from_str::<Contents>(&text).unwrap().chapter
}

fn file_name(number: u32) -> String {
    format!("level{number:03}.txt")
}

fn text(number: u32) -> String {
    fs::read_to_string(folder().join(file_name(number))).unwrap()
}

fn board(number: u32) -> Board {
    level::parse(&text(number)).unwrap()
}

fn count(board: &Board, wanted: impl Fn(Tile) -> bool) -> usize {
    board.grid().tiles().filter(|&(_, tile)| wanted(tile)).count()
}

/// A level played to its end in the fewest moves.
struct Played {
    start: Board,
    /// The tile of each move.
    moved: Vec<Tile>,
    finish: Board,
}

impl Played {
    fn level(number: u32) -> Self {
        let start = board(number);
        let verdict = solve(&start, &Budget::default());
        let mut finish = start;
        let play = |&slide: &Slide| {
            finish.slide(slide).unwrap();
            finish.grid()[slide.to()]
        };
        let moved = verdict.solution().unwrap().iter().map(play).collect();
        Self { start, moved, finish }
    }

    fn route(&self) -> impl Iterator<Item = Cell> {
        self.finish.path().into_iter().map(|passage| passage.cell)
    }

    fn has_decoys(&self) -> bool {
        let on_route = self.route().filter(|&cell| self.finish.grid()[cell].pipe().is_some());
        count(&self.start, |tile| tile.pipe().is_some()) > on_route.count()
    }

    fn moves_a_curve(&self) -> bool {
        let is_curve = |pipe| !matches!(pipe, Pipe::Vertical | Pipe::Horizontal);
        self.moved.iter().filter_map(|tile| tile.pipe()).any(is_curve)
    }
}

#[track_caller]
fn assert_each(levels: RangeInclusive<u32>, holds: impl Fn(&Played) -> bool) {
    let failing: Vec<_> = levels.filter(|&number| !holds(&Played::level(number))).collect();
    assert!(failing.is_empty(), "not so in levels {failing:?}");
}

#[test]
fn the_folder_holds_100_levels_and_their_chapters() {
    let names = fs::read_dir(folder()).unwrap().map(|entry| entry.unwrap().file_name());
    let found: BTreeSet<_> = names.map(|name| name.into_string().unwrap()).collect();
    assert_eq!(
        found,
        (1..=100)
            .map(file_name)
            .chain(["chapters.toml", "twists.toml"].map(String::from))
            .collect()
    );
}

#[test]
fn levels_are_4x4_and_written_as_the_game_writes_them() {
    for number in 1..=100 {
        assert_eq!(board(number).size(), Size::STANDARD, "level {number}");
        assert!(text(number).lines().eq(level::write(&board(number)).lines()), "level {number}");
    }
}

#[test]
fn level_1_is_the_specifications() {
    assert_eq!(board(1).to_string(), "Sxxx/vxxx/vhxx/l.HE:dl");
}

#[test]
fn every_par_is_proven() {
    for (number, par) in (1..).zip(chapters().into_iter().flat_map(|chapter| chapter.pars)) {
        let proven = solve(&board(number), &Budget::default()).par();
        assert_eq!(proven, Some(Moves::new(par)), "level {number}");
    }
}

#[test]
fn par_rises_from_1_to_at_least_30() {
    let pars = chapters().map(|chapter| chapter.pars);
    assert_eq!(pars[0][0], 1);
    assert!(pars[9][9] >= 30);
    assert!(pars.iter().all(|chapter| chapter.is_sorted()));
    let totals = pars.map(|chapter| chapter.iter().sum::<u32>());
    assert!(totals.is_sorted_by(|earlier, later| earlier < later), "{totals:?}");
}

#[test]
fn names_and_ideas_fit_the_screen() {
    let fits = |text: &str, width| text.is_ascii() && (1..=width).contains(&text.len());
    for Chapter { name, idea, .. } in chapters() {
        assert!(fits(&name, 18), "{name}");
        assert!(fits(&idea, 60), "{idea}");
    }
}

#[test]
fn no_level_starts_solved() {
    assert_eq!((1..=100).find(|&number| board(number).is_solved()), None);
}

#[test]
fn no_two_levels_are_the_same_turned_or_mirrored() {
    let mut seen = BTreeSet::new();
    assert_eq!((1..=100).find(|&number| !seen.insert(board(number).canonical())), None);
}

#[test]
fn starters_and_ends_take_every_cell_and_side() {
    let tiles: Vec<_> = (1..=100).flat_map(|number| board(number).grid().tiles()).collect();
    for terminal in [Tile::Starter, Tile::End] {
        let kinds = Side::ALL.map(terminal);
        let found = tiles.iter().copied().filter(|(_, tile)| kinds.contains(tile));
        let (cells, sides): (BTreeSet<_>, BTreeSet<_>) = found.unzip();
        assert_eq!((cells.len(), sides.len()), (16, 4), "{kinds:?}");
    }
}

#[test]
fn plain_tiles_get_in_the_way_in_chapter_2() {
    assert_each(1..=10, |level| !level.moved.contains(&Tile::Plain));
    assert_each(11..=20, |level| level.moved.contains(&Tile::Plain));
}

#[test]
fn curves_first_move_in_chapter_3() {
    assert_each(1..=20, |level| !level.moves_a_curve());
    assert_each(21..=30, Played::moves_a_curve);
}

#[test]
fn bolts_come_in_chapter_4() {
    let bolts = |level: &Played| count(&level.start, |tile| matches!(tile, Tile::Bolted(_)));
    // The specification's level has one.
    assert_each(2..=30, |level| bolts(level) == 0);
    assert_each(31..=40, |level| bolts(level) >= 2);
}

#[test]
fn decoys_come_in_chapter_5() {
    assert_each(1..=40, |level| !level.has_decoys());
    assert_each(41..=50, Played::has_decoys);
}

#[test]
fn a_choice_of_routes_comes_in_chapter_6() {
    assert_each(1..=50, |level| routes(&level.start) == 1);
    assert_each(51..=60, |level| routes(&level.start) > 1);
}

#[test]
fn only_one_cell_is_free_in_chapter_7() {
    let free = |level: &Played| count(&level.start, |tile| tile == Tile::Free);
    assert_each(2..=60, |level| free(level) > 1);
    assert_each(61..=70, |level| free(level) == 1);
}

#[test]
fn chapter_8_looks_almost_solved() {
    assert_each(71..=80, |level @ Played { start, finish, .. }| {
        level.route().filter(|&cell| start.grid()[cell] != finish.grid()[cell]).count() <= 3
    });
}

/// How many routes the pipes could form if they could be lifted and put anywhere.
fn routes(board: &Board) -> usize {
    let mut grid = *board.grid();
    let mut pipes = Vec::new();
    for (cell, tile) in grid.tiles().filter(|(_, tile)| tile.is_movable()) {
        pipes.extend(tile.pipe());
        grid.set(cell, Tile::Free);
    }
    pipes.sort();
    ways_to_finish(Board::new(grid).unwrap(), &pipes)
}

fn ways_to_finish(board: Board, pipes: &[Pipe]) -> usize {
    let last = *board.path().last().unwrap();
    let Some(heading) = last.exit else { return 1 };
    let next = last.cell.neighbour(heading, board.size());
    let Some(cell) = next.filter(|&cell| board.grid()[cell] == Tile::Free) else { return 0 };
    let lay = |pipe| {
        let mut rest = pipes.to_vec();
        rest.remove(pipes.binary_search(&pipe).ok()?);
        let mut grid = *board.grid();
        grid.set(cell, Tile::Pipe(pipe));
        Some(ways_to_finish(Board::new(grid).unwrap(), &rest))
    };
    Side::ALL.into_iter().filter_map(|exit| lay(Pipe::joining(heading.opposite(), exit)?)).sum()
}
