//! From a terminal event to the screen that it is meant for.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{RuntimeRequest, Shell, chrome};
use crate::app::settings::{Action, Key, Scope};
use crate::app::ui::screen::{Capture, DOUBLE_PRESS, Input, Phase, Request, Stroke, open};
use crate::app::ui::screens::dialogs::HelpDialog;
use crate::app::ui::widgets::Click;

impl Shell {
    /// Whether `event` may open or end a saved game, which another instance may have changed.
    pub fn depends_on_save(&self, event: &Event) -> bool {
        let scope = self.top().scope;
        let is_menu = matches!(scope, Scope::Menus | Scope::Calendar | Scope::Picker);
        match *event {
            Event::Key(key) => match self.context.config.keys.action(key.into(), scope) {
                Some(Action::Next | Action::Restart | Action::Edit) => true,
                // Its edits move drafts.
                Some(_) if scope == Scope::PackEditor => true,
                Some(Action::Choose | Action::PickUp | Action::Right | Action::Erase) => is_menu,
                _ => false,
            },
            Event::Paste(_) => is_menu,
            Event::Mouse(mouse) => is_menu && matches!(mouse.kind, MouseEventKind::Down(_)),
            _ => false,
        }
    }

    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) if self.size_needed().is_none() => self.mouse(mouse),
            Event::Paste(ref text)
                if self.size_needed().is_none()
                    && matches!(self.top().capture, Capture::Paste | Capture::Text) =>
            {
                self.press(Some(Input::Paste(text.clone())));
            }
            Event::Resize(..) => self.runtime_request = Some(RuntimeRequest::Repaint),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent) {
        let (key, top) = (Key::from(event), self.top());
        let action = self.context.config.keys.action(key, top.scope);
        let is_captured = match top.capture {
            Capture::Nothing | Capture::Paste => false,
            Capture::Text => !matches!(event.code, KeyCode::Up | KeyCode::Down),
            Capture::Everything => true,
        };
        match (key.stand_in().unwrap_or(key), action) {
            (Key::INTERRUPT, _) => self.runtime_request = Some(RuntimeRequest::Quit(None)),
            (Key::SUSPEND, _) => self.runtime_request = Some(RuntimeRequest::Suspend),
            (Key::REPAINT, None) => self.runtime_request = Some(RuntimeRequest::Repaint),
            // No move is made on a board that cannot be seen.
            _ if self.size_needed().is_some() => match action {
                Some(Action::Quit) => self.runtime_request = Some(RuntimeRequest::Quit(None)),
                Some(Action::Back) => self.deliver(Input::Action(Action::Back)),
                _ => {}
            },
            (_, Some(Action::Choose | Action::PickUp)) if self.is_double_press() => {
                self.press(None);
            }
            (_, Some(action)) if !is_captured => self.press(Some(Input::Action(action))),
            _ => self.press(Some(Input::Key(event))),
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(_) if self.is_double_press() && self.context.body.contains(at) => {
                self.press(None);
            }
            MouseEventKind::Down(MouseButton::Left) => {
                // What was on screen when the button went down, before any animation is cut short.
                let click = self.draw().click_at(at);
                if let Some(Click::Beneath(_)) = click {
                    self.carry_out(vec![Request::Close]);
                }
                self.press(Some(click.map_or(Input::Pointer(Stroke::Press, at), Input::from)));
            }
            MouseEventKind::Down(MouseButton::Right)
                if let Some(Click::Item(index)) = self.draw().click_at(at) =>
            {
                self.press(Some(Input::Pointed(index)));
            }
            MouseEventKind::Down(_) => self.press(None),
            MouseEventKind::Drag(MouseButton::Left) => {
                self.deliver(Input::Pointer(Stroke::Drag, at));
            }
            MouseEventKind::Up(MouseButton::Left) => {
                self.deliver(Input::Pointer(Stroke::Release, at));
            }
            MouseEventKind::ScrollUp => self.scroll(Action::Up),
            MouseEventKind::ScrollDown => self.scroll(Action::Down),
            _ => {}
        }
    }

    /// The wheel moves through lists, but never a tile.
    fn scroll(&mut self, action: Action) {
        if matches!(
            self.top().scope,
            Scope::Menus
                | Scope::Playback
                | Scope::Review
                | Scope::Picker
                | Scope::Records
                | Scope::PackEditor
        ) {
            self.deliver(Input::Action(action));
        }
    }

    /// Any press dismisses the messages and ends the animations.
    fn press(&mut self, input: Option<Input>) {
        let (phase, depth) = (self.top().phase, self.stack.len());
        (self.messages.line, self.messages.notice) = (None, None);
        self.context.presses += 1;
        if let Some(input) = input
            && (phase != Phase::Finishing || matches!(input, Input::Action(Action::Quit)))
        {
            self.deliver(input);
        }
        if self.stack.len() >= depth {
            self.note_finish(phase);
        }
    }

    pub(super) fn note_finish(&mut self, before: Phase) {
        if before == Phase::Playing && self.top().phase != Phase::Playing {
            self.finished_at = Some(self.context.now);
        }
    }

    fn is_double_press(&self) -> bool {
        let is_recent = |at| self.context.now < at + DOUBLE_PRESS;
        self.top().phase != Phase::Playing && self.finished_at.is_some_and(is_recent)
    }

    fn deliver(&mut self, input: Input) {
        let top = self.top();
        let requests = match (&input, top.help) {
            (Input::Action(Action::Help), Some(topic)) => {
                let chrome = self.with_top(|screen, context| screen.chrome(context));
                open(HelpDialog::new(topic, chrome::all_hints(&chrome, &top), top.scope))
            }
            (Input::Action(Action::Quit), _) => {
                match self.stack.iter().position(|it| it.properties(&self.context).has_unsaved_work)
                {
                    Some(index) => {
                        self.stack.truncate(index + 1);
                        self.with_top(|screen, context| screen.handle(input, context))
                    }
                    None => vec![Request::Quit(None)],
                }
            }
            _ => self.with_top(|screen, context| screen.handle(input, context)),
        };
        self.carry_out(requests);
    }
}
