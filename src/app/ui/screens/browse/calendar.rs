//! A month of dailies with each day's results, and the way into any day that has come.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::app::model::play::{FutureDate, Part, Timing};
use crate::app::model::progress::{Day, Entry, Solve};
use crate::app::settings::{Action, Scope};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, Input, Launch, Properties, Request, Requests, Screen, Title, launch, open, refuse,
};
use crate::app::ui::screens::dialogs::{ShareDialog, topics};
use crate::app::ui::summaries::daily_result;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{
    Click, Figures, KeyHint, Rank, Surface, centred, concat, draw_backdrop, emblem, wrapped,
};
use crate::stars::Stars;

const PANEL: u16 = 21;
const WIDE_PANEL: u16 = 30;

pub struct Calendar {
    date: Date,
    /// The day that it was opened on, which may have begun only in a time zone ahead.
    opened_on: Date,
    /// Once the day is chosen.
    part: Option<Part>,
}

impl Calendar {
    pub fn open(date: Date) -> Requests {
        open(Self { date, opened_on: date, part: None })
    }

    /// On the games of `date`.
    pub fn open_day(date: Date) -> Requests {
        open(Self { date, opened_on: date, part: Some(Part::Sprint) })
    }

    /// A step past today stops there, and is refused from there.
    fn step(&mut self, span: jiff::Span, context: &Context) -> Requests {
        let date = self.date.saturating_add(span);
        self.part = None;
        let last = self.last_day(context);
        self.go_to(if self.date < last { date.min(last) } else { date }, context)
    }

    fn last_day(&self, context: &Context) -> Date {
        context.today.max(self.opened_on)
    }

    fn go_to(&mut self, date: Date, context: &Context) -> Requests {
        FutureDate::check(date, self.last_day(context), context.today).map_or_else(refuse, |()| {
            self.date = date;
            Vec::new()
        })
    }

    fn choose(&mut self, context: &Context) -> Requests {
        if let Some(part) = self.part {
            return launch(Launch::Daily(part, self.date));
        }
        let is_open = |&part: &Part| daily_result(part, self.date, context).is_none();
        self.part = Part::ALL.into_iter().find(is_open).or(Some(Part::Sprint));
        Vec::new()
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let other_part =
            |part: Part, steps| Some(Part::ALL[(part as usize + steps) % Part::ALL.len()]);
        match (action, self.part) {
            (Action::Choose | Action::PickUp, _) => return self.choose(context),
            (Action::Share, _) => return ShareDialog::of_day(self.date, context),
            (Action::Earlier, _) => return self.step(-1.month(), context),
            (Action::Later, _) => return self.step(1.month(), context),
            (Action::Up, Some(part)) => self.part = other_part(part, Part::ALL.len() - 1),
            (Action::Down, Some(part)) => self.part = other_part(part, 1),
            (Action::Back | Action::Left, Some(_)) => self.part = None,
            (Action::Left, None) => return self.step(-1.day(), context),
            (Action::Right, None) => return self.step(1.day(), context),
            (Action::Up, None) => return self.step(-1.week(), context),
            (Action::Down, None) => return self.step(1.week(), context),
            (Action::Back, None) => return vec![Request::Close],
            _ => {}
        }
        Vec::new()
    }

    fn draw_day(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, day) = (context.theme, context.progress.days.0.get(&self.date));
        let is_large = area.height >= 34;
        let (gap, card) = (u16::from(area.height >= 18), if is_large { 4 } else { 2 });
        let rows = [Length(1), Length(0), Length(card), Length(card), Length(card), Fill(1)];
        let [head, _, sprint, level, puzzle, foot] =
            Layout::vertical(rows).spacing(gap).areas(area);
        surface.line(theme.strong(self.date.strftime("%A %-d %b")), head);
        for (part, place) in Part::ALL.into_iter().zip([sprint, level, puzzle]) {
            let is_late = day.is_some_and(|day| day.timing_of(part) == Timing::Late);
            let label =
                format!("{}{}", capitalised(part.noun()), if is_late { " (late)" } else { "" });
            let (tone, mark) =
                if self.part == Some(part) { (Tone::SELECTED, '►') } else { (Tone::Plain, ' ') };
            let result = daily_result(part, self.date, context)
                .unwrap_or_else(|| theme.dim("to play").into());
            let label = Line::styled(format!("{mark} {label}"), theme.style(tone));
            let inside = draw_backdrop(surface, place, Ink::Card, Tone::Thin(Ink::Rule));
            surface.lines([label, concat([theme.plain("  ").into(), result])], inside);
            surface.hotspot(place, Click::Item(part as usize));
            if self.part == Some(part) {
                surface.choose(inside);
            }
        }
        let [foot, streak] =
            Layout::vertical([Fill(1), Length(if is_large { 11 } else { 0 })]).areas(foot);
        let inside = draw_backdrop(surface, streak, Ink::Card, Tone::Thin(Ink::Rule));
        if let Some(days) =
            Figures::fit(context.progress.days.streak(context.today), 2, inside.as_size())
        {
            surface.line(theme.dim("Daily streak").into_centered_line(), inside);
            days.draw(surface, Ink::Good, inside);
        }
        let note = match day.map(|day| day.timing) {
            _ if self.date > context.today => {
                "It has begun in a time zone ahead, and counts for its own date."
            }
            Some(_) if self.date >= context.today => "Your streak is safe for today.",
            None if self.date >= context.today => "Finish any of the three to keep your streak.",
            Some(Timing::OnTime) => "What you begin now is marked as late.",
            _ => "It can be played late, but that mends no streak.",
        };
        surface.render(wrapped(vec![Line::default(), theme.dim(note).into()]), foot);
    }
}

