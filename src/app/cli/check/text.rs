//! A finding in words and pictures.

use super::Finding;
use crate::app::cli::output;
use crate::app::settings::ThemeName;
use crate::app::text::{counted, joined};
use crate::app::ui::theme::to_ascii;
use crate::app::ui::widgets::board::sketch;
use crate::push_pop::Stacks;

/// `None` for a failure, which goes to stderr.
pub fn headline(finding: &Finding<'_>) -> Option<String> {
    Some(match finding {
        Finding::Level(board, verdict, _) => {
            format!("{} level, {}", board.size(), output::summary(verdict))
        }
        Finding::Puzzle(_, verdict) => format!("puzzle, {}", output::puzzle_summary(verdict)),
        Finding::Questions(list) => {
            format!("question list of {}", counted(list.digits().len(), "digit"))
        }
        Finding::Config(config) => {
            format!("config, valid, with {}", counted(config.warnings.len(), "warning"))
        }
        Finding::PassedOver(why) => format!("passed over; {why}"),
        Finding::Failed(_) => return None,
    })
}

pub fn advice(finding: &Finding<'_>) -> Vec<String> {
    if let Finding::Level(.., Some(endpoint_fix)) = finding {
        vec![endpoint_fix.to_string()]
    } else {
        Vec::new()
    }
}

/// What has no place in JSON.
pub fn aside(finding: &Finding<'_>) -> Vec<String> {
    if matches!(finding, Finding::PassedOver(_)) {
        headline(finding).into_iter().collect()
    } else {
        advice(finding)
    }
}

pub fn details(finding: &Finding<'_>, theme: ThemeName) -> Vec<String> {
    let (picture, code) = match finding {
        Finding::Level(board, ..) if theme == ThemeName::Ascii => {
            let rows =
                sketch(board.grid()).into_iter().map(|row| row.chars().map(to_ascii).collect());
            (rows.collect(), board.to_string())
        }
        Finding::Level(board, ..) => (sketch(board.grid()), board.to_string()),
        Finding::Puzzle(start, _) => {
            let hand = format!("hand {}", joined(start.hand(), " "));
            ([rows_of(start.stacks()), vec![hand]].concat(), start.to_string())
        }
        _ => return Vec::new(),
    };
    [advice(finding), picture, vec![format!("code {code}"), String::new()]].concat()
}

fn rows_of(stacks: &Stacks) -> Vec<String> {
    let drawn = |position| match stacks.digits(position) {
        [] => format!("{:<7}", '-'),
        [top] => format!("{top:<7}"),
        [buried @ .., top] => {
            format!("{:<7}", format!("{top}({})", joined(buried.iter().rev(), "")))
        }
    };
    let cells: Vec<_> = stacks.rules().positions().map(drawn).collect();
    cells.chunks(stacks.rules().size().into()).map(|row| row.join(" ")).collect()
}
