//! Reads claimed moves: as people write them, and as `solve` and `coach` print them.

use serde::Deserialize;
use winnow::Parser;
use winnow::ascii::{Caseless, digit1, multispace0, space0};
use winnow::combinator::{
    alt, delimited, eof, not, opt, peek, preceded, separated_pair, terminated,
};
use winnow::error::{ContextError, Result};
use winnow::token::{one_of, take};

use super::Fault;
use crate::app::model::content::{Challenge, has_level_name};
use crate::app::text::joined;
use crate::excerpt::Excerpt;
use crate::lines::{is_word, numbered_lines, without_comment};
use crate::pipes::Side;

/// A row and a column, from 1. It may be off the board.
pub type Square = [u32; 2];

/// A slide, legal or not. It has a side, a destination or both.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct ClaimedSlide {
    pub from: Square,
    #[serde(skip)]
    pub towards: Option<Side>,
    pub to: Option<Square>,
}

/// A push, legal or not.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "i64")]
pub struct ClaimedPush {
    pub position: i64,
    pub digit: Option<u32>,
    pub points: Option<u64>,
}

impl From<i64> for ClaimedPush {
    fn from(position: i64) -> Self {
        Self { position, digit: None, points: None }
    }
}

/// Moves, and what their text says that they score.
pub struct Claim<M> {
    pub moves: Vec<M>,
    pub scores: Vec<ClaimedScore>,
}

pub struct ClaimedScore {
    /// How many of the moves come before it.
    pub after: usize,
    pub points: i128,
}

#[derive(Deserialize)]
struct JsonSolution<M> {
    #[serde(alias = "positions")]
    moves: Vec<M>,
    score: Option<i128>,
}

/// How the moves of one game are written.
struct Notation<M> {
    one: fn(&mut &str) -> Result<M>,
    /// The fewest digits that a move has.
    digits: usize,
    expected: &'static str,
}

/// `name` is what `solve` would call the level.
pub fn slides(text: &str, name: &str) -> Result<Claim<ClaimedSlide>, Fault> {
    Notation { one: slide, digits: 2, expected: "a slide such as 32d or [3,2] to [4,2]" }
        .read(text, name)
}

pub fn pushes(text: &str, name: &str) -> Result<Claim<ClaimedPush>, Fault> {
    if has_row_numbers(text) {
        let cause = "the first column counts the lines; expected positions alone, or a dot after each count";
        return Err(Fault::BadInput(cause.to_owned()));
    }
    Notation { one: push, digits: 1, expected: "a position from 0 to 8" }.read(text, name)
}

/// As in `1 4`, `2 0`, `3 8` on three lines, which could also be six positions.
fn has_row_numbers(text: &str) -> bool {
    let rows = numbered_lines(text).map(|(_, line)| without_note(line));
    let rows = rows.filter(|line| !line.contains(char::is_alphabetic));
    let rows: Vec<Vec<_>> =
        rows.map(|line| words(line).collect()).filter(|it: &Vec<_>| !it.is_empty()).collect();
    let counts_from = |first: usize| {
        rows.iter().zip(first..).all(|(row, number)| row.len() == 2 && row[0].parse() == Ok(number))
    };
    rows.len() > 2 && (counts_from(0) || counts_from(1))
}

