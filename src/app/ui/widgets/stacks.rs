//! Push and Pop's two grids: the tops, and the sizes.

mod digits;
mod layout;
mod scene;
mod sizes;
mod tops;

pub use layout::{GridLayout, StacksLayout};
pub use scene::Scene;
pub use sizes::draw as draw_sizes;
pub use tops::draw as draw_tops;
