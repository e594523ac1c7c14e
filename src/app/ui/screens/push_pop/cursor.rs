//! What puzzles and games on a list add to the picking of a stack: triggers, hints and `-1`.

use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::picker::StackPicker;
use super::view::{Aim, GameView};
use crate::app::model::play::Session;
use crate::app::settings::{Action, Key};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Capture, Input, Request, Stroke};
use crate::app::ui::screens::play::{AwaitedHint, Intent, Taken};
use crate::app::ui::widgets::{KeyHint, Rank};
use crate::history::Play;
use crate::push_pop::{Game, Position, Push, Rules, cascades};

pub struct StackCursor {
    pub picker: StackPicker,
    shows_triggers: bool,
    /// `-` was typed, and `1` would quit.
    has_minus: bool,
    awaited_hint: Option<AwaitedHint>,
}

impl StackCursor {
    pub const fn new(position: Position, rules: Rules, context: &Context) -> Self {
        let picker = StackPicker::new(position, rules, context);
        Self { picker, shows_triggers: false, has_minus: false, awaited_hint: None }
    }

    pub const fn show(&self, view: &mut GameView<'_>) {
        (view.cursor, view.aim) = (Some(self.picker.position), self.picker.aim);
        view.shows_triggers = self.shows_triggers;
    }

    /// They open on the best one.
    pub fn toggle_triggers(&mut self, game: &Game) {
        (self.shows_triggers, self.picker.aim) = (!self.shows_triggers, Aim::Resting);
        if self.shows_triggers {
            self.aim_at_trigger(0, game);
        }
    }

    /// Any other input ends the wait for a hint, or for the `1` of `-1`.
    pub fn notice(&mut self, input: &Input) {
        if matches!(input, Input::Action(_) | Input::Item(_) | Input::Pointer(Stroke::Press, _)) {
            self.has_minus = false;
        }
        self.awaited_hint = self.awaited_hint.and_then(|awaited| awaited.after(input));
    }

    /// `None` unless `input` is meant for the cursor.
    pub fn interpret<S: Session<Game: Play<Move = Position, Outcome = Push>>>(
        &mut self,
        input: &Input,
        game: &Game,
    ) -> Option<Intent<S>> {
        match *input {
            Input::Action(Action::Choose) if self.awaited_hint.is_some() => {
                self.awaited_hint = Some(AwaitedHint::ToPlay);
            }
            Input::Action(Action::Back | Action::Triggers) if self.shows_triggers => {
                self.toggle_triggers(game);
            }
            Input::Action(Action::NextTrigger) if self.shows_triggers => {
                let StackPicker { aim, position, .. } = self.picker;
                let drawn = aim.among(position, &cascades::triggers(game.stacks()));
                self.aim_at_trigger(drawn.map_or(0, |index| index + 1), game);
            }
            // `-1` quits, as in the original assignment.
            Input::Key(key) if self.has_minus && Key::from(key).character() == Some('1') => {
                return Some(Intent::Requests(vec![Request::Quit(Some(game.score()))]));
            }
            Input::Key(key) if self.has_minus || Key::from(key).character() == Some('-') => {
                self.has_minus = !self.has_minus;
            }
            // The list of triggers is numbered for clicks after the stacks.
            Input::Item(item) | Input::Pointed(item)
                if let Some(index) = item.checked_sub(game.rules().positions().len()) =>
            {
                self.aim_at_trigger(index, game);
            }
            _ => return Some(self.picker.read(input)?.map_or_else(Intent::refuse, Intent::play)),
        }
        Some(Intent::NOTHING)
    }

    /// Goes to the stack of a push, and gives the animation of its cascade.
    pub fn follow<S: Session<Game: Play<Move = Position, Outcome = Push>>>(
        &mut self,
        step: Taken<S>,
        game: &Game,
        context: &Context,
    ) -> CascadeAnimation {
        // They end with the game, so that a puzzle's next try starts without that help.
        self.shows_triggers &= !game.is_over();
        // The board is new, and a cascade that is drawn would hide what it has become.
        if self.shows_triggers {
            self.picker.aim = Aim::Resting;
        }
        let Taken::Move(position, push) = step else { return CascadeAnimation::default() };
        self.picker.position = position;
        CascadeAnimation::start(push, context)
    }

    pub fn await_hint(&mut self) {
        self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
    }

    /// Goes to a hint that was awaited. Gives its stack if Enter was meant for it.
    pub fn follow_hint(&mut self, hinted: Option<Position>) -> Option<Position> {
        let (awaited, position) = self.awaited_hint.take().zip(hinted)?;
        self.picker.aim_at(position);
        self.shows_triggers = false;
        (awaited == AwaitedHint::ToPlay).then_some(position)
    }

    pub const fn capture(&self) -> Capture {
        if self.has_minus { Capture::Everything } else { Capture::Nothing }
    }

    pub fn prompt(&self, context: &Context) -> Option<Line<'static>> {
        self.has_minus.then(|| context.theme.gold("Type 1 to quit; any other key cancels").into())
    }

    pub fn hints(&self, is_over: bool) -> Vec<KeyHint> {
        let next = KeyHint::new(Action::NextTrigger, "next trigger", Rank::Middle);
        self.picker.hints(is_over).into_iter().chain([next.when(self.shows_triggers)]).collect()
    }

    pub fn back_hint(&self) -> KeyHint {
        KeyHint::back(if self.shows_triggers { "close" } else { "back" })
    }

    /// Past the last, it starts again.
    fn aim_at_trigger(&mut self, index: usize, game: &Game) {
        if let Some(push) = cascades::triggers(game.stacks()).iter().cycle().nth(index) {
            (self.picker.position, self.picker.aim) = (push.position(), Aim::Trigger(push.digit()));
        }
    }
}
