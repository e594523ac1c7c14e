//! A board in play: its move counter, its end, and the stars for it.

use std::fmt;

use super::{Board, Slide, SlideError};
use crate::history::Play;
use crate::stars::Stars;

/// A number of slides: a move counter or a par.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Moves(u32);

impl Moves {
    /// That many slides.
    pub const fn new(slides: u32) -> Self {
        Self(slides)
    }

    /// The length of a solution.
    pub fn of(slides: &[Slide]) -> Self {
        Self(slides.len().try_into().unwrap_or(u32::MAX))
    }

    /// As a plain number.
    pub const fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// In Roll the Ball, par earns three, and half as many moves again, rounded up, earn two.
impl Stars {
    /// The stars for solving a level of `par` in `moves`.
    pub fn earned(moves: Moves, par: Moves) -> Self {
        let within = |stars: &Self| stars.allowance(par).is_some_and(|most| moves <= most);
        [Self::Three, Self::Two].into_iter().find(within).unwrap_or(Self::One)
    }

    /// The most moves that earn these stars on a level of `par`; `None` if any number does.
    pub const fn allowance(self, par: Moves) -> Option<Moves> {
        match self {
            Self::One => None,
            Self::Two => Some(Moves(par.0.saturating_add(par.0.div_ceil(2)))),
            Self::Three => Some(par),
        }
    }
}

/// A board and its move counter. It takes no more slides once it is solved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    moves: Moves,
}

impl Game {
    /// A game on `board` with no moves made.
    pub const fn new(board: Board) -> Self {
        Self { board, moves: Moves(0) }
    }

    /// The position.
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// The slides made.
    pub const fn moves(&self) -> Moves {
        self.moves
    }

    /// Slides a tile and counts the move.
    ///
    /// # Errors
    /// When the board is solved, or [`Board::slide`] refuses.
    pub fn slide(&mut self, slide: Slide) -> Result<(), SlideError> {
        if self.board.is_solved() {
            return Err(SlideError::Solved);
        }
        self.board.slide(slide)?;
        self.moves.0 = self.moves.0.saturating_add(1);
        Ok(())
    }
}

impl Play for Game {
    type Move = Slide;
    type Outcome = ();
    type Error = SlideError;

    fn play(&mut self, slide: Slide) -> Result<(), SlideError> {
        self.slide(slide)
    }
}
