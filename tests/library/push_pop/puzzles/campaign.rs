//! What `docs/maintainers/puzzles.md` says of the campaign.

use std::collections::HashSet;

use popnroll::push_pop::puzzle::Puzzle;
use popnroll::push_pop::puzzle::solver::{Budget, solve, yields_to_greed};
use popnroll::push_pop::{Position, Push, Score};
use serde::Deserialize;

use super::exhaustive;

#[derive(Deserialize)]
struct File {
    chapter: Vec<Chapter>,
}

#[derive(Deserialize)]
struct Chapter {
    level: Vec<Level>,
}

#[derive(Deserialize)]
struct Level {
    title: String,
    code: String,
    best: u64,
}

impl Level {
    fn puzzle(&self) -> Puzzle {
        self.code.parse().unwrap()
    }

    fn best_pushes(&self) -> Vec<Push> {
        let (verdict, mut game) = (solve(&self.puzzle(), &Budget::default()), self.puzzle().game());
        verdict.clearing().unwrap().positions().iter().map(|&it| game.push(it).unwrap()).collect()
    }

    fn longest_combo(&self) -> usize {
        self.best_pushes().iter().map(|push| push.waves().len()).max().unwrap()
    }
}

fn chapters() -> [Vec<Level>; 7] {
    let file: File = toml::from_str(include_str!("../../../../questions/puzzles.toml")).unwrap();
    let chapters: Vec<_> = file.chapter.into_iter().map(|chapter| chapter.level).collect();
    assert!(chapters.iter().all(|levels| levels.len() == 10));
    chapters.try_into().ok().unwrap()
}

#[test]
fn before_building_every_best_score_is_right_and_no_puzzle_has_over_three_clearings() {
    for level in chapters()[..6].iter().flatten() {
        let (best, clearings) = exhaustive::search(&level.puzzle().game());
        assert!(best == Some(Score::new(level.best)) && clearings <= 3, "{}", level.title);
    }
}

#[test]
fn no_two_are_the_same_puzzle_or_share_a_title() {
    let levels: Vec<_> = chapters().into_iter().flatten().collect();
    let puzzles: HashSet<_> = levels.iter().map(|level| level.puzzle().canonical()).collect();
    let titles: HashSet<_> = levels.iter().map(|level| &level.title).collect();
    assert_eq!((puzzles.len(), titles.len()), (70, 70));
}

#[test]
fn each_chapter_teaches_its_idea() {
    let [lines, pairs, uncovering, patience, triggers, cascades, _] = chapters();
    let has_pair = |level: &Level| {
        level.best_pushes().iter().flat_map(Push::waves).any(|wave| wave.matches().len() > 1)
    };
    assert!(lines.iter().all(|level| level.longest_combo() == 1 && !has_pair(level)));
    assert!(pairs.iter().all(|level| level.longest_combo() == 1 && has_pair(level)));
    assert!(uncovering.iter().all(|level| level.longest_combo() >= 2));
    let buries =
        |pair: &[Push]| pair[0].position() == pair[1].position() && pair[0].waves().is_empty();
    assert!(triggers.iter().all(|level| level.best_pushes().windows(2).any(buries)));
    assert!(cascades.iter().all(|level| level.longest_combo() >= 5));
    assert!(
        [patience, triggers, cascades].iter().flatten().all(|it| !yields_to_greed(&it.puzzle()))
    );
}

#[test]
fn hands_grow_from_one_to_nine() {
    let hands =
        chapters().map(|it| it.iter().map(|it| it.puzzle().hand().len()).collect::<Vec<_>>());
    assert_eq!((hands[0][0], hands[5][9], hands[6][9]), (1, 6, 9));
    assert!(hands[2..].is_sorted_by_key(|chapter| chapter.iter().sum::<usize>()));
}

/// Their hands are too long for the plain search, so the solver proves their best scores.
#[test]
fn the_shape_that_a_building_puzzle_names_makes_its_best_score() {
    let shapes = [
        ("443517", 2),
        ("010212", 2),
        ("344175", 2),
        ("446187", 2),
        ("3145078", 3),
        ("0210212", 3),
        ("026637", 3),
        ("44345217", 3),
        ("541404387", 3),
        ("148272601", 4),
    ];
    for (level, (shape, waves)) in chapters()[6].iter().zip(shapes) {
        let (puzzle, best) = (level.puzzle(), Score::new(level.best));
        let on_board: u8 =
            puzzle.stacks().rules().positions().map(|it| puzzle.stacks().size(it)).sum();
        assert!(on_board <= 3 && puzzle.hand().len() >= 6, "{}", level.title);
        assert_eq!(solve(&puzzle, &Budget::default()).best(), Some(best), "{}", level.title);

        let mut game = puzzle.game();
        shape.bytes().for_each(|stack| _ = game.push(Position::new(stack - b'0')).unwrap());
        assert_eq!(
            (game.is_cleared(), game.score(), game.best_combo().get()),
            (true, best, waves),
            "{}",
            level.title
        );
    }
}
