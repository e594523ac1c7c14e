//! Solved levels or puzzles, as they are stored: one to a line of one string. As tables, a thousand
//! would take TOML as long to parse as all the rest of the start.

use super::values::{Spelled, Storable, append};
use crate::app::model::challenge::Measure;
use crate::app::model::progress::{MoveList, Solve, Solves};
use crate::app::text::Name;

pub const SEPARATOR: &str = "; ";
/// It comes last, since it may hold anything.
pub const NAME: &str = "; name ";

impl<C: Storable> Spelled for Solves<C> {
    fn spell(&self, text: &mut String) {
        for (start, solve) in self {
            start.spell(text);
            let number = |number: Option<C::Par>| Some(number?.number().to_string());
            for (key, value) in [
                ("best", number(solve.clean)),
                ("best_hinted", number(solve.hinted)),
                ("endless", solve.endless.map(|grade| grade.spelling())),
                ("moves", solve.moves.as_ref().map(MoveList::to_string)),
                ("par", number(solve.par)),
            ] {
                if let Some(value) = value {
                    append(text, format_args!("{SEPARATOR}{key} {value}"));
                }
            }
            append(text, format_args!("{NAME}{}\n", solve.name));
        }
    }

    fn read(text: &str) -> Option<Self> {
        text.lines().filter(|line| !line.trim().is_empty()).map(read_line).collect()
    }
}

fn read_line<C: Storable>(line: &str) -> Option<(C, Solve<C>)> {
    let (start, mut rest) = split_field(line)?;
    let (mut endless, mut par, mut clean, mut hinted, mut moves) = Default::default();
    while !rest.starts_with(NAME) {
        let field;
        (field, rest) = split_field(rest.strip_prefix(SEPARATOR)?)?;
        let (key, value) = field.split_once([' '])?;
        let number = || <C::Par as Measure>::from_number(value.parse().ok()?);
        match key {
            "best" => clean = Some(number()?),
            "best_hinted" => hinted = Some(number()?),
            "endless" => endless = Some(Spelled::read(value)?),
            "moves" => moves = Some(MoveList::new(value)),
            "par" => par = Some(number()?),
            _ => return None,
        }
    }
    let name = Name::new(rest.strip_prefix(NAME)?);
    let solve = Solve { name, endless, par, clean, hinted, moves };
    solve.best().is_some().then_some((C::read(start)?, solve))
}

/// Before and from the next separator. Its first character is much quicker to find than all of it.
fn split_field(text: &str) -> Option<(&str, &str)> {
    text.find(';').map(|end| text.split_at(end))
}
