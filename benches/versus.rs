//! Races `popnroll solve` against another build of it, such as an earlier release.
//!
//! ```text
//! cargo bench --bench versus -- PROGRAM [FIRST_SEED]
//! ```
//!
//! Each board gets 2 s from each program in turn, so that both meet the same load on the machine.
//! Times include starting the program.

mod drawn;

use std::env;
use std::error::Error;
use std::process::Command;
use std::time::{Duration, Instant};

use popnroll::pipes::Board;
use serde::Deserialize;
use serde::de::IgnoredAny;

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
    let Some(rival) = env::args().skip(1).find(|word| !word.starts_with('-')) else {
        println!("Name the program to race against.");
        return Ok(());
    };
    let race = |board: Board| -> Result<_, Box<dyn Error>> {
        let ours = Run::new(env!("CARGO_BIN_EXE_popnroll"), &board)?;
        let theirs = Run::new(&rival, &board)?;
        let agree = !ours.refutes(&theirs) && !theirs.refutes(&ours);
        assert!(agree, "{board}: {ours:?} against {theirs:?}");
        Ok([ours, theirs])
    };
    let mut small = drawn::boards(&[4]).take(3000).map(race).collect::<Result<Vec<_>, _>>()?;
    small.sort_by_key(|[ours, theirs]| ours.time + theirs.time);
    report("The slowest 3% of 3000 4x4 boards", &small[2910..]);
    let large = drawn::boards(&[5, 6]).take(400).map(race).collect::<Result<Vec<_>, _>>()?;
    report("400 5x5 and 6x6 boards", &large);
    Ok(())
}

fn report(title: &str, races: &[[Run; 2]]) {
    println!("{title}: no disagreement; this build against the other");
    let runs = |side: usize| races.iter().map(move |race| &race[side]);
    let [ours, theirs] = [0, 1].map(|side| runs(side).map(|run| run.time).sum::<Duration>());
    println!("  {ours:.2?} against {theirs:.2?}: {:.2}x faster", theirs.div_duration_f64(ours));
    let [ours, theirs] = [0, 1].map(|side| runs(side).filter(|run| !run.is_decided()).count());
    println!("  undecided: {ours} against {theirs}");
    let is_blank = |run: &&Run| !run.is_decided() && run.length().is_none();
    let [ours, theirs] = [0, 1].map(|side| runs(side).filter(is_blank).count());
    println!("  undecided and without a solution: {ours} against {theirs}");

    let unproven = races.iter().filter(|[_, theirs]| !theirs.is_decided());
    let (ours, theirs): (Vec<_>, Vec<_>) =
        unproven.filter_map(|[ours, theirs]| ours.length().zip(theirs.length())).unzip();
    let (count, [ours, theirs]) = (ours.len(), [ours, theirs].map(|it| it.iter().sum::<usize>()));
    println!("  moves on the {count} that the other solves unproven: {ours} against {theirs}");
}
