//! Which lines score and for how much, and the cascade that follows. Nothing else knows that.

use std::fmt;
use std::ops::Deref;

use super::rules::MAX_SIZE;
use super::{Combo, Digit, Position, Rules, Score, Stacks};

pub const MAX_LINE: usize = MAX_SIZE as usize;

/// The standard patterns, each by what a digit adds to the one before it.
pub const STEPS: [(i32, Pattern); 3] = [(-1, Pattern::Run), (0, Pattern::Same), (1, Pattern::Run)];

/// For each size of board. Working them out at every push would slow it by a quarter.
static STANDARD_LINES: [[Line; 2 * MAX_LINE + 2]; MAX_LINE + 1] = {
    let (mut lines, mut size) = ([[Line::standard(1, 0); _]; _], 1);
    while size <= MAX_SIZE {
        let mut number = 0;
        while number < 2 * size + 2 {
            lines[size as usize][number as usize] = Line::standard(size, number);
            number += 1;
        }
        size += 1;
    }
    lines
};

/// What pops, and what that is worth. Every method gives the standard rule, so a variant writes only
/// those that differ, and asks [`Standard`] for the rest. [`Game::push_with`](super::Game::push_with)
/// plays by it.
///
/// ```
/// use popnroll::push_pop::{Combo, Digit, Game, Pattern, Position, Rules, Scoring, Standard};
///
/// /// `2 4 6` is a run too, and waves count 2, 4, 8.
/// struct Leaps;
///
/// impl Scoring for Leaps {
///     fn pattern(&self, tops: &[Digit]) -> Option<Pattern> {
///         let leaps = tops.windows(2).all(|pair| pair[0].get() + 2 == pair[1].get());
///         Standard.pattern(tops).or(leaps.then_some(Pattern::Run))
///     }
///
///     fn multiplier(&self, wave: Combo) -> u64 {
///         2_u64.saturating_pow(wave.get().into())
///     }
/// }
///
/// let mut game = Game::new(Rules::STANDARD, "2 4 6".parse()?);
/// for position in 0..3 {
///     game.push_with(&Leaps, Position::new(position))?;
/// }
/// assert_eq!(game.score().get(), 30 * 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Scoring {
    /// The lines that can pop: the rows, the columns and the two long diagonals.
    fn lines(&self, rules: Rules) -> impl Iterator<Item = Line> {
        let size = usize::from(rules.size());
        STANDARD_LINES[size][..2 * size + 2].iter().copied()
    }

    /// What the tops of a line make, if they pop. A line with an empty stack is never asked about.
    fn pattern(&self, tops: &[Digit]) -> Option<Pattern> {
        let mut steps = tops.windows(2).map(|it| i32::from(it[1].get()) - i32::from(it[0].get()));
        let first = steps.next()?;
        let (_, pattern) = STEPS.into_iter().find(|&(step, _)| step == first)?;
        steps.all(|step| step == first).then_some(pattern)
    }

    /// The points of a `line` of `stacks` that is about to pop, before its wave multiplies them.
    fn points(&self, pattern: Pattern, line: &Line, stacks: &Stacks) -> Score {
        let _ = (line, stacks);
        pattern.points()
    }

    /// What the points of this wave of a push are multiplied by: its number.
    fn multiplier(&self, wave: Combo) -> u64 {
        wave.get().into()
    }
}

/// The [`Scoring`] of the original game, which the coach and the puzzles play by.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standard;

impl Scoring for Standard {}

impl Standard {
    /// For the searches, which keep no [`Stacks`] to show to [`Scoring::points`].
    pub(super) fn points_in(self, wave: Combo, pattern: Pattern) -> Score {
        Score::new(pattern.points().get() * self.multiplier(wave))
    }
}

/// Stacks that pop together, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    positions: [Position; MAX_LINE],
    len: u8,
}

impl Line {
    /// `None` unless it has from two to five `positions`.
    pub fn new(positions: &[Position]) -> Option<Self> {
        let len = positions.len().try_into().ok().filter(|len| (2..=MAX_SIZE).contains(len))?;
        let mut line = Self { positions: Default::default(), len };
        line.positions[..positions.len()].copy_from_slice(positions);
        Some(line)
    }

    /// The rows come first, then the columns, then the diagonals.
    pub(super) const fn standard(size: u8, number: u8) -> Self {
        let (first, stride) = match (number / size, number % size) {
            (0, row) => (row * size, 1),
            (1, column) => (column, size),
            (_, 0) => (0, size + 1),
            _ => (size - 1, size - 1),
        };
        let (mut positions, mut len) = ([Position::new(0); MAX_LINE], 0);
        while len < size {
            positions[len as usize] = Position::new(first + len * stride);
            len += 1;
        }
        Self { positions, len }
    }

