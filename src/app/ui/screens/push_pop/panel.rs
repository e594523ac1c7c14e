//! The words beside the grids: what to do, what has popped, and what would.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cascade::LONG_COMBO;
use crate::app::text::joined;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{Surface, concat, length, wrapped};
use crate::push_pop::{Game, Match, Pattern, Score, Wave};

/// What a mode has to say. The view finds room for as much of it as it can.
#[derive(Default)]
pub struct Commentary {
    /// Beside the score.
    pub aside: Option<Line<'static>>,
    /// What the score is worth.
    pub standing: Vec<Line<'static>>,
    pub goal: Vec<Line<'static>>,
    /// It gives way to the account of a push that popped.
    pub tip: Option<Line<'static>>,
    /// A hint, or the coach's reason.
    pub notice: Vec<Line<'static>>,
    pub footnote: Option<&'static str>,
}

pub struct Panel<'a> {
    pub game: &'a Game,
    pub commentary: &'a Commentary,
    /// Where the header has no room for it.
    pub standing: &'a [Line<'static>],
    /// Those of the last push that have been shown.
    pub waves: &'a [Wave],
    /// The number of the cursor's stack, and the first lines that a push there would pop.
    pub would_pop: Option<(u8, &'a [Match])>,
}

/// Something on the left, and points on the right.
type Row = (Span<'static>, Span<'static>);

impl Panel<'_> {
    pub fn draw(&self, surface: &mut Surface, mut free: Rect) {
        let (theme, commentary) = (surface.theme, self.commentary);
        if let Some(footnote) = commentary.footnote {
            surface.line(theme.dim(footnote), take_bottom(&mut free, 1));
        }
        if commentary.notice.is_empty() {
            let rows = self.would_pop.map(|(number, lines)| forecast(number, lines, theme));
            let rows = rows.unwrap_or_default();
            let place = take_bottom(&mut free, length(rows.len()));
            draw_rows(surface, rows, place);
        } else {
            let notice = wrapped(commentary.notice.clone());
            let height = length(notice.line_count(free.width));
            let place = take_bottom(&mut free, height);
            surface.render(notice, place);
        }

        let tip = commentary.tip.clone().filter(|_| self.waves.is_empty());
        for section in [commentary.goal.clone(), self.standing.to_vec(), tip.into_iter().collect()]
        {
            let is_there = !section.is_empty();
            let text = wrapped(section);
            let height = length(text.line_count(free.width));
            if is_there {
                surface.render(text, take_top(&mut free, height));
            }
        }
        let rows =
            if self.waves.is_empty() { self.reminder(theme) } else { account(self.waves, theme) };
        if !self.waves.is_empty() || length(rows.len()) <= free.height {
            draw_rows(surface, shortened(rows, free.height.into()), free);
        }
    }

    /// The aside and the standing, for two rows under the grids where there is no panel.
    pub fn facts(&self, theme: Theme) -> Vec<Line<'static>> {
        let joined = |facts: &mut dyn Iterator<Item = &Line<'static>>| {
            concat(facts.map(|fact| fact.clone() + theme.plain("  ")))
        };
        match (&self.commentary.aside, self.standing) {
            (Some(aside), [first, rest @ ..]) => {
                vec![first.clone(), joined(&mut [aside].into_iter().chain(rest))]
            }
            (aside, standing) => vec![joined(&mut aside.iter().chain(standing))],
        }
    }

    pub fn in_one_line(&self, theme: Theme) -> Line<'static> {
        let Commentary { goal, tip, notice, .. } = self.commentary;
        let points: Score = self.waves.iter().map(Wave::points).sum();
        let news = (points.get() > 0).then(|| theme.good(format!("+{points}")).into());
        let words = if !notice.is_empty() {
            notice.clone()
        } else if self.game.pushes().get() == 0 {
            goal.iter().chain(tip).cloned().collect()
        } else {
            news.into_iter().chain(goal.clone()).collect()
        };
        concat(words.into_iter().map(|words| words + theme.plain(' ')))
    }

    fn reminder(&self, theme: Theme) -> Vec<Row> {
        let size = self.game.rules().size();
        let example = |digits: String, pattern: Pattern| {
            (theme.dim(format!("{digits}  {pattern}")), theme.dim(format!("+{}", pattern.points())))
        };
        vec![
            (theme.strong("Lines that pop"), Span::default()),
            example(joined((0..size).map(|_| 5), " "), Pattern::Same),
            example(joined(3..3 + size, " "), Pattern::Run),
            example(joined((3..3 + size).rev(), " "), Pattern::Run),
        ]
    }
}

/// These two leave a blank row between what they take and what remains.
fn take_top(free: &mut Rect, height: u16) -> Rect {
    let (taken, used) =
        (Rect { height: height.min(free.height), ..*free }, free.height.min(height + 1));
    (free.y, free.height) = (free.y + used, free.height - used);
    taken
}

fn take_bottom(free: &mut Rect, height: u16) -> Rect {
    let height = height.min(free.height);
    let taken = Rect { y: free.bottom() - height, height, ..*free };
    free.height = free.height.saturating_sub(height + u16::from(height > 0));
    taken
}

fn draw_rows(surface: &mut Surface, rows: Vec<Row>, area: Rect) {
    for ((what, points), place) in rows.into_iter().zip(area.rows()) {
        surface.line(what, place);
        surface.line(points.into_right_aligned_line(), place);
    }
}

/// A long combo loses its blank rows first, then its beginning, but keeps its heading.
fn shortened(mut rows: Vec<Row>, most: usize) -> Vec<Row> {
    if rows.len() > most {
        rows.retain(|row| *row != Row::default());
        rows.drain(1..=rows.len().saturating_sub(most.max(1)));
    }
    rows
}

fn line_row(line: &Match, tone: Tone, theme: Theme) -> Row {
    let what = theme.plain(format!("{}  {}", joined(line.digits(), " "), line.pattern()));
    (what, theme.span(tone, format!("+{}", line.points())))
}

fn forecast(number: u8, lines: &[Match], theme: Theme) -> Vec<Row> {
    let nothing = lines.is_empty().then(|| (theme.dim("Nothing would pop."), Span::default()));
    let heading = if lines.is_empty() {
        format!("Stack {number}")
    } else {
        format!("Stack {number} would pop")
    };
    let lines = lines.iter().map(|line| line_row(line, Tone::Good, theme));
    [(theme.strong(heading), Span::default())].into_iter().chain(nothing).chain(lines).collect()
}

fn account(waves: &[Wave], theme: Theme) -> Vec<Row> {
    let heading = match waves.last().map(Wave::combo) {
        Some(combo) if combo > LONG_COMBO => theme.gold(format!("Avalanche! {combo} waves")),
        Some(LONG_COMBO) => theme.gold("Great combo!"),
        _ => theme.strong("Popped"),
    };
    let mut rows = vec![(heading, Span::default()), Row::default()];
    for wave in waves {
        if wave.combo().get() > 1 {
            rows.push((theme.gold(format!("Combo ×{}", wave.combo())), Span::default()));
        }
        let tone = if wave.combo().get() > 1 { Tone::Gold } else { Tone::Good };
        rows.extend(wave.matches().iter().map(|line| line_row(line, tone, theme)));
        rows.push(Row::default());
    }
    let total: Score = waves.iter().map(Wave::points).sum();
    rows.push((theme.dim("This push"), theme.strong(format!("+{total}"))));
    rows
}