impl<M: for<'a> Deserialize<'a>> Notation<M> {
    fn read(&self, text: &str, name: &str) -> Result<Claim<M>, Fault> {
        if text.trim_start().strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"')) {
            return of_json(text);
        }
        let lines: Vec<_> = numbered_lines(text).map(|(_, line)| line).collect();
        let is_heading =
            |line: &&&str| self.is_headline(line, name) || self.is_title(without_note(line));
        let (headings, body) = lines.split_at(lines.iter().take_while(is_heading).count());
        // With nothing below them, the words were meant as moves.
        let is_meant = body.is_empty() && !headings.iter().any(|line| self.is_headline(line, name));
        let body = if is_meant { headings } else { body };
        self.read_moves(&joined(body.iter().map(|line| without_note(line)), "\n"))
    }

    fn read_moves(&self, mut rest: &str) -> Result<Claim<M>, Fault> {
        let (mut moves, mut scores) = (Vec::new(), Vec::new());
        // A list may stand in brackets of its own.
        let is_bracketed = rest.trim_start().starts_with(['[', '{'])
            && rest.trim_end().ends_with([']', '}'])
            && (self.one)(&mut rest.trim_start()).is_err();
        if is_bracketed {
            rest = &rest.trim()[1..rest.trim().len() - 1];
        }
        let ending = || peek(alt((eof.void(), one_of(is_separator).void())));
        loop {
            rest = rest.trim_start_matches(is_separator);
            let found = rest;
            if rest.is_empty() {
                return Ok(Claim { moves, scores });
            }
            if let Ok(Some(points)) = opt(terminated(score, ending())).parse_next(&mut rest) {
                scores.push(ClaimedScore { after: moves.len(), points });
                continue;
            }
            let read = delimited(opt(ordinal), self.one, ending()).parse_next(&mut rest);
            moves.push(read.map_err(|_| {
                let (number, found) =
                    (moves.len() + 1, Excerpt(found.lines().next().unwrap_or_default()));
                Fault::BadInput(format!("move {number}: found {found}; expected {}", self.expected))
            })?);
        }
    }

    /// The first line of `solve`: a name, and its verdict.
    fn is_headline(&self, line: &str, name: &str) -> bool {
        let is_subject = |it: &str| {
            let is_file = it.to_lowercase().contains(".toml#") || has_level_name(it.as_ref());
            it == name
                || it.parse::<Challenge>().is_ok()
                || is_file && words(it).all(|it| { self.one }.parse(it).is_err())
        };
        let is_verdict = |mut it: &str| verdict(&mut it).is_ok();
        let mut colons = line.match_indices(": ").take(MOST_COLONS).map(|(at, _)| at);
        colons.any(|at| is_verdict(line[at + 2..].trim_end()) && is_subject(line[..at].trim()))
    }

    /// A line of words that loses no move and no claim if it is passed over.
    fn is_title(&self, line: &str) -> bool {
        let pairs = || [""].into_iter().chain(words(line)).zip(words(line));
        let loose = pairs().filter(|&(before, word)| !is_label(before, word));
        let digits = loose.flat_map(|(_, word)| word.chars().filter(char::is_ascii_digit));
        let has_figure = pairs().any(|(before, word)| {
            word.contains(|c: char| c.is_ascii_digit()) && !is_name(before, word)
        });
        let is_claim = has_figure
            && line.split(|c: char| !c.is_alphabetic()).any(|word| is_one_of(word, &MEASURED));
        let has_words = line.contains(char::is_alphabetic) && !is_claim;
        line.trim().is_empty() || has_words && digits.count() < self.digits
    }
}

/// More than any path has.
const MOST_COLONS: usize = 4;
const PUNCTUATION: [char; 5] = [':', '.', '#', '(', ')'];
/// What a number in a title may be the number of.
const NUMBERED: [&str; 16] = [
    "level",
    "puzzle",
    "list",
    "week",
    "chapter",
    "question",
    "exercise",
    "problem",
    "task",
    "part",
    "homework",
    "assignment",
    "lab",
    "quiz",
    "group",
    "try",
];

/// What a figure may be claimed of.
const MEASURED: [&str; 7] = ["score", "scored", "points", "total", "moves", "pushes", "result"];

fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|it| is_word(word, it))
}

/// Whether the digits in `word` name something, as in `level 3` or `level3.txt`.
fn is_name(before: &str, word: &str) -> bool {
    let word = word.trim_matches(PUNCTUATION);
    word.parse::<u64>().is_ok() && is_one_of(before, &NUMBERED)
        || has_level_name(word.as_ref())
        || is_one_of(word.trim_end_matches(|c: char| c.is_ascii_digit()), &NUMBERED)
}

/// Whether they are a name, or too many for a move, as in a year or a student's number.
fn is_label(before: &str, word: &str) -> bool {
    let number = word.trim_matches(PUNCTUATION);
    is_name(before, word)
        || number.parse::<u64>().is_ok_and(|it| it >= 1000) && !number.starts_with('0')
}

fn of_json<M: for<'a> Deserialize<'a>>(text: &str) -> Result<Claim<M>, Fault> {
    let JsonSolution { moves, score } = serde_json::from_str(text)
        .map_err(|why| Fault::BadInput(format!("the JSON is no solution: {why}")))?;
    let scores = Vec::from_iter(score.map(|points| ClaimedScore { after: moves.len(), points }));
    Ok(Claim { moves, scores })
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"'".contains(character)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_separator).filter(|word| !word.is_empty())
}

