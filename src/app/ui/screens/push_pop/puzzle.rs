//! A puzzle of Push and Pop: its keys, its goal and stars, its hint, and how it ended.

use std::time::Duration;

use ratatui::layout::Offset;
use ratatui::text::Line;

use super::cascade::CascadeAnimation;
use super::cursor::StackCursor;
use super::panel::{Commentary, triggers_footnote};
use super::view::GameView;
use crate::app::model::content::{Kind, Measure};
use crate::app::model::play::{Assistance, PuzzleHint, PuzzleSession, Session, Visibility};
use crate::app::settings::{Action, Scope};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{DOUBLE_PRESS, FRAME, Input, Pending, Phase, Properties};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::screens::play::{
    Intent, OwnKeys, PlayScreen, Playable, Profile, Taken, Warning,
};
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::stacks::StacksLayout;
use crate::app::ui::widgets::{Button, Gauge, KeyHint, Rank, Surface, concat};
use crate::push_pop::puzzle::Puzzle;
use crate::push_pop::{Digit, Game, Position, PushError, Rules, Score};
use crate::stars::Stars;

/// Where the cursor starts.
const CENTRE: Position = Position::new(4);

pub struct PuzzlePlay {
    pub(super) cursor: StackCursor,
    cascade: CascadeAnimation,
    /// The last action was an undo that a hint had asked for.
    is_led_back: bool,
    opened_at: Duration,
}

pub(super) fn properties() -> Properties {
    let least_size = StacksLayout::least_size(Rules::STANDARD, Visibility::Open);
    Properties { help: Some(&topics::PUZZLES), least_size, ..Properties::PAGE }
}

/// The digits that are still to be pushed.
pub(super) fn hand(game: &Game) -> Vec<Digit> {
    Puzzle::rest_of(game).map(|rest| rest.hand().to_vec()).unwrap_or_default()
}

impl PuzzlePlay {
    fn ask_for_hint(&mut self, session: &mut PuzzleSession) {
        session.ask_for_hint();
        self.cursor.await_hint();
    }
}

impl Playable for PuzzlePlay {
    type Session = PuzzleSession;

    const PROFILE: Profile = Profile {
        game: Kind::Puzzle.game(),
        noun: "puzzle",
        scope: Scope::Puzzle,
        not_over: "Play out the hand first",
        goal: "Clear the board",
        redo: Rank::High,
        restart: Rank::High,
    };

    fn new(session: &PuzzleSession, context: &Context) -> Self {
        let last = session.history().moves().last().unwrap_or(CENTRE);
        let cursor = StackCursor::new(last, Rules::STANDARD, context);
        Self {
            cursor,
            cascade: CascadeAnimation::default(),
            is_led_back: false,
            opened_at: context.now,
        }
    }

    fn interpret(
        &mut self,
        input: Input,
        session: &mut PuzzleSession,
        context: &Context,
    ) -> Intent<PuzzleSession> {
        // A second press on the menu or on Next could spend a whole hand, and so lose.
        let is_press =
            matches!(input, Input::Action(Action::Choose | Action::PickUp) | Input::Item(_));
        if is_press && session.info.is_assigned() && context.now < self.opened_at + DOUBLE_PRESS {
            return Intent::NOTHING;
        }
        if let Some(intent) = self.cursor.interpret(&input, session.game()) {
            return intent;
        }
        match input {
            Input::Action(Action::Triggers) if session.is_over() => {
                Intent::refuse("No pushes are left")
            }
            Input::Action(Action::Triggers) => {
                session.mark_assisted();
                self.cursor.toggle_triggers(session.game());
                Intent::NOTHING
            }
            Input::Action(Action::Hint) if session.is_finished() => {
                Intent::refuse("The puzzle is solved")
            }
            Input::Action(Action::Hint) => {
                self.ask_for_hint(session);
                Intent::NOTHING
            }
            Input::Action(action) => {
                let hint = session.hint(&context.analysis);
                self.is_led_back =
                    action == Action::Undo && matches!(hint, Some(PuzzleHint::TakeBack(_)));
                Intent::Standard(action)
            }
            _ => Intent::NOTHING,
        }
    }

    fn update(&mut self, session: &mut PuzzleSession, context: &Context) -> Intent<PuzzleSession> {
        session.learn(&context.analysis);
        Intent::play(match session.hint(&context.analysis) {
            Some(PuzzleHint::Awaits(_)) => None,
            Some(PuzzleHint::Push(position)) => self.cursor.follow_hint(Some(position)),
            _ => self.cursor.follow_hint(None),
        })
    }

    fn follow(
        &mut self,
        step: Taken<PuzzleSession>,
        session: &mut PuzzleSession,
        context: &Context,
    ) {
        self.cascade = self.cursor.follow(step, session.game(), context);
        if std::mem::take(&mut self.is_led_back) {
            self.ask_for_hint(session);
        }
    }

    fn notice(&mut self, input: &Input) {
        self.cursor.notice(input);
    }

