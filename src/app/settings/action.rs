//! What a key can be bound to.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::pipes::Side;
use crate::push_pop::gauntlet::Slot;

/// Its name in snake case is its key in `config.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    Choose,
    PickUp,
    Help,
    Back,
    Quit,
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Watch,
    Review,
    Replay,
    Share,
    First,
    Last,
    Earlier,
    Later,
    Faster,
    Slower,
    SlideUp,
    SlideDown,
    SlideLeft,
    SlideRight,
    HoldGap,
    Route,
    Triggers,
    NextTrigger,
    CharmA,
    CharmB,
    CharmC,
    CharmD,
    CharmE,
    Redraw,
    GiveUp,
    Code,
    Edit,
    Reset,
    NextTile,
    PreviousTile,
    Turn,
    Bolt,
    Erase,
    Grow,
    Shrink,
    Scramble,
    PlayTest,
    Save,
    SaveAs,
    EditPack,
    Add,
    Title,
    Duplicate,
    MoveUp,
    MoveDown,
    Rename,
    Export,
}

/// A set of screens with the same actions. Within one, a key can mean only one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Menus,
    PushPop,
    Puzzle,
    Gauntlet,
    Pipes,
    Playback,
    Review,
    Calendar,
    Picker,
    Records,
    Editor,
    PackEditor,
}

impl Action {
    pub const ARROWS: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];
    pub const SLIDES: [Self; 4] =
        [Self::SlideLeft, Self::SlideUp, Self::SlideDown, Self::SlideRight];

    pub const SLOTS: [Self; Slot::ALL.len()] =
        [Self::CharmA, Self::CharmB, Self::CharmC, Self::CharmD, Self::CharmE];

    pub const fn of_slot(slot: Slot) -> Self {
        Self::SLOTS[slot.index()]
    }

    /// The charm that it takes, replaces or uses.
    pub fn slot(self) -> Option<Slot> {
        Slot::ALL.into_iter().find(|&slot| Self::of_slot(slot) == self)
    }

    pub const fn scopes(self) -> &'static [Scope] {
        use Scope::{
            Calendar, Editor, Gauntlet, Menus, PackEditor, Picker, Pipes, Playback, PushPop,
            Puzzle, Records, Review,
        };
        match self {
            Self::Up
            | Self::Down
            | Self::Left
            | Self::Right
            | Self::Choose
            | Self::PickUp
            | Self::Help
            | Self::Back
            | Self::Quit => &[
                Menus, PushPop, Puzzle, Gauntlet, Pipes, Playback, Review, Calendar, Picker,
                Records, Editor, PackEditor,
            ],
            Self::Undo | Self::Redo => &[PushPop, Puzzle, Pipes, Editor, PackEditor],
            Self::Restart | Self::Hint => &[PushPop, Puzzle, Pipes],
            Self::Next => &[PushPop, Puzzle, Gauntlet, Pipes],
            Self::Share => &[PushPop, Puzzle, Gauntlet, Pipes, Calendar],
            Self::CharmA
            | Self::CharmB
            | Self::CharmC
            | Self::CharmD
            | Self::CharmE
            | Self::Redraw => &[Gauntlet],
            Self::GiveUp => &[Puzzle, Gauntlet, Pipes],
            Self::Triggers | Self::NextTrigger => &[PushPop, Puzzle],
            Self::Watch => &[PushPop, Puzzle, Gauntlet, Pipes, Review],
            Self::Review => &[PushPop, Puzzle, Pipes, Picker, Records],
            Self::Replay => &[Review, Picker, Records],
            Self::First | Self::Last => &[Review],
            Self::Earlier | Self::Later => &[Calendar],
            Self::Faster | Self::Slower => &[Playback],
            Self::SlideUp
            | Self::SlideDown
            | Self::SlideLeft
            | Self::SlideRight
            | Self::HoldGap
            | Self::Route => &[Pipes],
            Self::Code => &[Puzzle, Pipes, Editor],
            Self::Edit => &[Picker],
            Self::Reset => &[Records],
            Self::Erase => &[Menus, Editor, PackEditor],
            Self::PlayTest => &[Editor, PackEditor],
            Self::EditPack => &[Menus, Picker],
            Self::Add
            | Self::Title
            | Self::Duplicate
            | Self::MoveUp
            | Self::MoveDown
            | Self::Rename
            | Self::Export => &[PackEditor],
            Self::NextTile
            | Self::PreviousTile
            | Self::Turn
            | Self::Bolt
            | Self::Grow
            | Self::Shrink
            | Self::Scramble
            | Self::Save
            | Self::SaveAs => &[Editor],
        }
    }

    /// Whether another action may have its key in `scope`, as a player's config may have arranged.
    pub const fn gives_way(self, scope: Scope) -> bool {
        matches!(
            (self, scope),
            (Self::Undo | Self::Redo, Scope::PackEditor) | (Self::Share, Scope::Calendar)
        )
    }

    /// Where it slides a tile at once.
    pub const fn slide(self) -> Option<Side> {
        match self {
            Self::SlideUp => Some(Side::Up),
            Self::SlideDown => Some(Side::Down),
            Self::SlideLeft => Some(Side::Left),
            Self::SlideRight => Some(Side::Right),
            _ => None,
        }
    }

    /// Where it moves a cursor.
    pub const fn arrow(self) -> Option<Side> {
        match self {
            Self::Up => Some(Side::Up),
            Self::Down => Some(Side::Down),
            Self::Left => Some(Side::Left),
            Self::Right => Some(Side::Right),
            _ => None,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
