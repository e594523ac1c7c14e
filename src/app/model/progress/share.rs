//! A result in a few lines that give nothing away, to paste to a friend.

use std::borrow::Cow;
use std::fmt;

use jiff::civil::Date;

use super::Progress;
use super::scores::{Entry, Medal};
use crate::app::model::content::{Challenge, Kind, Measure, lists};
use crate::app::model::play::gauntlet_words::ending;
use crate::app::model::play::{
    AnySession, Assistance, ChallengeInfo, Counting, LevelSession, ListSession, ListSource, Mode,
    Part, PuzzleSession, Session, Timing, Tries,
};
use crate::app::text::{capitalised, counted, joined};
use crate::pipes;
use crate::push_pop::gauntlet::{Gauntlet, RoundNumber, Stake};
use crate::stars::Stars;

const MOST_BARS: usize = 25;
const GAUGE: u64 = 10;

/// Lines of text, and the command that plays the same.
pub struct Card {
    pub lines: Vec<String>,
    pub command: Option<String>,
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&joined(self.lines.iter().chain(&self.command), "\n"))
    }
}

/// In ASCII a picture has only letters and digits, since Markdown gives most other signs a meaning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Unicode,
    Ascii,
}

impl Alphabet {
    /// The full block is left out, since it stands taller than the others in many fonts.
    const fn bars(self) -> [char; 7] {
        match self {
            Self::Unicode => ['▁', '▂', '▃', '▄', '▅', '▆', '▇'],
            Self::Ascii => ['0', '1', '2', '3', '4', '5', '6'],
        }
    }

    /// For what is won, lost, and still open.
    const fn marks(self) -> [char; 3] {
        match self {
            Self::Unicode => ['■', '×', '·'],
            Self::Ascii => ['W', 'x', 'o'],
        }
    }

    fn stars(self, stars: Stars) -> String {
        let (earned, most) = (stars as usize, Stars::Three as usize);
        match self {
            Self::Unicode => "★".repeat(earned) + &"☆".repeat(most - earned),
            Self::Ascii => format!("{earned}/{most} stars:"),
        }
    }

    fn medal(self, medal: Medal) -> String {
        match self {
            Self::Unicode => format!("{} {medal}: ", medal.symbol()),
            Self::Ascii => format!("{medal}: "),
        }
    }
}

pub fn of_code(challenge: &Challenge) -> Card {
    Card { lines: Vec::new(), command: Some(format!("popnroll --code {challenge}")) }
}

/// The three games of `date`, if any is finished.
pub fn of_day(date: Date, progress: &Progress, alphabet: Alphabet) -> Option<Card> {
    let day = progress.days.0.get(&date)?;
    let result = |part: Part| {
        let Some(kind) = part.kind() else {
            return Some(entry_result(day.sprint.as_ref()?, alphabet));
        };
        let solve = progress.solve(day.solved.get(&kind)?)?;
        let result =
            graded(solve.best()?, solve.par.map(|par| (kind, par, solve.stars())), alphabet);
        let tries = day.tries.get(&kind).map(|tries| format!(" in {tries}")).unwrap_or_default();
        Some(format!("{result}{tries}, {}", help(solve.assistance())))
    };
    let line = |part: Part| {
        let late = if day.timing_of(part) == Timing::Late { ", late" } else { "" };
        format!(
            "{} {}{late}",
            capitalised(part.noun()),
            result(part).unwrap_or("not played".to_owned())
        )
    };
    let lines =
        [format!("popnroll: Daily {date}")].into_iter().chain(Part::ALL.map(line)).collect();
    Some(Card { lines, command: Some(format!("popnroll daily {date}")) })
}

/// What was played, how it went, and a picture of that.
pub fn of_result(session: &AnySession, progress: &Progress, alphabet: Alphabet) -> Card {
    let (name, result, picture, command) = match session {
        AnySession::Level(level) => (
            level.info.name.to_string(),
            challenge_result(&**level, &level.info, level.tries, progress, alphabet),
            cells_to_change(level, alphabet),
            Some(challenge_command(&level.info)),
        ),
        AnySession::Puzzle(puzzle) => (
            puzzle.info.name.to_string(),
            challenge_result(&**puzzle, &puzzle.info, puzzle.tries, progress, alphabet),
            share_of_best(puzzle, alphabet),
            Some(challenge_command(&puzzle.info)),
        ),
        AnySession::List(game) => (
            game_name(game),
            entry_result(&Entry::of(game), alphabet),
            points(game, alphabet),
            game_command(game),
        ),
        AnySession::Gauntlet(session) => {
            let (seed, stake) = (session.gauntlet.seed(), session.gauntlet.stake());
            let flag =
                if stake == Stake::FIRST { String::new() } else { format!(" --stake {stake}") };
            let practice = if session.counting == Counting::Practice { ", practice" } else { "" };
            let name = format!("{}, stake {stake}{practice}", ending(&session.gauntlet));
            (
                name,
                build(&session.gauntlet),
                rounds(&session.gauntlet, alphabet),
                Some(format!("--gauntlet {seed}{flag}")),
            )
        }
    };
    let command = command.map(|arguments| format!("popnroll {arguments}"));
    Card { lines: vec![format!("popnroll: {name}"), result, picture], command }
}

const fn help(assistance: Assistance) -> &'static str {
    match assistance {
        Assistance::Unassisted => "unassisted",
        Assistance::Assisted => "assisted",
    }
}

/// Without a par there are no stars.
fn graded(result: Measure, grade: Option<(Kind, Measure, Stars)>, alphabet: Alphabet) -> String {
    let words = result.in_words();
    match grade {
        Some((kind, par, stars)) => {
            format!("{} {words} ({} {par})", alphabet.stars(stars), kind.par_name())
        }
        None => words,
    }
}

