//! Prints the figures in `docs/maintainers/solver.md`.
//!
//! ```text
//! cargo bench --no-default-features --bench solver -- [ROW]... [FILE.tsv]...
//! ```
//!
//! Without arguments it prints every row. A file needs a `code` column, and may have a `par` one.

#[path = "../tests/library/pipes/solver/bfs.rs"]
mod bfs;
#[path = "../tests/library/pipes/solver/listed.rs"]
mod listed;

use std::error::Error;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bfs::Answer;
use listed::Listed;
use popnroll::pipes::level;
use popnroll::pipes::solver::{Budget, Cancel, Verdict, solve};

const ROWS: [&str; 7] = ["speed", "small", "slow", "large", "shuffled", "twists", "levels"];
const TWISTS: &str = include_str!("../tests/data/boards-twists.tsv");
const SECOND: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut rows): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    if rows.is_empty() {
        rows = ROWS.map(String::from).into();
    }
    for row in rows {
        match row.as_str() {
            "speed" => race_breadth_first(),
            "small" => report("4x4 boards", &listed::parse(listed::SMALL), 30 * SECOND),
            "slow" => report("Slow 4x4 boards", &listed::parse(listed::SLOW), 30 * SECOND),
            "large" => report("Large boards", &listed::parse(listed::LARGE), 10 * SECOND),
            "shuffled" => report("Shuffled", &listed::parse(listed::SHUFFLED), 2 * SECOND),
            "twists" => report("Twists", &listed::parse(TWISTS), 10 * SECOND),
            "levels" => report("Campaign", &campaign()?, 10 * SECOND),
            path => {
                let unknown =
                    |error| format!("{path}: {error}; expected a file or one of {ROWS:?}");
                let text = fs::read_to_string(path).map_err(unknown)?;
                report(path, &listed::parse(&text), 10 * SECOND);
            }
        }
    }
    Ok(())
}

/// One board, solved and timed.
struct Run {
    listed: Listed,
    verdict: Verdict,
    time: Duration,
}

impl Run {
    /// Panics on a wrong answer: no figure is worth printing then.
    fn new(listed: Listed, timeout: Duration) -> Self {
        let cancel = Cancel::default();
        let budget = Budget::default().with_cancel(cancel.clone());
        let (running, finished) = mpsc::channel::<()>();
        thread::spawn(move || {
            if finished.recv_timeout(timeout) == Err(RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        let (verdict, time) = timed(|| solve(&listed.board, &budget));
        drop(running);
        let is_right = listed::is_right(&listed.board, &verdict, listed.answer);
        assert!(is_right, "{}: expected {:?}, found {verdict:?}", listed.board, listed.answer);
        Self { listed, verdict, time }
    }

    fn is_decided(&self) -> bool {
        !matches!(self.verdict, Verdict::Undecided { .. })
    }

    fn describe(&self) -> String {
        let outcome = match &self.verdict {
            Verdict::Optimal(slides) => format!("par {}", slides.len()),
            Verdict::Unsolvable(_) => "unsolvable".to_owned(),
            Verdict::Undecided { limit, best, at_least, .. } => {
                format!("{limit:?}: par {at_least} to {:?}", best.as_ref().map(Vec::len))
            }
        };
        format!("{}  {outcome}, {:.1?}", self.listed.board, self.time)
    }
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}

/// Both searches take turns, board by board, so that they meet the same load on the machine.
fn race_breadth_first() {
    let boards: Vec<_> = listed::parse(listed::SMALL);
    let (mut count, mut ours, mut theirs) = (0, Duration::ZERO, Duration::ZERO);
    for listed in boards.into_iter().filter(|listed| listed.has_bfs_states) {
        let (verdict, time) = timed(|| solve(&listed.board, &Budget::default()));
        assert_eq!(verdict.par().map(Answer::Par), Some(listed.answer), "{}", listed.board);
        ours += time;
        let (answer, time) = timed(|| bfs::search(&listed.board, usize::MAX));
        assert_eq!(answer, listed.answer, "{}", listed.board);
        theirs += time;
        count += 1;
    }
    println!("Against breadth-first search: {count} boards");
    println!("  {ours:.1?} against {theirs:.1?}: {:.0}x faster", theirs.div_duration_f64(ours));
}

fn report(title: &str, boards: &[Listed], timeout: Duration) {
    let runs: Vec<_> = boards.iter().map(|&listed| Run::new(listed, timeout)).collect();
    let count = |counts: &dyn Fn(&Run) -> bool| runs.iter().filter(|run| counts(run)).count();
    let decided_within = |time| count(&|run| run.is_decided() && run.time <= time);
    println!("{title}: {} boards", runs.len());
    let Some(slowest) = runs.iter().filter(|run| run.is_decided()).max_by_key(|run| run.time)
    else {
        return;
    };
    let solved = count(&|run| run.verdict.solution().is_some());
    let unsolvable = count(&|run| matches!(run.verdict, Verdict::Unsolvable(_)));
    println!("  {solved} with a solution, {unsolvable} unsolvable, none wrong");
    let [frame, second, all] = [FRAME, SECOND, timeout].map(decided_within);
    println!(
        "  decided: {frame} within {FRAME:?}, {second} within {SECOND:?}, {all} within {timeout:?}"
    );
    println!("  slowest: {}", slowest.describe());
    for run in runs.iter().filter(|run| !run.is_decided()) {
        println!("  open:    {}", run.describe());
    }
}

/// The levels in `levels/`, if there is such a folder.
fn campaign() -> Result<Vec<Listed>, Box<dyn Error>> {
    let mut levels = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels");
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "txt") {
            let board = level::parse(&fs::read_to_string(path)?)?;
            levels.push(Listed { board, answer: Answer::Unknown, has_bfs_states: false });
        }
    }
    Ok(levels)
}
