//! Plays claimed moves under the standard rules, and measures them against the best there is.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::Fault;
use super::judge::Answer;
use super::moves::{Claim, ClaimedPush, ClaimedScore, ClaimedSlide, Square};
use crate::app::solving::{Limits, Searcher, within};
use crate::app::text::{counted, joined};
use crate::pipes::solver::{self, Cancel, Verdict};
use crate::pipes::{self, Board, Cell, Moves, Side, Size, Slide};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Game, Position, Questions, Rules, Score};

/// Moves that were all legal. A figure is `None` where the solver proved none.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Replayed {
    Level { solved: bool, moves: u32, par: Option<u32>, to_go: Vec<Option<u32>> },
    Puzzle { solved: bool, pushes: u32, score: u64, best: Option<u64> },
    Questions { pushes: u32, score: u64 },
}

impl Replayed {
    pub const fn of_list(game: &Game) -> Self {
        Self::Questions { pushes: game.pushes().get(), score: game.score().get() }
    }

    pub const fn is_success(&self) -> bool {
        matches!(
            self,
            Self::Level { solved: true, .. }
                | Self::Puzzle { solved: true, .. }
                | Self::Questions { .. }
        )
    }
}

impl fmt::Display for Replayed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn figure(proven: Option<impl ToString>) -> String {
            proven.map_or("?".to_owned(), |it| it.to_string())
        }
        let result = if self.is_success() { "solved in" } else { "not solved after" };
        match *self {
            Self::Level { moves, par, ref to_go, .. } => {
                let to_go = joined(to_go.iter().copied().map(figure), " ");
                write!(
                    f,
                    "{result} {}; par {}\n  moves to go: {to_go}",
                    counted(moves, "move"),
                    figure(par)
                )
            }
            Self::Puzzle { pushes, score, best, .. } => {
                write!(
                    f,
                    "{result} {}; score {score}, best {}",
                    counted(pushes, "push"),
                    figure(best)
                )
            }
            Self::Questions { pushes, score } => {
                write!(f, "{}, all by the rules; score {score}", counted(pushes, "push"))
            }
        }
    }
}

pub fn level(
    start: Board,
    claimed: Claim<ClaimedSlide>,
    limits: Limits,
) -> Result<Replayed, Fault> {
    let (mut game, mut boards) = (pipes::Game::new(start), vec![start]);
    for (number, claim) in (1..).zip(claimed.moves) {
        let made = slide_of(claim, start.size()).and_then(|slide| {
            game.slide(slide).map_err(|why| format!("{} {}: {why}", slide.from(), slide.towards()))
        });
        made.map_err(|why| illegal(number, &why))?;
        boards.push(*game.board());
    }
    // A level's only score is its count of moves.
    check_scores(&claimed.scores, &(0..boards.len() as u64).collect::<Vec<_>>())?;
    let to_go: Vec<_> =
        distances(&boards, limits).into_iter().map(|it| it.map(Moves::get)).collect();
    Ok(Replayed::Level {
        solved: game.board().is_solved(),
        moves: game.moves().get(),
        par: to_go[0],
        to_go,
    })
}

pub fn puzzle(
    start: &Puzzle,
    claimed: Claim<ClaimedPush>,
    limits: Limits,
) -> Result<Replayed, Fault> {
    let game = pushed(start.game(), claimed)?;
    let best = Searcher::alone(limits).puzzle(start).best().map(Score::get);
    Ok(Replayed::Puzzle {
        solved: game.is_cleared(),
        pushes: game.pushes().get(),
        score: game.score().get(),
        best,
    })
}

pub fn list(list: Questions, claimed: Claim<ClaimedPush>) -> Result<Replayed, Fault> {
    pushed(Game::new(Rules::STANDARD, list), claimed).map(|game| Replayed::of_list(&game))
}

fn illegal(number: usize, why: &str) -> Fault {
    Fault::Wrong(format!("move {number}: {why}"))
}

pub fn slide_of(
    ClaimedSlide { from, towards, to }: ClaimedSlide,
    size: Size,
) -> Result<Slide, String> {
    let cell = |[row, column]: Square| {
        let index = |number: u32| u8::try_from(number.checked_sub(1)?).ok();
        let cell = index(row).zip(index(column)).map(|(row, column)| Cell::new(row, column));
        cell.filter(|&it| size.contains(it))
            .ok_or(format!("[{row},{column}] is off the {size} board"))
    };
    let (from, to) = (cell(from)?, to.map(cell).transpose()?);
    let Some(to) = to else {
        return towards
            .map(|side| Slide::new(from, side))
            .ok_or(format!("{from} has nowhere to go"));
    };
    match Side::ALL.into_iter().find(|&side| from.neighbour(side, size) == Some(to)) {
        None => Err(format!("{from} to {to}: A tile goes one cell up, down, left or right")),
        Some(side) if let Some(said) = towards.filter(|&said| said != side) => {
            Err(format!("{from} to {to} is {side}, not {said}"))
        }
        Some(side) => Ok(Slide::new(from, side)),
    }
}

pub fn stack_of(position: i64) -> Result<Position, String> {
    position.try_into().map(Position::new).map_err(|_| format!("There is no stack {position}"))
}

/// The start has the time limit to itself. The others share it once more, the nearest to the end first.
fn distances(boards: &[Board], limits: Limits) -> Vec<Option<Moves>> {
    let verdict = Searcher::alone(limits).level(&boards[0]);
    let (mut known, cancel) =
        (FxHashMap::from_iter([(boards[0], verdict.par())]), Cancel::default());
    if !matches!(verdict, Verdict::Unsolvable(_)) {
        within(limits, &cancel, |budget| {
            for board in boards.iter().rev().take_while(|_| !cancel.is_cancelled()) {
                known.entry(*board).or_insert_with(|| solver::solve(board, budget).par());
            }
        });
    }
    boards.iter().map(|board| known.get(board).copied().flatten()).collect()
}

fn pushed(mut game: Game, mut claimed: Claim<ClaimedPush>) -> Result<Game, Fault> {
    claimed.moves.pop_if(|last| last.position == Answer::QUIT.0);
    let mut totals = vec![game.score().get()];
    for (number, ClaimedPush { position, digit, points }) in (1..).zip(claimed.moves) {
        let stack = stack_of(position).map_err(|why| illegal(number, &why))?;
        let push = game.push(stack).map_err(|why| illegal(number, &why.to_string()))?;
        if let Some(said) = digit.filter(|&said| said != u32::from(push.digit().get())) {
            return Err(illegal(
                number,
                &format!("The digit to push is {}, not {said}", push.digit()),
            ));
        }
        if let Some(said) = points.filter(|&said| said != push.points().get()) {
            return Err(illegal(number, &format!("It scores {}, not {said}", push.points())));
        }
        totals.push(game.score().get());
    }
    check_scores(&claimed.scores, &totals).map(|()| game)
}

/// `totals` has the score at the start and after each move. One above all moves may be the last.
fn check_scores(claimed: &[ClaimedScore], totals: &[u64]) -> Result<(), Fault> {
    let end = totals.len() - 1;
    claimed.iter().try_for_each(|&ClaimedScore { after, points }| {
        let after = if after == 0 && points != 0 { end } else { after.min(end) };
        let why = || {
            format!("the score after {} is {}, not {points}", counted(after, "move"), totals[after])
        };
        if i128::from(totals[after]) == points { Ok(()) } else { Err(Fault::Wrong(why())) }
    })
}
