//! A playable position, and the one move that changes it.

use thiserror::Error;

use super::{Cell, Grid, Passage, Side, Size, Tile, Twist};

/// A [`Grid`] with exactly one starter and one end, and two portals or none.
///
/// It displays as, and parses from, a board code such as `Sxxx/vxxx/vhxx/l.HE:dl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board(Grid);

/// Why a [`Grid`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There is no starter.
    #[error("no Starter tile")]
    NoStarter,
    /// There is no end.
    #[error("no End tile")]
    NoEnd,
    /// There are starters in both of these cells.
    #[error("two Starter tiles, at {0} and {1}")]
    SecondStarter(Cell, Cell),
    /// There are ends in both of these cells.
    #[error("two End tiles, at {0} and {1}")]
    SecondEnd(Cell, Cell),
    /// There are portals in these cells, which are not a pair.
    #[error("{}; a board has two or none", portals_at(.0))]
    Portals(Vec<Cell>),
}

fn portals_at(cells: &[Cell]) -> String {
    let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
    let count =
        if cells.len() == 1 { "one portal".to_owned() } else { format!("{} portals", cells.len()) };
    format!("{count}, at {}", names.join(" "))
}

/// One move: a tile goes to the next cell.
///
/// It displays as, and parses from, its row, its column and a side: `32d` slides `[3,2]` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    from: Cell,
    towards: Side,
}

/// Why a [`Slide`] was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SlideError {
    /// The cell to slide from is free.
    #[error("There is no tile there")]
    NoTile,
    /// The tile is a bolted pipe.
    #[error("That pipe is bolted down")]
    Bolted,
    /// The tile is the starter.
    #[error("The starter cannot move")]
    Starter,
    /// The tile is the end.
    #[error("The end cannot move")]
    End,
    /// The cell to slide to is not free.
    #[error("Another tile is in the way")]
    Blocked,
    /// One of the two cells is off the board.
    #[error("That is the edge of the board")]
    Edge,
    /// No cell next to the tile is free.
    #[error("That tile has no free cell beside it")]
    HemmedIn,
    /// The [`Game`](super::Game) is over.
    #[error("The level is solved")]
    Solved,
    /// The tile is a wall.
    #[error("A wall cannot move")]
    Wall,
    /// The tile is a portal.
    #[error("A portal cannot move")]
    Portal,
}

impl Slide {
    /// The tile in `from` goes one cell `towards` a side.
    pub const fn new(from: Cell, towards: Side) -> Self {
        Self { from, towards }
    }

    /// Where the tile starts.
    pub const fn from(self) -> Cell {
        self.from
    }

    /// Which way it goes.
    pub const fn towards(self) -> Side {
        self.towards
    }

    /// Where it ends up; where it started, for a slide that leaves every board.
    pub fn to(self) -> Cell {
        self.from.neighbour(self.towards, Size::LARGEST).unwrap_or(self.from)
    }

    /// The slide that takes this one back.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(self.to(), self.towards.opposite())
    }
}

impl Board {
    /// Checks that `grid` can be played.
    ///
    /// # Errors
    /// Unless it has exactly one starter and one end, and two portals or none.
    pub fn new(grid: Grid) -> Result<Self, BoardError> {
        let mut starters = grid.starters().map(|(cell, _)| cell);
        let mut ends = grid.ends().map(|(cell, _)| cell);
        match (starters.next(), starters.next(), ends.next(), ends.next()) {
            (Some(one), Some(other), ..) => Err(BoardError::SecondStarter(one, other)),
            (.., Some(one), Some(other)) => Err(BoardError::SecondEnd(one, other)),
            (None, ..) => Err(BoardError::NoStarter),
            (.., None, _) => Err(BoardError::NoEnd),
            _ if matches!(grid.portals().count(), 0 | 2) => Ok(Self(grid)),
            _ => Err(BoardError::Portals(grid.portals().map(|(cell, _)| cell).collect())),
        }
    }

    /// Its tiles.
    pub const fn grid(&self) -> &Grid {
        &self.0
    }

    /// Its width and height.
    pub const fn size(&self) -> Size {
        self.0.size()
    }

    /// As [`Grid::path`].
    pub fn path(&self) -> Vec<Passage> {
        self.0.path()
    }

    /// Whether pipes join the starter to the end, past every gem.
    pub fn is_solved(&self) -> bool {
        self.0.missed_gems() == Some(0)
    }

    /// The same board with one twist taken out: its gems or cogs become plain pipes, and its walls,
    /// crossings or portals plain tiles.
    #[must_use]
    pub fn without(&self, twist: Twist) -> Self {
        Self(Grid::from_fn(self.size(), |cell| match self.0[cell] {
            tile if tile.twist() != Some(twist) => tile,
            Tile::BoltedGem(pipe) => Tile::Bolted(pipe),
            tile => tile.pipe().map_or(Tile::Plain, Tile::Pipe),
        }))
    }

    /// Every legal slide, in reading order of the tiles.
    pub fn slides(&self) -> impl Iterator<Item = Slide> {
        self.size().cells().flat_map(|cell| self.legal_slides_from(cell))
    }

    /// The legal slides of the tile in `cell`: at least one.
    ///
    /// # Errors
    /// With the reason why the tile cannot slide anywhere.
    pub fn slides_from(&self, cell: Cell) -> Result<Vec<Slide>, SlideError> {
        self.movable_tile(cell)?;
        let slides: Vec<_> = self.legal_slides_from(cell).collect();
        if slides.is_empty() { Err(SlideError::HemmedIn) } else { Ok(slides) }
    }

    /// Slides a tile, whether or not the board is solved.
    ///
    /// # Errors
    /// When the tile cannot move, or cannot go there. The board is then unchanged.
    pub fn slide(&mut self, slide: Slide) -> Result<(), SlideError> {
        let to = self.destination(slide)?;
        self.0.set(to, self.0[slide.from].slid(slide.towards));
        self.0.set(slide.from, Tile::Free);
        Ok(())
    }

    fn legal_slides_from(&self, cell: Cell) -> impl Iterator<Item = Slide> {
        let slides = Side::ALL.map(|side| Slide::new(cell, side));
        slides.into_iter().filter(|&slide| self.destination(slide).is_ok())
    }

    fn movable_tile(&self, cell: Cell) -> Result<(), SlideError> {
        match self.0.get(cell).ok_or(SlideError::Edge)? {
            Tile::Plain | Tile::Pipe(_) | Tile::Gem(_) | Tile::Crossing | Tile::Cog(_) => Ok(()),
            Tile::Free => Err(SlideError::NoTile),
            Tile::Bolted(_) | Tile::BoltedGem(_) | Tile::BoltedCrossing => Err(SlideError::Bolted),
            Tile::Wall => Err(SlideError::Wall),
            Tile::Portal(_) => Err(SlideError::Portal),
            Tile::Starter(_) => Err(SlideError::Starter),
            Tile::End(_) => Err(SlideError::End),
        }
    }

    fn destination(&self, slide: Slide) -> Result<Cell, SlideError> {
        self.movable_tile(slide.from)?;
        let to = slide.from.neighbour(slide.towards, self.size()).ok_or(SlideError::Edge)?;
        if self.0[to] == Tile::Free { Ok(to) } else { Err(SlideError::Blocked) }
    }
}
