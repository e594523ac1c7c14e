//! An editor's tools, each with its key, for those that the key bar has no room for.

use ratatui::layout::Rect;

use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::widgets::{Click, Surface, length};

/// In as many even columns as fit in `area`.
pub fn draw(
    surface: &mut Surface,
    tools: &[(Action, &str)],
    scope: Scope,
    area: Rect,
    context: &Context,
) {
    let line = |&(action, label): &(Action, &str)| {
        context.theme.accent(context.config.keys.label(action, scope))
            + context.theme.dim(format!(" {label}"))
    };
    let pitch = 1 + length(tools.iter().map(|tool| line(tool).width()).max().unwrap_or(0));
    let across = usize::from((area.width + 1) / pitch).max(1);
    // Rows of the same length look tidier than a last one that is nearly empty.
    let across = tools.len().div_ceil(tools.len().div_ceil(across).max(1)).max(1);
    let pitch = pitch + u16::from(length(across) * (pitch + 1) <= area.width);
    for (tools, row) in tools.chunks(across).zip(area.rows()) {
        for (tool, x) in tools.iter().zip((row.x..).step_by(pitch.into())) {
            let place = Rect { x, width: pitch, ..row }.intersection(area);
            surface.line(line(tool), place);
            surface.hotspot(place, Click::Action(tool.0));
        }
    }
}
