//! What kind of level to make.

use std::fmt;
use std::ops::RangeInclusive;

use super::{GenerateError, StableRng, rated};
use crate::pipes::{Board, Moves, Size, Twist, level};
use crate::rating::{Motif, Rating};

/// An easier level seldom has room for two twists that both need a decision.
const TWO_TWISTS: Rating = Rating::new(1700);

/// A size of board, a range of pars or a rating, and any twists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    size: Size,
    par: RangeInclusive<Moves>,
    twists: Twists,
    rating: Option<Rating>,
    motif: Option<Motif>,
}

/// The sets have a bit for each twist, since a recipe may be a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Twists {
    These(u8),
    /// One or two.
    Among(u8),
    /// None, nor anything else that the original assignment has no word for.
    Original,
}

/// A named rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Difficulty {
    /// 900: the pipes only need hauling.
    Easy,
    /// 1300.
    Medium,
    /// 1700: some move must take the pipes further from the route.
    Hard,
    /// 2100.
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
        Self { size, par, twists: Twists::These(0), rating: None, motif: None }
    }

    /// Levels of `size` within [`Rating::TOLERANCE`] of `rating`.
    pub fn rated(size: Size, rating: Rating) -> Self {
        Self::new(size, rated::pars(rating)).with_rating(rating)
    }

    /// The same to a rating, and with the pars that suit it. Each twist of such a level needs a
    /// decision: the level has its [motif](Twist::motif).
    #[must_use]
    pub fn with_rating(self, rating: Rating) -> Self {
        Self { par: rated::pars(rating), rating: Some(rating), ..self }
    }

    /// The same to the nearest of its [`ratings`](Self::ratings).
    #[must_use]
    pub fn near(self, rating: Rating) -> Self {
        let rating = rating.within(&self.ratings());
        self.with_rating(rating)
    }

    /// Levels of `size` that have `motif`, as near to `rating` as such levels come. It must be one
    /// of [`Motif::OF_LEVELS`].
    pub fn practice(size: Size, motif: Motif, rating: Rating) -> Self {
        let twist = Twist::all().filter(|twist| twist.motif() == motif);
        Self { motif: Some(motif), ..Self::rated(size, rating) }.with_twists(twist).near(rating)
    }

    /// The same with each of `twists`. Every twist of a level matters: without it, the par would be
    /// another. A small board may have no room for several.
    #[must_use]
    pub fn with_twists(self, twists: impl IntoIterator<Item = Twist>) -> Self {
        Self { twists: Twists::These(bits(twists)), ..self }
    }

    /// The same with a twist or two, which the seed chooses.
    #[must_use]
    pub const fn twisted(self) -> Self {
        Self { twists: Twists::Among(u8::MAX), ..self }
    }

    /// The same with one or two of `twists`, which the seed chooses.
    #[must_use]
    pub fn with_some_of(self, twists: impl IntoIterator<Item = Twist>) -> Self {
        Self { twists: Twists::Among(bits(twists)), ..self }
    }

    /// Levels that keep to the [original assignment](crate::pipes::level::is_original), and whose
    /// starter and end open down or left, as its programs assume.
    pub const fn original(par: RangeInclusive<Moves>) -> Self {
        Self { twists: Twists::Original, ..Self::new(Size::STANDARD, par) }
    }

    /// The same with another range of pars, whatever their rating.
    #[must_use]
    pub const fn with_par(self, par: RangeInclusive<Moves>) -> Self {
        Self { par, rating: None, motif: None, ..self }
    }

    /// Levels of `size` with the rating of `difficulty`.
    pub fn graded(size: Size, difficulty: Difficulty) -> Self {
        Self::rated(size, difficulty.rating())
    }

    /// The 4×4 level of the day, at its [rating](Weekday::rating). Wednesday's and Saturday's have
    /// twists.
    pub fn daily(weekday: Weekday) -> Self {
        let recipe = Self::rated(Size::STANDARD, weekday.rating());
        if matches!(weekday, Weekday::Wednesday | Weekday::Saturday) {
            recipe.twisted()
        } else {
            recipe
        }
    }

    /// The pars that its levels may have.
    pub fn par(&self) -> RangeInclusive<Moves> {
        self.par.clone()
    }

    /// `None` if it asks for a range of pars instead.
    pub const fn rating(&self) -> Option<Rating> {
        self.rating
    }

    /// The ratings that it can be given.
    pub fn ratings(&self) -> RangeInclusive<Rating> {
        let mut twists = self.named_twists();
        if let Twists::Among(_) = self.twists {
            twists.truncate(1);
        }
        rated::ratings(self.size, &twists, self.motif)
    }

    /// Tells at once whether it is hopeless.
    ///
    /// # Errors
    /// When its range of pars is empty, or its rating is not among its [`ratings`](Self::ratings).
    pub fn check(&self) -> Result<(), GenerateError> {
        let ((min, max), (lowest, highest)) =
            (self.par().into_inner(), self.ratings().into_inner());
        match self.rating {
            _ if min > max => Err(GenerateError::EmptyRange { min, max }),
            Some(rating) if !self.ratings().contains(&rating) => {
                Err(GenerateError::RatingOutOfReach { size: self.size, rating, lowest, highest })
            }
            _ => Ok(()),
        }
    }

    /// Whether its levels have twists.
    pub const fn has_twists(&self) -> bool {
        matches!(self.twists, Twists::These(1..) | Twists::Among(1..))
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    pub(super) const fn motif(&self) -> Option<Motif> {
        self.motif
    }

    fn named_twists(&self) -> Vec<Twist> {
        let (Twists::These(bits) | Twists::Among(bits)) = self.twists else { return Vec::new() };
        Twist::all().filter(|&it| bits >> it as u8 & 1 == 1).collect()
    }

    pub(super) fn choose_twists(&self, rng: &mut StableRng) -> Vec<Twist> {
        let mut twists = self.named_twists();
        if let Twists::Among(_) = self.twists {
            rng.shuffle(&mut twists);
            let most = if self.rating.is_some_and(|it| it < TWO_TWISTS) { 1 } else { 2 };
            twists.truncate(rng.count(1..=most));
        }
        twists
    }

    /// Slides change nothing that this looks at, so a finished drawing stands for its starts.
    pub(super) fn allows(&self, drawing: &Board) -> bool {
        self.twists != Twists::Original || level::suits_the_course(drawing)
    }
}

fn bits(twists: impl IntoIterator<Item = Twist>) -> u8 {
    twists.into_iter().fold(0, |bits, twist| bits | 1 << twist as u8)
}

impl Weekday {
    /// Of that day's level, and of its puzzle: 900 on Monday, and 200 more each day.
    pub const fn rating(self) -> Rating {
        Rating::new(900 + 200 * self as u16)
    }
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Easy, Self::Medium, Self::Hard, Self::Expert].into_iter()
    }

    /// The rating that it names.
    pub const fn rating(self) -> Rating {
        Rating::new(900 + 400 * self as u16)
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
