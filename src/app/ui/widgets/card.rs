//! A box with a heading, some lines and buttons: every dialog and result is one.

use ratatui::layout::{Margin, Rect};

use super::geometry::{centred, length, row};
use super::painter::{Painter, THIN_BOX};
use super::words::{Tone, Words, wrap_all};
use crate::app::ui::screen::Input;
use crate::app::ui::theme::Ink;

const WIDEST: u16 = 56;
/// The border and the padding, on both sides together.
const SIDES: u16 = 4;

#[derive(Clone, Debug)]
pub struct Button {
    pub label: &'static str,
    pub input: Input,
}

pub struct Card<'a> {
    pub heading: Words,
    pub text: Vec<Words>,
    pub buttons: &'a [Button],
    pub focus: usize,
}

fn button_width(button: &Button) -> u16 {
    length(button.label.len()) + 4
}

fn row_width(buttons: &[Button]) -> u16 {
    buttons.iter().map(|button| button_width(button) + 1).sum::<u16>().saturating_sub(1)
}

impl Card<'_> {
    /// Draws it in the middle of `area`, and returns where its text is.
    pub fn draw(self, painter: &mut Painter<'_>, area: Rect) -> Rect {
        let widest_line = self.text.iter().map(Words::width).max().unwrap_or(0);
        let wanted = widest_line.min(WIDEST).max(row_width(self.buttons)).max(self.heading.width());
        let width = (wanted + SIDES + 2).min(area.width);
        let inner_width = width.saturating_sub(SIDES);
        let mut text = wrap_all(self.text, inner_width);
        let button_rows =
            if row_width(self.buttons) <= inner_width { 1 } else { length(self.buttons.len()) };

        // Blank rows go first when there is no room, then the end of the text.
        let room = area.height.saturating_sub(2 + button_rows);
        let padding = u16::from(length(text.len()) + 2 <= room);
        if length(text.len()) > room {
            text.retain(|line| *line != Words::BLANK);
        }
        let text_rows = length(text.len()).min(room);
        let card = centred(area, width, 2 + 2 * padding + text_rows + button_rows);
        let inside = draw_box(painter, card, self.heading);
        let text_area = Rect { y: inside.y + padding, height: text_rows, ..inside };
        for (line, index) in text.iter().zip(0..) {
            painter.centre(row(text_area, index), line);
        }
        let buttons = Rect { y: text_area.bottom() + padding, height: button_rows, ..inside };
        draw_buttons(painter, buttons, self.buttons, self.focus);
        text_area
    }
}

/// Returns the room inside it.
pub fn draw_box(painter: &mut Painter<'_>, area: Rect, heading: Words) -> Rect {
    painter.fill(area, Ink::Bar);
    painter.outline(area, THIN_BOX, Tone::Thin(Ink::Rule));
    painter.centre(
        area.inner(Margin::new(1, 0)),
        &(Tone::Plain.say(" ") + heading + Tone::Plain.say(" ")),
    );
    area.inner(Margin::new(SIDES / 2, 1))
}

/// Side by side in an area of one row, else one below the other.
pub fn draw_buttons(painter: &mut Painter<'_>, area: Rect, buttons: &[Button], focus: usize) {
    let widest = buttons.iter().map(button_width).max().unwrap_or(0);
    let mut x = centred(area, row_width(buttons), 1).x;
    for (index, button) in buttons.iter().enumerate() {
        let place = if area.height == 1 {
            Rect { x, width: button_width(button), ..area }.intersection(area)
        } else {
            centred(row(area, length(index)), widest, 1)
        };
        x += place.width + 1;
        let label = format!("{:^1$}", button.label, usize::from(place.width.saturating_sub(2)));
        let words = if index == focus {
            Tone::SELECTED.say(format!("[{label}]"))
        } else {
            Tone::Dim.say('[') + Tone::Plain.say(label) + Tone::Dim.say(']')
        };
        painter.left(place, &words);
        painter.hotspot(place, button.input.clone());
    }
}
