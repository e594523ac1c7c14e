//! What stands beside the board: the counters, the hint and the result.

use ratatui::layout::Rect;

use super::{Hint, Pipes};
use crate::app::model::progress::Solve;
use crate::app::model::session::Assistance;
use crate::app::runtime::jobs::TimeLimit;
use crate::app::settings::action::Action;
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screens::focus::button;
use crate::app::ui::widgets::card::Button;
use crate::app::ui::widgets::geometry::{below, length};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words, wrap_all};
use crate::pipes::Stars;

impl Pipes {
    pub(super) fn draw_panel(
        &self,
        painter: &mut Painter<'_>,
        panel: Option<Rect>,
        context: &Context,
    ) {
        let mut result_area = context.body;
        if let Some(panel) = panel {
            let panel = below(panel, u16::from(panel.height > 16));
            let mut lines = self.counters(context);
            result_area = below(panel, length(lines.len()));
            if !self.shows_result() {
                let notice = self.notice(context);
                let idea =
                    self.idea().filter(|_| notice.is_empty()).map(|idea| Tone::Dim.say(idea));
                for section in [self.targets(), notice, idea.into_iter().collect()] {
                    lines.extend(section.first().map(|_| Words::BLANK));
                    lines.extend(section);
                }
            }
            painter.lines(panel, &wrap_all(lines, panel.width));
        }
        if self.shows_result() {
            let buttons = self.result_buttons(context);
            self.focus
                .card(Tone::Good.say("Solved"), self.result(context), &buttons)
                .draw(painter, result_area);
        }
    }

    /// For a terminal that has no room for the panel.
    pub(super) fn in_one_line(&self, context: &Context) -> Words {
        let parts = self.counters(context).into_iter().take(2).chain(self.notice(context));
        parts.map(|part| part + Tone::Plain.say("  ")).sum()
    }

    pub(super) fn result_buttons(&self, context: &Context) -> Vec<Button> {
        // None comes or goes with a search, so that none moves from under the player's hand.
        let has_moves = self.session.moves().get() > 0;
        let has_next = self.next(context).is_some();
        let buttons = [
            (has_next, button("Next level", Action::Next)),
            (!has_next, button("Back", Action::Back)),
            (has_moves, button("Play again", Action::Restart)),
            (has_moves, button("Watch solution", Action::Watch)),
        ];
        buttons.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)).collect()
    }

    fn counters(&self, context: &Context) -> Vec<Words> {
        let start = self.session.start();
        let unknown = if context.verdicts.obstacle(start).is_some() { "none" } else { "?" };
        let par = self.session.par.map_or(unknown.to_owned(), |par| par.to_string());
        let best = context.progress.solves.get(start).and_then(|solve| {
            Some(
                Words::field("Best: ", solve.best()?)
                    + Tone::Plain.say("  ")
                    + Words::stars(solve.stars()),
            )
        });
        [Words::field("Moves: ", self.session.moves()), Words::field("Par: ", par)]
            .into_iter()
            .chain(best)
            .collect()
    }

    fn targets(&self) -> Vec<Words> {
        let most = |stars: Stars| stars.allowance(self.session.par?);
        let (Some(three), Some(two)) = (most(Stars::Three), most(Stars::Two)) else {
            return Vec::new();
        };
        let top = match self.session.assistance {
            Assistance::Unassisted => {
                Words::stars(Stars::Three)
                    + Tone::Dim.say(format!(" in {}", counted(three, "move")))
            }
            Assistance::Assisted => Tone::Dim.say("Hinted: two stars at most"),
        };
        vec![top, Words::stars(Stars::Two) + Tone::Dim.say(format!(" in {two} or fewer"))]
    }

    /// Why the level cannot be solved, or the hint.
    fn notice(&self, context: &Context) -> Vec<Words> {
        let board = self.session.board();
        // Every slide can be taken back, so all positions of a level share their fate.
        if let Some(obstacle) =
            context.verdicts.obstacle(self.session.start()).or(context.verdicts.obstacle(board))
        {
            return vec![
                Tone::Bad.say("Unsolvable level"),
                Tone::Plain.say(capitalised(format!("{obstacle}."))),
            ];
        }
        if self.hint == Hint::Unasked {
            return Vec::new();
        }
        let mut lines = vec![Tone::Accent.say("Hint")];
        match self.hinted_way(context) {
            Some(way @ [next, ..]) => {
                lines.push(Tone::Plain.say(format!("Slide {} {}.", next.from(), next.towards())));
                lines.push(Tone::Dim.say(format!("{} to go.", counted(way.len(), "move"))));
                if context.verdicts.par(board).is_none() {
                    lines.push(Tone::Dim.say("It may not be the shortest way."));
                }
            }
            _ if context.verdicts.job(board, TimeLimit::Full).is_some() => {
                lines.push(Tone::Dim.say("Searching…"));
            }
            _ => lines.push(Tone::Dim.say("No way was found in time.")),
        }
        lines
    }

    fn result(&self, context: &Context) -> Vec<Words> {
        let (moves, help) = (self.session.moves(), self.session.assistance);
        let stars = self.session.par.map(|par| Solve::stars_for(moves, par, help));
        let remark = match stars {
            _ if self.has_finished_pack(context) => "Every level is solved!",
            _ if help == Assistance::Assisted => "With a hint",
            Some(Stars::Three) => "Perfect!",
            Some(Stars::Two) => "Close to par",
            Some(Stars::One) => "There is a shorter way",
            None => "Par is not proven yet",
        };
        let moves = Tone::Strong.say(counted(moves, "move"));
        stars.map(Words::stars).into_iter().chain([moves, Tone::Dim.say(remark)]).collect()
    }
}
