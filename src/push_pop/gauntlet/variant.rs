//! What pops under a round's terms and charms, and for how much.

use super::build::{Build, Held};
use super::effect::{Effect, Pop, is_diagonal, passes};
use super::sum::{Firing, Sum};
use super::terms::Terms;
use crate::push_pop::{Digit, Line, Pattern, Position, Rules, Score, Scoring, Standard};

/// It says only what pops. A line's points depend on the rest of its wave and on the pushes before it,
/// which [`Scoring`] does not see, so [`sum`] works those out.
pub(super) struct Variant<'a> {
    pub terms: &'a Terms,
    pub build: &'a Build,
}

fn line_of(stacks: [u8; 3]) -> Option<Line> {
    Line::new(&stacks.map(Position::new))
}

fn pattern_by(effect: &Effect, tops: &[Digit]) -> Option<Pattern> {
    let &Effect::Pattern(pattern, test) = effect else { return None };
    passes(tops, test).then_some(pattern)
}

impl Scoring for Variant<'_> {
    fn lines(&self, rules: Rules) -> impl Iterator<Item = Line> {
        let straight =
            Standard.lines(rules).filter(|line| self.terms.has_diagonals || !is_diagonal(line));
        let added = self.build.effects().flat_map(|effect| match *effect {
            Effect::Lines(lines) => lines,
            _ => &[],
        });
        straight.chain(added.copied().filter_map(line_of))
    }

    /// Of several patterns, the one that is worth most.
    fn pattern(&self, tops: &[Digit]) -> Option<Pattern> {
        let added = || self.build.effects().filter_map(|effect| pattern_by(effect, tops));
        Standard.pattern(tops).or_else(|| added().max_by_key(|pattern| pattern.points()))
    }
}

/// Fires the charms on a line, which makes some of them grow.
pub(super) fn sum(pop: &Pop<'_>, terms: &Terms, held: &mut [Held]) -> Sum {
    let (line, pattern, tops) = (pop.line.line(), pop.line.pattern(), pop.line.digits());
    let usual_wave = u64::from(pop.wave_number()).min(terms.wave_cap);
    let (mut wave, mut firings) = (usual_wave, Vec::new());
    for held in &mut *held {
        for effect in held.charm.effects() {
            let firing = match *effect {
                Effect::Pattern(..) if Standard.pattern(tops).is_none() => {
                    (pattern_by(effect, tops) == Some(pattern)).then_some(Firing::Pops)
                }
                Effect::Lines(lines) => {
                    lines.iter().any(|&it| line_of(it) == Some(line)).then_some(Firing::Pops)
                }
                Effect::Plus(points) => {
                    Some(points(pop)).filter(|&it| it > 0).map(Score::new).map(Firing::Plus)
                }
                Effect::Times(factor) => Some(factor(pop)).filter(|&it| it > 1).map(Firing::Times),
                Effect::AfterUse(factor) => held.is_primed.then_some(Firing::Times(factor)),
                Effect::Waves(counts) => {
                    let usual = wave;
                    wave = counts(wave).min(terms.wave_cap);
                    (wave != usual).then_some(Firing::Wave(wave))
                }
                Effect::Grows { step, when, .. } if when(pop) => {
                    let worth = held.worth();
                    held.grown += Score::new(step);
                    worth.map(Firing::Plus)
                }
                Effect::Pattern(..)
                | Effect::Grows { .. }
                | Effect::Tool(..)
                | Effect::Terms(_) => None,
            };
            firings.extend(firing.map(|firing| (held.charm, firing)));
        }
    }
    let base = if pattern == Pattern::Run { terms.run } else { pattern.points() };
    let sum = Sum::new(line, pattern, base, wave, firings);
    for held in held {
        held.earned += sum.share_of(held.charm, usual_wave);
    }
    sum
}
