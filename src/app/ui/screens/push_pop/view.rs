//! A game as it is drawn, whoever plays it.

use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use super::cascade::CascadeAnimation;
use super::panel::{Commentary, Panel};
use crate::app::model::play::Visibility;
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::stacks::{self, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, Surface, concat, length};
use crate::push_pop::{Combo, Digit, Game, Match, Position, Push, Score};

/// From this wave on, a combo is counted in large digits.
const COUNTED_COMBO: Combo = Combo::new(3);

pub struct GameView<'a> {
    pub game: &'a Game,
    pub visibility: Visibility,
    /// The digits that the player sees coming.
    pub question: Vec<Digit>,
    pub cascade: &'a CascadeAnimation,
    pub cursor: Option<Position>,
    pub hint: Option<Position>,
    /// The lines that the coach speaks of.
    pub advised: &'a [Match],
    pub commentary: Commentary,
}

impl<'a> GameView<'a> {
    pub fn new(game: &'a Game, visibility: Visibility, cascade: &'a CascadeAnimation) -> Self {
        let question = preview(game);
        let (cursor, hint, advised, commentary) = Default::default();
        Self { game, visibility, question, cascade, cursor, hint, advised, commentary }
    }

    pub fn layout(&self, context: &Context) -> StacksLayout {
        StacksLayout::fit(self.game.rules(), self.visibility, context.body)
    }

    /// It counts up as the waves light.
    pub fn shown_score(&self, context: &Context) -> Score {
        Score::new(
            self.game.score().get().saturating_sub(self.cascade.unshown_points(context).get()),
        )
    }

    pub fn draw(&self, surface: &mut Surface, context: &Context) {
        let (layout, theme) = (self.layout(context), context.theme);
        let (wave, ghost) = (self.cascade.popping(context), self.ghost(context));
        let stacks = wave.map_or(self.game.stacks(), |(wave, _)| wave.stacks());
        let scene = Scene {
            cursor: self.cursor,
            ghost: ghost.as_ref().map(|push| (push.digit(), first_lines(push))),
            hint: self.hint,
            advised: self.advised,
            wave,
            ..Scene::still(stacks, context.config.numbering)
        };
        stacks::draw_tops(surface, &layout.tops, &scene);
        stacks::draw_sizes(surface, &layout.sizes, &Scene { ghost: None, advised: &[], ..scene });
        for (index, position) in self.game.rules().positions().enumerate() {
            surface.hotspot(layout.tops.cell(position), Click::Item(index));
            surface.hotspot(layout.sizes.cell(position), Click::Item(index));
        }

        let (labels, sizes) = (layout.labels, layout.sizes.area());
        surface.line(theme.strong("Game"), labels);
        surface.line(theme.strong("Size"), Rect { x: sizes.x, ..labels });
        let rule =
            Block::new().borders(Borders::LEFT).border_style(theme.style(Tone::Thin(Ink::Rule)));
        surface.render(rule, Rect::new(sizes.x - 2, labels.y, 1, sizes.bottom() - labels.y));
        self.draw_header(surface, &layout, context);
        let panel = self.panel(ghost.as_ref(), &layout, context);
        match layout.panel {
            Some(area) => panel.draw(surface, area),
            None => surface.lines(panel.facts(theme), below(&layout, context)),
        }
    }

    /// What the panel would have said, where there is none.
    pub fn status(&self, context: &Context) -> Option<Line<'static>> {
        let layout = Some(self.layout(context)).filter(|layout| layout.panel.is_none())?;
        let (panel, theme) = (self.panel(None, &layout, context), context.theme);
        let facts = panel.facts(theme).into_iter().skip(below(&layout, context).height.into());
        Some(concat(facts.chain([panel.in_one_line(theme)])))
    }

    /// The push that the cursor would make, where the stacks are open and at rest.
    fn ghost(&self, context: &Context) -> Option<Push> {
        let is_shown = self.visibility == Visibility::Open && !self.cascade.is_running(context);
        self.game.clone().push(self.cursor.filter(|_| is_shown)?).ok()
    }

    fn panel<'b>(
        &'b self,
        ghost: Option<&'b Push>,
        layout: &StacksLayout,
        context: &Context,
    ) -> Panel<'b> {
        let numbering = context.config.numbering.under(self.game.rules());
        Panel {
            game: self.game,
            commentary: &self.commentary,
            standing: if layout.header.height == 1 { &self.commentary.standing } else { &[] },
            waves: self.cascade.split(context).0,
            would_pop: ghost.map(|push| (numbering.number(push.position()), first_lines(push))),
        }
    }

    fn draw_header(&self, surface: &mut Surface, layout: &StacksLayout, context: &Context) {
        let (theme, header) = (context.theme, layout.header);
        let taken = stacks::draw_question(surface, header, &self.question);
        // Each part stands over its part of the screen, unless the one before it is in the way.
        let x = layout.sizes.area().x.max(header.x + taken + 2);
        let y = header.y + u16::from(header.height > 4);
        let rest = Rect { x, y, ..header }.intersection(header);
        let score = theme.field("SCORE: ", self.shown_score(context));
        let free = x + length(score.width()) + 2;
        surface.line(score, rest);

        let combo = self.cascade.popping(context).map(|(wave, _)| wave.combo());
        if let Some(combo) = combo.filter(|&it| it >= COUNTED_COMBO && header.height > 1) {
            return stacks::draw_combo(surface, rest, combo);
        }
        if let Some((panel, aside)) = layout.panel.zip(self.commentary.aside.clone()) {
            surface.line(aside, Rect { x: panel.x.max(free), ..rest }.intersection(header));
        }
        let below = Rect { y: y + 1, ..rest }.intersection(header);
        surface.lines(self.commentary.standing.clone(), below);
    }
}

/// The list goes on past the last push, but those digits never come.
pub fn preview(game: &Game) -> Vec<Digit> {
    game.preview().take(game.pushes_left().map_or(usize::MAX, |left| left.get() as usize)).collect()
}

/// The rows that are left under the grids.
fn below(layout: &StacksLayout, context: &Context) -> Rect {
    let y = layout.tops.area().bottom();
    Rect { y, height: context.body.bottom().saturating_sub(y), ..layout.labels }
}

pub fn first_lines(push: &Push) -> &[Match] {
    push.waves().first().map_or(&[], |wave| wave.matches())
}
