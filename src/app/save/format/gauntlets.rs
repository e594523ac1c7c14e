//! Gauntlets, as they are stored: the state itself, so that one still opens after the rules are tuned.
//! A charm or a boss that the game no longer has is left out.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::values::{Encode, Text, append};
use crate::app::model::play::{Counting, GameId, GauntletSession};
use crate::app::model::progress::{Acquaintance, GauntletOutcome, Gauntlets};
use crate::app::text::joined;
use crate::push_pop::gauntlet::{
    Account, BestPush, Boss, Build, Charm, Firing, Gauntlet, Held, Round, RoundNumber, RoundResult,
    Slot, Stage, Stake, Sum,
};
use crate::push_pop::{Digit, Line, Pattern, Position, Rules, Score, Stacks};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredGauntlet {
    id: Text<GameId>,
    seed: Text<u64>,
    stake: u8,
    #[serde(default, skip_serializing_if = "Not::not")]
    practice: bool,
    log: String,
    #[serde(with = "StoredStage")]
    stage: Stage,
    lives: u8,
    bosses: Vec<(u8, String)>,
    results: Vec<Text<RoundResult>>,
    offer: Vec<String>,
    redraws: u32,
    round: StoredRound,
    best: Option<StoredBest>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "lowercase")]
enum StoredStage {
    Playing,
    Choosing,
    Won,
    Lost,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRound {
    number: u8,
    board: Text<Stacks>,
    digits: String,
    kept: Option<u8>,
    pushes_made: u32,
    pushes_left: u32,
    streak: u32,
    score: Text<Score>,
    quota: Text<Score>,
    spares: u32,
    charms: Vec<StoredHeld>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredHeld {
    name: String,
    grown: Text<Score>,
    earned: Text<Score>,
    uses: u32,
    #[serde(default, skip_serializing_if = "Not::not")]
    primed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBest {
    round: u8,
    /// With the digit on it.
    board: Text<Stacks>,
    stack: u8,
    waves: Vec<Vec<Text<Sum>>>,
    charms: Vec<StoredHeld>,
}

fn store_charms(build: &Build) -> Vec<StoredHeld> {
    let store = |(_, Held { charm, grown, earned, uses, is_primed })| StoredHeld {
        name: Charm::to_string(&charm),
        grown: Text(grown),
        earned: Text(earned),
        uses,
        primed: is_primed,
    };
    build.held().map(store).collect()
}

fn restore_build(charms: Vec<StoredHeld>, spares: u32) -> Build {
    let restore = |StoredHeld { name, grown, earned, uses, primed }| {
        Some(Held {
            charm: Charm::named(&name)?,
            grown: grown.0,
            earned: earned.0,
            uses,
            is_primed: primed,
        })
    };
    Build { held: charms.into_iter().filter_map(restore).take(Slot::ALL.len()).collect(), spares }
}

impl From<&GauntletSession> for StoredGauntlet {
    fn from(GauntletSession { gauntlet, id, counting, log }: &GauntletSession) -> Self {
        let round = gauntlet.round();
        Self {
            id: Text(*id),
            seed: Text(gauntlet.seed),
            stake: gauntlet.stake.get(),
            practice: *counting == Counting::Practice,
            log: log.clone(),
            stage: gauntlet.stage,
            lives: gauntlet.lives,
            bosses: gauntlet.bosses.iter().map(|(at, boss)| (at.get(), boss.to_string())).collect(),
            results: gauntlet.results.iter().copied().map(Text).collect(),
            offer: gauntlet.offer.iter().map(Charm::to_string).collect(),
            redraws: gauntlet.redraws,
            round: StoredRound {
                number: gauntlet.number.get(),
                board: Text(round.stacks.clone()),
                digits: joined(&round.digits, ""),
                kept: round.kept.map(Digit::get),
                pushes_made: round.pushes_made,
                pushes_left: round.pushes_left,
                streak: round.streak,
                score: Text(round.score),
                quota: Text(round.quota),
                spares: round.build.spares,
                charms: store_charms(&round.build),
            },
            best: gauntlet.best_push().and_then(StoredBest::of),
        }
    }
}

impl StoredGauntlet {
    pub fn restore(self) -> Option<GauntletSession> {
        let (stake, number) = (Stake::new(self.stake)?, RoundNumber::new(self.round.number)?);
        let boss = |(round, name): &(u8, String)| RoundNumber::new(*round).zip(Boss::named(name));
        let bosses: BTreeMap<_, _> = self.bosses.iter().filter_map(boss).collect();
        let mut gauntlet = Gauntlet {
            seed: self.seed.0,
            stake,
            stage: self.stage,
            lives: self.lives,
            number,
            round: self.round.restore(stake, bosses.get(&number).copied())?,
            bosses,
            results: self.results.into_iter().map(|result| result.0).collect(),
            offer: self.offer.iter().filter_map(|name| Charm::named(name)).collect(),
            redraws: self.redraws,
            best: self.best.map_or(Some(None), |best| best.restore().map(Some))?,
        };
        // Tuned rules may have shut the last stack that had room.
        gauntlet.settle();
        let counting = if self.practice { Counting::Practice } else { Counting::Counts };
        Some(GauntletSession { gauntlet, id: self.id.0, counting, log: self.log })
    }
}

impl StoredRound {
    fn restore(self, stake: Stake, boss: Option<Boss>) -> Option<Round> {
        let build = restore_build(self.charms, self.spares);
        Some(Round {
            terms: Round::terms(&build, stake, boss),
            build,
            boss,
            stacks: self.board.0,
            digits: self.digits.chars().map(Digit::from_char).collect::<Option<_>>()?,
            kept: self.kept.map_or(Some(None), |digit| Digit::new(digit).map(Some))?,
            pushes_made: self.pushes_made,
            pushes_left: self.pushes_left,
            streak: self.streak,
            score: self.score.0,
            quota: self.quota.0,
        })
    }
}

impl StoredBest {
    fn of(BestPush { round, build, account }: &BestPush) -> Option<Self> {
        let sums = |(_, sums): (_, &[Sum])| sums.iter().cloned().map(Text).collect();
        Some(Self {
            round: round.get(),
            board: Text(account.push().waves().first()?.stacks().clone()),
            stack: account.push().position().get(),
            waves: account.waves().map(sums).collect(),
            charms: store_charms(build),
        })
    }

    fn restore(self) -> Option<BestPush> {
        let sums = self.waves.into_iter().map(|wave| wave.into_iter().map(|sum| sum.0).collect());
        Some(BestPush {
            round: RoundNumber::new(self.round)?,
            build: restore_build(self.charms, 0),
            account: Account::retold(self.board.0, Position::new(self.stack), sums.collect())?,
        })
    }
}

impl Encode for Stacks {
    fn encode(&self, text: &mut String) {
        append(text, self);
    }

    fn decode(text: &str) -> Option<Self> {
        Self::parse_with(Rules::STANDARD, text).ok()
    }
}

/// `4: 520 of 490`
impl Encode for RoundResult {
    fn encode(&self, text: &mut String) {
        append(text, format_args!("{}: {} of {}", self.number, self.score, self.quota));
    }

    fn decode(text: &str) -> Option<Self> {
        let (number, figures) = text.split_once(": ")?;
        let (score, quota) = figures.split_once(" of ")?;
        let number = RoundNumber::new(number.parse().ok()?)?;
        Some(Self { number, score: score.parse().ok()?, quota: quota.parse().ok()? })
    }
}

const PATTERNS: [Pattern; 3] = [Pattern::Same, Pattern::Run, Pattern::Special];

/// `048 run 30 2 240; Snowball plus 10; Crosswise times 3`: its stacks, pattern, base, wave and total.
impl Encode for Sum {
    fn encode(&self, text: &mut String) {
        let Self { line, pattern, base, wave, firings, total } = self;
        append(text, format_args!("{} {pattern} {base} {wave} {total}", joined(&**line, "")));
        for (charm, firing) in firings {
            let (word, number) = match *firing {
                Firing::Pops => ("pops", 1),
                Firing::Plus(points) => ("plus", points.get()),
                Firing::Times(factor) => ("times", factor),
                Firing::Wave(factor) => ("wave", factor),
            };
            append(text, format_args!("; {charm} {word} {number}"));
        }
    }

    fn decode(text: &str) -> Option<Self> {
        let mut parts = text.split("; ");
        let words: Vec<_> = parts.next()?.split(' ').collect();
        let &[stacks, pattern, base, wave, total] = &words[..] else { return None };
        let stacks =
            stacks.chars().map(|it| Digit::from_char(it).map(|it| Position::new(it.get())));
        let firings: Vec<_> = parts.map(read_firing).collect::<Option<_>>()?;
        Some(Self {
            line: Line::new(&stacks.collect::<Option<Vec<_>>>()?)?,
            pattern: PATTERNS.into_iter().find(|it| it.to_string() == pattern)?,
            base: base.parse().ok()?,
            wave: wave.parse().ok()?,
            firings: firings
                .into_iter()
                .filter_map(|(name, it)| Some((Charm::named(name)?, it)))
                .collect(),
            total: total.parse().ok()?,
        })
    }
}

fn read_firing(text: &str) -> Option<(&str, Firing)> {
    let mut words = text.rsplitn(3, ' ');
    let number = words.next()?.parse().ok()?;
    let firing = match words.next()? {
        "pops" => Firing::Pops,
        "plus" => Firing::Plus(Score::new(number)),
        "times" => Firing::Times(number),
        "wave" => Firing::Wave(number),
        _ => return None,
    };
    Some((words.next()?, firing))
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredGauntletRecords {
    best_push: Text<Score>,
    /// A line for each, such as `123456789 stake 2 round 12 won`, or for practice the seed alone.
    seeds: String,
    offered: Vec<String>,
    held: Vec<String>,
    won: Vec<String>,
}

impl From<&Gauntlets> for StoredGauntletRecords {
    fn from(records: &Gauntlets) -> Self {
        let mut seeds = String::new();
        for (seed, outcome) in &records.seeds {
            append(&mut seeds, seed);
            if let Some(GauntletOutcome { is_won, round, stake }) = outcome {
                let won = if *is_won { " won" } else { "" };
                append(&mut seeds, format_args!(" stake {stake} round {round}{won}"));
            }
            seeds.push('\n');
        }
        let [offered, held, won] = [Acquaintance::Offered, Acquaintance::Held, Acquaintance::Won]
            .map(|how| {
                records.charms.iter().filter(|it| *it.1 == how).map(|it| it.0.clone()).collect()
            });
        Self { best_push: Text(records.best_push), seeds, offered, held, won }
    }
}

impl StoredGauntletRecords {
    pub fn restore(self) -> Option<Gauntlets> {
        let lists = [
            (self.offered, Acquaintance::Offered),
            (self.held, Acquaintance::Held),
            (self.won, Acquaintance::Won),
        ];
        let charms =
            lists.into_iter().flat_map(|(names, how)| names.into_iter().map(move |it| (it, how)));
        let seeds = self.seeds.lines().map(read_seed).collect::<Option<_>>()?;
        Some(Gauntlets { seeds, charms: charms.collect(), best_push: self.best_push.0 })
    }
}

fn read_seed(line: &str) -> Option<(u64, Option<GauntletOutcome>)> {
    match line.split(' ').collect::<Vec<_>>()[..] {
        [seed] => Some((seed.parse().ok()?, None)),
        [seed, "stake", stake, "round", round, ref won @ ..] if matches!(won, [] | ["won"]) => {
            let (stake, round) =
                (Stake::new(stake.parse().ok()?)?, RoundNumber::new(round.parse().ok()?)?);
            Some((
                seed.parse().ok()?,
                Some(GauntletOutcome { is_won: !won.is_empty(), round, stake }),
            ))
        }
        _ => None,
    }
}
