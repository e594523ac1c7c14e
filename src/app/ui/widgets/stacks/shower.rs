//! What a wave throws up as it pops: its points, and from the second wave on, sparks.

use std::f32::consts::TAU;

use ratatui::layout::{Position, Rect};

use super::layout::GridLayout;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::surface::Surface;
use crate::app::ui::widgets::{length, rounded};
use crate::push_pop::{Match, Wave};

/// Later waves have heavier ones.
const SPARKS: [char; 4] = ['·', '•', '◆', '■'];
/// From this wave on, the sparks would hide the board if there were any more.
const BIGGEST: u16 = 8;

/// From under the middle digit of the first line of `wave` to `goal`. They are `share` of the way there.
pub fn draw_flying_points(
    surface: &mut Surface,
    grid: &GridLayout,
    wave: &Wave,
    goal: Position,
    share: f32,
) {
    let line = wave.matches().first().map(Match::positions).unwrap_or_default();
    let Some(card) = line.get(line.len() / 2).map(|&position| grid.card(position)) else { return };
    let text = format!(" +{} ", wave.points());
    let width = length(text.len());
    let between = |from: u16, to: u16| {
        from.saturating_add_signed(rounded((f32::from(to) - f32::from(from)) * share * share))
    };
    let x = between(middle(card).x.saturating_sub(width / 2), goal.x);
    let place = Rect::new(x, between(card.bottom() - u16::from(card.height > 4), goal.y), width, 1);
    surface.render(surface.theme.span(Tone::Inverse(Ink::Gold), text), place);
}

/// A ring around each card that pops, `share` of the way out. Each wave's is denser and goes further.
pub fn draw_sparks(surface: &mut Surface, grid: &GridLayout, wave: &Wave, area: Rect, share: f32) {
    let power = u16::from(wave.combo().get()).min(BIGGEST) - 1;
    let count = 6 * power;
    for position in wave.stacks().rules().positions().filter(|&position| wave.pops(position)) {
        let (card, twist) = (grid.card(position), f32::from(position.get()));
        for spark in 0..count {
            let speed = 1.0 - 0.25 * f32::from(spark % 3);
            let reach =
                f32::from(card.height) * (0.4 + (0.3 + 0.4 * f32::from(power)) * speed * share);
            let (down, across) = (twist + TAU * f32::from(spark) / f32::from(count)).sin_cos();
            // A cell is twice as high as it is wide.
            let x = middle(card).x.checked_add_signed(rounded(2.0 * across * reach));
            let y = middle(card).y.checked_add_signed(rounded(down * reach));
            let at = x.zip(y).map(Position::from).filter(|&at| area.contains(at));
            if let Some(at) = at.filter(|&at| surface.is_blank(at)) {
                let symbol = SPARKS[usize::from(power - spark % 2).min(SPARKS.len() - 1)];
                let ink = if spark % 3 == 0 { Ink::Text } else { Ink::Gold };
                surface.symbol(symbol, Tone::Bold(ink), at);
            }
        }
    }
}

const fn middle(area: Rect) -> Position {
    Position::new(area.x + area.width / 2, area.y + area.height / 2)
}
