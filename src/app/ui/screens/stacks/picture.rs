//! One turn of a game in the Game grid alone, as a review shows it.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::view::first_lines;
use crate::app::model::mode::Visibility;
use crate::app::text::joined;
use crate::app::ui::context::Context;
use crate::app::ui::widgets::Surface;
use crate::app::ui::widgets::stacks::{self, GridLayout, Scene};
use crate::push_pop::{Digit, Game, Match, Position, Rules};

pub struct Picture<'a> {
    pub game: &'a Game,
    pub played: Option<Position>,
    pub better: Option<Position>,
    /// The lines that the coach speaks of.
    pub advised: &'a [Match],
}

impl Picture<'_> {
    /// The game is over, so Classic need keep no secrets, but only these stacks fit their cards.
    fn visibility(rules: Rules) -> Visibility {
        let fits =
            rules.size() == Rules::STANDARD.size() && rules.depth() <= Rules::STANDARD.depth();
        if fits { Visibility::Open } else { Visibility::Tops }
    }

    pub fn wanted_size(rules: Rules) -> Size {
        let (width, height) =
            if Self::visibility(rules) == Visibility::Open { (12, 4) } else { (6, 3) };
        Size::new(width * u16::from(rules.size()), height * u16::from(rules.size()))
    }

    pub fn name(position: Position, rules: Rules, context: &Context) -> String {
        format!("stack {}", context.config.numbering.under(rules).number(position))
    }

    pub fn question(digits: &[Digit], context: &Context) -> Line<'static> {
        context.theme.field("Question: ", joined(digits, " "))
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let rules = self.game.rules();
        let push = self.played.and_then(|position| self.game.clone().push(position).ok());
        let scene = Scene {
            cursor: self.played,
            ghost: push.as_ref().map(|push| (push.digit(), first_lines(push))),
            hint: self.better,
            advised: self.advised,
            ..Scene::still(self.game.stacks(), context.config.numbering)
        };
        if let Some(grid) = GridLayout::picture(rules, Self::visibility(rules), area) {
            stacks::draw_tops(surface, &grid.spread_in(area), &scene);
        }
    }
}
