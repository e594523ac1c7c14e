//! One round: a dealt board, a few pushes, and a quota.

use std::collections::VecDeque;

use thiserror::Error;

use super::bosses::Boss;
use super::build::{Build, Slot};
use super::deal;
use super::effect::{Effect, Pop, Tool};
use super::stakes::Stake;
use super::sum::Account;
use super::terms::Terms;
use super::variant::{self, Variant};
use crate::push_pop::{Digit, Position, Push, PushError, Pushes, Score, Stacks};
use crate::seed::Seed;

/// A round. It is over when its quota is met, or no push remains.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(crate) build: Build,
    pub(crate) boss: Option<Boss>,
    pub(crate) terms: Terms,
    pub(crate) stacks: Stacks,
    /// All that can still come, in view or not.
    pub(crate) digits: VecDeque<Digit>,
    pub(crate) kept: Option<Digit>,
    pub(crate) pushes_made: u32,
    pub(crate) pushes_left: u32,
    pub(crate) streak: u32,
    pub(crate) score: Score,
    pub(crate) quota: Score,
}

/// Why a move was refused. It changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// As in any game.
    #[error(transparent)]
    Push(#[from] PushError),
    /// The boss has shut the stack.
    #[error("That stack is shut in this round")]
    Shut,
    /// The slot is empty.
    #[error("There is no charm {0}")]
    NoSuchCharm(Slot),
    /// The charm is no tool.
    #[error("That charm works by itself")]
    NoTool,
    /// The tool has had all its uses.
    #[error("That charm is used up until the next round")]
    UsedUp,
    /// A sixth charm was taken without naming one to replace.
    #[error("You hold five charms, so one has to go")]
    BuildIsFull,
    /// A new offer costs more spares than the player has.
    #[error("A new offer costs {0} spare pushes")]
    TooFewSpares(u32),
    /// An offer was answered during a round, or a push was made between two.
    #[error("That cannot be done now")]
    OutOfTurn,
}

impl Round {
    /// Deals a round by itself, such as a sample by which to judge a build.
    pub fn deal(seed: u64, build: Build, stake: Stake, boss: Option<Boss>, quota: Score) -> Self {
        Self::dealt(Seed::new(seed), build, stake, boss, quota)
    }

    pub(super) fn dealt(
        seed: Seed,
        mut build: Build,
        stake: Stake,
        boss: Option<Boss>,
        quota: Score,
    ) -> Self {
        build.held.iter_mut().for_each(|held| (held.earned, held.uses) = Default::default());
        let terms = Self::terms(&build, stake, boss);
        let set_aside = build.effects().map(|effect| match *effect {
            Effect::Tool(Tool::Keep | Tool::Discard, uses) => uses.unwrap_or(1).into(),
            _ => 0,
        });
        let count = terms.pushes + set_aside.sum::<u32>();
        let mut round = Self {
            stacks: deal::board(seed.nth(0), &Variant { terms: &terms, build: &build }),
            digits: deal::digits(seed.nth(1), terms.highest).take(count as usize).collect(),
            kept: None,
            pushes_made: 0,
            pushes_left: terms.pushes,
            streak: 0,
            score: Score::default(),
            build,
            boss,
            terms,
            quota,
        };
        // A round that its first push wins is dull, so that digit gives way to one that cannot.
        let cannot_win = |&digit: &Digit| {
            round.stacks.rules().positions().all(|it| round.points_of(it, digit) < Some(quota))
        };
        if let Some(first) = deal::choices(seed.nth(1).nth(0), terms.highest).find(cannot_win) {
            round.digits[0] = first;
        }
        round
    }

    /// The boss has the last word.
    pub(crate) fn terms(build: &Build, stake: Stake, boss: Option<Boss>) -> Terms {
        let mut terms = Terms::USUAL;
        stake.change(&mut terms);
        for effect in build.effects() {
            if let Effect::Terms(change) = effect {
                change(&mut terms);
            }
        }
        boss.inspect(|boss| boss.change(&mut terms));
        terms
    }

    /// The same round on a board and digits of one's own choosing.
    #[must_use]
    pub fn with_deal(self, stacks: Stacks, digits: impl IntoIterator<Item = Digit>) -> Self {
        Self { stacks, digits: digits.into_iter().collect(), ..self }
    }

    /// A copy in which all that the player cannot see is dealt afresh from `seed`, to plan on.
    #[must_use]
    pub fn imagined(&self, seed: u64) -> Self {
        let mut guesses = deal::digits(Seed::new(seed), self.terms.highest);
        let mut round = self.clone();
        let unseen = round.digits.iter_mut().skip(self.terms.preview);
        unseen.zip(&mut guesses).for_each(|(digit, guess)| *digit = guess);
        if self.hides_buried() {
            round.stacks = Stacks::new(self.stacks.rules());
            for position in self.stacks.rules().positions() {
                let buried =
                    guesses.by_ref().take(self.stacks.size(position).saturating_sub(1).into());
                round.stacks.extend(position, buried.chain(self.stacks.top(position)));
            }
        }
        round
    }

    /// The charms, as they now stand.
    pub const fn build(&self) -> &Build {
        &self.build
    }

    /// The one that changes this round.
    pub const fn boss(&self) -> Option<Boss> {
        self.boss
    }

