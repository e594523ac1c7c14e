//! What help says.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::ui::screen::Topic;
use crate::app::ui::widgets::{Surface, board, centred};
use crate::pipes::{Pipe, Side, Tile};

pub const OVERVIEW: Topic = Topic {
    heading: "Help",
    text: "\
Push and Pop: push digits onto stacks. Three tops in a line pop if they are the same or a run, and may uncover more.

 5 5 5 scores 10     3 4 5 scores 30

Roll the Ball: slide tiles until pipes join the starter to the end.

 S═ · ═E   slide ═ into the gap   S═══E

Everything can be clicked, and every move is saved. Each game has its own help. Paste a friend's code or result here to play it.",
    picture: None,
};

pub const PUSH_POP: Topic = Topic {
    heading: "How to play Push and Pop",
    text: "\
Push the first digit of the question onto a stack that is not full. A row, column or diagonal of tops pops when they are:

 the same             5 5 5      10 points
 a run, up or down    3 4 5      30 points

What is uncovered may pop too: wave 2 scores double, wave 3 triple, and so on.

 5 5 5   10 + 30   - 9 -   10 × 2   - 9 -
 - 4 7  ────────►  - - 7  ───────►  - - 7
 2 2 3             2 2 2            - - -

The game ends when all stacks are full. Undo, a hint or watching the coach marks it as assisted.",
    picture: None,
};

pub const SPRINT: Topic = Topic {
    heading: "How to play a sprint",
    text: "\
You have 100 pushes. A row, column or diagonal of tops pops if they are:

 the same             5 5 5      10 points
 a run, up or down    3 4 5      30 points

What is uncovered may pop too: wave 2 scores double, wave 3 triple, and so on. So cover one digit of a line before you finish it, and use that lid in another line. The puzzles of chapter 7 teach how.

The triggers show which digit would set off what on each stack, and are free. Undo, a hint or watching the coach marks the sprint as assisted.",
    picture: None,
};

pub const GAUNTLET: Topic = Topic {
    heading: "How to play the Gauntlet",
    text: "\
Reach each round's quota within its pushes. A stack holds five. A row, column or diagonal of tops pops:

 the same             5 5 5      10 points
 a run, up or down    3 4 5      30 points

What is uncovered may pop too: wave 2 scores ×2, wave 3 ×3. Charms first add, and then multiply:

 (30 + 10) × wave 2 × 3 = 240

After each round, take a charm. Spare pushes buy a new offer. A missed quota costs a life, and every third round has a boss. Win round 12 to open the next stake. There is no undo.",
    picture: None,
};

pub const TRAINING: Topic = Topic {
    heading: "How to train",
    text: "\
Join a level's starter to its end in par, or clear a puzzle's board with the best score, and your rating rises.

Only the first try counts. A lesser result, a hint, a restart or giving up loses. Undo is free, and leaving only suspends a challenge.

Your rating has a ? until it has settled. A challenge's own rating, an estimate, is shown afterwards with its themes.

A streak starts easy and rises until you fail, with one skip. It is unrated, and so are practice, replays and free play.",
    picture: None,
};

pub const PUZZLES: Topic = Topic {
    heading: "How to play a puzzle",
    text: "\
Push the digits of the hand in order, so that the last one leaves the board empty. A row, column or diagonal of tops pops if they are:

 the same             5 5 5      10 points
 a run, up or down    3 4 5      30 points

One top can serve two lines at once. The slabs beside a top are buried under it, the nearest first. What is uncovered may pop too: wave 2 scores double, wave 3 triple, and so on.

The best score earns three stars, and half of it two. Undo and restart are free; a hint or the triggers cost the third star.",
    picture: None,
};

pub const PIPES: Topic = Topic {
    heading: "How to play Roll the Ball",
    text: "\
Slide tiles into free cells until pipes join the starter to the end. Tiles never turn, and those with bolts never move.

@
@
@                1 move
@               ───────►
@
@

Drag a tile, or click it. With keys, pick it up and press an arrow, or hold a gap and slide tiles into it.

Par, the fewest moves possible, earns three stars. Up to half as many again earn two; so, at best, does a hinted solve.",
    picture: Some(draw_a_move),
};

