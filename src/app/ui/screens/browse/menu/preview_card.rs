//! Beside the menu: a picture of the chosen item, and the player's progress in it.

use std::fmt::Display;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;

use crate::app::model::content::AnyDrawing;
use crate::app::model::play::Visibility;
use crate::app::settings::Numbering;
use crate::app::ui::widgets::stacks::{self, GridLayout, Lit, Scene};
use crate::app::ui::widgets::{Surface, board, wrapped};
use crate::pipes::Grid;
use crate::push_pop::{Stacks, Wave};

const LEAST_TEXT_WIDTH: u16 = 17;

pub struct Preview {
    picture: Picture,
    pub heading: String,
    blurb: String,
    pub progress: Vec<Line<'static>>,
}

pub enum Picture {
    None,
    Board(Grid),
    Stacks(Box<Stacks>, Visibility),
    Combo(Box<Wave>, Visibility),
}

impl Picture {
    pub fn of(drawing: &AnyDrawing) -> Self {
        match drawing {
            AnyDrawing::Tiles(tiles) => Self::Board(tiles.0),
            AnyDrawing::Stacks(puzzle) => {
                Self::Stacks(puzzle.stacks.clone().into(), Visibility::Open)
            }
        }
    }
}

impl Preview {
    pub fn new(picture: Picture, heading: impl Display, blurb: &str) -> Self {
        Self {
            picture,
            heading: heading.to_string(),
            blurb: blurb.to_owned(),
            progress: Vec::new(),
        }
    }

    pub fn and(self, progress: impl IntoIterator<Item = Line<'static>>) -> Self {
        Self { progress: progress.into_iter().collect(), ..self }
    }

    /// Gives the area of its words.
    pub fn draw(self, surface: &mut Surface, area: Rect, numbering: Numbering) -> Rect {
        let text_width = LEAST_TEXT_WIDTH.max(area.width / 4);
        let room = Rect { width: area.width.saturating_sub(text_width + 2), ..area };
        let mut tops = |visibility, scene: Scene<'_>| {
            let grid = GridLayout::picture(scene.stacks.rules(), visibility, room)?;
            stacks::draw(surface, &grid, &scene);
            Some(grid.area().width)
        };
        let taken = match &self.picture {
            Picture::None => None,
            Picture::Stacks(stacks, visibility) => {
                tops(*visibility, Scene::still(stacks, numbering))
            }
            Picture::Combo(wave, visibility) => tops(
                *visibility,
                Scene {
                    lit: Some(Lit { wave, burst: 0.0, is_numbered: false }),
                    ..Scene::still(wave.stacks(), numbering)
                },
            ),
            Picture::Board(grid) => Some(board::draw_picture(surface, room, *grid).width),
        };
        let taken = taken.map_or(0, |width| width + 1 + u16::from(area.width > 40));
        let [_, area] = Layout::horizontal([Length(taken), Fill(1)]).areas(area);
        let theme = surface.theme;
        let mut text = vec![theme.strong(self.heading).into(), Line::default()];
        text.extend([theme.dim(self.blurb).into(), Line::default()]);
        text.extend(self.progress);
        // Where room is short, the player's progress matters more than the blurb.
        if text.len() > 4 && wrapped(text.clone()).line_count(area.width) > area.height.into() {
            text.drain(2..4);
        }
        surface.render(wrapped(text), area);
        area
    }
}