    pub(super) const fn at(self, slot: usize) -> Position {
        self.positions[slot]
    }
}

impl Deref for Line {
    type Target = [Position];

    fn deref(&self) -> &[Position] {
        &self.positions[..self.len.into()]
    }
}

/// What makes a line score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pattern {
    /// One digit all along, such as `5 5 5`.
    Same,
    /// Up or down by one in line order, such as `3 4 5`.
    Run,
    /// One that a variant adds.
    Special,
}

impl Pattern {
    /// Its points in a first wave.
    pub const fn points(self) -> Score {
        Score::new(match self {
            Self::Same => 10,
            Self::Run => 30,
            Self::Special => 20,
        })
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Same => "same",
            Self::Run => "run",
            Self::Special => "special",
        })
    }
}

/// A line that scored.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    pattern: Pattern,
    line: Line,
    digits: Vec<Digit>,
    points: Score,
}

impl Match {
    fn along(line: Line, stacks: &Stacks, wave: Combo, scoring: &impl Scoring) -> Option<Self> {
        let mut tops = [Digit::default(); MAX_LINE];
        for (top, &position) in tops.iter_mut().zip(line.iter()) {
            *top = stacks.top(position)?;
        }
        let digits = &tops[..line.len()];
        let pattern = scoring.pattern(digits)?;
        let points = scoring.points(pattern, &line, stacks).get();
        let points = Score::new(points.saturating_mul(scoring.multiplier(wave)));
        Some(Self { pattern, line, digits: digits.to_vec(), points })
    }

    /// A line that the coach hopes for.
    pub(super) const fn foreseen(pattern: Pattern, line: Line, digits: Vec<Digit>) -> Self {
        Self { pattern, line, digits, points: pattern.points() }
    }

    /// Why it scored.
    pub const fn pattern(&self) -> Pattern {
        self.pattern
    }

    pub(super) const fn line(&self) -> Line {
        self.line
    }

    /// Its stacks, in line order.
    pub fn positions(&self) -> &[Position] {
        &self.line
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
    /// Pops these lines, whatever the rules would say. `None` if one has an empty stack.
    pub(super) fn retold(
        stacks: &mut Stacks,
        combo: Combo,
        lines: impl Iterator<Item = (Line, Pattern, Score)>,
    ) -> Option<Self> {
        let matches = lines.map(|(line, pattern, points)| {
            let digits = line.iter().map(|&it| stacks.top(it)).collect::<Option<_>>()?;
            Some(Match { pattern, line, digits, points })
        });
        let matches = matches.collect::<Option<_>>()?;
        Some(Self::popping(stacks, combo, matches))
    }

    fn popping(stacks: &mut Stacks, combo: Combo, matches: Vec<Match>) -> Self {
        let wave = Self { stacks: stacks.clone(), combo, matches };
        for position in stacks.rules().positions().filter(|&position| wave.pops(position)) {
            stacks.pop(position);
        }
        wave
    }

    pub(super) fn reprice(&mut self, points: impl Iterator<Item = Score>) {
        self.matches.iter_mut().zip(points).for_each(|(line, points)| line.points = points);
    }

    /// The board just before they popped.
    pub const fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    /// Its number within the push, from 1. Under the standard rules, that multiplies its points.
    pub const fn combo(&self) -> Combo {
        self.combo
    }

    /// Its lines: rows, then columns, then diagonals.
    pub fn matches(&self) -> &[Match] {
        &self.matches
    }

    /// Whether the stack at `position` is on one of its lines.
    pub fn pops(&self, position: Position) -> bool {
        self.matches.iter().any(|it| it.line.contains(&position))
    }

    /// The points of all its lines.
    pub fn points(&self) -> Score {
        self.matches.iter().map(Match::points).sum()
    }
}

/// Pops wave after wave until no line matches.
pub(super) fn cascade(stacks: &mut Stacks, scoring: &impl Scoring) -> Vec<Wave> {
    let mut waves = Vec::new();
    for combo in (1..=u8::MAX).map(Combo::new) {
        let lines = scoring.lines(stacks.rules());
        let matches: Vec<_> =
            lines.filter_map(|line| Match::along(line, stacks, combo, scoring)).collect();
        if matches.is_empty() {
            break;
        }
        waves.push(Wave::popping(stacks, combo, matches));
    }
    waves
}

/// The lines that would pop now under the standard rules.
pub(super) fn matches(stacks: &Stacks) -> impl Iterator<Item = Match> {
    let lines = Standard.lines(stacks.rules());
    lines.filter_map(|line| Match::along(line, stacks, Combo::FIRST, &Standard))
}
