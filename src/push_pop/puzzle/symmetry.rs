//! The changes to a puzzle that leave it the same to solve.

use super::Puzzle;
use crate::push_pop::{Digit, Position, Rules, Stacks};

/// For each position, the one that a quarter turn brings there.
const TURNED: [u8; 9] = [6, 3, 0, 7, 4, 1, 8, 5, 2];
const MIRRORED: [u8; 9] = [2, 1, 0, 5, 4, 3, 8, 7, 6];
const IN_PLACE: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

impl Puzzle {
    /// One puzzle that stands for this one and for all that come from turning or mirroring the
    /// board, adding a number to every digit, or counting the digits down instead of up.
    ///
    /// ```
    /// use popnroll::push_pop::puzzle::Puzzle;
    ///
    /// let one: Puzzle = "1,2,./.,.,./.,.,.:3".parse()?;
    /// let other: Puzzle = ".,.,9/.,.,8/.,.,.:7".parse()?;
    /// assert_eq!(one.canonical(), other.canonical());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let on_board = Rules::STANDARD.positions().flat_map(|it| self.stacks.digits(it));
        let values = on_board.chain(self.hand()).map(|digit| digit.get());
        let (low, high) = values.fold((9, 0), |(low, high), it| (it.min(low), it.max(high)));
        let turns = |sources| {
            let turned = |sources: &[u8; 9]| Some(TURNED.map(|it| sources[usize::from(it)]));
            std::iter::successors(Some(sources), turned).take(4)
        };
        let images = [IN_PLACE, MIRRORED].into_iter().flat_map(turns).flat_map(|sources| {
            [self.image(sources, |it| it - low), self.image(sources, |it| high - it)]
        });
        images.flatten().min().unwrap_or_else(|| self.clone())
    }

    fn image(&self, sources: [u8; 9], renumber: impl Fn(u8) -> u8) -> Option<Self> {
        let renumbered = |digit: &Digit| Digit::new(renumber(digit.get()));
        let mut stacks = Stacks::new(Rules::STANDARD);
        for (position, source) in Rules::STANDARD.positions().zip(sources) {
            for digit in self.stacks.digits(Position::new(source)) {
                stacks.push(position, renumbered(digit)?).ok()?;
            }
        }
        let hand: Option<Vec<_>> = self.hand().iter().map(renumbered).collect();
        Self::new(stacks, &hand?).ok()
    }
}
