//! The levels of a pack of either game, ten to a row, with a look at the chosen one.

mod pipes;

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use crate::app::model::pack::{Challenge, LevelIndex, Pack, Standing, Tally};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FileRequest, Input, Pending, Properties, Request, Requests, Screen, Then, Title, Topic,
    close_and, open, refuse, then,
};
use crate::app::ui::theme::{Ink, Tone};
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};
use crate::app::ui::widgets::list::scroll_to;
use crate::app::ui::widgets::{Click, Surface, centred, length, wrapped};

const ACROSS: u16 = 10;
const CHAPTER_WIDTH: u16 = 20;

/// What the picker needs from a game.
pub trait Pickable: Challenge + Sized {
    const GAME: &str;
    const HELP: &Topic;

    fn play(pack: Arc<Pack<Self>>, index: LevelIndex, context: &Context) -> Requests;

    fn edit(file: PathBuf) -> Requests;

    fn read_pack(folder: PathBuf, then: Then<Result<Pack<Self>, FileError>>) -> FileRequest;

    /// Draws the level and the player's record on it.
    fn preview(&self, par: Option<Self::Par>, surface: &mut Surface, area: Rect, context: &Context);
}

pub struct Picker<C: Pickable> {
    pack: Arc<Pack<C>>,
    chosen: LevelIndex,
    /// The choice follows it whenever it moves on.
    first_open: Option<LevelIndex>,
    /// The editor was opened on one of its files, which may have changed by the next update.
    is_stale: bool,
}

impl<C: Pickable> Picker<C> {
    pub fn open(pack: Arc<Pack<C>>) -> Requests {
        open(Self { pack, chosen: LevelIndex::default(), first_open: None, is_stale: false })
    }

    /// Opens a pack that was just read, or says why there is none.
    pub fn open_read(pack: Result<Pack<C>, FileError>) -> Requests {
        pack.map(Arc::new).map_or_else(refuse, Self::open)
    }

    fn play(&mut self, index: LevelIndex, context: &Context) -> Requests {
        self.chosen = index;
        let admitted = context.unlocks(&self.pack).admit(index);
        admitted.map_or_else(refuse, |()| C::play(Arc::clone(&self.pack), index, context))
    }

    fn draw_chip(
        &self,
        surface: &mut Surface,
        index: LevelIndex,
        standing: Standing,
        area: Rect,
        context: &Context,
    ) {
        let theme = context.theme;
        let (paper, tone, mark) = match standing {
            Standing::Solved => {
                let stars = self.pack.start(index).and_then(|start| start.stars(&context.progress));
                (
                    Ink::Lit,
                    Tone::Bold(Ink::OnLit),
                    stars.map(|it| theme.stars(it)).unwrap_or_default(),
                )
            }
            Standing::Open => (Ink::Card, Tone::Accent, theme.accent("new").into()),
            Standing::Locked => {
                (Ink::Bar, Tone::Dim, theme.span(Tone::Thin(Ink::Rule), " - ").into())
            }
            Standing::Unsolvable => (Ink::Card, Tone::Bad, theme.bad(" × ").into()),
            Standing::Broken => (Ink::Card, Tone::Bad, theme.bad(" ! ").into()),
        };
        let (paper, tone) =
            if index == self.chosen { (Ink::Background, Tone::SELECTED) } else { (paper, tone) };
        let chip = Rect { width: area.width - 1, height: 1, ..area };
        surface.clear(chip, paper);
        surface
            .render(theme.span(tone, format_args!("{index:^0$}", usize::from(chip.width))), chip);
        surface.render(mark.centered(), Rect { y: chip.y + 1, ..chip });
        surface.hotspot(area, Click::Item(index.0));
    }

    fn draw_details(
        &self,
        surface: &mut Surface,
        standing: Standing,
        area: Rect,
        context: &Context,
    ) {
        let (index, level, theme) = (self.chosen, &self.pack.levels[self.chosen.0], context.theme);
        let name = self
            .pack
            .chapter(index)
            .map_or_else(|| Name::of(&level.path), |it| Name::new(&it.name));
        let [head, rest] = Layout::vertical([Length(3), Fill(1)]).areas(area);
        surface.lines([theme.strong(format!("Level {index}")), theme.dim(name)], head);
        let text = match &level.start {
            Err(error) => [theme.bad("Broken"), theme.plain(error)],
            Ok(_) if standing == Standing::Locked => {
                [theme.plain("Locked"), theme.dim("Solve the levels before it.")]
            }
            Ok(start) => return start.preview(level.par, surface, rest, context),
        };
        surface.render(wrapped(text.map(Line::from).to_vec()), rest);
    }
}

