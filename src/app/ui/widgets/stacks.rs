//! Push and Pop's two grids: the tops, and the sizes.

mod digits;
mod layout;
mod sizes;
mod tops;

pub use layout::{GridLayout, StacksLayout};
use ratatui::layout::Rect;

use super::painter::{Painter, THIN_BOX};
use super::pixels::{Pixels, Point};
use super::words::Tone;
use crate::app::ui::theme::{Ink, Rgb, ThemeName};
use crate::push_pop::{Position, Stacks, Wave};
pub use sizes::draw as draw_sizes;
pub use tops::draw as draw_tops;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub stacks: &'a Stacks,
    pub cursor: Option<Position>,
    pub hint: Option<Position>,
    /// The wave that is lit, and how far its pop has gone, from 0 to 1.
    pub wave: Option<(&'a Wave, f32)>,
}

impl<'a> Scene<'a> {
    pub const fn still(stacks: &'a Stacks) -> Self {
        Self { stacks, cursor: None, hint: None, wave: None }
    }

    /// `None` for a stack that is not lit.
    fn pop(&self, position: Position) -> Option<f32> {
        self.wave.filter(|(wave, _)| wave.pops(position)).map(|(_, share)| share)
    }

    fn card_colour(&self, position: Position, painter: &Painter<'_>) -> Rgb {
        let theme = painter.theme;
        let mix = |ink, share: f32| {
            let share = if theme.has_blending() { share } else { share.round() };
            theme.rgb(Ink::Card).mixed(theme.rgb(ink), share)
        };
        match self.pop(position) {
            Some(share) => mix(Ink::Lit, 1.0 - share * share),
            None if self.hint == Some(position) => mix(Ink::Good, 0.2),
            None if self.cursor == Some(position) => mix(Ink::Accent, 0.14),
            None => theme.rgb(Ink::Card),
        }
    }
}

/// Draws the card behind one stack, with `decorate` adding to it where it is pixel art. Returns
/// the cells that text can go in.
fn draw_card(
    painter: &mut Painter<'_>,
    grid: &GridLayout,
    scene: &Scene<'_>,
    position: Position,
    decorate: impl FnOnce(&mut Pixels, Point),
) -> Rect {
    let cell = grid.cell(position);
    let card = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
    if painter.theme.has_pixels() {
        // The lower half of its last row is the gap.
        let size = Point::new(card.width.cast_signed(), 2 * cell.height.cast_signed() - 1);
        let mut pixels = Pixels::new(Rect { height: cell.height, ..card }, painter.theme);
        pixels.fill(Point::new(0, 0), 0..size.x, 0..size.y, scene.card_colour(position, painter));
        decorate(&mut pixels, size);
        pixels.show(painter);
        return card;
    }
    if cell.height < 3 {
        return card;
    }
    let card = Rect { height: cell.height, ..card };
    match scene.pop(position) {
        Some(_) if painter.theme.name() == ThemeName::Ascii => {
            painter.outline(card, ['#'; 6], Tone::Strong);
        }
        Some(_) => painter.outline(card, ['╔', '╗', '╚', '╝', '═', '║'], Tone::Bold(Ink::Good)),
        None if scene.cursor == Some(position) => painter.outline(card, THIN_BOX, Tone::Accent),
        None => painter.outline(card, THIN_BOX, Tone::Thin(Ink::Rule)),
    }
    card
}
