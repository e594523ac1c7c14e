//! Stars, best scores and daily results, the games behind them, and the way to reset them.

mod games;
mod sheets;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use self::sheets::{Sheet, sheets};
use crate::app::model::progress::Change;
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Properties, Request, Requests, Screen, Title, Viewing, callback, open, refuse,
};
use crate::app::ui::screens::dialogs::{Dialog, topics};
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::{Click, KeyHint, Rank, Surface, centred, list};

const SHEET_WIDTH: u16 = 40;
/// A sheet's heading, a blank row, and its columns' names.
const HEAD: u16 = 3;

#[derive(Default)]
pub struct Records {
    sheet: usize,
    page: usize,
    /// While the sheet lists its games, the one that is chosen.
    game: Option<usize>,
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

    /// Stays among the games that there are.
    fn choose_game(&mut self, index: usize, context: &Context) -> Requests {
        let last = self.chosen(context).1.games(context).len().checked_sub(1);
        self.game = last.map(|last| index.min(last));
        last.map_or_else(|| refuse("There are no games here yet"), |_| Vec::new())
    }

    fn view(&mut self, viewing: Viewing, context: &Context) -> Requests {
        let games = self.chosen(context).1.games(context);
        match self.game.and_then(|index| games.into_iter().nth(index)) {
            Some((_, game)) => game.open(viewing, context),
            None => self.choose_game(0, context),
        }
    }

    fn turn_to(&mut self, sheet: usize, page: usize) -> Requests {
        *self = Self { sheet, page, game: None };
        Vec::new()
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let (sheet, page) = (self.chosen(context).0, self.page.min(self.last_page(context)));
        let rows = rows_per_page(context);
        match (action, self.game) {
            (Action::Choose | Action::PickUp | Action::Review, _) => {
                self.view(Viewing::Review, context)
            }
            (Action::Replay, _) => self.view(Viewing::Replay, context),
            (Action::Up, Some(game)) => self.choose_game(game.saturating_sub(1), context),
            (Action::Down, Some(game)) => self.choose_game(game + 1, context),
            (Action::Left, Some(game)) => self.choose_game(game.saturating_sub(rows), context),
            (Action::Right, Some(game)) => self.choose_game(game + rows, context),
            (Action::Back, Some(_)) => self.turn_to(sheet, page),
            (Action::Up, None) => self.turn_to(sheet.saturating_sub(1), 0),
            (Action::Down, None) => self.turn_to(sheet + 1, 0),
            (Action::Left, None) => self.turn_to(sheet, page.saturating_sub(1)),
            (Action::Right, None) => self.turn_to(sheet, page + 1),
            (Action::Back, None) => vec![Request::Close],
            (Action::Reset, _) => {
                let text = "All stars, scores, daily results and unfinished games will be erased for good. Your own levels stay.";
                let reset = callback(|records: &mut Self, _| {
                    records.game = None;
                    vec![Request::Record(Change::Reset)]
                });
                open(Dialog::confirming("Reset progress?", text, ("Reset", reset)))
            }
            _ => Vec::new(),
        }
    }

    /// The games are numbered for clicks after the sheets.
    fn draw_games(&self, chosen: usize, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, games) = (context.theme, self.chosen(context).1.games(context));
        let first = list::scroll_to(chosen, area.height.into(), games.len());
        for ((index, (line, _)), row) in games.into_iter().enumerate().skip(first).zip(area.rows())
        {
            if index == chosen {
                surface.line(Line::styled(line.to_string(), theme.style(Tone::SELECTED)), row);
                surface.line(theme.accent('►'), Rect { x: row.x - 1, width: 1, ..row });
            } else {
                surface.line(line, row);
            }
            surface.hotspot(row, Click::Item(sheets(context).len() + index));
        }
    }
}

impl Screen for Records {
    fn properties(&self, _: &Context) -> Properties {
        let (help, least_size) = (Some(&topics::RECORDS), Size::new(SHEET_WIDTH + 12, 9));
        Properties { scope: Scope::Records, help, least_size, ..Properties::PAGE }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (last, is_on_game) = (self.last_page(context), self.game.is_some());
        let has_pages = last > 0 && !is_on_game;
        let page = has_pages.then(|| format!("Page {} of {}", self.page.min(last) + 1, last + 1));
        let hints = vec![
            KeyHint::group(&[Action::Up, Action::Down], "move", Rank::High),
            KeyHint::group(&[Action::Left, Action::Right], "page", Rank::High).when(has_pages),
            KeyHint::new(Action::Choose, if is_on_game { "review" } else { "games" }, Rank::High),
            KeyHint::new(Action::Replay, "replay", Rank::High).when(is_on_game),
            KeyHint::new(Action::Reset, "reset progress", Rank::Middle),
        ];
        Chrome::new(Title::new("popnroll", "Records", page.unwrap_or_default()), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let ([side, area], (index, sheet)) = (layout(context), self.chosen(context));
        let labels: Vec<_> = sheets(context).iter().map(|sheet| sheet.label(context)).collect();
        list::draw(surface, &labels, index, side);

        let contents = sheet.contents(context);
        let [head, rows] = Layout::vertical([Length(HEAD), Fill(1)]).areas(area);
        let page = contents.rows.chunks(rows_per_page(context)).take(self.page + 1).next_back();
        let columns = if let Some(game) = self.game {
            self.draw_games(game, surface, rows, context);
            sheet.game_columns()
        } else {
            surface.lines(page.unwrap_or_default().iter().cloned(), rows);
            surface.hotspot(rows, Click::Action(Action::Choose));
            page.map_or("Nothing here yet.", |_| contents.columns)
        };
        surface.lines([contents.heading, Line::default(), context.theme.dim(columns).into()], head);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Item(item) => match item.checked_sub(sheets(context).len()) {
                None => self.turn_to(item, 0),
                Some(game) if self.game == Some(game) => self.view(Viewing::Review, context),
                Some(game) => self.choose_game(game, context),
            },
            _ => Vec::new(),
        }
    }
}
