//! What each sheet of the records holds. No row is wider than 40 columns.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::app::model::campaign;
use crate::app::model::challenge::{Grade, TileSet};
use crate::app::model::mode::Mode;
use crate::app::model::pack::{Pack, Tally};
use crate::app::model::progress::{Entry, ScoreTable, Solve};
use crate::app::model::session::Assistance;
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screens::level::{Playable, campaign_with};
use crate::app::ui::screens::summaries::{pack_tally, solve_summary, sprint_summary};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{concat, emblem};
use crate::pipes::{Board, Stars};
use crate::push_pop::Rules;
use crate::push_pop::puzzle::Puzzle;

#[derive(Clone, Copy)]
pub enum Sheet {
    Campaign,
    Twists,
    Puzzles,
    OtherLevels,
    Endless,
    Daily,
    /// By its index among the tables.
    Scores(usize),
}

pub struct Contents {
    pub heading: Line<'static>,
    pub columns: &'static str,
    pub rows: Vec<Line<'static>>,
}

pub fn sheets(context: &Context) -> Vec<Sheet> {
    let tables = (0..context.progress.tables.len()).map(Sheet::Scores);
    [
        Sheet::Campaign,
        Sheet::Twists,
        Sheet::Puzzles,
        Sheet::OtherLevels,
        Sheet::Endless,
        Sheet::Daily,
    ]
    .into_iter()
    .chain(tables)
    .collect()
}

impl Sheet {
    pub fn label(self, context: &Context) -> String {
        match self {
            Self::Campaign => "Roll the Ball".to_owned(),
            Self::Twists => "Twists".to_owned(),
            Self::Puzzles => "Puzzles".to_owned(),
            Self::OtherLevels => "Other levels".to_owned(),
            Self::Endless => "Endless".to_owned(),
            Self::Daily => "Daily".to_owned(),
            Self::Scores(index) => table_name(&context.progress.tables[index]),
        }
    }

    pub fn contents(self, context: &Context) -> Contents {
        let theme = context.theme;
        let (aside, columns, rows) = match self {
            Self::Campaign => chapters(&campaign::campaign(), context),
            Self::Twists => chapters(&campaign::twists(), context),
            Self::Puzzles => chapters(&campaign::puzzles(), context),
            Self::OtherLevels => {
                let days = context.progress.days.0.values();
                let levels = other_levels(
                    &days.clone().filter_map(|it| it.level.as_ref()).collect(),
                    context,
                );
                let puzzles =
                    other_levels(&days.filter_map(|it| it.puzzle.as_deref()).collect(), context);
                (Line::default(), "Level                Par   Best", [levels, puzzles].concat())
            }
            Self::Endless => {
                let levels = endless::<Board>(grade_name, context);
                let puzzles = endless::<Puzzle>(|grade| format!("Puzzle, {grade}"), context);
                (Line::default(), "Size Difficulty   Solved   At par", [levels, puzzles].concat())
            }
            Self::Daily => {
                let streak = counted(context.progress.days.streak(context.today), "day");
                (
                    theme.field("Streak: ", streak),
                    "Date        Sprint        Level   Puzzle",
                    days(context),
                )
            }
            Self::Scores(index) => {
                let table = &context.progress.tables[index];
                let is_marked =
                    table.entries.iter().any(|entry| entry.assistance == Assistance::Assisted);
                let note = is_marked.then(|| theme.dim("* assisted").into());
                let rows = table
                    .entries
                    .iter()
                    .zip(1..)
                    .map(|(entry, rank)| score_row(entry, rank, theme));
                (
                    theme.dim(unusual_rules(table)).into(),
                    "      Score  Combo  Date",
                    rows.chain(note).collect(),
                )
            }
        };
        Contents {
            heading: concat([theme.strong(self.label(context)) + theme.plain("  "), aside]),
            columns,
            rows,
        }
    }
}

fn table_name(table: &ScoreTable) -> String {
    let list =
        if table.key.questions.is_some() { table.name.to_string() } else { "random".to_owned() };
    match table.key.mode {
        Mode::Classic(_) => format!("Classic {list}"),
        Mode::Sprint => format!("Sprint {list}"),
        Mode::Daily => "Daily sprints".to_owned(),
    }
}

fn unusual_rules(table: &ScoreTable) -> String {
    match table.key.mode {
        Mode::Classic(rules) if rules != Rules::STANDARD => {
            format!("{0}x{0}, depth {1}, preview {2}", rules.size(), rules.depth(), rules.preview())
        }
        _ => String::new(),
    }
}

