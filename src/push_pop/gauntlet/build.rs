//! What the player carries from round to round.

use std::fmt;

use super::charms::Charm;
use super::effect::Effect;
use crate::push_pop::Score;

/// The charms that are held, and the pushes that earlier rounds left over.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub(crate) held: Vec<Held>,
    pub(crate) spares: u32,
}

/// A place among the charms that are held or offered. It displays as a letter, from `a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

/// A charm, and what has become of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held {
    pub(crate) charm: Charm,
    /// The points that it has grown by.
    pub(crate) grown: Score,
    /// These two are of the round.
    pub(crate) earned: Score,
    pub(crate) uses: u32,
    /// Its tool has been used since the last push.
    pub(crate) is_primed: bool,
}

impl Slot {
    /// As many as a build has.
    pub const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];

    /// From 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'a' + self.0).fmt(f)
    }
}

impl From<Charm> for Held {
    fn from(charm: Charm) -> Self {
        Self { charm, grown: Score::default(), earned: Score::default(), uses: 0, is_primed: false }
    }
}

impl Held {
    /// Which it is.
    pub const fn charm(self) -> Charm {
        self.charm
    }

    /// What it does, in a short line, with its present worth.
    pub fn text(self) -> String {
        self.filled_in(self.charm.templates()[1])
    }

    /// A few figures that stand for it, to be drawn large; or a line on the board, as in `##./#../...`.
    pub fn emblem(self) -> String {
        self.filled_in(self.charm.templates()[0])
    }

    /// The points that it would add now, if it is one that grows.
    pub fn worth(self) -> Option<Score> {
        self.charm.effects().iter().find_map(|effect| match *effect {
            Effect::Grows { start, .. } => Some(Score::new(start) + self.grown),
            _ => None,
        })
    }

    /// How much less the lines of this round would have scored without it.
    pub const fn earned(self) -> Score {
        self.earned
    }

    /// Whether its tool has been used since the last push.
    pub const fn is_primed(self) -> bool {
        self.is_primed
    }

    /// For a tool that has a limit.
    pub fn uses_left(self) -> Option<u32> {
        Some(u32::from(self.charm.tool_and_uses()?.1?).saturating_sub(self.uses))
    }

    fn filled_in(self, template: &str) -> String {
        template.replace("{}", &self.worth().unwrap_or_default().to_string())
    }
}

/// It takes the first five.
impl FromIterator<Charm> for Build {
    fn from_iter<I: IntoIterator<Item = Charm>>(charms: I) -> Self {
        Self { held: charms.into_iter().take(Slot::ALL.len()).map(Held::from).collect(), spares: 0 }
    }
}

impl Build {
    /// In the order of their slots.
    pub fn held(&self) -> impl Iterator<Item = (Slot, Held)> + Clone {
        Slot::ALL.into_iter().zip(self.held.iter().copied())
    }

    /// The pushes that earlier rounds left over, and that have not been spent.
    pub const fn spares(&self) -> u32 {
        self.spares
    }

    /// Whether another charm would have to replace one.
    pub const fn is_full(&self) -> bool {
        self.held.len() >= Slot::ALL.len()
    }

    /// Whether `charm` is among them.
    pub fn holds(&self, charm: Charm) -> bool {
        self.held.iter().any(|held| held.charm == charm)
    }

    /// The same with `charm`, in a free slot or `replacing` another. `None` if there is no such slot.
    pub fn with(&self, charm: Charm, replacing: Option<Slot>) -> Option<Self> {
        let mut build = self.clone();
        match replacing {
            Some(slot) => *build.held.get_mut(slot.index())? = charm.into(),
            None if self.is_full() => return None,
            None => build.held.push(charm.into()),
        }
        Some(build)
    }

    pub(super) fn effects(&self) -> impl Iterator<Item = &'static Effect> {
        self.held.iter().flat_map(|held| held.charm.effects())
    }
}
