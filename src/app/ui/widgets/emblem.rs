//! Medals and trophies. Each has a shape of its own, large or as one symbol.

use ratatui::text::{Line, Span};

use super::pixels;
use crate::app::model::progress::{Medal, Milestone};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};

pub const MEDAL_WIDTH: u16 = 9;
pub const MEDAL_HEIGHT: u16 = 6;

#[rustfmt::skip]
const RIBBON: [&str; 4] = [
    "###...###",
    ".###.###.",
    "..#####..",
    "...###...",
];
#[rustfmt::skip]
const DISC: [&str; 8] = [
    "..#####..",
    ".#######.",
    "###...###",
    "##.....##",
    "##.....##",
    "###...###",
    ".#######.",
    "..#####..",
];
#[rustfmt::skip]
const DIAMOND: [&str; 8] = [
    "....#....",
    "...###...",
    "..#####..",
    ".#######.",
    ".#######.",
    "..#####..",
    "...###...",
    "....#....",
];
#[rustfmt::skip]
const STAR: [&str; 8] = [
    "....#....",
    "...###...",
    "#########",
    ".#######.",
    "..#####..",
    "..#####..",
    ".###.###.",
    ".#.....#.",
];
#[rustfmt::skip]
const CROWN: [&str; 12] = [
    ".........",
    ".........",
    "#...#...#",
    "#...#...#",
    "##.###.##",
    "#########",
    "#########",
    "#########",
    ".........",
    "#########",
    ".........",
    ".........",
];
const FLAG: [&str; 10] = [
    "..######.....",
    "..#########..",
    "..###########",
    "..#########..",
    "..######.....",
    "..#..........",
    "..#..........",
    "..#..........",
    ".###.........",
    "#####........",
];
const CUP: [&str; 12] = [
    "...#########...",
    "###############",
    "#..#########..#",
    "#..#########..#",
    ".#.#########.#.",
    "..###########..",
    ".....#####.....",
    "......###......",
    "......###......",
    ".....#####.....",
    "...#########...",
    "...#########...",
];

pub const fn ink(medal: Medal) -> Ink {
    match medal {
        Medal::Bronze => Ink::Bronze,
        Medal::Silver => Ink::Silver,
        Medal::Gold => Ink::Gold,
        Medal::Crown => Ink::Good,
    }
}

/// Its symbol and its name.
pub fn label(medal: Medal, theme: Theme) -> Span<'static> {
    theme.span(Tone::Bold(ink(medal)), format!("{} {medal}", medal.symbol()))
}

pub fn of_medal(medal: Medal, theme: Theme) -> Vec<Line<'static>> {
    let drawn = |shape: &[&str]| pixels::in_cells(shape, ink(medal), theme);
    let hung = |shape| [pixels::in_cells(&RIBBON, Ink::Accent, theme), drawn(shape)].concat();
    match medal {
        Medal::Bronze => hung(&DISC),
        Medal::Silver => hung(&DIAMOND),
        Medal::Gold => hung(&STAR),
        Medal::Crown => drawn(&CROWN),
    }
}

pub fn of_milestone(milestone: Milestone, theme: Theme) -> Vec<Line<'static>> {
    match milestone {
        Milestone::Chapter => pixels::in_cells(&FLAG, Ink::Good, theme),
        Milestone::Pack => pixels::in_cells(&CUP, Ink::Gold, theme),
    }
}
