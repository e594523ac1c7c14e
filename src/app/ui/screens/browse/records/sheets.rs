//! What each sheet of the records holds. No row is wider than 40 columns.

use ratatui::text::Line;

use super::games::{self, KeptGame, padded};
use crate::app::model::content::{Grade, LevelGrade, Pack, TileSet, campaign};
use crate::app::model::play::{Assistance, Daily, Mode, Part};
use crate::app::model::progress::{ScoreTable, Solve, Tally};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::summaries::{pack_tally, sprint_summary};
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::concat;
use crate::pipes::Stars;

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

const LEVEL_COLUMNS: &str = "Level                Par   Best";
const SCORE_COLUMNS: &str = "      Score  Combo  Date";

fn rows_of(games: Vec<(Line<'static>, KeptGame)>) -> Vec<Line<'static>> {
    games.into_iter().map(|(row, _)| row).collect()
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

    /// The games behind it, each with its row.
    pub fn games(self, context: &Context) -> Vec<(Line<'static>, KeptGame)> {
        match self {
            Self::Campaign => games::of_campaign(&campaign::levels(), context),
            Self::Twists => games::of_campaign(&campaign::twists(), context),
            Self::Puzzles => games::of_campaign(&campaign::puzzles(), context),
            Self::OtherLevels => games::of_other_levels(context),
            Self::Endless => games::of_endless(context),
            Self::Daily => games::of_days(context),
            Self::Scores(index) => games::of_table(&context.progress.tables[index], context),
        }
    }

    pub const fn game_columns(self) -> &'static str {
        match self {
            Self::Daily => "Date         Game    Result",
            Self::Scores(_) => SCORE_COLUMNS,
            _ => LEVEL_COLUMNS,
        }
    }

    pub fn contents(self, context: &Context) -> Contents {
        let theme = context.theme;
        let (aside, columns, rows) = match self {
            Self::Campaign => chapters(&campaign::levels(), context),
            Self::Twists => chapters(&campaign::twists(), context),
            Self::Puzzles => chapters(&campaign::puzzles(), context),
            Self::OtherLevels => (Line::default(), LEVEL_COLUMNS, rows_of(self.games(context))),
            Self::Endless => {
                (Line::default(), "Size Difficulty   Solved   At par", endless(context))
            }
            Self::Daily => {
                let streak = counted(context.progress.days.streak(context.today), "day");
                (
                    theme.field("Streak: ", streak),
                    "Date         Sprint        Level  Puzzle",
                    days(context),
                )
            }
            Self::Scores(index) => {
                let table = &context.progress.tables[index];
                let is_marked =
                    table.entries.iter().any(|entry| entry.assistance == Assistance::Assisted);
                let note = is_marked.then(|| theme.dim("* assisted").into());
                let rows = rows_of(self.games(context)).into_iter().chain(note).collect();
                (theme.dim(table.key.mode.unusual_rules()).into(), SCORE_COLUMNS, rows)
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

/// The aside, the columns and the rows of a campaign's sheet.
fn chapters(
    campaign: &Pack,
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

fn endless(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let row = |grade| {
        let solves = context.progress.solves.values().filter(|solve| solve.endless == Some(grade));
        let at_par = solves.clone().filter(|solve| solve.stars() == Stars::Three).count();
        let solved = solves.count();
        (solved > 0).then(|| {
            theme.plain(format!("{:<18} {solved:>5}   {at_par:>6}", grade_name(grade))).into()
        })
    };
    Grade::all().filter_map(row).collect()
}

fn grade_name(grade: Grade) -> String {
    match grade {
        Grade::Level(LevelGrade { size, difficulty, tiles }) => {
            let tiles = if tiles == TileSet::Twisted { " twists" } else { "" };
            format!("{size}  {}{tiles}", capitalised(difficulty))
        }
        Grade::Puzzle(grade) => format!("Puzzle, {grade}"),
    }
}

fn in_short(solve: &Solve, theme: Theme) -> Line<'static> {
    theme.stars(solve.stars())
        + solve.best().map(|best| theme.plain(format!(" {best}"))).unwrap_or_default()
}

fn days(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let none = || theme.dim('-').into();
    let rows = context.progress.days.0.iter().rev().map(|(date, day)| {
        let [solve, cleared] =
            [Part::Level, Part::Puzzle].map(|it| context.progress.solve(day.challenge(it)?));
        concat([
            padded(
                theme.plain(games::bracketed_if_late(Daily { date: *date, timing: day.timing })),
                13,
            ),
            padded(day.sprint.as_ref().map_or_else(none, |it| sprint_summary(it, theme)), 14),
            padded(solve.map_or_else(none, |solve| in_short(solve, theme)), 7),
            cleared.map_or_else(none, |solve| theme.stars(solve.stars())),
        ])
    });
    rows.collect()
}
