//! The dialog that asks for a scramble's par.

use ratatui::text::Line;

use super::LevelCanvas;
use crate::app::settings::{Action, Key};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Chrome, Input, Properties, Request, Requests, Screen, callback};
use crate::app::ui::screens::dialogs::Focus;
use crate::app::ui::screens::edit::editor::Editor;
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::pipes::{Board, Moves};

const HIGHEST_PAR: u32 = 99;

pub struct ParPrompt {
    path: Board,
    par: Moves,
    /// A first digit, which a second may follow.
    typed: Option<u32>,
    focus: Focus,
}

impl ParPrompt {
    const BUTTONS: [Button; 4] = [
        Button::new("-", Action::Down),
        Button::new("+", Action::Up),
        Button::item("Scramble", 0),
        Button::CANCEL,
    ];

    pub const fn new(path: Board, par: Moves) -> Self {
        Self { path, par, typed: None, focus: Focus(2) }
    }
}

impl Screen for ParPrompt {
    fn properties(&self, _: &Context) -> Properties {
        Properties::DIALOG
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let change = KeyHint::group(&[Action::Up, Action::Down], "change the par", Rank::High);
        let arrows = KeyHint::group(&[Action::Left, Action::Right], "move", Rank::Middle);
        Chrome::dialog(vec![change, arrows, Focus::CHOOSE], "cancel")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let theme = context.theme;
        let question = theme.dim("How many moves should it take?");
        let text = vec![question.into(), Line::default(), theme.field("Par: ", self.par)];
        self.focus.card(theme.strong("Scramble"), text, &Self::BUTTONS).draw(surface, context.body);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        let (path, par, tens) = (self.path, self.par, self.typed.take().unwrap_or(0));
        let is_step = matches!(input, Input::Action(Action::Up | Action::Down));
        let changed =
            match if is_step { Some(input) } else { self.focus.resolve(input, &Self::BUTTONS) } {
                Some(Input::Action(Action::Up)) => par.get() + 1,
                Some(Input::Action(Action::Down)) => par.get() - 1,
                Some(Input::Action(Action::Back)) => return vec![Request::Close],
                Some(Input::Key(key))
                    if let Some(digit) =
                        Key::from(key).character().and_then(|it| it.to_digit(10)) =>
                {
                    self.typed = (tens == 0).then_some(digit);
                    10 * tens + digit
                }
                Some(Input::Item(_)) => {
                    let scramble = callback(move |editor: &mut Editor<LevelCanvas>, context| {
                        editor.canvas.scramble(path, par, context);
                        Vec::new()
                    });
                    return vec![Request::Call(scramble)];
                }
                _ => par.get(),
            };
        self.par = Moves::new(changed.clamp(1, HIGHEST_PAR));
        Vec::new()
    }
}
