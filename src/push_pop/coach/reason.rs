//! Says what an advised push achieves.

use std::fmt;

use super::Knowledge;
use super::search::Plan;
use super::threats::ThreatFinder;
use crate::push_pop::line_table::{LineTable, Template};
use crate::push_pop::packed_stacks::PackedStacks;
use crate::push_pop::{Combo, Digit, Line, Match, Position, Score, scoring};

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

/// The reason for the first push of `plan`, and the lines that it speaks of.
pub fn behind(plan: &Plan, knowledge: &Knowledge, table: &LineTable) -> (Reason, Vec<Match>) {
    let digit = knowledge.preview.first().copied().unwrap_or_default();
    let mut stacks = PackedStacks::of(&knowledge.stacks);
    let choices = stacks.open_positions(table).count();
    let sees_the_end =
        knowledge.pushes_left.is_some_and(|left| left.get() as usize <= knowledge.preview.len());
    let cascade = stacks.push(plan.first, digit, table);
    if cascade.points > Score::new(0) {
        (Reason::Scores(cascade.points, cascade.waves), first_to_score(plan, knowledge))
    } else if choices == 1 {
        (Reason::OnlyRoom, Vec::new())
    } else if plan.points > Score::new(0) {
        (Reason::SetsUp(plan.points), first_to_score(plan, knowledge))
    } else {
        // At the end there is no "later" to build for.
        let found = (!sees_the_end).then(|| for_later(plan.first, &stacks, table)).flatten();
        found.map_or((Reason::Parks(digit), Vec::new()), |(reason, line)| (reason, vec![line]))
    }
}

fn first_to_score(plan: &Plan, knowledge: &Knowledge) -> Vec<Match> {
    let mut stacks = knowledge.stacks.clone();
    let mut pushes = plan.way_to_score.positions().iter().zip(&knowledge.preview);
    let pushed = pushes.try_for_each(|(&position, &digit)| stacks.push(position, digit));
    pushed.map(|()| scoring::matches(&stacks).collect()).unwrap_or_default()
}

/// What the digit just pushed at `position` does for the threats of `stacks`.
fn for_later(
    position: Position,
    stacks: &PackedStacks,
    table: &LineTable,
) -> Option<(Reason, Match)> {
    let mut finder = ThreatFinder::new(table);
    let mut threats = Vec::new();
    for line in table.lines() {
        threats.extend(finder.along(line, stacks));
    }
    let using = |cover| {
        let place = (position, cover);
        threats.iter().filter(move |threat| threat.placed().any(|at| at == place))
    };
    let (reason, threat) = if let Some(whole) = using(0).find(|it| it.missing() == 0) {
        (Reason::CompletesHiddenLine, whole)
    } else if let Some(covered) = using(1).find(|it| it.cover() == 1) {
        (Reason::Buries(stacks.under(position, 1).digit()?), covered)
    } else if let Some(open) = using(0).find(|it| it.missing() == 1 && it.cover() == 0) {
        (Reason::WaitsFor(open.wanted().next()?), open)
    } else {
        (Reason::ExtendsLine, using(0).next()?)
    };
    let Template { pattern, digits } = threat.template.clone();
    Some((reason, Match::foreseen(pattern, Line::new(threat.line)?, digits)))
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