/// As in `#2`, a `#` before a digit numbers a move, and starts no comment.
fn without_note(line: &str) -> &str {
    let mut end = without_comment(line).len();
    while line[end..]
        .strip_prefix('#')
        .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
    {
        end += 1 + without_comment(&line[end + 1..]).len();
    }
    &line[..end]
}

/// All that `solve` says after a name.
fn verdict(input: &mut &str) -> Result<()> {
    let best = ("best ", digit1, ", ", digit1, " clearing", opt('s'));
    let is_prose = |rest: &&str| words(rest).all(|word| slide.parse(word).is_err());
    let failure = (
        alt(("undecided: ", "unsolvable: ")),
        winnow::token::rest.verify(|it: &str| is_prose(&it)),
    );
    (alt((("par ", digit1).void(), best.void(), failure.void())), eof).void().parse_next(input)
}

/// Such as the last line of `coach`, or of a game in plain mode.
fn score(input: &mut &str) -> Result<i128> {
    let kind = opt((alt((Caseless("final"), Caseless("total"))), space0));
    let label =
        (opt(Caseless("game over. ")), kind, Caseless("score"), spaced(opt(one_of([':', '=']))));
    let unit = alt(((" in ", digit1, " push", opt("es")).void(), Caseless(" points").void()));
    delimited(label, number, (opt(unit), opt('.'))).parse_next(input)
}

/// Such as `1.` or `#1` before a move on the same line.
fn ordinal(input: &mut &str) -> Result<()> {
    let mark = || terminated(one_of(['.', ')', ':']), not(digit1));
    let count = alt((('#', digit1, opt(mark())).void(), (digit1, mark()).void()));
    (opt((Caseless("move"), space0)), count, space0, not(alt(("\n", eof)))).void().parse_next(input)
}

fn number<N: std::str::FromStr>(input: &mut &str) -> Result<N> {
    (opt('-'), digit1).take().parse_to().parse_next(input)
}

fn spaced<'a, O>(
    inner: impl Parser<&'a str, O, ContextError>,
) -> impl Parser<&'a str, O, ContextError> {
    delimited(space0, inner, space0)
}

fn slide(input: &mut &str) -> Result<ClaimedSlide> {
    let digit = || take(1_u8).parse_to::<u32>();
    let square = || {
        let pair = separated_pair(spaced(number), ',', spaced(number));
        let bracketed = delimited(one_of(['[', '(']), pair, one_of([']', ')']));
        alt((bracketed, separated_pair(digit(), opt(one_of([' ', ','])), digit())))
            .map(Square::from)
    };
    let arrow = alt((Caseless("to"), "->", "=>", "→", "-"));
    let destination = preceded((multispace0, arrow, multispace0), square());
    (square(), opt(preceded(spaced(opt(',')), side)), opt(destination), opt('.'))
        .map(|(from, towards, to, _)| ClaimedSlide { from, towards, to })
        .verify(|slide| slide.towards.is_some() || slide.to.is_some())
        .parse_next(input)
}

fn side(input: &mut &str) -> Result<Side> {
    let is_named = |word: &str, side: &Side| {
        word.eq_ignore_ascii_case(&side.to_string())
            || word.eq_ignore_ascii_case(&side.to_string()[..1])
    };
    winnow::ascii::alpha1
        .verify_map(|word| Side::ALL.into_iter().find(|side| is_named(word, side)))
        .parse_next(input)
}

fn push(input: &mut &str) -> Result<ClaimedPush> {
    let points = opt(delimited(": +", number, opt((" in ", digit1, " wave", opt('s')))));
    let onto = spaced((Caseless("onto"), space0, opt(Caseless("stack"))));
    let printed = (separated_pair(number, onto, number), points)
        .map(|((digit, position), points)| ClaimedPush { position, digit: Some(digit), points });
    // `012` is three positions run together, or else a slip; it is never 12.
    let position = number::<i64>.with_taken().verify(|(number, text)| number.to_string() == *text);
    alt((printed, position.map(|(number, _)| number.into()))).parse_next(input)
}
