//! Follows a student's Push and Pop answer by answer, and says where it leaves the rules. It is the
//! same judge whether the program runs now or was recorded.

mod mistake;

use std::fmt;
use std::time::Duration;

pub use self::mistake::{Mistake, last_lines};
use super::printout::{Line, Part, Printout};
use crate::push_pop::{Game, Position, Push, PushError, Questions, Rules};

/// A number that was typed at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer(pub i64);

impl Answer {
    pub const QUIT: Self = Self(-1);
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The assignment as one course sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub rules: Rules,
    /// What is typed for the top left stack.
    pub first_position: Answer,
}

impl Course {
    pub const STANDARD: Self = Self { rules: Rules::STANDARD, first_position: Answer(0) };

    pub fn answer_for(self, position: Position) -> Answer {
        Answer(self.first_position.0 + i64::from(position.get()))
    }

    fn position_of(self, answer: Answer) -> Option<Position> {
        self.rules.positions().find(|&it| self.answer_for(it) == answer)
    }
}

/// What a program printed at its start or after an answer, and what it did next.
#[derive(Clone, Debug)]
pub struct Reply {
    pub printout: Printout,
    pub then: Then,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Then {
    /// With the prompt that it had for the first position.
    AsksForPosition,
    /// With other words, or with none.
    Waits,
    Ends,
    /// With the signal that ended it, if one did.
    Crashes(Option<String>),
    Hangs(Duration),
    /// It printed more than the limit.
    Floods,
}

/// What the last answer did.
#[derive(Clone, Debug)]
enum Step {
    Start,
    Push(Push),
    Refusal(Answer, Option<PushError>),
    Quit,
    /// It came after the game's end, as at "Play again?".
    AfterTheEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Problem {
    /// It crashed, hung or printed without end.
    Breakdown,
    WrongBoard,
    NoBoard,
    EarlyEnd,
    NoEnd,
}

#[derive(Clone, Debug)]
pub struct Judge {
    course: Course,
    /// The other parts of a board may be wrong or missing.
    parts: Vec<Part>,
    before: Game,
    game: Game,
    step: Step,
    has_quit: bool,
    /// In a rule that it prints with every board, "game over" ends nothing.
    always_says_game_over: bool,
}

impl Judge {
    pub fn new(course: Course, list: Questions, parts: &[Part]) -> Self {
        let game = Game::new(course.rules, list);
        let (parts, before, step) = (parts.to_vec(), game.clone(), Step::Start);
        Self { course, parts, before, game, step, has_quit: false, always_says_game_over: false }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn has_ended(&self) -> bool {
        self.has_quit || self.game.is_over()
    }

    pub const fn has_refused(&self) -> bool {
        matches!(self.step, Step::Refusal(..))
    }

    /// Goes on from the `reply` that asked for `answer`.
    pub fn enter(&mut self, reply: &Reply, answer: Answer) {
        self.always_says_game_over |= says_game_over(reply);
        self.before = self.game.clone();
        self.step = match self.course.position_of(answer) {
            _ if self.has_ended() => Step::AfterTheEnd,
            _ if answer == Answer::QUIT => Step::Quit,
            None => Step::Refusal(answer, None),
            Some(position) => self
                .game
                .push(position)
                .map_or_else(|why| Step::Refusal(answer, Some(why)), Step::Push),
        };
        self.has_quit |= matches!(self.step, Step::Quit);
    }

    pub fn accepts(&self, reply: &Reply) -> bool {
        self.problem(reply).is_none()
    }

    /// Judges the reply to the last answer.
    pub fn check(&self, reply: &Reply) -> Result<(), Mistake> {
        self.problem(reply).map_or(Ok(()), |problem| Err(Mistake::new(self, reply, problem)))
    }

    fn problem(&self, reply: &Reply) -> Option<Problem> {
        let Reply { printout, then } = reply;
        if matches!(self.step, Step::AfterTheEnd) {
            let plays_on = printout.has_a_board() && !printout.shows(self.game.stacks());
            let goes_on = !matches!(then, Then::Waits | Then::Ends | Then::Crashes(_));
            return (plays_on || goes_on).then_some(Problem::NoEnd);
        }
        let is_board_due = matches!(self.step, Step::Start | Step::Push(_));
        let says_it_ends = says_game_over(reply)
            && !self.always_says_game_over
            && !matches!(self.step, Step::Start);
        Some(match then {
            Then::Crashes(_) | Then::Hangs(_) | Then::Floods => Problem::Breakdown,
            Then::AsksForPosition if self.has_quit => Problem::NoEnd,
            _ if self.wrong_parts(printout).next().is_some() => Problem::WrongBoard,
            _ if !self.has_ended() && (says_it_ends || *then == Then::Ends) => Problem::EarlyEnd,
            _ if is_board_due && self.missing_parts(printout).next().is_some() => Problem::NoBoard,
            Then::AsksForPosition if self.has_ended() => Problem::NoEnd,
            _ => return None,
        })
    }

    fn wrong_parts(&self, printout: &Printout) -> impl Iterator<Item = Part> {
        let is_wrong =
            |part: &Part| printout.shown(*part).is_some_and(|it| it.text != part.of(&self.game));
        self.parts.iter().copied().filter(is_wrong)
    }

    fn missing_parts(&self, printout: &Printout) -> impl Iterator<Item = Part> {
        self.parts.iter().copied().filter(|&part| printout.shown(part).is_none())
    }
}

fn says_game_over(reply: &Reply) -> bool {
    reply.printout.lines.iter().any(Line::says_game_over)
}
