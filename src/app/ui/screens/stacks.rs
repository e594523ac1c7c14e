//! What every screen of Push and Pop has: the view of a game, its cascades and the cursor.

mod cascade;
mod cursor;
mod panel;
mod view;

pub use cascade::CascadeAnimation;
pub use cursor::{Intent, StackCursor};
pub use panel::Commentary;
pub use view::View;

pub const NAME: &str = "Push and Pop";