impl Screen for Calendar {
    fn properties(&self, _: &Context) -> Properties {
        let least_size = Size::new(Month::LEAST_SIZE.width + PANEL + 2, Month::LEAST_SIZE.height);
        Properties {
            scope: Scope::Calendar,
            help: Some(&topics::DAILY),
            least_size,
            ..Properties::PAGE
        }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let (arrows, choose): (&[_], _) = match self.part {
            Some(_) => (&[Action::Up, Action::Down], "play"),
            None => (&Action::ARROWS, "choose day"),
        };
        let hints = vec![
            KeyHint::group(arrows, "move", Rank::High),
            KeyHint::new(Action::Choose, choose, Rank::High),
            KeyHint::group(&[Action::Earlier, Action::Later], "month", Rank::Middle),
            KeyHint::new(Action::Share, "share day", Rank::Middle)
                .when(context.progress.days.0.contains_key(&self.date)),
        ];
        let streak = counted(context.progress.days.streak(context.today), "day");
        Chrome::new(Title::new("popnroll", "Daily", format!("Streak: {streak}")), hints)
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let body = context.body;
        let (gap, panel) =
            (1 + u16::from(body.width >= 78), if body.width >= 120 { WIDE_PANEL } else { PANEL });
        let month = Month::fit(self.date, Size::new(body.width - panel - 2 * gap, body.height));
        let size = month.size();
        let page = centred(body, size.width + gap + panel, size.height);
        let page = Rect { y: page.y + u16::from(page.bottom() < body.bottom()), ..page };
        let [left, right] =
            Layout::horizontal([Length(size.width), Fill(1)]).spacing(gap).areas(page);
        month.draw(surface, left, context);
        self.draw_day(surface, right, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Item(item) if let Some(&part) = Part::ALL.get(item) => {
                self.part = Some(part);
                self.choose(context)
            }
            Input::Item(item) => {
                self.part = None;
                match Month::days(self.date).nth(item - FIRST_DAY_ITEM) {
                    Some(date) if date == self.date => self.choose(context),
                    date => self.go_to(date.unwrap_or(self.date), context),
                }
            }
            _ => Vec::new(),
        }
    }
}

/// The days are numbered for clicks after the games of the chosen one.
const FIRST_DAY_ITEM: usize = Part::ALL.len();
const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const WEEKS: u16 = 6;
/// The month's name and the weekdays.
const HEAD: u16 = 2;

/// The days of a month in weeks, each with a symbol for each of its three results.
struct Month {
    chosen: Date,
    /// A day, and the gap after it.
    pitch: Size,
    /// The same for every month, so that the arrows stay under the pointer.
    height: u16,
}

impl Month {
    const LEAST_SIZE: Size = Size::new(7 * 5, HEAD + WEEKS * 2);

    fn fit(chosen: Date, room: Size) -> Self {
        let least = (room.height.saturating_sub(HEAD + 1) / WEEKS).clamp(2, 7);
        let weeks = (Self::first_column(chosen) + u16::from(chosen.days_in_month().unsigned_abs()))
            .div_ceil(7);
        let pitch = Size::new((room.width / 7).min(3 * least).max(5), least * WEEKS / weeks.max(5));
        Self { chosen, pitch, height: HEAD + WEEKS * least }
    }

    fn first_column(date: Date) -> u16 {
        date.first_of_month().weekday().to_monday_zero_offset().unsigned_abs().into()
    }

