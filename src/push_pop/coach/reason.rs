//! Says what an advised push achieves.

use std::fmt;

use super::Knowledge;
use super::board::Board;
use super::layout::Layout;
use super::prospects::{Prospect, Prospector};
use super::search::Plan;
use crate::push_pop::{Combo, Digit, Position, Score};

/// A fact about an advised push: the first of these that holds. It displays as a few words for
/// the player, in at most 44 ASCII characters.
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
    /// The push covers this digit, which is part of a line that lacks one digit at most.
    Buries(Digit),
    /// The digit joins a line of tops, which a push of this digit would complete.
    WaitsFor(Digit),
    /// The digit joins a line of tops, which has this many digits of a pattern in place.
    Builds(u8),
    /// The push does none of the above with this digit.
    Parks(Digit),
}

impl Reason {
    pub(super) fn behind(plan: &Plan, knowledge: &Knowledge, layout: &Layout) -> Self {
        let digit = knowledge.preview.first().copied().unwrap_or_default();
        let mut board = Board::of(&knowledge.stacks);
        let choices = board.open_positions(layout).count();
        let cascade = board.push(plan.first, digit, layout);
        if cascade.points > Score::new(0) {
            Self::Scores(cascade.points, cascade.waves)
        } else if choices == 1 {
            Self::OnlyRoom
        } else if plan.points > Score::new(0) {
            Self::SetsUp(plan.points)
        } else if knowledge
            .pushes_left
            .is_some_and(|left| left.get() as usize <= knowledge.preview.len())
        {
            // The plan reaches the end of the game, so there is no "later" to speak of.
            Self::Parks(digit)
        } else {
            Self::for_later(plan.first, &board, layout).unwrap_or(Self::Parks(digit))
        }
    }

    /// What the digit just pushed at `position` does for the prospects of `board`.
    fn for_later(position: Position, board: &Board, layout: &Layout) -> Option<Self> {
        let mut prospector = Prospector::new(layout);
        let mut prospects = Vec::new();
        for line in layout.lines() {
            prospects.extend(prospector.along(line, board));
        }
        // The prospect nearest to scoring, of those that use the digit under `cover` others here.
        let nearest = |cover, fits: fn(&Prospect<'_>) -> bool| {
            let uses =
                |prospect: &Prospect<'_>| prospect.placed().any(|at| at == (position, cover));
            prospects.iter().filter(|p| uses(p) && fits(p)).min_by_key(|p| p.missing())
        };
        if nearest(0, |prospect| prospect.missing() == 0).is_some() {
            return Some(Self::CompletesHiddenLine);
        }
        if nearest(1, |prospect| prospect.missing() <= 1 && prospect.cover() == 1).is_some() {
            return board.under(position, 1).digit().map(Self::Buries);
        }
        let open = nearest(0, |prospect| prospect.cover() == 0)?;
        match open.missing() {
            1 => open.wanted().next().map(Self::WaitsFor),
            missing => Some(Self::Builds(layout.rules().size() - missing)),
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
            Self::Builds(placed) => write!(f, "Lines up {placed} digits of a pattern"),
            Self::Parks(digit) => write!(f, "Parks the {digit}"),
        }
    }
}
