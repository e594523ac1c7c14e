//! The edits that can be made to a drawing of a level.

use crate::pipes::{Cell, Grid, Size, Tile};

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
