//! The turns of a level, a puzzle or a sprint, and the words that work in all of them.

use color_eyre::Result;
use jiff::civil::Date;

use super::Console;
use super::solver::Solver;
use crate::app::marking::Fault;
use crate::app::model::content::{Challenge, LevelIndex, Pack};
use crate::app::model::play::{
    AnySession, Assistance, ChallengeInfo, GameId, ListSession, Mode, Move, Outcome, QuestionList,
    Session,
};
use crate::app::text::{Name, counted};
use crate::excerpt::Excerpt;
use crate::history::Step;

const WORDS: &str = "The words are undo, redo, restart, hint, board, moves, help and quit.";

/// A game that can be told in words.
pub trait Narrated: Session {
    /// What the prompt asks for.
    const MOVE: &str;

    fn rules(&self) -> Vec<String>;
    fn goal(&mut self, solver: &mut Solver) -> String;
    fn position(&self) -> Vec<String>;
    /// What is said after every step.
    fn standing(&self) -> Vec<String> {
        self.position()
    }
    fn legal_moves(&self) -> Vec<String>;
    /// Each is a move, or why it cannot be one.
    fn read(&self, line: &str) -> Result<Vec<Result<Move<Self>, String>>, Fault>;
    fn name_of(choice: Move<Self>) -> String;
    /// Of the move that has just been made.
    fn account(&self, choice: Move<Self>, outcome: &Outcome<Self>) -> Vec<String>;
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
    Turns::new(console, None).challenge(ChallengeInfo::single(challenge, name)).map(drop)
}

pub fn play_sprint(list: QuestionList, console: &mut Console) -> Result<()> {
    console.say([format!("Sprint: {}", list.name)])?;
    let session = ListSession::new(list, Mode::Sprint, GameId(0), Date::default());
    Turns::new(console, None).play(session).map(drop)
}

pub fn play_pack(pack: &Pack, console: &mut Console) -> Result<()> {
    let (count, noun) = (pack.levels.len(), pack.kind().noun());
    console.say([format!(
        "{}: {}, with {}",
        pack.kind().game(),
        pack.name,
        counted(count, noun)
    )])?;
    let (mut turns, mut index) = (Turns::new(console, Some(count)), LevelIndex(0));
    while let Some(level) = pack.levels.get(index.0) {
        let title = level.title.as_ref().map(|it| format!(": {it}")).unwrap_or_default();
        let name = Name::new(format!("{} of {count}{title}", pack.label(index)));
        turns
            .console
            .say([format!("\n{name}")].into_iter().chain(pack.tip(index).map(Name::to_string)))?;
        let exit = match &level.start {
            Ok(start) => turns.challenge(ChallengeInfo::single(start.clone(), name))?,
            Err(why) => turns
                .console
                .say([format!("It cannot be played: {why}")])
                .map(|()| Exit::Finished)?,
        };
        index = match exit {
            Exit::Finished => LevelIndex(index.0 + 1),
            Exit::Go(other) => other,
            Exit::Quit => {
                return Ok(turns
                    .console
                    .say([format!("To go on from here next time, type go {index}.")])?);
            }
        };
    }
    Ok(turns.console.say([format!("\nThat was the last {noun}.")])?)
}

impl<'a, 'b> Turns<'a, 'b> {
    fn new(console: &'a mut Console<'b>, levels: Option<usize>) -> Self {
        Self { console, solver: Solver::new(), levels, explained: Vec::new() }
    }

    fn challenge(&mut self, info: ChallengeInfo) -> Result<Exit> {
        match AnySession::of(info) {
            AnySession::Level(level) => self.play(*level),
            AnySession::Puzzle(puzzle) => self.play(*puzzle),
            AnySession::List(_) | AnySession::Gauntlet(_) => Ok(Exit::Quit),
        }
    }

    fn help(&self, session: &impl Narrated) -> Vec<String> {
        let go = self.levels.map(|count| {
            format!(" To go to another of the pack, type go and its number, from 1 to {count}.")
        });
        [session.rules(), vec![format!("{WORDS}{}", go.unwrap_or_default())]].concat()
    }

    fn play<S: Narrated>(&mut self, mut session: S) -> Result<Exit> {
        let mut news = self.help(&session);
        news.retain(|it| !self.explained.contains(it));
        self.explained.extend(news.clone());
        self.console.say(news.into_iter().chain(session.position()))?;
        self.console.say([session.goal(&mut self.solver)])?;
        while !session.is_finished() {
            let line = self.console.ask(&format!("{}, or help: ", S::MOVE))?;
            let line = line.map_or("quit".to_owned(), |it| it.to_lowercase());
            let told = match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["quit" | "q" | "exit" | "-1"] => {
                    self.console.say([session.farewell()])?;
                    return Ok(Exit::Quit);
                }
                ["go", number] if let Some(count) = self.levels => {
                    match number.parse().ok().filter(|it| (1..=count).contains(it)) {
                        Some(number) => return Ok(Exit::Go(LevelIndex(number - 1))),
                        None => vec![format!(
                            "{} is not in the pack; expected 1 to {count}.",
                            Excerpt(number)
                        )],
                    }
                }
                ["help" | "?"] => self.help(&session),
                [] | ["board" | "look" | "b"] => session.position(),
                ["moves" | "m"] => session.legal_moves(),
                ["hint" | "h"] => vec![session.advice(&mut self.solver)],
                ["undo" | "u"] => stepped(&mut session, S::undo, ["Took back", "Nothing to undo."]),
                ["redo" | "y"] => {
                    stepped(&mut session, S::redo, ["Played again", "Nothing to redo."])
                }
                ["restart" | "r"] => {
                    session.restart(GameId(0));
                    [vec!["Restarted.".to_owned()], session.position()].concat()
                }
                _ => moved(&mut session, &line),
            };
            self.console.say(told)?;
        }
        let help = if session.assistance() == Assistance::Assisted { " You had help." } else { "" };
        self.console.say([session.verdict(&mut self.solver) + help])?;
        Ok(Exit::Finished)
    }
}

fn stepped<S: Narrated>(
    session: &mut S,
    step: fn(&mut S) -> Option<Step<Move<S>>>,
    [done, nothing]: [&str; 2],
) -> Vec<String> {
    let what = match step(session) {
        Some(Step::Move(choice)) => S::name_of(choice),
        Some(_) => "the restart".to_owned(),
        None => return vec![nothing.to_owned()],
    };
    [vec![format!("{done} {what}.")], session.standing()].concat()
}

/// Makes the moves of `line`, up to the first that is refused.
fn moved<S: Narrated>(session: &mut S, line: &str) -> Vec<String> {
    let Some(choices) = session.read(line).ok().filter(|it| !it.is_empty()) else {
        return vec![format!("{} is not a move. {WORDS}", Excerpt(line))];
    };
    let (mut told, mut refusal) = (Vec::new(), None);
    for choice in choices {
        match choice
            .and_then(|it| session.play(it).map(|done| (it, done)).map_err(|why| why.to_string()))
        {
            Ok((choice, outcome)) => told.extend(session.account(choice, &outcome)),
            Err(why) => {
                refusal = Some(format!("{why}."));
                break;
            }
        }
    }
    let has_moved = !told.is_empty();
    told.extend(refusal);
    if has_moved && !session.is_finished() {
        told.extend(session.standing());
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
