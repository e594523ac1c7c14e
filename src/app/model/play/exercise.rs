//! The ways to train, and how a try at one of their challenges ends.

use crate::app::model::content::{Grade, RatedChallenge};
use crate::app::text::{Name, capitalised};
use crate::rating::Motif;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// The only one that changes the player's rating.
    Rated,
    Streak,
    Practice(Motif),
    /// Challenges that were lost, again.
    Failures,
    /// It has no assignments. Its solves earn stars, like those of any other level.
    Free(Grade),
}

impl Exercise {
    pub fn name(self) -> Name {
        Name::new(match self {
            Self::Rated => "Training".to_owned(),
            Self::Streak => "Streak".to_owned(),
            Self::Practice(motif) => format!("Practice: {}", capitalised(motif)),
            Self::Failures => "Replay of a failure".to_owned(),
            Self::Free(grade) => format!("Free play {grade}"),
        })
    }

    /// Whether a loss costs something.
    pub const fn has_stakes(self) -> bool {
        matches!(self, Self::Rated | Self::Streak)
    }
}

/// A challenge that has been dealt, and whose first try has yet to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub exercise: Exercise,
    pub rated: RatedChallenge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    Skipped,
}

/// What to look for in a challenge that has `motif`.
pub const fn motif_idea(motif: Motif) -> &'static str {
    match motif {
        Motif::MakeRoom => "A tile that the route does not need is in the way.",
        Motif::StepBack => "Some move must take the pipes further from their route.",
        Motif::ParkATile => "A tile must wait aside, and then go back.",
        Motif::WrongRoute => "The route that looks nearest is not the quickest to build.",
        Motif::LooksPlaced => "A pipe that looks placed must move.",
        Motif::Walls => "Walls never move, so tiles must go round them.",
        Motif::Gems => "The route must pass every gem, and the quickest one would not.",
        Motif::Crossings => "A crossing serves as either straight pipe, or as both.",
        Motif::Cogs => "A cog turns as it slides, so where it ends decides its shape.",
        Motif::Portals => "Build the route to one portal, and on from the other.",
        Motif::TwoLines => "One wave must pop two lines.",
        Motif::Order => "Lay a digit where a later one will make a line of it.",
        Motif::TurnPointsDown => "The push that scores most at once is a trap.",
        Motif::BuryTheTrigger => "Cover a digit of your own, for a cascade to uncover.",
        Motif::LongCascade => "One push must set off four waves or more.",
        Motif::BuildFromNothing => "Build a cascade almost from your hand alone.",
    }
}
