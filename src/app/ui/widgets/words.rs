//! A line of text whose parts are marked by meaning; the theme gives them their look.

use std::fmt::Display;
use std::iter::Sum;
use std::ops::Add;

use ratatui::style::Style;
use ratatui::text::Span;

use super::geometry::length;
use crate::app::ui::theme::{Ink, Theme};
use crate::pipes::Stars;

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

    pub fn say(self, text: impl Display) -> Words {
        Words(vec![(self, text.to_string())])
    }

    pub fn style(self, theme: Theme) -> Style {
        let thin = |ink| Style::new().fg(theme.color(ink));
        // Without colour, weight is all that sets a word apart.
        let stressed = |ink| if theme.has_colour() { thin(ink) } else { thin(ink).bold() };
        match self {
            Self::Plain => thin(Ink::Text),
            Self::Strong => thin(Ink::Text).bold(),
            Self::Dim => thin(Ink::Dim),
            Self::Accent => thin(Ink::Accent).bold(),
            Self::Good => stressed(Ink::Good),
            Self::Gold => stressed(Ink::Gold),
            Self::Bad => stressed(Ink::Bad),
            Self::Thin(ink) => thin(ink),
            Self::Bold(ink) => thin(ink).bold(),
            Self::Inverse(ink) if theme.has_pixels() => {
                thin(Ink::Background).bg(theme.color(ink)).bold()
            }
            Self::Inverse(ink) => thin(ink).reversed().bold(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(Vec<(Tone, String)>);

impl Words {
    pub const BLANK: Self = Self(Vec::new());

    /// A name and its value, such as `Moves: 3`.
    pub fn field(name: &str, value: impl Display) -> Self {
        Tone::Dim.say(name) + Tone::Strong.say(value)
    }

    pub fn stars(stars: Stars) -> Self {
        let earned = stars as usize;
        Tone::Gold.say("★".repeat(earned))
            + Tone::Dim.say("☆".repeat(Stars::Three as usize - earned))
    }

    pub fn parts(&self) -> impl Iterator<Item = (Tone, &str)> {
        self.0.iter().map(|(tone, text)| (*tone, text.as_str()))
    }

    pub fn width(&self) -> u16 {
        length(self.parts().map(|(_, text)| Span::raw(text).width()).sum())
    }

    /// Where it must be broken, it all takes the tone of its last part.
    pub fn wrapped(self, width: u16) -> Vec<Self> {
        let Some(&(tone, _)) = self.0.last().filter(|_| self.width() > width) else {
            return vec![self];
        };
        let text: String = self.parts().map(|(_, text)| text).collect();
        textwrap::wrap(&text, usize::from(width.max(1))).iter().map(|line| tone.say(line)).collect()
    }
}

/// Each paragraph of `text`, wrapped.
pub fn wrap_all(text: impl IntoIterator<Item = Words>, width: u16) -> Vec<Words> {
    text.into_iter().flat_map(|words| words.wrapped(width)).collect()
}

impl Add for Words {
    type Output = Self;

    fn add(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }
}

impl Sum for Words {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::BLANK, Add::add)
    }
}
