//! A gauntlet's best push, played again from its account, at speed or a wave at a time.

use super::charms::CharmList;
use super::sums::Sums;
use super::{PROPERTIES, round};
use crate::app::model::content::Kind;
use crate::app::settings::Action;
use crate::app::ui::context::Context;
use crate::app::ui::screen::{
    Chrome, FRAME, Input, Pending, Properties, Request, Requests, Screen, Title, open,
};
use crate::app::ui::screens::push_pop::cascade::{CascadeAnimation, Popping};
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::stacks::{self, Lit, Scene};
use crate::app::ui::widgets::{KeyHint, Rank, Surface, centred};
use crate::push_pop::gauntlet::BestPush;

pub struct BestPushReplay {
    best: BestPush,
    cascade: CascadeAnimation,
    /// The wave that is shown while nothing moves, from 0.
    wave: usize,
}

impl BestPushReplay {
    pub fn open(best: &BestPush, context: &Context) -> Requests {
        let cascade = CascadeAnimation::start(best.account.push().clone(), context);
        open(Self { best: best.clone(), cascade, wave: 0 })
    }
}

impl Screen for BestPushReplay {
    fn properties(&self, _: &Context) -> Properties {
        PROPERTIES
    }

    fn chrome(&self, _: &Context) -> Chrome {
        let hints = vec![
            KeyHint::group(&[Action::Left, Action::Right], "wave", Rank::High),
            KeyHint::new(Action::Choose, "play again", Rank::High),
        ];
        Chrome::new(
            Title::new(
                Kind::Puzzle.game(),
                "Gauntlet   Best push",
                format!("Round {}", self.best.round),
            ),
            hints,
        )
    }

    fn draw(&self, surface: &mut Surface, context: &Context) {
        let (account, theme, layout) = (&self.best.account, context.theme, round::layout(context));
        let (push, popping) = (account.push(), self.cascade.popping(context));
        let index = popping.map_or(self.wave, |it| usize::from(it.wave.combo().get()) - 1);
        let Some((wave, sums)) = account.waves().nth(index) else { return };
        let scene = Scene {
            cursor: Some(push.position()),
            lit: Some(popping.map_or(Lit { wave, burst: 0.0, is_numbered: true }, Popping::lit)),
            ..Scene::still(wave.stacks(), context.config.numbering)
        };
        stacks::draw(surface, &layout.grid, &scene);
        stacks::draw_queue(surface, layout.header, theme.dim("Pushed"), &[push.digit()]);
        let total = theme.span(Tone::Bold(Ink::Gold), format!("+{}", push.points()));
        let row = centred(layout.score, layout.score.width, 1);
        surface.line(
            total + theme.dim(format!("  wave {} of {}", index + 1, push.waves().len())),
            row,
        );
        if let Some(area) = layout.panel {
            let lit: Vec<_> = sums.iter().collect();
            let charms = CharmList { build: &self.best.build, sums: &lit, round: None };
            let so_far = Sums::new(theme.strong("So far"), account.waves().take(index + 1));
            round::draw_panel(surface, area, &charms, &[so_far], round::SUMS, context);
        }
        popping.inspect(|it| it.draw_shower(surface, &layout.grid, row.as_position(), context));
    }

    fn handle(&mut self, input: Input, context: &Context) -> Requests {
        let push = self.best.account.push();
        match input {
            Input::Action(Action::Left | Action::Up) => self.wave = self.wave.saturating_sub(1),
            Input::Action(Action::Right | Action::Down) => {
                self.wave = (self.wave + 1).min(push.waves().len().saturating_sub(1));
            }
            Input::Action(Action::Choose | Action::PickUp | Action::Watch) => {
                (self.cascade, self.wave) = (CascadeAnimation::start(push.clone(), context), 0);
            }
            Input::Action(Action::Back) => return vec![Request::Close],
            _ => {}
        }
        Vec::new()
    }

    fn pending(&self, context: &Context) -> Pending {
        Pending { jobs: Vec::new(), redraw_in: self.cascade.is_running(context).then_some(FRAME) }
    }
}
