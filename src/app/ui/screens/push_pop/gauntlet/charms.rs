//! Charms as they are drawn: in the list of those that are held, and as cards on offer.

use std::iter;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::app::settings::{Action, Scope};
use crate::app::text::{counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{Click, Figures, Surface, centred, draw_backdrop, length, wrapped};
use crate::push_pop::gauntlet::{Build, Charm, Firing, Held, Round, Slot, Sum, Tool};

/// Enough for three figures.
const EMBLEM: u16 = 11;
/// Enough for any charm's text after its mark.
pub const TEXT_WIDTH: u16 = 30;

pub fn key(slot: Slot, context: &Context) -> String {
    context.config.keys.label(Action::of_slot(slot), Scope::Gauntlet)
}

/// The charms that are held.
pub struct CharmList<'a> {
    pub build: &'a Build,
    /// Those that have a part in any of these are lit.
    pub sums: &'a [&'a Sum],
    /// The one in play, in which the tools can be used.
    pub round: Option<&'a Round>,
}

impl CharmList<'_> {
    /// As large as `area` allows. Gives the rows that it takes.
    pub fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) -> u16 {
        let (theme, count) = (context.theme, length(self.build.held().count()));
        let tally = theme.dim(format!("{count} of {}", Slot::ALL.len()));
        surface.line(theme.strong("Charms"), area);
        surface.line(tally.into_right_aligned_line(), area);
        let (height, gap) = match area.height / count.max(1) {
            4.. if area.width > EMBLEM + TEXT_WIDTH && area.height >= 20 => (3, 1),
            _ if area.width < TEXT_WIDTH => (1, 0),
            3.. => (2, 1),
            _ if area.height > 2 * count => (2, 0),
            _ => (1, 0),
        };
        let places = area.rows().skip(1).step_by((height + gap).into());
        for ((slot, held), row) in self.build.held().zip(places) {
            // Without gaps, only their shade parts them.
            let paper = if gap == 0 && slot.index() % 2 == 1 { Ink::Bar } else { Ink::Card };
            self.draw_one(surface, (slot, held), Rect { height, ..row }, paper, context);
            surface.hotspot(Rect { height, ..row }, Click::Action(Action::of_slot(slot)));
        }
        1 + (count * (height + gap)).saturating_sub(gap)
    }

    fn draw_one(
        &self,
        surface: &mut Surface,
        (slot, held): (Slot, Held),
        mut area: Rect,
        paper: Ink,
        context: &Context,
    ) {
        let (theme, charm, firings) = (context.theme, held.charm(), self.firings(held.charm()));
        let is_lit = !firings.is_empty() || held.is_primed();
        surface.clear(area, if is_lit { Ink::LineCard } else { paper });
        if area.height >= 3 {
            let [picture, words] = Layout::horizontal([Length(EMBLEM + 1), Fill(1)]).areas(area);
            draw_emblem(surface, held, Rect { x: picture.x + 1, width: EMBLEM, ..picture });
            area = Rect { x: words.x + 1, y: words.y + 1, width: words.width - 1, height: 2 };
        }
        let (mark, name, text) = if is_lit {
            (theme.gold("◆ "), Tone::Bold(Ink::Gold), Tone::Plain)
        } else {
            (theme.span(Tone::Thin(Ink::Family(charm.family())), "◊ "), Tone::Strong, Tone::Dim)
        };
        let name = mark + theme.span(name, charm);
        let tool = self.tool_note(slot, held, context).unwrap_or_default();
        let room = usize::from(area.width).saturating_sub(name.width() + tool.width() + 3);
        let worth = match held.worth() {
            Some(worth) if firings.is_empty() && area.height == 1 => theme.dim(format!("+{worth}")),
            _ => theme.span(Tone::Bold(Ink::Gold), in_short(&firings, room)),
        };
        let note: Line<'_> = [worth].into_iter().chain(tool).collect();
        surface.lines([name, theme.span(text, format!("  {}", held.text())).into()], area);
        surface.line(note.right_aligned(), Rect { width: area.width - 1, ..area });
    }

    fn firings(&self, charm: Charm) -> Vec<Firing> {
        let all = self.sums.iter().flat_map(|sum| sum.firings());
        let mut firings = Vec::new();
        for &(_, firing) in all.filter(|it| it.0 == charm) {
            if !firings.contains(&firing) {
                firings.push(firing);
            }
        }
        firings
    }

    fn tool_note(&self, slot: Slot, held: Held, context: &Context) -> Option<Line<'static>> {
        let (theme, (round, tool)) = (context.theme, self.round.zip(held.charm().tool())?);
        let state = match (round.kept().filter(|_| tool == Tool::Keep), held.uses_left()) {
            (Some(digit), _) => {
                theme.dim(" has ")
                    + theme.span(Tone::Inverse(Ink::Digit(digit)), format!(" {digit} "))
            }
            (None, Some(uses)) => theme.dim(format!(" {uses} left")).into(),
            (None, None) => theme.dim(" empty").into(),
        };
        Some(
            [theme.accent(format!(" {}", key(slot, context))), theme.dim(':')]
                .into_iter()
                .chain(state)
                .collect(),
        )
    }
}

