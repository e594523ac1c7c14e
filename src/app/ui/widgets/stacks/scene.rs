//! What is shown on the stacks in one frame, and the card behind each.

use ratatui::layout::{self, Offset, Rect};
use ratatui::symbols::border;
use ratatui::widgets::Block;

use super::layout::GridLayout;
use crate::app::settings::{Numbering, ThemeName};
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::length;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::{Digit, Match, Position, Stacks, Wave};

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
    pub numbering: Numbering,
    pub cursor: Option<Position>,
    /// The digit that a push at the cursor would put there, and the lines that would pop first.
    pub ghost: Option<(Digit, &'a [Match])>,
    pub hint: Option<Position>,
    /// The lines that the coach speaks of.
    pub advised: &'a [Match],
    /// The wave that is lit, and how far its pop has gone, from 0 to 1.
    pub wave: Option<(&'a Wave, f32)>,
}

/// What sets a card apart, the most pressing first. It shows by a word as well as by colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Badge {
    WouldPop,
    Advised,
    Full,
}

impl Badge {
    /// Its word, and a symbol for a card that has no room for that.
    const fn look(self) -> (&'static str, &'static str, Ink) {
        match self {
            Self::WouldPop => ("pop", "+", Ink::Good),
            Self::Advised => ("line", "•", Ink::Gold),
            Self::Full => ("full", "!", Ink::Bad),
        }
    }
}

impl<'a> Scene<'a> {
    pub const fn still(stacks: &'a Stacks, numbering: Numbering) -> Self {
        let numbering = numbering.under(stacks.rules());
        Self { stacks, numbering, cursor: None, ghost: None, hint: None, advised: &[], wave: None }
    }

    fn badge(&self, position: Position) -> Option<Badge> {
        let is_on = |lines: &[Match]| lines.iter().any(|line| line.positions().contains(&position));
        match self.ghost {
            _ if self.pop(position).is_some() => None,
            Some((_, lines)) if is_on(lines) => Some(Badge::WouldPop),
            _ if is_on(self.advised) => Some(Badge::Advised),
            _ => self.stacks.is_full(position).then_some(Badge::Full),
        }
    }

    /// For a top that is drawn as text.
    pub(super) fn top_tone(&self, position: Position, digit: Digit, theme: Theme) -> Tone {
        match self.pop(position) {
            Some(_) if theme.has_pixels() => Tone::Bold(Ink::OnLit),
            Some(_) => Tone::Inverse(Ink::Good),
            None => Tone::Bold(Ink::Digit(digit)),
        }
    }

    /// `None` for a stack that is not lit.
    pub(super) fn pop(&self, position: Position) -> Option<f32> {
        self.wave.filter(|(wave, _)| wave.pops(position)).map(|(_, share)| share)
    }

    pub(super) fn card_colour(&self, position: Position, theme: Theme) -> Rgb {
        if let Some(share) = self.pop(position) {
            // In few steps, since each repaints the whole card.
            let steps = if theme.has_blending() { 4.0 } else { 1.0 };
            let glow = ((1.0 - share * share) * steps).round() / steps;
            return theme.rgb(Ink::Card).mixed(theme.rgb(Ink::Lit), glow);
        }
        theme.rgb(match self.badge(position) {
            Some(Badge::WouldPop) => Ink::PopCard,
            _ if self.hint == Some(position) => Ink::HintCard,
            _ if self.cursor == Some(position) => Ink::CursorCard,
            Some(Badge::Advised) => Ink::LineCard,
            Some(Badge::Full) => Ink::FullCard,
            None => Ink::Card,
        })
    }
}

/// Writes a stack's number, its badge and the hint's star along the top of a `card`. The last
/// `kept` columns are left alone.
pub(super) fn draw_labels(
    surface: &mut Surface,
    scene: &Scene<'_>,
    position: Position,
    card: Rect,
    kept: u16,
) {
    let (theme, is_flat) = (surface.theme, card.height == 1);
    let inset = u16::from(!theme.has_pixels() && !is_flat);
    let is_on_lit = scene.pop(position).is_some() && theme.has_pixels();
    let tone = if is_on_lit { Tone::Thin(Ink::OnLit) } else { Tone::Dim };
    let number = theme.span(tone, scene.numbering.number(position));
    surface.render(number, card + Offset::new(inset.into(), 0));

    let last = layout::Position::new(card.right() - 1 - inset.max(kept), card.y);
    if let Some((word, symbol, ink)) = scene.badge(position).map(Badge::look) {
        let (text, x) = if card.width >= 9 && !is_flat {
            (word, card.x + ((card.width - length(word.len())) / 2).max(3))
        } else {
            (symbol, last.x)
        };
        surface.render(theme.span(Tone::Bold(ink), text), Rect { x, ..card });
    }
    if scene.hint == Some(position) && !is_flat {
        surface.symbol('★', Tone::Good, last);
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
        None => {
            (border::PLAIN, Tone::Thin(scene.badge(position).map_or(Ink::Rule, |it| it.look().2)))
        }
    };
    let block = Block::bordered().border_set(symbols).border_style(surface.theme.style(tone));
    surface.render(block, outline);
    outline
}
