//! A round in play: the board, the quota, the charms, and the sum of a push.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Layout, Rect};
use ratatui::text::Line;

use super::GauntletScreen;
use super::charms::{CharmList, TEXT_WIDTH};
use super::sums::Sums;
use crate::app::ui::context::Context;
use crate::app::ui::screens::push_pop::cascade::Popping;
use crate::app::ui::screens::push_pop::panel::take_top;
use crate::app::ui::screens::push_pop::view::Aim;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::stacks::{self, Ghost, Scene, StacksLayout};
use crate::app::ui::widgets::{Click, Figures, Gauge, Surface, length, wrapped};
use crate::push_pop::gauntlet::{Account, Gauntlet, Slot};
use crate::push_pop::{Pattern, Rules};

/// The rows that the charms leave for the sums.
pub const SUMS: u16 = 6;

pub fn layout(context: &Context) -> StacksLayout {
    StacksLayout::open(context.body, TEXT_WIDTH + 3)
}

pub fn lives(gauntlet: &Gauntlet, theme: Theme) -> Line<'static> {
    let lost = gauntlet.stake().lives().saturating_sub(gauntlet.lives());
    theme.bad("♥".repeat(gauntlet.lives().into())) + theme.dim("·".repeat(lost.into()))
}

/// The charms, and under them the `sums`, for which so many rows are `reserved`.
pub fn draw_panel(
    surface: &mut Surface,
    mut area: Rect,
    charms: &CharmList<'_>,
    sums: &[Sums<'_>],
    reserved: u16,
    context: &Context,
) {
    let room = Rect {
        height: area.height.saturating_sub(reserved).max(1 + length(Slot::ALL.len())),
        ..area
    };
    take_top(&mut area, charms.draw(surface, room, context));
    draw_sums(surface, area, sums);
}

fn draw_sums(surface: &mut Surface, mut free: Rect, sums: &[Sums<'_>]) {
    for sums in sums {
        let taken = sums.draw(surface, free);
        take_top(&mut free, taken);
    }
}

impl GauntletScreen {
    pub(super) fn draw_round(&self, surface: &mut Surface, context: &Context) {
        let (round, layout) = (self.gauntlet().round(), layout(context));
        let (popping, next) = (self.cascade.popping(context), self.next_push(context));
        let scene = Scene {
            cursor: Some(self.picker.position),
            // Every stack has a top, which a ghost that pops nothing would only hide.
            ghost: next
                .as_ref()
                .map(Account::push)
                .filter(|it| !it.waves().is_empty())
                .map(Ghost::Push),
            lit: popping.map(Popping::lit),
            shut: round.shut(),
            hides_buried: round.hides_buried(),
            ..Scene::still(
                popping.map_or(round.stacks(), |it| it.wave.stacks()),
                context.config.numbering,
            )
        };
        stacks::draw(surface, &layout.grid, &scene);
        for (index, position) in Rules::STANDARD.positions().enumerate() {
            surface.hotspot(layout.grid.cell(position), Click::Item(index));
        }
        self.draw_header(surface, &layout, next.as_ref());
        let goal = self.draw_quota(surface, layout.score, context);
        if let Some(area) = layout.panel {
            self.draw_beside(surface, area, next.as_ref(), context);
        }
        popping.inspect(|it| it.draw_shower(surface, &layout.grid, goal, context));
    }

    /// The push that the cursor would make.
    fn next_push(&self, context: &Context) -> Option<Account> {
        let is_aimed = self.picker.aim == Aim::Stack || self.gauntlet().round().is_wild();
        let is_looking = is_aimed && !self.cascade.is_running(context);
        is_looking.then(|| self.gauntlet().round().clone().push(self.picker.position).ok())?
    }

    fn draw_header(&self, surface: &mut Surface, layout: &StacksLayout, next: Option<&Account>) {
        let (round, theme, header) = (self.gauntlet().round(), surface.theme, layout.header);
        let mut queue: Vec<_> = round.preview().collect();
        if let Some((first, next)) = queue.first_mut().zip(next) {
            *first = next.push().digit();
        }
        let label = if round.is_wild() { theme.gold("Wild ►") } else { theme.dim("Next ►") };
        if !queue.is_empty() {
            stacks::draw_queue(surface, header, label, &queue);
        }

        let (left, made) = (round.pushes_left().get(), round.pushes().get());
        let pushes = theme.dim("Pushes ")
            + theme.span(if left > 2 { Tone::Strong } else { Tone::Bad }, left);
        let pushes = (pushes + theme.plain("  ")).into_iter().chain(lives(self.gauntlet(), theme));
        let pips =
            |symbol: &str, count: u32| symbol.repeat(count.min(header.width.into()) as usize);
        let pips =
            theme.span(Tone::Thin(Ink::Accent), pips("●", left)) + theme.dim(pips("·", made));
        let width = 13;
        let x = layout.grid.area().right().saturating_sub(width + 1);
        let area = Rect { x, y: header.y + (header.height - 1) / 2, width, height: 2 };
        surface.lines([pushes.collect(), pips], area.intersection(header));
    }

    /// Gives the cell after the score, which is where points fly to.
    fn draw_quota(&self, surface: &mut Surface, area: Rect, context: &Context) -> layout::Position {
        let (round, theme) = (self.gauntlet().round(), context.theme);
        let score = self.cascade.shown_score(round.score(), context);
        let ink = if score >= round.quota() { Ink::Good } else { Ink::Gold };
        let (gauge, quota) = (
            Gauge { part: score.get(), whole: round.quota().get(), ink },
            theme.dim(format!(" of {}", round.quota())),
        );
        let text = theme.span(Tone::Bold(ink), score) + quota.clone();
        let width = length(text.width());
        if area.height == 1 {
            let [words, bar] = Layout::horizontal([Length(width), Fill(1)]).spacing(1).areas(area);
            surface.line(text, words);
            gauge.draw_thin(surface, bar);
            return bar.as_position();
        }
        let [above, bar, _] = Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
        gauge.draw(surface, bar);
        let room = Rect { width: above.width.saturating_sub(length(quota.width())), ..above };
        if let Some(figures) = Figures::fit(score, 1, room.as_size()) {
            let place =
                Rect { width: figures.size().width, height: figures.size().height, ..above };
            figures.draw(surface, ink, place);
            surface.line(quota, Rect::new(place.right(), place.bottom() - 1, width, 1));
            return layout::Position::new(place.right() + 1, place.y + 1);
        }
        surface.line(text, above);
        layout::Position::new(above.x + width + 1, above.y)
    }

    fn draw_beside(
        &self,
        surface: &mut Surface,
        mut area: Rect,
        next: Option<&Account>,
        context: &Context,
    ) {
        let (round, theme) = (self.gauntlet().round(), context.theme);
        let stack = context.config.numbering.number(self.picker.position);
        let forecast = next.map(|next| match next.push().waves() {
            [] => Sums::new(theme.dim(format!("No pop on stack {stack}")), next.waves()),
            _ => Sums::new(theme.strong(format!("First wave on {stack}")), next.waves().take(1)),
        });
        let shown = self.cascade.shown(context).len();
        let last = self.last.as_ref().filter(|_| shown > 0).map(|last| {
            let heading =
                if next.is_some() { theme.dim("Last push") } else { theme.strong("Popped") };
            Sums::new(heading, last.waves().take(shown))
        });
        let sums: Vec<_> = forecast.into_iter().chain(last).collect();
        let lit = match sums.first() {
            Some(sums) if self.cascade.is_running(context) => {
                sums.waves.last().map(|wave| wave.1.iter().collect()).unwrap_or_default()
            }
            first => first.map(Sums::all).unwrap_or_default(),
        };
        if round.build().held().next().is_some() {
            let charms = CharmList { build: round.build(), sums: &lit, round: Some(round) };
            // Once the round is over, its last push matters more than the charms' words.
            let whole =
                sums.first().filter(|_| self.is_lingering() && !self.cascade.is_running(context));
            let reserved = whole.map_or(SUMS, |sums| SUMS.max(sums.height()));
            return draw_panel(surface, area, &charms, &sums, reserved, context);
        }
        let lesson = wrapped(self.lesson(area.width, theme));
        let rows = length(lesson.line_count(area.width)).min(area.height.saturating_sub(3));
        surface.render(lesson, take_top(&mut area, rows));
        draw_sums(surface, area, &sums);
    }

    /// Where the charms will be: one idea at a time, as the first pushes bring it up.
    fn lesson(&self, width: u16, theme: Theme) -> Vec<Line<'static>> {
        let round = self.gauntlet().round();
        let example = |digits: &str, pattern: Pattern| {
            theme.plain(format!(" {digits}  {pattern:<5}"))
                + theme.gold(format!("+{}", pattern.points()))
        };
        let pushes = round.pushes().get().saturating_add(round.pushes_left().get());
        let idea = match round.pushes().get() {
            _ if self.is_lingering() => "Pushes that are left over can buy a new offer of charms.",
            0 => "Move the cursor to see what the next digit would pop.",
            1..=4 => {
                "Beside each top are its buried digits. What a pop uncovers may pop too: wave 2 scores ×2, and wave 3 scores ×3."
            }
            _ => {
                "A stack holds five. Set up a line for the digits to come, or miss the quota and lose a life."
            }
        };
        let goal = theme.strong(format!("Score {} in {pushes} pushes", round.quota()));
        let rule = theme.plain("A line is a row, a column or a diagonal. Its tops pop:");
        let examples = [
            example("5 5 5", Pattern::Same),
            example("3 4 5", Pattern::Run),
            example("5 4 3", Pattern::Run),
        ];
        let gap = (width >= TEXT_WIDTH).then(Line::default);
        // A narrow panel has room for the rule only beside the first idea, which is short.
        let rule = (gap.is_some() || round.pushes().get() == 0).then(|| rule.into());
        let rules = rule.into_iter().chain(examples);
        let lines = [goal.into()].into_iter().chain(gap.clone()).chain(rules).chain(gap.clone());
        lines.chain([theme.span(Tone::Thin(Ink::Accent), idea).into()]).collect()
    }
}
