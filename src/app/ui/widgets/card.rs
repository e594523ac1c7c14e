//! A box with a heading, some lines and buttons: every dialog and result is one.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Padding};

use super::surface::{Click, Surface};
use super::{centred, ellipsized, length, wrapped};
use crate::app::settings::Action;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;

const WIDEST: u16 = 56;
/// The border and the padding, on both sides together.
const SIDES: u16 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Button {
    pub label: &'static str,
    pub click: Click,
}

impl Button {
    pub const CANCEL: Self = Self::new("Cancel", Action::Back);
    pub const REVIEW: Self = Self::new("Review", Action::Review);
    pub const SHARE: Self = Self::new("Share", Action::Share);

    pub const fn new(label: &'static str, action: Action) -> Self {
        Self { label, click: Click::Action(action) }
    }

    pub const fn item(label: &'static str, index: usize) -> Self {
        Self { label, click: Click::Item(index) }
    }

    fn width(&self) -> u16 {
        length(self.label.len()) + 4
    }
}

fn row_width(buttons: &[Button]) -> u16 {
    buttons.iter().map(|button| button.width() + 1).sum::<u16>().saturating_sub(1)
}

/// Many buttons take two rows, so that they do not make a card too wide.
fn wanted_width(buttons: &[Button]) -> u16 {
    let in_a_row = if buttons.len() > 4 { buttons.len().div_ceil(2) } else { 4 };
    buttons.chunks(in_a_row).map(row_width).max().unwrap_or(0)
}

/// The rows that `buttons` take in `width`: one or two, or else one each.
pub fn button_rows(buttons: &[Button], width: u16) -> u16 {
    let fit = |rows: &usize| {
        buttons.chunks(buttons.len().div_ceil(*rows).max(1)).all(|row| row_width(row) <= width)
    };
    length([1, 2].into_iter().find(fit).unwrap_or(buttons.len()))
}

pub struct Card<'a> {
    pub heading: Span<'a>,
    pub text: Vec<Line<'a>>,
    pub buttons: &'a [Button],
    pub focus: usize,
}

impl Card<'_> {
    /// In the middle of `area`.
    pub fn draw(mut self, surface: &mut Surface, area: Rect) {
        let widest_line = length(self.text.iter().map(Line::width).max().unwrap_or(0)).min(WIDEST);
        let wanted = widest_line.max(wanted_width(self.buttons)).max(length(self.heading.width()));
        let width = (wanted + SIDES + 2).min(area.width);
        let inner_width = width.saturating_sub(SIDES);
        let button_rows = button_rows(self.buttons, inner_width);
        let rows = |text: &[Line<'_>]| length(wrapped(text.to_vec()).line_count(inner_width));

        // Blank rows go first when there is no room, then the end of the text.
        let room = area.height.saturating_sub(2 + button_rows);
        let padding = u16::from(rows(&self.text) + 2 <= room);
        if rows(&self.text) > room {
            self.text.retain(|line| line.width() > 0);
        }
        let text_rows = rows(&self.text).min(room);
        let card = centred(area, width, 2 + 2 * padding + text_rows + button_rows);
        let [_, mut text, _, buttons] =
            Layout::vertical([padding, text_rows, padding, button_rows]).areas(draw_box(
                surface,
                self.heading,
                card,
            ));
        let whole_text = text;
        for line in self.text {
            let height = rows(std::slice::from_ref(&line));
            let [place, rest] = Layout::vertical([Length(height), Fill(1)]).areas(text);
            // A paragraph rounds its centre the other way than the heading and the buttons do.
            match height {
                1 => surface.line(line.centered(), place),
                _ => surface.render(wrapped(line).centered(), place),
            }
            text = rest;
        }
        draw_buttons(surface, self.buttons, self.focus, buttons);
        // While Enter would take what is typed, the cursor belongs in the field.
        if let Some(field) = surface.selected_in(whole_text).filter(|_| self.focus == 0) {
            surface.choose(field);
        }
    }
}

/// A plain card of this `paper`, or where the theme has no pixels, a frame in this `tone` if there
/// is room for one. Returns the room inside it.
pub fn draw_backdrop(surface: &mut Surface, area: Rect, paper: Ink, tone: Tone) -> Rect {
    if surface.theme.has_pixels() {
        surface.clear(area, paper);
    } else if area.height >= 3 {
        surface.render(Block::bordered().border_style(surface.theme.style(tone)), area);
    }
    if area.height >= 3 { area.inner(Margin::new(1, 1)) } else { area }
}

/// Returns the room inside it.
pub fn draw_box(surface: &mut Surface, heading: Span<'_>, area: Rect) -> Rect {
    let theme = surface.theme;
    let title = (theme.plain(' ') + heading + theme.plain(' ')).centered();
    let block = Block::bordered()
        .border_style(theme.style(Tone::Thin(Ink::Rule)))
        .title(ellipsized(title, area.width.saturating_sub(2)))
        .padding(Padding::horizontal(1));
    surface.clear(area, Ink::Bar);
    surface.render(&block, area);
    block.inner(area)
}

/// Shared out among the rows of `area`. In a column they are all as wide.
pub fn draw_buttons(surface: &mut Surface, buttons: &[Button], focus: usize, area: Rect) {
    let (theme, in_a_row) = (surface.theme, buttons.len().div_ceil(area.height.max(1).into()));
    let places: Vec<_> = if in_a_row > 1 {
        let places = |(row, place): (&[Button], Rect)| {
            let widths = Layout::horizontal(row.iter().map(Button::width)).spacing(1);
            centred(place, row_width(row), 1).layout_vec(&widths)
        };
        buttons.chunks(in_a_row).zip(area.rows()).flat_map(places).collect()
    } else {
        let widest = buttons.iter().map(Button::width).max().unwrap_or(0);
        centred(area, widest, area.height).rows().collect()
    };
    for (index, (button, place)) in buttons.iter().zip(places).enumerate() {
        let label = format!("{:^1$}", button.label, usize::from(place.width.saturating_sub(2)));
        if index == focus {
            surface.line(theme.span(Tone::SELECTED, format!("[{label}]")), place);
            let margin = length(label.len() - label.trim_start().len());
            surface.choose(Rect { x: place.x + 1 + margin, ..place });
        } else {
            surface.line(theme.dim('[') + theme.plain(label) + theme.dim(']'), place);
        }
        surface.hotspot(place, button.click);
    }
}
