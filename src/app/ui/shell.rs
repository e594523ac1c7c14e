//! The stack of screens. It hands them input, carries out their requests and draws them.

mod chrome;
mod input;

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use self::chrome::Messages;
use super::context::Context;
use super::screen::{
    Chrome, FileRequest, Input, Pending, Properties, Request, Requests, Screen, record,
};
use super::screens::browse::Menu;
use super::screens::launcher;
use super::widgets::{Frame, Surface};
use crate::app::model::analysis::JobResult;
use crate::app::model::progress::{Backlog, Change, Progress};
use crate::push_pop::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuntimeRequest {
    Quit(Option<Score>),
    Suspend,
    /// Something else may have written on the terminal.
    Repaint,
}

pub struct Shell {
    context: Context,
    size: Size,
    /// Never empty: the menu is at the bottom.
    stack: Vec<Box<dyn Screen>>,
    messages: Messages,
    /// When a result last came up.
    finished_at: Option<Duration>,
    // For the runtime to take:
    changes: Backlog,
    file_requests: VecDeque<FileRequest>,
    shared: Option<String>,
    runtime_request: Option<RuntimeRequest>,
}

impl Shell {
    pub fn new(mut context: Context, size: Size) -> Self {
        context.body = chrome::body(size);
        let (finished_at, changes, file_requests, shared, runtime_request) = Default::default();
        let warnings = context.config.warnings.iter().map(|it| format!("Warning: {it}."));
        let notice = warnings.reduce(|all, next| format!("{all} {next}"));
        let messages = Messages { notice, ..Messages::default() };
        let stack: Vec<Box<dyn Screen>> = vec![Box::new(Menu::main())];
        Self {
            context,
            size,
            stack,
            messages,
            finished_at,
            changes,
            file_requests,
            shared,
            runtime_request,
        }
    }

    pub const fn context(&self) -> &Context {
        &self.context
    }

    pub fn resize(&mut self, size: Size) {
        (self.size, self.context.body) = (size, chrome::body(size));
    }

    pub fn advance_to(&mut self, now: Duration, today: Date, latest_date: Date) {
        (self.context.now, self.context.today, self.context.latest_date) =
            (now, today, latest_date);
        self.carry_out(Vec::new());
    }

    /// What the screen under any dialogs is waiting for.
    pub fn pending(&self) -> Pending {
        let pending = self.stack[self.base()].pending(&self.context);
        Pending { redraw_in: pending.redraw_in.filter(|_| !self.top().is_dialog), ..pending }
    }

    /// A result that nothing waits for any more is dropped.
    pub fn receive(&mut self, result: JobResult) {
        if !self.pending().jobs.contains(&result.job) {
            return;
        }
        let (phase, base) = (self.top().phase, self.base());
        let requests = if self.context.analysis.learn(&result) {
            record(self.context.progress.par_from(&result.job, &self.context.analysis))
        } else {
            self.stack[base].handle(Input::Job(result), &self.context)
        };
        self.carry_out(requests);
        // The move that a hint brings may be the last.
        self.note_finish(phase);
    }

    /// News of the save: the progress on disk, a `notice` to show once, and why saving fails.
    pub fn note_save(
        &mut self,
        progress: Option<Progress>,
        notice: Option<String>,
        error: Option<String>,
    ) {
        if let Some(progress) = progress {
            self.context.progress = progress;
        }
        let notices = self.messages.notice.take().into_iter().chain(notice);
        self.messages.notice = notices.reduce(|old, new| format!("{new} {old}"));
        self.messages.save_error = error;
    }

    /// The changes to progress since the last call.
    pub fn take_changes(&mut self) -> Backlog {
        std::mem::take(&mut self.changes)
    }

    pub fn take_file_request(&mut self) -> Option<FileRequest> {
        self.file_requests.pop_front()
    }

    pub const fn take_shared(&mut self) -> Option<String> {
        self.shared.take()
    }

    pub const fn take_runtime_request(&mut self) -> Option<RuntimeRequest> {
        self.runtime_request.take()
    }

    pub fn render(&self) -> Frame {
        self.draw().into_frame()
    }

    /// Goes on until the top screen wants nothing more, or waits for a file.
    pub fn carry_out(&mut self, mut requests: Requests) {
        loop {
            for request in requests {
                self.grant(request);
            }
            if !self.file_requests.is_empty() {
                return;
            }
            requests = self.with_top(Screen::update);
            if requests.is_empty() {
                return;
            }
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Open(screen) => self.stack.push(screen),
            Request::Close => self.stack.truncate((self.stack.len() - 1).max(1)),
            Request::Launch(launch) => {
                for request in launcher::open(launch, &self.context) {
                    self.grant(request);
                }
            }
            Request::Call(callback) => {
                self.stack.truncate(self.base() + 1);
                self.with_top(callback).into_iter().for_each(|request| self.grant(request));
            }
            Request::Say(tone, text) => self.messages.line = Some((tone, text)),
            Request::Record(change) => {
                if let Change::Theme(name) = change {
                    self.context.theme = self.context.theme.renamed(name);
                }
                self.context.progress.apply(&change);
                self.changes.push(change);
            }
            Request::File(request) => self.file_requests.push_back(request),
            Request::Share(text) => self.shared = Some(text),
            Request::Quit(score) => self.runtime_request = Some(RuntimeRequest::Quit(score)),
        }
    }

    /// One pass both draws and finds what can be clicked, so the two cannot disagree.
    fn draw(&self) -> Surface {
        let (mut surface, context) = (Surface::new(self.size, self.context.theme), &self.context);
        if let Some(needed) = self.size_needed() {
            chrome::draw_too_small(&mut surface, needed);
            return surface;
        }
        let (base, dialogs) = (&self.stack[self.base()], &self.stack[self.base() + 1..]);
        base.draw(&mut surface, context);
        let mut bars = base.chrome(context);
        if let Some(dialog) = dialogs.last() {
            surface.dim(context.body);
            dialog.draw(&mut surface, context);
            bars = Chrome { title: bars.title, ..dialog.chrome(context) };
        }
        chrome::draw(&mut surface, bars, &self.top(), &self.messages, &context.config.keys);
        surface
    }

    /// `None` when the terminal is large enough.
    fn size_needed(&self) -> Option<Size> {
        let (base, top) = (self.stack[self.base()].properties(&self.context), self.top());
        let least = Rect::from(base.least_size).union(top.least_size.into());
        let needed = chrome::around(least.as_size());
        (self.size.width < needed.width || self.size.height < needed.height).then_some(needed)
    }

    fn top(&self) -> Properties {
        self.stack[self.stack.len() - 1].properties(&self.context)
    }

    fn with_top<T>(&mut self, work: impl FnOnce(&mut dyn Screen, &Context) -> T) -> T {
        let top = self.stack.len() - 1;
        work(&mut *self.stack[top], &self.context)
    }

    /// The place of the highest screen that is not a dialog.
    fn base(&self) -> usize {
        self.stack.iter().rposition(|it| !it.properties(&self.context).is_dialog).unwrap_or(0)
    }
}
