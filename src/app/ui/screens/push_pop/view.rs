//! A game as it is drawn, whoever plays it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Layout, Rect};
use ratatui::text::Line;

use super::cascade::{CascadeAnimation, Popping};
use super::panel::{Commentary, Panel, TriggerList};
use crate::app::model::play::Visibility;
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::stacks::{self, Ghost, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, Figures, Surface, concat, length};
use crate::push_pop::{Digit, Game, Match, Position, Push, Score, cascades};

/// What the cursor is being used to look at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Nothing: the player names stacks directly. A ghost would only hide the digit just pushed.
    Resting,
    Stack,
    /// What this digit would set off on the cursor's stack.
    Trigger(Digit),
}

impl Aim {
    /// Which of `triggers` it picks out, with the cursor at `position`.
    pub fn among(self, position: Position, triggers: &[Push]) -> Option<usize> {
        triggers.iter().position(|push| {
            push.position() == position
                && [Self::Stack, Self::Trigger(push.digit())].contains(&self)
        })
    }
}

pub struct GameView<'a> {
    pub game: &'a Game,
    pub visibility: Visibility,
    /// The digits that the player sees coming.
    pub queue: Vec<Digit>,
    pub cascade: &'a CascadeAnimation,
    pub cursor: Option<Position>,
    pub aim: Aim,
    pub shows_triggers: bool,
    pub hint: Option<Position>,
    /// The lines that the coach speaks of.
    pub advised: &'a [Match],
    pub commentary: Commentary,
}

impl<'a> GameView<'a> {
    pub fn new(game: &'a Game, visibility: Visibility, cascade: &'a CascadeAnimation) -> Self {
        let (queue, aim) = (preview(game), Aim::Stack);
        let (cursor, shows_triggers, hint, advised, commentary) = Default::default();
        Self {
            game,
            visibility,
            queue,
            cascade,
            cursor,
            aim,
            shows_triggers,
            hint,
            advised,
            commentary,
        }
    }

    pub fn layout(&self, context: &Context) -> StacksLayout {
        StacksLayout::fit(self.game.rules(), self.visibility, context.body)
    }

    /// It counts up as the points of each wave arrive.
    pub fn shown_score(&self, context: &Context) -> Score {
        self.cascade.shown_score(self.game.score(), context)
    }

    pub fn draw(&self, surface: &mut Surface, context: &Context) {
        let (layout, popping) = (self.layout(context), self.cascade.popping(context));
        let (triggers, next) = (self.triggers(context), self.next_push(context));
        let cascade = triggers.as_ref().and_then(TriggerList::drawn);
        let cascade = cascade.map(|trigger| Ghost::Cascade { set_up: &[], trigger });
        let stacks = popping.map_or(self.game.stacks(), |it| it.wave.stacks());
        let scene = Scene {
            cursor: self.cursor,
            ghost: cascade.or(next.as_ref().map(Ghost::Push)),
            hint: self.hint,
            advised: self.advised,
            triggers: triggers.as_ref().map_or(&[], |it| &it.pushes),
            lit: popping.map(Popping::lit),
            ..Scene::still(stacks, context.config.numbering)
        };
        stacks::draw(surface, &layout.grid, &scene);
        layout.sizes.iter().for_each(|sizes| stacks::draw_sizes(surface, sizes, &scene));
        for grid in layout.sizes.iter().map(|sizes| &sizes.grid).chain([&layout.grid]) {
            for (index, position) in self.game.rules().positions().enumerate() {
                surface.hotspot(grid.cell(position), Click::Item(index));
            }
        }

        let aside = self.draw_header(surface, &layout, context);
        let score_end = self.draw_score(surface, layout.score, context);
        let panel = self.panel(next.as_ref(), triggers.as_ref(), aside, context);
        match (layout.panel, popping) {
            (Some(area), Some(it)) => {
                let rest = draw_multiplier(surface, it, area);
                panel.draw(surface, rest);
            }
            (Some(area), None) => panel.draw(surface, area),
            (None, _) => surface.lines(panel.facts(context.theme), below(&layout, context)),
        }
        if let Some(it) = popping {
            it.draw_shower(surface, &layout.grid, score_end, context);
        }
    }