fn challenge_result(
    level: &impl Session,
    info: &ChallengeInfo,
    tries: Tries,
    progress: &Progress,
    alphabet: Alphabet,
) -> String {
    let grade = info.par.zip(level.stars()).map(|(par, stars)| (info.challenge.kind(), par, stars));
    let tries = if tries == Tries::FIRST { String::new() } else { format!(" in {tries}") };
    let result = level
        .result()
        .map_or("Not solved yet".to_owned(), |it| graded(it, grade, alphabet) + &tries);
    let was_hinted = progress.solve(&info.challenge).is_some_and(|solve| solve.hinted.is_some());
    match level.assistance() {
        Assistance::Unassisted if was_hinted => format!("{result}, after an assisted try"),
        assistance => format!("{result}, {}", help(assistance)),
    }
}

fn challenge_command(info: &ChallengeInfo) -> String {
    info.daily()
        .map_or_else(|| format!("--code {}", info.challenge), |it| format!("daily {}", it.date))
}

/// How much of the board was still to change, at the start and after each move.
fn cells_to_change(level: &LevelSession, alphabet: Alphabet) -> String {
    let finish = level.board().grid();
    let count = |game: pipes::Game| {
        game.board().grid().tiles().filter(|&(cell, tile)| finish[cell] != tile).count() as u64
    };
    sparkline(&level.history().positions().map(count).collect::<Vec<_>>(), alphabet, |stretch| {
        stretch.last().copied().unwrap_or(0)
    })
}

/// A graph by push would show when the lines pop.
fn share_of_best(puzzle: &PuzzleSession, alphabet: Alphabet) -> String {
    let score = puzzle.result().map_or(0, Measure::number);
    let filled = score * GAUGE / puzzle.info.par.map_or(score, Measure::number).max(1);
    let [won, _, open] = alphabet.marks();
    (0..GAUGE).map(|cell| if cell < filled { won } else { open }).collect()
}

fn game_name(session: &ListSession) -> String {
    let rules = Some(session.mode.unusual_rules()).filter(|rules| !rules.is_empty());
    let rules = rules.map(|rules| format!(" ({rules})")).unwrap_or_default();
    let comma = if session.mode == Mode::Daily { "" } else { "," };
    format!("{}{rules}{comma} {}", session.mode.label(), session.list.name)
}

fn entry_result(entry: &Entry, alphabet: Alphabet) -> String {
    let medal = entry.medal().map(|it| alphabet.medal(it)).unwrap_or_default();
    let coach = entry.coach.map(|coach| format!(" (coach {coach})")).unwrap_or_default();
    let combo =
        if entry.combo.get() > 1 { format!(", combo {}", entry.combo) } else { String::new() };
    format!("{medal}{}{coach}{combo}, {}", counted(entry.score, "point"), help(entry.assistance))
}

/// The points of each stretch of the game.
fn points(session: &ListSession, alphabet: Alphabet) -> String {
    let mut game = session.history().start().clone();
    let pushes = session.history().moves().filter_map(|position| game.push(position).ok());
    sparkline(&pushes.map(|push| push.points().get()).collect::<Vec<_>>(), alphabet, |it| {
        it.iter().sum()
    })
}

fn game_command(session: &ListSession) -> Option<String> {
    let (list, flag) =
        (&session.list, if session.mode.is_sprint() { "--sprint" } else { "--classic" });
    let is_the_list =
        |bundled: &&lists::Bundled| bundled.questions().is_ok_and(|it| it == list.questions);
    match list.source {
        ListSource::Daily(daily) => Some(format!("daily {}", daily.date)),
        ListSource::Random(_) | ListSource::Shared(_) => Some(format!("{flag} {}", list.seed()?)),
        ListSource::Chosen if let Some(bundled) = lists::ALL.iter().find(is_the_list) => {
            Some(format!("{flag} {}", bundled.short_name()))
        }
        // With a folder, so that no file's name can be taken for a flag or a command.
        ListSource::Chosen => {
            shlex::try_quote(&format!("./{}", list.name)).ok().map(Cow::into_owned)
        }
    }
}

fn build(gauntlet: &Gauntlet) -> String {
    let charms = joined(gauntlet.build().held().map(|(_, held)| held.charm()), ", ");
    if charms.is_empty() { "No charms".to_owned() } else { charms }
}

/// A mark for each round: met, missed or never reached.
fn rounds(gauntlet: &Gauntlet, alphabet: Alphabet) -> String {
    let [won, lost, open] = alphabet.marks();
    let played = gauntlet.results().iter().map(|it| if it.is_met() { won } else { lost });
    let ahead = RoundNumber::all().filter(|&it| it > gauntlet.number()).map(|_| open);
    let best = gauntlet.best_push().map(|it| format!(", best push {}", it.account.push().points()));
    format!("Rounds {}{}", joined(played.chain(ahead), " "), best.unwrap_or_default())
}

/// Where there are too many `values`, a bar stands for a stretch of them.
fn sparkline(values: &[u64], alphabet: Alphabet, of_stretch: fn(&[u64]) -> u64) -> String {
    let stretch = values.len().div_ceil(MOST_BARS).max(1);
    let heights: Vec<_> = values.chunks(stretch).map(of_stretch).collect();
    let top = heights.iter().copied().max().unwrap_or(0).max(1);
    let bars = alphabet.bars();
    let bar = |height: &u64| {
        let level = (height * (bars.len() as u64 - 1)).div_ceil(top);
        usize::try_from(level).ok().and_then(|level| bars.get(level))
    };
    heights.iter().filter_map(bar).collect()
}
