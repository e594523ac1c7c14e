//! The rules with a worked example, and every key of the screen below.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Chrome, Input, Properties, Request, Requests, Screen, Topic};
use crate::app::ui::theme::Theme;
use crate::app::ui::widgets::{
    Click, KeyCap, KeyHint, Rank, Surface, centred, draw_box, key_hint, length, wrapped,
};

const WIDEST: u16 = 92;
const KEYS_WIDTH: u16 = 32;
const NAME_WIDTH: usize = 15;
/// The examples are drawn for this width.
const RULES_WIDTH: u16 = 42;

pub struct HelpDialog {
    topic: &'static Topic,
    hints: Vec<KeyHint>,
    /// Of the screen that it explains.
    scope: Scope,
    scroll: u16,
}

/// Side by side where there is room, else the keys below the rules.
struct HelpLayout {
    frame: Rect,
    rules_width: u16,
    keys_left: u16,
    keys_top: u16,
    hidden_rows: u16,
}

impl HelpDialog {
    pub const fn new(topic: &'static Topic, hints: Vec<KeyHint>, scope: Scope) -> Self {
        Self { topic, hints, scope, scroll: 0 }
    }

    /// The first `lines` of the topic's text.
    fn rules(&self, lines: usize, theme: Theme) -> Paragraph<'static> {
        let lines = self.topic.text.lines().take(lines).map(|line| line.trim_start_matches('@'));
        let styled =
            |line: &str| if line.starts_with(' ') { theme.gold(line) } else { theme.plain(line) };
        wrapped(lines.map(|line| styled(line).into()).collect::<Vec<_>>())
    }

    fn layout(&self, context: &Context) -> HelpLayout {
        let width = context.body.width.min(WIDEST);
        let inside = width.saturating_sub(4);
        let is_wide = inside >= RULES_WIDTH + 2 + KEYS_WIDTH;
        let rules_width = if is_wide { inside - KEYS_WIDTH - 2 } else { inside };
        let rules = length(self.rules(usize::MAX, context.theme).line_count(rules_width));
        let (keys_left, keys_top) = if is_wide { (rules_width + 2, 0) } else { (0, rules + 1) };
        let height = rules.max(keys_top + length(self.hints.len())) + 2;
        let frame = centred(context.body, width, height);
        HelpLayout { frame, rules_width, keys_left, keys_top, hidden_rows: height - frame.height }
    }

    /// Only when all of it is in view.
    fn draw_picture(&self, surface: &mut Surface, scroll: u16, area: Rect) -> Option<()> {
        let above = self.topic.text.lines().position(|line| line.starts_with('@'))?;
        let top = length(self.rules(above, surface.theme).line_count(area.width));
        let height = length(self.topic.text.matches('@').count());
        let place = Rect { y: area.y + top.checked_sub(scroll)?, height, ..area };
        let draw = self.topic.picture.filter(|_| place.bottom() <= area.bottom())?;
        draw(surface, place);
        Some(())
    }
}

fn draw_hint(surface: &mut Surface, hint: &KeyHint, scope: Scope, row: Rect, context: &Context) {
    let width = |caps: &[KeyCap]| caps.iter().map(|cap| Span::raw(&cap.0).width()).sum::<usize>();
    let choices = (1..).map(|choice| hint.caps(&context.config.keys, scope, choice));
    // Its other keys follow the first for as long as they fit.
    let mut caps = hint.caps(&context.config.keys, scope, 0);
    for other in choices.take_while(|caps| !caps.is_empty()) {
        if width(&caps) + 1 + width(&other) < NAME_WIDTH {
            caps.push((" ".to_owned(), None));
            caps.extend(other);
        }
    }
    if let Some(action) = hint.action() {
        surface.hotspot(Rect { width: KEYS_WIDTH.min(row.width), ..row }, Click::Beneath(action));
    }
    let (theme, gap) = (context.theme, " ".repeat(NAME_WIDTH.saturating_sub(width(&caps)).max(1)));
    let label = if hint.rank == Rank::Unavailable {
        theme.dim(hint.label)
    } else {
        theme.plain(hint.label)
    };
    let mut links = key_hint::links(caps, Click::Beneath, theme);
    links.extend([(gap.into(), None), (label, None)]);
    surface.links(links, row);
}

impl Screen for HelpDialog {
    fn properties(&self, _: &Context) -> Properties {
        Properties { least_size: Size::new(36, 5), ..Properties::DIALOG }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let scroll = KeyHint::group(&[Action::Up, Action::Down], "scroll", Rank::High);
        Chrome::dialog(vec![scroll.when(self.layout(context).hidden_rows > 0)], "close")
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let HelpLayout { frame, rules_width, keys_left, keys_top, hidden_rows } =
            self.layout(context);
        let (theme, scroll) = (context.theme, self.scroll.min(hidden_rows));
        let inside = draw_box(surface, theme.strong(self.topic.heading), frame);
        let rules = Rect { width: rules_width, ..inside };
        surface.choose(rules);
        surface.render(self.rules(usize::MAX, theme).scroll((scroll, 0)), rules);
        self.draw_picture(surface, scroll, rules);

        let keys = Rect { x: inside.x + keys_left, width: inside.width - keys_left, ..inside };
        for (row, index) in keys.rows().zip(scroll..) {
            if let Some(hint) =
                index.checked_sub(keys_top).and_then(|n| self.hints.get(usize::from(n)))
            {
                draw_hint(surface, hint, self.scope, row, context);
            }
        }
        let edges = [
            (scroll > 0, frame.y, " ▲ more ", Action::Up),
            (scroll < hidden_rows, frame.bottom() - 1, " ▼ more ", Action::Down),
        ];
        for (_, y, label, action) in edges.into_iter().filter(|edge| edge.0) {
            let link = (theme.accent(label), Some(Click::Action(action)));
            surface.links(vec![link], Rect::new(inside.right() - 8, y, 8, 1));
        }
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let (step, most) = (context.body.height / 2, self.layout(context).hidden_rows);
        match input {
            Input::Action(Action::Up) => self.scroll = self.scroll.min(most).saturating_sub(step),
            Input::Action(Action::Down) => self.scroll = (self.scroll + step).min(most),
            Input::Action(Action::Back | Action::Help | Action::Choose | Action::PickUp) => {
                return vec![Request::Close];
            }
            _ => {}
        }
        Vec::new()
    }
}
