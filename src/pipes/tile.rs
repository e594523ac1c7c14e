//! What a cell can hold.

use std::fmt;

use super::Side;
use crate::rating::Motif;

/// The shape of a pipe, named by the sides that it joins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Pipe {
    /// `│`
    Vertical,
    /// `─`
    Horizontal,
    /// `┘`, `00` in a level file.
    UpLeft,
    /// `└`, `01` in a level file.
    UpRight,
    /// `┐`, `10` in a level file.
    DownLeft,
    /// `┌`, `11` in a level file.
    DownRight,
}

impl Pipe {
    pub(crate) const ALL: [Self; 6] = [
        Self::Vertical,
        Self::Horizontal,
        Self::UpLeft,
        Self::UpRight,
        Self::DownLeft,
        Self::DownRight,
    ];

    /// The pipe between two different sides.
    pub fn joining(one: Side, other: Side) -> Option<Self> {
        Self::ALL.into_iter().find(|pipe| pipe.exit(one) == Some(other))
    }

    /// Where a ball that comes in on `entry` leaves, if it can come in there.
    pub fn exit(self, entry: Side) -> Option<Side> {
        match self.sides() {
            [one, other] | [other, one] if one == entry => Some(other),
            _ => None,
        }
    }

    pub(crate) const fn sides(self) -> [Side; 2] {
        match self {
            Self::Vertical => [Side::Up, Side::Down],
            Self::Horizontal => [Side::Left, Side::Right],
            Self::UpLeft => [Side::Up, Side::Left],
            Self::UpRight => [Side::Up, Side::Right],
            Self::DownLeft => [Side::Down, Side::Left],
            Self::DownRight => [Side::Down, Side::Right],
        }
    }

    pub(crate) const fn is_straight(self) -> bool {
        matches!(self, Self::Vertical | Self::Horizontal)
    }

    const fn turned(self) -> Self {
        match self {
            Self::Vertical => Self::Horizontal,
            Self::Horizontal => Self::Vertical,
            Self::UpLeft => Self::UpRight,
            Self::UpRight => Self::DownRight,
            Self::DownRight => Self::DownLeft,
            Self::DownLeft => Self::UpLeft,
        }
    }
}

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing: a neighbour can slide here.
    Free,
    /// A tile that slides and has no pipe.
    Plain,
    /// A pipe that slides.
    Pipe(Pipe),
    /// A pipe that stays where it is.
    Bolted(Pipe),
    /// Where the ball starts, open on one side.
    Starter(Side),
    /// Where the ball ends, open on one side.
    End(Side),
    /// A tile that stays where it is and has no pipe.
    Wall,
    /// A pipe that slides, with a gem that the route must pass.
    Gem(Pipe),
    /// The same, but it stays where it is.
    BoltedGem(Pipe),
    /// Two straight pipes, one across the other, that slide as one.
    Crossing,
    /// The same, but it stays where it is.
    BoltedCrossing,
    /// A pipe that turns as it slides, as it lies now. See [`Tile::slid`].
    Cog(Pipe),
    /// One of a pair, open on one side. The ball goes in at one and comes out of the other.
    Portal(Side),
}

/// A kind of tile that the original game lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is explained as a `Tile`")]
pub enum Twist {
    Wall,
    Gem,
    Crossing,
    Cog,
    Portal,
}

impl Twist {
    /// Every twist.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Wall, Self::Gem, Self::Crossing, Self::Cog, Self::Portal].into_iter()
    }

    /// The motif of a level in which it needs a decision.
    pub const fn motif(self) -> Motif {
        match self {
            Self::Wall => Motif::Walls,
            Self::Gem => Motif::Gems,
            Self::Crossing => Motif::Crossings,
            Self::Cog => Motif::Cogs,
            Self::Portal => Motif::Portals,
        }
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wall => "wall",
            Self::Gem => "gem",
            Self::Crossing => "crossing",
            Self::Cog => "cog",
            Self::Portal => "portal",
        })
    }
}

impl Tile {
    /// Every tile.
    // The compiler cannot check this list, but tests check every other against it.
    pub fn all() -> impl Iterator<Item = Self> {
        let shaped = [Self::Pipe, Self::Bolted, Self::Gem, Self::BoltedGem, Self::Cog];
        let pipes = Pipe::ALL.into_iter().flat_map(move |pipe| shaped.map(|tile| tile(pipe)));
        let facing = [Self::Starter, Self::End, Self::Portal];
        let ends = Side::ALL.into_iter().flat_map(move |side| facing.map(|tile| tile(side)));
        let others = [Self::Free, Self::Plain, Self::Wall, Self::Crossing, Self::BoltedCrossing];
        others.into_iter().chain(pipes).chain(ends)
    }

    /// Whether a player can slide it.
    pub const fn is_movable(self) -> bool {
        matches!(self, Self::Plain | Self::Pipe(_) | Self::Gem(_) | Self::Crossing | Self::Cog(_))
    }

    /// Its pipe, if it has exactly one.
    pub const fn pipe(self) -> Option<Pipe> {
        match self {
            Self::Pipe(pipe)
            | Self::Bolted(pipe)
            | Self::Gem(pipe)
            | Self::BoltedGem(pipe)
            | Self::Cog(pipe) => Some(pipe),
            _ => None,
        }
    }

    /// The one side that a starter, an end or a portal is open on.
    pub const fn opening(self) -> Option<Side> {
        match self {
            Self::Starter(side) | Self::End(side) | Self::Portal(side) => Some(side),
            _ => None,
        }
    }

    /// `None` for the tiles of the original game.
    pub const fn twist(self) -> Option<Twist> {
        match self {
            Self::Wall => Some(Twist::Wall),
            Self::Gem(_) | Self::BoltedGem(_) => Some(Twist::Gem),
            Self::Crossing | Self::BoltedCrossing => Some(Twist::Crossing),
            Self::Cog(_) => Some(Twist::Cog),
            Self::Portal(_) => Some(Twist::Portal),
            Self::Free
            | Self::Plain
            | Self::Pipe(_)
            | Self::Bolted(_)
            | Self::Starter(_)
            | Self::End(_) => None,
        }
    }

    /// The same tile a quarter turn clockwise. Level makers turn tiles; players turn only cogs.
    #[must_use]
    pub const fn turned(self) -> Self {
        match (self.pipe(), self.opening()) {
            (Some(pipe), _) => self.with_pipe(pipe.turned()),
            (_, Some(side)) => self.with_opening(side.clockwise()),
            (None, None) => self,
        }
    }

    /// What it becomes by a slide: a cog turns a quarter clockwise as it goes right or down, and a
    /// quarter back as it goes left or up.
    #[must_use]
    pub const fn slid(self, towards: Side) -> Self {
        match (self, towards) {
            (Self::Cog(_), Side::Right | Side::Down) => self.turned(),
            (Self::Cog(_), Side::Left | Side::Up) => self.turned().turned().turned(),
            _ => self,
        }
    }

    pub(crate) const fn with_pipe(self, pipe: Pipe) -> Self {
        match self {
            Self::Pipe(_) => Self::Pipe(pipe),
            Self::Bolted(_) => Self::Bolted(pipe),
            Self::Gem(_) => Self::Gem(pipe),
            Self::BoltedGem(_) => Self::BoltedGem(pipe),
            Self::Cog(_) => Self::Cog(pipe),
            _ => self,
        }
    }

    pub(crate) const fn with_opening(self, side: Side) -> Self {
        match self {
            Self::Starter(_) => Self::Starter(side),
            Self::End(_) => Self::End(side),
            Self::Portal(_) => Self::Portal(side),
            _ => self,
        }
    }
}
