//! The four themes, and what the terminal can show of them.

mod ascii;
mod environment;
pub mod palette;

use std::fmt::Display;

use ratatui::style::{Color, Style};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};

pub use self::ascii::to_ascii;
pub use self::environment::{Depth, Environment};
use self::palette::{Ink, Rgb};
use crate::app::settings::ThemeName;
use crate::stars::Stars;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    name: ThemeName,
    depth: Depth,
}

impl Theme {
    pub fn new(chosen: Option<ThemeName>, environment: Environment) -> Self {
        Self { name: chosen.unwrap_or(environment.theme), depth: environment.depth }
    }

    #[must_use]
    pub const fn renamed(self, name: ThemeName) -> Self {
        Self { name, ..self }
    }

    pub const fn name(self) -> ThemeName {
        self.name
    }

    pub const fn has_colour(self) -> bool {
        matches!(self.name, ThemeName::Dark | ThemeName::Light)
    }

    /// Whether boards are pixel art rather than line drawings.
    pub fn has_pixels(self) -> bool {
        self.has_colour() && self.depth >= Depth::Indexed
    }

    /// Whether colours can be mixed freely. Among 256, a mix often lands on another hue.
    pub fn has_blending(self) -> bool {
        self.has_colour() && self.depth == Depth::Millions
    }

    /// The Linux console's fonts have no eighths.
    pub fn bars(self) -> bar::Set<'static> {
        if self.has_pixels() { bar::NINE_LEVELS } else { bar::THREE_LEVELS }
    }

    pub fn rgb(self, ink: Ink) -> Rgb {
        let picked = ink.among_256(self.name).filter(|_| self.depth == Depth::Indexed);
        picked.unwrap_or_else(|| ink.shade(self.name).0)
    }

    pub fn color(self, ink: Ink) -> Color {
        match self.depth {
            _ if !self.has_colour() => Color::Reset,
            Depth::Eight => ink.among_eight(self.name),
            Depth::Sixteen => ink.shade(self.name).1,
            Depth::Indexed | Depth::Millions => self.nearest(self.rgb(ink)),
        }
    }

    /// For a theme that [has pixels](Self::has_pixels).
    pub fn nearest(self, rgb: Rgb) -> Color {
        if self.depth == Depth::Millions { rgb.into() } else { Color::Indexed(rgb.indexed()) }
    }
}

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
    /// The same for an ink that is dark in every theme, and so takes white text.
    Tag(Ink),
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
            Tone::Tag(ink) if self.has_pixels() => thin(Ink::OnLit).bg(self.color(ink)).bold(),
            Tone::Inverse(ink) | Tone::Tag(ink) => thin(ink).reversed().bold(),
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
