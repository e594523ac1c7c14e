//! The coach against the greedy player: points, survival and time for each push.
//!
//! `cargo bench --no-default-features --bench coach` runs every part; add `-- sprints`,
//! `-- endless`, `-- rules`, `-- crowded` or `-- medals` for one.

use std::cmp::Reverse;
use std::error::Error;
use std::hint::black_box;
use std::ops::Range;
use std::time::{Duration, Instant};

use popnroll::push_pop::coach::{self, Advice, Knowledge};
use popnroll::push_pop::{Digit, Game, Position, Pushes, Questions, Rules, RulesError, Score};

type Outcome = Result<(), Box<dyn Error>>;

const SPRINTS: &str = include_str!("../tests/data/sprints.tsv");
/// Training plays lists from 2³² on, and nothing was tuned on these, but for the medals on the first 200.
const FRESH: Range<u64> = 1_000_000..1_000_500;
const BUNDLED: [&str; 5] = [
    include_str!("../questions/q1.txt"),
    include_str!("../questions/q2.txt"),
    include_str!("../questions/q3.txt"),
    include_str!("../questions/q4.txt"),
    include_str!("../questions/q5.txt"),
];

fn main() -> Outcome {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_asked = |name| asked.is_empty() || asked.iter().any(|word| word == name);
    let parts: [(_, fn() -> Outcome); _] =
        [("sprints", sprints), ("endless", endless), ("rules", rules), ("crowded", crowded)];
    for (name, part) in parts {
        if is_asked(name) {
            println!("\n{name:<22} ------ coach ------ ------ greedy -----  points     ms a push");
            println!("{:22} lost pushes  points lost pushes  points   ratio   mean  worst", "");
            part()?;
        }
    }
    if is_asked("medals") {
        medals();
    }
    Ok(())
}

fn sprint(questions: Questions) -> Game {
    Game::new(Rules::STANDARD, questions).with_limit(Pushes::SPRINT)
}

fn sprints() -> Outcome {
    let listed = SPRINTS.lines().skip(1).filter_map(|row| {
        Questions::new(row.bytes().map_while(|byte| Digit::new(byte.checked_sub(b'0')?)))
    });
    compare("40 listed", listed.map(sprint), Pushes::SPRINT);
    compare("500 random", FRESH.map(Questions::random).map(sprint), Pushes::SPRINT);
    for (number, list) in (1..).zip(BUNDLED) {
        compare(&format!("q{number}.txt"), [sprint(list.parse()?)], Pushes::SPRINT);
    }
    Ok(())
}

/// What plainer players score, as a share of the coach's score on the same list.
fn medals() {
    let games: Vec<_> = FRESH.skip(300).map(Questions::random).map(sprint).collect();
    let coach = |game: &Game| coach::play(game.clone()).map(|push| push.points().get()).sum();
    let coach: Vec<u64> = games.iter().map(coach).collect();
    println!("\npercent of the coach: the least, each tenth of the sprints, and the most");
    for ahead in [1, 2, 3] {
        let percent = |(mut game, coach): (Game, &u64)| {
            while let Some((_, position)) = look_ahead(&game, ahead) {
                game.push(position).expect("the player chooses a stack with room");
            }
            100 * game.score().get() / coach
        };
        let mut shares: Vec<_> = games.iter().cloned().zip(&coach).map(percent).collect();
        shares.sort_unstable();
        let tenths = shares.iter().step_by(shares.len() / 10).chain(shares.last());
        println!("{ahead} ahead: {:?}", tenths.collect::<Vec<_>>());
    }
}

fn endless() -> Outcome {
    let length = Pushes::new(5000);
    let games = (0..10).map(|seed| Game::new(Rules::STANDARD, long_random_list(seed)));
    compare("10 random", games, length);
    for (number, list) in (1..).zip(BUNDLED) {
        compare(&format!("q{number}.txt"), [Game::new(Rules::STANDARD, list.parse()?)], length);
    }
    Ok(())
}

fn rules() -> Outcome {
    let settings = [(1, 5), (2, 3), (3, 3), (5, 1), (5, 2), (5, 3), (5, 5), (9, 1), (9, 3)];
    for size in 3..=5 {
        for (depth, preview) in settings {
            let rules = rules_of(size, depth, preview)?;
            let games = (0..5).map(|seed| Game::new(rules, long_random_list(seed)));
            let name = format!("{size}x{size} depth {depth} preview {preview}");
            compare(&name, games, Pushes::new(2000));
        }
    }
    Ok(())
}

/// Looks for the slowest push under all rules. Boards crowded with few different digits have the
/// most lines in the making.
fn crowded() -> Outcome {
    let lists = ["7".parse()?, "4 5 5 4 4".parse()?, BUNDLED[2].parse()?, Questions::random(0)];
    for size in 3..=5 {
        let mut games = Vec::new();
        for (depth, preview) in (1..=9).flat_map(|depth| (1..=5).map(move |n| (depth, n))) {
            let rules = rules_of(size, depth, preview)?;
            games.extend(lists.iter().map(|list| crowd(Game::new(rules, Questions::clone(list)))));
        }
        compare(&format!("{size}x{size}, all rules"), games, Pushes::new(5));
    }
    Ok(())
}

