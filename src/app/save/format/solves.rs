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
    let (fields, name) = line.split_once(NAME)?;
    let mut fields = fields.split(SEPARATOR);
    let start = C::read(fields.next()?)?;
    let (endless, par, clean, hinted, moves) = Default::default();
    let mut solve = Solve { name: Name::new(name), endless, par, clean, hinted, moves };
    for field in fields {
        let (key, value) = field.split_once(' ')?;
        let number = || <C::Par as Measure>::from_number(value.parse().ok()?);
        match key {
            "best" => solve.clean = Some(number()?),
            "best_hinted" => solve.hinted = Some(number()?),
            "endless" => solve.endless = Some(Spelled::read(value)?),
            "moves" => solve.moves = Some(MoveList::new(value)),
            "par" => solve.par = Some(number()?),
            _ => return None,
        }
    }
    solve.best().is_some().then_some((start, solve))
}
