//! The levels of a pack of either game, ten to a row, with a look at the chosen one.

use std::ops::Range;
use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::Line;

use crate::app::model::content::{Challenge, Chapter, Kind, LevelIndex, Pack, PackForm};
use crate::app::model::play::Answer;
use crate::app::model::progress::{Change, Draft, Place, Role, Solve, Standing, Tally};
use crate::app::settings::{Action, Scope};
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FileRequest, Input, Launch, Pending, Properties, Request, Requests, Screen, Title,
    Viewing, close_and, launch, open, record, refuse, then,
};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::screens::edit::{PackEditor, editor};
use crate::app::ui::summaries::draw_challenge;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::list::scroll_to;
use crate::app::ui::widgets::{
    Click, Figures, KeyHint, Rank, Surface, centred, draw_backdrop, length, wrapped,
};

const ACROSS: u16 = 10;

pub struct Picker {
    pack: Arc<Pack>,
    chosen: LevelIndex,
    /// The levels that were open at the last update. A choice that is not among them follows one that opens.
    open: Vec<LevelIndex>,
    /// An editor was opened on its files, which may have changed by the next update.
    is_stale: bool,
}

/// Opens a pack that was just read, or says why there is none.
pub fn open_read(pack: Result<Pack, FileError>) -> Requests {
    let opening = |pack| {
        let mut requests = record([Change::opened(&pack, Role::Player)]);
        requests.extend(Picker::open(Arc::new(pack)));
        requests
    };
    pack.map_or_else(refuse, opening)
}

impl Picker {
    pub fn open(pack: Arc<Pack>) -> Requests {
        open(Self { pack, chosen: LevelIndex::default(), open: Vec::new(), is_stale: false })
    }

    fn play(&mut self, index: LevelIndex, context: &Context) -> Requests {
        self.chosen = index;
        let admitted = context.unlocks(&self.pack).admit(index);
        admitted.map_or_else(refuse, |()| launch(Launch::InPack(Arc::clone(&self.pack), index)))
    }

    fn view(&self, viewing: Viewing, context: &Context) -> Requests {
        let Some(start) = self.pack.start(self.chosen) else { return Vec::new() };
        let Some(solve) = context.progress.solve(start) else {
            return refuse(format!("Solve the {} first", start.noun()));
        };
        solve.best_game(start).map_or_else(refuse, |game| launch(Launch::View(viewing, game)))
    }

    fn is_editable(&self) -> bool {
        self.pack.on_disk().is_some()
    }

    fn edit(&mut self, context: &Context) -> Requests {
        let level = &self.pack.levels[self.chosen.0];
        let opening = |place, code: &Challenge, context: &Context| {
            editor::open(&Draft::unchanged(Some(place), code.into()), context)
        };
        self.is_stale = level.start.is_ok();
        match (&level.start, self.pack.form) {
            (Err(why), _) => refuse(why),
            (Ok(start), PackForm::File) => {
                opening(Place::in_pack(&self.pack, self.chosen), start, context)
            }
            (Ok(_), _) => {
                let place = Place::File(level.path.clone());
                let edit =
                    then(move |_: &mut Self, code: Result<Challenge, FileError>, context| {
                        code.map_or_else(refuse, |code| opening(place, &code, context))
                    });
                vec![Request::File(FileRequest::ReadLevel(level.path.clone(), edit))]
            }
        }
    }

    /// The levels of each row, and which row has the chosen one. A chapter starts a row.
    fn rows(&self) -> (Vec<Range<usize>>, usize) {
        let whole = self.pack.chapters.is_empty().then_some(0..self.pack.levels.len());
        let parts = self.pack.chapters.iter().map(|chapter| chapter.levels.clone()).chain(whole);
        let rows = parts.flat_map(|Range { start, end }| {
            (start..end).step_by(ACROSS.into()).map(move |it| it..end.min(it + usize::from(ACROSS)))
        });
        let rows: Vec<_> = rows.collect();
        let chosen = rows.iter().position(|row| row.contains(&self.chosen.0)).unwrap_or(0);
        (rows, chosen)
    }

