//! Where a board's cells are on screen: for drawing, and for finding the one under the pointer.

use ratatui::layout::{self, Position, Rect};

use crate::app::ui::theme::Theme;
use crate::app::ui::widgets::{centred, rounded};
use crate::pipes::{Cell, Size};

const LARGEST_PITCH: u16 = 30;
/// Odd, so that a pipe has a middle to run along.
const LINE_TILES: [(u16, u16); 6] = [(19, 9), (15, 7), (11, 5), (7, 3), (5, 1), (3, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// A tile and the gap after it are `pitch` pixels each way.
    Pixels {
        pitch: u16,
    },
    Lines {
        width: u16,
        height: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Use {
    /// With row and column numbers.
    Play,
    /// Large enough to tell tiles apart and click them.
    Palette,
    Picture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardLayout {
    size: Size,
    pub(super) look: Look,
    purpose: Use,
    corner: Position,
}

impl BoardLayout {
    /// The largest board that fits, at the top left of `area`.
    pub fn fit(size: Size, area: Rect, theme: Theme, purpose: Use) -> Option<Self> {
        let least_pitch = if purpose == Use::Picture { 4 } else { 6 };
        let pixels = (least_pitch..=LARGEST_PITCH).rev().filter(|_| theme.has_pixels());
        let lines = LINE_TILES.map(|(width, height)| Look::Lines { width, height });
        let looks = pixels.map(|pitch| Look::Pixels { pitch }).chain(lines);
        let mut layouts =
            looks.map(|look| Self { size, look, purpose, corner: area.as_position() });
        layouts
            .find(|layout| layout.area().width <= area.width && layout.area().height <= area.height)
    }

    /// The smallest board that can be played on.
    pub fn smallest(size: Size) -> Self {
        Self {
            size,
            look: Look::Lines { width: 3, height: 1 },
            purpose: Use::Play,
            corner: Position::ORIGIN,
        }
    }

    /// The board in the middle of `body`, with a panel of the given widths to its right if there
    /// is room for one.
    pub fn with_panel(
        size: Size,
        body: Rect,
        theme: Theme,
        least: u16,
        most: u16,
    ) -> (Self, Option<Rect>) {
        const MARGINS: u16 = 4;
        let fit = |spare: u16| {
            Self::fit(
                size,
                Rect { width: body.width.saturating_sub(spare), ..body },
                theme,
                Use::Play,
            )
        };
        let Some(board) = fit(least + MARGINS) else {
            return (fit(0).unwrap_or_else(|| Self::smallest(size)).centred_in(body), None);
        };
        let layout::Size { width, height } = board.area().as_size();
        let panel = (body.width - width - MARGINS).min(most);
        let gap = 2 + ((body.width - width - panel - MARGINS) / 2).min(4);
        let both = centred(body, width + gap + panel, height.max(19));
        let panel = Rect { x: both.right() - panel, width: panel, ..both };
        (board.centred_in(Rect { width, ..both }), Some(panel))
    }

    #[must_use]
    pub fn centred_in(self, area: Rect) -> Self {
        Self { corner: centred(area, self.area().width, self.area().height).as_position(), ..self }
    }

    /// All that it draws on.
    pub fn area(&self) -> Rect {
        let cells = u16::from(self.size.get());
        let (width, height) = match self.look {
            Look::Pixels { pitch } => (cells * pitch, (cells * pitch).div_ceil(2)),
            Look::Lines { width, height } => (cells * width, cells * height),
        };
        Rect::new(self.corner.x, self.corner.y, self.inset().x + width, self.inset().y + height)
    }

    /// The terminal cells of one tile.
    pub fn tile(&self, cell: Cell) -> Rect {
        let (column, row, first) =
            (u16::from(cell.column()), u16::from(cell.row()), self.first_tile());
        match self.look {
            Look::Pixels { pitch } => Rect::new(
                first.x + column * pitch,
                first.y + row * pitch / 2,
                pitch - 1,
                pitch.div_ceil(2),
            ),
            Look::Lines { width, height } => {
                Rect::new(first.x + column * width, first.y + row * height, width, height)
            }
        }
    }

    /// A gap belongs to the tile before it.
    pub fn cell_at(&self, at: Position) -> Option<Cell> {
        let (across, down) = self.cells_between(self.first_tile(), at);
        // A row is judged by its lower pixel, so one that starts with a gap goes to the tile below.
        let nudge = match self.look {
            Look::Pixels { pitch } => 1.25 / f32::from(pitch),
            Look::Lines { .. } => 0.01,
        };
        let index = |cells: f32| u8::try_from(rounded(cells.floor())).ok();
        Some(Cell::new(index(down + nudge)?, index(across + 0.01)?))
            .filter(|&cell| self.size.contains(cell))
    }

    /// How far `to` is from `from`, in board cells across and down.
    pub fn cells_between(&self, from: Position, to: Position) -> (f32, f32) {
        let (width, height) = match self.look {
            Look::Pixels { pitch } => (f32::from(pitch), f32::from(pitch) / 2.0),
            Look::Lines { width, height } => (f32::from(width), f32::from(height)),
        };
        (
            (f32::from(to.x) - f32::from(from.x)) / width,
            (f32::from(to.y) - f32::from(from.y)) / height,
        )
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.purpose == Use::Play
    }

    /// The room left of and above the first tile, for the numbers and the cursor.
    pub(super) const fn inset(&self) -> Position {
        match (self.purpose, self.look) {
            (Use::Play, Look::Pixels { .. }) => Position::new(3, 1),
            (Use::Play, Look::Lines { .. }) => Position::new(2, 1),
            (Use::Palette, Look::Pixels { .. }) => Position::new(1, 1),
            (Use::Palette | Use::Picture, _) => Position::ORIGIN,
        }
    }

    const fn first_tile(&self) -> Position {
        Position::new(self.corner.x + self.inset().x, self.corner.y + self.inset().y)
    }
}
