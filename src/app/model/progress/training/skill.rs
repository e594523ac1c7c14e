//! The player's rating, by Glicko-2.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use crate::app::model::play::Ending;
use crate::rating::Rating;

const TAU: f64 = 0.75;
const FIRST: Glicko2Rating = Glicko2Rating { rating: 700.0, deviation: 500.0, volatility: 0.09 };
/// With this deviation or more, a rating is provisional.
const PROVISIONAL: f64 = 110.0;
/// A challenge's rating is only an estimate.
const CHALLENGE_DEVIATION: f64 = 80.0;
const LOWEST: f64 = 400.0;
const HIGHEST: f64 = 4000.0;
const HIGHEST_VOLATILITY: f64 = 0.1;

/// It displays as its rating, with a `?` while that is provisional.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill(Glicko2Rating);

/// A newcomer's. It is low, so that they win their first few.
impl Default for Skill {
    fn default() -> Self {
        Self(FIRST)
    }
}

impl Skill {
    /// From a rating, a deviation and a volatility, unless no play leads to those.
    pub fn new([rating, deviation, volatility]: [f64; 3]) -> Option<Self> {
        let is_possible = (LOWEST..=HIGHEST).contains(&rating)
            && (1.0..=FIRST.deviation).contains(&deviation)
            && (0.001..=HIGHEST_VOLATILITY).contains(&volatility);
        is_possible.then_some(Self(Glicko2Rating { rating, deviation, volatility }))
    }

    pub const fn figures(self) -> [f64; 3] {
        [self.0.rating, self.0.deviation, self.0.volatility]
    }

    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is in range")]
    pub fn rating(self) -> Rating {
        Rating::new(self.0.rating.round() as u16)
    }

    pub fn is_provisional(self) -> bool {
        self.0.deviation >= PROVISIONAL
    }

    /// Of winning a `challenge`.
    pub fn chance(self, challenge: Rating) -> f64 {
        expected_score(&self.0, &opponent(challenge)).0
    }

    #[must_use]
    pub fn after(self, challenge: Rating, ending: Ending) -> Self {
        let outcome = match ending {
            Ending::Won => Outcomes::WIN,
            Ending::Lost => Outcomes::LOSS,
            Ending::Skipped => return self,
        };
        let config = Glicko2Config { tau: TAU, ..Glicko2Config::new() };
        let (new, _) = glicko2(&self.0, &opponent(challenge), &outcome, &config);
        Self(Glicko2Rating {
            rating: new.rating.clamp(LOWEST, HIGHEST),
            deviation: new.deviation.clamp(1.0, FIRST.deviation),
            volatility: new.volatility.clamp(0.001, HIGHEST_VOLATILITY),
        })
    }

    /// The points that it would gain or lose.
    pub fn change(self, challenge: Rating, ending: Ending) -> i32 {
        i32::from(self.after(challenge, ending).rating().get()) - i32::from(self.rating().get())
    }
}

fn opponent(challenge: Rating) -> Glicko2Rating {
    Glicko2Rating { rating: challenge.get().into(), deviation: CHALLENGE_DEVIATION, ..FIRST }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.rating(), if self.is_provisional() { "?" } else { "" })
    }
}
