//! Marks a console session of Push and Pop, in the assignment's layout with any spacing:
//!
//! ```text
//! QUESTION: [1 2 3] SCORE: 0
//! 0 - - | 1 0 0
//! - - - | 0 0 0
//! - - - | 0 0 0
//! Please enter the position (-1 to quit): 1
//! ```
//!
//! All other lines are passed over.

mod lines;

use std::path::Path;

use self::lines::{Output, SessionLine, is_number};
use super::Fault;
use super::replay::QUIT;
use crate::app::text::{FileError, joined};
use crate::push_pop::{Game, Position, PushError};

const NO_BOARD: &str =
    "no board; expected a line such as QUESTION: [0 1 2] SCORE: 0, and rows such as 5 - - | 1 0 0";
const NO_POSITION: &str = "the board changes, but no position was typed before it; expected a session \
    that shows what was typed, as one copied from the terminal does";
const GOES_ON: &str = "a position is asked for after the game has ended; expected one game, which \
    stops at -1 or when every stack is full";
const NO_REPLY: &str = "expected a question, a score and a board next, found none";
const NO_PROMPT: &str = "expected to be asked again, found the end of the session";
const NOT_OVER: &str = "expected play to go on, found that the game is over";

/// What was printed between two typed lines, each part with its line. A later board replaces an earlier
/// one, since a program may show each wave.
#[derive(Default)]
struct Shown {
    preview: Option<(usize, String)>,
    score: Option<(usize, String)>,
    /// The tops and the sizes of each.
    rows: Vec<(usize, [String; 2])>,
    game_over: Option<usize>,
}

struct Marker<'a> {
    file: &'a Path,
    game: Game,
    shown: Shown,
    /// What was typed before that.
    typed: Option<Typed>,
    has_board: bool,
    has_quit: bool,
    /// Until then, a board that changes shows that the session lacks what was typed.
    has_position: bool,
}

struct Typed {
    line: usize,
    position: Position,
    refusal: Option<PushError>,
}

/// Gives the game as it ends.
pub fn mark(game: Game, file: &Path, text: &str) -> Result<Game, Fault> {
    let (shown, typed) = (Shown::default(), None);
    let mut marker =
        Marker { file, game, shown, typed, has_board: false, has_quit: false, has_position: false };
    for (number, line) in lines::read(text) {
        let has_ended = marker.has_quit || marker.game.is_over();
        match line {
            SessionLine::PositionPrompt(_) if has_ended => {
                return Err(FileError::at(file, Some(number), GOES_ON).into());
            }
            // A menu may come before the game, and after it.
            SessionLine::Number(_) if has_ended || !marker.has_begun() => {}
            SessionLine::PositionPrompt(answer) | SessionLine::Number(answer) => {
                marker.type_in(number, &answer)?;
            }
            SessionLine::Output(output) => marker.show(number, &output)?,
        }
    }
    marker.finish()
}

impl Shown {
    fn is_whole(&self) -> bool {
        self.preview.is_some() && self.score.is_some() && !self.rows.is_empty()
    }
}

