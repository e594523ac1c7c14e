//! Generated and scrambled levels, and the symmetry that tells them apart.

use std::collections::{BTreeSet, HashSet};

use popnroll::pipes::generator::{
    Difficulty, GenerateError, Level, Recipe, Seed, Weekday, generate, scramble,
};
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{Board, Moves, Size, Tile};

const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert];

const WEEK: [Weekday; 7] = [
    Weekday::Monday,
    Weekday::Tuesday,
    Weekday::Wednesday,
    Weekday::Thursday,
    Weekday::Friday,
    Weekday::Saturday,
    Weekday::Sunday,
];

/// Few enough positions to list them all.
const SMALL_DRAWING: &str = "Sxxx/vxxx/v.xx/lhHE:dl";
/// Far too many.
const LARGE_DRAWING: &str = "Shhhhq/x.xxxv/xxx.xv/rhhhhj/vx.x.x/lhhhhE:rl";

fn board(code: &str) -> Board {
    code.parse().unwrap()
}

fn recipe(size: u8, min: u32, max: u32) -> Recipe {
    Recipe::new(Size::new(size).unwrap(), Moves::new(min)..=Moves::new(max))
}

fn make(recipe: &Recipe) -> Result<Level, GenerateError> {
    generate(recipe, Seed::new(1), &Cancel::default())
}

fn batch(recipe: &Recipe, count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|index| generate(recipe, Seed::new(1).nth(index), &Cancel::default()).unwrap())
}

fn scrambled(code: &str, par: u32) -> Result<Level, GenerateError> {
    scramble(&board(code), Moves::new(par), Seed::new(1), &Cancel::default())
}

fn summary(level: &Level) -> String {
    format!("{} {}", level.board(), level.par())
}

#[track_caller]
fn assert_par_is_true(level: &Level) {
    let proven = solve(level.board(), &Budget::default()).par();
    assert_eq!(proven, Some(level.par()), "{}", level.board());
}

#[track_caller]
fn assert_met(recipe: &Recipe, size: Size, count: u64) {
    for level in batch(recipe, count) {
        assert_eq!(level.board().size(), size);
        assert!(recipe.par().contains(&level.par()), "{} for {recipe:?}", summary(&level));
        assert_par_is_true(&level);
    }
}

#[track_caller]
fn assert_rising(recipes: &[Recipe]) {
    assert!(recipes.is_sorted_by(|easier, harder| easier.rating() < harder.rating()));
}

/// Every position that slides reach from `start`.
fn reachable(start: Board) -> HashSet<Board> {
    let mut seen = HashSet::from([start]);
    let mut unexplored = vec![start];
    while let Some(position) = unexplored.pop() {
        for slide in position.slides() {
            let mut next = position;
            next.slide(slide).unwrap();
            if seen.insert(next) {
                unexplored.push(next);
            }
        }
    }
    seen
}

#[test]
fn graded_recipes_rise_and_are_met() {
    for size in Size::all() {
        let recipes = DIFFICULTIES.map(|difficulty| Recipe::graded(size, difficulty));
        assert_rising(&recipes);
        for recipe in recipes {
            assert_met(&recipe, size, 5);
        }
    }
}

#[test]
fn daily_recipes_rise_and_are_met() {
    let recipes = WEEK.map(Recipe::daily);
    assert_rising(&recipes);
    for recipe in recipes {
        assert_met(&recipe, Size::STANDARD, 10);
    }
}

#[test]
fn other_ranges_are_met() {
    let ranges = [(4, 1, 1), (4, 17, 17), (4, 30, 40), (4, 1, u32::MAX), (5, 10, 20), (6, 10, 20)];
    for (size, min, max) in ranges {
        assert_met(&recipe(size, min, max), Size::new(size).unwrap(), 3);
    }
}