/// As many of the latest as fit in `room`.
fn in_short(firings: &[Firing], room: usize) -> String {
    let mut texts = (0..firings.len()).map(|first| joined(&firings[first..], " "));
    texts.find(|text| text.chars().count() <= room).unwrap_or_default()
}

fn draw_emblem(surface: &mut Surface, held: Held, area: Rect) {
    let (theme, ink, emblem) = (surface.theme, Ink::Family(held.charm().family()), held.emblem());
    let scale = (area.height / 4).clamp(1, 2);
    let lines: Vec<Line<'_>> = if emblem.contains('/') {
        let cell = |it| match it {
            '#' => theme.span(Tone::Thin(ink), "█".repeat(3 * usize::from(scale))),
            _ => theme.dim(format!("{:^1$}", '·', 3 * usize::from(scale))),
        };
        let rows = emblem.split('/').flat_map(|row| iter::repeat_n(row, scale.into()));
        rows.map(|row| row.chars().map(cell).collect()).collect()
    } else if let Some(figures) = Figures::fit(&emblem, scale, area.as_size()) {
        return figures.draw(surface, ink, area);
    } else {
        vec![theme.span(Tone::Bold(ink), emblem).into()]
    };
    let place = centred(area, area.width, length(lines.len()));
    surface.lines(lines.into_iter().map(Line::centered), place);
}

/// A line that is too long for `width` breaks between its clauses, if each then fits.
fn clauses(text: &str, width: u16) -> Vec<String> {
    let fits = |text: &str| length(text.chars().count()) <= width;
    let parts: Vec<_> = text.split_inclusive([';', ',']).map(str::trim).collect();
    let parts = if !fits(text) && parts.len() == 2 && parts.iter().all(|it| fits(it)) {
        parts
    } else {
        vec![text]
    };
    parts.into_iter().map(str::to_owned).collect()
}

/// One that is on offer.
pub struct CharmCard {
    /// `None` once it has been chosen.
    pub slot: Option<Slot>,
    pub charm: Charm,
    pub has_focus: bool,
    /// The player has never held it.
    pub is_untried: bool,
}

impl CharmCard {
    pub fn draw(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let (theme, held, ink) =
            (context.theme, Held::from(self.charm), Ink::Family(self.charm.family()));
        let (paper, frame) = if self.has_focus {
            (Ink::CursorCard, Tone::Accent)
        } else {
            (Ink::Card, Tone::Thin(Ink::Rule))
        };
        let inside = draw_backdrop(surface, area, paper, frame);
        surface.hotspot(area, Click::Action(self.slot.map_or(Action::Back, Action::of_slot)));

        if self.has_focus {
            surface.choose(centred(area, 1, 1));
        }
        let head = area.inner(Margin::new(1, 0));
        let family = theme.span(Tone::Thin(ink), format!(" {} ", self.charm.family()));
        surface.line(
            theme.accent(self.slot.map(|it| key(it, context)).unwrap_or_default()) + family,
            head,
        );
        if self.is_untried && head.width >= 21 {
            surface.line(theme.gold("untried").into_right_aligned_line(), head);
        }

        let name = if self.has_focus {
            theme.span(Tone::SELECTED, format!(" ► {} ", self.charm))
        } else {
            theme.strong(self.charm)
        };
        let uses =
            held.uses_left().map(|uses| theme.dim(format!("{} a round", counted(uses, "use"))));
        let clauses = clauses(&held.text(), inside.width).into_iter().map(|it| theme.plain(it));
        let text = clauses.chain(uses).map(Span::into_centered_line);
        let rows = [
            Fill(1),
            Length(1),
            Length(2 + u16::from(held.uses_left().is_some() || area.width < 24)),
        ];
        let [picture, name_row, words] = Layout::vertical(rows)
            .areas(Rect { height: inside.height + u16::from(theme.has_pixels()), ..inside });
        if picture.height >= 3 {
            draw_emblem(surface, held, picture);
        }
        surface.line(name.into_centered_line(), name_row);
        surface.render(wrapped(text.collect::<Vec<_>>()), words);
    }
}
