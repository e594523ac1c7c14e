//! How long a review takes, and whether the pushes that it marks did cost points.
//!
//! `cargo bench --bench review` runs both parts; add `-- speed` or `-- estimate` for one.

use std::cmp::Reverse;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use popnroll::app::model::analysis::{AnalysisCache, Job};
use popnroll::app::model::content::campaign;
use popnroll::app::model::play::{Cost, LevelSession, ListSession, Mode, Review, Reviewed};
use popnroll::app::runtime::jobs;
use popnroll::history::History;
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{self, Board};
use popnroll::push_pop::coach::{self, Knowledge};
use popnroll::push_pop::{Digit, Game, Position, Push, Questions, Score};
use rand::Rng;
use rand_pcg::Pcg32;
use rayon::prelude::*;

const SPRINTS: &str = include_str!("../tests/data/sprints.tsv");
const BOARDS: &str = include_str!("../tests/data/boards-4x4.tsv");
const MOVES: usize = 40;

type Player = fn(&Game, &mut Pcg32) -> Position;

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, part) in [("speed", speed as fn()), ("estimate", estimate)] {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            part();
        }
    }
}

/// With each job on a thread, as in the program.
fn review<R: Reviewed>(history: &History<R::Game>) -> Review<R> {
    let (mut review, mut analysis) = (Review::of(history), AnalysisCache::default());
    let (sender, results) = mpsc::channel();
    let mut running: Vec<Job> = Vec::new();
    while !review.is_complete() {
        for job in review.jobs(0, &analysis) {
            if !running.contains(&job) {
                running.push(job.clone());
                let sender = sender.clone();
                thread::spawn(move || sender.send(jobs::run(job, &Cancel::default())).ok());
            }
        }
        let result = results.recv().unwrap();
        running.retain(|job| *job != result.job);
        analysis.learn(&result);
        review.learn(&analysis);
    }
    review
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

/// `times` are those of a review and of its baseline.
fn report(what: &str, times: impl Iterator<Item = (Duration, Duration)>) {
    let (mut reviews, baselines): (Vec<_>, Vec<_>) = times.unzip();
    let ratio = reviews.iter().sum::<Duration>().div_duration_f64(baselines.iter().sum());
    reviews.sort_unstable();
    let (count, slow) = (reviews.len(), reviews.iter().filter(|it| it.as_secs() >= 1).count());
    let (median, worst) = (reviews[count / 2], reviews[count - 1]);
    println!(
        "{what:<18} {count:>3} games  median {median:>8.1?}  worst {worst:>8.1?}  {slow} over 1 s  {ratio:.1}x baseline"
    );
}

fn speed() {
    println!("The baseline is one solve of the start, or the coach's own sprint.");
    let level = |start: Board| {
        let history = wander(start);
        (timed(|| review::<LevelSession>(&history)), timed(|| solve(&start, &Budget::default())))
    };
    report(
        "campaign",
        campaign::levels().starts().filter_map(|(_, it)| it.to_string().parse().ok()).map(level),
    );
    let solvable = BOARDS.split_whitespace().filter_map(|field| field.parse().ok());
    let solvable = solvable
        .filter(|board| solve(board, &Budget::default()).par().is_some_and(|par| par.get() > 0));
    report("random 4x4 boards", solvable.map(level));
    report(
        "sprints",
        sprints().into_iter().map(|start| {
            let history = played(start.clone(), greedy);
            (timed(|| review::<ListSession>(&history)), timed(|| coach::play(start).count()))
        }),
    );
}

/// A solve of about [`MOVES`] moves, or at par if that is more: every other move is a random one,
/// for as long as there are moves to spare.
fn wander(start: Board) -> History<pipes::Game> {
    let (mut history, mut random) = (History::new(pipes::Game::new(start)), Pcg32::new(1, 1));
    loop {
        let board = *history.current().board();
        let verdict = solve(&board, &Budget::default());
        let Some(way @ [best, ..]) = verdict.solution() else { return history };
        let slides: Vec<_> = board.slides().collect();
        let has_spare = history.cursor() + way.len() < MOVES;
        let strays = has_spare && (way.len() == 1 || random.next_u32() % 2 == 0);
        let slide = if strays { slides[random.next_u32() as usize % slides.len()] } else { *best };
        history.play(slide).unwrap();
    }
}

fn sprints() -> Vec<Game> {
    let lists = SPRINTS.lines().skip(1).filter_map(|row| {
        Questions::new(row.bytes().map_while(|byte| Digit::new(byte.checked_sub(b'0')?)))
    });
    lists.map(|list| Mode::Sprint.start(list)).collect()
}

fn pushes(game: &Game) -> impl Iterator<Item = Push> {
    game.rules().positions().filter_map(|position| game.clone().push(position).ok())
}

/// The most points now, else the lowest stack.
fn greedy(game: &Game, _: &mut Pcg32) -> Position {
    let rank = |push: &Push| (Reverse(push.points()), game.stacks().size(push.position()));
    pushes(game).min_by_key(rank).unwrap().position()
}

fn coached(game: &Game, _: &mut Pcg32) -> Position {
    coach::advise(&Knowledge::of(game)).unwrap().position()
}

/// The coach, but for one push in five, which is random.
fn erratic(game: &Game, random: &mut Pcg32) -> Position {
    let open: Vec<_> = pushes(game).collect();
    match random.next_u32() % 5 {
        0 => open[random.next_u32() as usize % open.len()].position(),
        _ => coached(game, random),
    }
}

fn played(start: Game, player: Player) -> History<Game> {
    let seed = start.preview().fold(0, |seed, digit| seed * 10 + u64::from(digit.get()));
    let (mut history, mut random) = (History::new(start), Pcg32::new(seed, 1));
    while !history.current().is_over() {
        history.play(player(history.current(), &mut random)).unwrap();
    }
    history
}

fn points(score: Score) -> f64 {
    u32::try_from(score.get()).unwrap().into()
}

fn played_on(game: &Game) -> f64 {
    points(game.score() + coach::play(game.clone()).map(|push| push.points()).sum())
}

/// For each marked push: its estimated cost, and what the coach's push gains, with the coach playing
/// on: over the push that was made, likewise played on, and over the game as it went.
fn gains(history: &History<Game>) -> Vec<[f64; 3]> {
    let review = review::<ListSession>(history);
    let gain = |(turn, _)| {
        let loss =
            coach::assess(&Knowledge::of(review.position(turn)), review.choice(turn)?)?.loss();
        let replaced = played_on(review.position(turn));
        let kept = played_on(review.position(turn + 1));
        Some([points(loss), replaced - kept, replaced - points(history.current().score())])
    };
    review
        .mistakes()
        .into_iter()
        .filter(|it| matches!(it.1, Cost::Estimate(_)))
        .filter_map(gain)
        .collect()
}

fn estimate() {
    let own = |start| {
        let review = review::<ListSession>(&played(start, coached));
        review.mistakes()
    };
    let own: Vec<_> = sprints().into_par_iter().flat_map_iter(own).collect();
    let estimates = own.iter().filter(|it| matches!(it.1, Cost::Estimate(_))).count();
    let facts = own.len() - estimates;
    println!("\nMarked in the coach's own 40 sprints: {estimates} estimates, {facts} cascades");
    for (name, player) in [("greedy", greedy as Player), ("erratic", erratic)] {
        let gains: Vec<_> = sprints()
            .into_par_iter()
            .flat_map_iter(|start| gains(&played(start, player)))
            .collect();
        let count = f64::from(u32::try_from(gains.len()).unwrap());
        let mean = |column: usize| gains.iter().map(|row| row[column]).sum::<f64>() / count;
        let [estimate, gain, over_game] = [0, 1, 2].map(mean);
        let error =
            (gains.iter().map(|row| (row[1] - gain).powi(2)).sum::<f64>() / (count - 1.0) / count)
                .sqrt();
        println!(
            "{name:<8} {count} marked: estimate {estimate:.0}, gain {gain:.0} ± {error:.0}, over the game as played {over_game:.0}"
        );
    }
}
