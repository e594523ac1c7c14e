//! A result as it was copied, for terminals that cannot copy.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use super::dialog::Focus;
use crate::app::model::play::AnySession;
use crate::app::model::progress::share;
use crate::app::settings::{Action, ThemeName};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Chrome, Input, Properties, Request, Requests, Screen, open};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Tone, to_ascii};
use crate::app::ui::widgets::{Button, Surface, centred, draw_buttons, length, wrapped};

const ADVICE: &str = "Copied, if your terminal allows it. If not, hold Shift and drag over these lines. They are printed again when you quit.";

pub struct ShareDialog(String);

impl ShareDialog {
    pub fn open(session: &AnySession, context: &Context) -> Requests {
        let mut text = share::lines(session, &context.progress).join("\n");
        if context.theme.name() == ThemeName::Ascii {
            text = text.chars().map(to_ascii).collect();
        }
        open(Self(text.clone())).into_iter().chain([Request::Share(text)]).collect()
    }
}

impl Screen for ShareDialog {
    fn properties(&self, _: &Context) -> Properties {
        Properties { least_size: Size::new(36, 9), ..Properties::DIALOG }
    }

    fn chrome(&self, _: &Context) -> Chrome {
        Chrome::dialog(vec![Focus::CHOOSE], "close")
    }

    /// From edge to edge and without sides, so that a selection takes nothing but the text.
    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (body, theme, sides) = (context.body, context.theme, Margin::new(2, 0));
        let text = wrapped(
            self.0.lines().map(|line| theme.strong(line).into()).collect::<Vec<Line<'_>>>(),
        );
        let advice = wrapped(theme.dim(ADVICE));
        let rows = [&text, &advice].map(|it| length(it.line_count(body.inner(sides).width)));
        let gap = u16::from(rows[0] + rows[1] + 6 <= body.height);
        let band = centred(body, body.width, rows[0] + rows[1] + 3 + 3 * gap);
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(theme.style(Tone::Thin(Ink::Rule)))
            .title(theme.strong(" Share ").into_centered_line());
        surface.clear(band, Ink::Bar);
        surface.render(&block, band);
        let [_, above, below, button] =
            Layout::vertical([Length(0), Length(rows[0]), Fill(1), Length(1)])
                .spacing(gap)
                .areas(block.inner(band).inner(sides));
        surface.render(text, above);
        surface.render(advice, below);
        draw_buttons(surface, &[Button::new("Close", Action::Back)], 0, button);
    }

    fn handle(&mut self, input: Input, _: &Context) -> Requests {
        match input {
            Input::Action(Action::Back | Action::Choose | Action::PickUp) => vec![Request::Close],
            _ => Vec::new(),
        }
    }
}
