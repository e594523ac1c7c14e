//! The numbers that the stacks go by, on screen and on the keyboard.

use crate::push_pop::{Digit, Position, Rules};

const KEYPAD: [u8; 9] = [7, 8, 9, 4, 5, 6, 1, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// From 0 in reading order, as in files and on the command line.
    Positions,
    Keypad,
}

impl Numbering {
    /// A keypad has no more than nine keys to give.
    #[must_use]
    pub const fn under(self, rules: Rules) -> Self {
        if rules.size() == Rules::STANDARD.size() { self } else { Self::Positions }
    }

    pub fn number(self, position: Position) -> u8 {
        let on_keypad = KEYPAD.get(usize::from(position.get())).filter(|_| self == Self::Keypad);
        on_keypad.copied().unwrap_or(position.get())
    }

    /// Of a standard board.
    pub fn position(self, key: Digit) -> Option<Position> {
        Rules::STANDARD.positions().find(|&position| self.number(position) == key.get())
    }

    pub const fn keys(self) -> &'static str {
        match self {
            Self::Positions => "0-8",
            Self::Keypad => "1-9",
        }
    }
}
