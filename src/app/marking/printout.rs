//! Finds the board in what a student's Push and Pop printed, however that is spaced and coloured:
//!
//! ```text
//! QUESTION: [1 2 3] SCORE: 0
//! 0 - - | 1 0 0
//! - - - | 0 0 0
//! - - - | 0 0 0
//! ```

use std::fmt;

use crate::app::text::{is_dash, joined};
use crate::lines::numbered_lines;
use crate::push_pop::{Game, Position, Rules, Stacks};

const SIDE: usize = Rules::STANDARD.size() as usize;
/// What may stand around a row's cells. The last is a bar in a legacy code page.
const FRAME: [char; 5] = ['|', '[', ']', ',', char::REPLACEMENT_CHARACTER];
/// How the runtimes of the usual languages report a crash, without spaces.
const CRASHES: [&str; 12] = [
    "exceptioninthread",
    "traceback(mostrecentcall",
    "unhandledexception",
    "terminatecalled",
    "segmentationfault",
    "buserror",
    "coredumped",
    "stacksmashing",
    "addresssanitizer",
    "panickedat",
    "panic:",
    "(node:internal/",
];

/// What a board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Preview,
    Score,
    Tops,
    Sizes,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Preview, Self::Score, Self::Tops, Self::Sizes];

    /// As [`Printout::shown`] writes it, with ` / ` between the rows of a grid.
    pub fn of(self, game: &Game) -> String {
        match self {
            Self::Preview => joined(game.preview(), " "),
            Self::Score => game.score().to_string(),
            Self::Tops => tops(game.stacks()),
            Self::Sizes => sizes(game.stacks()),
        }
    }
}

fn tops(stacks: &Stacks) -> String {
    grid(|it| stacks.top(it).map_or("-".into(), |top| top.to_string()))
}

fn sizes(stacks: &Stacks) -> String {
    grid(|it| stacks.size(it).to_string())
}

fn grid(cell: impl Fn(Position) -> String) -> String {
    let cells: Vec<_> = Rules::STANDARD.positions().map(cell).collect();
    joined(cells.chunks(SIDE).map(|row| row.join(" ")), " / ")
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Preview => "preview",
            Self::Score => "score",
            Self::Tops => "tops",
            Self::Sizes => "sizes",
        })
    }
}

/// A line that is not blank.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    /// As a terminal would show it, without colours.
    pub text: String,
    /// In lower case, without spaces, and with ASCII for the signs that stand in for it.
    pub dense: String,
}

pub fn lines(text: &str) -> Vec<Line> {
    let text = console::strip_ansi_codes(text);
    let line = |(number, text)| {
        let text = after_backspaces(text);
        let signs = text.chars().filter(|it| !it.is_whitespace() && !it.is_control()).map(as_ascii);
        Line { number, dense: signs.flat_map(char::to_lowercase).collect(), text }
    };
    numbered_lines(&text).map(line).filter(|it| !it.dense.is_empty()).collect()
}

fn after_backspaces(recorded: &str) -> String {
    let mut shown = String::new();
    for character in recorded.chars() {
        match character {
            '\x08' | '\x7f' => drop(shown.pop()),
            _ => shown.push(character),
        }
    }
    shown
}

fn as_ascii(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        _ if is_dash(character) => '-',
        '│' | '┃' | '║' | '¦' => '|',
        // Turkish cases `i` and `I` so.
        'İ' | 'ı' => 'i',
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
}

impl Line {
    pub fn preview(&self) -> Option<String> {
        let (_, rest) = self.dense.split_once("question")?;
        let rest = rest.trim_start_matches(['s', ':', '=']);
        let bare = || {
            let digits = rest.split("score").next()?;
            let is_of_digits = digits.chars().all(|it| it.is_ascii_digit() || it == ',');
            Some(digits).filter(|it| it.len() > 1 && is_of_digits)
        };
        let bracketed = rest.strip_prefix('[').and_then(|it| Some(it.split_once(']')?.0));
        bracketed.or_else(bare).map(spaced)
    }

    /// The total, and not what one push added.
    pub fn score(&self) -> Option<String> {
        let (before, rest) = self.dense.split_once("score")?;
        let is_total = self.preview().is_some()
            || !before.contains(char::is_alphabetic)
            || ["final", "your", "total"].iter().any(|it| before.ends_with(it));
        let rest = ["is:", "is", ":", "="].iter().find_map(|it| rest.strip_prefix(it))?;
        let figure = rest.split(|it: char| !it.is_ascii_digit() && !"-.".contains(it)).next()?;
        let figure = figure.trim_end_matches(['-', '.']);
        let figure = figure.strip_suffix(".0").unwrap_or(figure);
        let without_padding = figure.parse::<u64>().map_or(figure.to_owned(), |it| it.to_string());
        (is_total && !figure.is_empty()).then_some(without_padding)
    }

