//! What kind of level to make.

use std::fmt;
use std::ops::RangeInclusive;

use crate::pipes::{Board, Moves, Size, Twist, level};

/// A size of board, a range of pars, and any twists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    size: Size,
    par: RangeInclusive<Moves>,
    twists: Twists,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Twists {
    /// A bit for each, since a recipe may be a constant.
    These(u8),
    Any,
    /// None, nor anything else that the original assignment has no word for.
    Original,
}

/// A named range of pars; [`Recipe::graded`] gives each size its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// A handful of moves.
    Easy,
    /// About ten.
    Medium,
    /// About fifteen.
    Hard,
    /// Twenty or so.
    Expert,
}

/// The day of a daily level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the days need no explaining")]
pub enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

impl Recipe {
    /// Levels of `size` whose par is in a range.
    pub const fn new(size: Size, par: RangeInclusive<Moves>) -> Self {
        Self { size, par, twists: Twists::These(0) }
    }

    /// The same with each of `twists`. Every twist of a level matters: without it, the par would be
    /// another. A small board may have no room for several.
    #[must_use]
    pub fn with_twists(self, twists: impl IntoIterator<Item = Twist>) -> Self {
        let bits = twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u8);
        Self { twists: Twists::These(bits), ..self }
    }

    /// The same with a twist or two, which the seed chooses.
    #[must_use]
    pub const fn twisted(self) -> Self {
        Self { twists: Twists::Any, ..self }
    }

    /// Levels that keep to the [original assignment](crate::pipes::level::is_original), and whose
    /// starter and end open down or left, as its programs assume.
    pub const fn original(par: RangeInclusive<Moves>) -> Self {
        Self { size: Size::STANDARD, par, twists: Twists::Original }
    }

    /// The same with another range of pars.
    #[must_use]
    pub const fn with_par(self, par: RangeInclusive<Moves>) -> Self {
        Self { par, ..self }
    }

    /// Levels of `size` that take well under a second to make.
    pub fn graded(size: Size, difficulty: Difficulty) -> Self {
        let [easy, medium, hard, expert] = match size {
            Size::SMALLEST => [2..=4, 5..=8, 9..=13, 14..=20],
            Size::STANDARD => [3..=6, 7..=12, 13..=20, 21..=30],
            _ => [4..=7, 8..=12, 13..=17, 18..=24],
        };
        let band = match difficulty {
            Difficulty::Easy => easy,
            Difficulty::Medium => medium,
            Difficulty::Hard => hard,
            Difficulty::Expert => expert,
        };
        Self::banded(size, band)
    }

    /// The 4×4 level of the day. Every day's pars are above those of the day before, from Monday
    /// to Sunday.
    pub fn daily(weekday: Weekday) -> Self {
        let band = match weekday {
            Weekday::Monday => 4..=5,
            Weekday::Tuesday => 6..=8,
            Weekday::Wednesday => 9..=11,
            Weekday::Thursday => 12..=14,
            Weekday::Friday => 15..=17,
            Weekday::Saturday => 18..=21,
            Weekday::Sunday => 22..=26,
        };
        Self::banded(Size::STANDARD, band)
    }

    /// The pars that its levels may have.
    pub fn par(&self) -> RangeInclusive<Moves> {
        self.par.clone()
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    /// `None` if the seed is to choose.
    pub(super) fn twists(&self) -> Option<Vec<Twist>> {
        let bits = match self.twists {
            Twists::These(bits) => bits,
            Twists::Original => 0,
            Twists::Any => return None,
        };
        Some(Twist::all().filter(|&twist| bits >> twist as u8 & 1 == 1).collect())
    }

    /// Slides change nothing that this looks at, so a finished drawing stands for its starts.
    pub(super) fn allows(&self, drawing: &Board) -> bool {
        self.twists != Twists::Original || level::suits_the_course(drawing)
    }

    fn banded(size: Size, band: RangeInclusive<u32>) -> Self {
        let (min, max) = band.into_inner();
        Self::new(size, Moves::new(min)..=Moves::new(max))
    }
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert].into_iter()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        })
    }
}
