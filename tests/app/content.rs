//! The campaigns as they are built in, and the names and order of level files.

use std::path::Path;

use popnroll::app::cli::generate::spread;
use popnroll::app::model::content::{LevelOrder, Naming, Pack, as_file_name, campaign};
use popnroll::app::text::joined;
use popnroll::pipes::Moves;

#[test]
fn every_level_has_a_board_a_par_and_a_chapter() {
    let pack = campaign::levels();
    assert_eq!(pack.starts().count(), 100);
    assert!(pack.levels.iter().all(|level| level.par.is_some()));
    assert_eq!(pack.chapters.last().map(|chapter| chapter.levels.clone()), Some(90..100));
}

#[test]
fn every_twist_and_puzzle_has_a_start_a_par_and_a_title() {
    is_whole(&campaign::twists(), 6);
    is_whole(&campaign::puzzles(), 7);
}

fn is_whole(pack: &Pack, chapters: usize) {
    assert_eq!((pack.starts().count(), pack.chapters.len()), (10 * chapters, chapters));
    assert!(pack.levels.iter().all(|level| level.par.is_some() && level.title.is_some()));
}

fn paths<'a>(names: &[&'a str]) -> Vec<&'a Path> {
    names.iter().copied().map(Path::new).collect()
}

#[test]
fn a_title_with_a_ligature_makes_a_file_name() {
    assert_eq!(as_file_name("سلام: 1"), "سلام 1");
}

#[track_caller]
fn assert_in_order(names: &[&str]) {
    let (mut sorted, order) = (paths(names), LevelOrder::of(paths(names)));
    sorted.reverse();
    sorted.sort_by(|one, other| order.compare(one, other));
    assert_eq!(sorted, paths(names));
}

#[test]
fn levels_sort_by_their_last_number() {
    assert_in_order(&[
        "0.txt",
        "level02.csv",
        "level2.txt",
        "course1242_spring2022_level3.txt",
        "Level 10.txt",
        "99999999999999999999999.txt",
        "bonus.txt",
        "extra.txt",
    ]);
}

#[test]
fn a_number_that_every_name_starts_with_leads() {
    assert_in_order(&["03 Catch 22.txt", "5 Tight.txt", "2022_level9.txt", "2022_level10.txt"]);
    assert_in_order(&["05 Tight.txt", "level6.txt", "03 Catch 22.txt"]);
}

#[test]
fn a_new_level_is_named_after_the_last() {
    let following = |names: &[&str]| {
        LevelOrder::of(paths(names))
            .following("".as_ref(), &paths(names), Naming::LikeTheLast("puzzle"))
            .next()
            .unwrap()
    };
    assert_eq!(following(&["x2022_l007.csv", "bonus.txt"]), Path::new("x2022_l008.csv"));
    assert_eq!(following(&["03 Catch 22.txt"]), Path::new("04.txt"));
    assert_eq!(following(&[]), Path::new("puzzle1.txt"));
}

#[test]
fn the_pars_of_a_generated_course_are_spread_evenly() {
    let pars =
        |least, most, count| joined(spread(&(Moves::new(least)..=Moves::new(most)), count), " ");
    assert_eq!(pars(4, 20, 5), "4 8 12 16 20");
    assert_eq!(pars(3, 6, 4), "3 4 5 6");
    assert_eq!(pars(0, 3, 7), "1 1 2 2 2 3 3");
    assert_eq!([pars(7, 12, 1), pars(0, 0, 2)], ["9", "0 0"]);
}
