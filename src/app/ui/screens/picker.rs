//! The levels of a pack, ten to a row, with a look at the chosen one.

use std::path::PathBuf;
use std::sync::Arc;

use ratatui::layout::{Rect, Size};

use super::Destination;
use super::help::Topic;
use super::tally::{Tally, solve_summary};
use crate::app::model::content::pack::{LevelIndex, Pack, Standing};
use crate::app::runtime::jobs::{Job, TimeLimit};
use crate::app::settings::action::{Action, Scope};
use crate::app::text::{Name, capitalised};
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Input, Request, Requests, Screen, Title, refuse};
use crate::app::ui::theme::Ink;
use crate::app::ui::widgets::board;
use crate::app::ui::widgets::geometry::{below, beyond, centred, length, row, scroll_to};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words, wrap_all};

const ACROSS: u16 = 10;
const CHAPTER_WIDTH: u16 = 20;

pub struct Picker {
    pack: Arc<Pack>,
    chosen: LevelIndex,
    /// The choice follows it whenever it moves on.
    frontier: Option<LevelIndex>,
    /// The pack's folder, while the editor may be changing it.
    to_reread: Option<PathBuf>,
}

impl Picker {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self { pack, chosen: LevelIndex::default(), frontier: None, to_reread: None }
    }

    fn play(&mut self, index: LevelIndex, context: &Context) -> Requests {
        self.chosen = index;
        match context.frontier(&self.pack) {
            Some(frontier) if context.standings(&self.pack)[index.0] == Standing::Locked => {
                refuse(format!("Level {index} is locked; solve level {frontier} first"))
            }
            _ => vec![Request::Open(Destination::Level(Arc::clone(&self.pack), index))],
        }
    }

    fn draw_chip(
        &self,
        painter: &mut Painter<'_>,
        area: Rect,
        index: LevelIndex,
        standing: Standing,
        context: &Context,
    ) {
        let solve = self.pack.board(index).and_then(|board| context.progress.solves.get(board));
        let (paper, tone, mark) = match standing {
            Standing::Solved => {
                let stars = solve.map_or(Words::BLANK, |solve| Words::stars(solve.stars()));
                (Ink::Lit, Tone::Bold(Ink::OnLit), stars)
            }
            Standing::Open => (Ink::Card, Tone::Accent, Tone::Accent.say("new")),
            Standing::Locked => (Ink::Bar, Tone::Dim, Tone::Thin(Ink::Rule).say(" - ")),
            Standing::Unsolvable => (Ink::Card, Tone::Bad, Tone::Bad.say(" × ")),
            Standing::Broken => (Ink::Card, Tone::Bad, Tone::Bad.say(" ! ")),
        };
        let chip = Rect { width: area.width - 1, height: 1, ..area };
        painter.fill(chip, if index == self.chosen { Ink::Background } else { paper });
        let tone = if index == self.chosen { Tone::SELECTED } else { tone };
        painter
            .left(chip, &tone.say(format!("{:^1$}", index.to_string(), usize::from(chip.width))));
        painter.centre(Rect { y: chip.y + 1, ..chip }, &mark);
        painter.hotspot(area, Input::Item(index.0));
    }

    fn draw_details(
        &self,
        painter: &mut Painter<'_>,
        area: Rect,
        standing: Standing,
        context: &Context,
    ) {
        let (index, level) = (self.chosen, &self.pack.levels[self.chosen.0]);
        let chapter = self.pack.chapter(index);
        let name = chapter
            .map_or_else(|| Name::of(&level.path).to_string(), |chapter| chapter.name.clone());
        painter.lines(area, &[Tone::Strong.say(format!("Level {index}")), Tone::Dim.say(name)]);

        let mut area = below(area, 3);
        let text = match &level.board {
            Err(error) => vec![Tone::Bad.say("Broken"), Tone::Plain.say(error)],
            Ok(_) if standing == Standing::Locked => {
                vec![Tone::Plain.say("Locked"), Tone::Dim.say("Solve the levels before it.")]
            }
            Ok(board) => {
                let room = Rect { height: area.height.saturating_sub(3), ..area };
                area = below(area, board::draw_picture(painter, room, *board.grid()).height + 1);
                let solve = context.progress.solves.get(board);
                let par =
                    level.par.or(context.verdicts.par(board)).or(solve.and_then(|solve| solve.par));
                let under_way =
                    context.progress.unfinished_level(board).map(|_| Tone::Accent.say("Under way"));
                match context.verdicts.obstacle(board) {
                    Some(obstacle) => {
                        vec![Tone::Bad.say("Unsolvable"), Tone::Dim.say(capitalised(obstacle))]
                    }
                    None => {
                        [Words::field("Par: ", par.map_or("?".to_owned(), |par| par.to_string()))]
                            .into_iter()
                            .chain(solve.map(solve_summary))
                            .chain(under_way)
                            .collect()
                    }
                }
            }
        };
        painter.lines(area, &wrap_all(text, area.width));
    }
}

