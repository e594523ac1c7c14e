//! Tells a session's prompts from its boards and scores, however a program words and spaces them.

use crate::app::text::joined;
use crate::lines::numbered_lines;

/// What a prompt says, and what only a reply to one does.
const ASKING: [&str; 5] = ["enter", "input", "choose", "select", "type"];
const REPLYING: [&str; 4] = ["entered", "selected", "typed", "invalidinput"];
const PROMPT_ENDS: [char; 3] = [':', '?', '>'];

pub enum SessionLine {
    /// With what was typed at it.
    PositionPrompt(String),
    /// Typed at some other prompt, or on a line of its own.
    Number(String),
    Output(Output),
}

/// A line in lower case, without its spaces and colours.
pub struct Output(String);

/// Each with its number.
pub fn read(text: &str) -> Vec<(usize, SessionLine)> {
    // Turkish cases `i` and `I` as `İ` and `ı`.
    let text = console::strip_ansi_codes(text).replace(['İ', 'ı'], "i").to_lowercase();
    let lines: Vec<_> = numbered_lines(&text).collect();
    let prompt = unusual_prompt(&lines.iter().map(|&(_, line)| line).collect::<Vec<_>>());
    let line_of =
        |text| match prompt.as_ref().and_then(|it| dense(text).strip_prefix(it).map(str::to_owned))
        {
            Some(answer) => SessionLine::PositionPrompt(answer),
            None => SessionLine::of(text),
        };
    lines.into_iter().map(|(number, text)| (number, line_of(text))).collect()
}

/// Where the words of no prompt are known, as in another language: of the lines before the second
/// board that end in a number, the one that comes again most often.
fn unusual_prompt(lines: &[&str]) -> Option<String> {
    let starts_a_board = |line: &str| Output(dense(line)).preview().is_some();
    let after_first = &lines[lines.iter().position(|line| starts_a_board(line))? + 1..];
    if after_first.iter().any(|line| !matches!(SessionLine::of(line), SessionLine::Output(_))) {
        return None;
    }
    let words_before_number = |line: &&str| {
        let (words, last) =
            line.trim().rsplit_once(|c: char| c.is_whitespace() || PROMPT_ENDS.contains(&c))?;
        let is_prompt =
            is_number(last) && words.contains(char::is_alphabetic) && !words.contains("score");
        dense(line).strip_suffix(last).filter(|_| is_prompt).map(str::to_owned)
    };
    // So that a file of other lines takes no time.
    let candidates = after_first
        .iter()
        .take_while(|line| !starts_a_board(line))
        .filter_map(words_before_number)
        .take(10);
    candidates
        .max_by_key(|it| after_first.iter().filter(|line| dense(line).starts_with(it)).count())
}

impl SessionLine {
    fn of(text: &str) -> Self {
        let output = Output(dense(text));
        if is_number(text.trim()) {
            return Self::Number(output.0);
        }
        let parts = output.0.rsplit_once(PROMPT_ENDS).filter(|_| output.preview().is_none());
        let Some((prompt, answer)) = parts else { return Self::Output(output) };
        let request = REPLYING.iter().fold(prompt.to_owned(), |prompt, it| prompt.replace(it, ""));
        let asks = prompt.is_empty()
            || prompt.starts_with("position")
            || ASKING.iter().any(|it| request.contains(it));
        if asks && prompt.contains("position") {
            Self::PositionPrompt(answer.to_owned())
        } else if asks && is_number(answer) {
            Self::Number(answer.to_owned())
        } else {
            Self::Output(output)
        }
    }
}

impl Output {
    pub fn preview(&self) -> Option<String> {
        let (_, rest) = self.0.split_once("question")?;
        let bare = || {
            let digits = rest.strip_prefix(':')?.split("score").next()?;
            Some(digits)
                .filter(|it| !it.is_empty() && it.chars().all(|c| c.is_ascii_digit() || c == ','))
        };
        let bracketed = rest.split_once('[').and_then(|(_, it)| Some(it.split_once(']')?.0));
        bracketed.or_else(bare).map(spaced)
    }

    /// The total, and not what one push added.
    pub fn score(&self) -> Option<String> {
        let (before, rest) = self.0.split_once("score")?;
        let is_total = self.preview().is_some()
            || !before.contains(char::is_alphabetic)
            || ["final", "your", "total"].iter().any(|it| before.ends_with(it));
        let rest = ["is:", "is", ":", "="]
            .iter()
            .find_map(|it| rest.strip_prefix(it))
            .filter(|_| is_total)?;
        let figure = rest.split(|c: char| !c.is_ascii_digit() && !"-.".contains(c)).next()?;
        let figure = figure.trim_end_matches(['-', '.']);
        Some(figure.strip_suffix(".0").unwrap_or(figure).to_owned()).filter(|it| !it.is_empty())
    }

    /// Its tops and its sizes. Without the bar between them, both halves must be as they should.
    pub fn row(&self) -> Option<[String; 2]> {
        let is_of_cells = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '-');
        let unbarred =
            || self.0.split_at_checked(3).filter(|_| self.0.len() == 6 && is_of_cells(&self.0));
        let (tops, sizes) = self.0.trim_matches('|').split_once('|').or_else(unbarred)?;
        let is_row = is_of_cells(sizes) && sizes.contains(|c| c != '-');
        is_row.then(|| [spaced(tops), spaced(sizes)])
    }

    pub fn ends_the_game(&self) -> bool {
        self.0.trim_start_matches(|c: char| !c.is_alphabetic()).starts_with("gameover")
    }
}

fn dense(text: &str) -> String {
    text.split_whitespace().collect()
}

fn spaced(dense: &str) -> String {
    joined(dense.chars().filter(|&c| c != ','), " ")
}

pub fn is_number(text: &str) -> bool {
    text.parse::<i64>().is_ok()
}
