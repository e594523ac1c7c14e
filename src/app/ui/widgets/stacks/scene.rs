//! What is shown on the stacks in one frame.

use ratatui::layout::Rect;
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::Block;

use crate::app::settings::{Numbering, ThemeName};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::{Combo, Digit, Match, Position, Push, Stacks, Wave};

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
    pub ghost: Option<Ghost<'a>>,
    pub hint: Option<Position>,
    /// The lines that the coach speaks of.
    pub advised: &'a [Match],
    /// Each stack names the first of these that is its own.
    pub triggers: &'a [Push],
    pub lit: Option<Lit<'a>>,
    /// These take no push.
    pub shut: &'a [Position],
    /// Open stacks then show how many digits are buried, but not which.
    pub hides_buried: bool,
}

/// A wave as it pops.
#[derive(Clone, Copy)]
pub struct Lit<'a> {
    pub wave: &'a Wave,
    /// How far its tops have flown apart, from 0 to 1.
    pub burst: f32,
    /// A pop that stands alone needs no number.
    pub is_numbered: bool,
}

/// Pushes that have not been made. Their digits are drawn where they would land.
#[derive(Clone, Copy)]
pub enum Ghost<'a> {
    /// It marks only the lines that would pop at once.
    Push(&'a Push),
    /// Every digit that would pop carries the number of its wave, and the others fade.
    Cascade { set_up: &'a [Push], trigger: &'a Push },
}

/// What sets a card apart, the most pressing first. It shows by a word as well as by colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Badge {
    /// Its top pops in this wave, now or in the cascade that is drawn.
    Wave(Combo),
    WouldPop,
    Advised,
    Shut,
    Full,
}

/// One digit of a stack.
#[derive(Clone, Copy)]
pub(super) struct Layer {
    pub digit: Digit,
    pub is_ghost: bool,
    pub is_hidden: bool,
    /// In the cascade that is drawn.
    pub wave: Option<Combo>,
}

/// Such as "wave 2", or "w2" if that is too long for `room`.
pub fn wave_tag(wave: Combo, room: u16, theme: Theme) -> Span<'static> {
    let word = if room >= 6 { "wave " } else { "w" };
    // In reverse video it would run into the slab beside it.
    let tone = if theme.has_pixels() { Tone::Tag } else { Tone::Bold };
    theme.span(tone(Ink::Wave(wave)), format!("{word}{wave}"))
}

impl Badge {
    const fn ink(self) -> Ink {
        match self {
            Self::Wave(wave) => Ink::Wave(wave),
            Self::WouldPop => Ink::Good,
            Self::Advised => Ink::Gold,
            Self::Shut | Self::Full => Ink::Bad,
        }
    }
}

impl<'a> Scene<'a> {
    pub const fn still(stacks: &'a Stacks, numbering: Numbering) -> Self {
        Self {
            stacks,
            numbering: numbering.under(stacks.rules()),
            cursor: None,
            ghost: None,
            hint: None,
            advised: &[],
            triggers: &[],
            lit: None,
            shut: &[],
            hides_buried: false,
        }
    }

    /// From the top down.
    pub(super) fn layers(&self, position: Position) -> Vec<Layer> {
        let (set_up, last, waves) = match self.ghost {
            None => (&[][..], None, &[][..]),
            Some(Ghost::Push(push)) => (&[][..], Some(push), &[][..]),
            Some(Ghost::Cascade { set_up, trigger }) => (set_up, Some(trigger), trigger.waves()),
        };
        let ghosts = set_up.iter().chain(last).filter(|push| push.position() == position);
        let digits = self.stacks.digits(position).iter().zip(1..=u8::MAX);
        let real = digits.map(|(&digit, height)| {
            (digit, false, self.hides_buried && height < self.stacks.size(position))
        });
        let mut waves = waves.iter().filter(|wave| wave.pops(position)).map(Wave::combo);
        let layer =
            |(digit, is_ghost, is_hidden)| Layer { digit, is_ghost, is_hidden, wave: waves.next() };
        real.chain(ghosts.map(|push| (push.digit(), true, false))).rev().map(layer).collect()
    }

