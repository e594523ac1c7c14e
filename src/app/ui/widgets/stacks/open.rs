//! A card of the Game grid that shows its whole stack, in the order in which it would pop.
//!
//! ```text
//!  4►   pop   6     The ghost of the digit to push, under the cursor only; then the top;
//!   (5)  4    2     then the buried digits, the nearest first.
//! ```

use ratatui::layout::{self, Rect};

use super::digits::{self, Font};
use super::layout::{Detail, GridLayout};
use super::scene::{Scene, draw_card, draw_labels};
use super::tops::{font_for, write_top};
use crate::app::settings::ThemeName;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::length;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::{Digit, Position};

/// From this height of a cell on, buried digits are drawn large too, in a row under the top.
const TALL: u16 = 10;
/// From the right edge of a card.
const BURIED_COLUMN: u16 = 2;

struct OpenCard<'a> {
    scene: &'a Scene<'a>,
    position: Position,
    ghost: Option<Digit>,
    top: Option<Digit>,
    /// The nearest first.
    buried: Vec<Digit>,
    is_tall: bool,
}

pub fn draw(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (theme, is_big) = (surface.theme, grid.detail == Detail::Full);
    let is_at_cursor = scene.cursor == Some(position);
    let mut digits = scene.stacks.digits(position).iter().rev().copied();
    let open = OpenCard {
        scene,
        position,
        ghost: scene.ghost.filter(|_| is_at_cursor).map(|(digit, _)| digit),
        top: digits.next(),
        buried: digits.collect(),
        is_tall: grid.cell(position).height >= TALL,
    };
    let card = draw_card(surface, grid, scene, position, |pixels, size| {
        if is_big {
            open.paint(pixels, size);
        }
    });
    let has_column = is_big && !open.is_tall && theme.has_pixels();
    draw_labels(surface, scene, position, card, if has_column { BURIED_COLUMN + 1 } else { 0 });
    if is_at_cursor {
        let x = card.x + 1 + u16::from(!theme.has_pixels() && card.height > 1);
        surface.symbol('►', Tone::Strong, layout::Position::new(x, card.y));
    }
    if is_big {
        open.write_large(surface, font_for(surface, grid, card), card);
    } else {
        open.write_in_a_row(surface, card);
    }
}

