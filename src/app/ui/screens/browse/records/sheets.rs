//! What each sheet of the records holds. No row is wider than 41 columns.

use std::sync::Arc;

use ratatui::text::Line;

use super::games::{self, KeptGame, Row, padded};
use super::gauntlets;
use crate::app::model::content::{Grade, Kind, LevelGrade, Pack, TileSet, campaign};
use crate::app::model::play::{Assistance, Daily, Mode, Part};
use crate::app::model::progress::{ScoreTable, Solve, Tally};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::summaries::{pack_tally, sprint_summary};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{Gauge, concat};
use crate::pipes::Stars;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sheet {
    Overview,
    Campaign,
    Twists,
    Puzzles,
    Gauntlet,
    Charms,
    OtherLevels,
    FreePlay,
    Training(Kind),
    Daily,
    /// By its index among the tables.
    Scores(usize),
}

pub struct Contents {
    pub heading: Line<'static>,
    pub columns: &'static str,
    pub rows: Vec<Row>,
}

const LEVEL_COLUMNS: &str = "Level                Par   Best";
const SCORE_COLUMNS: &str = "      Score  Combo  Date";

fn rows_of(games: Vec<(Row, KeptGame)>) -> Vec<Row> {
    games.into_iter().map(|(row, _)| row).collect()
}

pub fn sheets(context: &Context) -> Vec<Sheet> {
    let tables = (0..context.progress.tables.len()).map(Sheet::Scores);
    let others =
        [Sheet::OtherLevels, Sheet::FreePlay, Sheet::Daily, Sheet::Gauntlet, Sheet::Charms];
    let ratings = [Kind::Level, Kind::Puzzle].map(Sheet::Training);
    [Sheet::Overview]
        .into_iter()
        .chain(Sheet::CAMPAIGNS)
        .chain(ratings)
        .chain(others)
        .chain(tables)
        .collect()
}

impl Sheet {
    pub const CAMPAIGNS: [Self; 3] = [Self::Campaign, Self::Twists, Self::Puzzles];

    pub fn campaign(self) -> Option<Arc<Pack>> {
        match self {
            Self::Campaign => Some(campaign::levels()),
            Self::Twists => Some(campaign::twists()),
            Self::Puzzles => Some(campaign::puzzles()),
            _ => None,
        }
    }

    pub fn label(self, context: &Context) -> String {
        match self {
            Self::Overview => "Overview".to_owned(),
            Self::Campaign => "Roll the Ball".to_owned(),
            Self::Twists => "Twists".to_owned(),
            Self::Puzzles => "Puzzles".to_owned(),
            Self::Gauntlet => "Gauntlet".to_owned(),
            Self::Charms => "Charms".to_owned(),
            Self::OtherLevels => "Other levels".to_owned(),
            Self::FreePlay => "Free play".to_owned(),
            Self::Training(Kind::Level) => "Level rating".to_owned(),
            Self::Training(Kind::Puzzle) => "Puzzle rating".to_owned(),
            Self::Daily => "Daily".to_owned(),
            Self::Scores(index) => table_name(&context.progress.tables[index]),
        }
    }

    pub const fn has_games(self) -> bool {
        !matches!(self, Self::Overview | Self::Training(_) | Self::Gauntlet | Self::Charms)
    }

    /// The games behind it, each with its row.
    pub fn games(self, context: &Context) -> Vec<(Row, KeptGame)> {
        match self {
            Self::Overview | Self::Campaign | Self::Twists | Self::Puzzles => {
                self.campaign().map(|it| games::of_campaign(&it, context)).unwrap_or_default()
            }
            Self::Training(_) | Self::Gauntlet | Self::Charms => Vec::new(),
            Self::OtherLevels => games::of_other_levels(context),
            Self::FreePlay => games::of_free_play(context),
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
            Self::Overview | Self::Training(_) => Default::default(),
            Self::Campaign | Self::Twists | Self::Puzzles => {
                self.campaign().map(|it| chapters(&it, context)).unwrap_or_default()
            }
            Self::Gauntlet => gauntlets::stakes(context),
            Self::Charms => gauntlets::charms(context),
            Self::OtherLevels => (Line::default(), LEVEL_COLUMNS, rows_of(self.games(context))),
            Self::FreePlay => {
                (Line::default(), "Size Difficulty   Solved   At par", free_play(context))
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
                let note =
                    is_marked.then(|| Row { text: theme.dim("* assisted").into(), gauge: None });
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
fn chapters(campaign: &Pack, context: &Context) -> (Line<'static>, &'static str, Vec<Row>) {
    let theme = context.theme;
    let rows = campaign.chapters.iter().map(|chapter| {
        let tally = Tally::of(
            campaign.levels.get(chapter.levels.clone()).unwrap_or_default(),
            &context.progress,
        );
        let (tone, star) =
            if tally.solved > 0 { (Tone::Plain, Tone::Gold) } else { (Tone::Dim, Tone::Dim) };
        let name = chapter.name.as_ref().map(ToString::to_string).unwrap_or_default();
        let text = theme.dim(format!("{:>2}. ", chapter.number))
            + theme.span(tone, format!("{name:<20} {:>2}/{}", tally.solved, tally.levels))
            + theme.span(star, format!("   {:>2}/{} ★", tally.stars, tally.most_stars()));
        let gauge =
            Gauge { part: tally.stars as u64, whole: tally.most_stars() as u64, ink: Ink::Gold };
        Row { text, gauge: Some(gauge) }
    });
    let [solved, stars] = pack_tally(campaign, context);
    (
        concat([solved + theme.plain("  "), stars]),
        "    Chapter             Solved   Stars",
        rows.collect(),
    )
}

fn free_play(context: &Context) -> Vec<Row> {
    let theme = context.theme;
    let row = |grade| {
        let solves = context.progress.solves.values().filter(|solve| solve.grade == Some(grade));
        let at_par = solves.clone().filter(|solve| solve.stars() == Stars::Three).count();
        let solved = solves.count();
        (solved > 0).then(|| Row {
            text: theme
                .plain(format!("{:<18} {solved:>5}   {at_par:>6}", grade_name(grade)))
                .into(),
            gauge: Some(Gauge { part: at_par as u64, whole: solved as u64, ink: Ink::Gold }),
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

fn days(context: &Context) -> Vec<Row> {
    let theme = context.theme;
    let none = || theme.dim('-').into();
    let rows = context.progress.days.0.iter().rev().map(|(date, day)| {
        let [solve, cleared] =
            [Part::Level, Part::Puzzle].map(|it| context.progress.solve(day.challenge(it)?));
        let text = concat([
            padded(
                theme.plain(games::bracketed_if_late(Daily { date: *date, timing: day.timing })),
                13,
            ),
            padded(day.sprint.as_ref().map_or_else(none, |it| sprint_summary(it, theme)), 14),
            padded(solve.map_or_else(none, |solve| in_short(solve, theme)), 7),
            cleared.map_or_else(none, |solve| theme.stars(solve.stars())),
        ]);
        let done = Part::ALL.into_iter().filter(|&part| day.has(part)).count();
        Row {
            text,
            gauge: Some(Gauge { part: done as u64, whole: Part::ALL.len() as u64, ink: Ink::Good }),
        }
    });
    rows.collect()
}
