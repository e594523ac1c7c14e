//! The pack editor's layout: the list, a look at the chosen level, and the tools below them.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{PackEditor, search};
use crate::app::model::content::{Measure, PackForm, PackLevel};
use crate::app::settings::{Action, Scope};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screens::edit::tools;
use crate::app::ui::summaries::draw_challenge;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::list::scroll_to;
use crate::app::ui::widgets::{Click, Surface, centred, wrapped};

pub const LEAST_SIZE: Size = Size::new(56, 9);
const VERDICT_WIDTH: u16 = 10;
pub const TOOLS: [(Action, &str); 9] = [
    (Action::Add, "add"),
    (Action::Title, "title"),
    (Action::MoveUp, "earlier"),
    (Action::Duplicate, "copy"),
    (Action::PlayTest, "test"),
    (Action::Rename, "name"),
    (Action::Export, "export"),
    (Action::MoveDown, "later"),
    (Action::Erase, "delete"),
];

struct Areas {
    list: Rect,
    preview: Rect,
    tools: Rect,
}

fn areas(body: Rect) -> Areas {
    let is_large = body.width >= 110 && body.height >= 32;
    let (width, height) = if is_large { (150, 46) } else { (76, 20) };
    let below_title = Rect { y: body.y + 1, height: body.height.saturating_sub(1), ..body };
    let page = centred(below_title, body.width.saturating_sub(2).min(width), height);
    let [top, tools] = Layout::vertical([Fill(1), Length(2)]).spacing(1).areas(page);
    let [list, preview] = Layout::horizontal([Fill(11), Fill(9)]).spacing(2).areas(top);
    // Always two rows, with the keys that reorder one above the other.
    Areas { list, preview, tools: Rect { width: tools.width.min(LEAST_SIZE.width), ..tools } }
}

impl PackEditor {
    pub(super) fn visible(&self, context: &Context) -> Range<usize> {
        let (rows, count) = (usize::from(areas(context.body).list.height), self.pack.levels.len());
        let first = scroll_to(self.chosen.0, rows, count);
        first..count.min(first + rows)
    }

    pub(super) fn draw_all(&self, surface: &mut Surface, context: &Context) {
        let Areas { list, preview, tools } = areas(context.body);
        tools::draw(surface, &TOOLS, Scope::PackEditor, tools, context);
        let Some(chosen) = self.level() else {
            return self.draw_empty(surface, list.union(preview), context);
        };
        for (index, row) in self.visible(context).zip(list.rows()) {
            self.draw_row(surface, index, row, context);
        }

        let place = match self.pack.form {
            PackForm::Folder => Some(Name::of(&chosen.path)),
            PackForm::File => self.pack.chapter(self.chosen).and_then(|it| it.name.clone()),
        };
        let [head, rest] =
            Layout::vertical([Length(place.is_some().into()), Fill(1)]).areas(preview);
        surface.lines(place.map(|place| context.theme.dim(place)), head);
        match &chosen.start {
            Ok(start) => draw_challenge(start, None, surface, rest, context),
            Err(why) => surface.render(wrapped(context.theme.plain(why)), rest),
        }
    }

    fn draw_row(&self, surface: &mut Surface, index: usize, row: Rect, context: &Context) {
        let (theme, level) = (context.theme, &self.pack.levels[index]);
        let file = (self.pack.form == PackForm::Folder).then(|| Name::of(&level.path));
        let name = level.title.clone().or(file).unwrap_or_else(|| Name::new("untitled"));
        let (tone, mark) = match &level.title {
            _ if index == self.chosen.0 => (Tone::SELECTED, '►'),
            Some(_) => (Tone::Plain, ' '),
            None => (Tone::Thin(Ink::Dim), ' '),
        };
        let [left, right] =
            Layout::horizontal([Fill(1), Length(VERDICT_WIDTH)]).spacing(1).areas(row);
        surface
            .line(Line::styled(format!("{mark}{:>3}  {name}", index + 1), theme.style(tone)), left);
        surface.line(verdict(level, context), right);
        surface.hotspot(row, Click::Item(index));
        if index == self.chosen.0 {
            surface.choose(row);
        }
    }

    fn draw_empty(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, key) =
            (context.theme, context.config.keys.label(Action::Add, Scope::PackEditor));
        let text = vec![
            theme.strong("This pack is empty").into(),
            Line::default(),
            theme.accent(key) + theme.plain(" adds a level or a puzzle."),
            Line::default(),
            theme.dim(Name::new(self.pack.path.to_string_lossy())).into(),
        ];
        surface.render(wrapped(text).centered(), centred(area, area.width, 7));
    }
}

fn verdict(level: &PackLevel, context: &Context) -> Span<'static> {
    let (theme, analysis) = (context.theme, &context.analysis);
    match &level.start {
        _ if level.needs_retyping() => theme.gold("retype"),
        _ if search(level, context).is_some() => theme.dim('…'),
        Err(_) => theme.bad("broken"),
        Ok(start) => match start.par(analysis) {
            Some(Measure::Moves(par)) => theme.good(format!("par {par}")),
            Some(Measure::Points(best)) => theme.good(format!("best {best}")),
            None if start.is_unsolvable(analysis) => theme.bad("unsolvable"),
            None => theme.gold("undecided"),
        },
    }
}
