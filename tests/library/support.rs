//! Fixtures and generators that several topics share.

use popnroll::pipes::{Board, Grid, Pipe, Side, Size, Tile};
use popnroll::push_pop::{Game, Position, Push, Questions, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

pub const LEVEL_1_CODE: &str = "Sxxx/vxxx/vhxx/l.HE:dl";

/// The specification's level 1. Record `n` is on line `n + 1`.
pub const LEVEL_1: &str = "\
id,type,property
1,Starter,Vertical
2,Empty,none
3,Empty,none
4,Empty,none
5,Pipe,Vertical
6,Empty,none
7,Empty,none
8,Empty,none
9,Pipe,Vertical
10,Pipe,Horizontal
11,Empty,none
12,Empty,none
13,Pipe,01
14,Empty,Free
15,PipeStatic,Horizontal
16,End,Horizontal
";

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2018);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn board(code: &str) -> Board {
    code.parse().unwrap()
}

/// A game on a list written without spaces, such as `"955"`.
pub fn game(rules: Rules, digits: &str) -> Game {
    Game::new(rules, digits.replace("", " ").parse().unwrap())
}

/// Makes every push, and returns the last.
pub fn push_all(game: &mut Game, positions: &[u8]) -> Push {
    let pushes = positions.iter().map(|&position| game.push(Position::new(position)).unwrap());
    pushes.reduce(|_, later| later).unwrap()
}

pub fn digits(questions: &Questions) -> String {
    questions.digits().iter().map(ToString::to_string).collect()
}

/// Each stack's top, or `-`.
pub fn tops(game: &Game) -> String {
    let tops = game.rules().positions().map(|position| game.stacks().top(position));
    tops.map(|top| top.map_or("-".to_owned(), |digit| digit.to_string())).collect()
}

pub fn any_side() -> impl Strategy<Value = Side> {
    select(&Side::ALL)
}

/// Boards of every size, with every kind of tile anywhere.
pub fn any_board() -> impl Strategy<Value = Board> {
    let pipe = || {
        (any_side(), any_side())
            .prop_filter_map("two sides", |(one, other)| Pipe::joining(one, other))
    };
    select(Size::all().collect::<Vec<_>>()).prop_flat_map(move |size| {
        let filler = prop_oneof![
            Just(Tile::Free),
            Just(Tile::Plain),
            pipe().prop_map(Tile::Pipe),
            pipe().prop_map(Tile::Bolted),
        ];
        (prop::collection::vec(filler, size.area() - 2), any_side(), any_side())
            .prop_map(|(tiles, starter, end)| {
                [tiles, vec![Tile::Starter(starter), Tile::End(end)]].concat()
            })
            .prop_shuffle()
            .prop_map(move |mut tiles| {
                Board::new(Grid::from_fn(size, |_| tiles.pop().unwrap())).unwrap()
            })
    })
}
