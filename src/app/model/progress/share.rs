//! A result in a few lines that give nothing away, to paste to a friend.

use std::borrow::Cow;

use super::Progress;
use super::scores::Medal;
use crate::app::model::content::{Measure, lists};
use crate::app::model::play::gauntlet_words::ending;
use crate::app::model::play::{
    AnySession, Assistance, ChallengeInfo, Counting, LevelSession, ListSession, ListSource, Mode,
    PuzzleSession, Session,
};
use crate::app::text::{counted, joined};
use crate::pipes;
use crate::push_pop::gauntlet::{Gauntlet, RoundNumber, Stake};
use crate::stars::Stars;

/// The full block is left out, since it stands taller than the others in many fonts.
const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const MOST_BARS: usize = 25;
const GAUGE: u64 = 10;

/// What was played, how it went, a picture of that, and the command that plays it.
pub fn lines(session: &AnySession, progress: &Progress) -> Vec<String> {
    let (name, result, picture, command) = match session {
        AnySession::Level(level) => (
            level.info.name.to_string(),
            challenge_result(&**level, &level.info, progress),
            cells_to_change(level),
            Some(challenge_command(&level.info)),
        ),
        AnySession::Puzzle(puzzle) => (
            puzzle.info.name.to_string(),
            challenge_result(&**puzzle, &puzzle.info, progress),
            share_of_best(puzzle),
            Some(challenge_command(&puzzle.info)),
        ),
        AnySession::List(game) => {
            (game_name(game), game_result(game), points(game), game_command(game))
        }
        AnySession::Gauntlet(session) => {
            let (seed, stake) = (session.gauntlet.seed(), session.gauntlet.stake());
            let flag =
                if stake == Stake::FIRST { String::new() } else { format!(" --stake {stake}") };
            let practice = if session.counting == Counting::Practice { ", practice" } else { "" };
            let name = format!("{}, stake {stake}{practice}", ending(&session.gauntlet));
            (
                name,
                build(&session.gauntlet),
                rounds(&session.gauntlet),
                Some(format!("--gauntlet {seed}{flag}")),
            )
        }
    };
    let command = command.map(|arguments| format!("popnroll {arguments}"));
    [format!("popnroll: {name}"), result, picture].into_iter().chain(command).collect()
}

const fn help(assistance: Assistance) -> &'static str {
    match assistance {
        Assistance::Unassisted => "unassisted",
        Assistance::Assisted => "assisted",
    }
}

fn challenge_result(level: &impl Session, info: &ChallengeInfo, progress: &Progress) -> String {
    let result = match (level.result(), info.par.zip(level.stars())) {
        (Some(result), Some((par, stars))) => {
            let earned = stars as usize;
            let stars = "★".repeat(earned) + &"☆".repeat(Stars::Three as usize - earned);
            format!("{stars} {} ({} {par})", result.in_words(), info.challenge.kind().par_name())
        }
        (Some(result), None) => result.in_words(),
        (None, _) => "Not solved yet".to_owned(),
    };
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
fn cells_to_change(level: &LevelSession) -> String {
    let finish = level.board().grid();
    let count = |game: pipes::Game| {
        game.board().grid().tiles().filter(|&(cell, tile)| finish[cell] != tile).count() as u64
    };
    sparkline(&level.history().positions().map(count).collect::<Vec<_>>(), |stretch| {
        stretch.last().copied().unwrap_or(0)
    })
}

/// A graph by push would show when the lines pop.
fn share_of_best(puzzle: &PuzzleSession) -> String {
    let score = puzzle.result().map_or(0, Measure::number);
    let filled = score * GAUGE / puzzle.info.par.map_or(score, Measure::number).max(1);
    (0..GAUGE).map(|cell| if cell < filled { '■' } else { '·' }).collect()
}

fn game_name(session: &ListSession) -> String {
    let rules = Some(session.mode.unusual_rules()).filter(|rules| !rules.is_empty());
    let rules = rules.map(|rules| format!(" ({rules})")).unwrap_or_default();
    let comma = if session.mode == Mode::Daily { "" } else { "," };
    format!("{}{rules}{comma} {}", session.mode.label(), session.list.name)
}

fn game_result(session: &ListSession) -> String {
    let (score, combo) = (session.game().score(), session.game().best_combo());
    let medal = session.coach.and_then(|coach| Medal::won(score, coach));
    let medal = medal.map(|medal| format!("{} {medal}: ", medal.symbol())).unwrap_or_default();
    let coach = session.coach.map(|coach| format!(" (coach {coach})")).unwrap_or_default();
    let help = help(session.attempt().assistance);
    let combo = if combo.get() > 1 { format!(", combo {combo}") } else { String::new() };
    format!("{medal}{}{coach}{combo}, {help}", counted(score, "point"))
}

/// The points of each stretch of the game.
fn points(session: &ListSession) -> String {
    let mut game = session.history().start().clone();
    let pushes = session.history().moves().filter_map(|position| game.push(position).ok());
    sparkline(&pushes.map(|push| push.points().get()).collect::<Vec<_>>(), |it| it.iter().sum())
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
fn rounds(gauntlet: &Gauntlet) -> String {
    let played = gauntlet.results().iter().map(|it| if it.is_met() { '■' } else { '×' });
    let ahead = RoundNumber::all().filter(|&it| it > gauntlet.number()).map(|_| '·');
    let best = gauntlet.best_push().map(|it| format!(", best push {}", it.account.push().points()));
    format!("Rounds {}{}", joined(played.chain(ahead), " "), best.unwrap_or_default())
}

/// Where there are too many `values`, a bar stands for a stretch of them.
fn sparkline(values: &[u64], of_stretch: fn(&[u64]) -> u64) -> String {
    let stretch = values.len().div_ceil(MOST_BARS).max(1);
    let heights: Vec<_> = values.chunks(stretch).map(of_stretch).collect();
    let top = heights.iter().copied().max().unwrap_or(0).max(1);
    let bar = |height: &u64| {
        let level = (height * (BARS.len() as u64 - 1)).div_ceil(top);
        usize::try_from(level).ok().and_then(|level| BARS.get(level))
    };
    heights.iter().filter_map(bar).collect()
}
