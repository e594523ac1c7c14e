//! The Gauntlet. It has no undo, review or restart, so it is a screen of its own and no `Playable`.

mod charms;
mod ending;
mod offer;
mod replay;
mod round;
mod sums;

use std::time::Duration;

use ratatui::layout::Size;
use ratatui::text::Line;

use self::replay::BestPushReplay;
use super::cascade::CascadeAnimation;
use super::picker::StackPicker;
use crate::app::model::content::Kind;
use crate::app::model::play::gauntlet_words::boss_notice;
use crate::app::model::play::{Counting, GauntletSession};
use crate::app::model::progress::{Autosave, Milestone};
use crate::app::settings::{Action, Scope};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, DOUBLE_PRESS, FRAME, Input, Launch, Pending, Phase, Properties, Request, Requests,
    Screen, Stroke, Title, callback, close_and, launch, open, record, refuse, say,
};
use crate::app::ui::screens::dialogs::{Dialog, Focus, ShareDialog, topics};
use crate::app::ui::screens::play::Occasion;
use crate::app::ui::theme::Tone;
use crate::app::ui::widgets::{Button, KeyHint, Rank, Surface};
use crate::push_pop::gauntlet::{
    Account, Gauntlet, Move, MoveError, RoundNumber, Slot, Stage, Stake,
};
use crate::push_pop::{Position, PushError, Rules};

const PROPERTIES: Properties = Properties {
    scope: Scope::Gauntlet,
    help: Some(&topics::GAUNTLET),
    least_size: Size::new(60, 15),
    ..Properties::PAGE
};
/// Where the cursor starts each round.
const CENTRE: Position = Position::new(4);

pub struct GauntletScreen {
    session: GauntletSession,
    autosave: Autosave,
    picker: StackPicker,
    /// The last push. If it ended the round, that stays in view until the player goes on.
    last: Option<Account>,
    cascade: CascadeAnimation,
    /// Between rounds and at the end, among the [`buttons`](Self::buttons).
    focus: Focus,
    /// The charm on offer that is to replace one of the five.
    taking: Option<Slot>,
    /// When an offer was last answered. With no undo, a double press must not go on to push or to replace.
    answered_at: Option<Duration>,
}

impl GauntletScreen {
    pub fn open(session: GauntletSession, context: &Context) -> Requests {
        let news = match session.counting {
            _ if session.has_moves() => None,
            Counting::Counts => None,
            Counting::Practice
                if session.gauntlet.stake() > context.progress.gauntlets.highest_open() =>
            {
                Some("You have not opened this stake yet, so this gauntlet is practice")
            }
            Counting::Practice => {
                Some("You have played this seed before, so this gauntlet is practice")
            }
        };
        let (last, cascade, focus, taking, answered_at) = Default::default();
        let autosave = Autosave::of(session.clone().into());
        let picker = StackPicker::new(CENTRE, Rules::STANDARD, context);
        let this = Self { session, autosave, picker, last, cascade, focus, taking, answered_at };
        open(this).into_iter().chain(news.map(say)).collect()
    }

    const fn gauntlet(&self) -> &Gauntlet {
        &self.session.gauntlet
    }

    /// Whether a round is over, but still on screen.
    fn is_lingering(&self) -> bool {
        self.last.is_some() && self.gauntlet().stage() != Stage::Playing
    }

    /// The one that is on screen.
    fn stage(&self) -> Stage {
        if self.is_lingering() { Stage::Playing } else { self.gauntlet().stage() }
    }

    fn phase(&self, context: &Context) -> Phase {
        match self.stage() {
            Stage::Playing if self.is_lingering() && self.cascade.is_running(context) => {
                Phase::Finishing
            }
            Stage::Playing => Phase::Playing,
            Stage::Choosing | Stage::Won | Stage::Lost => Phase::Result,
        }
    }

    /// From a round that is over to its offer, or to the ending.
    fn go_on(&mut self, context: &Context) -> Requests {
        (self.last, self.cascade) = Default::default();
        if self.gauntlet().stage() == Stage::Won {
            self.cascade.celebrate(Occasion::Milestone(Milestone::Pack), context);
        }
        Vec::new()
    }

    fn buttons(&self) -> Vec<Button> {
        if self.gauntlet().is_over() {
            ending::buttons(self.gauntlet())
        } else {
            offer::buttons(self.gauntlet(), self.taking)
        }
    }

    fn save(&mut self, context: &Context) -> Requests {
        record(self.autosave.record(self.session.clone().into(), &context.progress))
    }

