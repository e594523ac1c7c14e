//! Stars, best scores and daily results, and the way to reset them.

mod sheets;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use self::sheets::{Sheet, sheets};
use super::dialog::Dialog;
use super::help::topics;
use crate::app::model::progress::Change;
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Properties, Request, Requests, Screen, Title, callback, open,
};
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::{Surface, centred, list};

const SHEET_WIDTH: u16 = 40;
/// A sheet's heading, a blank row, and its columns' names.
const HEAD: u16 = 3;

#[derive(Default)]
pub struct Records {
    sheet: usize,
    page: usize,
}

/// Where the list and the sheet go.
fn layout(context: &Context) -> [Rect; 2] {
    let body = context.body;
    let all =
        centred(body, body.width.saturating_sub(2).min(72), body.height.saturating_sub(2).min(22));
    let list_width = all.width.saturating_sub(SHEET_WIDTH + 1).min(24);
    Layout::horizontal([Length(list_width), Fill(1)])
        .spacing(if all.width > 66 { 3 } else { 1 })
        .areas(all)
}

fn rows_per_page(context: &Context) -> usize {
    layout(context)[1].height.saturating_sub(HEAD).max(1).into()
}

impl Records {
    pub fn open(_: &Context) -> Requests {
        open(Self::default())
    }

    /// A reset, here or in another instance, can take the chosen sheet away.
    fn chosen(&self, context: &Context) -> (usize, Sheet) {
        let sheets = sheets(context);
        let index = self.sheet.min(sheets.len() - 1);
        (index, sheets[index])
    }

    fn last_page(&self, context: &Context) -> usize {
        self.chosen(context).1.contents(context).rows.len().saturating_sub(1)
            / rows_per_page(context)
    }
}

impl Screen for Records {
    fn properties(&self, _: &Context) -> Properties {
        let (help, least_size) = (Some(&topics::RECORDS), Size::new(SHEET_WIDTH + 12, 9));
        Properties { scope: Scope::Records, help, least_size, ..Properties::PAGE }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let last = self.last_page(context);
        let page = (last > 0).then(|| format!("Page {} of {}", self.page.min(last) + 1, last + 1));
        let hints = vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "page", Rank::High).when(last > 0),
            KeyHint::new(Action::Reset, "reset progress", Rank::Middle),
        ];
        Chrome::new(Title::new("popnroll", "Records", page.unwrap_or_default()), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let ([side, area], (index, sheet)) = (layout(context), self.chosen(context));
        let labels: Vec<_> = sheets(context).iter().map(|sheet| sheet.label(context)).collect();
        list::draw(surface, &labels, index, side);

        let contents = sheet.contents(context);
        let page = contents.rows.chunks(rows_per_page(context)).take(self.page + 1).next_back();
        let columns = context.theme.dim(page.map_or("Nothing here yet.", |_| contents.columns));
        let head = [contents.heading, Line::default(), columns.into()];
        surface.lines(head.into_iter().chain(page.unwrap_or_default().iter().cloned()), area);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let (sheet, page) = (self.chosen(context).0, self.page.min(self.last_page(context)));
        (self.sheet, self.page) = match input {
            Input::Action(Action::Up) => (sheet.saturating_sub(1), 0),
            Input::Action(Action::Down) => (sheet + 1, 0),
            Input::Item(index) => (index, 0),
            Input::Action(Action::Left) => (sheet, page.saturating_sub(1)),
            Input::Action(Action::Right) => (sheet, page + 1),
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Reset) => {
                let text = "All stars, scores, daily results and unfinished games will be erased for good. Your own levels stay.";
                let reset = callback(|_: &mut Self, _| vec![Request::Record(Change::Reset)]);
                return open(Dialog::confirming("Reset progress?", text, ("Reset", reset)));
            }
            _ => (sheet, page),
        };
        Vec::new()
    }
}
