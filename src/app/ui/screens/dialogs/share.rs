//! A result or a code as it was copied, for terminals that cannot copy.

use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders};

use super::dialog::Focus;
use crate::app::model::content::{Challenge, Kind};
use crate::app::model::play::AnySession;
use crate::app::model::progress::share::{self, Alphabet, Card};
use crate::app::settings::{Action, ThemeName};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Properties, Request, Requests, Screen, close_and, open, refuse,
};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone, to_ascii};
use crate::app::ui::widgets::{Button, Surface, centred, draw_buttons, length, wrapped};

const ADVICE: &str = "Copied if your terminal allows it, and printed when you quit. To select it, drag \
    with Shift held (on a Mac, Fn in Terminal or Option in iTerm2).";
const TOO_NARROW: &str = "(The command is too long for this window.)";

pub struct ShareDialog {
    heading: &'static str,
    card: Card,
    /// Of a daily, whose whole day can be shared instead.
    day: Option<Date>,
    focus: Focus,
}

fn alphabet(context: &Context) -> Alphabet {
    if context.theme.name() == ThemeName::Ascii { Alphabet::Ascii } else { Alphabet::Unicode }
}

impl ShareDialog {
    pub fn of_result(session: &AnySession, context: &Context) -> Requests {
        let mut card = share::of_result(session, &context.progress, alphabet(context));
        if alphabet(context) == Alphabet::Ascii {
            // A name may have any letters.
            card.lines.iter_mut().for_each(|line| *line = line.chars().map(to_ascii).collect());
        }
        let day =
            session.daily().map(|it| it.date).filter(|it| context.progress.days.0.contains_key(it));
        Self::open("Share", card, day)
    }

    pub fn of_day(date: Date, context: &Context) -> Requests {
        match share::of_day(date, &context.progress, alphabet(context)) {
            Some(card) => Self::open("Share the day", card, None),
            None => refuse("Finish a game of this day to share it"),
        }
    }

    pub fn of_code(code: &Challenge) -> Requests {
        let heading = if code.kind() == Kind::Level { "Board code" } else { "Puzzle code" };
        Self::open(heading, share::of_code(code), None)
    }

    fn open(heading: &'static str, card: Card, day: Option<Date>) -> Requests {
        let copy = Request::Share(card.to_string());
        open(Self { heading, card, day, focus: Focus::default() })
            .into_iter()
            .chain([copy])
            .collect()
    }

    fn buttons(&self) -> Vec<Button> {
        let whole_day = self.day.map(|_| Button::new("Share the whole day", Action::Share));
        [Button::new("Close", Action::Back)].into_iter().chain(whole_day).collect()
    }

    /// A command that was broken would not run. The menu also takes a code alone.
    fn command(&self, width: u16, theme: Theme) -> Option<Line<'static>> {
        let command = self.card.command.as_deref()?;
        let forms = [Some(command), command.strip_prefix("popnroll --code ")].into_iter().flatten();
        let whole = forms.map(|it| theme.strong(it)).find(|it| it.width() <= width.into());
        Some(whole.unwrap_or(theme.dim(TOO_NARROW)).into())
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
        let (body, theme) = (context.body, context.theme);
        let command = self.command(body.width, theme);
        let spare = body.width.saturating_sub(length(command.as_ref().map_or(0, Line::width)));
        let sides = Margin::new((spare / 2).min(2), 0);
        let lines = self.card.lines.iter().map(|line| Line::from(theme.strong(line)));
        let (text, advice) =
            (wrapped(lines.chain(command).collect::<Vec<_>>()), wrapped(theme.dim(ADVICE)));
        let rows = [&text, &advice].map(|it| length(it.line_count(body.inner(sides).width)));
        let gap = u16::from(rows[0] + rows[1] + 6 <= body.height);
        let band = centred(body, body.width, rows[0] + rows[1] + 3 + 3 * gap);
        let block = Block::new()
            .borders(Borders::TOP | Borders::BOTTOM)
            .border_style(theme.style(Tone::Thin(Ink::Rule)))
            .title(theme.strong(format!(" {} ", self.heading)).into_centered_line());
        surface.clear(band, Ink::Bar);
        surface.render(&block, band);
        let [_, above, below, buttons] =
            Layout::vertical([Length(0), Length(rows[0]), Fill(1), Length(1)])
                .spacing(gap)
                .areas(block.inner(band).inner(sides));
        surface.render(text, above);
        surface.render(advice, below);
        draw_buttons(surface, &self.buttons(), self.focus.0, buttons);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let buttons = self.buttons();
        match (self.focus.resolve(input, &buttons), self.day) {
            (Some(Input::Action(Action::Back)), _) => vec![Request::Close],
            (Some(Input::Action(Action::Share)), Some(date)) => {
                close_and(Self::of_day(date, context))
            }
            _ => Vec::new(),
        }
    }
}
