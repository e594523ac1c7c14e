//! The turns of a level, a puzzle or a sprint, and the words that work in all of them.

use std::collections::BTreeMap;

use color_eyre::Result;
use jiff::civil::Date;

use super::Console;
use super::solver::Solver;
use crate::app::marking::Fault;
use crate::app::model::content::{Challenge, LevelIndex, Pack};
use crate::app::model::play::{
    AnySession, Assistance, ChallengeInfo, GameId, ListSession, Mode, QuestionList, Session,
};
use crate::app::text::{Name, counted, joined};
use crate::excerpt::Excerpt;
use crate::history::{Play, Step};

const WORDS: &str = "The words are undo, redo, restart, hint, board, row and a number, moves for a list of them, help and quit.";

/// A game's board and moves in words, which are the same in all its modes.
pub trait Spoken: Play {
    const PROMPT: &str;
    const HOW_TO_MOVE: &str;

    /// One for each row.
    fn board_lines(&self) -> Vec<String>;
    /// What a step has changed on the board, if its account leaves that out.
    fn changes(&self, _before: &Self) -> Option<String> {
        None
    }
    fn legal_moves(&self) -> String;
    /// Each is a move, or why it cannot be one.
    fn read(&self, line: &str) -> Result<Vec<Result<Self::Move, String>>, Fault>;
    fn name_of(choice: Self::Move) -> String;
    /// Of the move that has just been made.
    fn account(&self, choice: Self::Move, outcome: &Self::Outcome) -> Vec<String>;
}

/// What a mode adds to that.
pub trait Narrated: Session<Game: Spoken> {
    fn rules(&self) -> Vec<String>;
    fn goal(&mut self, solver: &mut Solver) -> String;
    /// What is said after every step.
    fn standing(&self) -> String;
    fn advice(&mut self, solver: &mut Solver) -> String;
    /// Once it is finished.
    fn verdict(&mut self, solver: &mut Solver) -> String;
    /// When it is left before that.
    fn farewell(&self) -> String;
}

/// How a game was left.
enum Exit {
    Finished,
    Quit,
    /// For another level of the pack.
    Go(LevelIndex),
}

struct Turns<'a, 'b> {
    console: &'a mut Console<'b>,
    solver: Solver,
    /// Of the pack, if there is one.
    levels: Option<usize>,
    /// No rule is said twice, unless help is asked for.
    explained: Vec<String>,
}

pub fn play_single(challenge: Challenge, name: Name, console: &mut Console) -> Result<()> {
    console.say([format!("{}: {name}", challenge.kind().game())])?;
    let mut session = AnySession::of(ChallengeInfo::single(challenge, name));
    Turns::new(console, None).play_any(&mut session).map(drop)
}

pub fn play_sprint(list: QuestionList, console: &mut Console) -> Result<()> {
    console.say([format!("Sprint: {}", list.name)])?;
    let mut session = ListSession::new(list, Mode::Sprint, GameId(0), Date::default());
    Turns::new(console, None).play(&mut session).map(drop)
}

pub fn play_pack(pack: &Pack, console: &mut Console) -> Result<()> {
    let (count, noun) = (pack.levels.len(), pack.kind().noun());
    console.say([format!(
        "{}: {}, with {}",
        pack.kind().game(),
        pack.name,
        counted(count, noun)
    )])?;
    let (mut turns, mut index) =
        (Turns::new(console, Some(count).filter(|&it| it > 1)), LevelIndex(0));
    let mut left_unfinished = BTreeMap::new();
    while let Some(level) = pack.levels.get(index.0) {
        let title = level.title.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
        let name = Name::new(format!("{} of {count}{title}", pack.label(index)));
        turns
            .console
            .say([format!("\n{name}")].into_iter().chain(pack.tip(index).map(Name::to_string)))?;
        let fresh =
            || level.start.clone().map(|it| AnySession::of(ChallengeInfo::single(it, name)));
        let next = LevelIndex(index.0 + 1);
        index = match left_unfinished.remove(&index).map_or_else(fresh, Ok) {
            Err(why) => {
                turns.console.say([format!("It cannot be played: {why}")]).map(|()| next)?
            }
            Ok(mut session) => match turns.play_any(&mut session)? {
                Exit::Finished => next,
                Exit::Go(other) => {
                    left_unfinished.insert(index, session);
                    other
                }
                Exit::Quit => {
                    let advice =
                        (index.0 > 0).then(|| format!("To come back here, type go {index}."));
                    return Ok(turns.console.say(advice)?);
                }
            },
        };
    }
    Ok(turns.console.say([format!("\nThat was the last {noun}.")])?)
}

impl<'a, 'b> Turns<'a, 'b> {
    fn new(console: &'a mut Console<'b>, levels: Option<usize>) -> Self {
        Self { console, solver: Solver::new(), levels, explained: Vec::new() }
    }

    fn play_any(&mut self, session: &mut AnySession) -> Result<Exit> {
        match session {
            AnySession::Level(level) => self.play(&mut **level),
            AnySession::Puzzle(puzzle) => self.play(&mut **puzzle),
            AnySession::List(sprint) => self.play(&mut **sprint),
            AnySession::Gauntlet(_) => Ok(Exit::Quit),
        }
    }

    fn help<S: Narrated>(&self, session: &S) -> Vec<String> {
        let go = self.levels.map(|count| {
            format!("To go to another of the pack, type go and its number, from 1 to {count}.")
        });
        session
            .rules()
            .into_iter()
            .chain([format!("{} {WORDS}", S::Game::HOW_TO_MOVE)])
            .chain(go)
            .collect()
    }