    /// Its tops and its sizes, whatever labels stand around them. A row that is amiss is known by
    /// the bar between them.
    pub fn row(&self) -> Option<[String; 2]> {
        let is_cell = |it: char| it.is_ascii_digit() || it == '-';
        let is_half = |it: &str| it.len() == SIDE && it.chars().all(is_cell);
        let is_of_sizes =
            |it: &str| it.chars().all(is_cell) && it.matches(char::is_numeric).count() == SIDE;
        let cells = self.dense.replace(FRAME, "");
        let framed =
            cells.split_at_checked(SIDE).filter(|(tops, sizes)| is_half(tops) && is_half(sizes));
        let labelled = || {
            let mut halves = self.dense.split('|').zip(self.dense.split('|').skip(1));
            halves.find_map(|(left, right)| {
                let (tops, sizes) = (
                    left.rsplit(|it| !is_cell(it)).next()?,
                    right.split(|it| !is_cell(it)).next()?,
                );
                (is_half(tops) && is_half(sizes)).then_some((tops, sizes))
            })
        };
        let (tops, sizes) =
            framed.or_else(labelled).or_else(|| self.dense.trim_matches('|').split_once('|'))?;
        is_of_sizes(sizes).then(|| [spaced(tops), spaced(sizes)])
    }

    /// What stays the same in a prompt that counts the turns or names the next digit.
    pub fn wording(&self) -> String {
        self.dense.replace(|it: char| it.is_ascii_digit(), "")
    }

    pub fn has_words(&self) -> bool {
        self.dense.contains(char::is_alphabetic)
    }

    pub fn says_game_over(&self) -> bool {
        self.dense.trim_start_matches(|it: char| !it.is_alphabetic()).starts_with("gameover")
    }

    pub fn reports_a_crash(&self) -> bool {
        let is_java_frame = self.dense.starts_with("at") && self.dense.contains(".java:");
        is_java_frame || CRASHES.iter().any(|it| self.dense.contains(it))
    }
}

fn spaced(dense: &str) -> String {
    joined(dense.chars().filter(|it| !FRAME.contains(it)), " ")
}

/// What was printed between two typed lines. The last board counts, since a program may show each wave.
#[derive(Clone, Debug, Default)]
pub struct Printout {
    pub lines: Vec<Line>,
}

/// A part of a board, and the line that it starts on.
pub struct Shown {
    pub line: usize,
    pub text: String,
}

impl Printout {
    pub fn of(bytes: &[u8]) -> Self {
        Self { lines: lines(&String::from_utf8_lossy(bytes)) }
    }

    pub fn shown(&self, part: Part) -> Option<Shown> {
        let last = |lines: &[Line], read: fn(&Line) -> Option<String>| {
            lines.iter().rev().find_map(|it| Some(Shown { line: it.number, text: read(it)? }))
        };
        // A prompt below the grids may quote the question.
        let above = &self.lines[..self.lines.len() - self.below_the_board().len()];
        let header = above.iter().rposition(|it| it.preview().is_some()).unwrap_or(0);
        let half = match part {
            Part::Preview => return last(above, Line::preview),
            Part::Score => return last(&self.lines, Line::score),
            Part::Tops => 0,
            Part::Sizes => 1,
        };
        let rows = above[header..].iter().filter_map(|it| Some((it.number, it.row()?)));
        let rows: Vec<_> = rows.collect();
        let rows = &rows[rows.len().saturating_sub(SIDE)..];
        let text = joined(rows.iter().map(|(_, row)| &row[half]), " / ");
        Some(Shown { line: rows.first()?.0, text })
    }

    pub fn has_a_board(&self) -> bool {
        self.lines.iter().any(|it| it.row().is_some())
    }

    /// Whether its grids are those of `stacks`.
    pub fn shows(&self, stacks: &Stacks) -> bool {
        let shown = |part| self.shown(part).map(|it| it.text);
        shown(Part::Tops) == Some(tops(stacks)) && shown(Part::Sizes) == Some(sizes(stacks))
    }

    /// All of it, if it has no board.
    pub fn below_the_board(&self) -> &[Line] {
        let last_row = self.lines.iter().rposition(|it| it.row().is_some());
        &self.lines[last_row.map_or(0, |it| it + 1)..]
    }

    /// The wording from its last words on, which is the prompt if it then waits.
    pub fn last_words(&self) -> Option<String> {
        let from = self.lines.iter().rposition(Line::has_words)?;
        Some(self.lines[from..].iter().filter(|it| it.row().is_none()).map(Line::wording).collect())
    }

    /// Whether its last line has any of these `dense` words.
    pub fn ends_with_any(&self, dense: &[&str]) -> bool {
        self.lines.last().is_some_and(|line| dense.iter().any(|it| line.dense.contains(it)))
    }
}
