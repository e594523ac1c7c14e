//! The cursor, the held tile or gap, and the drag. It turns keys and strokes into slides, and makes none.

use ratatui::layout::Position;

use crate::app::model::play::{LevelSession, Session};
use crate::app::model::progress::Steering;
use crate::app::ui::widgets::board::{BoardLayout, Grip, Scene, Shift};
use crate::pipes::{Board, Cell, Side, Slide, SlideError, Tile};

/// The slide that the player asks for, if any.
type AskedSlide = Result<Option<Slide>, SlideError>;

pub struct TileCursor {
    cell: Cell,
    held: Held,
    drag: Option<Drag>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Held {
    Nothing,
    Tile,
    /// The cursor is on a free cell, and arrows slide tiles into it.
    Gap,
}

/// The left button is down on the tile under the cursor.
struct Drag {
    /// The drag ends if this changes, since its positions then mean other cells.
    layout: BoardLayout,
    pressed_at: Position,
    pressed_cell: Cell,
    pointer: Position,
    /// Until the pointer leaves its cell, letting go is a click.
    is_click: bool,
}

impl TileCursor {
    /// On the tile that moved last, or else on the first that can move; or holding the gap that
    /// is nearest to it.
    pub fn new(session: &LevelSession, steering: Steering) -> Self {
        let last = session.history().moves().last().map(Slide::to);
        let cursor = last.or_else(|| session.board().slides().next().map(Slide::from));
        let mut cursor = Self { cell: cursor.unwrap_or_default(), held: Held::Nothing, drag: None };
        if steering == Steering::Gap && !session.is_over() {
            cursor.hold_gap(session.board());
        }
        cursor
    }

    pub const fn cell(&self) -> Cell {
        self.cell
    }

    pub fn is_holding(&self) -> bool {
        self.held == Held::Tile
    }

    pub fn steering(&self) -> Steering {
        if self.held == Held::Gap { Steering::Gap } else { Steering::Tiles }
    }

    /// Takes hold of the nearest free cell, or of the next if it holds one. Gives `false` if there
    /// is none.
    pub fn hold_gap(&mut self, board: &Board) -> bool {
        let gaps =
            board.grid().tiles().filter(|&(_, tile)| tile == Tile::Free).map(|(cell, _)| cell);
        let distance = |gap: &Cell| {
            gap.row().abs_diff(self.cell.row()) + gap.column().abs_diff(self.cell.column())
        };
        let gap = if self.held == Held::Gap && board.grid()[self.cell] == Tile::Free {
            gaps.min_by_key(|&gap| (gap <= self.cell, gap))
        } else {
            gaps.min_by_key(distance)
        };
        gap.inspect(|&cell| *self = Self { cell, held: Held::Gap, drag: None }).is_some()
    }

    /// Goes with a slide that has been made: to its tile, or to the gap that it leaves.
    pub fn follow(&mut self, slide: Slide, board: &Board) {
        if self.held == Held::Gap && !board.is_solved() {
            self.cell = slide.from();
        } else {
            self.rest_on(slide.to());
        }
    }

    /// Goes to where `slide` would be made from.
    pub fn aim(&mut self, slide: Slide) {
        if self.held == Held::Gap { self.cell = slide.to() } else { self.rest_on(slide.from()) }
    }

    pub fn is_aimed_at(&self, slide: Slide) -> bool {
        self.cell == if self.held == Held::Gap { slide.to() } else { slide.from() }
    }

    const fn rest_on(&mut self, cell: Cell) {
        *self = Self { cell, held: Held::Nothing, drag: None };
    }

    /// Gives `false` if nothing was held.
    pub fn put_down(&mut self) -> bool {
        std::mem::replace(&mut self.held, Held::Nothing) != Held::Nothing
    }

    pub const fn let_go(&mut self) {
        self.drag = None;
    }

    pub fn let_go_unless_on(&mut self, layout: BoardLayout) {
        self.drag.take_if(|drag| drag.layout != layout);
    }

    pub fn pick_up(&mut self, board: &Board) -> Result<(), SlideError> {
        if !self.put_down() {
            board.slides_from(self.cell)?;
            self.held = Held::Tile;
        }
        Ok(())
    }

