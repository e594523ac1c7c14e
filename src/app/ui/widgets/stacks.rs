//! Push and Pop's board, as Classic shows it or with open stacks, and the digits that are to come.

mod classic;
mod layout;
mod open;
mod queue;
mod scene;
mod shower;

pub use self::classic::draw_sizes;
pub use self::layout::{GridLayout, StacksLayout};
pub use self::queue::{draw_question, draw_queue};
pub use self::scene::{Ghost, Lit, Scene, wave_tag};
pub use self::shower::{draw_flying_points, draw_sparks};
use super::surface::Surface;
use crate::app::model::play::Visibility;

/// The stacks themselves, which in Classic is the Game grid.
pub fn draw(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        match grid.visibility {
            Visibility::Tops => classic::draw_top(surface, grid, scene, position),
            Visibility::Open => open::draw(surface, grid.card(position), scene, position),
        }
    }
}
