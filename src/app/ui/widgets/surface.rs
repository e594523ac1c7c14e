//! One frame as it is drawn, and what can be clicked in it. Whatever falls outside is cut off.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{ellipsized, length};
use crate::app::settings::{Action, ThemeName};
use crate::app::ui::theme::palette::{Ink, Rgb};
use crate::app::ui::theme::{Theme, Tone, to_ascii};

/// What a click on a hotspot means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    Action(Action),
    /// One of the things that the screen numbered as it drew them.
    Item(usize),
    /// Closes the dialog, and acts on the screen beneath.
    Beneath(Action),
}

/// What the terminal is to show.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub buffer: Buffer,
    /// It stays hidden, but a screen reader or a braille display follows it.
    pub cursor: Position,
}

pub struct Surface {
    buffer: Buffer,
    cursor: Position,
    pub theme: Theme,
    /// Later ones lie over earlier ones.
    hotspots: Vec<(Rect, Click)>,
}

/// Makes blank cells, several times faster than cloning one does.
fn blanks(theme: Theme, paper: Ink) -> impl Fn() -> Cell {
    let (fg, bg) = (theme.color(Ink::Text), theme.color(paper));
    move || {
        let mut cell = Cell::EMPTY;
        (cell.fg, cell.bg) = (fg, bg);
        cell
    }
}

impl Surface {
    pub fn new(size: Size, theme: Theme) -> Self {
        let mut buffer = Buffer { area: size.into(), content: Vec::new() };
        buffer.content.resize_with(size.area() as usize, blanks(theme, Ink::Background));
        Self { buffer, cursor: Position::ORIGIN, theme, hotspots: Vec::new() }
    }

    pub fn into_frame(mut self) -> Frame {
        if self.theme.name() == ThemeName::Ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                cell.set_char(cell.symbol().chars().next().map_or(' ', to_ascii));
            }
        }
        Frame { buffer: self.buffer, cursor: self.cursor }
    }

    /// Rests the terminal's cursor on the start of what is chosen. What is drawn last has it.
    pub fn choose(&mut self, area: Rect) {
        if self.area().contains(area.as_position()) {
            self.cursor = area.as_position();
        }
    }

    /// The first cell of `area` that is drawn as selected.
    pub fn selected_in(&self, area: Rect) -> Option<Rect> {
        let Style { fg, bg, add_modifier, .. } = self.theme.style(Tone::SELECTED);
        let is_selected = |cell: &Cell| {
            Some(cell.fg) == fg
                && bg.is_none_or(|it| it == cell.bg)
                && cell.modifier == add_modifier
        };
        let at =
            area.intersection(self.area()).positions().find(|&it| is_selected(&self.buffer[it]))?;
        Some(Rect::new(at.x, at.y, 1, 1))
    }

    pub const fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn hotspot(&mut self, area: Rect, click: Click) {
        self.hotspots.push((area, click));
    }

    pub fn click_at(&self, at: Position) -> Option<Click> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, click)| click)
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area, &mut self.buffer);
    }

    /// Blanks `area`, and whatever could be clicked wholly within it.
    pub fn clear(&mut self, area: Rect, paper: Ink) {
        let blank = blanks(self.theme, paper);
        for at in area.intersection(self.area()).positions() {
            self.buffer[at] = blank();
        }
        self.hotspots.retain(|&(hotspot, _)| area.intersection(hotspot) != hotspot);
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    /// Fades `area` for a dialog to go over it. Nothing drawn so far can be clicked any more.
    pub fn dim(&mut self, area: Rect) {
        self.hotspots.clear();
        let paper = self.theme.rgb(Ink::Background);
        let faded = |color| Rgb::of(color).map_or(color, |rgb| rgb.mixed(paper, 0.6).into());
        for at in area.intersection(self.area()).positions() {
            let cell = &mut self.buffer[at];
            (cell.fg, cell.bg) = (faded(cell.fg), faded(cell.bg));
        }
    }

    /// Whether a cell is empty, and neither a space within a line of text nor part of a dialog.
    pub fn is_blank(&self, at: Position) -> bool {
        let dialog = self.theme.has_pixels().then(|| self.theme.color(Ink::Bar));
        let is_empty =
            |cell: &Cell| cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
        let is_free = |cell: &Cell| is_empty(cell) && Some(cell.bg) != dialog;
        (at.x.saturating_sub(1)..=at.x.saturating_add(1))
            .all(|x| self.buffer.cell((x, at.y)).is_none_or(is_free))
    }

    pub fn symbol(&mut self, symbol: char, tone: Tone, at: Position) {
        if let Some(cell) = self.buffer.cell_mut(at) {
            cell.modifier = Modifier::empty();
            cell.set_char(symbol).set_style(self.theme.style(tone));
        }
    }

    /// On the first row of `area`, with an ellipsis if it does not fit.
    pub fn line<'a>(&mut self, line: impl Into<Line<'a>>, area: Rect) {
        self.render(ellipsized(line.into(), area.width), area);
    }

    /// One to a row, as many as fit.
    pub fn lines<'a>(&mut self, lines: impl IntoIterator<Item: Into<Line<'a>>>, area: Rect) {
        lines.into_iter().zip(area.rows()).for_each(|(line, row)| self.line(line, row));
    }

    /// A line, some of whose spans can be clicked.
    pub fn links(&mut self, links: Vec<(Span<'_>, Option<Click>)>, area: Rect) {
        let mut place = Rect { width: 0, height: 1, ..area };
        for (span, click) in &links {
            place = Rect::new(place.right(), place.y, length(span.width()), 1);
            self.hotspots.extend(click.map(|click| (place.intersection(area), click)));
        }
        self.line(links.into_iter().map(|(span, _)| span).collect::<Line<'_>>(), area);
    }
}
