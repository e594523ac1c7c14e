//! Stars, best scores and daily results, and the way to reset them.

mod sheets;

use ratatui::layout::{Rect, Size};

use self::sheets::{Sheet, sheets};
use super::dialog::Dialog;
use super::help::Topic;
use crate::app::model::progress::Change;
use crate::app::settings::action::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Answer, Input, Request, Requests, Screen, Title};
use crate::app::ui::widgets::geometry::{below, beyond, centred};
use crate::app::ui::widgets::list;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::Tone;

const SHEET_WIDTH: u16 = 40;
/// A sheet's heading, a blank row, and its columns' names.
const HEAD: u16 = 3;

#[derive(Default)]
pub struct Records {
    sheet: usize,
    page: usize,
}

/// Where the list and the sheet go.
fn layout(context: &Context) -> (Rect, Rect) {
    let body = context.body;
    let all =
        centred(body, body.width.saturating_sub(2).min(72), body.height.saturating_sub(2).min(22));
    let list_width = all.width.saturating_sub(SHEET_WIDTH + 1).min(24);
    (
        Rect { width: list_width, ..all },
        beyond(all, list_width + if all.width > 66 { 3 } else { 1 }),
    )
}

fn rows_per_page(context: &Context) -> usize {
    layout(context).1.height.saturating_sub(HEAD).max(1).into()
}

impl Records {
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
    fn title(&self, context: &Context) -> Title {
        let last = self.last_page(context);
        let aside = if last > 0 {
            format!("Page {} of {}", self.page.min(last) + 1, last + 1)
        } else {
            String::new()
        };
        Title { name: "popnroll", detail: "Records".to_owned(), aside }
    }

    fn scope(&self) -> Scope {
        Scope::Records
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Records)
    }

    fn least_size(&self) -> Size {
        Size::new(SHEET_WIDTH + 12, 9)
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "page", Rank::High)
                .when(self.last_page(context) > 0),
            KeyHint::new(Action::Reset, "reset progress", Rank::Middle),
        ]
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let ((side, area), (index, sheet)) = (layout(context), self.chosen(context));
        let labels: Vec<_> = sheets(context).iter().map(|sheet| sheet.label(context)).collect();
        list::draw(painter, side, &labels, index);

        let (contents, rows) = (sheet.contents(context), rows_per_page(context));
        painter.left(area, &contents.heading);
        match contents.rows.chunks(rows).take(self.page + 1).next_back() {
            Some(rows) => {
                painter.left(below(area, HEAD - 1), &Tone::Dim.say(contents.columns));
                painter.lines(below(area, HEAD), rows);
            }
            None => painter.left(below(area, HEAD - 1), &Tone::Dim.say("Nothing here yet.")),
        }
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
                let dialog = Dialog::confirming(
                    "Reset progress?",
                    text.to_owned(),
                    ("Reset", Answer::ResetProgress),
                );
                return vec![Request::show(dialog)];
            }
            Input::Answer(Answer::ResetProgress) => {
                return vec![
                    Request::Record(Change::Reset),
                    Request::Say(Tone::Plain, "Progress is reset".to_owned()),
                ];
            }
            _ => (sheet, page),
        };
        Vec::new()
    }
}
