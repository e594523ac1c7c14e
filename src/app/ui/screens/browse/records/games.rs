//! The games behind each sheet of the records, and how one is opened again.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::app::model::content::{Challenge, Pack, campaign};
use crate::app::model::play::{Assistance, Daily, Part, Timing};
use crate::app::model::progress::{Entry, ScoreTable, Solve, TableKey};
use crate::app::text::{Name, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Launch, Requests, Viewing, launch, refuse};
use crate::app::ui::summaries::{daily_result, solve_summary};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{Gauge, concat, emblem};

const NAME_LENGTH: usize = 20;

type Rows = Vec<(Row, KeptGame)>;

pub struct Row {
    pub text: Line<'static>,
    /// It is drawn after the text, where there is room.
    pub gauge: Option<Gauge>,
}

/// A game that the records keep.
pub enum KeptGame {
    Solve(Challenge, Solve),
    Entry(Entry, TableKey, Name),
}

impl KeptGame {
    pub fn open(self, viewing: Viewing, context: &Context) -> Requests {
        let game = match self {
            Self::Solve(challenge, solve) => solve.best_game(&challenge),
            // A retry would show digits that the game has yet to come to.
            Self::Entry(entry, key, _)
                if key.questions.is_none() && context.progress.can_be_resumed(entry.id) =>
            {
                return refuse("This game can still be taken up again; finish or delete it first");
            }
            Self::Entry(entry, key, name) => {
                entry.list(&key, name).and_then(|it| entry.replay(it, key.mode))
            }
        };
        game.map_or_else(refuse, |game| launch(Launch::View(viewing, game)))
    }
}

/// `line`, followed by spaces up to `width`.
pub fn padded(line: impl Into<Line<'static>>, width: usize) -> Line<'static> {
    let line = line.into();
    let spaces = " ".repeat(width.saturating_sub(line.width()).max(1));
    line + Span::raw(spaces)
}

/// As the calendar has it.
pub fn bracketed_if_late(Daily { date, timing }: Daily) -> String {
    if timing == Timing::Late { format!("({date})") } else { date.to_string() }
}

fn solve_row((start, solve): (&Challenge, &Solve), context: &Context) -> (Row, KeptGame) {
    let (theme, name) = (context.theme, solve.name.to_string());
    // A long name keeps its end, where the number is.
    let cut = name.chars().count().saturating_sub(NAME_LENGTH);
    let name = if cut > 0 {
        format!("…{}", name.chars().skip(cut + 1).collect::<String>())
    } else {
        name
    };
    let par = solve.par.map_or("?".to_owned(), |par| par.to_string());
    let head = padded(theme.plain(name), NAME_LENGTH + 1) + theme.plain(format!("{par:>3}   "));
    (
        Row { text: concat([head, solve_summary(solve, theme)]), gauge: None },
        KeptGame::Solve(start.clone(), solve.clone()),
    )
}

fn solves(counts: impl Fn(&Challenge, &Solve) -> bool, context: &Context) -> Rows {
    let mut solves: Vec<_> =
        context.progress.solves.iter().filter(|it| counts(it.0, it.1)).collect();
    // Shorter names first puts level 2 before level 10.
    solves.sort_by_cached_key(|(start, solve)| {
        (start.kind(), solve.name.as_str().len(), solve.name.as_str())
    });
    solves.into_iter().map(|solve| solve_row(solve, context)).collect()
}

pub fn of_campaign(campaign: &Pack, context: &Context) -> Rows {
    let starts = campaign.levels.iter().filter_map(|level| level.start.as_ref().ok());
    let solved = starts.filter_map(|start| context.progress.solves.get_key_value(start));
    solved.map(|solve| solve_row(solve, context)).collect()
}

pub fn of_other_levels(context: &Context) -> Rows {
    let daily: BTreeSet<_> =
        context.progress.days.0.values().flat_map(|day| day.solved.values()).collect();
    solves(
        |start, solve| {
            solve.grade.is_none() && campaign::with(start).is_none() && !daily.contains(start)
        },
        context,
    )
}

pub fn of_free_play(context: &Context) -> Rows {
    solves(|_, solve| solve.grade.is_some(), context)
}

pub fn of_days(context: &Context) -> Rows {
    let days = context.progress.days.0.iter().rev();
    let parts = days.flat_map(|day| Part::ALL.map(|part| (day, part)));
    let rows = parts.filter_map(|((&date, day), part)| {
        let daily = Daily { date, timing: day.timing_of(part) };
        let game = match part {
            Part::Sprint => {
                KeptGame::Entry(day.sprint.clone()?, TableKey::DAILY, Name::new(daily.to_string()))
            }
            Part::Level | Part::Puzzle => {
                let challenge = day.challenge(part)?;
                KeptGame::Solve(challenge.clone(), context.progress.solve(challenge)?.clone())
            }
        };
        let head = context.theme.plain(format!(
            "{:<13}{:<8}",
            bracketed_if_late(daily),
            capitalised(part.noun())
        ));
        Some((
            Row { text: concat([head.into(), daily_result(part, date, context)?]), gauge: None },
            game,
        ))
    });
    rows.collect()
}

pub fn of_table(table: &ScoreTable, context: &Context) -> Rows {
    let theme = context.theme;
    let best = table.entries.iter().map(|entry| entry.score.get()).max().unwrap_or(0);
    let row = |(entry, rank): (&Entry, usize)| {
        let mark = if entry.assistance == Assistance::Assisted { '*' } else { ' ' };
        let text = theme.dim(format!("{rank:>2}."))
            + theme.strong(format!("{:>8}", entry.score))
            + theme.plain(format!("{mark} {:>5}  {} ", entry.combo, entry.own_date()))
            + entry.medal().map(|medal| emblem::label(medal, theme)).unwrap_or_default();
        let name = Name::new(format!("{} of {}", table.key.mode.label(), entry.own_date()));
        let ink = entry.medal().map_or(Ink::Accent, emblem::ink);
        let gauge = Some(Gauge { part: entry.score.get(), whole: best, ink });
        (Row { text, gauge }, KeptGame::Entry(entry.clone(), table.key.clone(), name))
    };
    table.entries.iter().zip(1..).map(row).collect()
}
