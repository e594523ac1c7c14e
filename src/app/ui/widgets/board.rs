//! The pipe board, for the game, the editor and every thumbnail.

mod art;
mod layout;
mod lines;
mod scene;
mod square;
mod symbols;
mod tile_art;

use ratatui::layout::{Rect, Size};

use self::layout::Look;
pub use self::layout::{BoardLayout, Use};
use self::scene::Flow;
pub use self::scene::{Grip, Scene, Shift};
use self::square::Square;
pub use self::symbols::sketch;
use super::centred;
use super::pixels::{Pixels, Point};
use super::surface::Surface;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::pipes::{Cell, Grid, Tile};

pub fn draw(surface: &mut Surface, layout: &BoardLayout, scene: &Scene) {
    match layout.look {
        Look::Pixels { pitch } => art::draw(surface, layout, pitch.cast_signed(), scene),
        Look::Lines { .. } => lines::draw(surface, layout, scene),
    }
    if layout.is_numbered() {
        draw_numbers(surface, layout, scene);
    }
    if let Some((cell, _)) = scene.cursor {
        surface.choose(centred(layout.tile(cell), 1, 1));
    }
}

/// Draws `grid` as large as fits in `area`, and returns what it took.
pub fn draw_picture(surface: &mut Surface, area: Rect, grid: Grid) -> Rect {
    let layout = BoardLayout::fit(grid.size(), area, surface.theme, Use::Picture);
    layout.map_or(Rect { width: 0, height: 0, ..area }, |layout| {
        draw(surface, &layout, &Scene::still(grid));
        layout.area()
    })
}

/// The size of [`draw_sample`]'s picture.
pub const SAMPLE: Size = Size::new(7, 4);

/// One tile, at the top left of `area`.
pub fn draw_sample(surface: &mut Surface, area: Rect, tile: Tile) {
    let place = Rect { width: SAMPLE.width, height: SAMPLE.height, ..area };
    if surface.theme.has_pixels() {
        let mut pixels = Pixels::new(SAMPLE, surface.theme);
        let square = Square::new(Point::new(0, 0), SAMPLE.width.cast_signed());
        tile_art::draw(&mut pixels, square, tile, Flow::DRY);
        surface.render(pixels, place);
    } else {
        lines::draw_tile(surface, Rect { height: 3, ..place }, tile, Flow::DRY);
    }
}

fn draw_numbers(surface: &mut Surface, layout: &BoardLayout, scene: &Scene) {
    let (area, cursor) = (layout.area(), scene.cursor.map(|(cell, _)| cell));
    for index in 0..scene.grid.size().get() {
        let number = |part: fn(Cell) -> u8| {
            let is_lit = cursor.map(part) == Some(index);
            surface.theme.span(if is_lit { Tone::Strong } else { Tone::Dim }, index + 1)
        };
        let (column, row) = (number(Cell::column), number(Cell::row));
        let tile = layout.tile(Cell::new(index, index));
        // It shares its row with the upper edge of a frame.
        let above = Rect::new(tile.x + (tile.width - 1) / 2, area.y, 1, 1);
        surface.clear(above, Ink::Background);
        surface.render(column, above);
        surface.render(row, Rect::new(area.x, tile.y + (tile.height - 1) / 2, 1, 1));
    }
}
