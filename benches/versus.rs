//! Races `popnroll solve` against another build of it, such as an earlier release.
//!
//! ```text
//! cargo bench --bench versus -- PROGRAM [FILE.tsv]...
//! ```
//!
//! Without files it takes the slow and the shuffled boards. Each board gets 2 s from each program in
//! turn, so that both meet the same load on the machine. Times include starting the program.

use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use popnroll::pipes::Board;
use serde::Deserialize;
use serde::de::IgnoredAny;

const FILES: [&str; 2] = ["tests/data/boards-slow-4x4.tsv", "tests/data/boards-shuffled-large.tsv"];

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "lowercase")]
enum Status {
    Optimal,
    Unsolvable,
    Timeout,
}

/// What a program said of a board.
#[derive(Debug, Deserialize)]
struct Run {
    status: Status,
    moves: Option<Vec<IgnoredAny>>,
    #[serde(skip)]
    time: Duration,
}

impl Run {
    fn new(program: &str, board: &Board) -> Result<Self, Box<dyn Error>> {
        let (code, start) = (board.to_string(), Instant::now());
        let arguments = ["solve", "--json", "--timeout", "2", "--code", &code];
        let output = Command::new(program).args(arguments).output()?;
        Ok(Self { time: start.elapsed(), ..serde_json::from_slice(&output.stdout)? })
    }

    fn length(&self) -> Option<usize> {
        self.moves.as_ref().map(Vec::len)
    }

    fn is_decided(&self) -> bool {
        self.status != Status::Timeout
    }

    /// Whether this has a solution that `other` claims to have proven impossible.
    fn refutes(&self, other: &Self) -> bool {
        let beats = |length| other.length().is_none_or(|proven| length < proven);
        other.is_decided() && self.length().is_some_and(beats)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<_> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let Some((rival, files)) = words.split_first() else {
        println!("Name the program to race against.");
        return Ok(());
    };
    for file in if files.is_empty() { FILES.map(String::from).into() } else { files.to_vec() } {
        let text = fs::read_to_string(&file)?;
        let mut races = Vec::new();
        for board in text.split_whitespace().filter_map(|word| word.parse().ok()) {
            let ours = Run::new(env!("CARGO_BIN_EXE_popnroll"), &board)?;
            let theirs = Run::new(rival, &board)?;
            let agree = !ours.refutes(&theirs) && !theirs.refutes(&ours);
            assert!(agree, "{board}: {ours:?} against {theirs:?}");
            races.push([ours, theirs]);
        }
        println!("{file}: {} boards, no disagreement; this build against the other", races.len());
        report(&races);
    }
    Ok(())
}

fn report(races: &[[Run; 2]]) {
    let runs = |side: usize| races.iter().map(move |race| &race[side]);
    let [ours, theirs] = [0, 1].map(|side| runs(side).map(|run| run.time).sum::<Duration>());
    println!("  {ours:.2?} against {theirs:.2?}: {:.1}x faster", theirs.div_duration_f64(ours));
    let [ours, theirs] = [0, 1].map(|side| runs(side).filter(|run| run.is_decided()).count());
    println!("  decided: {ours} against {theirs}");
    let is_blank = |run: &&Run| !run.is_decided() && run.length().is_none();
    let [ours, theirs] = [0, 1].map(|side| runs(side).filter(is_blank).count());
    println!("  undecided and without a solution: {ours} against {theirs}");

    let unproven = races.iter().filter(|[_, theirs]| !theirs.is_decided());
    let (ours, theirs): (Vec<_>, Vec<_>) =
        unproven.filter_map(|[ours, theirs]| ours.length().zip(theirs.length())).unzip();
    let (count, [ours, theirs]) = (ours.len(), [ours, theirs].map(|it| it.iter().sum::<usize>()));
    println!("  moves on the {count} that the other solves unproven: {ours} against {theirs}");
}
