//! The menu and the pages below it: a list, and a preview of the chosen item.

mod items;
mod preview;

pub use items::Page;
use ratatui::layout::{Rect, Size};

use self::items::Item;
use super::help::Topic;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Input, Request, Requests, Screen, Title};
use crate::app::ui::widgets::geometry::{below, beyond, centred};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::{list, logo};

const LIST_WIDTH: u16 = 22;
/// Room for the longest page with a blank row between its items.
const CONTENT_HEIGHT: u16 = 13;

pub struct Menu {
    page: Page,
    /// An item, not an index, since Continue comes and goes above it.
    chosen: Option<Item>,
}

impl Menu {
    pub const fn new(page: Page) -> Self {
        Self { page, chosen: None }
    }

    fn index(&self, items: &[Item]) -> usize {
        items.iter().position(|&item| Some(item) == self.chosen).unwrap_or(0)
    }
}

impl Screen for Menu {
    fn title(&self, _: &Context) -> Title {
        Title { name: "popnroll", detail: self.page.heading(), aside: String::new() }
    }

    fn topic(&self) -> Option<Topic> {
        Some(self.page.topic())
    }

    fn back(&self) -> KeyHint {
        KeyHint::back("back").when(self.page != Page::Main)
    }

    fn least_size(&self) -> Size {
        Size::new(LIST_WIDTH + 2, 7)
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High),
            KeyHint::new(Action::Choose, "choose", Rank::High),
        ]
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let body = context.body;
        let scale = if body.width >= 2 * logo::WIDTH + 8 && body.height >= 36 { 2 } else { 1 };
        let has_logo = body.width >= logo::WIDTH && body.height >= logo::HEIGHT + 9;
        let logo_height = if has_logo { logo::HEIGHT * scale } else { 0 };
        let header = logo_height + scale * u16::from(has_logo);
        let page = centred(
            body,
            body.width.saturating_sub(2).min(46 + 28 * scale),
            header + CONTENT_HEIGHT + 8 * (scale - 1),
        );
        if has_logo {
            // Where room is short, it keeps off the title bar rather than off the list.
            logo::draw(painter, Rect { y: page.y.max(body.y + 1), height: logo_height, ..body });
        }

        let (content, items) = (below(page, header), self.page.items(context));
        let labels: Vec<_> = items.iter().map(|item| item.label(context)).collect();
        let index = self.index(&items);
        let has_preview = content.width >= LIST_WIDTH + 24;
        let list = if has_preview {
            Rect { width: LIST_WIDTH, ..content }
        } else {
            centred(content, LIST_WIDTH, content.height)
        };
        list::draw(painter, list, &labels, index);
        if has_preview {
            preview::of(items[index], context)
                .draw(painter, beyond(content, LIST_WIDTH + 2 * scale));
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let items = self.page.items(context);
        let (index, last) = (self.index(&items), items.len() - 1);
        let (index, is_chosen) = match input {
            Input::Action(Action::Up) => (index.checked_sub(1).unwrap_or(last), false),
            Input::Action(Action::Down) => ((index + 1) % items.len(), false),
            Input::Action(Action::Choose | Action::PickUp) => (index, true),
            Input::Item(index) => (index.min(last), true),
            Input::Action(Action::Back) if self.page == Page::Main => (last, false),
            Input::Action(Action::Back) => return vec![Request::Close],
            _ => return Vec::new(),
        };
        self.chosen = Some(items[index]);
        if is_chosen { items[index].choose(context) } else { Vec::new() }
    }
}
