//! The rules with a worked example, and every key of the screen below.

mod topics;

use std::ops::Range;

use ratatui::layout::{Rect, Size};
pub use topics::Topic;

use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::key_hint::{KeyHint, Rank};
use crate::app::ui::screen::{Answer, Input, Request, Requests, Screen};
use crate::app::ui::widgets::card::draw_box;
use crate::app::ui::widgets::geometry::{beyond, centred, length, row};
use crate::app::ui::widgets::key_caps;
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words, wrap_all};

const WIDEST: u16 = 92;
const KEYS_WIDTH: u16 = 31;
const NAME_WIDTH: u16 = 15;
/// The examples are drawn for this width.
const RULES_WIDTH: u16 = 42;

pub struct HelpDialog {
    topic: Topic,
    hints: Vec<KeyHint>,
    scroll: u16,
}

/// Side by side where there is room, else the keys below the rules.
struct Layout {
    frame: Rect,
    rules: Vec<Words>,
    example: Option<Range<u16>>,
    keys_left: u16,
    keys_top: u16,
    hidden_rows: u16,
}

impl HelpDialog {
    pub(in crate::app::ui) const fn new(topic: Topic, hints: Vec<KeyHint>) -> Self {
        Self { topic, hints, scroll: 0 }
    }

    fn layout(&self, context: &Context) -> Layout {
        let width = context.body.width.min(WIDEST);
        let inside = width.saturating_sub(4);
        let is_wide = inside >= RULES_WIDTH + 2 + KEYS_WIDTH;
        let rules_width = if is_wide { inside - KEYS_WIDTH - 2 } else { inside };
        let rules = wrap_all(self.topic.text(), rules_width);
        let (keys_left, keys_top) =
            if is_wide { (rules_width + 2, 0) } else { (0, length(rules.len()) + 1) };
        let rows = length(rules.len()).max(keys_top + length(self.hints.len()));
        let frame = centred(context.body, width, rows + 2);
        Layout {
            frame,
            rules,
            example: self.topic.example_rows(rules_width),
            keys_left,
            keys_top,
            hidden_rows: (rows + 2).saturating_sub(frame.height),
        }
    }
}

fn draw_offer(painter: &mut Painter<'_>, area: Rect, offer: &KeyHint, context: &Context) {
    let perform = |action| Input::Answer(Answer::Perform(action));
    if let Some(action) = offer.action() {
        painter.hotspot(Rect { width: KEYS_WIDTH.min(area.width), ..area }, perform(action));
    }
    // Its other keys follow the first for as long as they fit.
    let mut caps = offer.caps(&context.config.keys, 0);
    for other in (1..)
        .map(|choice| offer.caps(&context.config.keys, choice))
        .take_while(|caps| !caps.is_empty())
    {
        if key_caps::width(&caps) + 1 + key_caps::width(&other) < NAME_WIDTH {
            caps.push((" ".to_owned(), None));
            caps.extend(other);
        }
    }
    key_caps::draw(painter, area, &caps, perform);
    let tone = if offer.rank == Rank::Unavailable { Tone::Dim } else { Tone::Plain };
    painter.left(beyond(area, NAME_WIDTH.max(key_caps::width(&caps) + 1)), &tone.say(offer.label));
}

impl Screen for HelpDialog {
    fn is_dialog(&self) -> bool {
        true
    }

    fn hints(&self, context: &Context) -> Vec<KeyHint> {
        let scrolls = self.layout(context).hidden_rows > 0;
        vec![KeyHint::group(&[Action::Up, Action::Down], "scroll", Rank::High).when(scrolls)]
    }

    fn back(&self) -> KeyHint {
        KeyHint::back("close")
    }

    fn least_size(&self) -> Size {
        Size::new(36, 5)
    }

    fn draw(&self, painter: &mut Painter<'_>, context: &Context) {
        let layout = self.layout(context);
        let scroll = self.scroll.min(layout.hidden_rows);
        let inside = draw_box(painter, layout.frame, Tone::Strong.say(self.topic.heading()));
        painter.lines(inside, layout.rules.get(usize::from(scroll)..).unwrap_or_default());
        let is_in_view =
            |rows: &Range<u16>| rows.start >= scroll && rows.end <= scroll + inside.height;
        if let Some(rows) = layout.example.clone().filter(is_in_view) {
            let room =
                Rect { y: inside.y + rows.start - scroll, height: length(rows.len()), ..inside };
            Topic::draw_example(painter, room);
        }
        for (offer, index) in self.hints.iter().zip(layout.keys_top..) {
            if let Some(shown) = index.checked_sub(scroll).filter(|&shown| shown < inside.height) {
                draw_offer(painter, beyond(row(inside, shown), layout.keys_left), offer, context);
            }
        }
        let edges = [
            (0, scroll > 0, "▲", Action::Up),
            (layout.frame.height - 1, scroll < layout.hidden_rows, "▼", Action::Down),
        ];
        for (index, _, arrow, action) in edges.into_iter().filter(|edge| edge.1) {
            let place =
                beyond(Rect { y: layout.frame.y + index, height: 1, ..inside }, inside.width - 8);
            painter.left(place, &Tone::Accent.say(format!(" {arrow} more ")));
            painter.hotspot(place, Input::Action(action));
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let step = context.body.height / 2;
        let most = self.layout(context).hidden_rows;
        match input {
            Input::Action(Action::Up) => self.scroll = self.scroll.min(most).saturating_sub(step),
            Input::Action(Action::Down) => self.scroll = (self.scroll + step).min(most),
            Input::Action(Action::Back | Action::Help | Action::Choose | Action::PickUp) => {
                return vec![Request::Close];
            }
            Input::Answer(Answer::Perform(action)) => {
                return vec![Request::Reply(Input::Action(action))];
            }
            _ => {}
        }
        Vec::new()
    }
}
