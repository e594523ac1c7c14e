//! Describes a 3×3 board in the numbers that the network reads.

use crate::push_pop::coach::evaluator::Work;
use crate::push_pop::coach::threats::{LAYERS, MAX_COVER, Threat, ThreatFinder};
use crate::push_pop::line_table::{Digits, LineTable};
use crate::push_pop::packed_stacks::{Cascade, PackedStacks, Positions};
use crate::push_pop::{Pattern, Position, Score};

/// A feature's strength, in sixteenths.
pub type Amount = i16;
pub const ONE: Amount = 16;

const COVERS: usize = MAX_COVER as usize + 1;
/// A threat on a line of three lacks one digit or none.
const MISSING: usize = 2;
/// Stacks lie on two, three or four lines; lines are outer, inner or diagonal.
const KINDS: usize = 3;

/// Describing a board and running the network on it, and the extra for each threat.
const WORK_OF_A_BOARD: Work = Work(160);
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

/// What [`describe_chain`] says of a cascade; all zero where there is none.
type Chain = [Amount; 9];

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
        Self { table, finder: ThreatFinder::new(table), stack_kinds }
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
        summary.report(stacks, self.table, &mut features);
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

    fn report(mut self, stacks: &PackedStacks, table: &LineTable, features: &mut Features) {
        let count = |n: u32| Amount::try_from(n).unwrap_or(0) * ONE / 4;
        features.useful = self.useful.map(|layers| layers.map(|stacks| count(stacks.len())));
        features.wanted = self.wanted.map(|digits| count(digits.len()));
        let chains = features.chains.as_flattened_mut().iter_mut();
        for (chain, best) in chains.zip(self.chains.as_flattened()) {
            if let Some((_, threat)) = best {
                *chain = describe_chain(threat, stacks, table);
            }
        }
        self.next_push.sort_unstable();
        for (amount, &points) in features.next_push.iter_mut().zip(self.next_push.iter().rev()) {
            *amount = amount_of(points);
        }
    }
}

/// That there is a cascade, how large it is, and how long it can wait: stacks that it leaves alone
/// can take useless digits without spoiling it, and room on its first line lets it grow.
fn describe_chain(threat: &Threat<'_>, stacks: &PackedStacks, table: &LineTable) -> Chain {
    let mut after = stacks.clone();
    let Cascade { points, waves } = threat.trigger(&mut after, table);
    let depth = table.rules().depth();
    let room = |position: Position| Amount::from(depth - stacks.height(position));
    let (mut popped, mut spare_room, mut spare_stacks, mut full_stacks) = (0, 0, 0, 0);
    for position in table.rules().positions() {
        let lost = Amount::from(stacks.height(position) - after.height(position));
        popped += lost;
        spare_room += Amount::from(lost == 0) * room(position);
        spare_stacks += Amount::from(lost == 0 && room(position) > 0);
        full_stacks += Amount::from(lost > 0 && room(position) == 0);
    }
    let line_room = threat.line.iter().map(|&position| room(position)).min().unwrap_or(0);
    let covered_room = threat.placed().map(|(position, _)| room(position)).max().unwrap_or(0);
    [
        ONE,
        amount_of(points),
        Amount::from(waves.get()) * ONE / 4,
        popped * ONE / 8,
        spare_room.min(16) * ONE / 16,
        spare_stacks.min(8) * ONE / 4,
        full_stacks * ONE / 2,
        line_room.min(2) * ONE / 2,
        covered_room.min(3) * ONE / 2,
    ]
}

/// 160 points make [`ONE`]. The cap keeps the network's sums within their integers.
fn amount_of(points: Score) -> Amount {
    const MOST: Amount = 32 * ONE;
    Amount::try_from(points.get() / 10).map_or(MOST, |amount| amount.min(MOST))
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
