//! The pages of Training.

use super::{Item, Page};
use crate::app::model::content::{Grade, Kind, LevelGrade, TileSet};
use crate::app::model::play::Exercise;
use crate::app::text::capitalised;
use crate::pipes::{Size, Twist};
use crate::rating::Motif;

/// A page below **Training** in the menu of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingPage {
    Exercises(Kind),
    Motifs(Kind),
    TwistMotifs,
    /// These four lead to free play.
    PuzzleGrades,
    TileSets,
    Sizes(TileSet),
    Difficulties(TileSet, Size),
}

impl TrainingPage {
    pub const fn item(self) -> Item {
        Item::Page(Page::Training(self))
    }

    pub fn items(self) -> Vec<Item> {
        let free = |grade: Grade| Item::Train(grade.kind(), Exercise::Free(grade));
        let practice = |kind| move |motif| Item::Train(kind, Exercise::Practice(motif));
        match self {
            Self::Exercises(kind) => vec![
                Item::Train(kind, Exercise::Rated),
                Item::Train(kind, Exercise::Streak),
                Self::Motifs(kind).item(),
                Item::Train(kind, Exercise::Failures),
                if kind == Kind::Level { Self::TileSets } else { Self::PuzzleGrades }.item(),
                Item::Offset(kind),
                Item::TrainingRecords(kind),
            ],
            Self::Motifs(Kind::Puzzle) => Motif::OF_PUZZLES.map(practice(Kind::Puzzle)).into(),
            Self::Motifs(Kind::Level) => {
                let plain = Motif::OF_LEVELS.into_iter().filter(|&motif| !is_twist(motif));
                plain.map(practice(Kind::Level)).chain([Self::TwistMotifs.item()]).collect()
            }
            Self::TwistMotifs => {
                Twist::all().map(Twist::motif).map(practice(Kind::Level)).collect()
            }
            Self::PuzzleGrades => {
                Grade::all().filter(|it| it.kind() == Kind::Puzzle).map(free).collect()
            }
            Self::TileSets => TileSet::ALL.map(|tiles| Self::Sizes(tiles).item()).into(),
            Self::Sizes(tiles) => {
                Size::all().map(|size| Self::Difficulties(tiles, size).item()).collect()
            }
            Self::Difficulties(tiles, size) => {
                let grades = LevelGrade::all().filter(|it| (it.tiles, it.size) == (tiles, size));
                grades.map(Grade::Level).map(free).collect()
            }
        }
    }

    pub fn heading(self) -> String {
        match self {
            Self::Exercises(kind) => format!("{}: Training", kind.game()),
            Self::Motifs(_) | Self::TwistMotifs => "Practice: choose a theme".to_owned(),
            Self::PuzzleGrades => "Free play: choose a grade".to_owned(),
            Self::TileSets => "Free play: choose the tiles".to_owned(),
            Self::Sizes(_) => "Free play: choose a size".to_owned(),
            Self::Difficulties(_, size) => format!("Free play {size}: choose a difficulty"),
        }
    }

    pub fn label(self) -> String {
        let label = match self {
            Self::Exercises(_) => "Training",
            Self::Motifs(_) => "Practise a theme",
            Self::TwistMotifs => "Twists",
            Self::PuzzleGrades | Self::TileSets => "Free play",
            Self::Sizes(TileSet::Classic) => "Classic boards",
            Self::Sizes(TileSet::Twisted) => "Twisted boards",
            Self::Difficulties(_, size) => return size.to_string(),
        };
        label.to_owned()
    }

    pub const fn has_twists(self) -> bool {
        matches!(
            self,
            Self::TwistMotifs
                | Self::Sizes(TileSet::Twisted)
                | Self::Difficulties(TileSet::Twisted, _)
        )
    }
}

pub fn label(kind: Kind, exercise: Exercise) -> String {
    match exercise {
        Exercise::Rated => format!("Rated {}", kind.noun()),
        Exercise::Streak => "Streak".to_owned(),
        Exercise::Failures => "Replay failures".to_owned(),
        Exercise::Practice(motif) => capitalised(motif),
        Exercise::Free(Grade::Level(grade)) => capitalised(grade.difficulty),
        Exercise::Free(Grade::Puzzle(grade)) => capitalised(grade),
    }
}

pub fn is_twist(motif: Motif) -> bool {
    Twist::all().any(|twist| twist.motif() == motif)
}
