//! Starts a game or the editor, on the full screen or in plain mode.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;

use color_eyre::eyre::{Result, bail, ensure};

use super::args::{Level, Options, Target};
use super::output::{self, Status};
use super::plain::{self, Echo};
use crate::app::files::{self, FileError};
use crate::app::model::content::pack::Pack;
use crate::app::model::content::{Content, lists};
use crate::app::model::progress::Draft;
use crate::app::model::session::{List, Mode};
use crate::app::runtime::{self, Launch, folders};
use crate::app::settings::config::Config;
use crate::app::text::Name;
use crate::app::ui::screens::Destination;
use crate::app::ui::screens::editor::blank_drawing;
use crate::push_pop::Game;

pub fn game(target: &Target, options: &Options) -> Result<Status> {
    let config = options.load_config()?;
    let destination = match (&target.path, target.code) {
        (Some(path), _) => Some(open(path, &config)?),
        (None, Some(board)) => Some(Destination::Board(board, Name::new("Shared board"))),
        (None, None) => None,
    };
    if has_screen() && !target.plain {
        return full_screen(destination, config, options);
    }
    let questions = match destination {
        None => lists::FIRST.open()?.questions,
        Some(Destination::PushPop(list, _)) => list.questions,
        Some(_) if target.plain => bail!("plain mode plays question lists only, not levels"),
        Some(_) => bail!("Roll the Ball {NEEDS_SCREEN}"),
    };
    let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let echo = if is_typed { Echo::Shown } else { Echo::Hidden };
    let out = &mut BufWriter::new(io::stdout());
    plain::play(Game::new(config.rules, questions), io::stdin().lock(), out, echo)?;
    out.flush()?;
    Ok(Status::Success)
}

pub fn editor(level: Level, options: &Options) -> Result<Status> {
    let config = options.load_config()?;
    let stored = level.file.as_deref().filter(|file| file.exists());
    let stored = stored.map(|file| Content::load(file)?.into_level(file)).transpose()?;
    ensure!(has_screen(), "the editor {NEEDS_SCREEN}");
    // A draft finds its file again from any working folder.
    let file =
        level.file.map(|file| files::resolve(&file).map_err(|error| FileError::io(&file, &error)));
    let file = file.transpose()?;
    let code = level.code.map(|board| *board.grid());
    let stored = stored.map(|board| *board.grid());
    let base = stored.or(code.filter(|_| file.is_none())).unwrap_or_else(blank_drawing);
    let destination = match (file, code) {
        (None, None) => Destination::LatestDrawing,
        (file, _) => Destination::Editor(Draft { file, base, drawing: code.unwrap_or(base) }),
    };
    full_screen(Some(destination), config, options)
}

const NEEDS_SCREEN: &str = "needs a terminal, but input or output is redirected, or TERM is dumb";

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

fn open(path: &Path, config: &Config) -> Result<Destination, FileError> {
    if path.is_dir() {
        return Ok(Destination::Picker(Arc::new(Pack::load(path)?)));
    }
    Ok(match Content::load(path)? {
        Content::Level(board) => Destination::Board(board, Name::of(path)),
        Content::Questions(questions) => Destination::PushPop(
            List::chosen(Name::of(path), questions),
            Mode::Classic(config.rules),
        ),
    })
}

fn full_screen(
    destination: Option<Destination>,
    config: Config,
    options: &Options,
) -> Result<Status> {
    let data_folder = options.data_dir.clone().or_else(folders::data);
    let ending = runtime::run(Launch { destination, config, theme: options.theme, data_folder })?;
    if let Some(error) = ending.unsaved {
        output::remark(error);
    }
    if let Some(score) = ending.final_score {
        writeln!(io::stdout(), "Final score: {score}")?;
    }
    Ok(Status::Success)
}
