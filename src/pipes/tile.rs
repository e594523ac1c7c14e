//! What a cell can hold.

use super::Side;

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
}

impl Tile {
    /// Every tile. The compiler cannot check this list, but tests check every other against it.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let pipes = Pipe::ALL.into_iter().flat_map(|pipe| [Self::Pipe(pipe), Self::Bolted(pipe)]);
        let ends = Side::ALL.into_iter().flat_map(|side| [Self::Starter(side), Self::End(side)]);
        [Self::Free, Self::Plain].into_iter().chain(pipes).chain(ends)
    }

    /// Whether a player can slide it.
    pub const fn is_movable(self) -> bool {
        match self {
            Self::Plain | Self::Pipe(_) => true,
            Self::Free | Self::Bolted(_) | Self::Starter(_) | Self::End(_) => false,
        }
    }

    /// Its pipe, bolted or not.
    pub const fn pipe(self) -> Option<Pipe> {
        match self {
            Self::Pipe(pipe) | Self::Bolted(pipe) => Some(pipe),
            Self::Free | Self::Plain | Self::Starter(_) | Self::End(_) => None,
        }
    }

    /// The same tile a quarter turn clockwise. Level makers turn tiles; players never do.
    #[must_use]
    pub const fn turned(self) -> Self {
        match self {
            Self::Free | Self::Plain => self,
            Self::Pipe(pipe) => Self::Pipe(pipe.turned()),
            Self::Bolted(pipe) => Self::Bolted(pipe.turned()),
            Self::Starter(side) => Self::Starter(side.clockwise()),
            Self::End(side) => Self::End(side.clockwise()),
        }
    }
}