impl<C: Pickable> Screen for Picker<C> {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(4 * ACROSS + 1, 6);
        Properties { scope: Scope::Picker, help: Some(C::HELP), least_size, ..Properties::PAGE }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let tally = Tally::of(&self.pack.levels, &context.progress);
        let aside = format!("{} of {} solved   ★ {}", tally.solved, tally.levels, tally.stars);
        let hints = vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::High),
            KeyHint::new(Action::Choose, "play", Rank::High),
            KeyHint::new(Action::Edit, "edit", Rank::Middle).when(self.pack.folder.is_some()),
        ];
        let scrolls = 2 * length(tally.levels).div_ceil(ACROSS) >= context.body.height;
        let status = scrolls.then(|| context.theme.dim("The list scrolls up and down").into());
        Chrome { status, ..Chrome::new(Title::new(C::GAME, &self.pack.name, aside), hints) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (body, standings) = (context.body, context.unlocks(&self.pack).0);
        let (is_wide, is_tall) = (body.width >= 78, body.height >= 32);
        let pitch =
            Size::new(4 + u16::from(is_wide) + u16::from(body.width >= 96), 2 + u16::from(is_tall));
        let names =
            if body.width >= 116 && !self.pack.chapters.is_empty() { CHAPTER_WIDTH } else { 0 };
        let grid_width = names + ACROSS * pitch.width;
        let [_, below_title] = Layout::vertical([Length(1), Fill(1)]).areas(body);
        let width = (body.width - 1).min(grid_width + 2 + 14 * pitch.height);
        let page = centred(below_title, width, ACROSS * pitch.height);
        let page = Rect { x: page.x.max(1), ..page };
        let [grid, details] =
            Layout::horizontal([Length(grid_width + u16::from(is_wide)), Fill(1)]).areas(page);

        let (rows, visible) =
            (standings.chunks(ACROSS.into()), usize::from(page.height / pitch.height));
        let first = scroll_to(self.chosen.0 / usize::from(ACROSS), visible, rows.len());
        let rows = rows.zip((0..).step_by(ACROSS.into())).skip(first).take(visible);
        for ((standings, start), strip) in rows.zip(grid.rows().step_by(pitch.height.into())) {
            if let Some(chapter) = self.pack.chapter(LevelIndex(start)).filter(|_| names > 0) {
                surface.line(context.theme.dim(&chapter.name), Rect { width: names, ..strip });
            }
            let places = (strip.x + names..).step_by(pitch.width.into());
            for ((index, &standing), x) in (start..).map(LevelIndex).zip(standings).zip(places) {
                self.draw_chip(
                    surface,
                    index,
                    standing,
                    Rect::new(x, strip.y, pitch.width, 2),
                    context,
                );
            }
        }
        if details.width >= 16 {
            self.draw_details(surface, standings[self.chosen.0], details, context);
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let (LevelIndex(index), across, last) =
            (self.chosen, usize::from(ACROSS), self.pack.levels.len() - 1);
        self.chosen = LevelIndex(match input {
            Input::Action(Action::Left) => index.saturating_sub(1),
            Input::Action(Action::Right) => (index + 1).min(last),
            Input::Action(Action::Up) => index.checked_sub(across).unwrap_or(index),
            Input::Action(Action::Down) if index / across < last / across => {
                (index + across).min(last)
            }
            Input::Action(Action::Choose | Action::PickUp) => {
                return self.play(self.chosen, context);
            }
            Input::Item(index) => return self.play(LevelIndex(index.min(last)), context),
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Edit) if self.pack.folder.is_some() => {
                let level = &self.pack.levels[index];
                self.is_stale = level.start.is_ok();
                return level.start.as_ref().map_or_else(refuse, |_| C::edit(level.path.clone()));
            }
            _ => index,
        });
        Vec::new()
    }

    fn update(&mut self, context: &Context) -> Requests {
        if let Some(folder) =
            self.pack.folder.clone().filter(|_| std::mem::take(&mut self.is_stale))
        {
            let reopen = then(|_: &mut Self, pack, _| close_and(Self::open_read(pack)));
            return vec![Request::File(C::read_pack(folder, reopen))];
        }
        let first_open = context.unlocks(&self.pack).first_open();
        if std::mem::replace(&mut self.first_open, first_open) != first_open {
            self.chosen = first_open.unwrap_or(self.chosen);
        }
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        let is_shown = context.unlocks(&self.pack).admit(self.chosen).is_ok();
        let par = self.pack.search(self.chosen, &context.verdicts).filter(|_| is_shown);
        let unlocking = self.pack.unlocking_search(&context.progress, &context.verdicts);
        Pending { jobs: unlocking.into_iter().chain(par).collect(), redraw_in: None }
    }
}
