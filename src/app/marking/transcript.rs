//! Cuts a recorded session of Push and Pop into its answers and replies, for the judge.

mod prompt;

use std::collections::VecDeque;
use std::path::Path;

use self::prompt::{Prompt, last_number, other_answer};
use super::Fault;
use super::judge::{Answer, Course, Judge, Mistake, Reply, Then};
use super::printout::{self, Line, Part, Printout};
use crate::app::text::FileError;
use crate::push_pop::{Game, Questions};

const NO_BOARD: &str =
    "no board; expected a line such as QUESTION: [0 1 2] SCORE: 0, and rows such as 5 - - | 1 0 0";
const NOT_TYPED: &str = "a prompt has no position after it; expected a session that shows what was \
    typed at each, as one copied from the terminal does, or redirected output with --moves";
const NO_PROMPT: &str =
    "no prompt after the first board, so the positions of --moves cannot be placed";
const FEW_MOVES: &str =
    "play goes on after the last position of --moves; expected all that were typed";
const SECOND_GAME: &str = "a second game begins; expected one game";
const LOSING: [&str; 5] = ["youlose", "youlost", "youhavelost", "islost", "gameover"];

/// What was printed up to an answer, or up to the end of the session.
#[derive(Clone, Default)]
struct Turn {
    printout: Printout,
    /// Where in it each prompt for a position stands.
    prompts: Vec<usize>,
    /// The line of its answer. The last turn has none.
    answered_at: Option<usize>,
    /// Redirected output does not show it.
    typed: Option<Answer>,
}

/// Gives the game as it ends. `moves` are for a session that does not show what was typed.
pub fn mark(
    course: Course,
    list: Questions,
    (file, text): (&Path, &str),
    moves: Option<Vec<Answer>>,
) -> Result<Game, Fault> {
    let unusable = |line, cause| Fault::from(FileError::at(file, line, cause));
    let mut lines = printout::lines(text);
    let below = lines.split_off(end_of_first_board(&lines).ok_or(unusable(None, NO_BOARD))?);
    let opening = Turn { printout: Printout { lines }, ..Turn::default() };
    let mut turns = match (Prompt::among(&below), &moves) {
        (None, Some(_)) => return Err(unusable(None, NO_PROMPT)),
        (prompt, _) => turns(opening, below, prompt.as_ref(), moves.is_some()),
    };
    if moves.is_none() && (turns.len() == 1 || changes_unasked(&turns[0].printout)) {
        return Err(unusable(None, NOT_TYPED));
    }

    let fresh = Game::new(course.rules, list.clone());
    let (mut judge, mut moves) = (Judge::new(course, list, &Part::ALL), moves.map(VecDeque::from));
    let mut typed_at = 1;
    while let Some(mut turn) = turns.pop_front() {
        if let Some((refusal, rest)) = asked_in_other_words(&judge, &turn, moves.as_ref()) {
            turns.push_front(rest);
            turn = refusal;
        }
        if judge.has_ended()
            && turn.printout.shows(fresh.stacks())
            && !turn.printout.shows(judge.game().stacks())
        {
            return Err(unusable(Some(typed_at), SECOND_GAME));
        }
        let reply = turn.reply(&judge);
        if let Some(line) = turn.unanswered_prompt(&judge) {
            return Err(unusable(Some(line), NOT_TYPED));
        }
        judge.check(&reply).map_err(|mistake| located(mistake, file, typed_at))?;
        let Some(line) = turn.answered_at else { break };
        let Some(answer) = moves.as_mut().map_or(turn.typed, VecDeque::pop_front) else {
            return after_the_moves(&judge, turns, (file, line)).map(|()| judge.game().clone());
        };
        judge.enter(&reply, answer);
        typed_at = line;
    }
    Ok(judge.game().clone())
}

/// A menu may come before it.
fn end_of_first_board(lines: &[Line]) -> Option<usize> {
    let header = lines.iter().position(|it| it.preview().is_some())?;
    let first_row = header + lines[header..].iter().position(|it| it.row().is_some())?;
    let is_of_the_grids =
        |it: &&Line| it.row().is_some() || !it.dense.contains(char::is_alphanumeric);
    let grids: Vec<_> = lines[first_row..].iter().take_while(is_of_the_grids).collect();
    Some(first_row + grids.iter().rposition(|it| it.row().is_some())? + 1)
}

