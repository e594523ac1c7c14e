//! The Gauntlet: twelve short rounds on dealt boards, with rising quotas and charms that change the rules.
//!
//! ```
//! use popnroll::push_pop::gauntlet::{Gauntlet, Move, Stage, Stake};
//!
//! // A player who takes the most points on offer, and never a charm, does not get far.
//! let mut gauntlet = Gauntlet::new(7, Stake::FIRST);
//! while !gauntlet.is_over() {
//!     let round = gauntlet.round();
//!     let points = |&stack: &_| round.clone().push(stack).ok().map(|it| it.push().points());
//!     let choice = match round.stacks().rules().positions().max_by_key(points) {
//!         Some(stack) if gauntlet.stage() == Stage::Playing => Move::Push(stack),
//!         _ => Move::Pass,
//!     };
//!     gauntlet.play(choice)?;
//! }
//! assert_eq!(gauntlet.stage(), Stage::Lost);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A seed is the same gauntlet on every machine within a release. Charms, bosses and quotas may be tuned
//! from one release to the next.

mod bosses;
mod build;
mod charms;
mod deal;
mod effect;
mod round;
mod stakes;
mod sum;
mod terms;
mod variant;

use std::collections::BTreeMap;

pub use self::bosses::Boss;
pub use self::build::{Build, Held, Slot};
pub use self::charms::{Charm, Family};
pub use self::effect::Tool;
pub use self::round::{MoveError, Round};
pub use self::stakes::{RoundNumber, Stake};
pub use self::sum::{Account, Firing, Sum};
use super::{Position, PushError, Score};
use crate::seed::{Seed, StableRng};

/// A gauntlet, from its first deal to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauntlet {
    pub(crate) seed: u64,
    pub(crate) stake: Stake,
    pub(crate) bosses: BTreeMap<RoundNumber, Boss>,
    pub(crate) stage: Stage,
    pub(crate) lives: u8,
    pub(crate) number: RoundNumber,
    pub(crate) round: Round,
    pub(crate) results: Vec<RoundResult>,
    pub(crate) offer: Vec<Charm>,
    /// Since the last round.
    pub(crate) redraws: u32,
    pub(crate) best: Option<BestPush>,
}

/// What a gauntlet is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A push, or a tool.
    Playing,
    /// An answer to the offer.
    Choosing,
    /// Nothing: the last quota is met.
    Won,
    /// Nothing: no life remains.
    Lost,
}

/// What the player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Pushes the next digit.
    Push(Position),
    /// Uses the tool that is held in this slot.
    Use(Slot),
    /// Takes the charm that is offered in the first slot, perhaps in place of one that is held.
    Take(Slot, Option<Slot>),
    /// Takes none.
    Pass,
    /// Spends spares on another offer.
    Redraw,
    /// Loses at once.
    GiveUp,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RoundResult {
    /// Which it was.
    pub number: RoundNumber,
    /// Its points.
    pub score: Score,
    /// Those that it asked for.
    pub quota: Score,
}

/// The push that has scored most.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BestPush {
    /// When it was made.
    pub round: RoundNumber,
    /// As it stood before.
    pub build: Build,
    /// What it did.
    pub account: Account,
}

/// Each has randomness of its own, so that no choice of the player's changes another's.
#[derive(Clone, Copy)]
enum Stream {
    Deals,
    Bosses,
    Offers,
}

impl Stream {
    fn of(self, seed: u64) -> Seed {
        Seed::new(seed).nth(self as u64)
    }
}

fn shuffled<T>(items: impl Iterator<Item = T>, seed: Seed) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    StableRng::new(seed).shuffle(&mut items);
    items
}

impl RoundResult {
    /// Whether the score reached the quota.
    pub fn is_met(self) -> bool {
        self.score >= self.quota
    }
}

impl Gauntlet {
    /// The spares that a new offer costs.
    pub const REDRAW_COST: u32 = 10;

    /// At the start of its first round.
    pub fn new(seed: u64, stake: Stake) -> Self {
        let boss_rounds = RoundNumber::all().filter(|round| round.has_boss());
        let (number, deal) = (RoundNumber::FIRST, Stream::Deals.of(seed).nth(0));
        Self {
            seed,
            stake,
            bosses: boss_rounds.zip(shuffled(Boss::all(), Stream::Bosses.of(seed))).collect(),
            stage: Stage::Playing,
            lives: stake.lives(),
            number,
            round: Round::dealt(deal, Build::default(), stake, None, stake.quota(number, None)),
            results: Vec::new(),
            offer: Vec::new(),
            redraws: 0,
            best: None,
        }
    }

    /// What it was made from.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// How hard it is.
    pub const fn stake(&self) -> Stake {
        self.stake
    }

