//! A level or a puzzle as the editor has it, playable or not.

use std::fmt;
use std::str::FromStr;

use super::challenge::{Challenge, Kind};
use crate::app::text::{capitalised, joined};
use crate::pipes::{Board, Cell, Grid, Size, Tile};
use crate::push_pop::puzzle::{LONGEST_HAND, Puzzle};
use crate::push_pop::{Digit, Position, Rules, Stacks};

/// Its default is blank.
pub trait Drawing: Clone + Default + PartialEq + Into<AnyDrawing> + 'static {
    type Start: Into<Challenge>;
    const KIND: Kind;

    /// `None` for a drawing of the other game.
    fn of(any: &AnyDrawing) -> Option<Self>;

    /// Or else why it cannot be played yet.
    fn start(&self) -> Result<Self::Start, String>;

    fn challenge(&self) -> Result<Challenge, String> {
        self.start().map(Into::into)
    }
}

/// It displays as, and parses from, a code that need not be valid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyDrawing {
    Tiles(TileDrawing),
    Stacks(Box<StackDrawing>),
}

impl AnyDrawing {
    /// A blank one for the same game.
    #[must_use]
    pub fn blanked(&self) -> Self {
        match self {
            Self::Tiles(_) => TileDrawing::default().into(),
            Self::Stacks(_) => StackDrawing::default().into(),
        }
    }

    pub const fn noun(&self) -> &'static str {
        if matches!(self, Self::Tiles(_)) { "level" } else { "puzzle" }
    }
}

impl Drawing for TileDrawing {
    type Start = Board;
    const KIND: Kind = Kind::Level;

    fn of(any: &AnyDrawing) -> Option<Self> {
        if let AnyDrawing::Tiles(tiles) = any { Some(*tiles) } else { None }
    }

    fn start(&self) -> Result<Self::Start, String> {
        Board::new(self.0).map_err(|why| format!("The level has {why}"))
    }
}

impl Drawing for StackDrawing {
    type Start = Puzzle;
    const KIND: Kind = Kind::Puzzle;

    fn of(any: &AnyDrawing) -> Option<Self> {
        if let AnyDrawing::Stacks(stacks) = any { Some((**stacks).clone()) } else { None }
    }

    fn start(&self) -> Result<Self::Start, String> {
        Puzzle::new(self.stacks.clone(), &self.hand).map_err(capitalised)
    }
}

impl From<TileDrawing> for AnyDrawing {
    fn from(tiles: TileDrawing) -> Self {
        Self::Tiles(tiles)
    }
}

impl From<StackDrawing> for AnyDrawing {
    fn from(stacks: StackDrawing) -> Self {
        Self::Stacks(Box::new(stacks))
    }
}

impl From<&Challenge> for AnyDrawing {
    fn from(code: &Challenge) -> Self {
        match code {
            Challenge::Level(board) => TileDrawing(*board.grid()).into(),
            Challenge::Puzzle(puzzle) => {
                StackDrawing { stacks: puzzle.stacks().clone(), hand: puzzle.hand().to_vec() }
                    .into()
            }
        }
    }
}

impl fmt::Display for AnyDrawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tiles(tiles) => tiles.0.fmt(f),
            Self::Stacks(stacks) => stacks.fmt(f),
        }
    }
}

#[derive(Debug)]
pub struct NoDrawing;

impl FromStr for AnyDrawing {
    type Err = NoDrawing;

    fn from_str(code: &str) -> Result<Self, NoDrawing> {
        let tiles = code.parse().ok().map(|grid| TileDrawing(grid).into());
        tiles.or_else(|| StackDrawing::read(code).map(Self::from)).ok_or(NoDrawing)
    }
}

/// Has at most one starter and one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileDrawing(pub Grid);

impl Default for TileDrawing {
    fn default() -> Self {
        Self(Grid::from_fn(Size::STANDARD, |_| Tile::Free))
    }
}

impl TileDrawing {
    /// A starter or an end moves here if it is elsewhere, and turns if it is here already. So
    /// does a portal turn.
    pub fn painted(self, cell: Cell, tile: Tile) -> Grid {
        if let Tile::Portal(_) = tile {
            let tile = if let here @ Tile::Portal(_) = self.0[cell] { here.turned() } else { tile };
            return self.with(cell, self.facing_inward(cell, tile));
        }
        let (Tile::Starter(_) | Tile::End(_)) = tile else { return self.with(cell, tile) };
        let same_kind = |(_, other): &(Cell, Tile)| {
            std::mem::discriminant(other) == std::mem::discriminant(&tile)
        };
        let (drawing, tile) = match self.0.tiles().find(same_kind) {
            Some((old, placed)) if old == cell => (self, placed.turned()),
            Some((old, placed)) => (Self(self.erased(old)), placed),
            None => (self, tile),
        };
        drawing.with(cell, self.facing_inward(cell, tile))
    }

