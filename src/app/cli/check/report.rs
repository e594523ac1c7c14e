//! A finding as a line of JSON, or in words and pictures.

use std::io::{self, Write};

use serde::Serialize;

use super::Finding;
use crate::app::cli::output::{self, Outcome};
use crate::app::settings::ThemeName;
use crate::app::text::{counted, joined};
use crate::app::ui::theme::to_ascii;
use crate::app::ui::widgets::board::sketch;
use crate::pipes::Moves;
use crate::push_pop::{Score, Stacks};
use crate::rating::{Appraisal, Motif};

#[derive(Serialize)]
struct JsonLine<'a> {
    file: &'a str,
    ok: bool,
    #[serde(flatten)]
    details: Details,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Details {
    Level {
        code: String,
        #[serde(flatten)]
        outcome: Outcome,
        par: Option<u32>,
        #[serde(flatten)]
        rated: Rated,
    },
    Puzzle {
        code: String,
        #[serde(flatten)]
        outcome: Outcome,
        best: Option<u64>,
        #[serde(flatten)]
        rated: Rated,
    },
    Questions {
        digits: Vec<u8>,
    },
    Config,
    #[serde(untagged)]
    Failed {
        error: String,
    },
}

#[derive(Serialize)]
struct Rated {
    rating: Option<u16>,
    themes: Option<Vec<&'static str>>,
}

pub fn write_json(
    file: &str,
    finding: &Finding<'_>,
    appraisal: Option<Appraisal>,
    out: &mut impl Write,
) -> io::Result<()> {
    let rated = Rated {
        rating: appraisal.map(|it| it.rating.get()),
        themes: appraisal.map(|it| it.motifs.iter().map(Motif::name).collect()),
    };
    let details = match finding {
        Finding::Level(board, verdict, _) => Details::Level {
            code: board.to_string(),
            outcome: Outcome::of(verdict),
            par: verdict.par().map(Moves::get),
            rated,
        },
        Finding::Puzzle(start, verdict) => Details::Puzzle {
            code: start.to_string(),
            outcome: Outcome::of_puzzle(verdict),
            best: verdict.best().map(Score::get),
            rated,
        },
        Finding::Questions(list) => {
            Details::Questions { digits: list.digits().iter().map(|it| it.get()).collect() }
        }
        Finding::Config(_) => Details::Config,
        Finding::Failed(error) => Details::Failed { error: error.to_string() },
        Finding::PassedOver(_) => return Ok(()),
    };
    output::json_line(out, &JsonLine { file, ok: !matches!(finding, Finding::Failed(_)), details })
}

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

pub fn details(
    finding: &Finding<'_>,
    appraisal: Option<Appraisal>,
    theme: ThemeName,
) -> Vec<String> {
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
    let rating = appraisal.map(|it| format!("rating {}", it.rating));
    let themes =
        appraisal.filter(|it| !it.motifs.is_empty()).map(|it| format!("themes {}", it.motifs));
    let figures = [format!("code {code}")].into_iter().chain(rating).chain(themes);
    [advice(finding), picture, figures.collect(), vec![String::new()]].concat()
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