    /// The level that is `down` rows from the chosen one, as near to its column as there is one.
    fn in_other_row(&self, down: isize) -> usize {
        let (rows, row) = self.rows();
        let other = row.checked_add_signed(down).and_then(|other| rows.get(other));
        let column = self.chosen.0 - rows[row].start;
        other.map_or(self.chosen.0, |other| (other.start + column).min(other.end - 1))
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
                let solve = self.pack.start(index).and_then(|start| context.progress.solve(start));
                let stars = solve.map(Solve::stars);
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
        let is_chosen = index == self.chosen;
        let (paper, tone) = if is_chosen { (Ink::Accent, Tone::SELECTED) } else { (paper, tone) };
        let frame = if is_chosen { tone } else { Tone::Thin(Ink::Rule) };
        let card = Rect { width: area.width - 1, ..area };
        surface.hotspot(area, Click::Item(index.0));
        if is_chosen {
            surface.choose(centred(card, 1, 1));
        }
        if card.height == 3 && card.width >= 9 {
            let row = draw_backdrop(surface, card, paper, frame);
            let mark = if is_chosen { theme.span(tone, mark).into() } else { mark };
            surface.line(theme.span(tone, index), row);
            return surface.line(mark.right_aligned(), row);
        }
        let [mut head, foot] = Layout::vertical([Fill(1), Length(1)]).areas(card);
        if card.height >= 3 && !theme.has_pixels() {
            head = draw_backdrop(surface, card, paper, frame);
        } else if card.height >= 3 {
            surface.clear(foot, Ink::Bar);
        }
        surface.clear(head, paper);
        let ink = match standing {
            _ if is_chosen => Ink::Background,
            Standing::Solved => Ink::OnLit,
            Standing::Open => Ink::Accent,
            Standing::Locked => Ink::Rule,
            Standing::Unsolvable | Standing::Broken => Ink::Bad,
        };
        match Figures::fit(index, 1, head.inner(Margin::new(1, 0)).as_size()) {
            Some(figures) if theme.has_pixels() => figures.draw(surface, ink, head),
            _ => {
                let number = theme.span(tone, format_args!("{index:^0$}", usize::from(head.width)));
                surface.render(number, Rect { y: head.y + head.height / 2, height: 1, ..head });
            }
        }
        surface.render(mark.centered(), foot);
    }

    fn draw_chapter(&self, surface: &mut Surface, chapter: &Chapter, row: Rect, context: &Context) {
        let (theme, levels) = (context.theme, self.pack.levels.get(chapter.levels.clone()));
        let tally = Tally::of(levels.unwrap_or_default(), &context.progress);
        let is_chosen = chapter.levels.contains(&self.chosen.0);
        let name = chapter
            .name
            .iter()
            .map(|it| theme.span(if is_chosen { Tone::Strong } else { Tone::Dim }, it));
        let [left, right] = Layout::horizontal([Fill(1), Length(11)]).areas(row);
        surface.lines(name, left);
        if tally.solved > 0 {
            let stars = theme.gold(format!("★ {}", tally.stars))
                + theme.dim(format!("/{}", tally.most_stars()));
            surface.line(stars.right_aligned(), right);
        }
    }

    fn draw_details(
        &self,
        surface: &mut Surface,
        standing: Standing,
        area: Rect,
        context: &Context,
    ) {
        let (index, level, theme) = (self.chosen, &self.pack.levels[self.chosen.0], context.theme);
        let chapter = self.pack.chapter(index).and_then(|chapter| chapter.name.clone());
        let name = level.title.clone().or(chapter).unwrap_or_else(|| Name::of(&level.path));
        let idea =
            self.pack.chapter(index).and_then(|it| it.idea.as_ref()).filter(|_| area.height >= 32);
        let foot = Length(if idea.is_some() { 4 } else { 0 });
        let [head, rest, foot] = Layout::vertical([Length(3), Fill(1), foot]).areas(area);
        surface.render(idea.map(|idea| wrapped(theme.dim(idea))), foot);
        surface.lines([theme.strong(self.pack.label(index)), theme.dim(name)], head);
        let text = match &level.start {
            Err(error) => [theme.bad("Broken"), theme.plain(error)],
            Ok(_) if standing == Standing::Locked => [
                theme.plain("Locked"),
                theme.dim(format!("Solve the {}s before it.", self.pack.kind().noun())),
            ],
            Ok(start) => return draw_challenge(start, level.par, surface, rest, context),
        };
        surface.render(wrapped(text.map(Line::from).to_vec()), rest);
    }
}

