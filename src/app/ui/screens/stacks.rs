//! What every screen of Push and Pop has: the view of a game, its cascades, the cursor and replays.

mod cascade;
mod cursor;
mod panel;
mod picture;
mod replay;
mod view;

pub use cascade::CascadeAnimation;
pub use cursor::{Intent, StackCursor};
pub use panel::Commentary;
pub use picture::Picture;
pub use replay::Replay;
pub use view::{View, preview};

pub const NAME: &str = "Push and Pop";
