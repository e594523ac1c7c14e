//! Stars, best scores and daily results, the games behind them, and the way to reset them.

mod games;
mod gauntlets;
mod overview;
mod sheets;
mod training;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use self::games::{KeptGame, Row};
use self::sheets::{Sheet, sheets};
use crate::app::model::content::Kind;
use crate::app::model::progress::Change;
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Properties, Request, Requests, Screen, Title, Viewing, callback, open, refuse,
};
use crate::app::ui::screens::dialogs::{Dialog, topics};
use crate::app::ui::summaries::draw_challenge;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{
    Click, KeyHint, Rank, Surface, centred, draw_backdrop, length, list,
};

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
    let all = centred(body, body.width.saturating_sub(2).min(156), body.height.min(52));
    let all = Rect { y: all.y + 1, height: all.height.saturating_sub(1), ..all };
    let list_width = all.width.saturating_sub(SHEET_WIDTH + 1).min((all.width / 6).clamp(19, 24));
    Layout::horizontal([Length(list_width), Fill(1)])
        .spacing((all.width / 36).clamp(1, 3))
        .areas(all)
}

/// As far apart as `area` allows, and on cards if that is far enough. Gives the place of each.
fn draw_rows(
    surface: &mut Surface,
    rows: Vec<Row>,
    chosen: Option<usize>,
    area: Rect,
) -> Vec<Rect> {
    let pitch = match (area.height + 1) / length(rows.len()).max(1) {
        4.. if area.width >= 2 * SHEET_WIDTH => 4,
        2.. => 2,
        _ => 1,
    };
    let places =
        area.rows().step_by(pitch.into()).map(|row| Rect { height: (pitch - 1).max(1), ..row });
    let draw = |((index, Row { text, gauge }), place): ((usize, Row), Rect)| {
        let theme = surface.theme;
        let row = if pitch == 4 {
            let inside = draw_backdrop(surface, place, Ink::Bar, Tone::Thin(Ink::Rule));
            Rect { width: inside.width - 1, ..inside }
        } else {
            place
        };
        let [words, bar] = Layout::horizontal([Length(SHEET_WIDTH + 1), Fill(1)]).areas(row);
        if chosen == Some(index) {
            surface.line(Line::styled(text.to_string(), theme.style(Tone::SELECTED)), words);
            surface.line(theme.accent('►'), Rect { x: row.x - 1, width: 1, ..row });
            surface.choose(words);
        } else {
            surface.line(text, words);
        }
        match gauge.filter(|_| bar.width >= 8) {
            Some(gauge) if pitch == 1 => gauge.draw_thin(surface, bar),
            Some(gauge) => gauge.draw(surface, bar),
            None => {}
        }
        place
    };
    rows.into_iter().enumerate().zip(places).map(draw).collect()
}

fn rows_per_page(context: &Context) -> usize {
    layout(context)[1].height.saturating_sub(HEAD).max(1).into()
}

impl Records {
    pub fn open(_: &Context) -> Requests {
        open(Self::default())
    }

    pub fn open_training(kind: Kind, context: &Context) -> Requests {
        let sheet = sheets(context).iter().position(|&it| it == Sheet::Training(kind));
        open(Self { sheet: sheet.unwrap_or(0), ..Self::default() })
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
        let ((sheet, shown), page) = (self.chosen(context), self.page.min(self.last_page(context)));
        let rows = rows_per_page(context);
        match (action, self.game) {
            (Action::Choose | Action::PickUp | Action::Review | Action::Replay, _)
                if !shown.has_games() =>
            {
                refuse("This sheet lists no games")
            }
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
                let text = "All stars, scores, ratings, daily results and unfinished games will be erased for good. Your own levels stay.";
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
        let games = self.chosen(context).1.games(context);
        let (mut list, first) = (area, list::scroll_to(chosen, area.height.into(), games.len()));
        if let Some((_, KeptGame::Solve(challenge, solve))) = games.get(chosen)
            && area.width >= 2 * SHEET_WIDTH
        {
            let picture;
            [list, picture] = Layout::horizontal([Length(SHEET_WIDTH + 4), Fill(1)]).areas(area);
            draw_challenge(challenge, solve.par, surface, picture, context);
        }
        let rows = games.into_iter().skip(first).map(|(row, _)| row).collect();
        let items = sheets(context).len() + first..;
        for (place, item) in
            draw_rows(surface, rows, Some(chosen - first), list).into_iter().zip(items)
        {
            surface.hotspot(place, Click::Item(item));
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
            KeyHint::new(Action::Choose, if is_on_game { "review" } else { "games" }, Rank::High)
                .when(self.chosen(context).1.has_games()),
            KeyHint::new(Action::Replay, "replay", Rank::High).when(is_on_game),
            KeyHint::new(Action::Reset, "reset progress", Rank::Middle),
        ];
        Chrome::new(Title::new("popnroll", "Records", page.unwrap_or_default()), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let ([side, area], (index, sheet)) = (layout(context), self.chosen(context));
        let labels: Vec<_> = sheets(context).iter().map(|sheet| sheet.label(context)).collect();
        list::draw(surface, &labels, index, side);

        match sheet {
            Sheet::Overview => return overview::draw(surface, area, context),
            Sheet::Training(kind) => return training::draw(surface, area, kind, context),
            _ => {}
        }
        let contents = sheet.contents(context);
        let [head, rows] = Layout::vertical([Length(HEAD), Fill(1)]).areas(area);
        let columns = if let Some(game) = self.game {
            self.draw_games(game, surface, rows, context);
            sheet.game_columns()
        } else {
            let first = self.page.min(self.last_page(context)) * rows_per_page(context);
            let places =
                draw_rows(surface, contents.rows.into_iter().skip(first).collect(), None, rows);
            surface.hotspot(rows, Click::Action(Action::Choose));
            if places.is_empty() { "Nothing here yet." } else { contents.columns }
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
