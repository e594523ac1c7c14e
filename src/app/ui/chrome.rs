//! What surrounds every screen: the title bar, the status line and the key bar.

use ratatui::layout::{Margin, Rect, Size};

use super::screen::{Input, Screen, Title};
use super::theme::Ink;
use super::widgets::geometry::{centred, length, row};
use super::widgets::key_caps;
use super::widgets::painter::Painter;
use super::widgets::words::{Tone, Words};
use crate::app::save::SaveError;
use crate::app::settings::action::Action;
use crate::app::settings::keymap::Keymap;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};

const ROWS: u16 = 3;
const BETWEEN_OFFERS: u16 = 2;

#[derive(Default)]
pub struct Messages {
    /// The answer to the last press.
    pub line: Option<Words>,
    /// News of the save, which that answer must not hide.
    pub notice: Option<String>,
    /// Shown for as long as it lasts.
    pub error: Option<SaveError>,
}

impl Messages {
    pub fn dismiss(&mut self) {
        (self.line, self.notice) = (None, None);
    }
}

pub const fn body(terminal: Size) -> Rect {
    Rect::new(0, 1, terminal.width, terminal.height.saturating_sub(ROWS))
}

/// The terminal that has a body of this size.
pub const fn around(body: Size) -> Size {
    Size::new(body.width, body.height + ROWS)
}

/// The screen's own offers, and those that every screen has.
pub fn all_hints(screen: &dyn Screen, context: &Context) -> Vec<KeyHint> {
    let mut hints = screen.hints(context);
    hints.extend(screen.topic().map(|_| KeyHint::new(Action::Help, "help", Rank::Essential)));
    hints.push(screen.back());
    hints.push(KeyHint::new(Action::Quit, "quit", Rank::Low).when(!screen.takes_text()));
    hints
}

pub fn draw(
    painter: &mut Painter<'_>,
    base: &dyn Screen,
    top: &dyn Screen,
    messages: &Messages,
    context: &Context,
) {
    let area = painter.area();
    draw_title(painter, row(area, 0), &base.title(context));
    draw_key_bar(
        painter,
        row(area, area.height - 1),
        all_hints(top, context),
        &context.config.keys,
    );

    // A message too long for its line grows upwards, so that none of it is lost.
    let width = area.width.saturating_sub(2);
    let error = messages.error.as_ref().map(|error| Tone::Gold.say(error));
    let line = messages.line.clone().or_else(|| top.status(context));
    let notice = messages.notice.iter().flat_map(|notice| Tone::Gold.say(notice).wrapped(width));
    let lines: Vec<_> = match (line, error) {
        (Some(line), Some(error)) => notice.chain([error]).chain(line.wrapped(width)).collect(),
        (Some(line), None) => notice.chain(line.wrapped(width)).collect(),
        (None, error) => notice.chain(error).collect(),
    };
    for (line, y) in lines.iter().rev().zip((1..area.height - 1).rev()) {
        painter.fill(row(area, y), Ink::Background);
        painter.left(row(area, y).inner(Margin::new(1, 0)), line);
    }
}

fn draw_title(painter: &mut Painter<'_>, bar: Rect, title: &Title) {
    painter.fill(bar, Ink::Bar);
    let bar = bar.inner(Margin::new(1, 0));
    let heading = Tone::Strong.say(title.name) + Tone::Plain.say(format!("   {}", title.detail));
    painter.left(bar, &heading);
    let taken = heading.width() + 2;
    if bar.width > taken + 8 {
        painter.right(
            Rect { x: bar.x + taken, width: bar.width - taken, ..bar },
            &Tone::Dim.say(&title.aside),
        );
    }
}

fn draw_key_bar(painter: &mut Painter<'_>, bar: Rect, hints: Vec<KeyHint>, keymap: &Keymap) {
    painter.fill(bar, Ink::Bar);
    let entry = |offer: KeyHint| {
        let caps = offer.caps(keymap, 0);
        let label = Tone::Dim.say(format!(" {}", offer.label));
        let width = key_caps::width(&caps) + label.width();
        (offer.rank > Rank::Unavailable && !caps.is_empty()).then_some((offer, caps, label, width))
    };
    let mut entries: Vec<_> = hints.into_iter().filter_map(entry).collect();
    while entries.iter().map(|entry| entry.3 + BETWEEN_OFFERS).sum::<u16>() > bar.width {
        let lowest = (0..entries.len()).rev().min_by_key(|&index| entries[index].0.rank);
        entries.remove(lowest.unwrap_or(0));
    }
    let mut x = bar.x + 1;
    for (offer, caps, label, width) in entries {
        let area = Rect { x, width, ..bar };
        if let Some(action) = offer.action() {
            painter.hotspot(area, Input::Action(action));
        }
        key_caps::draw(painter, area, &caps, Input::Action);
        painter.right(area, &label);
        x += width + BETWEEN_OFFERS;
    }
}

pub fn draw_too_small(painter: &mut Painter<'_>, needed: Size) {
    let area = painter.area();
    let size = Tone::Strong.say(format!("{}x{}", needed.width, needed.height));
    let mut lines = Tone::Plain.say("Too small. This screen needs").wrapped(area.width);
    lines.truncate(usize::from(area.height.saturating_sub(1)));
    lines.push(size);
    let block = centred(area, area.width, length(lines.len()));
    for (line, y) in lines.iter().zip(0..) {
        painter.centre(row(block, y), line);
    }
}
