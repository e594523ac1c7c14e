//! A card that shows its whole stack: the top on its face, and a slab for each buried digit.
//!
//! ```text
//!  4 pop      [ 6 ]    The nearest slab comes first. A ghost takes the face, where the digit
//!   ►  3      [ 2 ]    would land, and the top moves down among the slabs.
//!               ·      A dot is room for one more.
//!     +30       ·
//! ```

use ratatui::layout::{self, Margin, Rect};
use ratatui::text::{Line, Span};

use super::scene::{Ghost, Layer, Scene, wave_tag};
use crate::app::settings::ThemeName;
use crate::app::text::counted;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::digits::{self, Font};
use crate::app::ui::widgets::pixels::{Pixels, Point};
use crate::app::ui::widgets::surface::Surface;
use crate::app::ui::widgets::{centred, length};
use crate::push_pop::{Position, Push};

/// Under the top of a standard stack. A card with fewer rows has its slabs side by side.
const SLABS: u16 = 4;

pub fn draw(surface: &mut Surface, area: Rect, scene: &Scene<'_>, position: Position) {
    let (layers, theme) = (scene.layers(position), surface.theme);
    let is_painted = theme.has_pixels() && area.height >= SLABS;
    let card = OpenCard { scene, position, area, is_painted };
    if is_painted {
        card.paint(surface, &layers);
    } else if theme.has_pixels() {
        surface.clear(area, scene.paper(position));
    } else if area.height >= 3 {
        scene.draw_border(surface, position, card.face());
    }
    if let Some(&top) = layers.first().filter(|_| !is_painted) {
        card.write_top(surface, top);
    }
    for depth in 0..SLABS {
        card.write_slab(surface, depth, layers.get(usize::from(depth) + 1).copied());
    }
    card.write_labels(surface);
}

struct OpenCard<'a> {
    scene: &'a Scene<'a>,
    position: Position,
    area: Rect,
    /// Its top and its slabs are pixel art.
    is_painted: bool,
}

const fn middle_row(area: Rect) -> Rect {
    Rect { y: area.y + area.height / 2, height: 1, ..area }
}