    fn warning(action: Action, session: &PuzzleSession, context: &Context) -> Option<Warning> {
        let warning = match action {
            Action::Review if session.is_stuck() => Warning {
                question: "Review this try?",
                cost: "It shows a better push, so it counts as a hint.".into(),
                button: "Review",
            },
            Action::Triggers if !session.is_over() => Warning {
                question: "Show the triggers?",
                cost: "In a puzzle they count as a hint, which costs the third star.".into(),
                button: "Show",
            },
            _ => return None,
        };
        let answer = session.answer().filter(|_| session.assistance() == Assistance::Unassisted)?;
        context.progress.mark_for_seeing(answer).and(Some(warning))
    }

    fn explain(&self, refusal: PushError) -> String {
        if refusal == PushError::Over {
            "No pushes are left".to_owned()
        } else {
            self.cursor.picker.explain(refusal)
        }
    }

    fn properties(&self, _: &PuzzleSession) -> Properties {
        Properties { capture: self.cursor.capture(), ..properties() }
    }

    fn pending(&self, session: &PuzzleSession, context: &Context) -> Pending {
        Pending {
            jobs: session.searches(&context.analysis),
            redraw_in: self.cascade.needs_frames(context).then_some(FRAME),
        }
    }

    fn animation_left(&self, context: &Context) -> Duration {
        self.cascade.left(context)
    }

    fn draw(screen: &PlayScreen<Self>, surface: &mut Surface, context: &Context) {
        let view = screen.view(context);
        view.draw(surface, context);
        if screen.phase(context) == Phase::Result {
            screen.draw_result(surface, &view.layout(context), context);
        }
        screen.playable.cascade.draw_celebration(surface, context);
    }

    fn result_buttons(screen: &PlayScreen<Self>, context: &Context) -> Vec<Button> {
        if !screen.session.is_stuck() {
            return screen.solved_buttons(["Next puzzle", "Watch best"], context);
        }
        let others = [Button::new("Restart", Action::Restart), Button::REVIEW, Button::SHARE];
        let others = others.into_iter().filter(|_| !screen.is_retry());
        [Button::new("Undo", Action::Undo)].into_iter().chain(others).collect()
    }

    fn key_hints(screen: &PlayScreen<Self>, context: &Context) -> OwnKeys {
        let (session, is_solved) = (&screen.session, screen.session.is_finished());
        let can_hint = !is_solved && !session.info.challenge.is_unsolvable(&context.analysis);
        let hint = if screen.does_help_cost_a_star() { "hint (costs ★)" } else { "hint" };
        let helping = vec![
            KeyHint::new(Action::Hint, hint, Rank::High).when(can_hint),
            KeyHint::new(Action::Triggers, "triggers", Rank::Middle).when(!session.is_over()),
            KeyHint::new(Action::Watch, "best clearing", Rank::Middle)
                .when(is_solved || screen.is_after_first_try(context)),
        ];
        let moving = screen.playable.cursor.hints(session.is_over());
        OwnKeys {
            moving,
            next: ("next", Rank::Low),
            helping,
            last: Vec::new(),
            back: screen.playable.cursor.back_hint(),
        }
    }

    fn status(screen: &PlayScreen<Self>, context: &Context) -> Option<Line<'static>> {
        let in_place_of_panel = || {
            screen.view(context).status(context).filter(|_| screen.phase(context) != Phase::Result)
        };
        screen.playable.cursor.prompt(context).or_else(in_place_of_panel)
    }
}

/// With less, its themes would not fit.
const TRAINING_CARD_WIDTH: u16 = 26;
/// With fewer in Training, a player may not have played the campaign.
const NEWCOMERS_WINS: u32 = 3;
const USUAL_TIP: &str = "The slabs beside a top are the digits buried under it, the nearest first.";

