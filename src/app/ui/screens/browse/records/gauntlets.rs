//! The records' two sheets about the Gauntlet: wins by stake, and the collection of charms.

use ratatui::text::Line;

use super::games::Row;
use crate::app::model::progress::Acquaintance;
use crate::app::ui::context::Context;
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::Gauge;
use crate::push_pop::gauntlet::{Charm, Held, RoundNumber, Stake};

/// The aside, the columns and the rows of a sheet.
type Parts = (Line<'static>, &'static str, Vec<Row>);

pub fn stakes(context: &Context) -> Parts {
    let (theme, records) = (context.theme, &context.progress.gauntlets);
    let row = |stake: Stake| {
        let (played, wins) = (records.at(stake).count(), records.wins_at(stake));
        let furthest = records.at(stake).max();
        let text = match furthest {
            _ if stake > records.highest_open() => theme.dim(format!("{stake}      Locked")),
            None => theme.plain(format!("{stake}      Not played yet")),
            Some(it) if it.is_won => {
                theme.gold(format!("{stake}      {played:>6} {wins:>6}   Won ★"))
            }
            Some(it) => {
                theme.plain(format!("{stake}      {played:>6} {wins:>6}   Round {}", it.round))
            }
        };
        let part = furthest.map_or(0, |it| u64::from(it.round.get()) - u64::from(!it.is_won));
        let ink = if wins > 0 { Ink::Gold } else { Ink::Accent };
        Row {
            text: text.into(),
            gauge: Some(Gauge { part, whole: RoundNumber::LAST.get().into(), ink }),
        }
    };
    (
        theme.field("Best push: ", records.best_push),
        "Stake  Played    Won   Furthest",
        Stake::ALL.map(row).into(),
    )
}

/// One that has not been met shows only its family.
pub fn charms(context: &Context) -> Parts {
    let (theme, records) = (context.theme, &context.progress.gauntlets);
    let row = |charm: Charm| {
        let family = Tone::Thin(Ink::Family(charm.family()));
        let text = records.acquaintance(charm).map_or_else(
            || theme.dim("· ?          ") + theme.dim(charm.family()),
            |how| {
                let mark = match how {
                    Acquaintance::Offered => theme.span(family, "◊ "),
                    Acquaintance::Held => theme.span(family, "◆ "),
                    Acquaintance::Won => theme.gold("★ "),
                };
                mark + theme.strong(format!("{charm:<11}")) + theme.plain(Held::from(charm).text())
            },
        );
        Row { text, gauge: None }
    };
    let met = format!("{} of {}", records.charms_met(), Charm::all().count());
    (
        theme.field("Met: ", met),
        "◊ offered   ◆ held   ★ held at a win",
        Charm::all().map(row).collect(),
    )
}
