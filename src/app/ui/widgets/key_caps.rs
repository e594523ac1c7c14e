//! The names of keys, each of which can be clicked.

use ratatui::layout::Rect;

use super::geometry::beyond;
use super::painter::Painter;
use super::words::Tone;
use crate::app::settings::action::Action;
use crate::app::ui::key_hint::KeyCap;
use crate::app::ui::screen::Input;

pub fn width(caps: &[KeyCap]) -> u16 {
    caps.iter().map(|(name, _)| Tone::Accent.say(name).width()).sum()
}

pub fn draw(
    painter: &mut Painter<'_>,
    mut area: Rect,
    caps: &[KeyCap],
    on_click: fn(Action) -> Input,
) {
    for (name, action) in caps {
        let name = Tone::Accent.say(name);
        painter.left(area, &name);
        if let Some(action) = *action {
            painter.hotspot(Rect { width: name.width().min(area.width), ..area }, on_click(action));
        }
        area = beyond(area, name.width());
    }
}
