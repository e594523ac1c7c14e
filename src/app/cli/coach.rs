//! `popnroll coach`

use std::io::Write;

use color_eyre::Result;
use serde::Serialize;

use super::args::CoachArgs;
use super::output::{self, Status};
use crate::app::files::content;
use crate::app::text::counted;
use crate::push_pop::{Game, Pushes, Rules, Score, coach};

#[derive(Serialize)]
#[serde(untagged)]
enum JsonLine<'a> {
    Played { file: &'a str, positions: Vec<u8>, score: u64 },
    Failed { file: &'a str, error: String },
}

pub fn run(sprint: &CoachArgs, rules: Rules, out: &mut impl Write) -> Result<Status> {
    let file = &sprint.file.to_string_lossy();
    let questions =
        content::read(&sprint.file).and_then(|content| content.into_questions(&sprint.file));
    if let (Err(error), true) = (&questions, sprint.json) {
        output::json_line(out, &JsonLine::Failed { file, error: error.to_string() })?;
    }
    let game = Game::new(rules, questions?).with_limit(Pushes::new(sprint.pushes));

    let (mut positions, mut score) = (Vec::new(), Score::default());
    for push in coach::play(game) {
        positions.push(push.position().get());
        score += push.points();
        if !sprint.json {
            output::push_line(out, positions.len(), &push)?;
        }
    }
    if sprint.json {
        output::json_line(out, &JsonLine::Played { file, positions, score: score.get() })?;
    } else {
        writeln!(out, "Score: {score} in {}", counted(positions.len(), "push"))?;
    }
    Ok(Status::Success)
}
