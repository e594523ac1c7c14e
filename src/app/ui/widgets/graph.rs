//! A bar for each turn of a game, with marks under some. Any turn can be picked from it.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::widgets::{Sparkline, SparklineBar};

use super::length;
use super::surface::Surface;
use crate::app::model::play::Reading;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;

const SCALE_WIDTH: u16 = 6;
const WIDEST_BAR: usize = 10;
/// From this width on, a bar ends in a gap.
const SPACED_BAR: usize = 3;

pub struct Graph<'a> {
    pub caption: &'static str,
    /// Never empty; `None` for what is not known yet.
    pub readings: &'a [Option<Reading>],
    /// Turns, and what to write under them.
    pub marks: Vec<(usize, String)>,
    pub shown: usize,
    pub area: Rect,
}

impl Graph<'_> {
    /// The turn above or below `at`. A column of several turns gives the one that is marked.
    pub fn turn_at(&self, at: Position) -> usize {
        let plot = self.plot();
        self.turn_in(at.x.clamp(plot.x, plot.right() - 1) - plot.x)
    }

    pub fn draw(&self, surface: &mut Surface) {
        let (plot, theme) = (self.plot(), surface.theme);
        let top = (0..self.readings.len()).filter_map(|turn| self.height(turn)).max().unwrap_or(0);
        let bar = |column| {
            let turn = if self.turns_in(column).contains(&self.shown) {
                self.shown
            } else {
                self.turn_in(column)
            };
            let ink = match turn {
                _ if turn == self.shown => Ink::Accent,
                _ if self.is_marked(turn) => Ink::Bad,
                _ => Ink::Rule,
            };
            let height = self.height(turn).filter(|_| column < self.columns_of(turn).end);
            SparklineBar::from(height.unwrap_or(0)).style(theme.style(Tone::Thin(ink)))
        };

        surface.render(
            Sparkline::default().data((0..plot.width).map(bar)).max(top).bar_set(theme.bars()),
            plot,
        );

        let scale = Rect { width: SCALE_WIDTH - 1, ..self.area };
        surface
            .line(theme.dim(0).into_right_aligned_line(), Rect { y: plot.bottom() - 1, ..scale });
        surface.line(theme.dim(top).into_right_aligned_line(), scale);
        self.draw_marks(surface, plot);
        self.draw_caption(surface, plot);
    }

    fn draw_marks(&self, surface: &mut Surface, plot: Rect) {
        let (theme, axis) = (surface.theme, Rect { y: plot.bottom(), height: 1, ..plot });
        surface.render(theme.span(Tone::Thin(Ink::Rule), "─".repeat(plot.width.into())), axis);
        let under = |turn| {
            let columns = self.columns_of(turn);
            Rect { x: axis.x + columns.start, width: columns.end - columns.start, ..axis }
        };
        for (turn, reading) in self.readings.iter().enumerate() {
            let symbol = match reading {
                Some(Reading::Exactly(_)) => continue,
                Some(Reading::Undecided) => '?',
                None => '·',
            };
            surface.line(theme.dim(symbol).into_centered_line(), under(turn));
        }
        for (turn, mark) in self.marks.iter().filter(|mark| mark.0 != self.shown) {
            let fits = |mark: &&str| length(mark.chars().count()) <= under(*turn).width;
            let mark = [mark, mark.trim_start_matches('+')].into_iter().find(fits).unwrap_or("×");
            surface.line(theme.bad(mark).into_centered_line(), under(*turn));
        }
        surface.line(theme.accent('▲').into_centered_line(), under(self.shown));
    }

    /// In an upper corner, if the bars leave one free.
    fn draw_caption(&self, surface: &mut Surface, plot: Rect) {
        let width = length(self.caption.len());
        let corners =
            [plot.x, self.area.right().saturating_sub(width).min(plot.right()).max(plot.x)];
        let mut places = corners.into_iter().map(|x| Rect::new(x, plot.y, width, 1));
        if let Some(place) = places.find(|place| place.positions().all(|at| surface.is_blank(at))) {
            surface.line(surface.theme.dim(self.caption), place);
        }
    }

    fn plot(&self) -> Rect {
        let [_, plot] = Layout::horizontal([Length(SCALE_WIDTH), Fill(1)]).areas(self.area);
        let (turns, room) = (self.readings.len(), usize::from(plot.width));
        let width =
            if room >= SPACED_BAR * turns { (room / turns).min(WIDEST_BAR) * turns } else { room };
        Rect { width: length(width).max(1), height: plot.height.max(2) - 1, ..plot }
    }

    fn height(&self, turn: usize) -> Option<u64> {
        if let Some(Reading::Exactly(height)) = self.readings[turn] { Some(height) } else { None }
    }

    fn is_marked(&self, turn: usize) -> bool {
        self.marks.iter().any(|mark| mark.0 == turn)
    }

    fn turn_in(&self, column: u16) -> usize {
        let turns = self.turns_in(column);
        turns.clone().find(|&turn| self.is_marked(turn)).unwrap_or(turns.start)
    }

    /// Never empty.
    fn turns_in(&self, column: u16) -> Range<usize> {
        let (turns, width) = (self.readings.len(), usize::from(self.plot().width));
        let first = |column| usize::from(column) * turns / width;
        first(column)..first(column + 1).max(first(column) + 1)
    }

    /// Never empty, and without the gap.
    fn columns_of(&self, turn: usize) -> Range<u16> {
        let (turns, width) = (self.readings.len(), usize::from(self.plot().width));
        let end = ((turn + 1) * width).div_ceil(turns);
        let start = (turn * width).div_ceil(turns).min(end - 1);
        length(start)..length(end - usize::from(width >= SPACED_BAR * turns))
    }
}
