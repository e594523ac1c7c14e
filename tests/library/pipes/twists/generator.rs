//! Generated and scrambled boards with twists.

use std::collections::BTreeSet;

use popnroll::pipes::generator::{Difficulty, Recipe, Seed, generate, scramble};
use popnroll::pipes::solver::Cancel;
use popnroll::pipes::{Moves, Size, Twist};

use super::{board, par};

#[test]
fn a_twisted_level_has_a_proven_par_and_twists_that_matter() {
    let mut seen = BTreeSet::new();
    let grades =
        Size::all().flat_map(|size| Difficulty::all().map(move |it| Recipe::graded(size, it)));
    for (recipe, seed) in grades.zip(0..) {
        let level =
            generate(&recipe.clone().twisted(), Seed::new(seed), &Cancel::default()).unwrap();
        let (start, twists) = (level.board(), level.board().grid().twists().collect::<Vec<_>>());
        assert!(recipe.par().contains(&level.par()) && par(start) == Some(level.par()), "{start}");
        assert!((1..=2).contains(&twists.len()), "{start}");
        assert!(twists.iter().all(|&it| par(&start.without(it)) != Some(level.par())), "{start}");
        seen.extend(twists);
    }
    assert_eq!(seen.len(), 5);
}

#[test]
fn a_recipe_gets_the_twists_that_it_names() {
    for twist in Twist::all() {
        let recipe = Recipe::graded(Size::STANDARD, Difficulty::Medium).with_twists([twist]);
        let level = generate(&recipe, Seed::new(1), &Cancel::default()).unwrap();
        assert!(level.board().grid().twists().eq([twist]), "{}", level.board());
    }
}

#[test]
fn a_drawing_with_any_twists_is_scrambled_to_its_par() {
    // The second has more kinds of tile than can be packed.
    for code in ["xSx./Ec@q./x%lj./XxxX:dr", "S@h%qx./.xvx./PcjXx/..rhP/Ehjx.:rrrl"] {
        let level =
            scramble(&board(code), Moves::new(7), Seed::new(1), &Cancel::default()).unwrap();
        assert_eq!(par(level.board()), Some(Moves::new(7)));
    }
}
