//! The days of a month in weeks, each with a symbol for each of its three results.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::app::model::daily::{Part, Timing};
use crate::app::model::progress::{Day, Entry, Solve};
use crate::app::model::session::Assistance;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::theme::{Ink, Tone};
use crate::app::ui::widgets::{Click, Surface, centred, emblem};
use crate::stars::Stars;

/// The days are numbered for clicks after the games of the chosen one.
pub const FIRST_DAY_ITEM: usize = Part::ALL.len();
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEKS: u16 = 6;
/// The month's name and the weekdays.
const HEAD: u16 = 2;

pub struct Month {
    chosen: Date,
    /// A day, and the gap after it.
    pitch: Size,
}

impl Month {
    pub const LEAST_SIZE: Size = Size::new(7 * 5, HEAD + WEEKS * 2);

    pub fn fit(chosen: Date, room: Size) -> Self {
        let height = (room.height.saturating_sub(HEAD + 1) / WEEKS).clamp(2, 4);
        Self { chosen, pitch: Size::new((room.width / 14 * 2).min(2 * height + 2).max(5), height) }
    }

    pub fn days(date: Date) -> impl Iterator<Item = Date> {
        date.first_of_month().series(1.day()).take_while(move |day| day.month() == date.month())
    }

    pub const fn size(&self) -> Size {
        Size::new(
            7 * self.pitch.width,
            self.head() + WEEKS * self.pitch.height - (self.pitch.height - 2),
        )
    }

    const fn head(&self) -> u16 {
        if self.pitch.height > 2 { HEAD + 1 } else { HEAD }
    }

    pub fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, pitch) = (context.theme, self.pitch);
        let name = format!("{:^16}", self.chosen.strftime("%B %Y").to_string());
        let arrow = |symbol, action| (theme.accent(symbol), Some(Click::Action(action)));
        let title = vec![
            arrow(" ◄ ", Action::Earlier),
            (theme.strong(name), None),
            arrow(" ► ", Action::Later),
        ];
        surface.links(title, centred(Rect { height: 1, ..area }, 22, 1));

        let place =
            |column: u16, y| Rect::new(area.x + column * pitch.width, y, pitch.width - 1, 2);
        for (name, column) in WEEKDAYS.into_iter().zip(0..) {
            surface.line(
                theme.dim(name).into_centered_line(),
                place(column, area.y + self.head() - 1),
            );
        }
        let first = self.chosen.first_of_month().weekday().to_monday_zero_offset().unsigned_abs();
        for ((date, item), index) in
            Self::days(self.chosen).zip(FIRST_DAY_ITEM..).zip(u16::from(first)..)
        {
            let place = place(index % 7, area.y + self.head() + index / 7 * pitch.height);
            self.draw_day(surface, date, place, context);
            surface.hotspot(place, Click::Item(item));
        }
    }

    fn draw_day(&self, surface: &mut Surface, date: Date, area: Rect, context: &Context) {
        let (theme, day) = (context.theme, context.progress.days.0.get(&date));
        let timing = day.map(|day| day.timing);
        let (paper, tone) = match timing {
            _ if date == self.chosen => (Ink::Background, Tone::SELECTED),
            _ if date > context.today => (Ink::Background, Tone::Thin(Ink::Rule)),
            Some(Timing::OnTime) => (Ink::Lit, Tone::Bold(Ink::OnLit)),
            _ if date == context.today => (Ink::Card, Tone::Accent),
            Some(Timing::Late) | None => (Ink::Card, Tone::Plain),
        };
        let number = match timing {
            Some(Timing::Late) => format!("({})", date.day()),
            _ => date.day().to_string(),
        };
        let chip = Rect { height: 1, ..area };
        surface.clear(chip, paper);
        surface
            .render(theme.span(tone, format_args!("{number:^0$}", usize::from(chip.width))), chip);
        if let Some(day) = day {
            let symbols: Line<'_> =
                Part::ALL.into_iter().map(|part| symbol(day, part, context)).collect();
            surface.line(symbols.centered(), Rect { y: chip.y + 1, ..chip });
        }
    }
}

/// A sprint's medal, a star for three stars, a dot for any other result, or a dash.
fn symbol(day: &Day, part: Part, context: &Context) -> Span<'static> {
    let (theme, progress) = (context.theme, &context.progress);
    let stars = match part {
        Part::Sprint => None,
        Part::Level => day.level.as_ref().and_then(|it| progress.solve(it)).map(Solve::stars),
        Part::Puzzle => day.puzzle.as_deref().and_then(|it| progress.solve(it)).map(Solve::stars),
    };
    let sprint = day
        .sprint
        .as_ref()
        .filter(|it| part == Part::Sprint && it.assistance == Assistance::Unassisted);
    match sprint.and_then(Entry::medal) {
        Some(medal) => theme.span(Tone::Bold(emblem::ink(medal)), medal.symbol()),
        None if stars == Some(Stars::Three) => theme.gold('★'),
        None if day.has(part) => theme.plain('•'),
        None => theme.dim('-'),
    }
}
