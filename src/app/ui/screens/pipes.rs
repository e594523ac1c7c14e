//! What Roll the Ball adds to the play screen.

mod animation;
mod cursor;
mod panel;
mod review;

use std::time::Duration;

use ratatui::layout::{Position, Rect, Size};
use ratatui::text::Line;

use self::animation::Animation;
use self::cursor::TileCursor;
use super::dialogs::{Focus, topics};
use super::play::{AwaitedHint, Intent, OwnKeys, PlayScreen, Playable, Profile, Taken};
use crate::app::model::content::Kind;
use crate::app::model::play::{Hint, LevelSession, Session};
use crate::app::model::progress::{Change, Steering};
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Input, Pending, Properties, Stroke};
use crate::app::ui::widgets::board::{self, BoardLayout, Scene};
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::pipes::{self, Board, Cell, Side, Slide, SlideError};

pub struct LevelPlay {
    cursor: TileCursor,
    animation: Animation,
    awaited_hint: Option<AwaitedHint>,
    /// The last input dragged the tile to where it is, so that it need not glide there.
    is_dragged: bool,
    /// Before the last step.
    was_solved: bool,
}

fn layout(size: pipes::Size, context: &Context) -> (BoardLayout, Option<Rect>) {
    BoardLayout::with_panel(size, context.body, context.theme, 24, 30)
}

fn properties(board: &Board) -> Properties {
    let least_size = Size::new(36, BoardLayout::smallest(board.size()).area().height.max(9));
    let topic =
        if board.grid().twists().next().is_some() { &topics::TWISTS } else { &topics::PIPES };
    Properties { help: Some(topic), least_size, ..Properties::PAGE }
}

fn hinted_slide(session: &LevelSession, context: &Context) -> Option<Slide> {
    session.hint(&context.analysis).and_then(Hint::next_slide)
}

fn intent(slide: Result<Option<Slide>, SlideError>) -> Intent<LevelSession> {
    slide.map_or_else(Intent::refuse, Intent::play)
}

impl LevelPlay {
    fn point(
        &mut self,
        stroke: Stroke,
        at: Position,
        board: &Board,
        context: &Context,
    ) -> Intent<LevelSession> {
        let layout = layout(board.size(), context).0;
        if stroke == Stroke::Press {
            return intent(self.cursor.press(at, layout, board));
        }
        let slides = self.cursor.drag(at, layout, board);
        let click = if stroke == Stroke::Release { self.cursor.release(board) } else { Ok(None) };
        self.is_dragged = !slides.is_empty();
        if self.is_dragged { Intent::Play(slides) } else { intent(click) }
    }

    fn act(
        &mut self,
        action: Action,
        session: &mut LevelSession,
        context: &Context,
    ) -> Intent<LevelSession> {
        use Action::{Choose, Hint, HoldGap, PickUp, Route};
        let (board, cell) = (*session.board(), self.cursor.cell());
        let (side, holds_gap) =
            (action.arrow().or(action.slide()), self.cursor.steering() == Steering::Gap);
        let is_own = side.is_some() || matches!(action, Choose | Hint | HoldGap | PickUp | Route);
        match action {
            Action::Back if self.cursor.put_down() => {}
            _ if !is_own => return Intent::Standard(action),
            _ if board.is_solved() => return Intent::refuse(SlideError::Solved),
            Hint => {
                session.ask_for_hint();
                self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
            }
            Route => session.toggle_route(),
            HoldGap if self.cursor.hold_gap(&board) => {}
            HoldGap => return Intent::refuse("There is no free cell"),
            Choose if self.awaited_hint.is_some() => self.awaited_hint = Some(AwaitedHint::ToPlay),
            Choose
                if let Some(slide) =
                    hinted_slide(session, context).filter(|&it| self.cursor.is_aimed_at(it)) =>
            {
                return Intent::play(Some(slide));
            }
            Choose if holds_gap => {
                return Intent::refuse("Press an arrow to slide a tile into the gap");
            }
            Choose => return intent(self.cursor.click(cell, &board)),
            PickUp => return intent(self.cursor.pick_up(&board).map(|()| None)),
            _ if let Some(side) = side.filter(|_| holds_gap) => {
                return fill_gap(&board, cell, side);
            }
            _ if let Some(side) = action.slide() => {
                return Intent::play(Some(Slide::new(cell, side)));
            }
            _ => return Intent::play(side.and_then(|side| self.cursor.arrow(side, &board))),
        }
        Intent::NOTHING
    }

