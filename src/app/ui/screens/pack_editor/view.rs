//! The pack editor's layout: the list, a look at the chosen level, and the tools below them.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use super::{PackEditor, search};
use crate::app::model::challenge::Challenge;
use crate::app::model::code::Code;
use crate::app::model::outline::{Entry, PackForm};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::Name;
use crate::app::ui::context::Context;
use crate::app::ui::screens::previews::Pickable;
use crate::app::ui::screens::tools;
use crate::app::ui::theme::{Ink, Tone};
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
    let (width, height) = if is_large { (104, 34) } else { (76, 20) };
    let below_title = Rect { y: body.y + 1, height: body.height.saturating_sub(1), ..body };
    let page = centred(below_title, body.width.saturating_sub(2).min(width), height);
    let [top, tools] = Layout::vertical([Fill(1), Length(2)]).spacing(1).areas(page);
    let [list, preview] = Layout::horizontal([Fill(11), Fill(9)]).spacing(2).areas(top);
    // Always two rows, with the keys that reorder one above the other.
    Areas { list, preview, tools: Rect { width: tools.width.min(LEAST_SIZE.width), ..tools } }
}

impl PackEditor {
    pub(super) fn visible(&self, context: &Context) -> Range<usize> {
        let (rows, count) = (usize::from(areas(context.body).list.height), self.pack.entries.len());
        let first = scroll_to(self.chosen.0, rows, count);
        first..count.min(first + rows)
    }

    pub(super) fn draw_all(&self, surface: &mut Surface, context: &Context) {
        let Areas { list, preview, tools } = areas(context.body);
        tools::draw(surface, &TOOLS, Scope::PackEditor, tools, context);
        let Some(chosen) = self.entry() else {
            return self.draw_empty(surface, list.union(preview), context);
        };
        for (index, row) in self.visible(context).zip(list.rows()) {
            self.draw_row(surface, index, row, context);
        }

        let place = match self.pack.form {
            PackForm::Folder => Some(Name::of(&chosen.path)),
            PackForm::File => chosen.chapter.and_then(|it| self.pack.chapters[it.0].clone()),
        };
        let [head, rest] =
            Layout::vertical([Length(place.is_some().into()), Fill(1)]).areas(preview);
        surface.lines(place.map(|place| context.theme.dim(place)), head);
        match &chosen.start {
            Ok(Code::Level(board)) => board.preview(None, surface, rest, context),
            Ok(Code::Puzzle(puzzle)) => puzzle.preview(None, surface, rest, context),
            Err(why) => surface.render(wrapped(context.theme.plain(why)), rest),
        }
    }

    fn draw_row(&self, surface: &mut Surface, index: usize, row: Rect, context: &Context) {
        let (theme, entry) = (context.theme, &self.pack.entries[index]);
        let file = (self.pack.form == PackForm::Folder).then(|| Name::of(&entry.path));
        let name = entry.title.clone().or(file).unwrap_or_else(|| Name::new("untitled"));
        let (tone, mark) = match &entry.title {
            _ if index == self.chosen.0 => (Tone::SELECTED, '►'),
            Some(_) => (Tone::Plain, ' '),
            None => (Tone::Thin(Ink::Dim), ' '),
        };
        let [left, right] =
            Layout::horizontal([Fill(1), Length(VERDICT_WIDTH)]).spacing(1).areas(row);
        surface
            .line(Line::styled(format!("{mark}{:>3}  {name}", index + 1), theme.style(tone)), left);
        surface.line(verdict(entry, context), right);
        surface.hotspot(row, Click::Item(index));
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

fn verdict(entry: &Entry, context: &Context) -> Span<'static> {
    fn of<C: Challenge>(start: &C, name: &str, context: &Context) -> Span<'static> {
        match start.par(&context.verdicts) {
            Some(par) => context.theme.good(format!("{name} {par}")),
            None if start.is_unsolvable(&context.verdicts) => context.theme.bad("unsolvable"),
            None => context.theme.gold("undecided"),
        }
    }
    match &entry.start {
        _ if entry.needs_retyping() => context.theme.gold("retype"),
        _ if search(entry, context).is_some() => context.theme.dim('…'),
        Ok(Code::Level(board)) => of(board, "par", context),
        Ok(Code::Puzzle(puzzle)) => of(&**puzzle, "best", context),
        Err(_) => context.theme.bad("broken"),
    }
}
