//! The previews of Training's pages and items.

use ratatui::text::Line;

use super::super::items::training::{TrainingPage, is_twist, label};
use super::super::preview_card::{Picture, Preview};
use super::super::samples::{combo, sample, sample_of};
use crate::app::model::content::{Grade, Kind, TileSet};
use crate::app::model::play::{Exercise, motif_idea};
use crate::app::model::progress::Offset;
use crate::app::ui::context::Context;
use crate::pipes::Size;

pub fn of_page(page: TrainingPage, context: &Context) -> Preview {
    let boards = |tiles, size: Option<Size>, blurb| {
        let counts = |grade| matches!(grade, Grade::Level(it) if it.tiles == tiles && size.is_none_or(|size| size == it.size));
        Preview::new(sample_of(tiles, size.unwrap_or(Size::STANDARD)), page.label(), blurb)
            .and(solved(context, counts))
    };
    let free = |kind| {
        Preview::new(picture(kind), page.label(), "Unrated, for stars, and as hard as you like.")
            .and(solved(context, |it| it.kind() == kind))
    };
    match page {
        TrainingPage::Exercises(kind) => {
            let blurb = format!(
                "Fresh {}s that suit you, and a rating that shows you improving.",
                kind.noun()
            );
            Preview::new(picture(kind), page.label(), &blurb).and(standing(kind, context))
        }
        TrainingPage::Motifs(kind) => {
            let ranked = context.progress.training(kind).ranked_motifs();
            let weakest = ranked.last().filter(|_| ranked.len() > 1);
            Preview::new(
                picture(kind),
                page.label(),
                "One idea at a time. You know what to look for, so it is unrated.",
            )
            .and(weakest.map(|(motif, _)| context.theme.field("Weakest: ", motif)))
        }
        TrainingPage::TwistMotifs => Preview::new(
            sample_of(TileSet::Twisted, Size::STANDARD),
            page.label(),
            "Walls, gems, crossings, cogs and portals.",
        ),
        TrainingPage::PuzzleGrades => free(Kind::Puzzle),
        TrainingPage::TileSets => free(Kind::Level),
        TrainingPage::Sizes(tiles @ TileSet::Classic) => {
            boards(tiles, None, "Pipes, plain tiles and bolts.")
        }
        TrainingPage::Sizes(tiles) => {
            boards(tiles, None, "Each has a twist or two, and they matter.")
        }
        TrainingPage::Difficulties(tiles, size) => {
            boards(tiles, Some(size), "Choose how hard next.")
        }
    }
}

/// A challenge that is under way shows its board.
pub fn of_exercise(kind: Kind, exercise: Exercise, context: &Context) -> Preview {
    let (training, theme) = (context.progress.training(kind), context.theme);
    let assigned =
        training.assignment_in(exercise).map(|it| Picture::of(&(&it.rated.challenge).into()));
    let best = if kind == Kind::Level { "Make par" } else { "Find the best score" };
    let (picture, blurb, progress) = match exercise {
        Exercise::Rated => {
            (picture(kind), format!("{best} at the first try to win."), standing(kind, context))
        }
        Exercise::Streak => {
            let now = Some(training.streak.length)
                .filter(|&it| it > 0)
                .map(|it| theme.field("Now: ", it));
            let progress = now.into_iter().chain([theme.field("Best: ", training.streak.best)]);
            (
                picture(kind),
                "Each is harder than the last. One skip, no clock, and one failure ends it."
                    .to_owned(),
                progress.collect(),
            )
        }
        Exercise::Failures => (
            training
                .failures
                .first()
                .map_or_else(|| picture(kind), |it| Picture::of(&(&it.challenge).into())),
            "Another go at those that you lost, unrated.".to_owned(),
            vec![theme.field("To replay: ", training.failures.len())],
        ),
        Exercise::Practice(motif) => {
            let record = training.motifs.get(&motif);
            let wins = record
                .map(|it| theme.field("Rated wins: ", format!("{} of {}", it.wins, it.played)));
            let picture = if is_twist(motif) {
                sample_of(TileSet::Twisted, Size::STANDARD)
            } else {
                picture(kind)
            };
            (picture, motif_idea(motif).to_owned(), Vec::from_iter(wins))
        }
        Exercise::Free(grade) => (
            if let Grade::Level(it) = grade { sample_of(it.tiles, it.size) } else { combo() },
            grade.recipe().rating().map(|it| format!("Rated about {it}.")).unwrap_or_default(),
            solved(context, |it| it == grade).into(),
        ),
    };
    Preview::new(assigned.unwrap_or(picture), label(kind, exercise), &blurb).and(progress)
}

pub fn of_offset(kind: Kind, context: &Context) -> Preview {
    let offset = context.progress.training(kind).offset;
    let place = match offset.points() {
        _ if offset == Offset::Normal => "at".to_owned(),
        points @ ..0 => format!("{} below", -points),
        points => format!("{points} above"),
    };
    let blurb = format!(
        "New rated {}s are {place} your rating. Harder ones win more, and cost less.",
        kind.noun()
    );
    Preview::new(picture(kind), "Difficulty", &blurb).and(standing(kind, context))
}

pub fn of_records(kind: Kind, context: &Context) -> Preview {
    Preview::new(
        picture(kind),
        "Your progress",
        "Your rating over time, and your strongest and weakest themes.",
    )
    .and(standing(kind, context))
}

fn standing(kind: Kind, context: &Context) -> Vec<Line<'static>> {
    let (training, theme) = (context.progress.training(kind), context.theme);
    let wins = format!("{} of {}", training.wins, training.played());
    vec![theme.field("Rating: ", training.skill), theme.field("Won: ", wins)]
}

fn solved(context: &Context, counts: impl Fn(Grade) -> bool) -> [Line<'static>; 1] {
    let solves = context.progress.solves.values().filter(|solve| solve.grade.is_some_and(&counts));
    [context.theme.field("Solved: ", solves.count())]
}

fn picture(kind: Kind) -> Picture {
    if kind == Kind::Level { sample(Size::STANDARD) } else { combo() }
}
