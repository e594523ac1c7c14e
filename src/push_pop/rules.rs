//! The three settings of a game.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::Position;

pub(super) const MAX_SIZE: u8 = 5;
pub(super) const MAX_DEPTH: u8 = 9;
pub(super) const MAX_PREVIEW: u8 = 5;

/// The board's size, the stacks' depth and the length of the preview.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rules {
    size: u8,
    depth: u8,
    preview: u8,
}

/// A setting is out of range.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{setting} is {found}; expected {} to {}", allowed.start(), allowed.end())]
pub struct RulesError {
    setting: &'static str,
    found: u8,
    allowed: RangeInclusive<u8>,
}

impl Rules {
    /// The original game: 3×3 stacks of 5, and three digits in the preview.
    pub const STANDARD: Self = Self { size: 3, depth: 5, preview: 3 };

    /// The same rules with `size` by `size` stacks.
    ///
    /// # Errors
    /// Unless `size` is 3 to 5.
    pub fn with_size(self, size: u8) -> Result<Self, RulesError> {
        Ok(Self { size: checked("size", size, 3..=MAX_SIZE)?, ..self })
    }

    /// The same rules with stacks that hold `depth` digits.
    ///
    /// # Errors
    /// Unless `depth` is 1 to 9.
    pub fn with_depth(self, depth: u8) -> Result<Self, RulesError> {
        Ok(Self { depth: checked("depth", depth, 1..=MAX_DEPTH)?, ..self })
    }

    /// The same rules with `preview` digits shown.
    ///
    /// # Errors
    /// Unless `preview` is 1 to 5.
    pub fn with_preview(self, preview: u8) -> Result<Self, RulesError> {
        Ok(Self { preview: checked("preview", preview, 1..=MAX_PREVIEW)?, ..self })
    }

    /// The stacks along one edge.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The digits that a stack holds.
    pub const fn depth(self) -> u8 {
        self.depth
    }

    /// The digits that the player sees coming.
    pub const fn preview(self) -> u8 {
        self.preview
    }

    /// Every position, in reading order.
    pub fn positions(self) -> impl ExactSizeIterator<Item = Position> + Clone {
        (0..self.size * self.size).map(Position::new)
    }
}

fn checked(
    setting: &'static str,
    found: u8,
    allowed: RangeInclusive<u8>,
) -> Result<u8, RulesError> {
    if allowed.contains(&found) { Ok(found) } else { Err(RulesError { setting, found, allowed }) }
}