pub const TWISTS: Topic = Topic {
    heading: "How to play with twists",
    text: "\
Slide tiles to join starter and end.

@
@
@
@
@wall     gem   crossing  cog    portal

Walls and bolted tiles never move. The route must pass every gem. The ball goes straight through a crossing, once each way.

A cog turns clockwise as it slides right or down, and back as it slides left or up:

 ╝ → ╚ → ╔ → ╗ → ╝     ║ → ═ → ║

The ball goes into one portal and comes out of the other.",
    picture: Some(draw_the_twists),
};

pub const RECORDS: Topic = Topic {
    heading: "About records",
    text: "\
Records follow a board or a list by its content, whatever its file is called.

The best combo is from sprints and Classic. Each list and rule set keeps its ten best scores. A game with an undo or a hint is assisted, and ranks below all others.

A sprint's medal is for a share of the coach's score on the same list:

 ● Bronze 20%  ◆ Silver 30%  ★ Gold 55%
 ♛ Crown for beating the coach

The best solve of each level and each score keep their moves, to review or to replay.",
    picture: None,
};

pub const DAILY: Topic = Topic {
    heading: "About the dailies",
    text: "\
Each date has a sprint, a level and a puzzle, the same for everyone. Finish any of them to keep your streak. Only your first try at the sprint counts.

Under a day are its three results:

 ●◆★♛  the sprint's medal
 ★     three stars
 •     finished     -  to play

A past day can be played late, which mends no streak. If nothing of it was on time, it stands in (brackets).",
    picture: None,
};

pub const REVIEW: Topic = Topic {
    heading: "How to review a game",
    text: "\
Step through your game, or click or drag on its graph. The cursor shows what you played, and the hint's mark what was better.

In a level, every move that did not bring the end nearer is marked with its cost. In a puzzle, it is the push that lost the best clearing. Both are exact.

In a sprint, cascades that you missed or broke come first, and are exact. Costs with ~ are the coach's estimates. Both use only the digits that were in view.

Retry plays on from any point, on a copy. Any move as good as the best is right.",
    picture: None,
};

pub const EDITOR: Topic = Topic {
    heading: "How to make a level",
    text: "\
Choose a tile from the palette, then paint with it: click, drag, or use the keys. A level has one starter and one end; paint either again to turn it.

The solver judges the level as you draw.

For a level of a chosen par, draw the finished path, leave a cell or more free, and scramble it:

 S═══E   scramble   S═ · ═E

An unsaved drawing is kept, even if the terminal closes.",
    picture: None,
};

pub const PUZZLE_EDITOR: Topic = Topic {
    heading: "How to make a puzzle",
    text: "\
Choose a stack, then type or click digits: the first is its bottom. Above the stacks is the hand, the digits that the player must push.

The solver judges the puzzle as you go.

It is easiest to work backwards. Lay down the line that is to pop last, cover it with another, and move one of its tops into the hand:

 3 2 1   under   5 5 -   hand 5

An unsaved drawing is kept, even if the terminal closes.",
    picture: None,
};

pub const PACKS: Topic = Topic {
    heading: "About packs",
    text: "\
A pack is up to 100 levels or puzzles: one pack file, or a folder with a file for each.

The pack editor writes every change at once, and undo takes it back. It never renames a file, so to reorder a folder it offers to make a pack file of it.

Export makes a copy: one file to send, or a folder of files as the course has them.

Nothing is locked in a pack that you have made or changed.",
    picture: None,
};

fn draw_the_twists(surface: &mut Surface, area: Rect) {
    let (gem, cog) = (Tile::Gem(Pipe::Horizontal), Tile::Cog(Pipe::UpRight));
    let tiles = [Tile::Wall, gem, Tile::Crossing, cog, Tile::Portal(Side::Left)];
    let places = (area.x..).step_by((board::SAMPLE.width + 1).into());
    for (tile, x) in
        tiles.into_iter().zip(places).filter(|&(_, x)| x + board::SAMPLE.width <= area.right())
    {
        board::draw_sample(surface, Rect { x, ..area }, tile);
    }
}

fn draw_a_move(surface: &mut Surface, area: Rect) {
    let [before, after] = Layout::horizontal([Length(25), Fill(1)]).areas(area);
    let (width, height) = if surface.theme.has_pixels() { (12, 6) } else { (15, 3) };
    for (code, side) in [("Sxx/vh./l.E:dl", before), ("Sxx/v../lhE:dl", after)] {
        let place = centred(Rect { width: side.width.min(15), ..side }, width, height);
        if let Ok(grid) = code.parse() {
            board::draw_picture(surface, place, grid);
        }
    }
}
