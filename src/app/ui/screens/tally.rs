//! Progress in a few words, the same on every screen that tells of it.

use crate::app::model::content::pack::{Level, Pack};
use crate::app::model::progress::{Entry, Solve};
use crate::app::text::counted;
use crate::app::ui::context::Context;
use crate::app::ui::widgets::words::{Tone, Words};
use crate::pipes::Stars;

pub struct Tally {
    pub solved: usize,
    pub levels: usize,
    pub stars: usize,
}

impl Tally {
    pub fn of(levels: &[Level], context: &Context) -> Self {
        let solves = levels
            .iter()
            .filter_map(|level| context.progress.solves.get(level.board.as_ref().ok()?));
        let stars = solves.clone().map(|solve| solve.stars() as usize).sum();
        Self { solved: solves.count(), levels: levels.len(), stars }
    }

    pub const fn most_stars(&self) -> usize {
        self.levels * Stars::Three as usize
    }
}

pub fn pack_tally(pack: &Pack, context: &Context) -> [Words; 2] {
    let tally = Tally::of(&pack.levels, context);
    [
        Tone::Strong.say(tally.solved) + Tone::Dim.say(format!(" of {} solved", tally.levels)),
        Tone::Gold.say("★ ")
            + Tone::Strong.say(tally.stars)
            + Tone::Dim.say(format!(" of {}", tally.most_stars())),
    ]
}

pub fn solve_summary(solve: &Solve) -> Words {
    let moves = solve.best().map(|best| format!(" {}", counted(best, "move")));
    Words::stars(solve.stars()) + Tone::Plain.say(moves.unwrap_or_default())
}

pub fn sprint_summary(entry: &Entry) -> Words {
    Tone::Strong.say(entry.score)
        + entry.medal().map_or(Words::BLANK, |medal| Tone::Gold.say(format!(" {medal}")))
}
