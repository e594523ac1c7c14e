//! What each sheet of the records holds. No row is wider than 40 columns.

use std::collections::BTreeSet;

use ratatui::text::{Line, Span};

use crate::app::model::campaign::campaign;
use crate::app::model::mode::Mode;
use crate::app::model::pack::Tally;
use crate::app::model::progress::{Entry, ScoreTable, Solve};
use crate::app::model::session::{Assistance, Grade};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screens::summaries::{pack_tally, solve_summary, sprint_summary};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::concat;
use crate::pipes::Stars;
use crate::push_pop::Rules;

#[derive(Clone, Copy)]
pub enum Sheet {
    Campaign,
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
    [Sheet::Campaign, Sheet::OtherLevels, Sheet::Endless, Sheet::Daily]
        .into_iter()
        .chain(tables)
        .collect()
}

impl Sheet {
    pub fn label(self, context: &Context) -> String {
        match self {
            Self::Campaign => "Campaign".to_owned(),
            Self::OtherLevels => "Other levels".to_owned(),
            Self::Endless => "Endless".to_owned(),
            Self::Daily => "Daily".to_owned(),
            Self::Scores(index) => table_name(&context.progress.tables[index]),
        }
    }

    pub fn contents(self, context: &Context) -> Contents {
        let theme = context.theme;
        let (aside, columns, rows) = match self {
            Self::Campaign => {
                let [solved, stars] = pack_tally(&campaign(), context);
                (
                    concat([solved + theme.plain("  "), stars]),
                    "    Chapter             Solved   Stars",
                    chapters(context),
                )
            }
            Self::OtherLevels => {
                (Line::default(), "Level                Par   Best", other_levels(context))
            }
            Self::Endless => {
                (Line::default(), "Size Difficulty   Solved   At par", endless(context))
            }
            Self::Daily => {
                let streak = counted(context.progress.days.streak(context.today), "day");
                (theme.field("Streak: ", streak), "Date        Sprint        Level", days(context))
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
        + theme.plain(format!("{mark} {:>5}  {}", entry.combo, entry.date))
        + entry.medal().map(|medal| theme.gold(format!("  {medal}"))).unwrap_or_default()
}

fn chapters(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let campaign = campaign();
    let rows = campaign.chapters.iter().map(|chapter| {
        let tally = Tally::of(
            campaign.levels.get(chapter.levels.clone()).unwrap_or_default(),
            &context.progress,
        );
        let (tone, star) =
            if tally.solved > 0 { (Tone::Plain, Tone::Gold) } else { (Tone::Dim, Tone::Dim) };
        theme.dim(format!("{:>2}. ", chapter.number))
            + theme.span(tone, format!("{:<20} {:>2}/{}", chapter.name, tally.solved, tally.levels))
            + theme.span(star, format!("   {:>2}/{} ★", tally.stars, tally.most_stars()))
    });
    rows.collect()
}

fn other_levels(context: &Context) -> Vec<Line<'static>> {
    const NAME_LENGTH: usize = 20;
    let theme = context.theme;
    let campaign = campaign();
    let daily: BTreeSet<_> =
        context.progress.days.0.values().filter_map(|day| day.level.as_ref()).collect();
    let is_other = |&(board, solve): &(_, &Solve)| {
        solve.endless.is_none() && campaign.find(board).is_none() && !daily.contains(&board)
    };
    let mut solves: Vec<_> = context
        .progress
        .solves
        .iter()
        .filter(is_other)
        .map(|(_, solve)| (solve.name.to_string(), solve))
        .collect();
    // Shorter names first puts level 2 before level 10.
    solves.sort_by(|(one, _), (other, _)| (one.len(), one).cmp(&(other.len(), other)));
    let row = |(name, solve): (String, &Solve)| {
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

fn endless(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let row = |grade: Grade| {
        let solves = context.progress.solves.values().filter(|solve| solve.endless == Some(grade));
        let at_par = solves.clone().filter(|solve| solve.stars() == Stars::Three).count();
        let (solved, difficulty) = (solves.count(), capitalised(grade.difficulty));
        (solved > 0).then(|| {
            theme
                .plain(format!("{}  {difficulty:<12} {solved:>6}   {at_par:>6}", grade.size))
                .into()
        })
    };
    Grade::all().filter_map(row).collect()
}

fn days(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let none = || theme.dim('-').into();
    let rows = context.progress.days.0.iter().rev().map(|(date, day)| {
        let solve = day.level.and_then(|board| context.progress.solves.get(&board));
        concat([
            padded(theme.plain(date), 12),
            padded(day.sprint.as_ref().map_or_else(none, |it| sprint_summary(it, theme)), 14),
            solve.map_or_else(none, |solve| solve_summary(solve, theme)),
        ])
    });
    rows.collect()
}
