//! The games behind each sheet of the records, and how one is opened again.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::app::model::daily::{Daily, Part, Timing};
use crate::app::model::pack::Pack;
use crate::app::model::progress::{Entry, ScoreTable, Solve, TableKey};
use crate::app::model::review::ListGame;
use crate::app::model::session::Assistance;
use crate::app::text::{Name, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, refuse};
use crate::app::ui::screens::daily;
use crate::app::ui::screens::level::{Playable, best_solve, campaign_with};
use crate::app::ui::screens::review::Viewing;
use crate::app::ui::screens::summaries::solve_summary;
use crate::app::ui::widgets::{concat, emblem};
use crate::pipes::Board;
use crate::push_pop::puzzle::Puzzle;

const NAME_LENGTH: usize = 20;

type Rows = Vec<(Line<'static>, KeptGame)>;

type Opening = dyn FnOnce(Viewing, &Context) -> Requests;

pub struct KeptGame(Box<Opening>);

impl KeptGame {
    pub fn open(self, viewing: Viewing, context: &Context) -> Requests {
        self.0(viewing, context)
    }

    fn of_solve<C: Playable>(start: C) -> Self {
        Self(Box::new(move |viewing, context| best_solve(&start, viewing, context)))
    }

    fn of_entry(entry: Entry, key: TableKey, name: Name) -> Self {
        Self(Box::new(move |viewing, context| {
            // A retry would show digits that the game has yet to come to.
            if key.questions.is_none() && context.progress.can_be_resumed(entry.id) {
                return refuse("This game can still be taken up again; finish or delete it first");
            }
            entry.replay(&key).map_or_else(refuse, |(questions, history)| {
                viewing.open(
                    ListGame { questions, mode: key.mode, is_secret: key.questions.is_none() },
                    name,
                    &history,
                    context,
                )
            })
        }))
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

fn solve_row<C: Playable>(
    (start, solve): (&C, &Solve<C>),
    context: &Context,
) -> (Line<'static>, KeptGame) {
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
    (concat([head, solve_summary(solve, theme)]), KeptGame::of_solve(start.clone()))
}

fn solves<C: Playable>(counts: impl Fn(&C, &Solve<C>) -> bool, context: &Context) -> Rows {
    let mut solves: Vec<_> =
        C::solves(&context.progress).iter().filter(|it| counts(it.0, it.1)).collect();
    // Shorter names first puts level 2 before level 10.
    solves.sort_by_cached_key(|(_, solve)| (solve.name.to_string().len(), solve.name.to_string()));
    solves.into_iter().map(|solve| solve_row(solve, context)).collect()
}

pub fn of_campaign<C: Playable>(campaign: &Pack<C>, context: &Context) -> Rows {
    let starts = campaign.levels.iter().filter_map(|level| level.start.as_ref().ok());
    let solved = starts.filter_map(|start| C::solves(&context.progress).get_key_value(start));
    solved.map(|solve| solve_row(solve, context)).collect()
}

pub fn of_other_levels(context: &Context) -> Rows {
    fn others<C: Playable>(daily: &BTreeSet<&C>, context: &Context) -> Rows {
        solves::<C>(
            |start, solve| {
                solve.endless.is_none() && campaign_with(start).is_none() && !daily.contains(start)
            },
            context,
        )
    }
    let days = context.progress.days.0.values();
    let mut rows = others(&days.clone().filter_map(|day| day.level.as_ref()).collect(), context);
    rows.extend(others(&days.filter_map(|day| day.puzzle.as_deref()).collect(), context));
    rows
}

pub fn of_endless(context: &Context) -> Rows {
    let mut rows = solves::<Board>(|_, solve| solve.endless.is_some(), context);
    rows.extend(solves::<Puzzle>(|_, solve| solve.endless.is_some(), context));
    rows
}

pub fn of_days(context: &Context) -> Rows {
    let days = context.progress.days.0.iter().rev();
    let parts = days.flat_map(|day| Part::ALL.map(|part| (day, part)));
    let rows = parts.filter_map(|((&date, day), part)| {
        let daily = Daily { date, timing: day.timing_of(part) };
        let game = match part {
            Part::Sprint => KeptGame::of_entry(
                day.sprint.clone()?,
                TableKey::DAILY,
                Name::new(daily.to_string()),
            ),
            Part::Level => KeptGame::of_solve(day.level?),
            Part::Puzzle => KeptGame::of_solve(*day.puzzle.clone()?),
        };
        let head = context.theme.plain(format!(
            "{:<13}{:<8}",
            bracketed_if_late(daily),
            capitalised(part.noun())
        ));
        Some((concat([head.into(), daily::result(part, date, context)?]), game))
    });
    rows.collect()
}

pub fn of_table(table: &ScoreTable, context: &Context) -> Rows {
    let theme = context.theme;
    let row = |(entry, rank): (&Entry, usize)| {
        let mark = if entry.assistance == Assistance::Assisted { '*' } else { ' ' };
        let line = theme.dim(format!("{rank:>2}."))
            + theme.strong(format!("{:>8}", entry.score))
            + theme.plain(format!("{mark} {:>5}  {} ", entry.combo, entry.own_date()))
            + entry.medal().map(|medal| emblem::label(medal, theme)).unwrap_or_default();
        let name = Name::new(format!("{} of {}", table.key.mode.label(), entry.own_date()));
        (line, KeptGame::of_entry(entry.clone(), table.key.clone(), name))
    };
    table.entries.iter().zip(1..).map(row).collect()
}
