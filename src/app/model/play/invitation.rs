//! The game that a friend's message names: a code, a shared command, or a whole shared result.
//!
//! Chat programs break lines, add invisible characters, put quotes around a code and make a dash of
//! `--`. The text is only ever searched for a game, and nothing in it is taken for a path.

use std::ops::Range;

use jiff::civil::Date;

use super::daily;
use super::question_list::{ListSeed, QuestionList};
use crate::app::model::content::{Challenge, lists};
use crate::app::text::{Name, is_dash, is_invisible};
use crate::push_pop::gauntlet::Stake;

const NO_GAME: &str = "there is no game in it; expected a code, or a command that popnroll shared";
/// Longer than any code.
const LONGEST_VALUE: usize = 100;
/// What is put around a word, or before a quoted line. No code, seed or date has any of it.
const WRAPPING: &str = "`'\"‘’‚“”„«»‹›「」<>()[]*_~|\\=";
const SENTENCE_ENDS: [char; 5] = ['.', ',', '!', '?', ';'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Invitation {
    Challenge(Challenge),
    Sprint(QuestionList),
    Classic(QuestionList),
    Gauntlet(u64, Stake),
    Daily(Date),
}

impl Invitation {
    pub fn find(text: &str) -> Result<Self, String> {
        let message = Message::new(text);
        let stake = || {
            message
                .after("-stake", stake)
                .unwrap_or(Ok(Stake::FIRST))
                .map_err(|why| format!("for the stake, {why}"))
        };
        let commands = [
            message.after("-code", str::parse).map(|it| it.map(Self::Challenge)),
            message.after("-sprint", list).map(|it| it.map(Self::Sprint)),
            message.after("-classic", list).map(|it| it.map(Self::Classic)),
            message.after("-gauntlet", seed).map(|it| Ok(Self::Gauntlet(it?, stake()?))),
            message.after("popnrolldaily", date).map(|it| it.map(Self::Daily)),
            message.bare_code().map(|it| it.map(Self::Challenge)),
        ];
        first_success(commands.into_iter().flatten()).unwrap_or(Err(NO_GAME.to_owned()))
    }

    /// What a challenge that came by its code is called.
    pub fn name_of(challenge: &Challenge) -> Name {
        Name::new(if matches!(challenge, Challenge::Level(_)) {
            "Shared board"
        } else {
            "Shared puzzle"
        })
    }
}

pub fn code(text: &str) -> Result<Challenge, String> {
    let message = Message::new(text);
    let found = message.after("-code", str::parse).or_else(|| message.bare_code());
    found.unwrap_or_else(|| message.dense.parse())
}

pub fn list(text: &str) -> Result<QuestionList, String> {
    let text = visible(text);
    if let Some(list) = lists::ALL.iter().find(|it| it.short_name().eq_ignore_ascii_case(&text)) {
        return QuestionList::bundled(list).map_err(|error| error.to_string());
    }
    let seed = seed(&text).map_err(|why| why + ", or one of q1 to q5")?;
    match daily::date_of(seed) {
        Some(date) => Err(format!("that is the list of a daily sprint; try popnroll daily {date}")),
        None => Ok(QuestionList::shared(ListSeed(seed))),
    }
}

pub fn seed(text: &str) -> Result<u64, String> {
    visible(text).parse().map_err(|_| "expected a whole number of up to 19 digits".to_owned())
}

pub fn stake(text: &str) -> Result<Stake, String> {
    visible(text).parse().ok().and_then(Stake::new).ok_or("expected 1, 2, 3, 4 or 5".to_owned())
}

pub fn date(text: &str) -> Result<Date, String> {
    let date = Date::strptime("%Y-%m-%d", visible(text)).ok().filter(|date| date.year() >= 1000);
    date.ok_or("expected a date that exists, written as YYYY-MM-DD, such as 2027-01-31".to_owned())
}

/// Without what cannot be seen, and with a hyphen for any dash.
fn visible(text: &str) -> String {
    let hyphen = |it| if is_dash(it) { '-' } else { it };
    text.chars().filter(|&it| !is_invisible(it)).map(hyphen).collect()
}

/// The words of a text, run together, since a line may have been broken anywhere.
struct Message {
    dense: String,
    words: Vec<Word>,
}

struct Word {
    place: Range<usize>,
    line: usize,
}

impl Message {
    fn new(text: &str) -> Self {
        let (mut dense, mut words) = (String::new(), Vec::new());
        // A flag or a dash may end the value before it, as the end of a line may.
        let text = visible(text).replace(|it| WRAPPING.contains(it), "").replace('-', "\n-");
        for (line, text) in text.split(['\r', '\n', '…', '。']).enumerate() {
            for word in text.split_whitespace() {
                words.push(Word { place: dense.len()..dense.len() + word.len(), line });
                dense.push_str(word);
            }
        }
        Self { dense, words }
    }

    /// The value of `flag`, if that is there.
    fn after<T>(
        &self,
        flag: &str,
        parse: fn(&str) -> Result<T, String>,
    ) -> Option<Result<T, String>> {
        let starts = self.dense.match_indices(flag).map(|(at, _)| at + flag.len());
        first_success(starts.filter_map(|start| self.value_at(start, parse)))
    }

    /// One that starts a line is likelier than one that starts within it.
    fn bare_code(&self) -> Option<Result<Challenge, String>> {
        let starts_a_line =
            |index: usize| index == 0 || self.words[index - 1].line != self.words[index].line;
        let mut indexes: Vec<_> = (0..self.words.len()).collect();
        indexes.sort_by_key(|&it| !starts_a_line(it));
        let values = indexes.into_iter().map(|it| self.words[it].place.start);
        let found = values.filter_map(|start| self.value_at(start, str::parse)).find(Result::is_ok);
        // A word that is meant as a code says what is wrong with it.
        let mut words = self.words.iter().map(|it| &self.dense[it.place.clone()]);
        found.or_else(|| {
            Some(
                words
                    .find(|it| {
                        it.matches('/').count() > 1 && it.contains(':') && !it.contains("//")
                    })?
                    .parse(),
            )
        })
    }

    /// A value takes the lines that hold nothing else, if it can, and otherwise as few words as will do.
    fn value_at<T>(
        &self,
        start: usize,
        parse: fn(&str) -> Result<T, String>,
    ) -> Option<Result<T, String>> {
        let rest = &self.words[self.words.partition_point(|it| it.place.end <= start)..];
        let first = rest.first()?;
        let is_alone = |pair: &[Word]| pair[0].line != pair[1].line;
        let broken = rest.windows(2).take(LONGEST_VALUE).take_while(|pair| is_alone(pair)).count();
        let whole_lines = &rest[..broken + usize::from(broken + 1 == rest.len())];
        let ends =
            whole_lines.iter().rev().chain(rest.iter().take(LONGEST_VALUE)).map(|it| it.place.end);
        let value = |end: usize| parse(self.dense[start..end].trim_end_matches(SENTENCE_ENDS));
        let found = ends.filter(|end| end - start <= LONGEST_VALUE).map(value).find(Result::is_ok);
        found.or_else(|| Some(value(first.place.end)))
    }
}

/// Or else the first failure.
fn first_success<T, E>(results: impl Iterator<Item = Result<T, E>>) -> Option<Result<T, E>> {
    results.min_by_key(Result::is_err)
}
