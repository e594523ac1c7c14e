//! Spells the change from one frame to the next in few bytes, since links can be slow.

use std::fmt;

use crossterm::Command;
use crossterm::cursor::{MoveRight, MoveTo};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Position;
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;

use crate::app::ui::widgets::Frame;

const RESET: &str = "\x1b[0m";
/// What pictures are made of.
const BLOCK: &str = "▄";
/// All that the themes use, with their SGR codes.
const ATTRIBUTES: [(Modifier, u8); 2] = [(Modifier::BOLD, 1), (Modifier::REVERSED, 7)];
const NAMED: [Color; 16] = {
    use Color::{
        Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
        LightRed, LightYellow, Magenta, Red, White, Yellow,
    };
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

/// Empty if nothing would look different. A `shown` of another size is cleared away.
pub fn changes(shown: &Frame, frame: &Frame) -> String {
    let mut encoder = Encoder::default();
    // Writing to a string cannot fail.
    let _ = encoder.frame(shown, frame);
    encoder.text
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    attributes: Modifier,
}

#[derive(Default)]
struct Encoder {
    text: String,
    pen: Pen,
    cursor: Option<Position>,
}

/// Only its background shows.
fn is_blank(cell: &Cell) -> bool {
    cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED)
}

fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    symbol.len() > 1 && symbol != BLOCK && Span::raw(symbol).width() > 1
}

fn differences<'a>(shown: &Buffer, frame: &'a Buffer) -> Vec<(Position, &'a Cell)> {
    let (width, mut changed) = (usize::from(frame.area.width).max(1), Vec::new());
    let rows = shown.content.chunks(width).zip(frame.content.chunks(width)).zip(0..);
    for ((before, row), y) in rows.filter(|((before, row), _)| before != row) {
        // The cell after a wide character is not on screen, whatever a buffer holds there.
        let (mut was_covered, mut is_covered) = (false, false);
        // In xterm a block overhangs its cell, and leaves a sliver unless the next is painted too.
        let is_by_erased_block = |x: u16| {
            let pair = |it: u16| before.get(usize::from(it)).zip(row.get(usize::from(it)));
            let mut neighbours = [x.wrapping_sub(1), x + 1].into_iter().filter_map(pair);
            neighbours.any(|(old, new)| old.symbol() == BLOCK && old != new)
        };
        for ((old, new), x) in before.iter().zip(row).zip(0..) {
            // Most cells are blank, and those are the quickest to compare.
            let looks_same = if is_blank(old) && is_blank(new) {
                old.bg == new.bg && !is_by_erased_block(x)
            } else {
                old == new
            };
            if !is_covered && (was_covered || !looks_same) {
                changed.push((Position::new(x, y), new));
            }
            (was_covered, is_covered) = (!was_covered && is_wide(old), !is_covered && is_wide(new));
        }
    }
    changed
}

impl Encoder {
    fn frame(&mut self, shown: &Frame, frame: &Frame) -> fmt::Result {
        let (cursor, has_cursor_moved) = (frame.cursor, frame.cursor != shown.cursor);
        let (shown, frame) = (&shown.buffer, &frame.buffer);
        let cleared = (shown.area != frame.area).then(|| Buffer::empty(frame.area));
        let before = cleared.as_ref().unwrap_or(shown);
        let changes = differences(before, frame);
        if changes.is_empty() && cleared.is_none() && !has_cursor_moved {
            return Ok(());
        }
        BeginSynchronizedUpdate.write_ansi(&mut self.text)?;
        if cleared.is_some() {
            self.text.push_str(RESET);
            Clear(ClearType::All).write_ansi(&mut self.text)?;
        }
        for (at, cell) in changes {
            self.move_to(at)?;
            self.take_pen_of(cell);
            self.text.push_str(cell.symbol());
            // Terminals disagree about how far a wide character takes the cursor.
            self.cursor = (!is_wide(cell)).then_some(Position::new(at.x + 1, at.y));
        }
        self.text.push_str(RESET);
        MoveTo(cursor.x, cursor.y).write_ansi(&mut self.text)?;
        EndSynchronizedUpdate.write_ansi(&mut self.text)
    }

    fn move_to(&mut self, to: Position) -> fmt::Result {
        match self.cursor {
            Some(at) if at == to => Ok(()),
            Some(at) if at.y == to.y && at.x < to.x => {
                MoveRight(to.x - at.x).write_ansi(&mut self.text)
            }
            _ => MoveTo(to.x, to.y).write_ansi(&mut self.text),
        }
    }

    fn take_pen_of(&mut self, cell: &Cell) {
        let mut old = self.pen;
        self.pen = if is_blank(cell) {
            Pen { bg: cell.bg, attributes: old.attributes - Modifier::REVERSED, ..old }
        } else {
            Pen { fg: cell.fg, bg: cell.bg, attributes: cell.modifier }
        };
        let (new, start) = (self.pen, self.text.len());
        // Formatting these numbers with `write!` would take a tenth of a key's time.
        let mut add = |codes: &[u8]| {
            for &code in codes {
                self.text.push_str(if self.text.len() == start { "\x1b[" } else { ";" });
                self.text.push_str(itoa::Buffer::new().format(code));
            }
        };
        if !new.attributes.contains(old.attributes) {
            add(&[0]);
            old = Pen::default();
        }
        for (attribute, code) in ATTRIBUTES {
            if (new.attributes - old.attributes).contains(attribute) {
                add(&[code]);
            }
        }
        for (base, old, new) in [(30, old.fg, new.fg), (40, old.bg, new.bg)] {
            if old != new {
                add_colour(&mut add, base, new);
            }
        }
        if self.text.len() > start {
            self.text.push('m');
        }
    }
}

/// crossterm would spell even a named colour as one of 256, which a basic terminal garbles.
fn add_colour(add: &mut impl FnMut(&[u8]), base: u8, colour: Color) {
    match colour {
        Color::Rgb(red, green, blue) => add(&[base + 8, 2, red, green, blue]),
        Color::Indexed(index) => add(&[base + 8, 5, index]),
        _ => match (0..).zip(NAMED).find(|&(_, named)| named == colour) {
            Some((dark @ ..8, _)) => add(&[base + dark]),
            Some((bright, _)) => add(&[base + 60 + bright - 8]),
            None => add(&[base + 9]),
        },
    }
}