impl OpenCard<'_> {
    fn buried_ink(&self, digit: Digit, theme: Theme) -> Ink {
        let is_on_lit = self.scene.pop(self.position).is_some() && theme.has_pixels();
        if is_on_lit { Ink::OnLit } else { Ink::Digit(digit) }
    }

    /// The columns at which the ghost and the top start, given their widths and the card's.
    fn columns(&self, [ghost, top]: [u16; 2], card: u16) -> [u16; 2] {
        if self.ghost.is_none() || self.top.is_none() {
            return [(card - ghost) / 2, (card - top) / 2];
        }
        let spare = self.room(card).saturating_sub(ghost + top);
        let gap = spare.div_ceil(4);
        let left = (spare - gap).div_ceil(2);
        [left, left + ghost + gap]
    }

    /// The columns that the ghost and the top may share.
    const fn room(&self, card: u16) -> u16 {
        if self.is_tall { card } else { card - BURIED_COLUMN }
    }

    fn paint(&self, pixels: &mut Pixels, card: Point) {
        let theme = pixels.theme;
        let height = if self.is_tall { card.y - 5 } else { card.y };
        let margins = 3 + i16::from(self.is_tall);
        let (scale, width) = (((height - margins) / 5).clamp(1, 3), card.x.cast_unsigned());
        let is_tight = self.top.is_some() && 6 * scale + 3 > self.room(width).cast_signed();
        let ghost_scale = scale - i16::from(is_tight && scale > 1);
        let widths = [ghost_scale, scale].map(|scale| 3 * scale.cast_unsigned());
        let [ghost_x, top_x] = self.columns(widths, width).map(u16::cast_signed);
        let corner = |x, scale| Point::new(x, digits::upper_edge(height, scale));

        if let Some(digit) = self.ghost {
            let paper = self.scene.card_colour(self.position, theme);
            let faded = paper.mixed(theme.rgb(Ink::Digit(digit)), 0.36);
            let colour = if theme.has_blending() { faded } else { theme.rgb(Ink::Faint) };
            let dots = digits::in_pixels(digit);
            pixels.stencil(corner(ghost_x, ghost_scale), &dots, ghost_scale, colour);
        }
        if self.is_tall {
            let left = (card.x + 1 - 4 * length(self.buried.len()).cast_signed()) / 2;
            for (&digit, x) in self.buried.iter().zip((left..).step_by(4)) {
                let colour = theme.rgb(self.buried_ink(digit, theme));
                pixels.stencil(Point::new(x, card.y - 6), &digits::in_pixels(digit), 1, colour);
            }
        }
        if let Some(digit) = self.top {
            let pop = self.scene.pop(self.position);
            digits::paint_top(pixels, card, (corner(top_x, scale), scale), digit, pop);
        }
    }

    /// Whatever [`Self::paint`] has not drawn.
    fn write_large(&self, surface: &mut Surface, font: Font, card: Rect) {
        let theme = surface.theme;
        let height = if self.is_tall { card.height - 3 } else { card.height };
        let top_width = if font == Font::Cells { 6 } else { 3 };
        let [ghost_x, top_x] = self.columns([3, top_width], card.width);
        if let Some(digit) = self.ghost.filter(|_| !theme.has_pixels()) {
            let font = if font == Font::Character { Font::Bracketed } else { Font::Segments };
            let place = Rect { x: card.x + ghost_x, y: card.y + 1, width: 3, height: height - 1 };
            font.draw(surface, digit, Tone::Dim, place);
        }
        if self.top.map_or(self.ghost.is_none(), |_| !theme.has_pixels()) {
            let place = Rect { x: card.x + top_x, width: top_width, height, ..card };
            write_top(surface, self.scene, self.position, font, place);
        }
        if !self.is_tall {
            // A deep stack on a low card runs on over the lower border.
            let first = card.y + u16::from(!theme.has_pixels() || card.height > 4);
            let first =
                first.min(card.bottom().saturating_sub(length(self.buried.len()))).max(card.y);
            for (&digit, y) in self.buried.iter().zip(first..) {
                let at = layout::Position::new(card.right() - BURIED_COLUMN, y);
                let tone = Tone::Bold(self.buried_ink(digit, theme));
                surface.symbol(char::from(b'0' + digit.get()), tone, at);
            }
        } else if !theme.has_pixels() {
            let font = if theme.name() == ThemeName::Mono { Font::Lines } else { Font::Segments };
            let left = card.x + (card.width + 1 - 4 * length(self.buried.len())) / 2;
            for (&digit, x) in self.buried.iter().zip((left..).step_by(4)) {
                let place = Rect::new(x, card.bottom() - 4, 3, 3);
                font.draw(surface, digit, Tone::Bold(Ink::Digit(digit)), place);
            }
        }
    }

    fn write_in_a_row(&self, surface: &mut Surface, card: Rect) {
        let theme = surface.theme;
        let from = |x, width| Rect::new(card.x + x, card.y + card.height / 2, width, 1);
        let is_flat = card.height == 1;
        if let Some(digit) = self.ghost {
            let font = if is_flat { Font::Character } else { Font::Bracketed };
            font.draw(surface, digit, Tone::Dim, if is_flat { from(2, 1) } else { from(1, 3) });
        }
        write_top(surface, self.scene, self.position, Font::Character, from(4, 1));
        let buried = self.buried.iter();
        let buried =
            buried.map(|&digit| theme.span(Tone::Thin(self.buried_ink(digit, theme)), digit));
        surface.line(buried.collect::<Vec<_>>(), from(6, 4));
    }
}
