//! The coach against the greedy player: points, survival and time for each push.
//!
//! `cargo bench --no-default-features --bench coach` runs every part; add `-- sprints`,
//! `-- endless` or `-- rules` for one.

use std::cmp::Reverse;
use std::error::Error;
use std::time::{Duration, Instant};

use popnroll::push_pop::coach::{self, Knowledge};
use popnroll::push_pop::{Digit, Game, Position, Pushes, Questions, Rules};

type Outcome = Result<(), Box<dyn Error>>;

const SPRINTS: &str = include_str!("../tests/data/sprints.tsv");
const BUNDLED: [&str; 5] = [
    include_str!("../questions/q1.txt"),
    include_str!("../questions/q2.txt"),
    include_str!("../questions/q3.txt"),
    include_str!("../questions/q4.txt"),
    include_str!("../questions/q5.txt"),
];

fn main() -> Outcome {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [("sprints", sprints as fn() -> Outcome), ("endless", endless), ("rules", rules)];
    for (name, part) in parts {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!(
                "\n{name:<22} {:>19} {:>19} {:>7} {:>15}",
                "coach", "greedy", "points", "ms a push"
            );
            println!(
                "{:22} {columns} {columns} {:>7}    mean   worst",
                "",
                "ratio",
                columns = "lost pushes  points"
            );
            part()?;
        }
    }
    Ok(())
}

fn sprints() -> Outcome {
    let sprint = |questions| Game::new(Rules::STANDARD, questions).with_limit(Pushes::SPRINT);
    let listed = SPRINTS.lines().skip(1).filter_map(|row| {
        Questions::new(row.bytes().map_while(|byte| Digit::new(byte.checked_sub(b'0')?)))
    });
    compare("40 listed", listed.map(sprint), Pushes::SPRINT);
    compare("200 random", (0..20).map(Questions::random).map(sprint), Pushes::SPRINT);
    for (number, list) in (1..).zip(BUNDLED) {
        compare(&format!("q{number}.txt"), [sprint(list.parse()?)], Pushes::SPRINT);
    }
    Ok(())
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
    for size in 3..=5 {
        for (depth, preview) in
            [(1, 3), (2, 3), (3, 3), (5, 1), (5, 2), (5, 3), (5, 5), (9, 1), (9, 5)]
        {
            let rules =
                Rules::STANDARD.with_size(size)?.with_depth(depth)?.with_preview(preview)?;
            let games = (0..3).map(|seed| Game::new(rules, Questions::random(seed)));
            compare(
                &format!("{size}x{size} depth {depth} preview {preview}"),
                games,
                Pushes::new(1000),
            );
        }
    }
    Ok(())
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
    let coach = Means::of(&games, length, |game| watch.time(|| coach_push(game)));
    let greedy = Means::of(&games, length, greedy_push);
    let ratio = coach.points / greedy.points;
    let [mean, worst] = [watch.total / watch.laps, watch.worst].map(|t| t.as_secs_f64() * 1e3);
    println!("{name:<22} {coach} {greedy} {ratio:>7.2} {mean:>7.2} {worst:>7.2}");
}

fn coach_push(game: &Game) -> Option<Position> {
    coach::advise(&Knowledge::of(game)).map(|advice| advice.position())
}

/// The most points now, else the lowest stack, else the lowest position.
fn greedy_push(game: &Game) -> Option<Position> {
    let pushes = game.rules().positions().filter_map(|position| game.clone().push(position).ok());
    let best =
        pushes.min_by_key(|push| (Reverse(push.points()), game.stacks().size(push.position())));
    best.map(|push| push.position())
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
            while game.pushes() < length && !game.is_over() {
                let position = player(&game).expect("a game that is not over has a push");
                game.push(position).expect("the player chooses a stack with room");
            }
            means.lost += u32::from(game.stacks().are_all_full());
            means.pushes += share(game.pushes().get().into());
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

#[derive(Default)]
struct Stopwatch {
    laps: u32,
    total: Duration,
    worst: Duration,
}

impl Stopwatch {
    /// Times work that is the same whenever it runs. A lap that would be the worst so far is run
    /// again and its best time counts, since another process may have interrupted it.
    fn time<T>(&mut self, work: impl Fn() -> T) -> T {
        let lap = || {
            let start = Instant::now();
            (std::hint::black_box(work()), start.elapsed())
        };
        let (result, mut time) = lap();
        for _ in 0..5 {
            if time > self.worst {
                time = time.min(lap().1);
            }
        }
        self.laps += 1;
        self.total += time;
        self.worst = self.worst.max(time);
        result
    }
}