/// A change to the generator may change these; a change of machine may not.
#[test]
fn a_seed_gives_the_same_level_on_every_machine() {
    let recipes = WEEK.map(Recipe::daily).into_iter().chain([
        recipe(3, 9, 13),
        recipe(4, 10, 20),
        recipe(6, 15, 22),
        recipe(5, 8, 14).twisted(),
    ]);
    let levels = (0..).zip(recipes).map(|(index, recipe)| {
        summary(&generate(&recipe, Seed::new(2026).nth(index), &Cancel::default()).unwrap())
    });
    assert_eq!(
        levels.collect::<Vec<_>>(),
        [
            ".rxl/.Qxx/S.lh/v.vE:ul 8",
            ".Qhx/rvvQ/Elxx/x.xS:uu 10",
            "q.S@q/rlQv/vE@ql/llr.:rl 10",
            "rQ.v/Vl.r/Exvq/.xjS:uu 10",
            "x.Er/rSLq/vjHj/r.lx:ld 10",
            "rlHq/xrSE/x@qjx/x.@hx:du 15",
            "rShx/lqlE/xx../vxvJ:ld 16",
            "jxS/x.r/E.v:lr 10",
            "xSHQ/xrlq/xv.V/rEj.:ru 11",
            "xhrxxx/.xxQRq/.Vx.JV/lEv.xV/Rx..xl/xlx.xS:uu 16",
            "xx.vQ/xx@rx./rQxvS/PEv@hx/xx.Px:uuuu 8"
        ]
    );
}

#[test]
fn neighbouring_batches_share_no_seed() {
    let seeds = (0..100).flat_map(|batch| (0..100).map(move |index| Seed::new(batch).nth(index)));
    assert_eq!(seeds.collect::<HashSet<_>>().len(), 10_000);
}

#[test]
fn a_batch_is_varied() {
    let levels: Vec<_> = batch(&recipe(4, 10, 20), 100).collect();
    let boards: BTreeSet<_> = levels.iter().map(|level| level.board().canonical()).collect();
    assert_eq!(boards.len(), 100);
    assert_eq!(levels.iter().map(Level::par).collect::<BTreeSet<_>>().len(), 11);

    let tiles = || levels.iter().flat_map(|level| level.board().grid().tiles());
    let starters = tiles().filter(|(_, tile)| matches!(tile, Tile::Starter(_)));
    assert!(starters.collect::<BTreeSet<_>>().len() >= 30, "of 48 cells and sides");
    assert!(tiles().filter(|(_, tile)| matches!(tile, Tile::Bolted(_))).count() >= 50);
}

#[test]
fn a_level_starts_solved_only_if_no_other_par_is_allowed() {
    assert!(batch(&recipe(4, 0, 0), 5).all(|level| level.board().is_solved()));
    assert!(batch(&recipe(5, 0, 0), 5).all(|level| level.board().is_solved()));
    assert!(batch(&recipe(4, 0, 1), 20).all(|level| !level.board().is_solved()));
}

#[test]
fn an_empty_range_is_refused() {
    let message = make(&recipe(4, 20, 10)).unwrap_err().to_string();
    assert_eq!(message, "the par range 20..10 is empty; put the smaller number first");
}

#[test]
fn a_small_board_gives_up_on_a_hopeless_range() {
    let message = make(&recipe(3, 200, 300)).unwrap_err().to_string();
    assert_eq!(message, "found no 3x3 level with a par of 200..300; the highest par found was 22");
}

#[test]
fn a_large_board_gives_up_on_a_hopeless_range() {
    assert!(matches!(make(&recipe(6, 500, 600)), Err(GenerateError::RangeNotMet { .. })));
}

#[test]
fn cancelling_stops_the_work() {
    let (seed, cancel) = (Seed::new(1), Cancel::default());
    cancel.cancel();
    for size in [4, 6] {
        assert_eq!(generate(&recipe(size, 10, 20), seed, &cancel), Err(GenerateError::Cancelled));
    }
    for drawing in [SMALL_DRAWING, LARGE_DRAWING].map(board) {
        assert_eq!(scramble(&drawing, Moves::new(9), seed, &cancel), Err(GenerateError::Cancelled));
    }
}

