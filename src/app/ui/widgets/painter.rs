//! Draws on one frame, and notes what can be clicked in it. Whatever falls outside is cut off.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};

use super::geometry::{beyond, row};
use super::words::{Tone, Words};
use crate::app::ui::screen::Input;
use crate::app::ui::theme::{Ink, Rgb, Theme, ThemeName, to_ascii};

pub struct Hotspot {
    pub area: Rect,
    pub input: Input,
}

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    pub theme: Theme,
    hotspots: Vec<Hotspot>,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        let paper = Style::new().fg(theme.color(Ink::Text)).bg(theme.color(Ink::Background));
        buffer.set_style(buffer.area, paper);
        Self { buffer, theme, hotspots: Vec::new() }
    }

    /// Completes the frame. Later hotspots lie over earlier ones.
    pub fn finish(self) -> Vec<Hotspot> {
        if self.theme.name() == ThemeName::Ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
            }
        }
        self.hotspots
    }

    pub const fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn hotspot(&mut self, area: Rect, input: Input) {
        self.hotspots.push(Hotspot { area, input });
    }

    /// Blanks `area`, and whatever could be clicked wholly within it.
    pub fn fill(&mut self, area: Rect, ink: Ink) {
        let (text, paper) = (self.theme.color(Ink::Text), self.theme.color(ink));
        self.each_cell(area, |cell| {
            cell.reset();
            cell.set_fg(text).set_bg(paper);
        });
        self.hotspots.retain(|hotspot| area.intersection(hotspot.area) != hotspot.area);
    }

    /// Fades `area` for a dialog to go over it. Nothing drawn so far can be clicked any more.
    pub fn veil(&mut self, area: Rect) {
        self.hotspots.clear();
        let paper = self.theme.rgb(Ink::Background);
        let faded = |color| Rgb::of(color).map_or(color, |rgb| rgb.mixed(paper, 0.6).into());
        self.each_cell(area, |cell| (cell.fg, cell.bg) = (faded(cell.fg), faded(cell.bg)));
    }

    pub fn symbol(&mut self, at: Position, symbol: char, tone: Tone) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.modifier = Modifier::empty();
            cell.set_char(symbol).set_style(tone.style(self.theme));
        }
    }

    pub(super) fn half_blocks(&mut self, at: Position, upper: Color, lower: Color) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.modifier = Modifier::empty();
            // Some fonts leave a seam around a block, so a cell of one colour has none.
            cell.set_char(if upper == lower { ' ' } else { '▀' }).set_fg(upper).set_bg(lower);
        }
    }

    /// On the first row of `area`, with an ellipsis if it does not fit.
    pub fn left(&mut self, area: Rect, words: &Words) {
        let area = area.intersection(self.area());
        if area.is_empty() {
            return;
        }
        let is_cut = words.width() > area.width;
        let (mut x, end) = (area.x, area.right() - u16::from(is_cut));
        for (tone, text) in words.parts() {
            (x, _) = self.buffer.set_stringn(
                x,
                area.y,
                text,
                usize::from(end - x),
                tone.style(self.theme),
            );
        }
        if is_cut {
            self.symbol(Position::new(x, area.y), '…', Tone::Dim);
        }
    }

    pub fn centre(&mut self, area: Rect, words: &Words) {
        self.left(beyond(area, area.width.saturating_sub(words.width()) / 2), words);
    }

    pub fn right(&mut self, area: Rect, words: &Words) {
        self.left(beyond(area, area.width.saturating_sub(words.width())), words);
    }

    /// One to a row, as many as fit.
    pub fn lines(&mut self, area: Rect, lines: &[Words]) {
        for (line, index) in lines.iter().zip(0..area.height) {
            self.left(row(area, index), line);
        }
    }

    /// A box along the edge of `area`, from its corners, then its horizontal and vertical sides.
    pub fn outline(&mut self, area: Rect, symbols: [char; 6], tone: Tone) {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = symbols;
        for at in area.positions() {
            let (is_left, is_right) = (at.x == area.x, at.x + 1 == area.right());
            let symbol = match (at.y == area.y, at.y + 1 == area.bottom()) {
                (true, _) if is_left => top_left,
                (true, _) if is_right => top_right,
                (_, true) if is_left => bottom_left,
                (_, true) if is_right => bottom_right,
                (true, _) | (_, true) => across,
                _ if is_left || is_right => down,
                _ => continue,
            };
            self.symbol(at, symbol, tone);
        }
    }

    fn each_cell(&mut self, area: Rect, mut change: impl FnMut(&mut Cell)) {
        for at in area.intersection(self.area()).positions() {
            change(&mut self.buffer[at]);
        }
    }
}

pub const THIN_BOX: [char; 6] = ['┌', '┐', '└', '┘', '─', '│'];