    fn play(&mut self, choice: Move, context: &Context) -> Requests {
        let stage = self.gauntlet().stage();
        match self.session.play(choice) {
            Err(MoveError::Push(why)) => return refuse(self.picker.explain(why)),
            Err(why) => return refuse(why),
            Ok(Some(account)) => {
                self.picker.position = account.push().position();
                self.cascade = CascadeAnimation::start(account.push().clone(), context);
                (self.last, self.answered_at) = (Some(account), None);
            }
            Ok(None) if choice == Move::GiveUp => self.last = None,
            Ok(None) if stage == Stage::Choosing && self.gauntlet().stage() == Stage::Playing => {
                self.picker = StackPicker::new(CENTRE, Rules::STANDARD, context);
                self.answered_at = Some(context.now);
            }
            Ok(None) => {}
        }
        (self.focus, self.taking) = Default::default();
        self.save(context)
    }

    fn choose_slot(&mut self, slot: Slot, context: &Context) -> Requests {
        let (gauntlet, build) = (self.gauntlet(), self.gauntlet().build());
        let held = build.held().nth(slot.index()).map(|(_, held)| held);
        match (gauntlet.stage(), self.taking) {
            (Stage::Choosing, Some(offered)) => self.play(Move::Take(offered, Some(slot)), context),
            (Stage::Choosing, None)
                if build.is_full() && slot.index() < gauntlet.offer().count() =>
            {
                (self.taking, self.focus, self.answered_at) =
                    (Some(slot), Focus::default(), Some(context.now));
                Vec::new()
            }
            (Stage::Choosing, None) => self.play(Move::Take(slot, None), context),
            _ if let Some(held) = held.filter(|it| it.charm().tool().is_none()) => {
                vec![say(held.charm().detail())]
            }
            _ => self.play(Move::Use(slot), context),
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Requests {
        let gauntlet = self.gauntlet();
        match (action, gauntlet.stage()) {
            _ if let Some(slot) = action.slot() => self.choose_slot(slot, context),
            (Action::Back, _) if let Some(offered) = self.taking => {
                (self.taking, self.focus) = (None, Focus(offered.index()));
                Vec::new()
            }
            (Action::Back, _) => vec![Request::Close],
            (Action::Next | Action::Redraw, Stage::Playing) => refuse("Finish the round first"),
            (Action::Next, Stage::Choosing) => self.play(Move::Pass, context),
            (Action::Redraw, _) => self.play(Move::Redraw, context),
            (Action::Share | Action::Watch, Stage::Playing | Stage::Choosing) => {
                refuse("Finish the gauntlet first")
            }
            (Action::GiveUp, Stage::Playing | Stage::Choosing) => {
                let give_up = callback(|this: &mut Self, context| this.play(Move::GiveUp, context));
                open(Dialog::confirming(
                    "Give up?",
                    "This gauntlet will be lost.",
                    ("Give up", give_up),
                ))
            }
            (Action::GiveUp, _) => refuse(PushError::Over),
            (Action::Next, _) => close_and(launch(Launch::Gauntlet(
                None,
                context.progress.gauntlets.stake_after(gauntlet),
            ))),
            (Action::Share, _) => ShareDialog::of_result(&self.session.clone().into(), context),
            (Action::Watch, _) => gauntlet.best_push().map_or_else(
                || refuse("No push scored"),
                |best| BestPushReplay::open(best, context),
            ),
            _ => Vec::new(),
        }
    }

    /// How the round went, once it is over, and else the boss to come.
    fn status(&self, context: &Context) -> Option<Line<'static>> {
        let (gauntlet, theme) = (self.gauntlet(), context.theme);
        let is_facing = match self.stage() {
            Stage::Playing if self.is_lingering() => {
                return (!self.cascade.is_running(context))
                    .then(|| offer::verdict(gauntlet, theme));
            }
            Stage::Playing => gauntlet.round().boss().is_some(),
            Stage::Choosing => gauntlet.boss_of(gauntlet.next_round().0).is_some(),
            Stage::Won | Stage::Lost => return None,
        };
        let tone = if is_facing { Tone::Bad } else { Tone::Dim };
        boss_notice(gauntlet).map(|notice| theme.span(tone, notice).into())
    }

    fn hints(&self) -> Vec<KeyHint> {
        let (gauntlet, stage) = (self.gauntlet(), self.stage());
        let arrows = KeyHint::group(&Action::ARROWS, "move", Rank::Middle);
        let give_up = KeyHint::new(Action::GiveUp, "give up", Rank::Low);
        let slots =
            |count: usize, label| KeyHint::group(&Action::SLOTS[..count], label, Rank::High);
        match stage {
            Stage::Playing if self.is_lingering() => {
                vec![KeyHint::new(Action::Choose, "go on", Rank::High)]
            }
            Stage::Playing => {
                let tools =
                    gauntlet.build().held().filter(|(_, held)| held.charm().tool().is_some());
                let tools = tools.map(|(slot, held)| {
                    KeyHint::new(Action::of_slot(slot), held.charm().name(), Rank::High)
                });
                self.picker.hints(false).into_iter().chain(tools).chain([give_up]).collect()
            }
            Stage::Choosing if self.taking.is_some() => {
                vec![slots(Slot::ALL.len(), "replace"), arrows, Focus::CHOOSE]
            }
            Stage::Choosing => vec![
                slots(gauntlet.offer().count(), "take"),
                arrows,
                Focus::CHOOSE,
                KeyHint::new(Action::Next, "none", Rank::High),
                KeyHint::new(Action::Redraw, "new offer", Rank::High)
                    .when(gauntlet.build().spares() >= Gauntlet::REDRAW_COST),
                give_up,
            ],
            Stage::Won | Stage::Lost => vec![
                arrows,
                Focus::CHOOSE,
                KeyHint::new(Action::Next, "new gauntlet", Rank::High),
                KeyHint::new(Action::Watch, "best push", Rank::High)
                    .when(gauntlet.best_push().is_some()),
                KeyHint::new(Action::Share, "share", Rank::High),
            ],
        }
    }
}

impl Screen for GauntletScreen {
    fn properties(&self, context: &Context) -> Properties {
        Properties { phase: self.phase(context), ..PROPERTIES }
    }

