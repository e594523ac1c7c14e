//! The sum of each line that pops, so that the player sees why it scores what it does.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::model::play::gauntlet_words::formulas;
use crate::app::text::{counted, joined};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::stacks::wave_tag;
use crate::app::ui::widgets::{Surface, length};
use crate::push_pop::gauntlet::Sum;
use crate::push_pop::{Score, Wave};

/// A heading with some points, and under it a row for each line of these waves.
pub struct Sums<'a> {
    pub heading: Span<'static>,
    pub waves: Vec<(&'a Wave, &'a [Sum])>,
    pub is_numbered: bool,
}

impl<'a> Sums<'a> {
    pub fn new(heading: Span<'static>, waves: impl Iterator<Item = (&'a Wave, &'a [Sum])>) -> Self {
        let waves: Vec<_> = waves.collect();
        Self { heading, is_numbered: waves.iter().any(|(wave, _)| wave.combo().get() > 1), waves }
    }

    pub fn all(&self) -> Vec<&'a Sum> {
        self.waves.iter().flat_map(|&(_, sums)| sums).collect()
    }

    pub fn height(&self) -> u16 {
        1 + length(self.all().len())
    }

    /// With too few rows, it sums up the first lines in one. Gives the rows that it takes.
    pub fn draw(&self, surface: &mut Surface, area: Rect) -> u16 {
        let theme = surface.theme;
        let lines =
            self.waves.iter().flat_map(|&(wave, sums)| (0..).zip(sums).map(move |it| (wave, it)));
        let rows: Vec<_> = lines
            .map(|(wave, (index, sum))| self.row(wave, index, sum, area.width, theme))
            .collect();
        let heading = [self.heading.clone().into(), self.total(area.width, theme)];
        let room = usize::from(area.height.saturating_sub(1));
        let cut = if rows.len() > room { (rows.len() + 1 - room).min(rows.len()) } else { 0 };
        let earlier = (cut > 0).then(|| {
            let points: Score = self.all().into_iter().take(cut).map(Sum::total).sum();
            [theme.dim(counted(cut, "line")).into(), theme.strong(points).into()]
        });
        let rows: Vec<_> =
            [heading].into_iter().chain(earlier).chain(rows.into_iter().skip(cut)).collect();
        let height = length(rows.len()).min(area.height);
        for ([left, right], place) in rows.into_iter().zip(area.rows()) {
            surface.line(left, place);
            surface.line(right.right_aligned(), place);
        }
        height
    }

    fn total(&self, width: u16, theme: Theme) -> Line<'static> {
        if self.waves.is_empty() {
            return Line::default();
        }
        let points: Score = self.waves.iter().map(|(wave, _)| wave.points()).sum();
        let points = theme.span(Tone::Bold(Ink::Gold), format!("+{points}"));
        let waves = theme.dim(format!("{}  ", counted(self.waves.len(), "wave")));
        let fits = self.heading.width() + waves.width() + points.width() < width.into();
        if self.waves.len() > 1 && fits { waves + points } else { points.into() }
    }

    fn row(
        &self,
        wave: &Wave,
        index: usize,
        sum: &Sum,
        width: u16,
        theme: Theme,
    ) -> [Line<'static>; 2] {
        let tag = self.is_numbered.then(|| [wave_tag(wave.combo(), 2, theme), theme.plain(' ')]);
        let digits = wave.matches().get(index).map(|line| joined(line.digits(), " "));
        let left: Line<'_> =
            tag.into_iter().flatten().chain(digits.map(|it| theme.plain(it))).collect();
        let total = theme.strong(sum.total());
        let room = usize::from(width).saturating_sub(left.width() + total.width() + 2);
        let formula = formulas(sum).into_iter().find(|it| it.chars().count() <= room);
        [left, theme.dim(formula.unwrap_or_default()) + total]
    }
}
