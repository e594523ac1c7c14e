//! Exact facts about cascades: which a board holds, and which a push lets go. Unlike the
//! [coach](super::coach), nothing here is an estimate.
//!
//! ```
//! use popnroll::push_pop::cascades::{self, Fate};
//! use popnroll::push_pop::{Game, Position};
//!
//! let game = Game::from_stacks(".,3,5/.,25,./.,1,.".parse()?, "5 9 9".parse()?)?;
//!
//! // A 5 on stack 6 pops 5 5 5, and uncovers 3 2 1.
//! let best = &cascades::triggers(game.stacks())[0];
//! assert_eq!((best.digit().get(), best.position().get(), best.points().get()), (5, 6, 70));
//!
//! assert_eq!(cascades::fate(&game, Position::new(6)), Some(Fate::Kept));
//! assert!(matches!(cascades::fate(&game, Position::new(0)), Some(Fate::Missed(_))));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::cmp::Reverse;

use super::{Digit, Game, Position, Push, Score, Stacks, Standard};

/// Every push of any digit that would pop something, those with the most points first.
pub fn triggers(stacks: &Stacks) -> Vec<Push> {
    let onto = |position| {
        Digit::all()
            .flat_map(move |digit| Push::onto(&mut stacks.clone(), position, digit, &Standard))
    };
    let pushes = stacks.rules().positions().flat_map(onto);
    let mut triggers: Vec<_> = pushes.filter(|push| !push.waves().is_empty()).collect();
    triggers.sort_by_key(|push| Reverse(push.points()));
    triggers
}

/// What a push did to the best cascade of two waves or more that the player could see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It set that cascade off, or left as many points within reach.
    Kept,
    /// The digits of the preview could have set it off, and after this push they cannot.
    Missed(Loss),
    /// It was on the board, waiting for one digit, and after this push it is not.
    Broken(Loss),
}

/// A cascade that a push let go.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    way: Way,
    cost: Score,
    better: Position,
}

impl Loss {
    /// The pushes that would have come before the trigger. None of them pops anything.
    pub fn set_up(&self) -> &[Push] {
        &self.way.set_up
    }

    /// The push that would have set it off.
    pub const fn trigger(&self) -> &Push {
        &self.way.trigger
    }

    /// Its points, less the most that the push and the rest of the preview could score. For one that was
    /// broken, less the best trigger that the push left, if that is more.
    pub const fn cost(&self) -> Score {
        self.cost
    }

    /// A push that would have kept it.
    pub const fn better(&self) -> Position {
        self.better
    }

    /// Whether nothing was lost after all: the next digit to come into view offered as much again, or
    /// the player was building higher, and scored as much with the push that at last popped a digit
    /// of the deepest wave. `games` runs from before the push, one push at a time.
    pub fn is_made_up_for(&self, games: &[Game]) -> bool {
        let ([start, next, ..], Some(deepest)) = (games, self.trigger().waves().last()) else {
            return false;
        };
        let points = self.trigger().points();
        let pops_one = |game: &Game| {
            let mut positions = game.rules().positions().filter(|&it| deepest.pops(it));
            positions.any(|it| {
                let height = deepest.stacks().size(it);
                game.stacks().size(it) < height && height <= start.stacks().size(it)
            })
        };
        let popping = games.windows(2).find(|pair| pops_one(&pair[1]));
        popping.is_some_and(|pair| pair[1].score() >= pair[0].score() + points)
            || best_way(next, next.rules().preview())
                .is_some_and(|way| way.trigger.points() >= points)
    }
}

/// Pushes that lead to a cascade.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Way {
    set_up: Vec<Push>,
    trigger: Push,
}

/// Judges a push onto `position`. It is `None` if no cascade is at stake, or the rules refuse it.
///
/// It tries every way to push the preview, so it is meant for the standard rules, which have 729.
pub fn fate(game: &Game, position: Position) -> Option<Fate> {
    let (after, push) = pushed(game, position)?;
    let in_view = game.rules().preview();
    let salvaged = push.points() + most_points(&after, in_view - 1);
    let Some(way) = best_way(game, in_view) else {
        return fate_of_the_waiting(game, position, salvaged);
    };
    let better = way.set_up.first().unwrap_or(&way.trigger).position();
    Some(match shortfall(&way.trigger, salvaged) {
        Some(cost) => Fate::Missed(Loss { way, cost, better }),
        None => Fate::Kept,
    })
}

/// For the cascade that is on the board, but whose digit is not in view.
fn fate_of_the_waiting(game: &Game, position: Position, salvaged: Score) -> Option<Fate> {
    let can_come = game.pushes_left().is_none_or(|left| left.get() > game.rules().preview().into());
    let trigger = triggers(game.stacks()).into_iter().find(is_cascade).filter(|_| can_come)?;
    let left_by = |position| {
        let (after, push) = pushed(game, position)?;
        Some(push.points() + triggers(after.stacks()).first().map(Push::points).unwrap_or_default())
    };
    let Some(cost) = shortfall(&trigger, salvaged.max(left_by(position)?)) else {
        return Some(Fate::Kept);
    };
    let better = game.rules().positions().find(|&it| left_by(it) >= Some(trigger.points()))?;
    Some(Fate::Broken(Loss { way: Way { set_up: Vec::new(), trigger }, cost, better }))
}

/// To the cascade with the most points within so many `pushes`, and by the fewest of them.
fn best_way(game: &Game, pushes: u8) -> Option<Way> {
    let later = pushes.checked_sub(1)?;
    let starting = |position| {
        let (after, push) = pushed(game, position)?;
        if !push.waves().is_empty() {
            return is_cascade(&push).then(|| Way { set_up: Vec::new(), trigger: push });
        }
        let mut way = best_way(&after, later)?;
        way.set_up.insert(0, push);
        Some(way)
    };
    let ways = game.rules().positions().filter_map(starting);
    ways.min_by_key(|way| (Reverse(way.trigger.points()), way.set_up.len()))
}

fn most_points(game: &Game, pushes: u8) -> Score {
    let starting = |position| {
        let later = pushes.checked_sub(1)?;
        pushed(game, position).map(|(after, push)| push.points() + most_points(&after, later))
    };
    game.rules().positions().filter_map(starting).max().unwrap_or_default()
}

fn pushed(game: &Game, position: Position) -> Option<(Game, Push)> {
    let mut after = game.clone();
    let push = after.push(position).ok()?;
    Some((after, push))
}

fn is_cascade(push: &Push) -> bool {
    push.waves().len() > 1
}

fn shortfall(trigger: &Push, salvaged: Score) -> Option<Score> {
    (salvaged < trigger.points()).then(|| Score::new(trigger.points().get() - salvaged.get()))
}
