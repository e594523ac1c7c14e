//! Prints the figures in `docs/maintainers/solver.md`.
//!
//! ```text
//! cargo bench --no-default-features --bench solver -- [ROW]... [FILE.tsv]... [FIRST_SEED]
//! ```
//!
//! Without arguments it prints every row. A file needs a `code` column, and may have a `par` one.

#[path = "../tests/library/pipes/solver/bfs.rs"]
mod bfs;
mod drawn;
#[expect(dead_code, reason = "the tests use the boards that the solver was tuned on")]
#[path = "../tests/library/pipes/solver/listed.rs"]
mod listed;

use std::error::Error;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use bfs::Answer;
use listed::Listed;
use popnroll::pipes::solver::{Budget, Cancel, Verdict, solve};
use popnroll::pipes::{Board, level};

const ROWS: [&str; 6] = ["speed", "small", "large", "shuffled", "twists", "levels"];
const TWISTS: &str = include_str!("../tests/data/boards-twists.tsv");
/// Breadth-first search gives up here. It solves every listed board that has a count of states.
const MOST_STATES: usize = 4_000_000;
const SECOND: Duration = Duration::from_secs(1);
const FRAME: Duration = Duration::from_millis(16);

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, mut rows): (Vec<_>, Vec<_>) =
        env::args().skip(1).partition(|it| it.starts_with('-'));
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    rows.retain(|word| word.parse::<u64>().is_err());
    if rows.is_empty() {
        rows = ROWS.map(String::from).into();
    }
    for row in rows {
        match row.as_str() {
            "speed" => {
                let listed =
                    listed::parse(listed::SMALL).into_iter().filter(|it| it.has_bfs_states);
                race_breadth_first("Listed", listed.map(|it| it.board));
                race_breadth_first("Drawn", drawn::boards(&[4]).take(300));
            }
            "small" => report("4x4 boards", &unlisted(&[4], 3000), 30 * SECOND),
            "large" => report("Large boards", &listed::parse(listed::LARGE), 10 * SECOND),
            "shuffled" => report("Shuffled", &unlisted(&[5, 6], 100), 2 * SECOND),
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

fn unlisted(sizes: &[usize], count: usize) -> Vec<Listed> {
    let listed = |board| Listed { board, answer: Answer::Unknown, has_bfs_states: false };
    drawn::boards(sizes).take(count).map(listed).collect()
}

/// On those of `boards` that breadth-first search solves. Both searches take turns, board by board,
/// so that they meet the same load on the machine.
fn race_breadth_first(title: &str, boards: impl Iterator<Item = Board>) {
    let (mut count, mut ours, mut theirs) = (0, Duration::ZERO, Duration::ZERO);
    for board in boards {
        let (verdict, time) = timed(|| solve(&board, &Budget::default()));
        if let (Answer::Par(par), their_time) = timed(|| bfs::search(&board, MOST_STATES)) {
            assert_eq!(verdict.par(), Some(par), "{board}");
            (count, ours, theirs) = (count + 1, ours + time, theirs + their_time);
        }
    }
    println!("{title}, against breadth-first search: {count} boards");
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
