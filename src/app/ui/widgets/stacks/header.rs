//! Above the grids: the digits that are to be pushed, and the count of a long combo.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use super::digits::{self, Font};
use crate::app::settings::ThemeName;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::length;
use crate::app::ui::widgets::pixels::{self, Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::{Combo, Digit};

const LABEL: &str = "QUESTION: ";
const SPENT: &str = "none left";
/// A small digit and the gap after it.
const PITCH: u16 = 4;
const TIMES: [&str; 5] = ["", "##..##", ".####.", ".####.", "##..##"];

/// Large if `header` has several rows. Gives the columns that it takes.
pub fn draw_question(surface: &mut Surface, header: Rect, question: &[Digit]) -> u16 {
    let (theme, label) = (surface.theme, length(LABEL.len()));
    let row = Rect { y: header.y + (header.height - 1) / 2, height: 1, ..header };
    let area = Rect { x: header.x + label, width: header.width.saturating_sub(label), ..header };
    surface.line(theme.dim(LABEL), row);
    let write = |surface: &mut Surface, indent| {
        let line = as_text(question, theme);
        let width = indent + length(line.width());
        surface.line(line, Rect { x: area.x + indent, ..row }.intersection(header));
        width
    };
    let taken = match question {
        [] => {
            surface.line(theme.dim(SPENT), Rect { x: area.x, ..row }.intersection(header));
            length(SPENT.len())
        }
        _ if header.height == 1 => write(surface, 0),
        _ if theme.has_pixels() => paint(surface, area, question),
        &[first, ..] if theme.name() != ThemeName::Mono => {
            let tone = Tone::Bold(Ink::Digit(first));
            Font::Segments.draw(surface, first, tone, Rect { width: 3, ..area });
            write(surface, PITCH + 1)
        }
        _ => {
            for (&digit, x) in question.iter().zip((area.x + 1..).step_by(PITCH.into())) {
                let tone = if x == area.x + 1 { Tone::Inverse(Ink::Text) } else { Tone::Plain };
                Font::Lines.draw(surface, digit, tone, Rect { x, width: 3, ..area });
            }
            PITCH * length(question.len())
        }
    };
    label + taken
}

fn as_text(question: &[Digit], theme: Theme) -> Line<'static> {
    let mut line = Line::from(theme.dim('['));
    line.extend(question.iter().enumerate().map(|(index, &digit)| match index {
        0 => theme.span(Tone::Inverse(Ink::Digit(digit)), digit),
        _ => theme.span(Tone::Bold(Ink::Digit(digit)), format!(" {digit}")),
    }));
    line + theme.dim(']')
}

/// The first digit stands on a card, as large as the rows allow.
fn paint(surface: &mut Surface, area: Rect, question: &[Digit]) -> u16 {
    let (theme, scale) = (surface.theme, (2 * area.height - 3) / 5);
    let card = Size::new(5 * scale, 5 * scale + 2);
    let width = card.width + 1 + PITCH * length(question.len() - 1);
    let mut pixels = Pixels::new(Size::new(width, area.height), theme);
    let [across, down, scale] = [card.width, card.height, scale].map(u16::cast_signed);
    pixels.fill(Point::new(0, 0), 0..across, 0..down, theme.rgb(Ink::CursorCard));
    let later = (across + 2..).step_by(PITCH.into()).map(|x| (Point::new(x - 1, down - 6), 1));
    let places = [(Point::new(scale, 1), scale)].into_iter().chain(later);
    for (index, (&digit, (corner, scale))) in question.iter().zip(places).enumerate() {
        let fading = if index > 0 && theme.has_blending() { 0.25 } else { 0.0 };
        let colour = theme.rgb(Ink::Digit(digit)).mixed(theme.rgb(Ink::Background), fading);
        pixels.stencil(corner, &digits::in_pixels(digit), scale, colour);
    }
    surface.render(pixels, Rect { width, ..area });
    width
}

/// At the right of a `header` of several rows.
pub fn draw_combo(surface: &mut Surface, header: Rect, combo: Combo) {
    let digits = combo.to_string();
    let glyphs = digits.chars().filter_map(Digit::from_char).map(digits::in_pixels);
    let glyphs: Vec<_> = glyphs.collect();
    let row = |y: usize| {
        let dots = glyphs.iter().flat_map(|glyph| glyph[y].chars().chain(['.']));
        format!("{:8}", TIMES[y]) + &dots.flat_map(|dot| [dot; 2]).collect::<String>()
    };
    let rows: Vec<_> = [String::new()].into_iter().chain((0..TIMES.len()).map(row)).collect();
    let width = 2 * PITCH * length(1 + glyphs.len());
    let place = Rect { x: header.right().saturating_sub(width), width, ..header };
    surface.lines(pixels::in_cells(&rows, Ink::Gold, surface.theme), place);
}