/// `line`, followed by spaces up to `width`.
fn padded(line: impl Into<Line<'static>>, width: usize) -> Line<'static> {
    let line = line.into();
    let spaces = " ".repeat(width.saturating_sub(line.width()).max(1));
    line + Span::raw(spaces)
}

fn score_row(entry: &Entry, rank: usize, theme: Theme) -> Line<'static> {
    let mark = if entry.assistance == Assistance::Assisted { '*' } else { ' ' };
    theme.dim(format!("{rank:>2}."))
        + theme.strong(format!("{:>8}", entry.score))
        + theme.plain(format!("{mark} {:>5}  {} ", entry.combo, entry.date))
        + entry.medal().map(|medal| emblem::label(medal, theme)).unwrap_or_default()
}

/// The aside, the columns and the rows of a campaign's sheet.
fn chapters<C: Playable>(
    campaign: &Pack<C>,
    context: &Context,
) -> (Line<'static>, &'static str, Vec<Line<'static>>) {
    let theme = context.theme;
    let rows = campaign.chapters.iter().map(|chapter| {
        let tally = Tally::of(
            campaign.levels.get(chapter.levels.clone()).unwrap_or_default(),
            &context.progress,
        );
        let (tone, star) =
            if tally.solved > 0 { (Tone::Plain, Tone::Gold) } else { (Tone::Dim, Tone::Dim) };
        let name = chapter.name.as_ref().map(ToString::to_string).unwrap_or_default();
        theme.dim(format!("{:>2}. ", chapter.number))
            + theme.span(tone, format!("{name:<20} {:>2}/{}", tally.solved, tally.levels))
            + theme.span(star, format!("   {:>2}/{} ★", tally.stars, tally.most_stars()))
    });
    let [solved, stars] = pack_tally(campaign, context);
    (
        concat([solved + theme.plain("  "), stars]),
        "    Chapter             Solved   Stars",
        rows.collect(),
    )
}

fn other_levels<C: Playable>(daily: &BTreeSet<&C>, context: &Context) -> Vec<Line<'static>> {
    const NAME_LENGTH: usize = 20;
    let theme = context.theme;
    let is_other = |&(start, solve): &(&C, &Solve<C>)| {
        solve.endless.is_none() && campaign_with(start).is_none() && !daily.contains(start)
    };
    let others = C::solves(&context.progress).iter().filter(is_other);
    let mut solves: Vec<_> = others.map(|(_, solve)| (solve.name.to_string(), solve)).collect();
    // Shorter names first puts level 2 before level 10.
    solves.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
    let row = |(name, solve): (String, &Solve<C>)| {
        // A long name keeps its end, where the number is.
        let cut = name.chars().count().saturating_sub(NAME_LENGTH);
        let name = if cut > 0 {
            format!("…{}", name.chars().skip(cut + 1).collect::<String>())
        } else {
            name
        };
        let par = solve.par.map_or("?".to_owned(), |par| par.to_string());
        concat([
            padded(theme.plain(name), 21) + theme.plain(format!("{par:>3}   ")),
            solve_summary(solve, theme),
        ])
    };
    solves.into_iter().map(row).collect()
}

fn endless<C: Playable>(name: fn(C::Grade) -> String, context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let row = |grade| {
        let solves =
            C::solves(&context.progress).values().filter(|solve| solve.endless == Some(grade));
        let at_par = solves.clone().filter(|solve| solve.stars() == Stars::Three).count();
        let solved = solves.count();
        (solved > 0)
            .then(|| theme.plain(format!("{:<18} {solved:>5}   {at_par:>6}", name(grade))).into())
    };
    C::grades().filter_map(row).collect()
}

fn grade_name(grade: Grade) -> String {
    let tiles = if grade.tiles == TileSet::Twisted { " twists" } else { "" };
    format!("{}  {}{tiles}", grade.size, capitalised(grade.difficulty))
}

fn in_short(solve: &Solve<Board>, theme: Theme) -> Line<'static> {
    theme.stars(solve.stars())
        + solve.best().map(|best| theme.plain(format!(" {best}"))).unwrap_or_default()
}

fn days(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let none = || theme.dim('-').into();
    let rows = context.progress.days.0.iter().rev().map(|(date, day)| {
        let solve = day.level.and_then(|board| context.progress.solves.get(&board));
        let cleared = day.puzzle.as_deref().and_then(|puzzle| context.progress.solve(puzzle));
        concat([
            padded(theme.plain(date), 12),
            padded(day.sprint.as_ref().map_or_else(none, |it| sprint_summary(it, theme)), 14),
            padded(solve.map_or_else(none, |solve| in_short(solve, theme)), 8),
            cleared.map_or_else(none, |solve| theme.stars(solve.stars())),
        ])
    });
    rows.collect()
}
