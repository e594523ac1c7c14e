//! The stack of screens. It hands them input, carries out their requests and draws them.

mod input;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::chrome::{self, Messages};
use super::screen::{Input, Request, Requests, Screen};
use super::screens::{self, Destination};
use super::widgets::painter::{Hotspot, Painter};
use super::widgets::words::Tone;
use crate::app::model::progress::Change;
use crate::app::runtime::jobs::{Job, JobResult};
use crate::app::save::Report;
use crate::app::ui::context::Context;
use crate::push_pop::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Departure {
    Quit(Option<Score>),
    Suspend,
}

pub struct Shell {
    context: Context,
    size: Size,
    /// Always at the bottom of the stack.
    menu: Box<dyn Screen>,
    above: Vec<Box<dyn Screen>>,
    messages: Messages,
    unsaved: Vec<Change>,
    departure: Option<Departure>,
}

impl Shell {
    pub fn new(context: Context, size: Size) -> Self {
        let mut shell = Self {
            context,
            size,
            menu: screens::main_menu(),
            above: Vec::new(),
            messages: Messages::default(),
            unsaved: Vec::new(),
            departure: None,
        };
        shell.resize(size);
        shell
    }

    pub const fn context(&self) -> &Context {
        &self.context
    }

    pub fn open(&mut self, destination: Destination) {
        self.carry_out(vec![Request::Open(destination)]);
    }

    pub fn resize(&mut self, size: Size) {
        self.size = size;
        self.context.body = chrome::body(size);
    }

    pub fn advance_to(&mut self, now: Duration) {
        self.context.clock.now = now;
        self.carry_out(Vec::new());
    }

    /// How soon the picture will change by itself.
    pub fn next_change(&self) -> Option<Duration> {
        self.top().next_change(&self.context)
    }

    pub fn jobs(&self) -> Vec<Job> {
        self.screen(self.base()).jobs(&self.context)
    }

    pub fn receive(&mut self, result: JobResult) {
        let requests = if let JobResult::Verdict(board, patience, verdict) = result {
            self.context.verdicts.learn(board, patience, &verdict);
            let lacks_par =
                self.context.progress.solves.get(&board).is_some_and(|solve| solve.par.is_none());
            let par = verdict.par().filter(|_| lacks_par);
            par.map(|par| Request::Record(Change::Par(board, par))).into_iter().collect()
        } else {
            self.with_screen(self.base(), |screen, context| screen.receive(result, context))
        };
        self.carry_out(requests);
    }

    pub fn note_save(&mut self, report: Report) {
        if let Some(progress) = report.progress {
            self.context.progress = *progress;
        }
        if let Some(recovery) = report.recovery {
            self.messages.notice = Some(recovery.to_string());
        }
        self.messages.error = report.error;
    }

    /// The changes to progress since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn render(&self) -> Buffer {
        self.paint().0
    }

    /// One pass both draws and finds what can be clicked, so the two cannot disagree.
    fn paint(&self) -> (Buffer, Vec<Hotspot>) {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        let mut painter = Painter::new(&mut buffer, self.context.theme);
        if let Some(needed) = self.size_needed() {
            chrome::draw_too_small(&mut painter, needed);
        } else {
            let base = self.screen(self.base());
            base.draw(&mut painter, &self.context);
            for dialog in &self.above[self.base()..] {
                painter.veil(self.context.body);
                dialog.draw(&mut painter, &self.context);
            }
            chrome::draw(&mut painter, base, self.top(), &self.messages, &self.context);
        }
        let hotspots = painter.finish();
        (buffer, hotspots)
    }

    /// `None` when the terminal is large enough.
    fn size_needed(&self) -> Option<Size> {
        let least = [self.screen(self.base()), self.top()].map(Screen::least_size);
        let needed = chrome::around(Size::new(
            least[0].width.max(least[1].width),
            least[0].height.max(least[1].height),
        ));
        (self.size.width < needed.width || self.size.height < needed.height).then_some(needed)
    }

    /// The menu is at depth 0.
    fn screen(&self, depth: usize) -> &dyn Screen {
        depth.checked_sub(1).map_or(&*self.menu, |index| &*self.above[index])
    }

    fn with_screen<T>(
        &mut self,
        depth: usize,
        work: impl FnOnce(&mut dyn Screen, &Context) -> T,
    ) -> T {
        let screen = depth.checked_sub(1).map_or(&mut self.menu, |index| &mut self.above[index]);
        work(&mut **screen, &self.context)
    }

    fn top(&self) -> &dyn Screen {
        self.screen(self.above.len())
    }

    fn with_top<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &Context) -> T) -> T {
        self.with_screen(self.above.len(), work)
    }

    /// The depth of the highest screen that is not a dialog.
    fn base(&self) -> usize {
        self.above.iter().rposition(|screen| !screen.is_dialog()).map_or(0, |index| index + 1)
    }

    /// Goes on until the top screen wants nothing more.
    fn carry_out(&mut self, mut requests: Requests) {
        loop {
            for request in requests {
                self.grant(request);
            }
            requests = self.with_top(|screen, context| screen.refresh(context));
            if requests.is_empty() {
                return;
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Open(destination) => match screens::open(destination, &self.context) {
                Ok(screen) => self.above.push(screen),
                Err(why) => self.messages.line = Some(Tone::Bad.say(why)),
            },
            Request::Show(screen) => self.above.push(screen),
            Request::Close => drop(self.above.pop()),
            Request::Reply(input) => {
                self.above.pop();
                self.deliver(input);
            }
            Request::Say(tone, text) => self.messages.line = Some(tone.say(text)),
            Request::Record(change) => {
                if let Change::Theme(name) = change {
                    self.context.theme = self.context.theme.renamed(name);
                }
                self.context.progress.apply(&change);
                self.unsaved.push(change);
            }
            Request::WriteLevel(path, board, overwrite) => {
                let answer = screens::editor::write_level(path, &board, overwrite, &self.context);
                self.deliver(Input::Answer(answer));
            }
            Request::Quit(score) => self.departure = Some(Departure::Quit(score)),
        }
    }
}
