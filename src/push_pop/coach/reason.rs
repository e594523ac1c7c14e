//! Says what an advised push achieves.

use std::fmt;

use super::Knowledge;
use super::line_table::LineTable;
use super::packed_stacks::PackedStacks;
use super::search::Plan;
use super::threats::ThreatFinder;
use crate::push_pop::{Combo, Digit, Position, Score};

/// A fact about an advised push, the most telling kinds first. It displays as a few words for the
/// player, in at most 44 ASCII characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The push scores these points in this many waves.
    Scores(Score, Combo),
    /// Every other stack is full.
    OnlyRoom,
    /// The coach's plan for the rest of the preview scores these points.
    SetsUp(Score),
    /// The digit completes a line with buried digits, which scores if they are uncovered together.
    CompletesHiddenLine,
    /// The push covers this digit, which is part of a line in the making.
    Buries(Digit),
    /// The digit joins a line of tops, which a push of this digit would complete.
    WaitsFor(Digit),
    /// The digit fits a pattern with at least one other on a line, buried or not.
    ExtendsLine,
    /// The push finds a place for this digit; there is nothing more to say for it.
    Parks(Digit),
}

impl Reason {
    pub(super) fn behind(plan: &Plan, knowledge: &Knowledge, table: &LineTable) -> Self {
        let digit = knowledge.preview.first().copied().unwrap_or_default();
        let mut stacks = PackedStacks::of(&knowledge.stacks);
        let choices = stacks.open_positions(table).count();
        let sees_the_end = knowledge
            .pushes_left
            .is_some_and(|left| left.get() as usize <= knowledge.preview.len());
        let cascade = stacks.push(plan.first, digit, table);
        if cascade.points > Score::new(0) {
            Self::Scores(cascade.points, cascade.waves)
        } else if choices == 1 {
            Self::OnlyRoom
        } else if plan.points > Score::new(0) {
            Self::SetsUp(plan.points)
        } else if sees_the_end {
            // There is no "later" to build for.
            Self::Parks(digit)
        } else {
            Self::for_later(plan.first, &stacks, table).unwrap_or(Self::Parks(digit))
        }
    }

    /// What the digit just pushed at `position` does for the threats of `board`.
    fn for_later(position: Position, stacks: &PackedStacks, table: &LineTable) -> Option<Self> {
        let mut finder = ThreatFinder::new(table);
        let mut threats = Vec::new();
        for line in table.lines() {
            threats.extend(finder.along(line, stacks));
        }
        let using = |cover| {
            let place = (position, cover);
            threats.iter().filter(move |threat| threat.placed().any(|at| at == place))
        };
        if using(0).any(|threat| threat.missing() == 0) {
            Some(Self::CompletesHiddenLine)
        } else if using(1).any(|threat| threat.cover() == 1) {
            stacks.under(position, 1).digit().map(Self::Buries)
        } else if let Some(open) = using(0).find(|p| p.missing() == 1 && p.cover() == 0) {
            open.wanted().next().map(Self::WaitsFor)
        } else {
            using(0).next().map(|_| Self::ExtendsLine)
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Scores(points, waves) if waves.get() == 1 => write!(f, "Scores {points}"),
            Self::Scores(points, waves) => write!(f, "Scores {points} in {waves} waves"),
            Self::OnlyRoom => write!(f, "Uses the only stack with room"),
            Self::SetsUp(points) => write!(f, "Sets up {points} points within the preview"),
            Self::CompletesHiddenLine => write!(f, "Completes a hidden line for a later combo"),
            Self::Buries(digit) => write!(f, "Buries the {digit} for a later combo"),
            Self::WaitsFor(digit) => write!(f, "Leaves a line that needs only the digit {digit}"),
            Self::ExtendsLine => write!(f, "Adds to a line in the making"),
            Self::Parks(digit) => write!(f, "Parks the {digit} for now"),
        }
    }
}
