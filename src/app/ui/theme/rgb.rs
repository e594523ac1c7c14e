//! A colour that can be mixed.

use ratatui::style::Color;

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
    pub(super) fn indexed(self) -> u8 {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn xterm_colours_map_to_their_own_index() {
        let indexed =
            [0x00_0000, 0xff_ffff, 0xff_8700, 0x12_1212].map(|hex| Rgb::hex(hex).indexed());
        assert_eq!(indexed, [16, 231, 208, 233]);
    }
}