    fn days(date: Date) -> impl Iterator<Item = Date> {
        date.first_of_month().series(1.day()).take_while(move |day| day.month() == date.month())
    }

    const fn size(&self) -> Size {
        Size::new(7 * self.pitch.width, self.height)
    }

    const fn card_height(&self) -> u16 {
        if self.pitch.height > 2 { self.pitch.height - 1 } else { 2 }
    }

    const fn head(&self) -> u16 {
        if self.pitch.height > 2 { HEAD + 1 } else { HEAD }
    }

    fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, pitch) = (context.theme, self.pitch);
        let name = format!("{:^16}", self.chosen.strftime("%B %Y").to_string());
        let arrow = |symbol, action| (theme.accent(symbol), Some(Click::Action(action)));
        let title = vec![
            arrow(" ◄ ", Action::Earlier),
            (theme.strong(name), None),
            arrow(" ► ", Action::Later),
        ];
        surface.links(title, centred(Rect { height: 1, ..area }, 22, 1));

        let place = |column: u16, y| {
            Rect::new(area.x + column * pitch.width, y, pitch.width - 1, self.card_height())
        };
        for (name, column) in WEEKDAYS.into_iter().zip(0..) {
            surface.line(
                theme.dim(name).into_centered_line(),
                place(column, area.y + self.head() - 1),
            );
        }
        for ((date, item), index) in
            Self::days(self.chosen).zip(FIRST_DAY_ITEM..).zip(Self::first_column(self.chosen)..)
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
            _ if date > context.today => (Ink::Bar, Tone::Thin(Ink::Rule)),
            Some(Timing::OnTime) => (Ink::Lit, Tone::Bold(Ink::OnLit)),
            _ if date == context.today => (Ink::Card, Tone::Accent),
            Some(Timing::Late) | None => (Ink::Card, Tone::Plain),
        };
        let number = match timing {
            Some(Timing::Late) => format!("({})", date.day()),
            _ => date.day().to_string(),
        };
        let body = if date == self.chosen { Ink::CursorCard } else { Ink::Bar };
        if self.pitch.height > 2 {
            draw_backdrop(surface, area, body, Tone::Thin(Ink::Rule));
        }
        let [chip, rest] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let is_framed = area.height >= 3 && !theme.has_pixels();
        let chip = if is_framed { centred(chip, 4, 1) } else { chip };
        surface.clear(chip, paper);
        if date == self.chosen {
            surface.choose(centred(chip, 2, 1));
        }
        surface
            .render(theme.span(tone, format_args!("{number:^0$}", usize::from(chip.width))), chip);
        let rest = Rect { height: rest.height - u16::from(is_framed), ..rest };
        let Some(day) = day else { return };
        if rest.height >= 3 && rest.width >= 13 + 2 * u16::from(is_framed) {
            let result = |part| in_short(day, part, context);
            surface.lines(Part::ALL.map(result), centred(rest, 13, 3));
        } else {
            let symbols: Line<'_> =
                Part::ALL.into_iter().map(|part| symbol(day, part, context)).collect();
            surface.line(symbols.centered(), centred(rest, rest.width, 1));
        }
    }
}

/// A game's name and its result, in 13 columns.
fn in_short(day: &Day, part: Part, context: &Context) -> Line<'static> {
    let (theme, solve) =
        (context.theme, day.challenge(part).and_then(|it| context.progress.solve(it)));
    let result = match (day.sprint.as_ref().filter(|_| part == Part::Sprint), solve) {
        (Some(entry), _) => symbol(day, part, context) + theme.strong(format!(" {}", entry.score)),
        (None, Some(solve)) => theme.stars(solve.stars()),
        (None, None) => theme.dim('-').into(),
    };
    concat([theme.dim(format!("{:<7}", capitalised(part.noun()))).into(), result])
}

/// A sprint's medal, a star for three stars, a dot for any other result, or a dash.
fn symbol(day: &Day, part: Part, context: &Context) -> Span<'static> {
    let (theme, progress) = (context.theme, &context.progress);
    let stars = day.challenge(part).and_then(|it| progress.solve(it)).map(Solve::stars);
    let sprint = day.sprint.as_ref().filter(|_| part == Part::Sprint);
    match sprint.and_then(Entry::unassisted_medal) {
        Some(medal) => theme.span(Tone::Bold(emblem::ink(medal)), medal.symbol()),
        None if stars == Some(Stars::Three) => theme.gold('★'),
        None if day.has(part) => theme.plain('•'),
        None => theme.dim('-'),
    }
}
