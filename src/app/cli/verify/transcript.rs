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

use std::path::Path;

use super::Fault;
use super::replay::QUIT;
use crate::app::text::{FileError, joined};
use crate::lines::numbered_lines;
use crate::push_pop::{Game, Position, PushError};

const NO_BOARD: &str =
    "no board; expected a line such as QUESTION: [0 1 2] SCORE: 0, and rows such as 5 - - | 1 0 0";
const NO_POSITION: &str =
    "no position at this prompt; expected a session that shows what was typed";
const NO_REPLY: &str = "expected a question, a score and a board next, found none";
/// What a prompt says, and what only a reply to one does.
const ASKING: [&str; 5] = ["enter", "input", "choose", "select", "type"];
const REPLYING: [&str; 4] = ["entered", "selected", "typed", "invalidinput"];

/// What was printed between two typed lines, each part with its line. A later board replaces an earlier
/// one, since a program may show each wave.
#[derive(Default)]
struct Shown {
    preview: Option<(usize, String)>,
    score: Option<(usize, String)>,
    /// The tops and the sizes of each.
    rows: Vec<(usize, [String; 2])>,
}

struct Marker<'a> {
    file: &'a Path,
    game: Game,
    shown: Shown,
    /// What was typed before that.
    typed: Option<Typed>,
    has_board: bool,
}

struct Typed {
    line: usize,
    position: Position,
    refusal: Option<PushError>,
}

/// Gives the game as it ends.
pub fn mark(game: Game, file: &Path, text: &str) -> Result<Game, Fault> {
    let mut marker = Marker { file, game, shown: Shown::default(), typed: None, has_board: false };
    let (mut unanswered, mut has_quit) = (None, false);
    for (number, line) in numbered_lines(text) {
        let dense: String = line.to_lowercase().split_whitespace().collect();
        match answer_in(line.trim(), &dense) {
            // What follows is another game.
            Some(_) if has_quit || marker.game.is_over() => break,
            None if has_quit && dense.contains("question") => break,
            Some("") => unanswered = Some(number),
            Some(answer) => {
                (unanswered, has_quit) = (None, answer.parse() == Ok(QUIT));
                marker.type_in(number, answer)?;
            }
            None if dense.contains("question") && unanswered.is_some() => {
                // A program may show the same board again after an empty line.
                marker.check()?;
                marker.shown.read(number, &dense);
                if marker.compare().is_err() {
                    return Err(FileError::at(file, unanswered, NO_POSITION).into());
                }
            }
            None => marker.shown.read(number, &dense),
        }
    }
    marker.check()?;
    if marker.has_board { Ok(marker.game) } else { Err(FileError::new(file, NO_BOARD).into()) }
}

/// What was typed, after a prompt or on a line of its own.
fn answer_in<'a>(line: &'a str, dense: &'a str) -> Option<&'a str> {
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let Some((prompt, answer)) = dense.rsplit_once([':', '?', '>']) else {
        return is_number(line).then_some(line);
    };
    let request = REPLYING.iter().fold(prompt.to_owned(), |prompt, it| prompt.replace(it, ""));
    let asks = prompt.is_empty()
        || prompt.starts_with("position")
        || ASKING.iter().any(|it| request.contains(it));
    (asks && (prompt.contains("position") || is_number(answer))).then_some(answer)
}

impl Shown {
    /// `dense` is a line in lower case, without its spaces.
    fn read(&mut self, number: usize, dense: &str) {
        let preview =
            dense.split_once("question").and_then(|(_, it)| it.split_once('[')?.1.split_once(']'));
        if let Some((digits, _)) = preview {
            (self.preview, self.rows) = (Some((number, spaced(digits))), Vec::new());
        }
        let score = dense.split_once("score").and_then(|(before, it)| {
            let is_total = preview.is_some()
                || before.is_empty()
                || ["final", "your", "total"].iter().any(|it| before.ends_with(it));
            let it = it.strip_prefix([':', '=']).filter(|_| is_total)?;
            it.split(|c: char| !c.is_ascii_digit() && c != '-').next().filter(|it| !it.is_empty())
        });
        self.score = score.map(|score| (number, score.to_owned())).or(self.score.take());
        self.rows.extend(row_in(dense).map(|row| (number, row)));
    }
}

fn spaced(dense: &str) -> String {
    joined(dense.chars().filter(|&c| c != ','), " ")
}

/// Without the bar between them, both halves must be as they should.
fn row_in(dense: &str) -> Option<[String; 2]> {
    let is_of_cells = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
    let unbarred = || dense.split_at_checked(3).filter(|_| dense.len() == 6 && is_of_cells(dense));
    let (tops, sizes) = dense.trim_matches('|').split_once('|').or_else(unbarred)?;
    let is_row = is_of_cells(sizes) && sizes.contains(|c| c != '-');
    is_row.then(|| [spaced(tops), spaced(sizes)])
}

impl Marker<'_> {
    /// What the rules refuse changes nothing, so the next board must be the same.
    fn type_in(&mut self, line: usize, answer: &str) -> Result<(), Fault> {
        self.check()?;
        let typed = |position| Typed { line, position, refusal: self.game.push(position).err() };
        self.typed = answer.parse().ok().map(typed);
        Ok(())
    }

    fn check(&mut self) -> Result<(), Fault> {
        let Shown { preview, score, rows } = &self.shown;
        let is_whole = preview.is_some() && score.is_some() && !rows.is_empty();
        self.has_board |= is_whole;
        let (mut result, pushes) = (self.compare(), self.game.pushes().get());
        let place = match self.typed.take() {
            Some(Typed { position, refusal: Some(why), .. }) => {
                format!("push {} (onto {position}, which must be refused: {why})", pushes + 1)
            }
            Some(Typed { line, position, refusal: None }) => {
                if self.has_board && !is_whole && !self.game.is_over() {
                    result = result.and(Err((line, NO_REPLY.to_owned())));
                }
                format!("push {pushes} (onto {position})")
            }
            None if pushes == 0 => "before push 1".to_owned(),
            None => format!("after push {pushes}"),
        };
        self.shown = Shown::default();
        result.map_err(|(line, why)| {
            Fault::Wrong(format!("{place}: {why}, at {}:{line}", self.file.display()))
        })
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
