//! Reads claimed moves: as people write them, and as `solve` and `coach` print them.

use serde::Deserialize;
use winnow::Parser;
use winnow::ascii::{Caseless, digit1, multispace0, space0};
use winnow::combinator::{
    alt, delimited, eof, not, opt, peek, preceded, separated_pair, terminated,
};
use winnow::error::{ContextError, Result};
use winnow::token::{one_of, take, take_till};

use super::Fault;
use crate::app::text::joined;
use crate::excerpt::Excerpt;
use crate::lines::{numbered_lines, without_comment};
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
}

impl From<i64> for ClaimedPush {
    fn from(position: i64) -> Self {
        Self { position, digit: None }
    }
}

#[derive(Deserialize)]
struct JsonSolution<M> {
    #[serde(alias = "positions")]
    moves: Vec<M>,
}

pub fn slides(text: &str) -> Result<Vec<ClaimedSlide>, Fault> {
    read(text, slide, "a slide such as 32d or [3,2] to [4,2]")
}

pub fn pushes(text: &str) -> Result<Vec<ClaimedPush>, Fault> {
    if has_row_numbers(text) {
        let cause = "the first column counts the lines; expected positions alone, or a dot after each count";
        return Err(Fault::BadInput(cause.to_owned()));
    }
    read(text, push, "a position from 0 to 8")
}

/// As in `1 4`, `2 0`, `3 8` on three lines, which could also be six positions.
fn has_row_numbers(text: &str) -> bool {
    let words =
        |(_, line)| without_comment(line).split(is_separator).filter(|it| !it.is_empty()).collect();
    let rows: Vec<Vec<_>> =
        numbered_lines(text).map(words).filter(|it: &Vec<_>| !it.is_empty()).collect();
    let counts_from = |first: usize| {
        rows.iter().zip(first..).all(|(row, number)| row.len() == 2 && row[0].parse() == Ok(number))
    };
    rows.len() > 2 && (counts_from(0) || counts_from(1))
}

fn read<M: for<'a> Deserialize<'a>>(
    text: &str,
    one: fn(&mut &str) -> Result<M>,
    expected: &str,
) -> Result<Vec<M>, Fault> {
    if text.trim_start().starts_with("{\"") {
        let solution = serde_json::from_str(text).map(|it: JsonSolution<M>| it.moves);
        return solution.map_err(|why| Fault::BadInput(format!("the JSON is no solution: {why}")));
    }
    let lines = numbered_lines(text).filter(|&(_, line)| !is_summary(line));
    let text = joined(lines.map(|(_, line)| without_comment(line)), "\n");
    let (mut rest, mut moves) = (text.as_str(), Vec::new());
    // A list may stand in brackets of its own.
    let is_bracketed = |rest: &str| {
        rest.trim_start().starts_with(['[', '{']) && one(&mut rest.trim_start()).is_err()
    };
    if is_bracketed(rest) && rest.trim_end().ends_with([']', '}']) {
        rest = &rest.trim()[1..rest.trim().len() - 1];
    }
    loop {
        rest = rest.trim_start_matches(is_separator);
        if rest.is_empty() {
            return Ok(moves);
        }
        let found = Excerpt(rest.lines().next().unwrap_or_default());
        let ending = peek(alt((eof.void(), one_of(is_separator).void())));
        let read = delimited(opt(ordinal), one, ending).parse_next(&mut rest);
        let fault = |_| {
            Fault::BadInput(format!("move {}: found {found}; expected {expected}", moves.len() + 1))
        };
        moves.push(read.map_err(fault)?);
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;\"'".contains(character)
}

/// The first line of `solve`, or the last of `coach`.
fn is_summary(line: &str) -> bool {
    line.starts_with("Score: ")
        || [": par ", ": best ", ": undecided: ", ": unsolvable: "]
            .iter()
            .any(|it| line.contains(it))
}

/// Such as `1.` before a move on the same line.
fn ordinal(input: &mut &str) -> Result<()> {
    let mark = terminated(one_of(['.', ')', ':']), not(digit1));
    (opt((Caseless("move"), space0)), digit1, mark, space0, not(alt(("\n", eof))))
        .void()
        .parse_next(input)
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
    let points = opt((':', take_till(0.., '\n')));
    let onto = spaced((Caseless("onto"), space0, opt(Caseless("stack"))));
    let printed = terminated(separated_pair(number, onto, number), points);
    let printed = printed.map(|(digit, position)| ClaimedPush { position, digit: Some(digit) });
    // `012` is three positions run together, or else a slip; it is never 12.
    let position = number::<i64>.with_taken().verify(|(number, text)| number.to_string() == *text);
    alt((printed, position.map(|(number, _)| number.into()))).parse_next(input)
}
