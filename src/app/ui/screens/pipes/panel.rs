//! What stands beside the board: the counters, the hint and the result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::LevelPlay;
use crate::app::model::content::Measure;
use crate::app::model::play::{Assistance, Hint, Session};
use crate::app::model::progress::Steering;
use crate::app::settings::{Action, Scope};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::Phase;
use crate::app::ui::screens::play::PlayScreen;
use crate::app::ui::widgets::{Surface, concat, length, wrapped};
use crate::pipes::Stars;

impl PlayScreen<LevelPlay> {
    pub(super) fn draw_panel(&self, surface: &mut Surface, panel: Option<Rect>, context: &Context) {
        let (theme, mut result_area) = (context.theme, context.body);
        if let Some(panel) = panel {
            let counters = self.counters(context);
            let margin = Length(u16::from(panel.height > 16));
            let [_, head, rest] =
                Layout::vertical([margin, Length(length(counters.len())), Fill(1)]).areas(panel);
            surface.lines(counters, head);
            result_area = rest;
            if self.phase(context) != Phase::Result {
                let notice = self.notice(context);
                let tip = self.tip(context).filter(|_| notice.is_empty());
                let idea = tip.map(|tip| theme.dim(tip).into());
                let lesson = self.lesson(context).filter(|_| notice.is_empty());
                let mut lines = Vec::new();
                for section in [
                    self.targets(context),
                    notice,
                    idea.into_iter().collect(),
                    lesson.into_iter().collect(),
                ] {
                    lines.extend(section.first().map(|_| Line::default()));
                    lines.extend(section);
                }
                surface.render(wrapped(lines), rest);
            }
        }
        if self.phase(context) == Phase::Result {
            self.draw_solved(surface, result_area, "Solved", remark, context);
        }
    }

