//! Describes a 3×3 board in the numbers that the network reads.

use crate::push_pop::coach::board::{Board, Cascade, Positions};
use crate::push_pop::coach::judge::Effort;
use crate::push_pop::coach::layout::{Digits, Layout};
use crate::push_pop::coach::prospects::{LAYERS, MAX_COVER, Prospect, Prospector};
use crate::push_pop::{Pattern, Position, Score};

/// A feature's strength, in sixteenths.
pub type Amount = i16;
pub const ONE: Amount = 16;

const COVERS: usize = MAX_COVER as usize + 1;
/// A prospect on a line of three lacks one digit or none.
const MISSING: usize = 2;
/// Stacks lie on two, three or four lines; lines are outer, inner or diagonal.
const KINDS: usize = 3;

/// Surveying a board and running the network on it, and the extra for each prospect.
const EFFORT_OF_A_BOARD: Effort = Effort(160);
const EFFORT_OF_A_PROSPECT: Effort = Effort(5);

/// A board, as the network sees it. Where an index runs past an array, the last entry stands in.
#[derive(Default)]
pub struct Features {
    /// Stacks, by kind and by the room in them.
    rooms: [[Amount; 6]; KINDS],
    /// Stacks, by kind and by their top: none, or its distance from 0 or 9, where runs end.
    tops: [[Amount; 6]; KINDS],
    /// How far the board has filled each eighth of its capacity.
    fill: [Amount; 8],
    /// Prospects, by missing digits, cover, kind of line and pattern.
    prospects: [[[[Amount; 2]; KINDS]; COVERS]; MISSING],
    /// Digits that belong to a prospect, by missing digits and layer.
    useful: [[Amount; LAYERS as usize]; MISSING],
    /// Different digits that some prospect lacks, by cover.
    wanted: [Amount; 2],
    /// The best cascade that a prospect would start, by missing digits and cover.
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
            self.prospects.as_flattened().as_flattened().as_flattened(),
            self.useful.as_flattened(),
            &self.wanted,
            self.chains.as_flattened().as_flattened(),
            &self.next_push,
        ]
    }
}

/// Works out the [`Features`] of boards of one layout.
pub struct Surveyor<'a> {
    layout: &'a Layout,
    prospector: Prospector<'a>,
    stack_kinds: Vec<usize>,
}

/// What the prospects of a board have in common, or the best of them.
#[derive(Default)]
struct Findings<'a> {
    useful: [[Positions; LAYERS as usize]; MISSING],
    wanted: [Digits; 2],
    chains: [[Option<(Score, Prospect<'a>)>; COVERS]; MISSING],
    next_push: [Score; Digits::COUNT],
}

impl<'a> Surveyor<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        let lines_through = |stack| layout.lines().filter(|line| line.contains(&stack)).count();
        let stack_kinds =
            layout.rules().positions().map(|stack| lines_through(stack) - 2).collect();
        Self { layout, prospector: Prospector::new(layout), stack_kinds }
    }

    pub fn survey(&mut self, board: &Board) -> (Features, Effort) {
        let mut features = Features::default();
        self.survey_stacks(board, &mut features);
        let mut effort = EFFORT_OF_A_BOARD;
        let mut findings = Findings::default();
        for (index, line) in self.layout.lines().enumerate() {
            let kind = line_kind(index, line.len());
            for prospect in self.prospector.along(line, board) {
                let by_cover = at(&mut features.prospects, prospect.missing());
                let is_run = prospect.target.pattern == Pattern::Run;
                at(by_cover, prospect.cover())[kind][usize::from(is_run)] += ONE / 2;
                findings.note(prospect, board, self.layout);
                effort.0 += EFFORT_OF_A_PROSPECT.0;
            }
        }
        findings.report(board, self.layout, &mut features);
        (features, effort)
    }

    fn survey_stacks(&self, board: &Board, features: &mut Features) {
        let rules = self.layout.rules();
        let (mut digits, mut capacity) = (0, 0);
        for (position, &kind) in rules.positions().zip(&self.stack_kinds) {
            let height = board.height(position);
            let top = board.top(position).digit().map_or(0, |d| 1 + d.get().min(9 - d.get()));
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

impl<'a> Findings<'a> {
    fn note(&mut self, prospect: Prospect<'a>, board: &Board, layout: &Layout) {
        let (missing, cover) = (prospect.missing(), prospect.cover());
        // Most prospects are too remote to be worth more than a count.
        if missing > 0 && cover > 1 {
            return;
        }
        for (position, layer) in prospect.placed() {
            at(at(&mut self.useful, missing), layer).insert(position);
        }
        for digit in prospect.wanted() {
            at(&mut self.wanted, cover).insert(digit);
        }
        let points = prospect.set_off(&mut board.clone(), layout).points;
        let chain = at(at(&mut self.chains, missing), cover);
        if chain.is_none_or(|(best, _)| points > best) {
            *chain = Some((points, prospect));
        }
        if cover == 0 {
            for digit in prospect.wanted() {
                let best = at(&mut self.next_push, digit.get());
                *best = points.max(*best);
            }
        }
    }

    fn report(mut self, board: &Board, layout: &Layout, features: &mut Features) {
        let count = |n: u32| Amount::try_from(n).unwrap_or(0) * ONE / 4;
        features.useful = self.useful.map(|layers| layers.map(|stacks| count(stacks.len())));
        features.wanted = self.wanted.map(|digits| count(digits.len()));
        let chains = features.chains.as_flattened_mut().iter_mut();
        for (chain, best) in chains.zip(self.chains.as_flattened()) {
            if let Some((_, prospect)) = best {
                *chain = describe_chain(prospect, board, layout);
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
fn describe_chain(prospect: &Prospect<'_>, board: &Board, layout: &Layout) -> Chain {
    let mut after = board.clone();
    let Cascade { points, waves } = prospect.set_off(&mut after, layout);
    let depth = layout.rules().depth();
    let room = |position: Position| Amount::from(depth - board.height(position));
    let (mut popped, mut spare_room, mut spare_stacks, mut full_stacks) = (0, 0, 0, 0);
    for position in layout.rules().positions() {
        let lost = Amount::from(board.height(position) - after.height(position));
        popped += lost;
        spare_room += Amount::from(lost == 0) * room(position);
        spare_stacks += Amount::from(lost == 0 && room(position) > 0);
        full_stacks += Amount::from(lost > 0 && room(position) == 0);
    }
    let line_room = prospect.line.iter().map(|&position| room(position)).min().unwrap_or(0);
    let covered_room = prospect.placed().map(|(position, _)| room(position)).max().unwrap_or(0);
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