impl Screen for Picker {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(4 * ACROSS + 1, 6);
        let help =
            Some(if self.pack.kind() == Kind::Level { &topics::PIPES } else { &topics::PUZZLES });
        Properties { scope: Scope::Picker, help, least_size, ..Properties::PAGE }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let tally = Tally::of(&self.pack.levels, &context.progress);
        let aside = format!("{} of {} solved   ★ {}", tally.solved, tally.levels, tally.stars);
        let solve = self.pack.start(self.chosen).and_then(|start| context.progress.solve(start));
        let is_kept = solve.is_some_and(|solve| solve.moves.is_some());
        let is_a_hint = |start: &Challenge| {
            context.progress.mark_for_seeing(Answer::To(start.clone())).is_some()
        };
        let review = if self.pack.start(self.chosen).is_some_and(is_a_hint) {
            "review (a hint)"
        } else {
            "review"
        };
        let hints = vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::High),
            KeyHint::new(Action::Choose, "play", Rank::High),
            KeyHint::new(Action::Review, review, Rank::Middle).when(is_kept),
            KeyHint::new(Action::Replay, "replay", Rank::Middle).when(is_kept),
            KeyHint::new(Action::Edit, "edit", Rank::Middle).when(self.is_editable()),
            KeyHint::new(Action::EditPack, "edit pack", Rank::Middle).when(self.is_editable()),
        ];
        let scrolls = 2 * length(self.rows().0.len()) > context.body.height;
        let status = scrolls.then(|| context.theme.dim("The list scrolls up and down").into());
        let author = self.pack.author.as_ref().map(|author| format!(", by {author}"));
        let name = format!("{}{}", self.pack.name, author.unwrap_or_default());
        Chrome { status, ..Chrome::new(Title::new(self.pack.kind().game(), name, aside), hints) }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (body, standings) = (context.body, context.unlocks(&self.pack).standings);
        let (rows, chosen_row) = self.rows();
        let has_names = self.pack.chapters.iter().any(|chapter| chapter.name.is_some());
        let across = if body.width < 78 { 4 } else { (body.width / 16).clamp(5, 10) };
        // The row above a card has its chapter's name, if there is room for such a row.
        let down = (body.height / length(rows.len())).clamp(2, (3 * across / 5).max(3));
        let (pitch, above) = (Size::new(across, down), u16::from(down > 2));
        let grid_width = ACROSS * pitch.width;
        let height = (length(rows.len()) * down).max(4 * across + 2);
        let page = centred(body, (body.width - 1).min(grid_width * 8 / 5), height);
        let y = page.y.max(body.y + u16::from(length(rows.len()) * down < body.height));
        let page = Rect { x: page.x.max(1), y, ..page }.intersection(body);
        let [grid, details] =
            Layout::horizontal([Length(grid_width + across / 5), Fill(1)]).areas(page);

        let visible = usize::from(page.height / pitch.height);
        let shown = rows.iter().skip(scroll_to(chosen_row, visible, rows.len())).take(visible);
        for (row, strip) in shown.zip(grid.rows().step_by(pitch.height.into())) {
            let chapter =
                self.pack.chapter(LevelIndex(row.start)).filter(|it| it.levels.start == row.start);
            if let Some(chapter) = chapter.filter(|_| has_names && above > 0) {
                self.draw_chapter(
                    surface,
                    chapter,
                    Rect { width: grid_width - 1, ..strip },
                    context,
                );
            }
            for (index, x) in row.clone().zip((strip.x..).step_by(pitch.width.into())) {
                let place = Rect::new(x, strip.y + above, pitch.width, pitch.height - above);
                self.draw_chip(surface, LevelIndex(index), standings[index], place, context);
            }
        }
        if details.width >= 16 {
            self.draw_details(surface, standings[self.chosen.0], details, context);
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let (LevelIndex(index), last) = (self.chosen, self.pack.levels.len() - 1);
        self.chosen = LevelIndex(match input {
            Input::Action(Action::Left) => index.saturating_sub(1),
            Input::Action(Action::Right) => (index + 1).min(last),
            Input::Action(Action::Up) => self.in_other_row(-1),
            Input::Action(Action::Down) => self.in_other_row(1),
            Input::Action(Action::Choose | Action::PickUp) => {
                return self.play(self.chosen, context);
            }
            Input::Item(index) => return self.play(LevelIndex(index.min(last)), context),
            Input::Action(Action::Back) => return vec![Request::Close],
            Input::Action(Action::Edit) if self.is_editable() => return self.edit(context),
            Input::Action(Action::EditPack) if let Some(path) = self.pack.on_disk() => {
                self.is_stale = true;
                return PackEditor::read(path.to_owned());
            }
            Input::Action(Action::Review) => return self.view(Viewing::Review, context),
            Input::Action(Action::Replay) => return self.view(Viewing::Replay, context),
            Input::Pointed(index) => index.min(last),
            _ => index,
        });
        Vec::new()
    }

    fn update(&mut self, context: &Context) -> Requests {
        if let Some(folder) = self.pack.on_disk().filter(|_| std::mem::take(&mut self.is_stale)) {
            let reopen = then(|_: &mut Self, pack, _| close_and(open_read(pack)));
            return vec![Request::File(FileRequest::ReadPack(folder.to_owned(), reopen))];
        }
        let open: Vec<_> = context.unlocks(&self.pack).open().collect();
        if open != self.open && !open.contains(&self.chosen) {
            let opened = open.iter().find(|index| !self.open.contains(index));
            let onward = || open.iter().find(|&&index| index >= self.chosen).or(open.first());
            self.chosen = opened.or_else(onward).copied().unwrap_or(self.chosen);
        }
        self.open = open;
        record(self.pack.newly_open(&context.progress, &context.analysis))
    }

    fn pending(&self, context: &Context) -> Pending {
        let is_shown = context.unlocks(&self.pack).admit(self.chosen).is_ok();
        let par = self.pack.search(self.chosen, &context.analysis).filter(|_| is_shown);
        let unlocking = self.pack.unlocking_search(&context.progress, &context.analysis);
        Pending { jobs: unlocking.into_iter().chain(par).collect(), redraw_in: None }
    }
}