impl Screen for Picker {
    fn title(&self, context: &Context) -> Title {
        let tally = Tally::of(&self.pack.levels, context);
        let aside = format!("{} of {} solved   ★ {}", tally.solved, tally.levels, tally.stars);
        Title { name: "Roll the Ball", detail: self.pack.name.to_string(), aside }
    }

    fn scope(&self) -> Scope {
        Scope::Picker
    }

    fn topic(&self) -> Option<Topic> {
        Some(Topic::Pipes)
    }

    fn least_size(&self) -> Size {
        Size::new(4 * ACROSS + 1, 6)
    }

    fn hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::High),
            KeyHint::new(Action::Choose, "play", Rank::High),
            KeyHint::new(Action::Edit, "edit", Rank::Middle).when(self.pack.folder.is_some()),
        ]
    }

    fn status(&self, context: &Context) -> Option<Words> {
        let rows = length(self.pack.levels.len()).div_ceil(ACROSS);
        (2 * rows >= context.body.height).then(|| Tone::Dim.say("The list scrolls up and down"))
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let (body, standings) = (context.body, context.standings(&self.pack));
        let pitch = Size::new(
            if body.width >= 96 {
                6
            } else if body.width >= 78 {
                5
            } else {
                4
            },
            if body.height >= 32 { 3 } else { 2 },
        );
        let names =
            if body.width >= 116 && !self.pack.chapters.is_empty() { CHAPTER_WIDTH } else { 0 };
        let grid_width = names + ACROSS * pitch.width;
        let page = centred(
            below(body, 1),
            (body.width - 1).min(grid_width + 2 + 14 * pitch.height),
            ACROSS * pitch.height,
        );
        let page = Rect { x: page.x.max(1), ..page };

        let rows: Vec<_> = standings.chunks(ACROSS.into()).collect();
        let visible = page.height / pitch.height;
        let first = scroll_to(self.chosen.0 / usize::from(ACROSS), visible.into(), rows.len());
        for ((number, standings), line) in rows.iter().enumerate().skip(first).zip(0..visible) {
            let (strip, start) = (row(page, line * pitch.height), number * usize::from(ACROSS));
            if let Some(chapter) = self.pack.chapter(LevelIndex(start)) {
                painter.left(Rect { width: names, ..strip }, &Tone::Dim.say(&chapter.name));
            }
            for (column, &standing) in standings.iter().enumerate() {
                let chip = Rect::new(
                    strip.x + names + length(column) * pitch.width,
                    strip.y,
                    pitch.width,
                    2,
                );
                self.draw_chip(painter, chip, LevelIndex(start + column), standing, context);
            }
        }
        let details = beyond(page, grid_width + u16::from(body.width >= 78));
        if details.width >= 16 {
            self.draw_details(painter, details, standings[self.chosen.0], context);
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
                self.to_reread = self.pack.folder.clone().filter(|_| level.board.is_ok());
                let edit = |_| vec![Request::Open(Destination::EditFile(level.path.clone()))];
                return level.board.as_ref().map_or_else(refuse, edit);
            }
            _ => index,
        });
        Vec::new()
    }

    fn refresh(&mut self, context: &Context) -> Requests {
        if let Some(folder) = self.to_reread.take() {
            return vec![Request::Close, Request::Open(Destination::Folder(folder))];
        }
        let frontier = context.frontier(&self.pack);
        if std::mem::replace(&mut self.frontier, frontier) != frontier {
            self.chosen = frontier.unwrap_or(self.chosen);
        }
        Vec::new()
    }

    fn jobs(&self, context: &Context) -> Vec<Job> {
        let is_shown = context.standings(&self.pack)[self.chosen.0] != Standing::Locked;
        let board = self
            .pack
            .board(self.chosen)
            .filter(|_| is_shown && self.pack.levels[self.chosen.0].par.is_none());
        let par = board.and_then(|board| context.verdicts.job(board, TimeLimit::Full));
        context.survey(&self.pack).into_iter().chain(par).collect()
    }
}
