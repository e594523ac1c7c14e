//! A level of Roll the Ball as SVG. Each kind of tile differs in shape, for black and white.

use maud::{Markup, html};

use crate::app::model::content::tile_words::is_bolted;
use crate::pipes::{Board, Pipe, Side, Tile, Twist};

/// A cell. Each tile is drawn around the origin.
const PITCH: i32 = 60;
const EDGE: i32 = PITCH / 2 - 2;
/// For the numbers of the rows and the columns.
const MARGIN: i32 = 20;

pub fn sample(tile: Tile) -> Markup {
    html! { svg viewBox={ (-PITCH / 2) " " (-PITCH / 2) " " (PITCH) " " (PITCH) } aria-hidden="true" { (shape(tile)) } }
}

pub fn picture(board: &Board) -> Markup {
    let side = MARGIN + PITCH * i32::from(board.size().get());
    let centre = |index: u8| MARGIN + PITCH * i32::from(index) + PITCH / 2;
    html! {
        svg viewBox={ "0 0 " (side) " " (side) } role="img" aria-label={ "The board " (board) } {
            @for index in 0..board.size().get() {
                text.label x=(centre(index)) y=(MARGIN - 4) { (index + 1) }
                text.label x=(MARGIN / 2 - 1) y=(centre(index) + 6) { (index + 1) }
            }
            @for (cell, tile) in board.grid().tiles() {
                g transform={ "translate(" (centre(cell.column())) " " (centre(cell.row())) ")" } { (shape(tile)) }
            }
        }
    }
}

fn shape(tile: Tile) -> Markup {
    let (class, rounding) = match tile {
        Tile::Free => ("free", 7),
        _ if tile.is_movable() => ("loose", 7),
        _ => ("fixed", 0),
    };
    // A thick outline is drawn further in, so that all tiles look as large.
    let half = EDGE - i32::from(rounding == 0);
    html! {
        rect class=(class) x=(-half) y=(-half) width=(2 * half) height=(2 * half) rx=(rounding) {}
        @if tile.twist() == Some(Twist::Cog) { circle.teeth r="23" {} circle.hollow r="19" {} }
        @for course in courses(tile) { path.casing d=(course) {} path.bore d=(course) {} }
        @if is_bolted(tile) {
            @for (x, y) in [(-19, -19), (19, -19), (-19, 19), (19, 19)] { circle cx=(x) cy=(y) r="3.5" {} }
        }
        @match tile {
            Tile::Starter(_) => { circle r="17" {} text.letter.reversed y="7.5" { "S" } }
            Tile::End(_) => { rect x="-16" y="-16" width="32" height="32" {} text.letter.reversed y="7.5" { "E" } }
            Tile::Portal(_) => { circle.hollow r="19" {} circle.hollow r="13" {} text.buried y="6" { "P" } }
            Tile::Gem(pipe) | Tile::BoltedGem(pipe) => {
                path d="M0-14L11 0 0 14-11 0Z" stroke="#fff" stroke-width="2" transform=(middle_of(pipe)) {}
            }
            Tile::Wall => path.mortar d="M-27-14H27M-27 0H27M-27 14H27M0-27V-14M-14-14V0M14-14V0M0 0V14M-14 14V27M14 14V27" {},
            _ => {}
        }
    }
}

/// The middle of a tile's side.
const fn mouth(side: Side) -> (i32, i32) {
    match side {
        Side::Up => (0, -EDGE),
        Side::Right => (EDGE, 0),
        Side::Down => (0, EDGE),
        Side::Left => (-EDGE, 0),
    }
}

/// The paths of its pipes, the lower one first.
fn courses(tile: Tile) -> Vec<String> {
    let through = |pipe: Pipe| {
        let [(x, y), (to_x, to_y)] = pipe.sides().map(mouth);
        format!("M{x} {y}Q0 0 {to_x} {to_y}")
    };
    let stub = |(x, y)| format!("M0 0L{x} {y}");
    match tile {
        Tile::Crossing | Tile::BoltedCrossing => {
            [Pipe::Vertical, Pipe::Horizontal].map(through).into()
        }
        _ => tile
            .pipe()
            .map(through)
            .into_iter()
            .chain(tile.opening().map(mouth).map(stub))
            .collect(),
    }
}

/// Halfway along its curve.
fn middle_of(pipe: Pipe) -> String {
    let [(x, y), (to_x, to_y)] = pipe.sides().map(mouth);
    format!("translate({} {})", (x + to_x) / 4, (y + to_y) / 4)
}
