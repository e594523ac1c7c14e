//! Drawing a puzzle of Push and Pop.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::{Canvas, Response, appraised};
use crate::app::model::content::{Drawing, Pile, StackDrawing};
use crate::app::model::play::Visibility;
use crate::app::settings::{Action, Key, Scope};
use crate::app::text::{counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Topic, refuse};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::screens::edit::tools;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::stacks::{self, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, KeyHint, Rank, Surface, centred, wrapped};
use crate::pipes::Side;
use crate::push_pop::puzzle::solver::Verdict;
use crate::push_pop::{Digit, Position, Rules};

const SIDE: u8 = Rules::STANDARD.size();

#[derive(Default)]
pub struct PuzzleCanvas {
    /// It stays where it is while the hand is chosen.
    stack: Position,
    is_on_hand: bool,
}

/// What can be clicked.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Pile(Pile),
    Digit(Digit),
}

impl Target {
    fn all() -> impl Iterator<Item = Self> {
        let piles = Rules::STANDARD.positions().map(Pile::Stack).chain([Pile::Hand]);
        piles.map(Self::Pile).chain(Digit::all().map(Self::Digit))
    }

    fn number(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

impl PuzzleCanvas {
    const fn pile(&self) -> Pile {
        if self.is_on_hand { Pile::Hand } else { Pile::Stack(self.stack) }
    }

    const fn choose(&mut self, pile: Pile) {
        self.is_on_hand = matches!(pile, Pile::Hand);
        if let Pile::Stack(position) = pile {
            self.stack = position;
        }
    }

    /// The hand lies above the top row.
    fn step(&mut self, side: Side) {
        let (row, column) = (self.stack.get() / SIDE, self.stack.get() % SIDE);
        let (row, column) = match side {
            Side::Down if self.is_on_hand => (0, column),
            _ if self.is_on_hand => return,
            Side::Up if row == 0 => return self.choose(Pile::Hand),
            Side::Up => (row - 1, column),
            Side::Down => ((row + 1).min(SIDE - 1), column),
            Side::Left => (row, column.saturating_sub(1)),
            Side::Right => (row, (column + 1).min(SIDE - 1)),
        };
        self.choose(Pile::Stack(Position::new(row * SIDE + column)));
    }
}

impl Canvas for PuzzleCanvas {
    type Drawing = StackDrawing;
    const NAME: &str = "Puzzle editor";
    const HELP: &Topic = &topics::PUZZLE_EDITOR;
    const LEAST_SIZE: Size = LEAST_SIZE;
    const SHOWS_ANSWER: bool = true;

    fn hints() -> Vec<KeyHint> {
        vec![
            KeyHint::group(&Action::ARROWS, "move", Rank::Middle),
            KeyHint::fixed("0-9", "add a digit", Rank::High),
            KeyHint::new(Action::Erase, "erase", Rank::High),
            KeyHint::new(Action::NextTile, "hand or board", Rank::Middle),
        ]
    }

    fn measure(drawing: &StackDrawing) -> String {
        counted(drawing.hand.len(), "push")
    }

    fn draw(&self, drawing: &StackDrawing, surface: &mut Surface, context: &Context) {
        draw_all(drawing, self.pile(), surface, context);
    }

    fn handle(
        &mut self,
        input: Input,
        drawing: &StackDrawing,
        _: &Context,
    ) -> Response<StackDrawing> {
        let target = match input {
            Input::Item(number) => Target::all().nth(number),
            Input::Key(key) => {
                Key::from(key).character().and_then(Digit::from_char).map(Target::Digit)
            }
            Input::Action(Action::Erase) => {
                return Response::of(drawing.clone().popped(self.pile()));
            }
            Input::Action(Action::Choose | Action::PickUp) => {
                return Response::Requests(refuse("Type a digit, or click one, to put it here"));
            }
            Input::Action(Action::NextTile | Action::PreviousTile) => {
                self.is_on_hand = !self.is_on_hand;
                None
            }
            Input::Action(action) => {
                action.arrow().into_iter().for_each(|side| self.step(side));
                return Response::Pass(action);
            }
            _ => None,
        };
        match target {
            Some(Target::Digit(digit)) => {
                return Response::of(drawing.clone().pushed(self.pile(), digit));
            }
            Some(Target::Pile(pile)) => self.choose(pile),
            None => {}
        }
        Response::NOTHING
    }
}

const PANEL_WIDTH: u16 = 20;
const LEAST_SIZE: Size = Size::new(38 + PANEL_WIDTH, 12);
const TOOLS: [(Action, &str); 4] = [
    (Action::Erase, "erase"),
    (Action::PlayTest, "test"),
    (Action::Code, "code"),
    (Action::SaveAs, "save as"),
];

fn draw_all(drawing: &StackDrawing, chosen: Pile, surface: &mut Surface, context: &Context) {
    let (layout, theme) =
        (StacksLayout::fit(Rules::STANDARD, Visibility::Open, context.body), context.theme);
    let click = |pile| Click::Item(Target::Pile(pile).number());
    let cursor = if let Pile::Stack(position) = chosen { Some(position) } else { None };
    let scene = Scene { cursor, ..Scene::still(&drawing.stacks, context.config.numbering) };
    stacks::draw(surface, &layout.grid, &scene);
    for position in Rules::STANDARD.positions() {
        surface.hotspot(layout.grid.cell(position), click(Pile::Stack(position)));
    }
    let label = if cursor.is_none() {
        theme.span(Tone::SELECTED, "► Hand")
    } else {
        theme.strong("  Hand")
    };
    stacks::draw_queue(surface, layout.header, label, &drawing.hand);
    surface.hotspot(layout.header, click(Pile::Hand));
    if let Some(label) = surface.selected_in(layout.header) {
        surface.choose(label);
    }

    let column = layout.panel.unwrap_or_default().union(layout.score);
    let top = Length(u16::from(layout.header.height > 1) * (layout.header.height + 1));
    let [_, panel] = Layout::vertical([top, Fill(1)]).areas(column);
    let gap = u16::from(panel.height >= 14);
    let [text, keypad, rest] =
        Layout::vertical([Length(5 + gap), Length(4 + gap), Fill(1)]).areas(panel);
    surface.render(wrapped(verdict(drawing, text.width, context)), text);
    draw_keypad(surface, keypad);
    tools::draw(
        surface,
        &TOOLS,
        Scope::Editor,
        Rect { width: PANEL_WIDTH, ..rest }.intersection(panel),
        context,
    );
}

fn draw_keypad(surface: &mut Surface, area: Rect) {
    let digits: Vec<_> = Digit::all().collect();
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

fn verdict(drawing: &StackDrawing, width: u16, context: &Context) -> Vec<Line<'static>> {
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
    match context.analysis.of_puzzle(&puzzle) {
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
            let best = theme.good(format!("best {}", best.score()));
            let mut lines = appraised(best, Some(puzzle.into()), width, context);
            let clearings = clearings.map(|count| counted(count, "clearing"));
            let counts = clearings.into_iter().chain([counted(waves.unwrap_or(0), "wave")]);
            lines.extend([
                theme.dim(joined(counts, ", ")).into(),
                theme.field("Push onto ", joined(stacks, " ")),
            ]);
            lines
        }
    }
}