    /// A solve lets go of the gap, and going back from it takes hold again.
    fn regrip(&mut self, board: &Board, context: &Context) {
        let holds_gap = self.cursor.steering() == Steering::Gap
            || (self.was_solved && context.progress.steering == Steering::Gap);
        self.cursor.put_down();
        if holds_gap && !board.is_solved() {
            self.cursor.hold_gap(board);
        }
    }
}

/// It is the tile that goes the arrow's way, and not the gap, which a refusal must make plain.
fn fill_gap(board: &Board, gap: Cell, side: Side) -> Intent<LevelSession> {
    match board.slides().find(|slide| (slide.to(), slide.towards()) == (gap, side)) {
        None => Intent::refuse(format!("No tile can slide {side} into the gap")),
        slide => Intent::play(slide),
    }
}

impl Playable for LevelPlay {
    type Session = LevelSession;

    const PROFILE: Profile = Profile {
        game: Kind::Level.game(),
        noun: "level",
        scope: Scope::Pipes,
        not_over: "Solve the level first",
        goal: "Solve the level",
        redo: Rank::Middle,
        restart: Rank::Middle,
    };

    fn new(session: &LevelSession, context: &Context) -> Self {
        let (cursor, animation) =
            (TileCursor::new(session, context.progress.steering), Animation::none(context));
        Self {
            cursor,
            animation,
            awaited_hint: None,
            is_dragged: false,
            was_solved: session.is_over(),
        }
    }

    fn interpret(
        &mut self,
        input: Input,
        session: &mut LevelSession,
        context: &Context,
    ) -> Intent<LevelSession> {
        match input {
            Input::Action(action) => self.act(action, session, context),
            Input::Pointer(stroke, at) if !session.is_over() => {
                self.point(stroke, at, session.board(), context)
            }
            _ => Intent::NOTHING,
        }
    }

    /// Takes the cursor to a hint that has just come, and on to any better one.
    fn update(&mut self, session: &mut LevelSession, context: &Context) -> Intent<LevelSession> {
        self.cursor.let_go_unless_on(layout(session.board().size(), context).0);
        session.learn(&context.analysis);
        let (awaited, slide) = (self.awaited_hint, hinted_slide(session, context));
        let played = slide.filter(|_| awaited == Some(AwaitedHint::ToPlay));
        if played.is_some() || !session.is_seeking_hint(&context.analysis) {
            self.awaited_hint = None;
        }
        if let Some(slide) = awaited.and(slide) {
            self.cursor.aim(slide);
        }
        Intent::play(played)
    }

    fn follow(&mut self, step: Taken<LevelSession>, session: &mut LevelSession, context: &Context) {
        let (board, is_dragged) = (session.board(), std::mem::take(&mut self.is_dragged));
        let slide = match step {
            Taken::Move(slide, ()) => Some(slide),
            Taken::Undo(slide) => Some(slide.reversed()),
            Taken::Jump => None,
        };
        if !matches!(step, Taken::Move(..)) {
            self.regrip(board, context);
        }
        if let Some(slide) = slide.filter(|_| !is_dragged || board.is_solved()) {
            self.cursor.follow(slide, board);
        }
        self.animation = Animation::start(slide.filter(|_| !is_dragged), board, context);
        self.was_solved = board.is_solved();
    }

