//! What a challenge turns on.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::excerpt::Excerpt;

/// An idea that a level or a puzzle needs, which the game calls a *theme*. It displays as, and
/// parses from, its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Motif {
    /// A tile that the route has no use for must slide out of the way.
    MakeRoom,
    /// Every shortest solution takes the pipes further from the nearest route at some point.
    StepBack,
    /// A tile waits aside, and then goes back.
    ParkATile,
    /// The route that the pipes are nearest to is not the quickest to build.
    WrongRoute,
    /// A pipe that looks placed must move.
    LooksPlaced,
    /// Walls change the par.
    Walls,
    /// A quicker route would miss a gem.
    Gems,
    /// A crossing must be moved, or passed twice.
    Crossings,
    /// A cog must be turned by sliding it.
    Cogs,
    /// The route must be built both to one portal and from the other.
    Portals,
    /// One wave pops two lines.
    TwoLines,
    /// A digit is laid where only a later one makes a line of it.
    Order,
    /// Every best clearing passes up the push that scores most at once.
    TurnPointsDown,
    /// A digit of the hand is covered by a later one, to pop when a cascade uncovers it.
    BuryTheTrigger,
    /// One push sets off four waves or more.
    LongCascade,
    /// The hand has more digits than the board, and builds a cascade.
    BuildFromNothing,
}

impl Motif {
    /// Those of Roll the Ball.
    pub const OF_LEVELS: [Self; 10] = [
        Self::MakeRoom,
        Self::StepBack,
        Self::ParkATile,
        Self::WrongRoute,
        Self::LooksPlaced,
        Self::Walls,
        Self::Gems,
        Self::Crossings,
        Self::Cogs,
        Self::Portals,
    ];
    /// Those of Push and Pop.
    pub const OF_PUZZLES: [Self; 6] = [
        Self::TwoLines,
        Self::Order,
        Self::TurnPointsDown,
        Self::BuryTheTrigger,
        Self::LongCascade,
        Self::BuildFromNothing,
    ];

    /// Every motif.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::OF_LEVELS.into_iter().chain(Self::OF_PUZZLES)
    }

    /// In small letters.
    pub const fn name(self) -> &'static str {
        match self {
            Self::MakeRoom => "make room",
            Self::StepBack => "step back",
            Self::ParkATile => "park a tile",
            Self::WrongRoute => "wrong route",
            Self::LooksPlaced => "looks placed",
            Self::Walls => "walls",
            Self::Gems => "gems",
            Self::Crossings => "crossings",
            Self::Cogs => "cogs",
            Self::Portals => "portals",
            Self::TwoLines => "two lines at once",
            Self::Order => "order",
            Self::TurnPointsDown => "turn points down",
            Self::BuryTheTrigger => "bury the trigger",
            Self::LongCascade => "long cascade",
            Self::BuildFromNothing => "build from nothing",
        }
    }
}

impl fmt::Display for Motif {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is not the name of a [`Motif`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{} is not a theme", Excerpt(.0))]
pub struct UnknownMotif(String);

impl FromStr for Motif {
    type Err = UnknownMotif;

    fn from_str(name: &str) -> Result<Self, UnknownMotif> {
        Self::all().find(|motif| motif.name() == name).ok_or_else(|| UnknownMotif(name.to_owned()))
    }
}

/// A set of motifs. It displays as their names, with commas between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Motifs(u32);

impl Motifs {
    /// Whether `motif` is one of them.
    pub const fn contains(self, motif: Motif) -> bool {
        self.0 >> motif as u32 & 1 == 1
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of [`Motif::all`].
    pub fn iter(self) -> impl Iterator<Item = Motif> {
        Motif::all().filter(move |&motif| self.contains(motif))
    }
}

impl FromIterator<Motif> for Motifs {
    fn from_iter<I: IntoIterator<Item = Motif>>(motifs: I) -> Self {
        Self(motifs.into_iter().fold(0, |bits, motif| bits | 1 << motif as u32))
    }
}

impl fmt::Display for Motifs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Motif::name).collect::<Vec<_>>().join(", "))
    }
}
