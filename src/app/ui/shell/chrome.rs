//! What surrounds every screen: the title bar, the status line and the key bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span};

use crate::app::settings::{Action, Keymap, Scope};
use crate::app::ui::screen::{Capture, Chrome, Properties, Title};
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::{
    Click, KeyHint, Rank, Surface, centred, ellipsized, key_hint, length, wrapped,
};

const ROWS: u16 = 3;
const SIDES: Margin = Margin::new(1, 0);
/// Any less of it says nothing.
const SHORTEST_CUT_ASIDE: usize = 16;

#[derive(Default)]
pub struct Messages {
    /// The answer to the last press.
    pub line: Option<(Tone, String)>,
    /// News of the save, which that answer must not hide.
    pub notice: Option<String>,
    /// Shown for as long as it lasts.
    pub save_error: Option<String>,
}

pub const fn body(terminal: Size) -> Rect {
    Rect::new(0, 1, terminal.width, terminal.height.saturating_sub(ROWS))
}

/// The terminal that has a body of this size.
pub const fn around(body: Size) -> Size {
    Size::new(body.width, body.height + ROWS)
}

/// The screen's own key hints, and those that every screen has.
pub fn all_hints(chrome: &Chrome, properties: &Properties) -> Vec<KeyHint> {
    let help = properties.help.map(|_| KeyHint::new(Action::Help, "help", Rank::Essential));
    let quit =
        KeyHint::new(Action::Quit, "quit", Rank::Low).when(properties.capture != Capture::Text);
    chrome.hints.iter().copied().chain(help).chain([chrome.back, quit]).collect()
}

pub fn draw(
    surface: &mut Surface,
    chrome: Chrome,
    top: &Properties,
    messages: &Messages,
    keymap: &Keymap,
) {
    let theme = surface.theme;
    let [title, mut free, key_bar] =
        Layout::vertical([Length(1), Fill(1), Length(1)]).areas(surface.area());
    draw_title(surface, &chrome.title, title);
    draw_key_bar(surface, all_hints(&chrome, top), keymap, top.scope, key_bar);

    // A message too long for its line grows upwards, so that none of it is lost.
    let width = free.inner(SIDES).width;
    let line = messages.line.as_ref().map(|(tone, text)| theme.span(*tone, text).into());
    let gold = |text: &Option<String>| text.as_ref().map(|text| Line::from(theme.gold(text)));
    let error = gold(&messages.save_error).map(|error| ellipsized(error, width));
    for message in [line.or(chrome.status), error, gold(&messages.notice)].into_iter().flatten() {
        let message = wrapped(message);
        let height = length(message.line_count(width));
        let [above, place] = Layout::vertical([Fill(1), Length(height)]).areas(free);
        surface.clear(place, Ink::Background);
        surface.render(message, place.inner(SIDES));
        free = above;
    }
}

fn draw_title(surface: &mut Surface, title: &Title, bar: Rect) {
    let theme = surface.theme;
    let heading = theme.strong(title.name) + theme.plain(format!("   {}", title.detail));
    let [left, right] =
        Layout::horizontal([Length(length(heading.width() + 2)), Fill(1)]).areas(bar.inner(SIDES));
    surface.clear(bar, Ink::Bar);
    surface.line(heading, left);
    let aside = theme.dim(&title.aside);
    if usize::from(right.width) >= aside.width().min(SHORTEST_CUT_ASIDE) {
        surface.line(aside.into_right_aligned_line(), right);
    }
}

fn draw_key_bar(
    surface: &mut Surface,
    hints: Vec<KeyHint>,
    keymap: &Keymap,
    scope: Scope,
    bar: Rect,
) {
    let theme = surface.theme;
    let entry = |hint: KeyHint| {
        let caps = Some(hint.caps(keymap, scope, 0)).filter(|caps| !caps.is_empty())?;
        let mut links = key_hint::links(caps, Click::Action, theme);
        links.insert(0, (Span::raw(" "), None));
        links.push((theme.dim(format!(" {}", hint.label)), hint.action().map(Click::Action)));
        links.push((Span::raw(" "), None));
        Some((hint.rank, links.iter().map(|(span, _)| span.width()).sum::<usize>(), links))
    };
    let available = hints.into_iter().filter(|hint| hint.rank > Rank::Unavailable);
    let mut entries: Vec<_> = available.filter_map(entry).collect();
    while entries.iter().map(|(_, width, _)| width).sum::<usize>() > bar.width.into() {
        let lowest = (0..entries.len()).rev().min_by_key(|&index| entries[index].0);
        entries.remove(lowest.unwrap_or(0));
    }
    surface.clear(bar, Ink::Bar);
    surface.links(entries.into_iter().flat_map(|(.., links)| links).collect(), bar);
}

pub fn draw_too_small(surface: &mut Surface, needed: Size) {
    let (theme, area) = (surface.theme, surface.area());
    let text = theme.plain("Too small. This screen needs").into_centered_line();
    let rows = length(wrapped(text.clone()).line_count(area.width));
    let [above, last] =
        Layout::vertical([Fill(1), Length(1)]).areas(centred(area, area.width, rows + 1));
    surface.render(wrapped(text), above);
    let size = theme.strong(format!("{}x{}", needed.width, needed.height));
    surface.line(size.into_centered_line(), last);
}
