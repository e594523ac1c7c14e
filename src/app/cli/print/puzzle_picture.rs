//! A puzzle of Push and Pop as SVG: its stacks, open, and its hand below them.

use maud::{Markup, html};

use crate::app::text::joined;
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Position, Rules, Wave};

const WIDTH: i32 = 86;
const HEIGHT: i32 = 76;
const SIDE: u8 = Rules::STANDARD.size();
const HAND_HEIGHT: i32 = 32;
/// Of a stack in a wave's picture.
const SQUARE: i32 = 30;

pub fn sample() -> Markup {
    let digits: Vec<_> = [7, 2, 5].into_iter().filter_map(Digit::new).collect();
    html! { svg viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } aria-hidden="true" { (card(Position::new(4), &digits)) } }
}

pub fn picture(puzzle: &Puzzle) -> Markup {
    let (width, height) = (WIDTH * i32::from(SIDE), HEIGHT * i32::from(SIDE));
    let corner =
        |it: Position| (WIDTH * i32::from(it.get() % SIDE), HEIGHT * i32::from(it.get() / SIDE));
    let hand_size = if puzzle.hand().len() > 8 { "buried" } else { "letter" };
    html! {
        svg viewBox={ "0 0 " (width) " " (height + HAND_HEIGHT) } role="img" aria-label={ "The puzzle " (puzzle) } {
            @for position in Rules::STANDARD.positions() {
                @let (x, y) = corner(position);
                g transform={ "translate(" (x) " " (y) ")" } { (card(position, puzzle.stacks().digits(position))) }
            }
            text x=(width / 2) y=(height + 24) {
                tspan.label { "Hand: " }
                tspan class=(hand_size) { (joined(puzzle.hand(), " ")) }
            }
        }
    }
}

/// The tops as they lie before `wave`, with those that pop in reverse.
pub fn wave(wave: &Wave) -> Markup {
    let (side, lines) = (SQUARE * i32::from(SIDE), wave.matches().iter());
    let label = joined(
        lines.map(|it| {
            format!("{} at stacks {}", joined(it.digits(), " "), joined(it.positions(), " "))
        }),
        "; ",
    );
    html! {
        svg viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(label) {
            @for position in Rules::STANDARD.positions() {
                @let (x, y) = (SQUARE * i32::from(position.get() % SIDE), SQUARE * i32::from(position.get() / SIDE));
                @let pops = wave.pops(position);
                rect.resting[!pops] x=(x + 1) y=(y + 1) width=(SQUARE - 2) height=(SQUARE - 2) rx="4" {}
                @if let Some(top) = wave.stacks().top(position) {
                    text.letter.reversed[pops] x=(x + SQUARE / 2) y=(y + 22) { (top) }
                }
            }
        }
    }
}

/// Buried digits stand in a column beside the top, as they lie.
fn card(position: Position, digits: &[Digit]) -> Markup {
    html! {
        rect class=(if digits.is_empty() { "free" } else { "hollow" }) x="3" y="3" width=(WIDTH - 6) height=(HEIGHT - 6) rx="7" {}
        text.tiny x="13" y="18" { (position) }
        @if let Some((top, buried)) = digits.split_last() {
            text.top x="36" y="54" { (top) }
            @if !buried.is_empty() { rect.loose x="59" y="7" width="20" height=(2 + 15 * buried.len()) rx="3" {} }
            @for (digit, y) in buried.iter().rev().zip((22..).step_by(15)) { text.buried x="69" y=(y) { (digit) } }
        }
    }
}
