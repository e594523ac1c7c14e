//! The four themes, and what the terminal can show of them.

mod ascii;
mod environment;
mod palette;
mod rgb;
mod tone;

pub use ascii::to_ascii;
pub use environment::{Depth, Environment};
pub use palette::Ink;
use ratatui::style::Color;
pub use rgb::Rgb;
pub use tone::Tone;

pub use crate::app::settings::theme_name::ThemeName;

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