    /// What it is waiting for.
    pub const fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it is won or lost.
    pub const fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won | Stage::Lost)
    }

    /// It is lost when none is left.
    pub const fn lives(&self) -> u8 {
        self.lives
    }

    /// Of [`round`](Self::round).
    pub const fn number(&self) -> RoundNumber {
        self.number
    }

    /// The one that is being played, or else the last that was.
    pub const fn round(&self) -> &Round {
        &self.round
    }

    /// The charms that are held.
    pub const fn build(&self) -> &Build {
        self.round.build()
    }

    /// The rounds that are over. A last round that is missed with a life to spare is dealt again.
    pub fn results(&self) -> &[RoundResult] {
        &self.results
    }

    /// The charms to choose from; none but between rounds.
    pub fn offer(&self) -> impl Iterator<Item = (Slot, Charm)> {
        Slot::ALL.into_iter().zip(self.offer.iter().copied())
    }

    /// The round after [`round`](Self::round), and its quota.
    pub fn next_round(&self) -> (RoundNumber, Score) {
        let number = self.number.next();
        (number, self.stake.quota(number, self.boss_of(number)))
    }

    /// The boss of a round, if it has one.
    pub fn boss_of(&self, round: RoundNumber) -> Option<Boss> {
        self.bosses.get(&round).copied()
    }

    /// The boss that is announced: that of the round in play, or else the next.
    pub fn next_boss(&self) -> Option<(RoundNumber, Boss)> {
        let from = if self.stage == Stage::Choosing { self.number.next() } else { self.number };
        self.bosses.range(from..).next().map(|(&round, &boss)| (round, boss))
    }

    /// The push that has scored most, if any has.
    pub const fn best_push(&self) -> Option<&BestPush> {
        self.best.as_ref()
    }

    /// Makes a move, and gives the account of it if it is a push.
    ///
    /// # Errors
    /// When the rules do not allow it now.
    pub fn play(&mut self, choice: Move) -> Result<Option<Account>, MoveError> {
        match (self.stage, choice) {
            (Stage::Won | Stage::Lost, _) => return Err(PushError::Over.into()),
            (Stage::Playing, Move::Push(position)) => return self.push(position).map(Some),
            (Stage::Playing, Move::Use(slot)) => self.round.use_tool(slot)?,
            (Stage::Choosing, Move::Take(offered, replacing)) => {
                let charm =
                    *self.offer.get(offered.index()).ok_or(MoveError::NoSuchCharm(offered))?;
                let refusal = replacing.map_or(MoveError::BuildIsFull, MoveError::NoSuchCharm);
                self.begin_round(self.build().with(charm, replacing).ok_or(refusal)?);
            }
            (Stage::Choosing, Move::Pass) => self.begin_round(self.build().clone()),
            (Stage::Choosing, Move::Redraw) => {
                let left = self.build().spares.checked_sub(Self::REDRAW_COST);
                self.round.build.spares = left.ok_or(MoveError::TooFewSpares(Self::REDRAW_COST))?;
                self.make_offer(self.redraws.saturating_add(1));
            }
            (stage, Move::GiveUp) => {
                self.results.extend((stage == Stage::Playing).then(|| self.result()));
                (self.stage, self.lives, self.offer) = (Stage::Lost, 0, Vec::new());
            }
            _ => return Err(MoveError::OutOfTurn),
        }
        Ok(None)
    }

    fn push(&mut self, position: Position) -> Result<Account, MoveError> {
        let build = self.build().clone();
        let account = self.round.push(position)?;
        let best = self.best.as_ref().map(|best| best.account.push().points());
        if account.push().points() > best.unwrap_or_default() {
            self.best = Some(BestPush { round: self.number, build, account: account.clone() });
        }
        self.settle();
        Ok(account)
    }

    const fn result(&self) -> RoundResult {
        RoundResult { number: self.number, score: self.round.score, quota: self.round.quota }
    }

    /// Ends the round in play, if it is over.
    pub(crate) fn settle(&mut self) {
        if self.stage != Stage::Playing || !self.round.is_over() {
            return;
        }
        self.results.push(self.result());
        if self.round.is_met() {
            self.round.build.spares = self.build().spares.saturating_add(self.round.pushes_left);
        } else {
            self.lives = self.lives.saturating_sub(1);
        }
        match self.number {
            _ if self.lives == 0 => self.stage = Stage::Lost,
            RoundNumber::LAST if self.round.is_met() => self.stage = Stage::Won,
            _ => self.make_offer(0),
        }
    }

    /// A redraw goes further down the same shuffled pile, so it shows no charm twice until it has shown all.
    fn make_offer(&mut self, redraws: u32) {
        let mut pile =
            shuffled(Charm::all(), Stream::Offers.of(self.seed).nth(self.results.len() as u64));
        let has_time_to_grow = self.number.get() + 2 < RoundNumber::LAST.get();
        pile.retain(|&it| {
            !self.build().holds(it) && (has_time_to_grow || it.family() != Family::Growth)
        });
        let (size, count) = (pile.len(), self.stake.offered());
        self.offer =
            pile.into_iter().cycle().skip(redraws as usize % size * count).take(count).collect();
        (self.stage, self.redraws) = (Stage::Choosing, redraws);
    }

    fn begin_round(&mut self, build: Build) {
        let ((number, quota), deals) = (self.next_round(), Stream::Deals.of(self.seed));
        let deal = deals.nth(self.results.len() as u64);
        self.round = Round::dealt(deal, build, self.stake, self.boss_of(number), quota);
        (self.stage, self.number, self.offer, self.redraws) =
            (Stage::Playing, number, Vec::new(), 0);
    }
}