#[test]
fn a_scramble_has_exactly_the_par_and_the_same_tiles() {
    let stock = |board: &Board| {
        let tiles = board
            .grid()
            .tiles()
            .map(|(cell, tile)| (tile, (tile != Tile::Free && !tile.is_movable()).then_some(cell)));
        let mut tiles: Vec<_> = tiles.collect();
        tiles.sort();
        tiles
    };
    for code in [SMALL_DRAWING, LARGE_DRAWING] {
        for par in [0, 1, 7, 14] {
            let level = scrambled(code, par).unwrap();
            assert_eq!(level.par(), Moves::new(par));
            assert_par_is_true(&level);
            assert_eq!(stock(level.board()), stock(&board(code)));
        }
    }
}

#[test]
fn a_small_drawing_scrambles_by_slides_up_to_its_hardest_start() {
    // With one free cell, slides reach only some of the ways to lay out these tiles.
    let code = "Sqr/.vx/jlE:rl";
    let positions = reachable(board(code));
    let pars = positions.iter().map(|position| solve(position, &Budget::default()).par().unwrap());
    let hardest = pars.max().unwrap().get();

    for par in 0..=hardest {
        assert!(positions.contains(scrambled(code, par).unwrap().board()), "par {par}");
    }
    assert_eq!(
        scrambled(code, 99).unwrap_err().to_string(),
        format!("could not scramble this drawing to par 99; the highest par reached was {hardest}")
    );
}

#[test]
fn the_highest_par_of_a_failed_scramble_can_be_asked_for() {
    let Err(GenerateError::ParNotReached { highest, .. }) = scrambled(LARGE_DRAWING, 500) else {
        panic!("par 500 should be out of reach");
    };
    assert_eq!(scrambled(LARGE_DRAWING, highest.get()).unwrap().par(), highest);
}

#[test]
fn a_drawing_that_slides_cannot_unsolve_is_refused() {
    for code in ["Sxx/vxx/lhE:dl", "S.x/Vx./LHE:dl", "SE./.../...:rl"] {
        let error = scrambled(code, 1).unwrap_err();
        assert!(error.to_string().ends_with("the highest par reached was 0"), "{code}: {error}");
    }
}

#[test]
fn an_unfinished_drawing_is_refused() {
    assert_eq!(scrambled("Sxxx/vxxx/vhxx/l.HE:dl", 3), Err(GenerateError::NotSolved));
}

#[test]
fn rotations_and_mirror_images_share_a_canonical_board() {
    let images = [
        "Sxx/v.h/LqE:dl",
        "RhS/j.x/Evx:lu",
        "ElQ/h.v/xxS:ur",
        "xvE/x.r/ShJ:rd",
        "xxS/h.v/ErJ:dr",
        "Evx/q.x/LhS:ld",
        "RjE/v.h/Sxx:ul",
        "ShQ/x.l/xvE:ru",
    ]
    .map(board);
    let canonical = images[0].canonical();
    assert!(images.contains(&canonical));
    assert_eq!(images.map(|image| image.canonical()), [canonical; 8]);
}

#[test]
fn other_boards_do_not() {
    // The same, with the starter and the end swapped, a bolt undone, and the starter turned.
    let codes = ["Sxx/v.h/LqE:dl", "Exx/v.h/LqS:ld", "Sxx/v.h/lqE:dl", "Sxx/v.h/LqE:rl"];
    assert_eq!(BTreeSet::from(codes.map(|code| board(code).canonical())).len(), codes.len());
}

#[test]
fn difficulties_display_in_lower_case() {
    assert_eq!(DIFFICULTIES.map(|grade| grade.to_string()), ["easy", "medium", "hard", "expert"]);
}