    /// Paints `to`, and the cells that a quick pointer passed on a straight way from `from`.
    pub fn stroked(mut self, from: Cell, to: Cell, tile: Tile) -> Grid {
        let share =
            |cell: Cell, line: fn(Cell) -> u8| line(cell) == line(from) && line(cell) == line(to);
        let between =
            self.0.size().cells().filter(|&cell| from.min(to) < cell && cell < from.max(to));
        for cell in between.filter(|&cell| share(cell, Cell::row) || share(cell, Cell::column)) {
            self.0 = self.painted(cell, tile);
        }
        self.painted(to, tile)
    }

    pub fn erased(self, cell: Cell) -> Grid {
        self.with(cell, Tile::Free)
    }

    pub fn turned(self, cell: Cell) -> Result<Grid, &'static str> {
        match self.0[cell] {
            tile if tile.turned() == tile => Err("There is nothing to turn here"),
            tile => Ok(self.with(cell, self.facing_inward(cell, tile.turned()))),
        }
    }

    /// Bolts a loose pipe, and frees a bolted one.
    pub fn bolted(self, cell: Cell) -> Result<Grid, &'static str> {
        let twin = match self.0[cell] {
            Tile::Pipe(pipe) => Tile::Bolted(pipe),
            Tile::Bolted(pipe) => Tile::Pipe(pipe),
            Tile::Gem(pipe) => Tile::BoltedGem(pipe),
            Tile::BoltedGem(pipe) => Tile::Gem(pipe),
            Tile::Crossing => Tile::BoltedCrossing,
            Tile::BoltedCrossing => Tile::Crossing,
            Tile::Cog(_) => return Err("A cog cannot be bolted"),
            _ => return Err("Only a pipe can be bolted"),
        };
        Ok(self.with(cell, twin))
    }

    /// Adds or drops rows and columns at the bottom and on the right.
    pub fn resized(self, by: i8) -> Result<Grid, &'static str> {
        let size = Size::new(self.0.size().get().saturating_add_signed(by));
        let size = size.ok_or("A board is 3x3 to 6x6")?;
        Ok(Grid::from_fn(size, |cell| self.0.get(cell).unwrap_or(Tile::Free)))
    }

    fn with(mut self, cell: Cell, tile: Tile) -> Grid {
        self.0.set(cell, tile);
        self.0
    }

    /// Turns a starter, an end or a portal on until it no longer opens onto the edge.
    fn facing_inward(self, cell: Cell, mut tile: Tile) -> Tile {
        while tile.opening().is_some_and(|side| cell.neighbour(side, self.0.size()).is_none()) {
            tile = tile.turned();
        }
        tile
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackDrawing {
    pub stacks: Stacks,
    pub hand: Vec<Digit>,
}

/// Where digits can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Stack(Position),
    Hand,
}

impl Default for StackDrawing {
    fn default() -> Self {
        Self { stacks: Stacks::new(Rules::STANDARD), hand: Vec::new() }
    }
}

impl StackDrawing {
    fn read(code: &str) -> Option<Self> {
        let (rows, hand) = code.split_once(':')?;
        let hand: Vec<_> = hand.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let stacks = Stacks::parse_with(Rules::STANDARD, rows).ok()?;
        (hand.len() <= LONGEST_HAND).then_some(Self { stacks, hand })
    }

    pub fn pushed(mut self, pile: Pile, digit: Digit) -> Result<Self, &'static str> {
        match pile {
            Pile::Stack(it) => self.stacks.push(it, digit).or(Err("That stack is full"))?,
            Pile::Hand if self.hand.len() == LONGEST_HAND => return Err("The hand is full"),
            Pile::Hand => self.hand.push(digit),
        }
        Ok(self)
    }

    pub fn popped(mut self, pile: Pile) -> Result<Self, &'static str> {
        let popped = match pile {
            Pile::Stack(position) => {
                self.stacks.top(position).inspect(|_| self.stacks.pop(position))
            }
            Pile::Hand => self.hand.pop(),
        };
        popped.map(|_| self).ok_or("There is no digit to erase here")
    }
}

impl fmt::Display for StackDrawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.stacks, joined(&self.hand, ""))
    }
}
