//! What help says.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::app::ui::widgets::board;
use crate::app::ui::widgets::geometry::{beyond, centred, length};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words, wrap_all};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Overview,
    PushPop,
    Pipes,
    Records,
    Editor,
}

// A line that starts with a space is part of an example. One that starts with `@` leaves room for
// the boards of `PIPES_EXAMPLE`.
const OVERVIEW: &str = "\
Push and Pop: push digits onto stacks. Three tops in a line pop if they are the same or a run, and may uncover more.

 5 5 5 scores 10     3 4 5 scores 30

Roll the Ball: slide tiles until pipes join the starter to the end.

 S═ · ═E   slide ═ into the gap   S═══E

Everything can be clicked, and every move is saved. Each game has its own help.";

const PUSH_POP: &str = "\
Push the first digit of the question onto a stack that is not full. A row, column or diagonal of tops pops when they are:

 the same             5 5 5      10 points
 a run, up or down    3 4 5      30 points

What is uncovered may pop too: wave 2 scores double, wave 3 triple, and so on.

 5 5 5   10 + 30   - 9 -   10 × 2   - 9 -
 - 4 7  ────────►  - - 7  ───────►  - - 7
 2 2 3             2 2 2            - - -

The game ends when all stacks are full; a sprint, after 100 pushes. Undo, a hint or watching the coach marks it as assisted.";

const PIPES: &str = "\
Slide tiles into free cells until pipes join the starter to the end. Tiles never turn, and those with bolts never move.

@
@
@                1 move
@               ───────►
@
@

Drag a tile, or click it. With keys, pick it up and press an arrow.

Par, the fewest moves possible, earns three stars. Up to half as many again earn two; so, at best, does a hinted solve.";

const RECORDS: &str = "\
Records follow a board or a list by its content, whatever its file is called.

Each list and rule set keeps its ten best scores. A game with an undo or a hint is assisted, and ranks below all others.

A sprint's medal is for a share of the coach's score on the same list:

 Bronze 35%    Silver 60%    Gold 100%

Finish either daily puzzle to keep your streak. The first unassisted sprint counts.";

const EDITOR: &str = "\
Choose a tile from the palette, then paint with it: click, drag, or use the keys. A level has one starter and one end; paint either again to turn it.

The solver judges the level as you draw.

For a level of a chosen par, draw the finished path, leave a cell or more free, and scramble it:

 S═══E   scramble   S═ · ═E

An unsaved drawing is kept, even if the terminal closes.";

/// Before and after a move.
const PIPES_EXAMPLE: [&str; 2] = ["Sxx/vh./l.E:dl", "Sxx/v../lhE:dl"];

impl Topic {
    /// Draws the example's boards in the room that the text leaves for them.
    pub(super) fn draw_example(painter: &mut Painter<'_>, room: Rect) {
        for (code, indent) in PIPES_EXAMPLE.iter().zip([0, 25]) {
            let area = beyond(room, indent);
            let area = Rect { width: area.width.min(15), ..area };
            let (width, height) = if painter.theme.has_pixels() { (12, 6) } else { (15, 3) };
            if let Ok(grid) = code.parse() {
                board::draw_picture(painter, centred(area, width, height), grid);
            }
        }
    }

    /// The rows of the text, wrapped to `width`, that are left for the example's boards.
    pub(super) fn example_rows(self, width: u16) -> Option<Range<u16>> {
        let above = self.source().lines().position(|line| line.starts_with('@'))?;
        let first = length(wrap_all(self.text().take(above), width).len());
        Some(first..first + length(self.source().matches('@').count()))
    }

    pub(super) const fn heading(self) -> &'static str {
        match self {
            Self::Overview => "Help",
            Self::PushPop => "How to play Push and Pop",
            Self::Pipes => "How to play Roll the Ball",
            Self::Records => "About records",
            Self::Editor => "How to make a level",
        }
    }

    pub(super) fn text(self) -> impl Iterator<Item = Words> {
        let lines = self.source().lines().map(|line| line.trim_start_matches('@'));
        lines.map(|line| if line.starts_with(' ') { Tone::Gold } else { Tone::Plain }.say(line))
    }

    const fn source(self) -> &'static str {
        match self {
            Self::Overview => OVERVIEW,
            Self::PushPop => PUSH_POP,
            Self::Pipes => PIPES,
            Self::Records => RECORDS,
            Self::Editor => EDITOR,
        }
    }
}