impl Marker<'_> {
    fn has_begun(&self) -> bool {
        self.has_board || self.shown.is_whole()
    }

    fn show(&mut self, line: usize, output: &Output) -> Result<(), Fault> {
        if let Some(preview) = output.preview() {
            let is_unexplained = self.has_begun() && !self.has_position;
            if is_unexplained {
                self.check()?;
            }
            (self.shown.preview, self.shown.rows) = (Some((line, preview)), Vec::new());
            if is_unexplained && self.compare().is_err() {
                return Err(FileError::at(self.file, Some(line), NO_POSITION).into());
            }
        }
        if output.ends_the_game() && self.has_begun() {
            self.shown.game_over = Some(line);
        }
        self.shown.score = output.score().map(|score| (line, score)).or(self.shown.score.take());
        self.shown.rows.extend(output.row().map(|row| (line, row)));
        Ok(())
    }

    /// What the rules refuse changes nothing, so the next board must be the same.
    fn type_in(&mut self, line: usize, answer: &str) -> Result<(), Fault> {
        self.check()?;
        self.has_quit = answer.parse() == Ok(QUIT);
        self.has_position |= is_number(answer);
        let typed = |position| Typed { line, position, refusal: self.game.push(position).err() };
        self.typed = answer.parse().ok().map(typed);
        Ok(())
    }

    fn finish(mut self) -> Result<Game, Fault> {
        let refused = self.typed.as_ref().filter(|it| it.refusal.is_some()).map(|it| it.line);
        let place = self.place();
        self.check()?;
        match refused {
            _ if !self.has_board => Err(FileError::new(self.file, NO_BOARD).into()),
            Some(line) => Err(self.wrong(&place, line, NO_PROMPT)),
            None => Ok(self.game),
        }
    }

    /// Of all that was shown since something was last typed.
    fn check(&mut self) -> Result<(), Fault> {
        self.has_board = self.has_begun();
        let goes_on = !self.game.is_over() && !self.has_quit;
        let pushed = self.typed.as_ref().filter(|it| it.refusal.is_none());
        let unanswered = pushed
            .filter(|_| self.has_board && !self.shown.is_whole())
            .map(|it| (it.line, NO_REPLY));
        let lapse =
            self.shown.game_over.map(|line| (line, NOT_OVER)).or(unanswered).filter(|_| goes_on);
        let fault = self.compare().err().or(lapse.map(|(line, why)| (line, why.to_owned())));
        let result = fault.map_or(Ok(()), |(line, why)| Err(self.wrong(&self.place(), line, &why)));
        (self.shown, self.typed) = (Shown::default(), None);
        result
    }

    fn place(&self) -> String {
        match (&self.typed, self.game.pushes().get()) {
            (Some(Typed { position, refusal: Some(why), .. }), pushes) => {
                format!("push {} (onto {position}, which must be refused: {why})", pushes + 1)
            }
            (Some(Typed { position, .. }), pushes) => format!("push {pushes} (onto {position})"),
            (None, 0) => "before push 1".to_owned(),
            (None, pushes) => format!("after push {pushes}"),
        }
    }

    fn wrong(&self, place: &str, line: usize, why: &str) -> Fault {
        Fault::Wrong(format!("{place}: {why}, at {}:{line}", self.file.display()))
    }

    /// Gives the line of the first part that is wrong, and all that are.
    fn compare(&self) -> Result<(), (usize, String)> {
        let (stacks, side) = (self.game.stacks(), usize::from(self.game.rules().size()));
        let grid = |cell: &dyn Fn(Position) -> String| {
            let cells: Vec<_> = stacks.rules().positions().map(cell).collect();
            joined(cells.chunks(side).map(|row| row.join(" ")), " / ")
        };
        let rows = &self.shown.rows[self.shown.rows.len().saturating_sub(side)..];
        let found = |half: usize| {
            Some((rows.first()?.0, joined(rows.iter().map(|(_, row)| &row[half]), " / ")))
        };
        let parts = [
            ("preview", joined(self.game.preview(), " "), self.shown.preview.clone()),
            ("score", self.game.score().to_string(), self.shown.score.clone()),
            (
                "tops",
                grid(&|it| stacks.top(it).map_or("-".into(), |top| top.to_string())),
                found(0),
            ),
            ("sizes", grid(&|it| stacks.size(it).to_string()), found(1)),
        ];
        let wrong = parts.into_iter().filter_map(|(name, expected, found)| {
            let (line, found) = found.filter(|(_, found)| *found != expected)?;
            Some((line, format!("expected {name} {expected}, found {found}")))
        });
        let (lines, faults): (Vec<_>, Vec<_>) = wrong.unzip();
        lines.first().map_or(Ok(()), |&line| Err((line, faults.join("; "))))
    }
}
