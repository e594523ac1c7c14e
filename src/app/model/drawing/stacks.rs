//! The edits that can be made to a drawing of a puzzle.

use std::fmt;

use crate::app::text::joined;
use crate::push_pop::puzzle::LONGEST_HAND;
use crate::push_pop::{Digit, Position, Rules, Stacks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackDrawing {
    pub stacks: Stacks,
    pub hand: Vec<Digit>,
}

/// Where digits can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Stack(Position),
    Hand,
}

impl Default for StackDrawing {
    fn default() -> Self {
        Self { stacks: Stacks::new(Rules::STANDARD), hand: Vec::new() }
    }
}

impl StackDrawing {
    pub(super) fn read(code: &str) -> Option<Self> {
        let (rows, hand) = code.split_once(':')?;
        let hand: Vec<_> = hand.chars().map(Digit::from_char).collect::<Option<_>>()?;
        let stacks = Stacks::parse_with(Rules::STANDARD, rows).ok()?;
        (hand.len() <= LONGEST_HAND).then_some(Self { stacks, hand })
    }

    pub fn pushed(mut self, pile: Pile, digit: Digit) -> Result<Self, &'static str> {
        match pile {
            Pile::Stack(it) => self.stacks.push(it, digit).or(Err("That stack is full"))?,
            Pile::Hand if self.hand.len() == LONGEST_HAND => return Err("The hand is full"),
            Pile::Hand => self.hand.push(digit),
        }
        Ok(self)
    }

    pub fn popped(mut self, pile: Pile) -> Result<Self, &'static str> {
        let popped = match pile {
            Pile::Stack(position) => {
                self.stacks.top(position).inspect(|_| self.stacks.pop(position))
            }
            Pile::Hand => self.hand.pop(),
        };
        popped.map(|_| self).ok_or("There is no digit to erase here")
    }
}

impl fmt::Display for StackDrawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.stacks, joined(&self.hand, ""))
    }
}
