//! What makes a move a mistake, in each kind of game.

use super::challenge_session::{LevelSession, PuzzleSession};
use super::list_session::ListSession;
use super::review::{Cost, Judgement, Marked, Reading, Reviewed};
use crate::app::model::analysis::{AnalysisCache, Job, TimeLimit};
use crate::pipes::{self, Moves, Slide};
use crate::push_pop::cascades::{self, Fate};
use crate::push_pop::puzzle::{Puzzle, solver};
use crate::push_pop::{Game, Position, Score};

/// `None` where the solver cannot decide.
fn shortest_way<'a>(
    game: &pipes::Game,
    analysis: &'a AnalysisCache,
) -> Result<Option<&'a [Slide]>, Job> {
    let board = game.board();
    analysis.job(board, TimeLimit::Brief).map_or(Ok(analysis.shortest_way(board)), Err)
}

impl Reviewed for LevelSession {
    const MARKED: Marked = Marked::All;

    fn reading(game: &pipes::Game, analysis: &AnalysisCache) -> Result<Reading, Job> {
        let way = shortest_way(game, analysis)?;
        Ok(way.map_or(Reading::Undecided, |way| Reading::Exactly(way.len() as u64)))
    }

    fn judge(
        before: &pipes::Game,
        _: Slide,
        after: &pipes::Game,
        analysis: &AnalysisCache,
    ) -> Result<Judgement<Slide>, Job> {
        Ok(match (shortest_way(before, analysis)?, shortest_way(after, analysis)?) {
            (Some(way), Some(rest)) if rest.len() < way.len() => Judgement::Best,
            (Some([better, way @ ..]), Some(rest)) => Judgement::Mistake {
                cost: Cost::Moves(Moves::of(&rest[way.len()..])),
                better: *better,
            },
            _ => Judgement::Undecided,
        })
    }
}

/// The best end that a puzzle can still come to.
enum Reach {
    /// With the push that leads there, unless the game is over.
    Clearing(Score, Option<Position>),
    Nothing,
    Undecided,
}

fn reach(game: &Game, analysis: &AnalysisCache) -> Result<Reach, Job> {
    let Some(rest) = Puzzle::rest_of(game) else {
        return Ok(if game.is_cleared() {
            Reach::Clearing(game.score(), None)
        } else {
            Reach::Nothing
        });
    };
    let verdict = analysis.of_puzzle(&rest).ok_or_else(|| Job::SolvePuzzle(rest.into()))?;
    Ok(match verdict.best().zip(verdict.clearing()) {
        Some((best, way)) => Reach::Clearing(game.score() + best, way.positions().first().copied()),
        None if *verdict == solver::Verdict::Unsolvable => Reach::Nothing,
        None => Reach::Undecided,
    })
}

impl Reviewed for PuzzleSession {
    const MARKED: Marked = Marked::First;

    fn reading(game: &Game, analysis: &AnalysisCache) -> Result<Reading, Job> {
        Ok(match reach(game, analysis)? {
            Reach::Clearing(best, _) => Reading::Exactly(best.get()),
            Reach::Nothing => Reading::Exactly(0),
            Reach::Undecided => Reading::Undecided,
        })
    }

    fn judge(
        before: &Game,
        _: Position,
        after: &Game,
        analysis: &AnalysisCache,
    ) -> Result<Judgement<Position>, Job> {
        Ok(match (reach(before, analysis)?, reach(after, analysis)?) {
            (Reach::Nothing, _) => Judgement::Moot,
            (Reach::Clearing(best, _), Reach::Clearing(left, _)) if left >= best => Judgement::Best,
            (Reach::Clearing(best, Some(better)), Reach::Clearing(left, _)) => Judgement::Mistake {
                cost: Cost::Points(Score::new(best.get() - left.get())),
                better,
            },
            (Reach::Clearing(_, Some(better)), Reach::Nothing) => {
                Judgement::Mistake { cost: Cost::Clearing, better }
            }
            _ => Judgement::Undecided,
        })
    }
}

impl Reviewed for ListSession {
    const MARKED: Marked = Marked::Costliest(3);

    fn reading(game: &Game, _: &AnalysisCache) -> Result<Reading, Job> {
        Ok(Reading::Exactly(game.score().get()))
    }

    fn judge(
        before: &Game,
        position: Position,
        _: &Game,
        analysis: &AnalysisCache,
    ) -> Result<Judgement<Position>, Job> {
        Ok(match analysis.of_push(before, position)? {
            Some(it) if it.loss() == Score::default() => Judgement::Best,
            Some(it) => Judgement::Mistake {
                cost: Cost::Estimate(it.loss()),
                better: it.advice().position(),
            },
            None => Judgement::Undecided,
        })
    }

    /// Only in a sprint: Classic hides its cascades, and its rules may make them slow to find.
    fn fact(games: &[Game], position: Position) -> Option<Judgement<Position>> {
        let before = games.first().filter(|game| game.pushes_left().is_some())?;
        let (cost, loss) = match cascades::fate(before, position)? {
            Fate::Kept => return Some(Judgement::Kept),
            Fate::Missed(loss) => (Cost::Missed(loss.cost()), loss),
            Fate::Broken(loss) => (Cost::Broken(loss.cost()), loss),
        };
        (!loss.is_made_up_for(games)).then(|| Judgement::Mistake { cost, better: loss.better() })
    }
}