    /// What the panel would have said, where there is none.
    pub fn status(&self, context: &Context) -> Option<Line<'static>> {
        let (layout, theme, triggers) =
            (self.layout(context), context.theme, self.triggers(context));
        if layout.panel.is_some() {
            let (drawn, next) = (triggers.as_ref()?.drawn()?.digit(), self.queue.first()?);
            let warning =
                format!("This is what the digit {drawn} would do. Your next digit is {next}.");
            return (drawn != *next).then(|| theme.dim(warning).into());
        }
        let panel = self.panel(None, triggers.as_ref(), self.commentary.aside.clone(), context);
        let facts = panel.facts(theme).into_iter().skip(below(&layout, context).height.into());
        Some(concat(facts.chain([panel.in_one_line(theme)])))
    }

    fn is_at_rest(&self, context: &Context) -> bool {
        self.visibility == Visibility::Open
            && !self.cascade.is_running(context)
            && !self.game.is_over()
    }

    /// The push that the cursor would make.
    fn next_push(&self, context: &Context) -> Option<Push> {
        let hides_nothing = |&at: &Position| self.game.stacks().top(at).is_none();
        let position = self.cursor.filter(|at| self.aim != Aim::Resting || hides_nothing(at));
        self.game.clone().push(position.filter(|_| self.is_at_rest(context))?).ok()
    }

    fn triggers(&self, context: &Context) -> Option<TriggerList> {
        let cursor = self.cursor.filter(|_| self.shows_triggers && self.is_at_rest(context))?;
        let pushes = cascades::triggers(self.game.stacks());
        let key = context.config.keys.label(Action::NextTrigger, Scope::PushPop);
        Some(TriggerList { key, chosen: self.aim.among(cursor, &pushes), pushes })
    }

    fn panel<'b>(
        &'b self,
        next: Option<&'b Push>,
        triggers: Option<&'b TriggerList>,
        aside: Option<Line<'static>>,
        context: &Context,
    ) -> Panel<'b> {
        Panel {
            game: self.game,
            numbering: context.config.numbering.under(self.game.rules()),
            commentary: &self.commentary,
            aside,
            waves: self.cascade.shown(context),
            next,
            triggers,
        }
    }

    /// Gives the aside back if it has no room here.
    fn draw_header(
        &self,
        surface: &mut Surface,
        layout: &StacksLayout,
        context: &Context,
    ) -> Option<Line<'static>> {
        let (header, aside) = (layout.header, self.commentary.aside.clone());
        let room = if layout.sizes.is_some() {
            stacks::draw_question(surface, header, &self.queue);
            let x = layout.panel.map_or(header.right(), |panel| panel.x.max(layout.score.x + 14));
            Rect { x, ..header }.intersection(header)
        } else {
            let label = context.theme.dim(if self.queue.is_empty() { "" } else { "Next ►" });
            let taken = stacks::draw_queue(surface, header, label, &self.queue);
            let width = aside.as_ref().map_or(0, |aside| length(aside.width()));
            let x =
                (layout.grid.area().right() - 1).saturating_sub(width).max(header.x + taken + 2);
            Rect::new(x, header.y + (header.height - 1) / 2, width, 1).intersection(header)
        };
        let (fitting, left_over) = match aside {
            Some(aside) if layout.panel.is_some() && length(aside.width()) <= room.width => {
                (Some(aside), None)
            }
            aside => (None, aside),
        };
        surface.lines(fitting, room);
        left_over
    }

    /// Gives the cell after it, which is where points fly to.
    fn draw_score(&self, surface: &mut Surface, area: Rect, context: &Context) -> layout::Position {
        let (theme, score) = (context.theme, self.shown_score(context));
        let has_grown = self.cascade.popping(context).is_some_and(|it| it.flight().is_none());
        let ink = if has_grown { Ink::Gold } else { Ink::Text };
        let [above, bar] =
            Layout::vertical([Fill(1), Length((area.height > 1).into())]).areas(area);
        self.commentary.gauge.iter().for_each(|gauge| gauge.draw(surface, bar));

        let row = Rect { y: above.y + above.height / 2, height: 1, ..above };
        let label =
            theme.dim(if self.visibility == Visibility::Tops { "SCORE: " } else { "Score: " });
        let [_, rest] = Layout::horizontal([Length(length(label.width())), Fill(1)]).areas(above);
        surface.line(label, row);
        let width = if let Some(figures) = Figures::fit(score, 1, rest.as_size()) {
            figures.draw(surface, ink, Rect { width: figures.size().width, ..rest });
            figures.size().width
        } else {
            surface.line(theme.span(Tone::Bold(ink), score), rest.intersection(row));
            length(score.to_string().len())
        };
        layout::Position::new(rest.x + width + 1, row.y)
    }
}

/// From the second wave on, at the foot of the `panel`, and larger each time. Gives what is left.
fn draw_multiplier(surface: &mut Surface, popping: Popping<'_>, panel: Rect) -> Rect {
    let wave = popping.wave.combo();
    let room = Rect { height: panel.height.saturating_sub(4), ..panel }.as_size();
    let Some(figures) = Figures::fit(format!("×{wave}"), u16::from(wave.get()) - 1, room) else {
        return panel;
    };
    let [rest, foot] =
        Layout::vertical([Fill(1), Length(figures.size().height)]).spacing(1).areas(panel);
    figures.draw(surface, Ink::Wave(wave), foot);
    rest
}

/// The list goes on past the last push, but those digits never come.
pub fn preview(game: &Game) -> Vec<Digit> {
    game.preview().take(game.pushes_left().map_or(usize::MAX, |left| left.get() as usize)).collect()
}

/// The rows that are left under the board.
fn below(layout: &StacksLayout, context: &Context) -> Rect {
    let y = layout.grid.area().bottom();
    Rect { y, height: context.body.bottom().saturating_sub(y), ..layout.header.union(layout.score) }
}
