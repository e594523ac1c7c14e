//! A puzzle and a sprint of Push and Pop, in words.

use super::solver::Solver;
use super::turns::{Narrated, Spoken, solved};
use super::{PUSH_AND_POP, stack_in_words, stack_lines};
use crate::app::marking::{Fault, moves, replay};
use crate::app::model::analysis::AnalysisCache;
use crate::app::model::play::{ListSession, PuzzleHint, PuzzleSession, Session};
use crate::app::model::progress::Medal;
use crate::app::text::{counted, joined};
use crate::push_pop::coach::{self, Knowledge};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Game, Position, Push, Score};

const STACKS: &str = "The stacks are 0 1 2, 3 4 5 and 6 7 8, row by row, and each holds five digits. They are read from the top down.";

fn stack(game: &Game, position: Position) -> String {
    stack_in_words(position, game.stacks().digits(position).iter().rev())
}

impl Spoken for Game {
    const PROMPT: &str = "Stack";
    const HOW_TO_MOVE: &str = "Type a stack, from 0 to 8.";

    fn board_lines(&self) -> Vec<String> {
        stack_lines(|it| stack(self, it))
    }

    fn changes(&self, before: &Self) -> Option<String> {
        let has_changed = |&it: &Position| before.stacks().digits(it) != self.stacks().digits(it);
        let changed = self.rules().positions().filter(has_changed);
        Some(joined(changed.map(|it| stack(self, it)), " ")).filter(|it| !it.is_empty())
    }

    fn legal_moves(&self) -> String {
        let open = joined(self.rules().positions().filter(|&it| !self.stacks().is_full(it)), " ");
        if self.is_over() {
            "No push is left.".to_owned()
        } else {
            format!("You can push onto {open}.")
        }
    }

    fn read(&self, line: &str) -> Result<Vec<Result<Position, String>>, Fault> {
        Ok(moves::pushes(line, "")?.moves.iter().map(|it| replay::stack_of(it.position)).collect())
    }

    fn name_of(position: Position) -> String {
        format!("the push onto stack {position}")
    }

    fn account(&self, _: Position, push: &Push) -> Vec<String> {
        let mut lines = vec![format!("Pushed {} onto stack {}.", push.digit(), push.position())];
        for wave in push.waves() {
            lines.extend(wave.matches().iter().map(|line| {
                let (digits, stacks) = (joined(line.digits(), " "), joined(line.positions(), " "));
                let (combo, points) = (wave.combo(), line.points());
                format!("Wave {combo}: {digits} pops at stacks {stacks}, for {points} points.")
            }));
        }
        lines
    }
}

impl Narrated for PuzzleSession {
    fn rules(&self) -> Vec<String> {
        let goal = "Push the digits of the hand in order, so that the last leaves the board empty. A hint costs the third star.";
        [PUSH_AND_POP, STACKS, goal].map(str::to_owned).into()
    }

    fn goal(&mut self, solver: &mut Solver) -> String {
        solver.work(|it| self.searches(it), |_| false, Solver::A_MOMENT);
        self.learn(&solver.analysis);
        match self.info.par {
            Some(best) => format!("The best possible is {}.", best.in_words()),
            None if self.info.challenge.is_unsolvable(&solver.analysis) => {
                "It cannot be solved.".to_owned()
            }
            None => "The best score is not known yet.".to_owned(),
        }
    }

    fn standing(&self) -> String {
        let hand = Puzzle::rest_of(self.game()).map_or(
            "The hand is used up, and the board is not empty. Type undo or restart.".to_owned(),
            |rest| format!("Hand: {}.", joined(rest.hand(), " ")),
        );
        format!("Score {}. {hand}", self.game().score())
    }

    fn advice(&mut self, solver: &mut Solver) -> String {
        self.ask_for_hint();
        let is_known = |it: &AnalysisCache| !matches!(self.hint(it), Some(PuzzleHint::Awaits(_)));
        solver.work(|it| self.searches(it), is_known, Solver::UNTIL_DONE);
        self.learn(&solver.analysis);
        match self.hint(&solver.analysis) {
            Some(PuzzleHint::Push(position)) => format!("Hint: push onto stack {position}."),
            Some(PuzzleHint::TakeBack(pushes)) => {
                format!("Hint: undo {}.", counted(pushes, "push"))
            }
            _ => "No way to clear the board was found.".to_owned(),
        }
    }

    fn verdict(&mut self, solver: &mut Solver) -> String {
        solver.work(|it| self.searches(it), |_| false, Solver::UNTIL_DONE);
        self.learn(&solver.analysis);
        solved(self, "with")
    }

    fn farewell(&self) -> String {
        format!("Not solved, with {}.", counted(self.game().score(), "point"))
    }
}

/// What the coach scores on the same list.
fn coach_score(sprint: &ListSession, solver: &mut Solver) -> Score {
    let start = sprint.history().start();
    solver.work(|it| Vec::from_iter(it.coach_playout(start).err()), |_| false, Solver::UNTIL_DONE);
    solver.analysis.coach_playout(start).unwrap_or_default().iter().map(Push::points).sum()
}

impl Narrated for ListSession {
    fn rules(&self) -> Vec<String> {
        let goal = "Score as much as you can in 100 pushes. An undo or a hint counts as help.";
        [PUSH_AND_POP, STACKS, goal].map(str::to_owned).into()
    }

    fn goal(&mut self, solver: &mut Solver) -> String {
        let coach = coach_score(self, solver);
        let medals = Medal::ALL.map(|it| format!("{it} takes {}", it.threshold(coach)));
        format!("{}.", medals.join(". "))
    }

    fn standing(&self) -> String {
        let (game, left) = (self.game(), self.game().pushes_left().unwrap_or_default());
        let next = joined(game.preview().take(left.get() as usize), " ");
        format!("Score {}, {} left. Next: {next}.", game.score(), counted(left, "push"))
    }

    fn advice(&mut self, _: &mut Solver) -> String {
        let advice = coach::advise(&Knowledge::of(&self.copy_for_coach()));
        advice.map_or("No push is left.".to_owned(), |it| {
            format!("Hint: push onto stack {}. {}.", it.position(), it.reason())
        })
    }

    fn verdict(&mut self, solver: &mut Solver) -> String {
        let (score, coach) = (self.game().score(), coach_score(self, solver));
        let medal = Medal::won(score, coach)
            .map_or("No medal".to_owned(), |it| format!("{it}{}", it.citation()));
        format!("Sprint over. Final score: {score}. The coach scores {coach}. {medal}.")
    }

    fn farewell(&self) -> String {
        format!("Not finished. Final score: {}", self.game().score())
    }
}
