//! What each exercise has next for the player.

use std::collections::BTreeSet;

use crate::app::model::content::{AnyRecipe, Challenge, Kind};
use crate::app::model::play::Exercise;
use crate::app::model::progress::Progress;
use crate::pipes::generator::Recipe;
use crate::pipes::{Size, Twist};
use crate::push_pop::puzzle;
use crate::rating::Rating;

/// A streak starts at this rating, and rises so much with each win.
const STREAK_START: Rating = Rating::new(650);
const STREAK_STEP: u16 = 75;
/// One level in so many has twists, and one in so many is larger.
const TWISTED_EVERY: usize = 3;
const LARGER_EVERY: usize = 5;
/// A newcomer's levels are all of the standard size.
const LARGER_FROM: Rating = Rating::new(1200);

impl Progress {
    /// The recipe of the next challenge of `exercise`. `None` for failures, which are not generated.
    pub fn coming(&self, kind: Kind, exercise: Exercise) -> Option<AnyRecipe> {
        let training = self.training(kind);
        let own = training.skill.rating();
        let (rating, number) = match exercise {
            Exercise::Rated => (own.plus(training.offset.points()), training.played()),
            Exercise::Streak => {
                let rise = training.streak.length.saturating_mul(STREAK_STEP);
                (
                    Rating::new(STREAK_START.get().saturating_add(rise)),
                    training.streak.length.into(),
                )
            }
            Exercise::Practice(motif) => return Some(AnyRecipe::practice(kind, motif, own)),
            Exercise::Free(grade) => return Some(grade.recipe()),
            Exercise::Failures => return None,
        };
        Some(match kind {
            Kind::Level => AnyRecipe::Level(self.level_recipe(rating, number + 1)),
            Kind::Puzzle => AnyRecipe::Puzzle(puzzle::generator::Recipe::near(rating)),
        })
    }

    fn level_recipe(&self, rating: Rating, number: usize) -> Recipe {
        let is_larger = number.is_multiple_of(LARGER_EVERY) && rating >= LARGER_FROM;
        let size = Size::new(Size::STANDARD.get() + u8::from(is_larger)).unwrap_or(Size::STANDARD);
        let plain = Recipe::rated(size, rating).near(rating);
        let twists = number.is_multiple_of(TWISTED_EVERY).then(|| self.twists_met());
        let twisted = plain.clone().with_some_of(twists.unwrap_or_default());
        if plain.rating().is_some_and(|it| twisted.ratings().contains(&it)) {
            twisted
        } else {
            plain
        }
    }

    /// Those of any level that the player has solved.
    fn twists_met(&self) -> BTreeSet<Twist> {
        let boards = self.solves.keys().filter_map(|challenge| match challenge {
            Challenge::Level(board) => Some(board),
            Challenge::Puzzle(_) => None,
        });
        boards.flat_map(|board| board.grid().tiles().filter_map(|(_, tile)| tile.twist())).collect()
    }
}
