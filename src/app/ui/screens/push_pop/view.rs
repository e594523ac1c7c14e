//! A game as it is drawn, whoever plays it.

use ratatui::layout::{self, Rect};

use super::cascade::Cascade;
use crate::app::text::joined;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Input;
use crate::app::ui::theme::Ink;
use crate::app::ui::widgets::geometry::{below, beyond, length, row};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::stacks::{self, Scene, StacksLayout};
use crate::app::ui::widgets::words::{Tone, Words};
use crate::push_pop::coach::Advice;
use crate::push_pop::{Game, Pattern, Position, Score, Wave};

pub struct View<'a> {
    pub game: &'a Game,
    pub cascade: &'a Cascade,
    pub cursor: Option<Position>,
    pub advice: Option<&'a Advice>,
    pub best: Option<Score>,
    pub footnote: &'static str,
}

/// A row of the panel: something on the left, and points on the right.
type Row = (Words, Words);

impl View<'_> {
    pub fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let layout = StacksLayout::fit(self.game.rules(), context.body);
        let wave = self.cascade.popping(context);
        let stacks = wave.map_or(self.game.stacks(), |(wave, _)| wave.stacks());
        let scene =
            Scene { stacks, cursor: self.cursor, hint: self.advice.map(Advice::position), wave };
        stacks::draw_tops(painter, &layout.tops, &scene);
        stacks::draw_sizes(painter, &layout.sizes, &scene);
        for (index, position) in self.game.rules().positions().enumerate() {
            painter.hotspot(layout.tops.cell(position), Input::Item(index));
            painter.hotspot(layout.sizes.cell(position), Input::Item(index));
        }

        let sizes = layout.sizes.area();
        painter.left(layout.labels, &Tone::Strong.say("Game"));
        painter.left(beyond(layout.labels, sizes.x - layout.labels.x), &Tone::Strong.say("Size"));
        for y in layout.labels.y..sizes.bottom() {
            painter.symbol(layout::Position::new(sizes.x - 2, y), '│', Tone::Thin(Ink::Rule));
        }
        self.draw_header(painter, &layout, context);
        if let Some(panel) = layout.panel {
            self.draw_panel(painter, panel, context);
        }
    }

    /// What the panel would have said, where there is none.
    pub fn status(&self, context: &Context) -> Option<Words> {
        if StacksLayout::fit(self.game.rules(), context.body).panel.is_some() {
            return None;
        }
        let points: Score = self.cascade.split(context).0.iter().map(Wave::points).sum();
        let advice =
            self.advice.map(|advice| format!("Stack {}: {}", advice.position(), advice.reason()));
        let news = advice.or((points.get() > 0).then(|| format!("+{points}"))).unwrap_or_default();
        Some(
            self.count().map_or(Words::BLANK, |count| count + Tone::Plain.say("  "))
                + Tone::Good.say(news),
        )
    }

    /// How far a sprint has got.
    fn count(&self) -> Option<Words> {
        let (made, left) = (self.game.pushes(), self.game.pushes_left()?);
        Some(
            Words::field("Pushes: ", made)
                + Tone::Dim.say(format!(" of {}", made.get() + left.get())),
        )
    }

    fn draw_header(&self, painter: &mut Painter<'_>, layout: &StacksLayout, context: &Context) {
        let digit = |(index, digit)| match index {
            0 => Tone::Inverse(Ink::Digit(digit)).say(digit),
            _ => Tone::Bold(Ink::Digit(digit)).say(format!(" {digit}")),
        };
        let question = Tone::Dim.say("QUESTION: [")
            + self.game.preview().enumerate().map(digit).sum()
            + Tone::Dim.say(']');
        painter.left(layout.header, &question);

        let to_come: Score = self.cascade.split(context).1.iter().map(Wave::points).sum();
        let score = Words::field("SCORE: ", self.game.score().get().saturating_sub(to_come.get()));
        let indent = (layout.sizes.area().x - layout.header.x).max(question.width() + 2);
        painter.left(beyond(layout.header, indent), &score);

        let aside = self.count().or(self.best.map(|best| Tone::Dim.say(format!("Best: {best}"))));
        if let (Some(panel), Some(aside)) = (layout.panel, aside) {
            painter.left(
                beyond(layout.header, (panel.x - layout.header.x).max(indent + score.width() + 2)),
                &aside,
            );
        }
    }

    fn draw_panel(&self, painter: &mut Painter<'_>, panel: Rect, context: &Context) {
        let mut foot = match self.advice {
            Some(advice) => {
                let reason = Tone::Plain.say(format!("{}.", advice.reason())).wrapped(panel.width);
                [vec![Tone::Good.say(format!("★ Coach: stack {}", advice.position()))], reason]
                    .concat()
            }
            None => Vec::new(),
        };
        foot.extend([Words::BLANK, Tone::Dim.say(self.footnote)]);
        let room = panel.height.saturating_sub(length(foot.len()) + 1);
        painter.lines(below(panel, room), &foot);

        let waves = self.cascade.split(context).0;
        let (heading, mut rows) = if waves.is_empty() {
            ("Lines that pop", self.reminder())
        } else {
            ("This push", sum(waves))
        };
        // A long combo loses its blank rows first, then its beginning.
        let fitting = usize::from(room.saturating_sub(2));
        if rows.len() > fitting {
            rows.retain(|row| row.0 != Words::BLANK);
        }
        painter.left(panel, &Tone::Strong.say(heading));
        for ((what, points), index) in rows[rows.len().saturating_sub(fitting)..].iter().zip(2..) {
            painter.left(row(panel, index), what);
            painter.right(row(panel, index), points);
        }
    }

    fn reminder(&self) -> Vec<Row> {
        let size = self.game.rules().size();
        let example = |digits: String, pattern: Pattern| {
            (
                Tone::Dim.say(format!("{digits}  {pattern}")),
                Tone::Dim.say(format!("+{}", pattern.points())),
            )
        };
        vec![
            example(joined((0..size).map(|_| 5), " "), Pattern::Same),
            example(joined(3..3 + size, " "), Pattern::Run),
            example(joined((3..3 + size).rev(), " "), Pattern::Run),
        ]
    }
}

fn sum(waves: &[Wave]) -> Vec<Row> {
    let mut rows = Vec::new();
    for wave in waves {
        if wave.combo().get() > 1 {
            rows.push((Tone::Gold.say(format!("Combo ×{}", wave.combo())), Words::BLANK));
        }
        let tone = if wave.combo().get() > 1 { Tone::Gold } else { Tone::Good };
        for line in wave.matches() {
            let what =
                Tone::Plain.say(format!("{}  {}", joined(line.digits(), " "), line.pattern()));
            rows.push((what, tone.say(format!("+{}", line.points()))));
        }
        rows.push(Row::default());
    }
    let total: Score = waves.iter().map(Wave::points).sum();
    rows.push((Tone::Dim.say("Total"), Tone::Strong.say(format!("+{total}"))));
    rows
}
