//! How a player names a stack, by the cursor, by its number or by a click, and looks at the triggers.

use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::view::{Aim, GameView};
use crate::app::model::play::Session;
use crate::app::settings::{Action, Key, Numbering};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Capture, Input, Request, Stroke};
use crate::app::ui::screens::play::{AwaitedHint, Intent, Taken};
use crate::app::ui::widgets::{KeyHint, Rank};
use crate::history::Play;
use crate::pipes::{self, Side};
use crate::push_pop::{Digit, Game, Position, Push, PushError, Rules, cascades};

pub struct StackCursor {
    position: Position,
    aim: Aim,
    shows_triggers: bool,
    rules: Rules,
    numbering: Numbering,
    /// `-` was typed, and `1` would quit.
    has_minus: bool,
    awaited_hint: Option<AwaitedHint>,
}

impl StackCursor {
    pub const fn new(position: Position, rules: Rules, context: &Context) -> Self {
        let numbering = context.config.numbering.under(rules);
        Self {
            position,
            aim: Aim::Resting,
            shows_triggers: false,
            rules,
            numbering,
            has_minus: false,
            awaited_hint: None,
        }
    }

    pub const fn aim_at(&mut self, position: Position) {
        (self.position, self.aim) = (position, Aim::Stack);
    }

    pub const fn show(&self, view: &mut GameView<'_>) {
        (view.cursor, view.aim) = (Some(self.position), self.aim);
        view.shows_triggers = self.shows_triggers;
    }

    /// They open on the best one.
    pub fn toggle_triggers(&mut self, game: &Game) {
        (self.shows_triggers, self.aim) = (!self.shows_triggers, Aim::Resting);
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
            Input::Action(Action::Choose | Action::PickUp) => {
                return Some(Intent::play(Some(self.position)));
            }
            Input::Action(action) if let Some(side) = action.arrow() => self.step(side),
            Input::Action(Action::Back | Action::Triggers) if self.shows_triggers => {
                self.toggle_triggers(game);
            }
            Input::Action(Action::NextTrigger) if self.shows_triggers => {
                let drawn = self.aim.among(self.position, &cascades::triggers(game.stacks()));
                self.aim_at_trigger(drawn.map_or(0, |index| index + 1), game);
            }
            Input::Key(key) => return Some(self.type_key(key.into(), game)),
            // The list of triggers is numbered for clicks after the stacks.
            Input::Item(item) | Input::Pointed(item)
                if let Some(index) = item.checked_sub(self.rules.positions().len()) =>
            {
                self.aim_at_trigger(index, game);
            }
            Input::Item(index) => {
                return Some(self.push_at_once(self.rules.positions().nth(index)));
            }
            Input::Pointed(index) => self.aim_at(self.rules.positions().nth(index)?),
            _ => return None,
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
            self.aim = Aim::Resting;
        }
        let Taken::Move(position, push) = step else { return CascadeAnimation::default() };
        self.position = position;
        CascadeAnimation::start(push, context)
    }

    pub fn await_hint(&mut self) {
        self.awaited_hint.get_or_insert(AwaitedHint::ToShow);
    }

    /// Goes to a hint that was awaited. Gives its stack if Enter was meant for it.
    pub fn follow_hint(&mut self, hinted: Option<Position>) -> Option<Position> {
        let (awaited, position) = self.awaited_hint.take().zip(hinted)?;
        self.aim_at(position);
        self.shows_triggers = false;
        (awaited == AwaitedHint::ToPlay).then_some(position)
    }

    /// Calls the stack by the number that it has on screen.
    pub fn explain(&self, error: PushError) -> String {
        match error {
            PushError::Full(it) => {
                PushError::Full(Position::new(self.numbering.number(it))).to_string()
            }
            other => other.to_string(),
        }
    }

    pub const fn capture(&self) -> Capture {
        if self.has_minus { Capture::Everything } else { Capture::Nothing }
    }

    pub fn prompt(&self, context: &Context) -> Option<Line<'static>> {
        self.has_minus.then(|| context.theme.gold("Type 1 to quit; any other key cancels").into())
    }

    /// The keys that name stacks. Past nine stacks, one digit no longer names one.
    pub fn number_keys(&self) -> Option<&'static str> {
        (self.rules.size() == Rules::STANDARD.size()).then_some(self.numbering.keys())
    }

    pub fn hints(&self, is_over: bool) -> Vec<KeyHint> {
        let digits =
            self.number_keys().map(|it| KeyHint::fixed(it, "push", Rank::High).when(!is_over));
        let rank = if digits.is_some() { Rank::Middle } else { Rank::High };
        let choose =
            KeyHint::new(Action::Choose, if is_over { "choose" } else { "push here" }, rank);
        digits
            .into_iter()
            .chain([KeyHint::group(&Action::ARROWS, "move", Rank::Middle), choose])
            .chain([KeyHint::new(Action::NextTrigger, "next trigger", Rank::Middle)
                .when(self.shows_triggers)])
            .collect()
    }

    pub fn back_hint(&self) -> KeyHint {
        KeyHint::back(if self.shows_triggers { "close" } else { "back" })
    }

    /// Past the last, it starts again.
    fn aim_at_trigger(&mut self, index: usize, game: &Game) {
        if let Some(push) = cascades::triggers(game.stacks()).iter().cycle().nth(index) {
            (self.position, self.aim) = (push.position(), Aim::Trigger(push.digit()));
        }
    }

    fn push_at_once<S: Session<Game: Play<Move = Position>>>(
        &mut self,
        position: Option<Position>,
    ) -> Intent<S> {
        if position.is_some() {
            self.aim = Aim::Resting;
        }
        Intent::play(position)
    }

    fn step(&mut self, side: Side) {
        let size = self.rules.size();
        let neighbour = |size: pipes::Size| size.cell(self.position.get()).neighbour(side, size);
        let next = pipes::Size::new(size).and_then(neighbour);
        self.aim_at(next.map_or(self.position, |it| Position::new(it.row() * size + it.column())));
    }

    fn type_key<S: Session<Game: Play<Move = Position, Outcome = Push>>>(
        &mut self,
        key: Key,
        game: &Game,
    ) -> Intent<S> {
        let (typed, had_minus) = (key.character(), self.has_minus);
        self.has_minus = !had_minus && typed == Some('-');
        match typed.and_then(Digit::from_char) {
            // `-1` quits, as in the original assignment.
            Some(digit) if had_minus && digit.get() == 1 => {
                Intent::Requests(vec![Request::Quit(Some(game.score()))])
            }
            Some(_) if had_minus => Intent::NOTHING,
            Some(_) if self.number_keys().is_none() => {
                Intent::refuse("On this board, use the arrows or the mouse")
            }
            Some(digit) if self.numbering.position(digit).is_none() => {
                Intent::refuse(PushError::NoSuchStack(Position::new(digit.get())))
            }
            digit => self.push_at_once(digit.and_then(|digit| self.numbering.position(digit))),
        }
    }
}
