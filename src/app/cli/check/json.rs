//! A finding as a line of JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::Finding;
use crate::app::cli::output::{self, Outcome};
use crate::pipes::Moves;
use crate::push_pop::Score;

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
    },
    Puzzle {
        code: String,
        #[serde(flatten)]
        outcome: Outcome,
        best: Option<u64>,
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

pub fn write(file: &str, finding: &Finding<'_>, out: &mut impl Write) -> io::Result<()> {
    let details = match finding {
        Finding::Level(board, verdict, _) => Details::Level {
            code: board.to_string(),
            outcome: Outcome::of(verdict),
            par: verdict.par().map(Moves::get),
        },
        Finding::Puzzle(start, verdict) => Details::Puzzle {
            code: start.to_string(),
            outcome: Outcome::of_puzzle(verdict),
            best: verdict.best().map(Score::get),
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
