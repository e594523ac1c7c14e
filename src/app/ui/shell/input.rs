//! From a terminal event to the screen that it is meant for.

use crossterm::event::{Event, KeyEvent, KeyEventKind, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::{Departure, Shell};
use crate::app::settings::action::{Action, Scope};
use crate::app::settings::key::Key;
use crate::app::ui::chrome;
use crate::app::ui::screen::{Input, Request, Skip, Stroke};
use crate::app::ui::screens::help::HelpDialog;

impl Shell {
    pub fn handle(&mut self, event: &Event) -> Option<Departure> {
        match *event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key),
            Event::Mouse(mouse) if self.size_needed().is_none() => self.mouse(mouse),
            _ => {}
        }
        self.departure.take()
    }

    fn key(&mut self, event: KeyEvent) {
        let key = Key::from(event);
        let action = self.context.config.keys.action(key, self.top().scope());
        match key.latin().unwrap_or(key) {
            Key::INTERRUPT => self.departure = Some(Departure::Quit(None)),
            Key::SUSPEND => self.departure = Some(Departure::Suspend),
            // No move is made on a board that cannot be seen.
            _ if self.size_needed().is_some() => match action {
                Some(Action::Quit) => self.departure = Some(Departure::Quit(None)),
                Some(Action::Back) => self.deliver(Input::Action(Action::Back)),
                _ => {}
            },
            _ if self.begin_press() == Skip::Only && action != Some(Action::Quit) => {}
            _ => {
                match (self.with_top(|screen, context| screen.intercept(event, context)), action) {
                    (Some(requests), _) => self.carry_out(requests),
                    (None, Some(action)) => self.deliver(Input::Action(action)),
                    (None, None) => {}
                }
            }
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        let at = Position::new(event.column, event.row);
        match event.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                // What was on screen when the button went down, before any animation is skipped.
                let hotspots = self.paint().1;
                let hit = hotspots.into_iter().rfind(|hotspot| hotspot.area.contains(at));
                let input = hit.map_or(Input::Pointer(Stroke::Press, at), |hotspot| hotspot.input);
                if self.begin_press() == Skip::ThenApply || input == Input::Action(Action::Quit) {
                    self.deliver(input);
                }
            }
            MouseEventKind::Down(_) => drop(self.begin_press()),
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
        if matches!(self.top().scope(), Scope::Menus | Scope::Picker | Scope::Records) {
            self.deliver(Input::Action(action));
        }
    }

    fn begin_press(&mut self) -> Skip {
        self.messages.dismiss();
        self.with_top(|screen, _| screen.skip_animation())
    }

    pub(super) fn deliver(&mut self, input: Input) {
        let requests = match (&input, self.top().topic()) {
            (Input::Action(Action::Help), Some(topic)) => {
                let hints = chrome::all_hints(self.top(), &self.context);
                vec![Request::show(HelpDialog::new(topic, hints))]
            }
            (Input::Action(Action::Quit), _) => {
                match self.above.iter().position(|screen| screen.has_unsaved_work()) {
                    Some(index) => {
                        self.above.truncate(index + 1);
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