    fn play<S: Narrated>(&mut self, session: &mut S) -> Result<Exit> {
        let mut news = self.help(session);
        news.retain(|it| !self.explained.contains(it));
        self.explained.extend(news.clone());
        self.console.say(news.into_iter().chain(position(session)))?;
        self.console.say([session.goal(&mut self.solver)])?;
        while !session.is_finished() {
            let line = self.console.ask(&format!("{}, or help: ", S::Game::PROMPT))?;
            // Dictation ends a line with a full stop.
            let line = line.map_or("quit".to_owned(), |it| it.trim_end_matches('.').to_lowercase());
            let words: Vec<_> = line.split_whitespace().collect();
            let number = words.get(1).and_then(|it| it.parse::<usize>().ok());
            let told = match (&words[..], number) {
                (["quit" | "q" | "exit" | "-1"], _) => {
                    self.console.say([session.farewell()])?;
                    return Ok(Exit::Quit);
                }
                (["go", ..], _) if let Some(count) = self.levels => match number {
                    Some(number @ 1..) if number <= count => {
                        return Ok(Exit::Go(LevelIndex(number - 1)));
                    }
                    _ => vec![format!("Type go and a number from 1 to {count}.")],
                },
                (["help" | "?"], _) => self.help(session),
                ([] | ["board" | "look" | "b"], _) => position(session),
                (["row", _], Some(row @ 1..))
                    if let Some(line) = session.game().board_lines().get(row - 1) =>
                {
                    vec![line.clone()]
                }
                (["moves" | "m"], _) => vec![session.game().legal_moves()],
                (["hint" | "h"], _) => vec![session.advice(&mut self.solver)],
                (["undo" | "u"], _) => stepping(session, |it| undone(it, 1)),
                (["undo" | "u", _], Some(steps @ 1..)) => stepping(session, |it| undone(it, steps)),
                (["redo" | "y"], _) => stepping(session, redone),
                (["restart" | "r"], _) => {
                    session.restart(GameId(0));
                    [vec!["Restarted.".to_owned()], position(session)].concat()
                }
                _ => stepping(session, |it| moved(it, &line)),
            };
            self.console.say(told)?;
        }
        let help = if session.assistance() == Assistance::Assisted { " You had help." } else { "" };
        self.console.say([session.verdict(&mut self.solver) + help])?;
        Ok(Exit::Finished)
    }
}

fn position(session: &impl Narrated) -> Vec<String> {
    [session.game().board_lines(), vec![session.standing()]].concat()
}

/// What `steps` have to say, and then how the game stands, if it has changed and goes on.
fn stepping<S: Narrated>(
    session: &mut S,
    steps: impl FnOnce(&mut S) -> Vec<String>,
) -> Vec<String> {
    let (before, cursor) = (session.game().clone(), session.history().cursor());
    let mut told = steps(session);
    if session.history().cursor() != cursor && !session.is_finished() {
        told.extend(session.game().changes(&before).into_iter().chain([session.standing()]));
    }
    told
}

fn undone<S: Narrated>(session: &mut S, steps: usize) -> Vec<String> {
    let account = |step| match step {
        Step::Move(choice) => format!("Took back {}.", S::Game::name_of(choice)),
        Step::Restart => "Took back the restart.".to_owned(),
    };
    let told: Vec<_> = (0..steps).map_while(|_| session.undo()).map(account).collect();
    if told.is_empty() { vec!["Nothing to undo.".to_owned()] } else { told }
}

fn redone<S: Narrated>(session: &mut S) -> Vec<String> {
    let mut before = session.game().clone();
    match session.redo() {
        Some(Step::Move(choice)) if let Ok(outcome) = before.play(choice) => {
            session.game().account(choice, &outcome)
        }
        Some(_) => vec!["Restarted again.".to_owned()],
        None => vec!["Nothing to redo.".to_owned()],
    }
}

/// Makes the moves of `line`, up to the first that is refused.
fn moved<S: Narrated>(session: &mut S, line: &str) -> Vec<String> {
    // They may be given in the words that the game itself uses.
    let bare = line.split_whitespace().filter(|it| !["row", "column", "stack"].contains(it));
    let Some(choices) =
        session.game().read(&joined(bare, " ").replace(", ", ",")).ok().filter(|it| !it.is_empty())
    else {
        return vec![format!("{} is not a move. {}", Excerpt(line), S::Game::HOW_TO_MOVE)];
    };
    let mut told = Vec::new();
    for choice in choices {
        let play = |it| session.play(it).map(|done| (it, done)).map_err(|why| why.to_string());
        match choice.and_then(play) {
            Ok((choice, outcome)) => told.extend(session.game().account(choice, &outcome)),
            Err(why) => {
                told.push(format!("{why}."));
                break;
            }
        }
    }
    told
}

/// "Solved in 3 moves. The par is 3. 3 stars of 3."
pub fn solved(session: &impl Session, preposition: &str) -> String {
    let result =
        session.result().map(|it| format!(" {preposition} {}", it.in_words())).unwrap_or_default();
    let par = session.info().and_then(|info| Some((info.challenge.kind().par_name(), info.par?)));
    let graded = par.zip(session.stars()).map(|((name, par), stars)| {
        format!(" The {name} is {par}. {} of 3.", counted(stars as usize, "star"))
    });
    format!("Solved{result}.{}", graded.unwrap_or_default())
}
