//! Between two rounds: how the last one went, the charms on offer, and those that are held.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;

use super::GauntletScreen;
use super::charms::{CharmCard, key};
use super::round::lives;
use crate::app::model::play::gauntlet_words::round_verdict;
use crate::app::model::progress::Acquaintance;
use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{Button, Click, Surface, centred, draw_buttons, length};
use crate::push_pop::gauntlet::{Gauntlet, Slot};

/// The least height of a card that has its picture.
const CARD: u16 = 8;

/// The cards or the charms to replace come first, and are drawn as those.
pub fn buttons(gauntlet: &Gauntlet, taking: Option<Slot>) -> Vec<Button> {
    let (count, others) = match taking {
        Some(_) => (Slot::ALL.len(), vec![Button::new("Cancel", Action::Back)]),
        None => (
            gauntlet.offer().count(),
            vec![Button::new("Take none", Action::Next), Button::new("New offer", Action::Redraw)],
        ),
    };
    Action::SLOTS[..count].iter().map(|&slot| Button::new("", slot)).chain(others).collect()
}

pub fn verdict(gauntlet: &Gauntlet, theme: Theme) -> Line<'static> {
    let [verdict, figures] = round_verdict(gauntlet);
    let ink = if gauntlet.round().is_met() { Ink::Good } else { Ink::Bad };
    theme.span(Tone::Bold(ink), verdict) + theme.plain(format!("  {figures}"))
}

impl GauntletScreen {
    pub(super) fn draw_offer(&self, surface: &mut Surface, context: &Context) {
        let (body, gauntlet) = (context.body, self.gauntlet());
        let page = centred(body, body.width.saturating_sub(2).min(126), body.height.min(42));
        let pitch = if page.height >= 36 { 2 } else { 1 };
        let list = 1 + pitch * length(gauntlet.build().held().count()).max(1);
        // The gaps go first, then the row for the detail, and then the cards' pictures.
        let spare = page.height.saturating_sub(3 + list);
        let (detail, gap) = (u16::from(spare > CARD), u16::from(spare > CARD + 3));
        let height = (spare - detail - 3 * gap).min(pitch * (CARD + 1));
        let rows = [Length(2), Length(height + detail), Length(list), Length(1)];
        let [head, cards, held, foot] =
            Layout::vertical(rows).spacing(gap).flex(Flex::Center).areas(page);
        self.draw_verdict(surface, head);

        let widths = gauntlet.offer().map(|_| Length((page.width - 2 * pitch) / 3));
        let places = Layout::horizontal(widths)
            .spacing(pitch)
            .flex(Flex::Center)
            .split(Rect { height, ..cards });
        for ((slot, charm), &place) in gauntlet.offer().zip(places.iter()) {
            let is_chosen = self.taking.map_or(self.focus.0, Slot::index) == slot.index();
            let is_untried =
                context.progress.gauntlets.acquaintance(charm) < Some(Acquaintance::Held);
            if is_chosen || self.taking.is_none() {
                let (slot, has_focus) =
                    (self.taking.is_none().then_some(slot), is_chosen && self.taking.is_none());
                CharmCard { slot, charm, has_focus, is_untried }.draw(surface, place, context);
            }
            if is_chosen {
                let row = Rect { y: place.bottom(), height: detail, ..cards };
                surface.lines(
                    [context
                        .theme
                        .span(Tone::Thin(Ink::Accent), charm.detail())
                        .into_centered_line()],
                    row,
                );
            }
        }
        self.draw_held(surface, held, pitch, context);
        self.draw_foot(surface, foot);
    }

    fn draw_verdict(&self, surface: &mut Surface, area: Rect) {
        let (gauntlet, theme) = (self.gauntlet(), surface.theme);
        let (next, quota) = gauntlet.next_round();
        let again = if next == gauntlet.number() { " again" } else { "" };
        let ahead = theme.dim(format!("Take a charm for round {next}{again}, which asks for "));
        surface.lines([verdict(gauntlet, theme), ahead + theme.strong(quota)], area);
        surface.line(lives(gauntlet, theme).right_aligned(), area);
    }

    fn draw_held(&self, surface: &mut Surface, area: Rect, pitch: u16, context: &Context) {
        let (theme, build) = (context.theme, self.gauntlet().build());
        let taking = self.gauntlet().offer().find(|&(slot, _)| Some(slot) == self.taking);
        let heading = match taking {
            Some((_, charm)) => theme.gold(format!("Which one does {charm} replace?")).into(),
            None => {
                theme.strong("You hold")
                    + theme.dim(format!("  {} of {}", build.held().count(), Slot::ALL.len()))
            }
        };
        surface.line(heading, area);
        let mut rows = area.rows().skip(pitch.into()).step_by(pitch.into());
        if build.held().next().is_none() {
            let note = theme.dim("None yet. Charms last to the end, and work together.");
            return surface.lines([note], rows.next().unwrap_or_default());
        }
        surface.line(theme.dim("Last round without it").into_right_aligned_line(), area);
        for ((slot, held), row) in build.held().zip(rows) {
            let has_focus = taking.is_some() && self.focus.0 == slot.index();
            let mark = match taking {
                Some(_) => theme.accent(key(slot, context)),
                None => theme.span(Tone::Thin(Ink::Family(held.charm().family())), '◊'),
            };
            let (tone, pointer) =
                if has_focus { (Tone::SELECTED, '►') } else { (Tone::Strong, ' ') };
            let name = theme.span(tone, format!(" {pointer} {:<11}", held.charm()));
            surface.clear(row, if has_focus { Ink::CursorCard } else { Ink::Bar });
            surface.line(mark + name + theme.plain(format!(" {}", held.text())), row);
            surface.line(theme.dim(format!("-{}", held.earned())).into_right_aligned_line(), row);
            if has_focus {
                surface.choose(Rect { x: row.x + 4, ..row });
            }
            if taking.is_some() {
                surface.hotspot(row, Click::Action(Action::of_slot(slot)));
            }
        }
    }

    fn draw_foot(&self, surface: &mut Surface, row: Rect) {
        let (theme, buttons) = (surface.theme, self.buttons());
        let first = buttons.iter().take_while(|button| button.label.is_empty()).count();
        let [left, right] = Layout::horizontal([Length(27), Fill(1)]).areas(row);
        let focus = self.focus.0.checked_sub(first).unwrap_or(usize::MAX);
        draw_buttons(
            surface,
            &buttons[first..],
            focus,
            if self.taking.is_some() { row } else { left },
        );
        if self.taking.is_none() {
            let (cost, spares) = (Gauntlet::REDRAW_COST, self.gauntlet().build().spares());
            let tone = if spares >= cost { Tone::Gold } else { Tone::Strong };
            let what = if right.width > 36 { "spare pushes" } else { "spare" };
            let price: Line<'_> = theme.dim(format!(" costs {cost} {what}; "))
                + theme.span(tone, format!("you have {spares}"));
            surface.line(price, right);
        }
    }
}
