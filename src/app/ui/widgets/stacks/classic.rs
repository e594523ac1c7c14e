//! The assignment's two grids: Game, which shows only each stack's top, and Size.

use ratatui::layout::{self, Offset, Rect};
use ratatui::widgets::{Block, Borders};

use super::layout::{Detail, GridLayout, SizeGrid};
use super::scene::Scene;
use crate::app::settings::ThemeName;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::digits::{self, Font};
use crate::app::ui::widgets::length;
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::push_pop::Position;

/// The pixels above a pile: two rows, for the size and the word "full".
const ABOVE_PILE: i16 = 6;

pub fn draw_top(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (theme, top, burst) = (surface.theme, scene.stacks.top(position), scene.burst(position));
    let is_painted = grid.detail == Detail::Full && theme.has_pixels();
    let ink = |digit| scene.ink_on(position, Ink::Digit(digit), theme);
    let card = draw_card(surface, grid, scene, position, |pixels, size| {
        if let Some(digit) = top.filter(|_| is_painted) {
            let scale = ((size.y - 3) / 5).clamp(1, 3);
            digits::paint(pixels, size, scale, digit, theme.rgb(ink(digit)), burst.unwrap_or(0.0));
        }
    });
    draw_labels(surface, scene, position, card);

    // A flat card has its number and its digit on one row.
    let is_flat = card.height == 1;
    let middle = if is_flat {
        Rect { x: card.x + 2, width: card.width - 2, ..card }
    } else {
        Rect { y: card.y + card.height / 2, height: 1, ..card }
    };
    let is_big = grid.detail == Detail::Full;
    match (top, card.height) {
        (None, _) => surface.line(theme.dim('-').into_centered_line(), middle),
        _ if is_painted => {}
        (Some(digit), _) if burst > Some(0.0) => {
            surface.line(theme.span(Tone::Bold(ink(digit)), '*').into_centered_line(), middle);
        }
        (Some(digit), 9..) if is_big => Font::Cells.draw(surface, digit, Tone::Strong, card),
        (Some(digit), 5..) if is_big && theme.name() == ThemeName::Mono => {
            Font::Lines.draw(surface, digit, Tone::Strong, card);
        }
        (Some(digit), _) if burst.is_some() && !theme.has_pixels() => {
            Font::Character.draw(surface, digit, Tone::Inverse(Ink::Good), middle);
        }
        (Some(digit), _) => Font::Character.draw(surface, digit, Tone::Bold(ink(digit)), middle),
    }
    if scene.cursor == Some(position) {
        let reach = if is_flat { 1 } else { card.width / 2 - u16::from(card.width > 7) };
        let centre = middle.x + (middle.width - 1) / 2;
        surface.choose(Rect { x: centre, ..middle });
        for (x, mark) in [(centre - reach, '►'), (centre + reach, '◄')] {
            surface.symbol(mark, Tone::Strong, layout::Position::new(x, middle.y));
        }
    }
}

/// A stack's number, its badge and the hint's star, along the top of its `card`.
fn draw_labels(surface: &mut Surface, scene: &Scene<'_>, position: Position, card: Rect) {
    let (theme, is_flat) = (surface.theme, card.height == 1);
    let inset = u16::from(!theme.has_pixels() && !is_flat);
    let tone = Tone::Thin(scene.ink_on(position, Ink::Dim, theme));
    let number = theme.span(tone, scene.numbering.number(position));
    surface.render(number, card + Offset::new(inset.into(), 0));

    let last = layout::Position::new(card.right() - 1 - inset, card.y);
    let room = if is_flat { 1 } else { card.width.saturating_sub(3 + inset) };
    if let Some(label) = scene.label(position, room, theme) {
        let width = length(label.width());
        let x =
            if width > 2 { card.x + ((card.width - width) / 2).max(3) } else { last.x + 1 - width };
        surface.render(label, Rect { x, ..card });
    }
    if scene.hint == Some(position) && !is_flat {
        surface.symbol('★', Tone::Good, last);
    }
}

