//! The list of triggers, which takes the panel's place while it is shown.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Panel, Row, draw_rows, draw_section, line_row, shortened, take_bottom};
use crate::app::settings::{Action, Scope};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::list::scroll_to;
use crate::app::ui::widgets::stacks::wave_tag;
use crate::app::ui::widgets::{Click, Surface, concat, length};
use crate::push_pop::Push;

pub fn triggers_footnote(label: &str, context: &Context) -> (Line<'static>, Option<Action>) {
    let key = context.theme.accent(context.config.keys.label(Action::Triggers, Scope::PushPop));
    (key + context.theme.dim(format!(" {label}")), Some(Action::Triggers))
}

pub struct TriggerList {
    /// The key that goes on to the next.
    pub key: String,
    pub pushes: Vec<Push>,
    /// The one whose cascade is drawn.
    pub chosen: Option<usize>,
}

impl TriggerList {
    pub fn drawn(&self) -> Option<&Push> {
        self.pushes.get(self.chosen?)
    }
}

impl Panel<'_> {
    /// All of them, the best first, and then the lines of the one that is drawn.
    pub(super) fn draw_triggers(
        &self,
        surface: &mut Surface,
        triggers: &TriggerList,
        mut free: Rect,
    ) {
        let theme = surface.theme;
        if triggers.pushes.is_empty() {
            let text =
                theme.dim("No one digit would pop a line yet. Each line needs two tops that fit.");
            return draw_section(
                surface,
                vec![theme.strong("Triggers").into(), text.into()],
                &mut free,
            );
        }
        let lines = shortened(waves(triggers.drawn(), theme), (free.height / 2).into());
        let place = take_bottom(&mut free, length(lines.len()));
        draw_rows(surface, lines, place);

        let mut rows = free.rows();
        if let Some(row) = rows.next() {
            surface.line(theme.strong("Triggers"), row);
            surface.line((theme.accent(&triggers.key) + theme.dim(" next")).right_aligned(), row);
        }
        let visible = usize::from(free.height.saturating_sub(1));
        let first = scroll_to(triggers.chosen.unwrap_or(0), visible, triggers.pushes.len());
        for ((index, push), row) in triggers.pushes.iter().enumerate().skip(first).zip(rows) {
            let is_chosen = triggers.chosen == Some(index);
            let tone = match push.waves().len() {
                _ if is_chosen => Tone::SELECTED,
                1 => Tone::Plain,
                _ => Tone::Gold,
            };
            let text =
                format!("{}{}", if is_chosen { '►' } else { ' ' }, self.trigger(push, row.width));
            surface.line(Line::styled(text, theme.style(tone)), row);
            surface.hotspot(row, Click::Item(self.game.rules().positions().len() + index));
        }
    }

    pub(super) fn trigger(&self, push: &Push, width: u16) -> String {
        let (stack, waves) =
            (self.numbering.number(push.position()), counted(push.waves().len(), "wave"));
        let noun = if width >= 26 { "stack " } else { "" };
        format!("{} on {noun}{stack}: {waves} {}", push.digit(), push.points())
    }
}

/// Each line that `trigger` would pop, after the number of its wave.
pub fn waves(trigger: Option<&Push>, theme: Theme) -> Vec<Row> {
    let rows = trigger.iter().flat_map(|push| push.waves()).flat_map(|wave| {
        wave.matches().iter().map(move |line| {
            let (what, points) = line_row(line, Tone::Gold, theme);
            (concat([wave_tag(wave.combo(), 2, theme) + Span::raw(" "), what]), points)
        })
    });
    rows.collect()
}
