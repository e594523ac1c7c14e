//! Which lines score, and the cascade that follows.

use std::fmt;

use super::{Combo, Digit, Position, Score, Stacks};

/// What makes a line score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One digit all along, such as `5 5 5`.
    Same,
    /// Up or down by one in line order, such as `3 4 5`.
    Run,
}

impl Pattern {
    /// Its points in a first wave.
    pub const fn points(self) -> Score {
        Score::new(match self {
            Self::Same => 10,
            Self::Run => 30,
        })
    }

    /// The pattern of a line of tops, in which `None` is an empty stack.
    pub(super) fn of(tops: impl IntoIterator<Item = Option<Digit>>) -> Option<Self> {
        let mut values = tops.into_iter().map(|top| top.map(|digit| i16::from(digit.get())));
        let first = values.next()??;
        let mut last = values.next()??;
        let step = last - first;
        for value in values {
            last += step;
            if value != Some(last) {
                return None;
            }
        }
        match step {
            0 => Some(Self::Same),
            -1 | 1 => Some(Self::Run),
            _ => None,
        }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Same => "same",
            Self::Run => "run",
        })
    }
}

/// A line that scored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pattern: Pattern,
    positions: Vec<Position>,
    digits: Vec<Digit>,
    points: Score,
}

impl Match {
    pub(super) fn new(
        pattern: Pattern,
        positions: Vec<Position>,
        digits: Vec<Digit>,
        combo: Combo,
    ) -> Self {
        let points = Score::new(pattern.points().get() * u64::from(combo.get()));
        Self { pattern, positions, digits, points }
    }

    /// Why it scored.
    pub const fn pattern(&self) -> Pattern {
        self.pattern
    }

    /// Its stacks, in line order.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// Their tops.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// Its points, multiplied for its wave.
    pub const fn points(&self) -> Score {
        self.points
    }
}

/// The lines that popped together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wave {
    stacks: Stacks,
    combo: Combo,
    matches: Vec<Match>,
}

impl Wave {
    /// The board just before they popped.
    pub const fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    /// Its number within the push, from 1, which multiplies its points.
    pub const fn combo(&self) -> Combo {
        self.combo
    }

    /// Its lines: rows, then columns, then diagonals.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// Whether the stack at `position` is on one of its lines.
    pub fn pops(&self, position: Position) -> bool {
        self.matches.iter().any(|line| line.positions.contains(&position))
    }

    /// The points of all its lines.
    pub fn points(&self) -> Score {
        self.matches.iter().map(Match::points).sum()
    }
}

/// Pops wave after wave until no line matches.
pub(super) fn cascade(stacks: &mut Stacks) -> Vec<Wave> {
    let mut waves = Vec::new();
    for combo in (1..=u8::MAX).map(Combo::new) {
        let matches = matches(stacks, combo);
        if matches.is_empty() {
            break;
        }
        let wave = Wave { stacks: stacks.clone(), combo, matches };
        for position in stacks.rules().positions().filter(|&position| wave.pops(position)) {
            stacks.pop(position);
        }
        waves.push(wave);
    }
    waves
}

pub(super) fn matches(stacks: &Stacks, combo: Combo) -> Vec<Match> {
    let lines = stacks.rules().lines();
    lines
        .filter_map(|line| {
            let tops = line.clone().map(|position| stacks.top(position));
            let pattern = Pattern::of(tops.clone())?;
            Some(Match::new(pattern, line.collect(), tops.flatten().collect(), combo))
        })
        .collect()
}