    /// Whether `layer` takes no part in the cascade that is drawn.
    pub(super) const fn is_faded(&self, layer: Layer) -> bool {
        matches!(self.ghost, Some(Ghost::Cascade { .. })) && layer.wave.is_none()
    }

    fn badge(&self, position: Position) -> Option<Badge> {
        let pops = |wave: &&Wave| wave.pops(position);
        let of_ghost = self.ghost.and_then(|ghost| match ghost {
            Ghost::Push(push) => push.waves().first().filter(pops).map(|_| Badge::WouldPop),
            Ghost::Cascade { trigger, .. } => {
                trigger.waves().iter().find(pops).map(|wave| Badge::Wave(wave.combo()))
            }
        });
        let is_advised = self.advised.iter().any(|line| line.positions().contains(&position));
        let lit = self.lit.map(|lit| lit.wave).filter(pops);
        lit.map(|wave| Badge::Wave(wave.combo()))
            .or(of_ghost)
            .or(is_advised.then_some(Badge::Advised))
            .or(self.shut.contains(&position).then_some(Badge::Shut))
            .or(self.stacks.is_full(position).then_some(Badge::Full))
    }

    /// The word for a stack's badge, or a symbol if that is too long for `room`.
    pub(super) fn label(
        &self,
        position: Position,
        room: u16,
        theme: Theme,
    ) -> Option<Span<'static>> {
        let badge = self.badge(position)?;
        let (word, symbol) = match badge {
            Badge::Wave(_) if self.lit.is_some_and(|lit| !lit.is_numbered) => return None,
            Badge::Wave(wave) => return Some(wave_tag(wave, room, theme)),
            Badge::WouldPop => ("pop", "+"),
            Badge::Advised => ("line", "•"),
            Badge::Shut => ("shut", "×"),
            Badge::Full => ("full", "!"),
        };
        Some(theme.span(Tone::Bold(badge.ink()), if room >= 4 { word } else { symbol }))
    }

    /// How far a top has burst; `None` for a stack that is not lit.
    pub(super) fn burst(&self, position: Position) -> Option<f32> {
        self.lit.filter(|lit| lit.wave.pops(position)).map(|lit| lit.burst)
    }

    /// For what is written on a card, which takes white while it is lit.
    pub(super) fn ink_on(&self, position: Position, usual: Ink, theme: Theme) -> Ink {
        if self.burst(position).is_some() && theme.has_pixels() { Ink::OnLit } else { usual }
    }

    pub(super) fn paper(&self, position: Position) -> Ink {
        match self.badge(position) {
            Some(Badge::Wave(wave)) if self.burst(position).is_some() => Ink::Wave(wave),
            Some(Badge::WouldPop) => Ink::PopCard,
            Some(Badge::Wave(wave)) if wave == Combo::FIRST => Ink::PopCard,
            _ if self.hint == Some(position) => Ink::HintCard,
            _ if self.cursor == Some(position) => Ink::CursorCard,
            Some(Badge::Advised) => Ink::LineCard,
            Some(Badge::Shut | Badge::Full) => Ink::FullCard,
            Some(Badge::Wave(_)) | None => Ink::Card,
        }
    }

    /// What stands for the card's colour in a theme without pixels.
    pub(super) fn draw_border(&self, surface: &mut Surface, position: Position, area: Rect) {
        let ink = self.badge(position).map_or(Ink::Rule, Badge::ink);
        let (symbols, tone) = match self.burst(position) {
            Some(_) if surface.theme.name() == ThemeName::Ascii => (HASHES, Tone::Strong),
            Some(_) => (border::DOUBLE, Tone::Bold(ink)),
            None if self.cursor == Some(position) => (border::PLAIN, Tone::Accent),
            None => (border::PLAIN, Tone::Thin(ink)),
        };
        let block = Block::bordered().border_set(symbols).border_style(surface.theme.style(tone));
        surface.render(block, area);
    }
}
