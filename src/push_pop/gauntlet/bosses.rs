//! Every boss. Each leaves the rows and the columns, and some points for all that pops on them.

use std::fmt;

use super::effect::CENTRE;
use super::terms::Terms;
use crate::push_pop::{Pattern, Position};

/// A rule that is changed for the worse, for one round. It displays as its name.
#[derive(Clone, Copy)]
pub struct Boss(&'static Entry);

struct Entry {
    /// Saves know it by this.
    name: &'static str,
    text: &'static str,
    /// Of the round's usual quota, so that no boss ends far more gauntlets than another.
    percent: u64,
    change: fn(&mut Terms),
}

const CORNERS: [Position; 4] =
    [Position::new(0), Position::new(2), Position::new(6), Position::new(8)];

const fn boss(
    name: &'static str,
    text: &'static str,
    percent: u64,
    change: fn(&mut Terms),
) -> Entry {
    Entry { name, text, percent, change }
}

static BOSSES: [Entry; 10] = [
    boss("The Lid", "the centre takes no pushes", 100, |it| it.shut = &[CENTRE]),
    boss("The Posts", "the corners take no pushes", 90, |it| it.shut = &CORNERS),
    boss("The Rook", "diagonals do not pop", 90, |it| it.has_diagonals = false),
    boss("The Fog", "buried digits are hidden", 85, |it| it.hides_buried = true),
    boss("The Blinkers", "you see only the next digit", 95, |it| it.preview = 1),
    boss("The Miser", "you have half as many pushes", 90, |it| it.pushes /= 2),
    boss("The Leveller", "runs are worth 10, not 30", 95, |it| it.run = Pattern::Same.points()),
    boss("The Stranger", "7s are dealt too", 90, |it| it.highest = 7),
    boss("The Shallows", "stacks are dealt shorter", 80, |it| it.layers -= 1),
    boss("The Damper", "no wave counts more than ×2", 100, |it| it.wave_cap = 2),
];

impl Boss {
    /// Every one.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        BOSSES.iter().map(Self)
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|boss| boss.name() == name)
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// What it does, as a clause to follow its name.
    pub const fn text(self) -> &'static str {
        self.0.text
    }

    pub(super) const fn percent(self) -> u64 {
        self.0.percent
    }

    pub(super) fn change(self, terms: &mut Terms) {
        (self.0.change)(terms);
    }
}

impl PartialEq for Boss {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Boss {}

impl fmt::Debug for Boss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Boss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
