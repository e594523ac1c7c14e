//! The menu and the pages below it: a list, and a preview of the chosen item.

mod items;
mod preview_card;
mod previews;
mod samples;
mod saved;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use self::items::{Item, Page};
use self::saved::{Saved, SavedKind};
use super::Calendar;
use crate::app::model::play::{FutureDate, Invitation, Mode};
use crate::app::settings::Action;
use crate::app::text::printable;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Capture, Chrome, Input, Launch, Pending, Properties, Request, Requests, Screen, Title, launch,
    open, refuse,
};
use crate::app::ui::screens::edit::PackEditor;
use crate::app::ui::widgets::{Click, KeyHint, Rank, Surface, centred, list, logo};

const LIST_WIDTH: u16 = 22;
/// Room for the longest page with a blank row between its items.
const CONTENT_HEIGHT: u16 = 15;

pub struct Menu {
    page: Page,
    /// An item, not an index, since Continue comes and goes above it.
    chosen: Option<Item>,
    /// What that stood for, since saved work changes places as it is played, here or elsewhere.
    work: Option<Saved>,
}

impl Menu {
    pub const fn main() -> Self {
        Self::new(Page::Main)
    }

    const fn new(page: Page) -> Self {
        Self { page, chosen: None, work: None }
    }

    fn index(&self, items: &[Item], context: &Context) -> usize {
        let followed = match (self.page, &self.work) {
            (Page::Saved(kind), Some(work)) => kind.find(work, context),
            _ => None,
        };
        followed.or_else(|| items.iter().position(|&item| Some(item) == self.chosen)).unwrap_or(0)
    }

    fn highlight(&mut self, item: Item, context: &Context) {
        (self.chosen, self.work) = (Some(item), item.saved(context));
    }

    fn item(&self, context: &Context) -> Item {
        let items = self.page.items(context);
        items[self.index(&items, context)]
    }

    fn deletable(&self, context: &Context) -> Option<Saved> {
        let is_kept_for_good = matches!(
            self.page,
            Page::Saved(SavedKind::Unfinished | SavedKind::Draft | SavedKind::Pack)
        );
        self.item(context).saved(context).filter(|_| is_kept_for_good)
    }
}

impl Screen for Menu {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(LIST_WIDTH + 2, 7);
        Properties {
            help: Some(self.page.topic()),
            least_size,
            capture: Capture::Paste,
            ..Properties::PAGE
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let mut hints = vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High),
            KeyHint::new(Action::Choose, "choose", Rank::High),
        ];
        let more = self.item(context).more(context).and_then(|page| page.as_more(context));
        hints.extend(more.map(|label| KeyHint::new(Action::Right, label, Rank::High)));
        match self.deletable(context) {
            Some(Saved::Pack(_)) => hints.extend([
                KeyHint::new(Action::EditPack, "edit pack", Rank::High),
                KeyHint::new(Action::Erase, "forget", Rank::High),
            ]),
            Some(_) => hints.push(KeyHint::new(Action::Erase, "delete", Rank::High)),
            None => {}
        }
        let chrome = Chrome::new(Title::new("popnroll", self.page.heading(), ""), hints);
        Chrome { back: chrome.back.when(self.page != Page::Main), ..chrome }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let body = context.body;
        let scale = if body.width >= 2 * logo::WIDTH + 8 && body.height >= 36 { 2 } else { 1 };
        let has_logo = body.width >= logo::WIDTH && body.height >= logo::HEIGHT + 9;
        let logo_height = if has_logo { logo::HEIGHT * scale } else { 0 };
        let header = logo_height + scale * u16::from(has_logo);
        let page = centred(
            body,
            body.width.saturating_sub(2).min(26 + 52 * scale),
            header + CONTENT_HEIGHT + 14 * (scale - 1),
        );
        if has_logo {
            // Where room is short, it keeps off the title bar rather than off the list.
            logo::draw(surface, Rect { y: page.y.max(body.y + 1), height: logo_height, ..body });
        }

        let [_, content] = Layout::vertical([Length(header), Fill(1)]).areas(page);
        let items = self.page.items(context);
        let labels: Vec<_> = items.iter().map(|item| item.label(context)).collect();
        let index = self.index(&items, context);
        if content.width < LIST_WIDTH + 24 {
            return list::draw(
                surface,
                &labels,
                index,
                centred(content, LIST_WIDTH, content.height),
            );
        }
        let [left, right] =
            Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(2 * scale).areas(content);
        list::draw(surface, &labels, index, left);
        let words =
            previews::of(items[index], context).draw(surface, right, context.config.numbering);
        if items[index].more(context).is_some() {
            surface.hotspot(words, Click::Action(Action::Right));
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let items = self.page.items(context);
        let (index, last) = (self.index(&items, context), items.len() - 1);
        let (index, is_chosen) = match input {
            Input::Action(Action::Up) => (index.checked_sub(1).unwrap_or(last), false),
            Input::Action(Action::Down) => ((index + 1) % items.len(), false),
            Input::Action(Action::Choose | Action::PickUp) => (index, true),
            Input::Item(index) => (index.min(last), true),
            Input::Action(Action::Back) if self.page == Page::Main => (last, false),
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Right) if let Some(page) = items[index].more(context) => {
                return open(Self::new(page));
            }
            Input::Action(Action::Erase) if let Some(saved) = self.deletable(context) => {
                return saved.ask_to_delete();
            }
            Input::Action(Action::EditPack)
                if let Some(Saved::Pack(pack)) = self.deletable(context) =>
            {
                return PackEditor::read(pack.path);
            }
            Input::Paste(text) => return accept(&text, context),
            Input::Pointed(index) => (index.min(last), false),
            _ => return Vec::new(),
        };
        self.highlight(items[index], context);
        if is_chosen { items[index].choose(context) } else { Vec::new() }
    }

    fn pending(&self, context: &Context) -> Pending {
        Pending { jobs: Vec::from_iter(self.item(context).preparation(context)), redraw_in: None }
    }

    /// Enter must do what is highlighted, even if another instance puts Continue above it.
    fn update(&mut self, context: &Context) -> Requests {
        self.highlight(self.item(context), context);
        Vec::new()
    }
}

/// Opens the game that pasted `text` names.
fn accept(text: &str, context: &Context) -> Requests {
    match Invitation::find(text) {
        Ok(Invitation::Challenge(challenge)) => {
            let name = Invitation::name_of(&challenge);
            launch(Launch::Single(challenge, name))
        }
        Ok(Invitation::Sprint(list)) => launch(Launch::List(list, Mode::Sprint)),
        Ok(Invitation::Classic(list)) => {
            launch(Launch::List(list, Mode::Classic(context.config.rules)))
        }
        Ok(Invitation::Gauntlet(seed, stake)) => launch(Launch::Gauntlet(Some(seed), stake)),
        Ok(Invitation::Daily(date)) => {
            FutureDate::check(date, context.latest_date.max(context.today), context.today)
                .map_or_else(refuse, |()| Calendar::open_day(date))
        }
        Err(why) => refuse(printable(&format!("Not opened: {why}"))),
    }
}
