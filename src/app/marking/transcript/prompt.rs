//! Finds the prompts of a recorded session, in whatever language, and what was typed at them.

use crate::app::marking::judge::Answer;
use crate::app::marking::printout::Line;

const PROMPT_ENDS: [char; 3] = [':', '?', '>'];
/// What an English prompt says, and what only a reply to one does.
const ASKING: [&str; 5] = ["enter", "input", "choose", "select", "type"];
const REPLYING: [&str; 4] = ["entered", "selected", "typed", "invalidinput"];
/// Lines that are tried as the prompt, so that a file of other lines takes no time.
const MOST_CANDIDATES: usize = 20;

/// The wording of the line that asks for a position.
pub struct Prompt(String);

impl Prompt {
    /// The likeliest of the lines between the first board and the answer to it. `lines` start below the first.
    pub fn among(lines: &[Line]) -> Option<Self> {
        let comes_after = |it: &Line| {
            it.preview().is_some()
                || it.row().is_some()
                || it.dense.parse::<i64>().is_ok()
                || it.reports_a_crash()
        };
        // Without a line end after the prompt, the second board starts on its line.
        let end = lines.iter().position(comes_after).map_or(lines.len(), |it| it + 1);
        let candidates = lines[..end].iter().take(MOST_CANDIDATES).filter_map(|line| {
            let words = words_of(line)?;
            let prompt = Self(words.replace(|it: char| it.is_ascii_digit(), ""));
            let uses = lines.iter().filter(|it| prompt.strip(&it.dense).is_some()).count();
            let signs = [
                words.contains("-1"),
                asks(words),
                words.ends_with(['?', '>', ')']),
                !line.reports_a_crash() && !ends_in_several_numbers(line),
                words.ends_with(':'),
            ];
            Some(((signs, uses), prompt))
        });
        candidates.max_by_key(|(likelihood, _)| *likelihood).map(|(_, prompt)| prompt)
    }

    /// The rest of a `dense` line that starts with the prompt.
    pub fn strip<'a>(&self, dense: &'a str) -> Option<&'a str> {
        self.0.chars().try_fold(dense, |rest, character| {
            rest.trim_start_matches(|it: char| it.is_ascii_digit()).strip_prefix(character)
        })
    }
}

/// As much of `line` as could be a prompt: up to its first `:`, `?` or `>` outside brackets.
fn words_of(line: &Line) -> Option<&str> {
    let header = line.preview().and_then(|_| line.dense.rfind("question"));
    let text = &line.dense[..header.unwrap_or(line.dense.len())];
    let is_open = |it: &str| it.matches('(').count() > it.matches(')').count();
    let mut ends = text.match_indices(PROMPT_ENDS).map(|(at, _)| at).take(MOST_CANDIDATES);
    let words = match ends.find(|&at| !is_open(&text[..at])) {
        Some(at) => text.strip_suffix(text[at..].trim_start_matches(PROMPT_ENDS))?,
        None => text.trim_end_matches(|it: char| it.is_ascii_digit() || it == '-'),
    };
    let is_score = header.is_none() && words.contains("score") && line.score().is_some();
    let has_words = words.contains(char::is_alphabetic) || words.ends_with(PROMPT_ENDS);
    (has_words && !is_score && line.row().is_none()).then_some(words)
}

fn asks(words: &str) -> bool {
    let request = REPLYING.iter().fold(words.to_owned(), |words, it| words.replace(it, ""));
    words.starts_with("position") || ASKING.iter().any(|it| request.contains(it))
}

/// The number that `line` is, or has after its last `:`, `?` or `>`.
pub fn last_number(line: &Line) -> Option<Answer> {
    let is_of_a_board = line.row().is_some() || line.score().is_some() || line.preview().is_some();
    let number = line.dense.rsplit(PROMPT_ENDS).next()?.parse().ok();
    number.filter(|_| !is_of_a_board && !ends_in_several_numbers(line)).map(Answer)
}

/// Without their spaces they would pass for one.
fn ends_in_several_numbers(line: &Line) -> bool {
    let mut words = line.text.split_whitespace().rev();
    let (Some(last), Some(other)) = (words.next(), words.next()) else { return false };
    [last, other].iter().all(|it| it.parse::<i64>().is_ok())
        && line.dense.ends_with(&format!("{other}{last}"))
}

/// A number that was typed on a line of its own, or after English words that ask for one.
pub fn other_answer(line: &Line) -> Option<Answer> {
    let is_typed = match line.dense.rsplit_once(PROMPT_ENDS) {
        Some((words, _)) => !words.contains(char::is_alphabetic) || asks(words),
        None => line.text.split_whitespace().count() == 1,
    };
    last_number(line).filter(|_| is_typed)
}
