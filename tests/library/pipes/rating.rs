//! The ratings and motifs of levels, and levels that are made to them.

use popnroll::pipes::generator::{GenerateError, Level, Recipe, Seed, generate};
use popnroll::pipes::rating::rate;
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{Board, Size, Twist, level};
use popnroll::rating::{Appraisal, Motif, Rating};

use super::hauler;
use crate::support::board;

fn appraisal(board: &Board) -> Appraisal {
    rate(board, &Budget::default()).unwrap()
}

fn batch(recipe: &Recipe, count: u64) -> impl Iterator<Item = Level> {
    (0..count).map(|index| generate(recipe, Seed::new(3).nth(index), &Cancel::default()).unwrap())
}

fn campaign_level(number: usize) -> Board {
    let path = format!("{}/levels/level{number:03}.txt", env!("CARGO_MANIFEST_DIR"));
    level::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A change to the simulated players may change these; a change of machine may not.
#[test]
fn a_board_has_the_same_rating_on_every_machine() {
    let rated = [1, 14, 27, 54, 72, 100].map(|number| {
        let Appraisal { rating, motifs, .. } = appraisal(&campaign_level(number));
        format!("{rating} {motifs}")
    });
    assert_eq!(
        rated,
        [
            "600 ",
            "870 make room",
            "1550 step back, looks placed",
            "2000 make room, step back, wrong route, looks placed",
            "2260 make room, step back, park a tile, looks placed",
            "2600 make room, step back, park a tile, wrong route, looks placed"
        ]
    );
}

#[test]
fn a_mirror_image_is_rated_alike() {
    let [one, other] = ["rExj/vx../VJqx/LHrS:ul", "lxEq/..xv/xrLV/SqHJ:ur"].map(board);
    assert_eq!(appraisal(&one), appraisal(&other));
}

#[test]
fn the_campaign_rises_across_the_scale() {
    let ratings: Vec<_> = (1..=100).map(|it| appraisal(&campaign_level(it)).rating.get()).collect();
    let fifths: Vec<_> = ratings.chunks(20).map(|it| it.iter().sum::<u16>() / 20).collect();
    assert!(fifths.is_sorted() && fifths[0] < 900 && fifths[4] > 2300, "{fifths:?}");
}

#[test]
fn a_long_haul_is_rated_below_a_short_trick() {
    let [haul, trick] = ["rqvv/SrJj/xqE./lxL.:ud", ".xHQ/.vRj/rSlq/xxjE:uu"].map(board);
    let par = |board| solve(board, &Budget::default()).par().unwrap().get();
    assert!(par(&haul) > 2 * par(&trick));
    assert!(appraisal(&haul).rating.plus(700) < appraisal(&trick).rating);
}

#[test]
fn a_step_back_is_what_a_hauler_cannot_do() {
    for start in (21..=70).map(campaign_level) {
        let par = solve(&start, &Budget::default()).par().unwrap();
        let steps_back = appraisal(&start).motifs.contains(Motif::StepBack);
        assert_ne!(steps_back, hauler::makes_par(&start, par), "{start}");
    }
}

#[test]
fn a_twist_is_a_motif_only_where_it_needs_a_decision() {
    let has = |code, motif| appraisal(&board(code)).motifs.contains(motif);
    assert!(has("S.Px/xhxx/P.Ex/xhxx:rllr", Motif::Portals));
    assert!(!has("S.Px/xhxx/PHEx/xxxx:rllr", Motif::Portals), "bolted pipe has joined one");
    assert!(has("S.E/x@vx/xxx:rl", Motif::Cogs));
    assert!(!has("S.E/xhx/x@lx:rl", Motif::Cogs), "it lies idle");
    assert!(!has("S.E/xhx/XXX:rl", Motif::Walls), "they are in no tile's way");
}

/// There are 479 million ways to pair its twelve pipes with their places.
#[test]
fn many_pipes_of_one_shape_are_rated() {
    let easy = appraisal(&board("S....Q/xhhhhV/R....J/Vhhhhx/L....E/xhhhhx:rl"));
    assert!(easy.rating < Rating::new(1000) && easy.motifs.is_empty(), "{easy:?}");
}

#[test]
fn what_has_no_par_within_the_budget_has_no_rating() {
    for code in ["ShE/xxx/xx.:rl", "S.E/xvx/xxx:rl"] {
        assert_eq!(rate(&board(code), &Budget::default()), None);
    }
    for budget in [Budget::default().with_nodes(500), Budget::default().with_memory(1 << 16)] {
        assert_eq!(rate(&campaign_level(100), &budget), None);
    }
}

#[test]
fn every_size_is_made_to_both_ends_of_its_range_and_between() {
    for size in Size::all() {
        let (lowest, highest) = Recipe::rated(size, Rating::LOWEST).ratings().into_inner();
        for aim in [lowest, Rating::new(1500), highest] {
            for level in batch(&Recipe::rated(size, aim), 1) {
                let rating = appraisal(level.board()).rating;
                assert!(rating.distance(aim) <= Rating::TOLERANCE, "{} for {aim}", level.board());
                assert_eq!(solve(level.board(), &Budget::default()).par(), Some(level.par()));
            }
        }
    }
}

#[test]
fn a_hauler_makes_par_at_900_but_not_at_2100_where_levels_are_short() {
    for (rating, is_hauled) in [(900, true), (2100, false)] {
        for level in batch(&Recipe::rated(Size::STANDARD, Rating::new(rating)), 12) {
            assert!(level.par().get() <= 16, "{}", level.board());
            assert_eq!(
                hauler::makes_par(level.board(), level.par()),
                is_hauled,
                "{}",
                level.board()
            );
        }
    }
}

#[test]
fn every_motif_can_be_practised_at_any_strength() {
    for motif in Motif::OF_LEVELS {
        for rating in [400, 1500] {
            for level in batch(&Recipe::practice(Size::STANDARD, motif, Rating::new(rating)), 1) {
                assert!(appraisal(level.board()).motifs.contains(motif), "{}", level.board());
            }
        }
    }
}

#[test]
fn a_rated_level_has_only_the_twists_on_offer_and_each_needs_a_decision() {
    let offer = [Twist::Cog, Twist::Portal];
    for level in batch(&Recipe::rated(Size::STANDARD, Rating::new(1800)).with_some_of(offer), 6) {
        let (twists, motifs): (Vec<_>, _) =
            (level.board().grid().twists().collect(), appraisal(level.board()).motifs);
        assert!(!twists.is_empty(), "{}", level.board());
        assert!(
            twists.iter().all(|it| offer.contains(it) && motifs.contains(it.motif())),
            "{}",
            level.board()
        );
    }
}

#[test]
fn a_rating_out_of_reach_is_refused_with_the_range() {
    let recipe = Recipe::rated(Size::SMALLEST, Rating::new(2500));
    let error = generate(&recipe, Seed::new(1), &Cancel::default()).unwrap_err();
    assert!(matches!(error, GenerateError::RatingOutOfReach { .. }));
    assert_eq!(
        error.to_string(),
        "cannot make a rating of 2500; such 3x3 levels are rated 600 to 2100"
    );
}
