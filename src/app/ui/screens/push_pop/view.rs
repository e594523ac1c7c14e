//! A game as it is drawn, whoever plays it.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders};

use super::cascade::CascadeAnimation;
use crate::app::text::joined;
use crate::app::ui::context::Context;
use crate::app::ui::theme::{Ink, Theme, Tone};
use crate::app::ui::widgets::stacks::{self, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, Surface, length, wrapped};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Pattern, Position, Score, Wave};

pub struct View<'a> {
    pub game: &'a Game,
    pub cascade: &'a CascadeAnimation,
    pub cursor: Option<Position>,
    pub advice: Option<&'a Advice>,
    pub best: Option<Score>,
    pub footnote: &'static str,
}

/// A row of the panel: something on the left, and points on the right.
type PanelRow = (Span<'static>, Span<'static>);

impl View<'_> {
    pub fn draw(&self, surface: &mut Surface, context: &Context) {
        let (layout, theme) = (StacksLayout::fit(self.game.rules(), context.body), context.theme);
        let wave = self.cascade.popping(context);
        let stacks = wave.map_or(self.game.stacks(), |(wave, _)| wave.stacks());
        let scene =
            Scene { stacks, cursor: self.cursor, hint: self.advice.map(Advice::position), wave };
        stacks::draw_tops(surface, &layout.tops, &scene);
        stacks::draw_sizes(surface, &layout.sizes, &scene);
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
        if let Some(panel) = layout.panel {
            self.draw_panel(surface, panel, context);
        }
    }

    /// What the panel would have said, where there is none.
    pub fn status(&self, context: &Context) -> Option<Line<'static>> {
        if StacksLayout::fit(self.game.rules(), context.body).panel.is_some() {
            return None;
        }
        let points: Score = self.cascade.split(context).0.iter().map(Wave::points).sum();
        let advice =
            self.advice.map(|advice| format!("Stack {}: {}", advice.position(), advice.reason()));
        let news = advice.or((points.get() > 0).then(|| format!("+{points}"))).unwrap_or_default();
        let count = self.count(context.theme).map(|count| count + context.theme.plain("  "));
        Some(count.unwrap_or_default() + context.theme.good(news))
    }

    /// How far a game with a limit has got.
    fn count(&self, theme: Theme) -> Option<Line<'static>> {
        let (made, left) = (self.game.pushes(), self.game.pushes_left()?);
        Some(theme.field("Pushes: ", made) + theme.dim(format!(" of {}", made.get() + left.get())))
    }

    fn draw_header(&self, surface: &mut Surface, layout: &StacksLayout, context: &Context) {
        let (theme, header) = (context.theme, layout.header);
        let mut question = Line::from(theme.dim("QUESTION: ["));
        question.extend(self.game.preview().enumerate().map(|(index, digit)| match index {
            0 => theme.span(Tone::Inverse(Ink::Digit(digit)), digit),
            _ => theme.span(Tone::Bold(Ink::Digit(digit)), format!(" {digit}")),
        }));
        question += theme.dim(']');
        let to_come: Score = self.cascade.split(context).1.iter().map(Wave::points).sum();
        let score = theme.field("SCORE: ", self.game.score().get().saturating_sub(to_come.get()));
        let aside =
            self.count(theme).or(self.best.map(|best| theme.dim(format!("Best: {best}")).into()));

        // Each stands over its part of the screen, unless the one before it is in the way.
        let parts = [(header.x, question), (layout.sizes.area().x, score)];
        let mut free = header.x;
        for (x, line) in parts.into_iter().chain(layout.panel.map(|panel| panel.x).zip(aside)) {
            let place = Rect { x: x.max(free), ..header };
            free = place.x + length(line.width()) + 2;
            surface.line(line, place.intersection(header));
        }
    }

    fn draw_panel(&self, surface: &mut Surface, panel: Rect, context: &Context) {
        let theme = context.theme;
        let mut foot = self.advice.map_or_else(Vec::new, |advice| {
            let heading = theme.good(format!("★ Coach: stack {}", advice.position()));
            vec![heading.into(), theme.plain(format!("{}.", advice.reason())).into()]
        });
        foot.extend([Line::default(), theme.dim(self.footnote).into()]);
        let foot = wrapped(foot);
        let foot_rows = length(foot.line_count(panel.width)) + 1;
        let [above, below] = Layout::vertical([Fill(1), Length(foot_rows)]).areas(panel);
        surface.render(foot, below);

        let (heading, mut rows) = match self.cascade.split(context).0 {
            [] => ("Lines that pop", self.reminder(theme)),
            waves => ("This push", sum(waves, theme)),
        };
        surface.line(theme.strong(heading), panel);
        // A long combo loses its blank rows first, then its beginning.
        let fitting = above.rows().skip(2).count();
        if rows.len() > fitting {
            rows.retain(|row| *row != PanelRow::default());
        }
        let shown = rows.split_off(rows.len().saturating_sub(fitting));
        for ((what, points), place) in shown.into_iter().zip(above.rows().skip(2)) {
            surface.line(what, place);
            surface.line(points.into_right_aligned_line(), place);
        }
    }

    fn reminder(&self, theme: Theme) -> Vec<PanelRow> {
        let size = self.game.rules().size();
        let example = |digits: String, pattern: Pattern| {
            (theme.dim(format!("{digits}  {pattern}")), theme.dim(format!("+{}", pattern.points())))
        };
        vec![
            example(joined((0..size).map(|_| 5), " "), Pattern::Same),
            example(joined(3..3 + size, " "), Pattern::Run),
            example(joined((3..3 + size).rev(), " "), Pattern::Run),
        ]
    }
}

fn sum(waves: &[Wave], theme: Theme) -> Vec<PanelRow> {
    let mut rows = Vec::new();
    for wave in waves {
        if wave.combo().get() > 1 {
            rows.push((theme.gold(format!("Combo ×{}", wave.combo())), Span::default()));
        }
        let tone = if wave.combo().get() > 1 { Tone::Gold } else { Tone::Good };
        for line in wave.matches() {
            let what = theme.plain(format!("{}  {}", joined(line.digits(), " "), line.pattern()));
            rows.push((what, theme.span(tone, format!("+{}", line.points()))));
        }
        rows.push(PanelRow::default());
    }
    let total: Score = waves.iter().map(Wave::points).sum();
    rows.push((theme.dim("Total"), theme.strong(format!("+{total}"))));
    rows
}
