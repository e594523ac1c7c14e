//! The solver stays exact.

use popnroll::pipes::generator::{Recipe, Seed, generate};
use popnroll::pipes::solver::{Budget, Cancel, Limit, Obstacle, Verdict, solve};
use popnroll::pipes::{Board, Grid, Moves, Size, Tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use rustc_hash::FxHashSet;

use super::{board, par};

/// Breadth first, through the rules alone. `Err` once it has seen too many positions.
fn plain_search(start: Board) -> Result<Option<Moves>, ()> {
    let (mut seen, mut layer) = (FxHashSet::from_iter([start]), vec![start]);
    for moves in 0.. {
        if layer.iter().any(Board::is_solved) || layer.is_empty() {
            return Ok((!layer.is_empty()).then_some(Moves::new(moves)));
        } else if seen.len() > 4000 {
            break;
        }
        let next = layer.iter().flat_map(|board| {
            board.slides().map(|slide| {
                let mut next = *board;
                next.slide(slide).unwrap();
                next
            })
        });
        layer = next.filter(|&next| seen.insert(next)).collect();
    }
    Err(())
}

#[test]
fn it_agrees_with_the_listed_answers() {
    let rows = include_str!("../../../data/boards-twists.tsv").lines().skip(1);
    let rows: Vec<Vec<_>> = rows.map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 150);
    for row in rows {
        assert_eq!(par(&board(row[0])), row[1].parse().ok().map(Moves::new), "{}", row[0]);
    }
}

/// A generated level in which some tiles have changed places, and some are replaced.
fn spoilt_level() -> impl Strategy<Value = Board> {
    let spare: Grid = "X.c%v/%jC@h@l/@qx%Hr/hv..:dl".parse().unwrap();
    let spare = select(spare.tiles().map(|(_, tile)| tile).collect::<Vec<_>>());
    let swaps = prop::collection::vec(any::<(Index, Index)>(), 0..3);
    let changes = prop::collection::vec((any::<Index>(), spare), 0..4);
    (3..=5_u8, any::<u64>(), swaps, changes).prop_map(|(size, seed, swaps, changes)| {
        let pars = Moves::new(u32::from(size) - 1)..=Moves::new(if size == 3 {
            4
        } else {
            u32::from(size) + 2
        });
        let recipe = Recipe::new(Size::new(size).unwrap(), pars).twisted();
        let mut grid =
            *generate(&recipe, Seed::new(seed), &Cancel::default()).unwrap().board().grid();
        let loose = grid.tiles().filter(|&(_, tile)| tile.is_movable() || tile == Tile::Free);
        let cells: Vec<_> = loose.map(|(cell, _)| cell).collect();
        for (one, other) in swaps.iter().map(|(one, other)| (*one.get(&cells), *other.get(&cells)))
        {
            let tile = grid[one];
            grid.set(one, grid[other]);
            grid.set(other, tile);
        }
        for (at, tile) in changes {
            grid.set(*at.get(&cells), tile);
        }
        Board::new(grid).unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn it_agrees_with_a_plain_search_and_with_the_canonical_board(start in spoilt_level()) {
        let expected = plain_search(start);
        prop_assume!(expected.is_ok());
        prop_assert_eq!(Ok(par(&start)), expected, "{}", start);
        prop_assert_eq!(Ok(par(&start.canonical())), expected, "{}", start);
    }
}

#[test]
fn a_mirrored_board_with_a_curved_cog_is_another_puzzle() {
    let (one, mirrored) = (board("Sxx/v@jx/@r.E:dl"), board("xxS/x@lv/E.@q:dr"));
    assert_ne!(one.canonical(), mirrored.canonical());
    assert_eq!(board("Sxx/v@vx/l.E:dl").canonical(), board("xxS/x@vv/E.j:dr").canonical());
}

#[test]
fn it_tells_all_kinds_of_tile_apart_on_5x5_and_says_so_where_it_cannot() {
    let all_kinds = board("Sh.Ev/%vjhlq/r@v@h@j@l/@q@rc%V%J/xxxxx:rl");
    assert_eq!(solve(&all_kinds, &Budget::default()), Verdict::Unsolvable(Obstacle::MissedGem));
    assert_eq!(par(&board("Sh.Ev/xjhlq/r@v@h@j@l/@q@rcxx/xxxxx:rl")), Some(Moves::new(1)));

    let too_many = board("Sh.Evx/xjhlqx/r@v@h@j@lx/@q@rcxxx/xxxxxx/xxxxxx:rl");
    let verdict = solve(&too_many, &Budget::default());
    assert!(matches!(verdict, Verdict::Undecided { limit: Limit::TileKinds, best: None, .. }));
}
