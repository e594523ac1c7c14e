//! Confetti that bursts upwards and falls. It never covers text.

use ratatui::layout::{Position, Rect};

use super::rounded;
use super::surface::Surface;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::push_pop::Digit;
use crate::seed::{Seed, StableRng};

/// No star, which could pass for one that was earned.
const SYMBOLS: [char; 4] = ['◆', '•', '■', '·'];
/// In heights of the area, for the whole of the time.
const GRAVITY: f32 = 3.6;

#[derive(Clone, Copy)]
pub struct Confetti {
    pub pieces: u16,
    /// `None` for every colour.
    pub ink: Option<Ink>,
}

impl Confetti {
    /// `share` is how much of its time has passed, from 0 to 1.
    pub fn draw(self, surface: &mut Surface, area: Rect, share: f32) {
        let mut rng = StableRng::new(Seed::new(0));
        for piece in 0..self.pieces {
            let mut random =
                || f32::from(u16::try_from(rng.within(0..=1000)).unwrap_or(0)) / 1000.0;
            let (delay, drift, lift) = (0.3 * random(), random(), random());
            let time = (share - delay) / 0.7;
            // From the two lower corners in turn.
            let inwards = (0.1 + 1.1 * drift) * time;
            let x = if piece % 2 == 0 { inwards } else { 1.0 - inwards };
            let y = 1.0 - (0.55 + 0.45 * lift) * GRAVITY * time + GRAVITY * time * time;
            let cell =
                |share: f32, cells: u16| u16::try_from(rounded(share * f32::from(cells))).ok();
            let at = cell(x, area.width).zip(cell(y, area.height));
            let at =
                at.map(|(x, y)| Position::new(area.x.saturating_add(x), area.y.saturating_add(y)));
            if let Some(at) =
                at.filter(|&at| time > 0.0 && area.contains(at) && surface.is_blank(at))
            {
                let hue = u8::try_from(piece % 9 + 1).ok().and_then(Digit::new).map(Ink::Digit);
                let tone = Tone::Bold(self.ink.or(hue).unwrap_or(Ink::Gold));
                surface.symbol(SYMBOLS[usize::from(piece) % SYMBOLS.len()], tone, at);
            }
        }
    }
}