fn rules_of(size: u8, depth: u8, preview: u8) -> Result<Rules, RulesError> {
    Rules::STANDARD.with_size(size)?.with_depth(depth)?.with_preview(preview)
}

/// Fills the stacks to one short of full, leaving out each push that would score.
fn crowd(mut game: Game) -> Game {
    for position in game.rules().positions() {
        for _ in 1..game.rules().depth() {
            let mut next = game.clone();
            if next.push(position).is_ok_and(|push| push.waves().is_empty()) {
                game = next;
            }
        }
    }
    game
}

/// Five random lists end to end, so that a long game does not go round in a circle.
fn long_random_list(seed: u64) -> Questions {
    let digits =
        (5 * seed..5 * seed + 5).flat_map(|seed| Questions::random(seed).digits().to_vec());
    Questions::new(digits).unwrap_or_else(|| Questions::random(seed))
}

/// Both players play each game, for `length` pushes at most.
fn compare(name: &str, games: impl IntoIterator<Item = Game>, length: Pushes) {
    let games: Vec<_> = games.into_iter().collect();
    let mut watch = Stopwatch::default();
    let coach = Means::of(&games, length, |game| watch.coach_push(game));
    let greedy = Means::of(&games, length, greedy_push);
    let ratio = coach.points / greedy.points;
    let [mean, worst] = [watch.mean(), watch.worst()].map(|t| t.as_secs_f64() * 1e3);
    println!("{name:<22} {coach} {greedy} {ratio:>7.2} {mean:>6.2} {worst:>6.2}");
}

/// The highest score that so many `pushes` can reach, and the first of them. Of equals it takes the
/// most points now, else the lowest stack, else the lowest position.
fn look_ahead(game: &Game, pushes: u8) -> Option<(Score, Position)> {
    let later = pushes.checked_sub(1)?;
    let outcome = |position| {
        let mut next = game.clone();
        let points = next.push(position).ok()?.points();
        let score = look_ahead(&next, later).map_or(next.score(), |(score, _)| score);
        Some((score, points, Reverse((game.stacks().size(position), position))))
    };
    let (score, _, Reverse((_, position))) = game.rules().positions().filter_map(outcome).max()?;
    Some((score, position))
}

fn greedy_push(game: &Game) -> Option<Position> {
    look_ahead(game, 1).map(|(_, position)| position)
}

/// How one player did: the games that ended on a full board, and the means of all games.
#[derive(Default)]
struct Means {
    lost: u32,
    pushes: f64,
    points: f64,
}

impl Means {
    fn of(
        games: &[Game],
        length: Pushes,
        mut player: impl FnMut(&Game) -> Option<Position>,
    ) -> Self {
        let share = |total: u64| {
            let [total, games] =
                [total, games.len() as u64].map(|n| u32::try_from(n).map_or(f64::NAN, f64::from));
            total / games
        };
        let mut means = Self::default();
        for mut game in games.iter().cloned() {
            let start = game.pushes().get();
            while game.pushes().get() - start < length.get() && !game.is_over() {
                let position = player(&game).expect("a game that is not over has a push");
                game.push(position).expect("the player chooses a stack with room");
            }
            means.lost += u32::from(game.stacks().are_all_full());
            means.pushes += share((game.pushes().get() - start).into());
            means.points += share(game.score().get());
        }
        means
    }
}

impl std::fmt::Display for Means {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:>4} {:>6.0} {:>7.0}", self.lost, self.pushes, self.points)
    }
}

/// The coach, timed.
#[derive(Default)]
struct Stopwatch {
    laps: Vec<(Duration, Knowledge)>,
}

impl Stopwatch {
    fn coach_push(&mut self, game: &Game) -> Option<Position> {
        let knowledge = Knowledge::of(game);
        let (advice, time) = timed_advice(&knowledge);
        self.laps.push((time, knowledge));
        advice.map(|advice| advice.position())
    }

    fn mean(&self) -> Duration {
        let total: Duration = self.laps.iter().map(|&(time, _)| time).sum();
        total / u32::try_from(self.laps.len().max(1)).unwrap_or(u32::MAX)
    }

    /// Other processes make some laps slow. The work is the same whenever it runs, so the slowest
    /// twentieth run again, several times over, and each keeps its best time.
    fn worst(mut self) -> Duration {
        let suspects = self.laps.len().div_ceil(20);
        for _ in 0..6 {
            self.laps.sort_by_key(|&(time, _)| Reverse(time));
            for (time, knowledge) in &mut self.laps[..suspects] {
                *time = timed_advice(knowledge).1.min(*time);
            }
        }
        self.laps.iter().map(|&(time, _)| time).max().unwrap_or_default()
    }
}

fn timed_advice(knowledge: &Knowledge) -> (Option<Advice>, Duration) {
    let start = Instant::now();
    (black_box(coach::advise(knowledge)), start.elapsed())
}
