//! Every colour of the game, by what it is for.

#![expect(clippy::unreadable_literal, reason = "colours are read as RRGGBB")]

use ratatui::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};

use crate::app::settings::ThemeName;
use crate::push_pop::gauntlet::Family;
use crate::push_pop::{Combo, Digit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Background,
    Bar,
    Card,
    /// The card under the cursor, and the one that a hint names.
    CursorCard,
    HintCard,
    /// Those that the cursor's push would pop, those of the coach's line, and a full one.
    PopCard,
    LineCard,
    FullCard,
    Rule,
    Text,
    Dim,
    /// A ghost of a digit, where colours cannot be mixed.
    Faint,
    Accent,
    Good,
    Gold,
    Silver,
    Bronze,
    Bad,
    /// What is done, the cards of a wave that pops, and the text on either.
    Lit,
    Wave(Combo),
    OnLit,
    Digit(Digit),
    Family(Family),
    FreeCell,
    Wood,
    WoodGroove,
    Steel,
    SteelGroove,
    Starter,
    End,
    EndGroove,
    Brick,
    Gem,
    Cog,
    CogGroove,
    /// The finished route, as a hint.
    Route,
    Portal,
    Glow,
    Ball,
    /// The frame of a held tile, and where it can go.
    Held,
}

/// In full, and among sixteen.
type Shade = (u32, Color);

/// They go round the colour wheel, so a run shows as a gradient. Dark theme first.
const DIGITS: [[Shade; 2]; 10] = [
    [(0xc9d1e0, White), (0x4a5263, Black)],
    [(0x74a9ff, LightBlue), (0x1f5fd0, Blue)],
    [(0x52d3e0, LightCyan), (0x087f94, Cyan)],
    [(0x5fdc9a, LightGreen), (0x12824c, Green)],
    [(0xb8e05a, Green), (0x5c7f00, Green)],
    [(0xffd75f, LightYellow), (0x9a7400, Yellow)],
    [(0xffa657, Yellow), (0xc25a00, Yellow)],
    [(0xff7b72, LightRed), (0xcc2f2a, Red)],
    [(0xff7ac0, LightMagenta), (0xc02482, Magenta)],
    [(0xc297ff, Magenta), (0x7a3fd1, Magenta)],
];

/// Each wave of a cascade is hotter than the one before.
const WAVES: [Shade; 6] = [
    (0x2a8550, Green),
    (0xa87800, Yellow),
    (0xd05a0a, LightRed),
    (0xd0243c, Red),
    (0xc020a0, Magenta),
    (0x7040e8, LightMagenta),
];

impl Ink {
    pub(super) fn shade(self, theme: ThemeName) -> (Rgb, Color) {
        let [dark, light]: [Shade; 2] = match self {
            Self::Background => [(0x14161b, Black), (0xf8f6f1, Gray)],
            Self::Bar => [(0x20242e, Black), (0xe6e3dc, Gray)],
            Self::Card => [(0x282d39, Black), (0xe9e6e0, Gray)],
            Self::CursorCard => [(0x324055, Black), (0xcad4dc, Gray)],
            Self::HintCard => [(0x334f49, Black), (0xbfd0c0, Gray)],
            Self::PopCard => [(0x24523c, Black), (0xbde3c8, Gray)],
            Self::LineCard => [(0x48422c, Black), (0xf0e0b0, Gray)],
            Self::FullCard => [(0x472a31, Black), (0xf0cfca, Gray)],
            Self::Rule => [(0x454c5e, DarkGray), (0xb9b7b4, DarkGray)],
            Self::Text => [(0xe6e9ef, White), (0x22252d, Black)],
            Self::Faint => [(0x5f87af, DarkGray), (0x87afd7, DarkGray)],
            Self::Dim => [(0x929bae, Gray), (0x636a78, DarkGray)],
            Self::Accent => [(0x6cb6ff, LightBlue), (0x0b62c4, Blue)],
            Self::Good => [(0x5fd68b, LightGreen), (0x187a42, Green)],
            Self::Gold => [(0xffce4f, LightYellow), (0xa36a00, Magenta)],
            Self::Silver => [(0xcfdbe8, White), (0x66778c, DarkGray)],
            Self::Bronze => [(0xd9834a, Red), (0x9c4a1a, Red)],
            Self::Bad => [(0xff7b72, LightRed), (0xc4312a, Red)],
            Self::Lit => [(0x2a8550, Green); 2],
            Self::Wave(wave) => [WAVES[usize::from(wave.get()).clamp(1, WAVES.len()) - 1]; 2],
            Self::OnLit => [(0xffffff, White); 2],
            Self::Digit(digit) => DIGITS[usize::from(digit.get())],
            Self::Family(Family::Line) => DIGITS[1],
            Self::Family(Family::Pattern) => DIGITS[2],
            Self::Family(Family::Points) => DIGITS[3],
            Self::Family(Family::Growth) => DIGITS[4],
            Self::Family(Family::Deal) => DIGITS[6],
            Self::Family(Family::Multiplier) => DIGITS[7],
            Self::Family(Family::Tool) => DIGITS[9],
            Self::FreeCell => [(0x34373e, DarkGray), (0xd2d1cf, DarkGray)],
            Self::Wood => [(0xbb8350, Yellow), (0xcf9a62, Yellow)],
            Self::WoodGroove => [(0x33230f, White), (0x43301a, Black)],
            Self::Steel => [(0x75839b, Gray), (0x8191a8, DarkGray)],
            Self::SteelGroove => [(0x1f2633, White), (0x2a3242, Black)],
            Self::Starter => [(0x2f6fe0, LightBlue), (0x2f6fe0, Blue)],
            Self::End => [(0xd9414a, LightRed), (0xd9414a, Red)],
            Self::EndGroove => [(0x3d1115, White), (0x4d161b, Black)],
            Self::Brick => [(0x6e4a44, Red), (0x7d554d, Red)],
            Self::Gem => [(0xff4fc3, LightMagenta), (0xff3dbb, Magenta)],
            Self::Cog => [(0x3fb58f, LightGreen), (0x2fa580, Green)],
            Self::CogGroove => [(0x14513f, White), (0x0f3d30, Black)],
            Self::Route => [(0xffffff, White), (0x0b4fc4, Blue)],
            Self::Portal => [(0x8250df, Magenta); 2],
            Self::Glow => [(0x8fe3ff, LightCyan), (0x9ce8ff, Blue)],
            Self::Held => [(0xffce4f, LightYellow), (0x7a3fd1, Magenta)],
            Self::Ball => [(0xffb400, LightYellow), (0xffb400, Magenta)],
        };
        let (hex, basic) = if theme == ThemeName::Light { light } else { dark };
        (Rgb::hex(hex), basic)
    }

