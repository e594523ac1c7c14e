//! Players of the Gauntlet. They use only the public rules, and plan on a round in which all that a
//! player cannot see has been dealt afresh.

use popnroll::push_pop::gauntlet::{Build, Charm, Gauntlet, Move, Round, Slot, Stage};
use popnroll::push_pop::{Position, Score};
use rand::Rng;
use rand_pcg::Pcg64;

/// The rounds by which an informed bot judges a build.
const SAMPLES: u32 = 18;
/// It asks for a new offer if none of this one would score about this share more.
const WORTHWHILE: f64 = 0.15;

#[derive(Clone, Copy)]
pub struct Bot {
    /// The digits of which it tries every push. With none, it pushes at random.
    pub ahead: usize,
    pub choosing: Choosing,
}

#[derive(Clone, Copy)]
pub enum Choosing {
    Any,
    /// By playing sample rounds with each charm.
    Informed,
    /// The same, but it prefers any of these charms to any other.
    Towards(&'static [&'static str]),
}

/// What a bot did in a gauntlet.
pub struct Record {
    pub gauntlet: Gauntlet,
    pub pushes: u32,
    /// The pushes that set off two waves or more.
    pub cascades: u32,
    /// The rounds that their first push won.
    pub instant_rounds: u32,
    /// The charm of each use of a tool.
    pub tools: Vec<Charm>,
}

impl Bot {
    pub fn play(self, gauntlet: Gauntlet) -> Record {
        let mut random = Pcg64::new(gauntlet.seed().into(), 99);
        let mut record =
            Record { gauntlet, pushes: 0, cascades: 0, instant_rounds: 0, tools: Vec::new() };
        loop {
            let gauntlet = &mut record.gauntlet;
            let choice = match gauntlet.stage() {
                Stage::Playing => next_move(gauntlet.round(), self.ahead, &mut random),
                Stage::Choosing => self.answer(gauntlet, &mut random),
                Stage::Won | Stage::Lost => return record,
            };
            let used = gauntlet.build().held().find(|&(slot, _)| choice == Move::Use(slot));
            record.tools.extend(used.map(|(_, held)| held.charm()));
            if let Some(account) = gauntlet.play(choice).expect("a legal move") {
                record.pushes += 1;
                record.instant_rounds +=
                    u32::from(gauntlet.round().is_met() && gauntlet.round().pushes().get() == 1);
                record.cascades += u32::from(account.push().waves().len() > 1);
            }
        }
    }

    fn answer(self, gauntlet: &Gauntlet, random: &mut Pcg64) -> Move {
        let (build, offer) = (gauntlet.build(), gauntlet.offer().collect::<Vec<_>>());
        let can_redraw = build.spares() >= Gauntlet::REDRAW_COST;
        let wanted = match self.choosing {
            Choosing::Any => {
                let replacing = build.is_full().then(|| pick(&Slot::ALL, random));
                return Move::Take(pick(&offer, random).0, replacing);
            }
            Choosing::Informed => &[][..],
            Choosing::Towards(names) => names,
        };
        let is_wanted = |charm: Charm| wanted.contains(&charm.name());
        let seed = random.next_u64();
        let worth = |build: &Build| {
            let on_theme = build.held().filter(|(_, held)| is_wanted(held.charm())).map(|_| 10.0);
            strength(gauntlet, build, seed) + on_theme.sum::<f64>()
        };
        let weakest = build.is_full().then(|| {
            let rated = Slot::ALL
                .map(|slot| (build.with(offer[0].1, Some(slot)).map(|it| worth(&it)), slot));
            rated
                .into_iter()
                .max_by(|a, b| a.0.partial_cmp(&b.0).expect("numbers"))
                .expect("slots")
                .1
        });
        let rated = offer.iter().filter_map(|&(slot, charm)| {
            Some((worth(&build.with(charm, weakest)?), Move::Take(slot, weakest)))
        });
        let (best, take) = rated.max_by(|a, b| a.0.total_cmp(&b.0)).expect("an offer");
        let enough = if wanted.is_empty() { WORTHWHILE } else { 5.0 };
        match best - worth(build) {
            gain if gain < enough && can_redraw => Move::Redraw,
            gain if gain > 0.0 => take,
            _ => Move::Pass,
        }
    }
}

fn pick<T: Copy>(choices: &[T], random: &mut Pcg64) -> T {
    choices[random.next_u32() as usize % choices.len()]
}