    /// For a terminal that has no room for the panel.
    pub(super) fn in_one_line(&self, context: &Context) -> Line<'static> {
        let parts = self.counters(context).into_iter().take(2).chain(self.notice(context));
        concat(parts.map(|part| part + context.theme.plain("  ")))
    }

    fn counters(&self, context: &Context) -> Vec<Line<'static>> {
        let (start, theme) = (self.session.start(), context.theme);
        let unknown = if context.analysis.obstacle(start).is_some() { "none" } else { "?" };
        let range =
            context.analysis.par_range(start).map_or(unknown.to_owned(), |it| it.to_string());
        let par = self.session.info.par.map_or(range, |par| par.to_string());
        let mut lines =
            vec![theme.field("Moves: ", self.session.moves()), theme.field("Par: ", par)];
        lines.extend(context.progress.solve(&self.session.info.challenge).and_then(|solve| {
            let best = theme.field("Best: ", solve.best()?) + theme.plain("  ");
            Some(concat([best, theme.stars(solve.stars())]))
        }));
        lines
    }

    fn targets(&self, context: &Context) -> Vec<Line<'static>> {
        let theme = context.theme;
        if let Some(stakes) = self.stakes(context) {
            return vec![stakes];
        }
        let Some(Measure::Moves(par)) = self.session.info.par.filter(|_| !self.is_retry()) else {
            return Vec::new();
        };
        let most = |stars: Stars| stars.allowance(par);
        let (Some(three), Some(two)) = (most(Stars::Three), most(Stars::Two)) else {
            return Vec::new();
        };
        let top = match self.session.assistance() {
            Assistance::Unassisted => {
                theme.stars(Stars::Three) + theme.dim(format!(" in {}", counted(three, "move")))
            }
            Assistance::Assisted => theme.dim("Hinted: two stars at most").into(),
        };
        let mut lines =
            vec![top, theme.stars(Stars::Two) + theme.dim(format!(" in {two} or fewer"))];
        if self.session.assistance() == Assistance::Unassisted {
            let [hint, route] =
                [Action::Hint, Action::Route].map(|it| context.config.keys.label(it, Scope::Pipes));
            lines.push(theme.dim(format!("{hint} or {route} costs a star")).into());
        }
        lines
    }

    /// The first levels of a campaign teach the keys, until the player takes to holding a gap.
    fn lesson(&self, context: &Context) -> Option<Line<'static>> {
        let (_, index) = self.place().filter(|(pack, _)| pack.campaign_noun.is_some())?;
        let (action, words) = match index.0 {
            _ if context.progress.steering == Steering::Gap => return None,
            0..2 => (Action::Choose, " slides the tile under the cursor. Or click it, or drag it."),
            2..10 => {
                (Action::HoldGap, " holds a gap: an arrow then slides a tile that way, into it.")
            }
            _ => return None,
        };
        Some(context.theme.accent(Self::key(action, context)) + context.theme.dim(words))
    }

    /// Why the level cannot be solved or won, the hint, or the gems that are missed.
    fn notice(&self, context: &Context) -> Vec<Line<'static>> {
        let (analysis, theme) = (&context.analysis, context.theme);
        // Every slide can be taken back, so all positions of a level share their fate.
        let obstacle =
            analysis.obstacle(self.session.start()).or(analysis.obstacle(self.session.board()));
        let spans = match (obstacle, self.session.hint(analysis)) {
            (Some(obstacle), _) => {
                let mut spans = vec![
                    theme.bad("Unsolvable level"),
                    theme.plain(capitalised(format!("{obstacle}."))),
                ];
                let endpoint_fix = analysis.endpoint_fix(self.session.start()).ok().flatten();
                spans.extend(endpoint_fix.map(|it| theme.dim(capitalised(format!("{it}.")))));
                spans
            }
            (None, Some(hint)) => {
                let mut spans = vec![theme.accent("Hint")];
                if let Some(way @ [next, ..]) = hint.way() {
                    spans.push(theme.plain(format!("Slide {} {}.", next.from(), next.towards())));
                    spans.push(theme.dim(format!("{} to go.", counted(way.len(), "move"))));
                }
                let remark = match hint {
                    Hint::Shortest(_) | Hint::Searching => None,
                    Hint::Unproven(_, range) => Some(format!("The shortest way has {range}.")),
                    Hint::NotFound => Some("No way was found in time.".to_owned()),
                };
                spans.extend(remark.map(|remark| theme.dim(remark)));
                if self.session.is_seeking_hint(analysis) {
                    spans.push(theme.dim("Searching…"));
                }
                spans
            }
            (None, None) if self.is_first_try(context) && self.has_spent_par() => {
                vec![theme.gold("Par is spent"), theme.plain("Undo, since finishing now loses.")]
            }
            (None, None) => match self.session.board().grid().missed_gems() {
                Some(missed @ 1..) => vec![
                    theme.gold(format!("{} missed", counted(missed, "gem"))),
                    theme.plain("The route must pass every gem."),
                ],
                _ => self.route_remark(context).into_iter().collect(),
            },
        };
        spans.into_iter().map(Line::from).collect()
    }

    fn has_spent_par(&self) -> bool {
        matches!(self.session.info.par, Some(Measure::Moves(par)) if self.session.moves() >= par)
            && !self.session.is_over()
    }

    fn route_remark(&self, context: &Context) -> Option<Span<'static>> {
        let remark = match self.session.route_hint(&context.analysis)? {
            Hint::Searching => "Searching for the route…",
            Hint::NotFound => "No route was found in time.",
            Hint::Shortest(_) => "The ghost shows the route to build.",
            Hint::Unproven(..) => "The ghost shows a route, perhaps not the quickest.",
        };
        Some(context.theme.plain(remark))
    }
}

const fn remark(stars: Option<Stars>) -> &'static str {
    match stars {
        Some(Stars::Three) => "Perfect!",
        Some(Stars::Two) => "Close to par",
        Some(Stars::One) => "There is a shorter way",
        None => "Par is not proven yet",
    }
}