    /// One of xterm's 256, where the nearest of them would have another hue or hide a difference.
    pub(super) fn among_256(self, theme: ThemeName) -> Option<Rgb> {
        let [dark, light] = match self {
            Self::CursorCard => [0x005f87, 0xafd7ff],
            Self::HintCard => [0x005f5f, 0xafffd7],
            Self::PopCard => [0x005f00, 0xafffaf],
            Self::LineCard => [0x5f5f00, 0xffffaf],
            Self::FullCard => [0x5f0000, 0xffd7d7],
            Self::Gold => [0xffd75f, 0xaf8700],
            Self::Bronze => [0xd7875f, 0xaf5f5f],
            Self::Wood => [0xd7af5f, 0xd7af5f],
            Self::WoodGroove => [0x875f00; 2],
            Self::Steel => [0x8787af; 2],
            Self::SteelGroove | Self::EndGroove => [0x262626; 2],
            Self::End => [0xd70000; 2],
            Self::Brick => [0x875f5f; 2],
            Self::CogGroove => [0x005f5f; 2],
            Self::Ball => [0xff8700; 2],
            _ => return None,
        };
        Some(Rgb::hex(if theme == ThemeName::Light { light } else { dark }))
    }

    /// Without the bright colours, grey and blue would be lost on black.
    pub(super) fn among_eight(self, theme: ThemeName) -> Color {
        match self.shade(theme).1 {
            DarkGray if theme == ThemeName::Light => Black,
            DarkGray | White => Gray,
            LightBlue | LightCyan => Cyan,
            LightGreen => Green,
            LightMagenta => Magenta,
            LightRed => Red,
            LightYellow => Yellow,
            basic => basic,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb([u8; 3]);

/// The levels of each channel in xterm's colour cube, which starts at index 16.
const CUBE: [u8; 6] = [0, 95, 135, 175, 215, 255];

impl Rgb {
    pub const WHITE: Self = Self([255; 3]);
    pub const BLACK: Self = Self([0; 3]);

    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    pub const fn of(color: Color) -> Option<Self> {
        if let Color::Rgb(red, green, blue) = color { Some(Self([red, green, blue])) } else { None }
    }

    /// This colour at a `share` of 0, and `other` at 1.
    #[must_use]
    #[expect(
        clippy::cast_possible_truncation,
        clippy::cast_sign_loss,
        reason = "between two bytes"
    )]
    pub fn mixed(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    /// The nearest of xterm's 256 colours, leaving out the 16 that users redefine.
    pub fn indexed(self) -> u8 {
        let step = |value: u8| {
            (0..6).min_by_key(|&step| CUBE[usize::from(step)].abs_diff(value)).unwrap_or(0)
        };
        let steps: [u8; 3] = self.0.map(step);
        let in_cube = Self(steps.map(|step| CUBE[usize::from(step)]));
        // The greys, from index 232, are 8, 18, ... 238.
        let mean: u8 = self.0.iter().map(|value| value / 3).sum();
        let grey = (mean.saturating_sub(3) / 10).min(23);
        if self.distance(Self([8 + grey * 10; 3])) < self.distance(in_cube) {
            232 + grey
        } else {
            16 + steps[0] * 36 + steps[1] * 6 + steps[2]
        }
    }

    fn distance(self, other: Self) -> u32 {
        self.0.iter().zip(other.0).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::Rgb(red, green, blue)
    }
}
