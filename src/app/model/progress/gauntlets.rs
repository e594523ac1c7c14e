//! What is remembered of gauntlets: how each seed went at its first try, and the charms that were met.

use std::collections::BTreeMap;

use crate::app::model::play::{Counting, GauntletSession};
use crate::push_pop::Score;
use crate::push_pop::gauntlet::{Charm, Gauntlet, RoundNumber, Stage, Stake};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Gauntlets {
    /// Every seed that was played. One that was only ever practice has no outcome.
    pub seeds: BTreeMap<u64, Option<GauntletOutcome>>,
    /// By name, so that a charm that leaves the game for a release is not forgotten.
    pub charms: BTreeMap<String, Acquaintance>,
    pub best_push: Score,
}

/// How far a gauntlet has come. Further ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GauntletOutcome {
    pub is_won: bool,
    pub round: RoundNumber,
    pub stake: Stake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Acquaintance {
    Offered,
    Held,
    /// It was held at a win.
    Won,
}

impl Gauntlets {
    /// Of one gauntlet, as it stands.
    pub fn of(GauntletSession { gauntlet, counting, .. }: &GauntletSession) -> Self {
        let (counts, is_won) = (*counting == Counting::Counts, gauntlet.stage() == Stage::Won);
        let outcome = GauntletOutcome { is_won, round: gauntlet.number(), stake: gauntlet.stake() };
        let holding = if is_won && counts { Acquaintance::Won } else { Acquaintance::Held };
        let offered = gauntlet.offer().map(|(_, charm)| (charm, Acquaintance::Offered));
        let held = gauntlet.build().held().map(|(_, held)| (held.charm(), holding));
        let best = gauntlet.best_push().filter(|_| counts);
        Self {
            seeds: [(gauntlet.seed(), counts.then_some(outcome))].into(),
            charms: offered.chain(held).map(|(charm, how)| (charm.to_string(), how)).collect(),
            best_push: best.map(|best| best.account.push().points()).unwrap_or_default(),
        }
    }

    pub(super) fn merge(&mut self, later: &Self) {
        raise(&mut self.seeds, &later.seeds);
        raise(&mut self.charms, &later.charms);
        self.best_push = self.best_push.max(later.best_push);
    }

    pub fn at(&self, stake: Stake) -> impl Iterator<Item = GauntletOutcome> + Clone {
        self.seeds.values().flatten().copied().filter(move |outcome| outcome.stake == stake)
    }

    pub fn wins_at(&self, stake: Stake) -> usize {
        self.at(stake).filter(|outcome| outcome.is_won).count()
    }

    /// A win opens the next stake.
    pub fn highest_open(&self) -> Stake {
        let won = Stake::ALL.into_iter().rfind(|&stake| self.wins_at(stake) > 0);
        won.map_or(Stake::FIRST, |stake| stake.next().unwrap_or(stake))
    }

    /// For the next gauntlet: one higher after a win, as far as that is open.
    pub fn stake_after(&self, gauntlet: &Gauntlet) -> Stake {
        let higher = gauntlet.stake().next().filter(|_| gauntlet.stage() == Stage::Won);
        higher.unwrap_or(gauntlet.stake()).min(self.highest_open())
    }

    pub fn counting(&self, seed: u64, stake: Stake) -> Counting {
        let is_practice = self.seeds.contains_key(&seed) || stake > self.highest_open();
        if is_practice { Counting::Practice } else { Counting::Counts }
    }

    pub fn acquaintance(&self, charm: Charm) -> Option<Acquaintance> {
        self.charms.get(charm.name()).copied()
    }

    pub fn charms_met(&self) -> usize {
        Charm::all().filter_map(|charm| self.acquaintance(charm)).count()
    }
}

fn raise<K: Ord + Clone, V: Ord + Copy>(kept: &mut BTreeMap<K, V>, later: &BTreeMap<K, V>) {
    for (key, &value) in later {
        kept.entry(key.clone()).and_modify(|old| *old = value.max(*old)).or_insert(value);
    }
}