    /// The board. See also [`hides_buried`](Self::hides_buried).
    pub const fn stacks(&self) -> &Stacks {
        &self.stacks
    }

    /// Whether the player is to see only each stack's top and size.
    pub const fn hides_buried(&self) -> bool {
        self.terms.hides_buried
    }

    /// The stacks that take no push.
    pub const fn shut(&self) -> &'static [Position] {
        self.terms.shut
    }

    /// The digits that the player sees coming. The first is pushed next.
    pub fn preview(&self) -> impl Iterator<Item = Digit> {
        self.digits.iter().copied().take(self.terms.preview)
    }

    /// The digit that a tool keeps for later.
    pub const fn kept(&self) -> Option<Digit> {
        self.kept
    }

    /// Whether a tool has made the next digit wild.
    pub fn is_wild(&self) -> bool {
        self.build.held.iter().any(|held| held.is_primed && held.charm.tool() == Some(Tool::Wild))
    }

    /// The pushes made.
    pub const fn pushes(&self) -> Pushes {
        Pushes::new(self.pushes_made)
    }

    /// The pushes that remain.
    pub const fn pushes_left(&self) -> Pushes {
        Pushes::new(self.pushes_left)
    }

    /// The points so far.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// The points to reach.
    pub const fn quota(&self) -> Score {
        self.quota
    }

    /// Whether they have been reached.
    pub fn is_met(&self) -> bool {
        self.score >= self.quota
    }

    /// Whether the quota is met, or no push can be made.
    pub fn is_over(&self) -> bool {
        let is_closed = |position| self.stacks.is_full(position) || self.shut().contains(&position);
        self.is_met()
            || self.pushes_left == 0
            || self.digits.is_empty()
            || self.stacks.rules().positions().all(is_closed)
    }

    /// Pushes the next digit onto a stack, and pops whatever then matches.
    ///
    /// # Errors
    /// When the round is over, or the stack is full, shut or does not exist.
    pub fn push(&mut self, position: Position) -> Result<Account, MoveError> {
        let next = self.next_digit()?;
        if self.shut().contains(&position) {
            return Err(MoveError::Shut);
        }
        let digit = if self.is_wild() { self.best_digit(position, next) } else { next };
        let account = self.push_digit(position, digit)?;
        let has_popped = !account.push().waves().is_empty();
        self.streak = if has_popped { self.streak.saturating_add(1) } else { 0 };
        self.digits.pop_front();
        (self.pushes_made, self.pushes_left) =
            (self.pushes_made.saturating_add(1), self.pushes_left - 1);
        self.score += account.push().points();
        self.build.held.iter_mut().for_each(|held| held.is_primed = false);
        Ok(account)
    }

    /// Uses the tool in `slot` on the next digit. To make it wild a second time takes that back.
    ///
    /// # Errors
    /// When the round is over, or the slot has no tool with a use left.
    pub fn use_tool(&mut self, slot: Slot) -> Result<(), MoveError> {
        let next = self.next_digit()?;
        let held = self.build.held.get_mut(slot.index()).ok_or(MoveError::NoSuchCharm(slot))?;
        match held.charm.tool().ok_or(MoveError::NoTool)? {
            Tool::Wild if held.is_primed => {
                (held.is_primed, held.uses) = (false, held.uses.saturating_sub(1));
                return Ok(());
            }
            _ if held.uses_left() == Some(0) => return Err(MoveError::UsedUp),
            Tool::Keep => match self.kept.replace(next) {
                Some(kept) => self.digits[0] = kept,
                None => _ = self.digits.pop_front(),
            },
            Tool::Discard => _ = self.digits.pop_front(),
            Tool::Raise => {
                self.digits[0] = Digit::new(next.get() % self.terms.highest + 1).unwrap_or(next);
            }
            Tool::Wild => {}
        }
        (held.is_primed, held.uses) = (true, held.uses.saturating_add(1));
        Ok(())
    }

    fn next_digit(&self) -> Result<Digit, PushError> {
        self.digits.front().copied().filter(|_| !self.is_over()).ok_or(PushError::Over)
    }

    /// It stays `next` unless another scores more.
    fn best_digit(&self, position: Position, next: Digit) -> Digit {
        let others = (1..=self.terms.highest).filter_map(Digit::new);
        others.chain([next]).max_by_key(|&digit| self.points_of(position, digit)).unwrap_or(next)
    }

    fn points_of(&self, position: Position, digit: Digit) -> Option<Score> {
        self.clone().push_digit(position, digit).ok().map(|account| account.push().points())
    }

    fn push_digit(&mut self, position: Position, digit: Digit) -> Result<Account, PushError> {
        let variant = Variant { terms: &self.terms, build: &self.build };
        let push = Push::onto(&mut self.stacks, position, digit, &variant)?;
        let Self { pushes_made, pushes_left, streak, kept, .. } = *self;
        let spares = self.build.spares;
        let sums = push.waves().iter().map(|wave| {
            let pops = wave.matches().iter();
            pops.map(|line| Pop { line, wave, pushes_made, pushes_left, streak, spares, kept })
                .map(|pop| variant::sum(&pop, &self.terms, &mut self.build.held))
                .collect()
        });
        let sums = sums.collect();
        Ok(Account::new(push, sums))
    }
}