impl PlayScreen<PuzzlePlay> {
    fn view(&self, context: &Context) -> GameView<'_> {
        let (session, theme) = (&self.session, context.theme);
        let mut view = GameView::new(session.game(), Visibility::Open, &self.playable.cascade);
        view.queue = hand(session.game());
        if !session.is_over() {
            self.playable.cursor.show(&mut view);
        }
        if let Some(PuzzleHint::Push(position)) = session.hint(&context.analysis) {
            view.hint = Some(position);
        }
        let stacks = session.game().stacks();
        let needs_slabs_explained = self.has_stakes(context)
            && context.progress.puzzle_training.wins < NEWCOMERS_WINS
            && Rules::STANDARD.positions().any(|it| stacks.size(it) > 1);
        let tip = self
            .tip(context)
            .filter(|_| !needs_slabs_explained)
            .unwrap_or_else(|| USUAL_TIP.to_owned());
        view.commentary = Commentary {
            gauge: self.best().map(|best| Gauge {
                part: view.shown_score(context).get(),
                whole: best.get(),
                ink: Ink::Gold,
            }),
            standing: self.targets(context),
            goal: self.goal(context),
            tip: Some(theme.plain(tip).into()),
            notice: if self.phase(context) == Phase::Result {
                Vec::new()
            } else {
                self.notice(context)
            },
            ..Commentary::default()
        };
        // Only where it takes no room from the tip.
        if !session.is_over() && view.layout(context).header.height > 1 {
            let label = if self.has_stakes(context) {
                "triggers (loses)"
            } else if self.does_help_cost_a_star() {
                "triggers (costs ★)"
            } else {
                "shows triggers"
            };
            view.commentary.footnote = Some(triggers_footnote(label, context));
        }
        view
    }

    fn draw_result(&self, surface: &mut Surface, layout: &StacksLayout, context: &Context) {
        let (session, theme, buttons) =
            (&self.session, context.theme, PuzzlePlay::result_buttons(self, context));
        if session.is_finished() {
            let area = if layout.panel.is_some() { layout.grid.area() } else { context.body };
            return self.draw_solved(surface, area, "Cleared", remark, context);
        }
        // It keeps off the board if it can, since that shows what went wrong.
        let under_targets =
            layout.panel.map(|panel| (panel + Offset::new(0, 2)).intersection(panel));
        surface.clear(under_targets.unwrap_or_default(), Ink::Background);
        let area = under_targets.filter(|area| area.height >= 10).unwrap_or(context.body);
        if self.is_training() {
            let area = if area.width >= TRAINING_CARD_WIDTH { area } else { context.body };
            return self.draw_training_result(surface, area, context);
        }
        let stacks = session.game().stacks();
        let left: usize = Rules::STANDARD.positions().map(|it| stacks.digits(it).len()).sum();
        let heading = if hand(session.game()).is_empty() { "No pushes left" } else { "Board full" };
        let mut text =
            vec![theme.plain(format!("{} left on the board.", counted(left, "digit"))).into()];
        text.extend(self.notice(context));
        self.focus.card(theme.bad(heading), text, &buttons).draw(surface, area);
    }

    fn goal(&self, context: &Context) -> Vec<Line<'static>> {
        let (session, theme) = (&self.session, context.theme);
        if session.info.challenge.is_unsolvable(&context.analysis) {
            return vec![
                theme.bad("Unsolvable puzzle").into(),
                theme.dim("No pushes clear it.").into(),
            ];
        }
        if session.game().is_over() {
            return Vec::new();
        }
        let more = if session.game().pushes().get() > 0 { "more digit" } else { "digit" };
        let with = theme.dim(format!("with {}.", counted(hand(session.game()).len(), more)));
        let is_final = hand(session.game()).len() == 1 && self.is_first_try(context);
        let warning = is_final.then(|| theme.gold("This push is final."));
        [theme.strong("Clear the board"), with].into_iter().chain(warning).map(Line::from).collect()
    }

    fn best(&self) -> Option<Score> {
        let Measure::Points(best) = self.session.info.par? else { return None };
        Some(best)
    }

    fn does_help_cost_a_star(&self) -> bool {
        self.session.assistance() == Assistance::Unassisted && !self.is_training()
    }

    fn targets(&self, context: &Context) -> Vec<Line<'static>> {
        let theme = context.theme;
        let Some(best) = self.best().filter(|_| !self.is_retry()) else { return Vec::new() };
        if let Some(stakes) = self.stakes(context) {
            let stakes = Some(stakes).filter(|_| self.phase(context) != Phase::Result);
            return [theme.field("Target: ", best)].into_iter().chain(stakes).collect();
        }
        let target = |stars: Stars| {
            concat([theme.stars(stars), theme.field(" for ", stars.threshold(best))])
        };
        match self.session.assistance() {
            Assistance::Unassisted if Stars::Two.threshold(best) >= best => {
                vec![target(Stars::Three), target(Stars::Two) + theme.dim(" if hinted")]
            }
            Assistance::Unassisted => vec![target(Stars::Three), target(Stars::Two)],
            Assistance::Assisted => {
                vec![target(Stars::Two), theme.dim("Hinted: ★★ at most").into()]
            }
        }
    }

    fn notice(&self, context: &Context) -> Vec<Line<'static>> {
        let (session, theme) = (&self.session, context.theme);
        let hint = session
            .hint(&context.analysis)
            .filter(|_| !session.info.challenge.is_unsolvable(&context.analysis));
        let (advice, is_found) = match hint {
            None => return Vec::new(),
            Some(PuzzleHint::Awaits(_)) => ("Searching…".to_owned(), false),
            Some(PuzzleHint::NotFound) => ("No clearing was found in time.".to_owned(), false),
            Some(PuzzleHint::Push(position)) => {
                (format!("Push onto stack {}.", context.config.numbering.number(position)), true)
            }
            Some(PuzzleHint::TakeBack(pushes)) => {
                (format!("Take back {}.", counted(pushes, "push")), true)
            }
        };
        let doubt = (is_found && session.info.par.is_none())
            .then(|| theme.dim("It may not be the best way."));
        [theme.accent("Hint"), theme.plain(advice)]
            .into_iter()
            .chain(doubt)
            .map(Line::from)
            .collect()
    }
}

const fn remark(stars: Option<Stars>) -> &'static str {
    match stars {
        Some(Stars::Three) => "Perfect!",
        Some(Stars::Two | Stars::One) => "Another clearing scores more",
        None => "The best is not proven yet",
    }
}