/// In output that `is_redirected`, every prompt was answered, but by what the session does not say.
fn turns(
    mut turn: Turn,
    lines: Vec<Line>,
    prompt: Option<&Prompt>,
    is_redirected: bool,
) -> VecDeque<Turn> {
    let mut turns = VecDeque::new();
    let mut answer = |turn: &mut Turn, line, typed| {
        turns.push_back(Turn { answered_at: Some(line), typed, ..std::mem::take(turn) });
    };
    for line in lines {
        let mut rest = line.dense.as_str();
        while let Some(after) = prompt.and_then(|it| it.strip(rest)) {
            turn.prompts.push(turn.printout.lines.len());
            rest = after;
            if is_redirected {
                answer(&mut turn, line.number, None);
            }
        }
        let is_asked = rest.len() < line.dense.len();
        let line = Line { dense: rest.to_owned(), ..line };
        let may_be_asked = || !turn.prompts.is_empty() || turn.printout.has_a_board();
        let typed = match (is_redirected, is_asked) {
            (true, _) => None,
            (_, true) => last_number(&line),
            (_, false) => other_answer(&line).filter(|_| may_be_asked()),
        };
        if typed.is_some() {
            answer(&mut turn, line.number, typed);
        } else if !line.dense.is_empty() {
            turn.printout.lines.push(line);
        }
    }
    turns.push_back(turn);
    turns
}

/// Whether two boards differ with no answer between them.
fn changes_unasked(opening: &Printout) -> bool {
    let rows: Vec<_> = opening.lines.iter().filter_map(Line::row).collect();
    let previews: Vec<_> = opening.lines.iter().filter_map(Line::preview).collect();
    let boards: Vec<_> = rows.rchunks_exact(3).collect();
    previews.len() > 1 && boards.windows(2).any(|pair| pair[0] != pair[1])
}

/// After a refusal a program may ask again in words of its own, so that one turn is really two. It is
/// taken as two if the next answer explains its board.
fn asked_in_other_words(
    judge: &Judge,
    turn: &Turn,
    moves: Option<&VecDeque<Answer>>,
) -> Option<(Turn, Turn)> {
    let lines = &turn.printout.lines;
    let waits = Reply { printout: Printout::default(), then: Then::Waits };
    if !judge.has_refused() || judge.accepts(&turn.reply(judge)) {
        return None;
    }
    let explains = |answers: &[Answer]| {
        let mut judge = judge.clone();
        let is_taken = |&answer: &Answer| {
            judge.enter(&waits, answer);
            !judge.has_refused()
        };
        answers.iter().any(is_taken) && judge.accepts(&turn.reply(&judge))
    };
    let above = lines.iter().take_while(|it| it.row().is_none());
    let answer = match moves {
        Some(moves) => moves.front().filter(|_| explains(&Vec::from(moves.clone()))).copied(),
        None => above.filter_map(last_number).find(|&it| explains(&[it])),
    }?;
    let answered_at = Some(lines.first()?.number);
    let refusal = Turn { answered_at, typed: Some(answer), ..Turn::default() };
    Some((refusal, turn.clone()))
}

/// The end of input is no fault, unless the program crashes at it.
fn after_the_moves(
    judge: &Judge,
    rest: VecDeque<Turn>,
    (file, line): (&Path, usize),
) -> Result<(), Fault> {
    let printout = Printout { lines: rest.into_iter().flat_map(|it| it.printout.lines).collect() };
    if printout.has_a_board() && !printout.shows(judge.game().stacks()) {
        return Err(FileError::at(file, Some(line), FEW_MOVES).into());
    }
    if printout.lines.iter().any(Line::reports_a_crash) {
        let crash = Reply { printout, then: Then::Crashes(None) };
        return judge.check(&crash).map_err(|mistake| located(mistake, file, line));
    }
    Ok(())
}

fn located(mut mistake: Mistake, file: &Path, typed_at: usize) -> Fault {
    let place = format!(", at {}:{}", file.display(), mistake.line.unwrap_or(typed_at));
    mistake.headline += &place;
    Fault::Mistake(mistake)
}

impl Turn {
    fn reply(&self, judge: &Judge) -> Reply {
        let last_lines = &self.printout.lines[self.prompts.last().copied().unwrap_or(0)..];
        let then = match (self.answered_at, self.prompts.last()) {
            (None, _) if last_lines.iter().any(Line::reports_a_crash) => Then::Crashes(None),
            (_, Some(_)) => Then::AsksForPosition,
            (None, None) if self.is_a_farewell(judge) => Then::Ends,
            (_, None) => Then::Waits,
        };
        Reply { printout: self.printout.clone(), then }
    }

    /// The line after a prompt at which no position can be read, if the board then changes.
    fn unanswered_prompt(&self, judge: &Judge) -> Option<usize> {
        let after = Printout { lines: self.printout.lines[*self.prompts.first()?..].to_vec() };
        let changes =
            !judge.has_ended() && after.has_a_board() && !after.shows(judge.game().stacks());
        after.lines.first().filter(|_| changes).map(|it| it.number)
    }

    /// A session may simply be cut after a board. This tells that from a program that ended.
    fn is_a_farewell(&self, judge: &Judge) -> bool {
        let stacks = judge.game().stacks();
        let has_a_full_stack = stacks.rules().positions().any(|it| stacks.is_full(it));
        let says_it_is_lost = |line: &Line| LOSING.iter().any(|it| line.dense.contains(it));
        judge.has_ended()
            || judge.has_refused()
            || !self.printout.has_a_board()
            || self.printout.lines.iter().any(says_it_is_lost)
            || has_a_full_stack && self.printout.below_the_board().iter().any(Line::has_words)
    }
}
