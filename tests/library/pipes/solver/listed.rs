//! Boards with known answers, from tab-separated files.

use popnroll::pipes::solver::Verdict;
use popnroll::pipes::{Board, Moves};

use super::bfs::Answer;

pub const SMALL: &str = include_str!("../../../data/boards-4x4.tsv");
pub const LARGE: &str = include_str!("../../../data/boards-large.tsv");
pub const SLOW: &str = include_str!("../../../data/boards-slow-4x4.tsv");
pub const SHUFFLED: &str = include_str!("../../../data/boards-shuffled-large.tsv");

/// A row of a file.
#[derive(Clone, Copy)]
pub struct Listed {
    pub board: Board,
    pub answer: Answer,
    /// Whether a breadth-first search is known to finish.
    pub has_bfs_states: bool,
}

/// Reads a file with the columns `code`, `par` and perhaps `bfs_states`. A row whose code is `-`
/// holds no board.
pub fn parse(text: &str) -> Vec<Listed> {
    let mut rows = text.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = rows.next().expect("a header");
    let listed = |row: Vec<&str>| {
        let field = |name| header.iter().position(|&it| it == name).map(|column| row[column]);
        let code = Some(field("code").expect("a code column")).filter(|&code| code != "-")?;
        Some(Listed {
            board: code.parse().expect("a board code"),
            answer: match field("par") {
                Some("none") => Answer::Unsolvable,
                Some("?") | None => Answer::Unknown,
                Some(par) => Answer::Par(Moves::new(par.parse().expect("a par"))),
            },
            has_bfs_states: field("bfs_states").is_some_and(|states| states != "-"),
        })
    };
    rows.filter_map(listed).collect()
}

/// Whether the verdict's solution replays, and nothing in the verdict contradicts `answer`.
pub fn is_right(board: &Board, verdict: &Verdict, answer: Answer) -> bool {
    let replays = verdict.solution().is_none_or(|slides| {
        let mut board = *board;
        slides.iter().all(|&it| !board.is_solved() && board.slide(it).is_ok()) && board.is_solved()
    });
    let agrees = match (verdict, answer) {
        (_, Answer::Unknown) => true,
        (Verdict::Undecided { best, at_least, .. }, Answer::Par(par)) => {
            *at_least <= par && best.as_ref().is_none_or(|slides| Moves::of(slides) >= par)
        }
        (_, Answer::Par(par)) => verdict.par() == Some(par),
        (_, Answer::Unsolvable) => verdict.solution().is_none(),
    };
    replays && agrees
}