    pub fn arrow(&mut self, side: Side, board: &Board) -> Option<Slide> {
        if self.is_holding() {
            return Some(Slide::new(self.cell, side));
        }
        self.cell = self.cell.neighbour(side, board.size()).unwrap_or(self.cell);
        None
    }

    pub fn click(&mut self, cell: Cell, board: &Board) -> AskedSlide {
        let target = self.targets(board).into_iter().find(|slide| slide.to() == cell);
        let was_held = self.put_down() && cell == self.cell;
        if target.is_some() || was_held {
            return Ok(target);
        }
        self.cell = cell;
        match board.slides_from(cell)?[..] {
            [only] => return Ok(Some(only)),
            _ => self.held = Held::Tile,
        }
        Ok(None)
    }

    /// On a tile that can slide, only the release tells a click from a drag.
    pub fn press(&mut self, at: Position, layout: BoardLayout, board: &Board) -> AskedSlide {
        self.drag = None;
        if self.held == Held::Gap {
            self.put_down();
        }
        let Some(cell) = layout.cell_at(at) else {
            self.put_down();
            return Ok(None);
        };
        if board.slides_from(cell).is_err() {
            return self.click(cell, board);
        }
        if cell != self.cell {
            self.rest_on(cell);
        }
        self.drag =
            Some(Drag { layout, pressed_at: at, pressed_cell: cell, pointer: at, is_click: true });
        Ok(None)
    }

    /// The slides that bring the dragged tile to the pointer, if free cells lead straight there.
    pub fn drag(&mut self, at: Position, layout: BoardLayout, board: &Board) -> Vec<Slide> {
        let Some(drag) = &mut self.drag else { return Vec::new() };
        let target = layout.cell_at(at);
        drag.pointer = at;
        if target != Some(self.cell) {
            (drag.is_click, self.held) = (false, Held::Nothing);
        }
        let way = |side| straight_way(*board, self.cell, side, target?);
        let slides = Side::ALL.into_iter().find_map(way).unwrap_or_default();
        self.cell = slides.last().map_or(self.cell, |slide| slide.to());
        slides
    }

    pub fn release(&mut self, board: &Board) -> AskedSlide {
        match self.drag.take() {
            Some(drag) if drag.is_click => self.click(self.cell, board),
            _ => Ok(None),
        }
    }

    pub fn show(&self, scene: &mut Scene, board: &Board) {
        let is_pointing = self.drag.is_none() && self.held == Held::Nothing;
        scene.cursor = Some((self.cell, if is_pointing { Grip::Pointing } else { Grip::Holding }));
        scene.targets = self.targets(board);
        scene.shift = self.drag.as_ref().and_then(|drag| drag.shift(self.cell, board));
    }

    fn targets(&self, board: &Board) -> Vec<Slide> {
        board.slides_from(self.cell).ok().filter(|_| self.is_holding()).unwrap_or_default()
    }
}

impl Drag {
    /// The tile in `cell` follows the pointer, along whichever free way is nearest to it.
    fn shift(&self, cell: Cell, board: &Board) -> Option<Shift> {
        let (across, down) = self.layout.cells_between(self.pressed_at, self.pointer);
        let across = across - (f32::from(cell.column()) - f32::from(self.pressed_cell.column()));
        let down = down - (f32::from(cell.row()) - f32::from(self.pressed_cell.row()));
        let shift = |slide: Slide| {
            let share = match slide.towards() {
                Side::Up => -down,
                Side::Right => across,
                Side::Down => down,
                Side::Left => -across,
            };
            Shift { cell, towards: slide.towards(), share: share.min(1.0) }
        };
        let shifts = board.slides_from(cell).ok()?.into_iter().map(shift);
        shifts
            .max_by(|one, other| one.share.total_cmp(&other.share))
            .filter(|shift| shift.share > 0.0)
    }
}

fn straight_way(mut board: Board, mut from: Cell, side: Side, to: Cell) -> Option<Vec<Slide>> {
    let mut slides = Vec::new();
    while from != to {
        let slide = Slide::new(from, side);
        board.slide(slide).ok()?;
        slides.push(slide);
        from = slide.to();
    }
    Some(slides)
}