    fn chrome(&self, context: &Context) -> Chrome {
        let gauntlet = self.gauntlet();
        let detail = match self.stage() {
            // The seed would let a player scout ahead in plain mode, so it waits for the end.
            Stage::Won | Stage::Lost => format!("Gauntlet {}", gauntlet.seed()),
            _ => format!("Gauntlet   Round {} of {}", gauntlet.number(), RoundNumber::LAST),
        };
        let aside = match (self.session.counting, gauntlet.stake()) {
            (Counting::Counts, Stake::FIRST) => String::new(),
            (Counting::Counts, stake) => format!("Stake {stake}"),
            (Counting::Practice, stake) => format!("Stake {stake}, practice"),
        };
        Chrome {
            title: Title::new(Kind::Puzzle.game(), detail, aside),
            status: self.status(context),
            hints: self.hints(),
            back: KeyHint::back(if self.taking.is_some() { "cancel" } else { "back" }),
        }
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        match self.stage() {
            Stage::Playing => self.draw_round(surface, context),
            Stage::Choosing => self.draw_offer(surface, context),
            Stage::Won | Stage::Lost => self.draw_ending(surface, context),
        }
        self.cascade.draw_celebration(surface, context);
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let is_press = matches!(
            input,
            Input::Action(Action::Choose | Action::PickUp)
                | Input::Item(_)
                | Input::Pointer(Stroke::Press, _)
        );
        if is_press && self.answered_at.is_some_and(|at| context.now < at + DOUBLE_PRESS) {
            return Vec::new();
        }
        if self.is_lingering() {
            return match input {
                Input::Action(Action::Back) => vec![Request::Close],
                _ if is_press => self.go_on(context),
                _ => Vec::new(),
            };
        }
        let input = if self.stage() != Stage::Playing {
            let buttons = self.buttons();
            self.focus.resolve(input, &buttons)
        } else if let Some(picked) = self.picker.read(&input) {
            return match picked {
                Ok(Some(position)) => self.play(Move::Push(position), context),
                Ok(None) => Vec::new(),
                Err(why) => refuse(why),
            };
        } else {
            Some(input)
        };
        match input {
            Some(Input::Action(action)) => self.act(action, context),
            _ => Vec::new(),
        }
    }

    /// A second window on one gauntlet would be a way to try a push first.
    fn update(&mut self, context: &Context) -> Requests {
        let session = &self.session;
        let is_at_stake = session.counting == Counting::Counts && !session.gauntlet.is_over();
        if !is_at_stake || !context.progress.gauntlet_games().any(|it| session.is_rivalled_by(it)) {
            return Vec::new();
        }
        self.session.counting = Counting::Practice;
        let news =
            say("Another window has played this gauntlet differently, so this one is practice");
        self.save(context).into_iter().chain([news]).collect()
    }

    fn pending(&self, context: &Context) -> Pending {
        Pending { jobs: Vec::new(), redraw_in: self.cascade.needs_frames(context).then_some(FRAME) }
    }
}
