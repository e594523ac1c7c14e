//! The puzzle editor's layout: the hand over the stacks, and beside them the verdict and the tools.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::Target;
use crate::app::model::drawing::{Drawing, Pile, StackDrawing};
use crate::app::model::mode::Visibility;
use crate::app::settings::action::{Action, Scope};
use crate::app::text::{counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screens::tools;
use crate::app::ui::theme::{Ink, Tone};
use crate::app::ui::widgets::stacks::{self, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, Surface, centred, wrapped};
use crate::push_pop::puzzle::solver::Verdict;
use crate::push_pop::{Digit, Rules};

const PANEL_WIDTH: u16 = 20;
const WIDEST_PANEL: u16 = 30;
pub const LEAST_SIZE: Size = Size::new(38 + PANEL_WIDTH, 12);
const TOOLS: [(Action, &str); 4] = [
    (Action::Erase, "erase"),
    (Action::PlayTest, "test"),
    (Action::Code, "code"),
    (Action::SaveAs, "save as"),
];

pub fn draw(drawing: &StackDrawing, chosen: Pile, surface: &mut Surface, context: &Context) {
    let tops_in = |area| StacksLayout::fit(Rules::STANDARD, Visibility::Open, area).tops;
    // A game has its Size grid on the right, and the editor has none.
    let (body, unmoved) = (context.body, tops_in(context.body).area());
    let spare = body.right().saturating_sub(unmoved.right() + 2 + WIDEST_PANEL);
    let grid = tops_in(Rect { x: body.x + spare.saturating_sub(unmoved.x - body.x) / 2, ..body });
    let click = |pile| Click::Item(Target::Pile(pile).number());
    let cursor = if let Pile::Stack(position) = chosen { Some(position) } else { None };
    stacks::draw_tops(
        surface,
        &grid,
        &Scene { cursor, ..Scene::still(&drawing.stacks, context.config.numbering) },
    );
    for position in Rules::STANDARD.positions() {
        surface.hotspot(grid.cell(position), click(Pile::Stack(position)));
    }
    let hand =
        Rect { y: grid.area().y.saturating_sub(2).max(context.body.y), height: 1, ..grid.area() };
    surface.line(hand_line(&drawing.hand, chosen == Pile::Hand, context), hand);
    surface.hotspot(hand, click(Pile::Hand));

    let x = grid.area().right() + 1 + u16::from(context.body.width >= 70);
    let panel = Rect::new(x, hand.y, WIDEST_PANEL, grid.area().bottom() - hand.y)
        .intersection(context.body);
    let panel =
        Rect { height: panel.height.max(LEAST_SIZE.height), ..panel }.intersection(context.body);
    let gap = u16::from(panel.height >= 14);
    let [text, keypad, rest] =
        Layout::vertical([Length(5 + gap), Length(4 + gap), Fill(1)]).areas(panel);
    surface.render(wrapped(verdict(drawing, context)), text);
    draw_keypad(surface, keypad);
    tools::draw(
        surface,
        &TOOLS,
        Scope::Editor,
        Rect { width: PANEL_WIDTH, ..rest }.intersection(panel),
        context,
    );
}

fn hand_line(hand: &[Digit], is_chosen: bool, context: &Context) -> Line<'static> {
    let theme = context.theme;
    let label =
        if is_chosen { theme.span(Tone::SELECTED, "► Hand ") } else { theme.strong("  Hand ") };
    let mut line = Line::from(label);
    line.extend(
        hand.iter().map(|&digit| theme.span(Tone::Bold(Ink::Digit(digit)), format!(" {digit}"))),
    );
    line + if is_chosen {
        theme.accent(" _")
    } else {
        theme.dim(if hand.is_empty() { " empty" } else { "" })
    }
}

fn draw_keypad(surface: &mut Surface, area: Rect) {
    let digits: Vec<_> = (0..).map_while(Digit::new).collect();
    for (digits, row) in digits.chunks(5).zip(area.rows().step_by(2)) {
        for (&digit, x) in digits.iter().zip((row.x..).step_by(4)) {
            let key = Rect { x, width: 3, ..row }.intersection(area);
            let theme = surface.theme;
            let [left, right] = if theme.has_pixels() { [' ', ' '] } else { ['[', ']'] };
            surface.clear(key, Ink::Card);
            surface.line(
                theme.dim(left)
                    + theme.span(Tone::Bold(Ink::Digit(digit)), digit)
                    + theme.dim(right),
                centred(key, 3, 1),
            );
            surface.hotspot(key, Click::Item(Target::Digit(digit).number()));
        }
    }
}

fn verdict(drawing: &StackDrawing, context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let puzzle = match drawing.start() {
        Ok(puzzle) => puzzle,
        Err(_) if drawing.hand.is_empty() => {
            return vec![
                theme.dim("Type digits onto the stacks, and those to push into the hand.").into(),
            ];
        }
        Err(why) => return vec![theme.bad(why.split(';').next().unwrap_or_default()).into()],
    };
    match context.verdicts.of_puzzle(&puzzle) {
        None => vec![theme.dim("solving…").into()],
        Some(Verdict::Unsolvable) => vec![theme.bad("no pushes clear the board").into()],
        Some(Verdict::Undecided { best: None, .. }) => {
            vec![theme.gold("too hard for the solver to decide").into()]
        }
        Some(Verdict::Undecided { best: Some(best), .. }) => {
            vec![theme.gold(format!("clears for {}; best not proven", best.score())).into()]
        }
        Some(Verdict::Optimal { best, clearings }) => {
            let mut game = puzzle.game();
            let waves = best
                .positions()
                .iter()
                .filter_map(|&it| game.push(it).ok())
                .map(|it| it.waves().len())
                .max();
            let stacks = best.positions().iter().map(|&it| context.config.numbering.number(it));
            vec![
                theme.good(format!("best {}", best.score())).into(),
                theme
                    .dim(format!(
                        "{}, {}",
                        counted(clearings, "clearing"),
                        counted(waves.unwrap_or(0), "wave")
                    ))
                    .into(),
                theme.field("Push onto ", joined(stacks, " ")),
            ]
        }
    }
}
