//! The keys that work in a level just now.

use super::PipesScreen;
use crate::app::model::progress::Steering;
use crate::app::settings::action::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screens::focus::Focus;
use crate::app::ui::widgets::key_hint::{KeyHint, Rank};

impl PipesScreen {
    /// With what Esc does.
    pub(super) fn key_hints(&self, context: &Context) -> (Vec<KeyHint>, KeyHint) {
        let (session, is_solved, is_holding) =
            (&self.level.session, self.is_solved(), self.cursor.is_holding());
        let holds_gap = self.cursor.steering() == Steering::Gap;
        let is_pointing = !is_solved && !is_holding && !holds_gap;
        let can_hint = !is_solved && context.verdicts.obstacle(session.start()).is_none();
        let can_watch = is_solved && session.shortest_solution(&context.verdicts).is_some();
        let choose = if is_solved {
            Focus::CHOOSE
        } else {
            KeyHint::new(Action::Choose, "slide", Rank::Low)
        };
        let high_if = |is_apt| if is_apt { Rank::High } else { Rank::Middle };
        let hints = vec![
            KeyHint::group(
                &Action::ARROWS,
                if is_holding || holds_gap { "slide" } else { "move" },
                if is_solved { Rank::Low } else { Rank::High },
            ),
            KeyHint::new(Action::PickUp, "pick up", Rank::High).when(is_pointing),
            KeyHint::new(
                Action::HoldGap,
                if holds_gap { "next gap" } else { "hold gap" },
                high_if(holds_gap),
            )
            .when(!is_solved),
            choose.when(!is_holding && !holds_gap),
            KeyHint::group(&Action::SLIDES, "slide at once", Rank::Low).when(is_pointing),
            KeyHint::new(Action::Next, "next level", high_if(is_solved))
                .when(self.level.has_next(context)),
            KeyHint::new(Action::Review, "review", Rank::High)
                .when(is_solved && session.moves().get() > 0),
            KeyHint::new(Action::Share, "share", Rank::High)
                .when(is_solved && self.level.is_recorded()),
            KeyHint::new(Action::Hint, "hint", Rank::High).when(can_hint),
            KeyHint::new(Action::Route, "route", Rank::Middle).when(can_hint),
            KeyHint::new(Action::Watch, "solution", Rank::Middle).when(can_watch),
            KeyHint::new(Action::Undo, "undo", Rank::High)
                .when(session.history().last_step().is_some()),
            KeyHint::new(Action::Redo, "redo", Rank::Middle)
                .when(session.history().next_step().is_some()),
            KeyHint::new(Action::Restart, "restart", Rank::Middle).when(session.moves().get() > 0),
            KeyHint::new(Action::Code, "code", Rank::Low),
        ];
        let back = match self.cursor.steering() {
            Steering::Gap => "let go",
            Steering::Tiles if is_holding => "put down",
            Steering::Tiles => "back",
        };
        (hints, KeyHint::back(back))
    }
}
