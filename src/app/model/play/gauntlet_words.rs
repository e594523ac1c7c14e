//! What the screen and plain mode both say of a gauntlet.

use crate::app::text::{counted, joined};
use crate::push_pop::Score;
use crate::push_pop::gauntlet::{Gauntlet, Stage, Sum};

/// How a sum comes to its total, from the fullest way to write that to the shortest. The last is empty.
pub fn formulas(sum: &Sum) -> [String; 4] {
    let (addends, factors): (Vec<_>, Vec<_>) = (sum.addends().collect(), sum.factors().collect());
    let points = match (addends.len(), factors.len()) {
        (1, 0) => return Default::default(),
        (1, _) | (_, 0) => joined(&addends, " + "),
        _ => format!("({})", joined(&addends, " + ")),
    };
    let full = joined([points].into_iter().chain(factors.iter().map(u64::to_string)), " × ");
    let (points, factor): (Score, u64) =
        (addends.into_iter().sum(), factors.into_iter().fold(1, u64::saturating_mul));
    let short = if factor > 1 { format!("{points}×{factor} = ") } else { String::new() };
    [format!("{full} = "), format!("{} = ", full.replace(' ', "")), short, String::new()]
}

pub fn boss_notice(gauntlet: &Gauntlet) -> Option<String> {
    let (round, boss) = gauntlet.next_boss()?;
    let is_here = gauntlet.stage() != Stage::Choosing && round == gauntlet.number();
    let when = if is_here { "Boss".to_owned() } else { format!("Round {round} boss") };
    Some(format!("{when}, {boss}: {}", boss.text()))
}

/// How the last round went, in a word, and then in figures.
pub fn round_verdict(gauntlet: &Gauntlet) -> [String; 2] {
    let (round, number) = (gauntlet.round(), gauntlet.number());
    let figures = format!("{} of {}", round.score(), round.quota());
    if round.is_met() {
        let spare = counted(round.pushes_left(), "push");
        [format!("Round {number} won"), format!("{figures}, with {spare} to spare")]
    } else {
        [format!("Round {number} missed"), format!("{figures}, which costs a life")]
    }
}

/// For one that is over.
pub fn ending(gauntlet: &Gauntlet) -> String {
    match gauntlet.stage() {
        Stage::Won => "Gauntlet won".to_owned(),
        _ => format!("Gauntlet lost in round {}", gauntlet.number()),
    }
}
