//! Every wave that the digits of a puzzle could make.

use rustc_hash::FxHashSet;

use super::relaxation::{Counts, Holdings, STACKS};
use crate::push_pop::line_table::LineTable;
use crate::push_pop::packed_stacks::Positions;
use crate::push_pop::{Digit, Position, Score};

/// The digit that each stack loses, if any.
type Tops = [Option<Digit>; STACKS];

/// Lines that pop together.
pub struct Wave {
    pub digits: Vec<(Position, Digit)>,
    pub stacks: Positions,
    /// The stacks that are on all its lines, where one push could set it off.
    pub triggers: Positions,
    /// As the first wave of a cascade.
    pub points: Score,
}

impl Wave {
    /// All that [`can_be_made`](Self::can_be_made), each once.
    pub fn all(table: &LineTable, holdings: &Holdings, hand: Counts) -> Vec<Self> {
        let (mut waves, mut seen) = (Vec::new(), FxHashSet::default());
        let mut smaller = vec![Tops::default()];
        while let Some(tops) = smaller.pop() {
            for (line, template) in table.patterns() {
                let larger = with_line(tops, line, &template.digits).filter(|&it| seen.insert(it));
                if let Some(larger) = larger
                    && let wave = Self::of(larger, table)
                    && wave.can_be_made(holdings, hand)
                {
                    waves.push(wave);
                    smaller.push(larger);
                }
            }
        }
        waves
    }

    fn of(tops: Tops, table: &LineTable) -> Self {
        let top = |position: Position| tops[usize::from(position.get())];
        let positions = table.rules().positions();
        let digits: Vec<_> = positions.filter_map(|it| Some((it, top(it)?))).collect();
        let stacks: Positions = digits.iter().map(|&(position, _)| position).collect();
        let (mut triggers, mut points) = (stacks, Score::default());
        for (line, template) in table.patterns() {
            if line.iter().zip(&template.digits).all(|(&it, &digit)| top(it) == Some(digit)) {
                triggers = line.iter().copied().filter(|&it| triggers.contains(it)).collect();
                points += template.pattern.points();
            }
        }
        Self { digits, stacks, triggers, points }
    }

    /// Whether `hand` has those of its digits that the stacks hold at no depth.
    pub fn can_be_made(&self, holdings: &Holdings, hand: Counts) -> bool {
        let take = |hand: Counts, &(position, digit): &(Position, Digit)| {
            let is_held = holdings[usize::from(position.get())] & 1 << digit.get() > 0;
            if is_held { Some(hand) } else { hand.without(digit.get().into()) }
        };
        self.digits.iter().try_fold(hand, take).is_some()
    }
}

/// `None` if another digit is in the way.
fn with_line(mut tops: Tops, line: &[Position], digits: &[Digit]) -> Option<Tops> {
    let fits = |(position, &digit): (&Position, &Digit)| {
        *tops[usize::from(position.get())].get_or_insert(digit) == digit
    };
    line.iter().zip(digits).all(fits).then_some(tops)
}