/// The mean logarithm of what `build` scores in sample rounds with no quota, looking one digit ahead.
/// They are played in series, in which charms grow as they would in the rounds to come, and every third has
/// the boss that is announced.
#[expect(clippy::cast_precision_loss, reason = "an estimate")]
fn strength(gauntlet: &Gauntlet, build: &Build, seed: u64) -> f64 {
    let series = (12 - u32::from(gauntlet.number().get())).div_ceil(2).max(1);
    let (mut random, mut grown) = (Pcg64::new(seed.into(), 0), build.clone());
    let scores = (0..SAMPLES).map(|sample| {
        let boss = gauntlet.next_boss().map(|it| it.1).filter(|_| sample % 3 == 0);
        let build = if sample % series == 0 { build } else { &grown }.clone();
        let deal = seed.wrapping_add(sample.into());
        let mut round = Round::deal(deal, build, gauntlet.stake(), boss, Score::new(u64::MAX));
        while !round.is_over() {
            match next_move(&round, 1, &mut random) {
                Move::Push(position) => round.push(position).map(drop),
                Move::Use(slot) => round.use_tool(slot),
                _ => unreachable!("a move of a round"),
            }
            .expect("a legal move");
        }
        grown = round.build().clone();
        (round.score().get() as f64 + 50.0).ln()
    });
    scores.sum::<f64>() / f64::from(SAMPLES)
}

pub fn next_move(round: &Round, ahead: usize, random: &mut Pcg64) -> Move {
    let is_open = |&it: &Position| !round.stacks().is_full(it) && !round.shut().contains(&it);
    let open: Vec<_> = round.stacks().rules().positions().filter(is_open).collect();
    if ahead == 0 {
        return Move::Push(pick(&open, random));
    }
    // A longer preview lets it look one digit further.
    let in_view = round.preview().count();
    let ahead = (ahead + usize::from(in_view > 3)).min(in_view);
    let guesses = if round.hides_buried() { 3 } else { 1 };
    let guesses: Vec<_> = (0..guesses).map(|_| round.imagined(random.next_u64())).collect();
    let (points, position) = best_push(&guesses, &open, ahead);

    let with_tool = |slot: Slot, times: u32| {
        let mut rounds = guesses.clone();
        let used = |round: &mut Round| (0..times).try_for_each(|_| round.use_tool(slot));
        rounds.iter_mut().try_for_each(used).ok()?;
        Some(best_push(&rounds, &open, ahead).0)
    };
    let tools = round.build().held().filter(|(_, held)| held.charm().tool().is_some());
    let rated = tools.filter(|_| !round.is_wild()).filter_map(|(slot, held)| {
        let best = with_tool(slot, 1).max(with_tool(slot, 2))?;
        // A scarce use must pay: by half again, unless it would be left over anyway.
        let is_scarce = held.uses_left().is_some_and(|left| left < round.pushes_left().get());
        let least = if is_scarce { points.saturating_add(points / 2) } else { points };
        // A digit that is kept at no cost is a choice for later.
        let is_free = held.uses_left().is_none() && round.kept().is_none() && best >= points;
        (best > least && !(held.is_primed() && held.uses_left().is_none()) || is_free)
            .then_some((best, Move::Use(slot)))
    });
    rated.max_by_key(|it| it.0).map_or(Move::Push(position), |it| it.1)
}

/// By the points that follow it in all the `guesses` together, and then by the room on its stack.
fn best_push(guesses: &[Round], open: &[Position], ahead: usize) -> (u64, Position) {
    let rated = open.iter().map(|&position| {
        let points = guesses.iter().map(|round| points_after(round, position, ahead)).sum::<u64>();
        (points, u8::MAX - guesses[0].stacks().size(position), position)
    });
    rated.max().map(|(points, _, position)| (points, position)).expect("an open stack")
}

/// The most that this push and those after it can score. Sooner is a little better, and a push to spare better still.
fn points_after(round: &Round, position: Position, ahead: usize) -> u64 {
    let mut round = round.clone();
    let Ok(account) = round.push(position) else { return 0 };
    let points = account.push().points().get();
    if round.is_met() {
        return round.quota().get() * (2 + u64::from(round.pushes_left().get()));
    }
    let stacks = round.stacks().rules().positions().filter(|_| ahead > 1);
    points + stacks.map(|it| points_after(&round, it, ahead - 1)).max().unwrap_or(0) * 19 / 20
}