/// The Size grid, the names of both grids, and the rule between them.
pub fn draw_sizes(surface: &mut Surface, sizes: &SizeGrid, scene: &Scene<'_>) {
    for position in scene.stacks.rules().positions() {
        draw_size(surface, &sizes.grid, &Scene { advised: &[], ..*scene }, position);
    }
    let (theme, labels, area) = (surface.theme, sizes.labels, sizes.grid.area());
    surface.line(theme.strong("Game"), labels);
    surface.line(theme.strong("Size"), Rect { x: area.x, ..labels });
    let rule = Block::new().borders(Borders::LEFT).border_style(theme.style(Tone::Thin(Ink::Rule)));
    surface.render(rule, Rect::new(area.x - 2, labels.y, 1, area.bottom() - labels.y));
}

fn draw_size(surface: &mut Surface, grid: &GridLayout, scene: &Scene<'_>, position: Position) {
    let (size, depth) = (scene.stacks.size(position), scene.stacks.rules().depth());
    let (is_full, has_pixels) = (scene.stacks.is_full(position), surface.theme.has_pixels());
    let theme = surface.theme;
    let ink = |usual| scene.ink_on(position, if is_full { Ink::Bad } else { usual }, theme);

    // On a large card the pips become a pile of slabs.
    let slab = (2 * grid.cell(position).height.cast_signed() - 2 - ABOVE_PILE) / i16::from(depth);
    let has_pile = has_pixels && slab >= 2 && grid.cell(position).height >= 8;
    let card = draw_card(surface, grid, scene, position, |pixels, card| {
        let inks = (0..depth).map(|level| ink(if level < size { Ink::Accent } else { Ink::Rule }));
        if has_pile {
            draw_pile(
                pixels,
                card,
                slab.min(4),
                inks.take(if scene.burst(position).is_some() { size } else { depth }.into()),
            );
        }
    });

    let has_room = has_pixels || card.width >= u16::from(depth) + 2;
    let is_detailed = grid.detail == Detail::Full && has_room;
    let middle = if has_pile { 2 } else { card.height / 2 };
    let row = |index| card.rows().nth(usize::from(index)).unwrap_or_default();
    let number = row(if is_detailed { middle.saturating_sub(1).max(1) } else { middle });
    // Full shows in shape too: by a word where there is room, else by a mark.
    let has_word = is_full && is_detailed && card.height >= 4 + u16::from(!has_pixels);
    let mark = if is_full && !has_word { "!" } else { "" };
    let number = Rect { x: card.x + (card.width - 1) / 2, ..number };
    surface.render(theme.span(Tone::Bold(ink(Ink::Text)), format!("{size}{mark}")), number);
    if has_word {
        let word = theme.span(Tone::Thin(ink(Ink::Bad)), "full");
        surface.line(word.into_centered_line(), row(middle));
    }
    if is_detailed && !has_pile {
        let pips = theme.span(Tone::Thin(ink(Ink::Accent)), "■".repeat(size.into()))
            + theme.span(Tone::Thin(ink(Ink::Dim)), "·".repeat((depth - size).into()));
        surface.line(pips.centered(), row((middle + 1).min(card.height - 1)));
    }
}

/// From the bottom up, each `pitch` pixels above the last.
fn draw_pile(pixels: &mut Pixels, card: Point, pitch: i16, slabs: impl Iterator<Item = Ink>) {
    for (ink, level) in slabs.zip(1..) {
        let corner = Point::new(0, card.y - 1 - level * pitch);
        pixels.fill(corner, 2..card.x - 2, 1..pitch, pixels.theme.rgb(ink));
    }
}

/// Draws the card behind one stack, with `decorate` adding to it where it is pixel art. Returns
/// the cells that text can go in.
fn draw_card(
    surface: &mut Surface,
    grid: &GridLayout,
    scene: &Scene<'_>,
    position: Position,
    decorate: impl FnOnce(&mut Pixels, Point),
) -> Rect {
    let (theme, card) = (surface.theme, grid.card(position));
    let outline = Rect { height: card.height + 1, ..card };
    if theme.has_pixels() {
        // The lower half of its last row is the gap.
        let size = Point::new(card.width.cast_signed(), 2 * outline.height.cast_signed() - 1);
        let mut pixels = Pixels::new(outline.as_size(), theme);
        pixels.fill(Point::new(0, 0), 0..size.x, 0..size.y, theme.rgb(scene.paper(position)));
        decorate(&mut pixels, size);
        surface.render(pixels, outline);
        card
    } else if outline.height < 3 {
        card
    } else {
        scene.draw_border(surface, position, outline);
        outline
    }
}