impl OpenCard<'_> {
    const fn is_upright(&self) -> bool {
        self.area.height >= SLABS
    }

    /// The nearest has a `depth` of 0.
    fn slab(&self, depth: u16) -> Rect {
        let area = self.area;
        if self.is_upright() {
            let (width, height) = ((area.width / 3) | 1, (area.height / SLABS).min(3));
            Rect::new(area.right() - width, area.y + depth * height, width, height)
        } else {
            let width = (area.width.saturating_sub(5) / SLABS).clamp(1, 3);
            Rect::new(area.right() - (SLABS - depth) * width, middle_row(area).y, width, 1)
        }
    }

    fn face(&self) -> Rect {
        Rect { width: self.slab(0).x - self.area.x, ..self.area }
    }

    /// Whether a buried digit lies on a slab of its colour.
    const fn is_solid(&self, layer: Layer) -> bool {
        !layer.is_ghost && !layer.is_hidden && !self.scene.is_faded(layer)
    }

    fn top_ink(&self, top: Layer, theme: Theme) -> Ink {
        let usual = if self.scene.is_faded(top) { Ink::Dim } else { Ink::Digit(top.digit) };
        self.scene.ink_on(self.position, usual, theme)
    }

    fn paint(&self, surface: &mut Surface, layers: &[Layer]) {
        let (scene, theme) = (self.scene, surface.theme);
        let paper = theme.rgb(scene.paper(self.position));
        let size = |area: Rect| Point::new(area.width.cast_signed(), 2 * area.height.cast_signed());
        let (card, face, slab) = (size(self.area), size(self.face()), size(self.slab(0)));
        // Large slabs take half a row of the gap, or the last digit would run into it.
        let overhang = u16::from(self.slab(0).height >= 3);
        let area = Rect { height: self.area.height + overhang, ..self.area };
        let mut pixels = Pixels::new(area.as_size(), theme);
        pixels.fill(Point::new(0, 0), 0..card.x, 0..card.y + overhang.cast_signed(), paper);
        if let Some(&top) = layers.first() {
            let colour = match theme.rgb(self.top_ink(top, theme)) {
                _ if top.is_ghost && !theme.has_blending() => theme.rgb(Ink::Faint),
                colour if top.is_ghost => paper.mixed(colour, 0.5),
                colour => colour,
            };
            let scale = ((face.y - 6) / 5).min((face.x - 4) / 3).clamp(1, 3);
            let burst = scene.burst(self.position).unwrap_or(0.0);
            digits::paint(&mut pixels, face, scale, top.digit, colour, burst);
        }
        for (&layer, depth) in layers.iter().skip(1).zip(0_i16..) {
            let (corner, is_solid) = (Point::new(face.x, depth * slab.y), self.is_solid(layer));
            // Deeper ones are duller, which also parts two of one digit.
            let dullness = if theme.has_blending() { 0.11 * f32::from(depth) } else { 0.0 };
            let colour = theme.rgb(Ink::Digit(layer.digit)).mixed(theme.rgb(Ink::Card), dullness);
            // Each is centred on its digit, as far as the next leaves room.
            let down = match slab.y {
                2 => 0..2,
                4 => 1..5,
                _ => 0..7,
            };
            if is_solid {
                pixels.fill(corner, 0..slab.x, down, colour);
            }
            if slab.y >= 6 && !layer.is_ghost && !layer.is_hidden {
                let (dots, ink) = (
                    digits::in_pixels(layer.digit),
                    if is_solid { Ink::Background } else { Ink::Dim },
                );
                pixels.stencil(corner.plus((slab.x - 3) / 2, 1), &dots, 1, theme.rgb(ink));
            }
        }
        surface.render(pixels, area);
    }

    fn write_top(&self, surface: &mut Surface, top: Layer) {
        let (theme, face, is_faded) = (surface.theme, self.face(), self.scene.is_faded(top));
        let tone = if is_faded { Tone::Dim } else { Tone::Bold(self.top_ink(top, theme)) };
        match face.height {
            _ if self.scene.burst(self.position) > Some(0.0) => {
                surface.line(theme.span(tone, '*').into_centered_line(), middle_row(face));
            }
            _ if top.is_ghost => Font::Bracketed.draw(surface, top.digit, tone, middle_row(face)),
            9.. if !is_faded => Font::Cells.draw(surface, top.digit, tone, face),
            5.. if !is_faded && theme.name() != ThemeName::Ascii => {
                digits::draw_in_blocks(surface, top.digit, face);
            }
            _ => Font::Character.draw(surface, top.digit, tone, middle_row(face)),
        }
    }

    fn write_slab(&self, surface: &mut Surface, depth: u16, layer: Option<Layer>) {
        let (theme, slab) = (surface.theme, self.slab(depth));
        let Some(layer) = layer else {
            return surface.line(theme.dim('·').into_centered_line(), middle_row(slab));
        };
        if layer.is_hidden {
            let mark = format!("{:^1$}", '?', usize::from(slab.width));
            return surface.line(theme.span(Tone::Tag(Ink::Rule), mark), middle_row(slab));
        }
        let (digit, ink) = (layer.digit, Ink::Digit(layer.digit));
        let (font, place) = if slab.height >= 3 {
            (Font::tall(theme), slab)
        } else {
            (Font::Character, middle_row(slab))
        };
        match self.is_solid(layer) {
            _ if layer.is_ghost && slab.width >= 3 => {
                Font::Bracketed.draw(surface, digit, Tone::Bold(ink), middle_row(slab));
            }
            _ if self.is_painted && slab.height >= 3 => {}
            false => font.draw(surface, digit, Tone::Dim, place),
            true if self.is_painted => {
                font.draw(surface, digit, Tone::Bold(Ink::Background), place);
            }
            true => {
                font.draw(surface, digit, Tone::Plain, place);
                surface.restyle(place, theme.style(Tone::Inverse(ink)));
            }
        }
        if let Some(wave) = layer.wave.filter(|_| self.is_upright()) {
            let tag = wave_tag(wave, if slab.height >= 3 { 6 } else { 2 }, theme);
            let width = length(tag.width());
            surface.render(tag, Rect { x: slab.x - width, width, ..middle_row(slab) });
        }
    }

    /// Along the top of the face, the stack's number, the hint's star and its badge. Along the
    /// bottom, what a push here would bring.
    fn write_labels(&self, surface: &mut Surface) {
        let (scene, theme, face) = (self.scene, surface.theme, self.face());
        if scene.cursor == Some(self.position) {
            let x = face.x + u16::from(face.width > 8 || face.height == 1);
            surface.symbol('►', Tone::Strong, layout::Position::new(x, middle_row(face).y));
            surface.choose(centred(middle_row(face), 1, 1));
        }
        let tone = Tone::Thin(scene.ink_on(self.position, Ink::Dim, theme));
        let mut label = Line::from(theme.span(tone, scene.numbering.number(self.position)));
        if face.height == 1 {
            return surface.render(label, face);
        }
        let badge = scene.label(self.position, face.width.saturating_sub(4), theme);
        let has_foot = self.area.height > SLABS;
        let mut caption = self.caption(theme, if has_foot { self.area.width } else { 0 });
        let remark =
            if has_foot || scene.triggers.is_empty() { badge } else { badge.or(caption.take()) };
        let star = (scene.hint == Some(self.position)).then(|| theme.good('★'));
        label.extend(star.or(remark.as_ref().map(|_| Span::raw(" "))).into_iter().chain(remark));
        surface.render(label, face);

        if let Some(caption) = caption.filter(|_| has_foot) {
            let is_narrow = length(caption.width()) <= face.inner(Margin::new(1, 0)).width;
            let across = if is_narrow { face } else { self.area };
            surface.line(caption.into_centered_line(), Rect { y: across.bottom() - 1, ..across });
        }
    }

    /// In as many words as fit in `room`.
    fn caption(&self, theme: Theme, room: u16) -> Option<Span<'static>> {
        let scene = self.scene;
        let drawn = match scene.ghost {
            Some(Ghost::Cascade { trigger, .. }) => Some(trigger),
            _ => None,
        };
        let is_here = |push: &&Push| push.position() == self.position;
        if let Some(push) = drawn.into_iter().chain(scene.triggers).find(is_here) {
            let (digit, waves, points) = (push.digit(), push.waves().len(), push.points());
            let long = format!("{digit}: {}, {points}", counted(waves, "wave"));
            let text = if length(long.len()) <= room { long } else { format!("{digit}: {points}") };
            return Some(if waves > 1 {
                theme.span(Tone::Bold(Ink::Gold), text)
            } else {
                theme.plain(text)
            });
        }
        let Some(Ghost::Push(push)) = scene.ghost else { return None };
        let first = Some(push).filter(is_here)?.waves().first()?;
        Some(theme.span(Tone::Bold(Ink::Good), format!("+{}", first.points())))
    }
}
