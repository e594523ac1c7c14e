//! Push and Pop's two grids, the tops and the sizes, and the digits above them.

mod digits;
mod header;
mod layout;
mod open;
mod scene;
mod sizes;
mod tops;

pub use header::{draw_combo, draw_question};
pub use layout::{GridLayout, StacksLayout};
pub use scene::Scene;
pub use sizes::draw as draw_sizes;

use super::Surface;
use crate::app::model::mode::Visibility;

/// The Game grid.
pub fn draw_tops(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        match grid.visibility {
            Visibility::Tops => tops::draw(surface, grid, scene, position),
            Visibility::Open => open::draw(surface, grid, scene, position),
        }
    }
}
