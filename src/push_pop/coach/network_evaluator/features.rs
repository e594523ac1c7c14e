//! Describes a 3×3 board in the numbers that the network reads.

use super::amount::{Amount, ONE, amount_of};
use super::chain::{self, Chain};
use crate::push_pop::coach::evaluator::Work;
use crate::push_pop::coach::threats::{LAYERS, MAX_COVER, Threat, ThreatFinder};
use crate::push_pop::line_table::{Digits, LineTable};
use crate::push_pop::packed_stacks::{PackedStacks, Positions};
use crate::push_pop::{Pattern, Score};

const COVERS: usize = MAX_COVER as usize + 1;
/// A threat on a line of three lacks one digit or none.
const MISSING: usize = 2;
/// Stacks lie on two, three or four lines; lines are outer, inner or diagonal.
const KINDS: usize = 3;

/// Describing a board and running the network on it, and the extra for each threat.
const WORK_OF_A_BOARD: Work = Work(220);
const WORK_OF_A_THREAT: Work = Work(5);

/// A board, as the network sees it. Where an index runs past an array, the last entry stands in.
#[derive(Default)]
pub struct Features {
    /// Stacks, by kind and by the room in them.
    rooms: [[Amount; 6]; KINDS],
    /// Stacks, by kind and by their top: none, or its distance from 0 or 9, where runs end.
    tops: [[Amount; 6]; KINDS],
    /// How far the board has filled each eighth of its capacity.
    fill: [Amount; 8],
    /// Threats, by missing digits, cover, kind of line and pattern.
    threats: [[[[Amount; 2]; KINDS]; COVERS]; MISSING],
    /// Digits that belong to a threat, by missing digits and layer.
    useful: [[Amount; LAYERS as usize]; MISSING],
    /// Different digits that some threat lacks, by cover.
    wanted: [Amount; 2],
    /// The best cascade that a threat would start, by missing digits and cover.
    chains: [[Chain; COVERS]; MISSING],
    /// The most that each digit could score at once, best first.
    next_push: [Amount; 6],
}

impl Features {
    pub const COUNT: usize = size_of::<Self>() / size_of::<Amount>();

    /// Every amount, in the order of the network's inputs.
    pub fn groups(&self) -> [&[Amount]; 8] {
        [
            self.rooms.as_flattened(),
            self.tops.as_flattened(),
            &self.fill,
            self.threats.as_flattened().as_flattened().as_flattened(),
            self.useful.as_flattened(),
            &self.wanted,
            self.chains.as_flattened().as_flattened(),
            &self.next_push,
        ]
    }
}

/// Works out the [`Features`] of boards under one set of rules.
pub struct FeatureExtractor<'a> {
    table: &'a LineTable,
    finder: ThreatFinder<'a>,
    stack_kinds: Vec<usize>,
    lines: Vec<Positions>,
}

/// What the threats of a board have in common, or the best of them.
#[derive(Default)]
struct ThreatSummary<'a> {
    useful: [[Positions; LAYERS as usize]; MISSING],
    wanted: [Digits; 2],
    chains: [[Option<(Score, Threat<'a>)>; COVERS]; MISSING],
    next_push: [Score; Digits::COUNT],
}

impl<'a> FeatureExtractor<'a> {
    pub fn new(table: &'a LineTable) -> Self {
        let lines_through = |stack| table.lines().filter(|line| line.contains(&stack)).count();
        let stack_kinds = table.rules().positions().map(|stack| lines_through(stack) - 2).collect();
        let lines = table.lines().map(|line| line.iter().copied().collect()).collect();
        Self { table, finder: ThreatFinder::new(table), stack_kinds, lines }
    }

    pub fn extract(&mut self, stacks: &PackedStacks) -> (Features, Work) {
        let mut features = Features::default();
        self.count_stacks(stacks, &mut features);
        let mut work = WORK_OF_A_BOARD;
        let mut summary = ThreatSummary::default();
        for (index, line) in self.table.lines().enumerate() {
            let kind = line_kind(index, line.len());
            for threat in self.finder.along(line, stacks) {
                let by_cover = at(&mut features.threats, threat.missing());
                let is_run = threat.template.pattern == Pattern::Run;
                at(by_cover, threat.cover())[kind][usize::from(is_run)] += ONE / 2;
                summary.note(threat, stacks, self.table);
                work.0 += WORK_OF_A_THREAT.0;
            }
        }
        summary.report(stacks, &self.lines, self.table, &mut features);
        (features, work)
    }

    fn count_stacks(&self, stacks: &PackedStacks, features: &mut Features) {
        let rules = self.table.rules();
        let (mut digits, mut capacity) = (0, 0);
        for (position, &kind) in rules.positions().zip(&self.stack_kinds) {
            let height = stacks.height(position);
            let top = stacks.top(position).digit().map_or(0, |d| 1 + d.get().min(9 - d.get()));
            *at(&mut features.rooms[kind], rules.depth() - height) += ONE / 2;
            *at(&mut features.tops[kind], top) += ONE / 2;
            digits += Amount::from(height);
            capacity += Amount::from(rules.depth());
        }
        let eighths = 8 * ONE * digits / capacity;
        for (eighth, fill) in (0..).zip(&mut features.fill) {
            *fill = (eighths - eighth * ONE).clamp(0, ONE);
        }
    }
}

impl<'a> ThreatSummary<'a> {
    fn note(&mut self, threat: Threat<'a>, stacks: &PackedStacks, table: &LineTable) {
        let (missing, cover) = (threat.missing(), threat.cover());
        // Most threats are too remote to be worth more than a count.
        if missing > 0 && cover > 1 {
            return;
        }
        for (position, layer) in threat.placed() {
            at(at(&mut self.useful, missing), layer).insert(position);
        }
        for digit in threat.wanted() {
            at(&mut self.wanted, cover).insert(digit);
        }
        let points = threat.trigger(&mut stacks.clone(), table).points;
        let chain = at(at(&mut self.chains, missing), cover);
        if chain.is_none_or(|(best, _)| points > best) {
            *chain = Some((points, threat));
        }
        if cover == 0 {
            for digit in threat.wanted() {
                let best = at(&mut self.next_push, digit.get());
                *best = points.max(*best);
            }
        }
    }

    fn report(
        mut self,
        stacks: &PackedStacks,
        lines: &[Positions],
        table: &LineTable,
        features: &mut Features,
    ) {
        let count = |n: u32| Amount::try_from(n).unwrap_or(0) * ONE / 4;
        features.useful = self.useful.map(|layers| layers.map(|stacks| count(stacks.len())));
        features.wanted = self.wanted.map(|digits| count(digits.len()));
        let chains = features.chains.as_flattened_mut().iter_mut();
        for (chain, best) in chains.zip(self.chains.as_flattened()) {
            if let Some((_, threat)) = best {
                *chain = chain::describe(threat, stacks, lines, table);
            }
        }
        self.next_push.sort_unstable();
        for (amount, &points) in features.next_push.iter_mut().zip(self.next_push.iter().rev()) {
            *amount = amount_of(points);
        }
    }
}

/// The kind of the line at `index` among the rows, the columns and the diagonals.
fn line_kind(index: usize, size: usize) -> usize {
    let is_inner = (1..size - 1).contains(&(index % size));
    if index >= 2 * size { 2 } else { usize::from(is_inner) }
}

/// The entry at `index`, or the last one.
fn at<T, const N: usize>(entries: &mut [T; N], index: u8) -> &mut T {
    &mut entries[usize::from(index).min(N - 1)]
}
