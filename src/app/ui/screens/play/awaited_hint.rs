//! A hint that has been asked for, in either game, and has not come yet.

use crate::app::settings::Action;
use crate::app::ui::screen::{Input, Stroke};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AwaitedHint {
    /// The cursor will go to it.
    ToShow,
    /// Enter was quicker than the search, and was meant for the hinted move.
    ToPlay,
}

impl AwaitedHint {
    /// A player who has begun to do something else keeps the cursor.
    pub const fn after(self, input: &Input) -> Option<Self> {
        match input {
            Input::Action(Action::Hint | Action::Choose)
            | Input::Job(_)
            | Input::Pointer(Stroke::Drag | Stroke::Release, _) => Some(self),
            _ => None,
        }
    }
}
