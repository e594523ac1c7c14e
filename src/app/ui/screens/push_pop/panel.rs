//! The words beside the board: what to do, what has popped, and what would.

mod triggers;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub use self::triggers::{TriggerList, triggers_footnote, waves};
use super::cascade::LONG_COMBO;
use crate::app::settings::{Action, Numbering};
use crate::app::text::joined;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{Click, Gauge, Race, Surface, chart, concat, length, wrapped};
use crate::push_pop::{Game, Match, Pattern, Push, Pushes, Score, Wave};

const CHART: u16 = 14;
/// The least height of a panel that charts the race.
pub const CHARTING_HEIGHT: u16 = 2 * CHART;

/// What a mode has to say. The view finds room for as much of it as it can.
#[derive(Default)]
pub struct Commentary {
    /// In the header.
    pub aside: Option<Line<'static>>,
    /// These two say what the score is worth.
    pub gauge: Option<Gauge>,
    pub standing: Vec<Line<'static>>,
    pub goal: Vec<Line<'static>>,
    /// It gives way to the account of a push that popped.
    pub tip: Option<Line<'static>>,
    /// A hint, or the coach's reason.
    pub notice: Vec<Line<'static>>,
    /// The running totals of the player and of the coach, for a panel that has room to chart them.
    pub race: Option<[Vec<Score>; 2]>,
    /// With what a click on it does.
    pub footnote: Option<(Line<'static>, Option<Action>)>,
}

pub struct Panel<'a> {
    pub game: &'a Game,
    pub numbering: Numbering,
    pub commentary: &'a Commentary,
    /// Where the header has no room for it.
    pub aside: Option<Line<'static>>,
    /// Those of the last push that have been shown.
    pub waves: &'a [Wave],
    /// The push that the cursor would make.
    pub next: Option<&'a Push>,
    pub triggers: Option<&'a TriggerList>,
}

/// Something on the left, and points on the right.
type Row = (Line<'static>, Span<'static>);

fn heading(text: Span<'static>) -> Row {
    (text.into(), Span::default())
}

impl Panel<'_> {
    pub fn draw(&self, surface: &mut Surface, mut free: Rect) {
        let (theme, commentary) = (surface.theme, self.commentary);
        let standing = commentary.standing.iter().chain(&self.aside).cloned().collect();
        draw_section(surface, standing, &mut free);
        if let Some(triggers) = self.triggers {
            return self.draw_triggers(surface, triggers, free);
        }
        if let Some((footnote, action)) = commentary.footnote.clone() {
            let place = take_bottom(&mut free, 1);
            surface.line(footnote, place);
            if let Some(action) = action {
                surface.hotspot(place, Click::Action(action));
            }
        }
        if let Some([player, coach]) =
            commentary.race.as_ref().filter(|_| free.height >= CHARTING_HEIGHT)
        {
            let place = take_bottom(&mut free, CHART);
            chart::draw(surface, place, &Race { player, coach, length: Pushes::SPRINT });
        }
        if !commentary.notice.is_empty() {
            let notice = wrapped(commentary.notice.clone());
            let height = length(notice.line_count(free.width));
            surface.render(notice, take_bottom(&mut free, height));
        }
        draw_section(surface, commentary.goal.clone(), &mut free);
        let tip = commentary.tip.clone().filter(|_| self.waves.is_empty());
        draw_section(surface, tip.into_iter().collect(), &mut free);

        let next = self.next.filter(|_| commentary.notice.is_empty());
        let forecast = next.map(|push| self.forecast(push, theme)).unwrap_or_default();
        if length(forecast.len()) <= free.height {
            let place = take_bottom(&mut free, length(forecast.len()));
            draw_rows(surface, forecast, place);
        }
        let rows =
            if self.waves.is_empty() { self.reminder(theme) } else { account(self.waves, theme) };
        if !self.waves.is_empty() || length(rows.len()) <= free.height {
            draw_rows(surface, shortened(rows, free.height.into()), free);
        }
    }

    fn forecast(&self, push: &Push, theme: Theme) -> Vec<Row> {
        let stack = self.numbering.number(push.position());
        let Some(wave) = push.waves().first() else {
            return vec![heading(theme.dim(format!("No pop on stack {stack}")))];
        };
        let lines = wave.matches().iter().map(|line| line_row(line, Tone::Good, theme));
        [heading(theme.strong(format!("Stack {stack} would pop")))]
            .into_iter()
            .chain(lines)
            .collect()
    }

    /// The aside and the standing, for two rows under the board where there is no panel.
    pub fn facts(&self, theme: Theme) -> Vec<Line<'static>> {
        let joined = |facts: &mut dyn Iterator<Item = &Line<'static>>| {
            concat(facts.map(|fact| fact.clone() + theme.plain("  ")))
        };
        match (&self.aside, &self.commentary.standing[..]) {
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
        let words = if let Some(triggers) = self.triggers {
            let first = triggers.drawn().or(triggers.pushes.first());
            vec![
                theme
                    .gold(first.map_or("No triggers".to_owned(), |it| self.trigger(it, u16::MAX)))
                    .into(),
            ]
        } else if !notice.is_empty() {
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
            (
                theme.dim(format!("{digits}  {pattern}")).into(),
                theme.dim(format!("+{}", pattern.points())),
            )
        };
        vec![
            heading(theme.strong("Lines that pop")),
            example(joined((0..size).map(|_| 5), " "), Pattern::Same),
            example(joined(3..3 + size, " "), Pattern::Run),
            example(joined((3..3 + size).rev(), " "), Pattern::Run),
        ]
    }
}

/// These two leave a blank row between what they take and what remains.
pub fn take_top(free: &mut Rect, height: u16) -> Rect {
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

fn draw_section(surface: &mut Surface, lines: Vec<Line<'static>>, free: &mut Rect) {
    if !lines.is_empty() {
        let text = wrapped(lines);
        let height = length(text.line_count(free.width));
        surface.render(text, take_top(free, height));
    }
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
    (what.into(), theme.span(tone, format!("+{}", line.points())))
}

fn account(waves: &[Wave], theme: Theme) -> Vec<Row> {
    let title = match waves.last().map(Wave::combo) {
        Some(combo) if combo > LONG_COMBO => theme.gold(format!("Avalanche! {combo} waves")),
        Some(LONG_COMBO) => theme.gold("Great combo!"),
        _ => theme.strong("Popped"),
    };
    let mut rows = vec![heading(title), Row::default()];
    for wave in waves {
        if wave.combo().get() > 1 {
            rows.push(heading(theme.gold(format!("Combo ×{}", wave.combo()))));
        }
        let tone = if wave.combo().get() > 1 { Tone::Gold } else { Tone::Good };
        rows.extend(wave.matches().iter().map(|line| line_row(line, tone, theme)));
        rows.push(Row::default());
    }
    let total: Score = waves.iter().map(Wave::points).sum();
    rows.push((theme.dim("This push").into(), theme.strong(format!("+{total}"))));
    rows
}