    fn notice(&mut self, input: &Input) {
        self.awaited_hint = self.awaited_hint.and_then(|awaited| awaited.after(input));
        if matches!(input, Input::Action(_)) {
            self.cursor.let_go();
        }
    }

    /// The next level starts the way that the last slide was made.
    fn preference(&self, context: &Context) -> Option<Change> {
        let steering = self.cursor.steering();
        (steering != context.progress.steering).then_some(Change::Steering(steering))
    }

    fn properties(&self, session: &LevelSession) -> Properties {
        properties(session.start())
    }

    fn pending(&self, session: &LevelSession, context: &Context) -> Pending {
        let mut jobs = session.searches(&context.analysis);
        jobs.extend(context.analysis.endpoint_fix(session.start()).err());
        Pending { jobs, redraw_in: None }
    }

    fn animation_left(&self, context: &Context) -> Duration {
        self.animation.left(context)
    }

    fn draw(screen: &PlayScreen<Self>, surface: &mut Surface, context: &Context) {
        let (session, board) = (&screen.session, screen.session.board());
        let ((layout, panel), mut scene) =
            (layout(board.size(), context), Scene::still(*board.grid()));
        if board.is_solved() {
            scene.roll = 1.0;
        } else {
            screen.playable.cursor.show(&mut scene, board);
            scene.hint = hinted_slide(session, context);
            scene.route = session.route(&context.analysis).unwrap_or_default();
        }
        screen.playable.animation.show(&mut scene, context);
        board::draw(surface, &layout, &scene);
        screen.draw_panel(surface, panel, context);
    }

    fn result_buttons(screen: &PlayScreen<Self>, context: &Context) -> Vec<Button> {
        screen.solved_buttons(["Next level", "Watch solution"], context)
    }

    fn key_hints(screen: &PlayScreen<Self>, context: &Context) -> OwnKeys {
        let (start, cursor, is_solved) =
            (screen.session.start(), &screen.playable.cursor, screen.session.is_over());
        let (holds_tile, holds_gap) = (cursor.is_holding(), cursor.steering() == Steering::Gap);
        let is_pointing = !is_solved && !holds_tile && !holds_gap;
        let arrows = if holds_tile || holds_gap { "slide" } else { "move" };
        let (gap, gap_rank) =
            if holds_gap { ("next gap", Rank::High) } else { ("hold gap", Rank::Middle) };
        let choose = if is_solved {
            Focus::CHOOSE
        } else {
            KeyHint::new(Action::Choose, "slide", Rank::High)
        };
        let moving = vec![
            KeyHint::group(&Action::ARROWS, arrows, if is_solved { Rank::Low } else { Rank::High }),
            choose.when(!holds_tile && !holds_gap),
            KeyHint::new(Action::PickUp, "pick up", Rank::Low).when(is_pointing),
            KeyHint::new(Action::HoldGap, gap, gap_rank).when(!is_solved),
            KeyHint::group(&Action::SLIDES, "slide at once", Rank::Low).when(is_pointing),
        ];
        let can_hint = !is_solved && context.analysis.obstacle(start).is_none();
        let can_watch = screen.is_after_first_try(context)
            || (is_solved && context.analysis.shortest_way(start).is_some_and(|it| !it.is_empty()));
        let helping = vec![
            KeyHint::new(Action::Hint, "hint", Rank::High).when(can_hint),
            KeyHint::new(Action::Route, "route", Rank::Middle).when(can_hint),
            KeyHint::new(Action::Watch, "solution", Rank::Middle).when(can_watch),
        ];
        let back = if holds_gap {
            "let go"
        } else if holds_tile {
            "put down"
        } else {
            "back"
        };
        OwnKeys {
            moving,
            next: ("next level", Rank::Middle),
            helping,
            last: Vec::new(),
            back: KeyHint::back(back),
        }
    }

    fn status(screen: &PlayScreen<Self>, context: &Context) -> Option<Line<'static>> {
        layout(screen.session.board().size(), context)
            .1
            .is_none()
            .then(|| screen.in_one_line(context))
    }
}
