//! The end of a game: a card for a classic one, a chart for a sprint.

use ratatui::layout::Rect;

use super::{PushPop, running_totals};
use crate::app::model::progress::{Entry, Medal, TableKey};
use crate::app::model::session::{Assistance, Mode};
use crate::app::settings::action::Action;
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::screens::focus::button;
use crate::app::ui::widgets::card::{Button, draw_buttons};
use crate::app::ui::widgets::chart::{self, Race};
use crate::app::ui::widgets::geometry::{below, centred, row};
use crate::app::ui::widgets::painter::Painter;
use crate::app::ui::widgets::words::{Tone, Words};

impl PushPop {
    pub(super) const fn result_buttons(&self) -> [Button; 3] {
        let again =
            if matches!(self.session.mode, Mode::Daily(_)) { "Play again" } else { "New game" };
        [
            button(again, Action::Next),
            button("Watch coach", Action::Watch),
            button("Back", Action::Back),
        ]
    }

    pub(super) fn draw_result(&self, painter: &mut Painter<'_>, context: &Context) {
        let entry = Entry::of(&self.session);
        let combo = Words::field(
            "Best combo: ",
            if entry.combo.get() > 0 { counted(entry.combo, "wave") } else { "none".to_owned() },
        );
        if !matches!(self.session.mode, Mode::Classic(_)) {
            return self.draw_sprint_result(painter, &entry, combo, context);
        }
        self.view(context).draw(painter, context);
        painter.veil(context.body);
        let text = vec![
            Words::field("Score: ", entry.score),
            combo,
            Words::BLANK,
            self.standing(&entry, context),
        ];
        self.focus
            .card(Tone::Gold.say("Game over"), text, &self.result_buttons())
            .draw(painter, context.body);
    }

    fn draw_sprint_result(
        &self,
        painter: &mut Painter<'_>,
        entry: &Entry,
        combo: Words,
        context: &Context,
    ) {
        let page = centred(
            context.body,
            context.body.width.saturating_sub(2).min(110),
            context.body.height.min(34),
        );
        let padding = u16::from(page.height >= 18);
        let page = below(page, padding);
        let gap = || Tone::Plain.say("   ");

        let ending =
            if self.session.game().stacks().are_all_full() { "Game over" } else { "Sprint over" };
        painter.centre(row(page, 0), &(Tone::Strong.say(ending) + gap() + verdict(entry)));
        let legend = |(symbol, ink), name, score: String| {
            Tone::Thin(ink).say(symbol) + Words::field(name, score)
        };
        let coach = entry.coach.map_or("…".to_owned(), |score| score.to_string());
        let scores = legend(chart::PLAYER, " Score: ", entry.score.to_string())
            + gap()
            + legend(chart::COACH, " Coach: ", coach);
        painter.centre(row(page, 1), &(scores + gap() + combo));

        let mut game = self.session.history().start().clone();
        let player = running_totals(
            self.session.history().moves().filter_map(|position| game.push(position).ok()),
        );
        let foot = below(page, page.height.saturating_sub(2 + padding));
        let plot = below(Rect { height: page.height - foot.height, ..page }, 2 + padding);
        chart::draw(
            painter,
            plot,
            &Race { player: &player, coach: self.pace.as_deref().unwrap_or_default() },
        );
        painter.centre(row(foot, 0), &self.standing(entry, context));
        draw_buttons(painter, row(foot, 1 + padding), &self.result_buttons(), self.focus.0);
    }

    /// What the game came to in the records.
    fn standing(&self, entry: &Entry, context: &Context) -> Words {
        let progress = &context.progress;
        if let Mode::Daily(date) = self.session.mode {
            let counted_sprint = progress.days.0.get(&date).and_then(|day| day.sprint);
            let streak = counted(progress.days.streak(context.today()), "day");
            return match counted_sprint {
                Some(first) if first.id == entry.id => {
                    Tone::Good.say(format!("This is your daily result. Streak: {streak}"))
                }
                Some(first) => Tone::Dim
                    .say(format!("Your first result, {}, stands. Streak: {streak}", first.score)),
                None => Tone::Dim.say(format!("Assisted, so it does not count. Streak: {streak}")),
            };
        }
        let table = progress.table(&TableKey::of(self.session.mode, &self.session.list));
        let rank =
            table.and_then(|table| table.entries.iter().position(|other| other.id == entry.id));
        match (rank, entry.assistance) {
            (None, _) if entry.score.get() == 0 => {
                Tone::Dim.say("A game with no points is not entered")
            }
            (None, _) => Tone::Dim.say("Not among your ten best"),
            (Some(0), Assistance::Unassisted) => Tone::Good.say("Your best score!"),
            (Some(rank), Assistance::Unassisted) => {
                Tone::Dim.say(format!("Number {} of your best scores", rank + 1))
            }
            (Some(rank), Assistance::Assisted) => {
                Tone::Dim.say(format!("Number {} of your best scores (assisted)", rank + 1))
            }
        }
    }
}

fn verdict(entry: &Entry) -> Words {
    let Some(coach) = entry.coach else { return Tone::Dim.say("The coach is still playing…") };
    let next = Medal::ALL.into_iter().find(|medal| entry.score < medal.threshold(coach));
    let won = entry
        .medal()
        .map_or(Tone::Plain.say("No medal"), |medal| Tone::Gold.say(format!("★ {medal} medal")));
    won + next.map_or(Words::BLANK, |medal| {
        Tone::Dim.say(format!("   {medal} at {}", medal.threshold(coach)))
    })
}
