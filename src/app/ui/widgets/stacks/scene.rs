//! What is shown on the stacks in one frame, and the card behind each.

use ratatui::layout::Rect;
use ratatui::symbols::border;
use ratatui::widgets::Block;

use super::GridLayout;
use crate::app::ui::theme::{Ink, Rgb, Theme, ThemeName, Tone};
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::push_pop::{Position, Stacks, Wave};

const HASHES: border::Set<'_> = border::Set {
    top_left: "#",
    top_right: "#",
    bottom_left: "#",
    bottom_right: "#",
    vertical_left: "#",
    vertical_right: "#",
    horizontal_top: "#",
    horizontal_bottom: "#",
};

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
    pub(super) fn pop(&self, position: Position) -> Option<f32> {
        self.wave.filter(|(wave, _)| wave.pops(position)).map(|(_, share)| share)
    }

    fn card_colour(&self, position: Position, theme: Theme) -> Rgb {
        match self.pop(position) {
            Some(share) => {
                // In few steps, since each repaints the whole card.
                let steps = if theme.has_blending() { 4.0 } else { 1.0 };
                let glow = ((1.0 - share * share) * steps).round() / steps;
                theme.rgb(Ink::Card).mixed(theme.rgb(Ink::Lit), glow)
            }
            None if self.hint == Some(position) => theme.rgb(Ink::HintCard),
            None if self.cursor == Some(position) => theme.rgb(Ink::CursorCard),
            None => theme.rgb(Ink::Card),
        }
    }
}

/// Draws the card behind one stack, with `decorate` adding to it where it is pixel art. Returns
/// the cells that text can go in.
pub(super) fn draw_card(
    surface: &mut Surface,
    grid: &GridLayout,
    scene: &Scene<'_>,
    position: Position,
    decorate: impl FnOnce(&mut Pixels, Point),
) -> Rect {
    let cell = grid.cell(position);
    let card = Rect { width: cell.width - 1, height: cell.height - 1, ..cell };
    let outline = Rect { height: cell.height, ..card };
    if surface.theme.has_pixels() {
        // The lower half of its last row is the gap.
        let size = Point::new(card.width.cast_signed(), 2 * cell.height.cast_signed() - 1);
        let mut pixels = Pixels::new(outline.as_size(), surface.theme);
        pixels.fill(
            Point::new(0, 0),
            0..size.x,
            0..size.y,
            scene.card_colour(position, surface.theme),
        );
        decorate(&mut pixels, size);
        surface.render(pixels, outline);
        return card;
    }
    if cell.height < 3 {
        return card;
    }
    let (symbols, tone) = match scene.pop(position) {
        Some(_) if surface.theme.name() == ThemeName::Ascii => (HASHES, Tone::Strong),
        Some(_) => (border::DOUBLE, Tone::Bold(Ink::Good)),
        None if scene.cursor == Some(position) => (border::PLAIN, Tone::Accent),
        None => (border::PLAIN, Tone::Thin(Ink::Rule)),
    };
    let block = Block::bordered().border_set(symbols).border_style(surface.theme.style(tone));
    surface.render(block, outline);
    outline
}
