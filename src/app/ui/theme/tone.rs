//! Text is styled by what it means; the theme gives that its look.

use std::fmt::Display;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{Ink, Theme};
use crate::stars::Stars;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Dim,
    Accent,
    Good,
    Gold,
    Bad,
    Thin(Ink),
    Bold(Ink),
    /// On a patch of this ink, or in reverse video.
    Inverse(Ink),
}

impl Tone {
    pub const SELECTED: Self = Self::Inverse(Ink::Accent);
}

macro_rules! shorthands {
    ($($name:ident: $tone:ident),*) => {
        $(pub fn $name(self, text: impl Display) -> Span<'static> {
            self.span(Tone::$tone, text)
        })*
    };
}

impl Theme {
    pub fn style(self, tone: Tone) -> Style {
        let thin = |ink| Style::new().fg(self.color(ink));
        // Without colour, weight is all that sets a word apart.
        let stressed = |ink| if self.has_colour() { thin(ink) } else { thin(ink).bold() };
        match tone {
            Tone::Plain => thin(Ink::Text),
            Tone::Strong => thin(Ink::Text).bold(),
            Tone::Dim => thin(Ink::Dim),
            Tone::Accent => thin(Ink::Accent).bold(),
            Tone::Good => stressed(Ink::Good),
            Tone::Gold => stressed(Ink::Gold),
            Tone::Bad => stressed(Ink::Bad),
            Tone::Thin(ink) => thin(ink),
            Tone::Bold(ink) => thin(ink).bold(),
            Tone::Inverse(ink) if self.has_pixels() => {
                thin(Ink::Background).bg(self.color(ink)).bold()
            }
            Tone::Inverse(ink) => thin(ink).reversed().bold(),
        }
    }

    pub fn span(self, tone: Tone, text: impl Display) -> Span<'static> {
        Span::styled(text.to_string(), self.style(tone))
    }

    shorthands!(plain: Plain, strong: Strong, dim: Dim, accent: Accent, good: Good, gold: Gold, bad: Bad);

    /// A name and its value, such as `Moves: 3`.
    pub fn field(self, name: &str, value: impl Display) -> Line<'static> {
        self.dim(name) + self.strong(value)
    }

    pub fn stars(self, stars: Stars) -> Line<'static> {
        let earned = stars as usize;
        self.gold("★".repeat(earned)) + self.dim("☆".repeat(Stars::Three as usize - earned))
    }
}
