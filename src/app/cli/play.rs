//! Starts a game or the editor, on the full screen or in plain mode.

use std::env;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use color_eyre::eyre::{Result, ensure, eyre};
use jiff::civil::Date;

use super::args::{EditArgs, Options, Target};
use super::output::{self, Status};
use super::plain::{self, Console, Echo};
use crate::app::files::{self, authoring, content};
use crate::app::model::authoring::typed_path::is_folder_name;
use crate::app::model::content::{AnyDrawing, Content, Kind, TileDrawing, has_pack_name, lists};
use crate::app::model::play::{FutureDate, Invitation, Mode, QuestionList};
use crate::app::model::progress::{Draft, Place, Role};
use crate::app::runtime::environment::Clock;
use crate::app::runtime::{self, Opening, Startup};
use crate::app::settings::Config;
use crate::app::text::{FileError, Name};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Launch, Requests, launch};
use crate::app::ui::screens::browse::{Calendar, picker};
use crate::app::ui::screens::edit::{PackEditor, editor};
use crate::push_pop::gauntlet::{Gauntlet, Stake};
use crate::push_pop::{Game, Rules};

/// What the command line names.
fn named(target: &Target) -> Result<Option<(Content, Name)>, FileError> {
    let Some(path) = &target.path else {
        return Ok(target.code.clone().map(|code| {
            let name = Invitation::name_of(&code);
            (Content::Single(code, None), name)
        }));
    };
    let content = if path.is_dir() {
        Content::Pack(content::read_pack(path)?)
    } else {
        match content::read(path)? {
            Content::Pack(pack) => Content::Pack(content::for_play(pack)?),
            config @ Content::Config(_) => return Err(config.mistaken(path, "level or a list")),
            single => single,
        }
    };
    Ok(Some((content, Name::of(path))))
}

fn open((content, name): (Content, Name), context: &Context) -> Requests {
    match content {
        Content::Questions(questions) => launch(Launch::List(
            QuestionList::chosen(name, questions),
            Mode::Classic(context.config.rules),
        )),
        Content::Single(challenge, _) => launch(Launch::Single(challenge, name)),
        Content::Config(_) => Vec::new(),
        Content::Pack(pack) => picker::open_read(Ok(pack)),
    }
}

pub fn game(target: &Target, options: &Options) -> Result<Status> {
    let (config, named) = (options.load_config()?, named(target)?);
    let classic = target.classic.clone().map(|list| (list, Mode::Classic(config.rules)));
    let on_list = target.sprint.clone().map(|list| (list, Mode::Sprint)).or(classic);
    let stake = target.stake.unwrap_or(Stake::FIRST);
    let gauntlet = target.gauntlet.map(|seed| Launch::Gauntlet(Some(seed), stake));
    if has_screen() && !target.plain {
        let game = on_list.map(|(list, mode)| Launch::List(list, mode)).or(gauntlet);
        let opening = |context: &Context| match game {
            Some(game) => launch(game),
            None => named.map_or_else(Vec::new, |it| open(it, context)),
        };
        return full_screen(Box::new(opening), config, options);
    }
    config.warnings.iter().for_each(output::warn);
    let is_typed = io::stdin().is_terminal() && io::stdout().is_terminal();
    let (input, out) = (&mut io::stdin().lock(), &mut BufWriter::new(io::stdout()));
    let echo = if is_typed { Echo::Shown } else { Echo::Hidden };
    line_by_line(target, named, config.rules, &mut Console { input, out, echo })?;
    out.flush()?;
    Ok(Status::Success)
}

/// Classic and the Gauntlet are played so unasked. A script would wait in vain at any other game.
fn line_by_line(
    target: &Target,
    named: Option<(Content, Name)>,
    rules: Rules,
    console: &mut Console,
) -> Result<()> {
    let asked = |what: &str| -> Result<()> {
        ensure!(target.plain, "{what} {NEEDS_SCREEN}; --plain plays it line by line");
        Ok(())
    };
    let noun = |kind: Kind| if kind == Kind::Puzzle { "a puzzle" } else { kind.game() };
    let questions = match named {
        None if let Some(seed) = target.gauntlet => {
            let gauntlet = Gauntlet::new(seed, target.stake.unwrap_or(Stake::FIRST));
            return plain::gauntlet::play(gauntlet, console);
        }
        None if let Some(list) = &target.sprint => {
            return asked("a sprint").and_then(|()| plain::play_sprint(list.clone(), console));
        }
        Some((Content::Single(challenge, title), name)) => {
            asked(noun(challenge.kind()))?;
            return plain::play_single(challenge, title.unwrap_or(name), console);
        }
        Some((Content::Pack(pack), _)) => {
            return asked(noun(pack.kind())).and_then(|()| plain::play_pack(&pack, console));
        }
        Some((Content::Questions(questions), _)) => questions,
        None if let Some(list) = &target.classic => list.questions.clone(),
        None | Some((Content::Config(_), _)) => lists::FIRST.questions()?,
    };
    plain::classic::play(Game::new(rules, questions), console)
}

pub fn calendar(date: Option<Date>, options: &Options) -> Result<Status> {
    let (config, today) = (options.load_config()?, Clock::start().today());
    date.map(|date| FutureDate::check(date, Clock::latest_date().max(today), today)).transpose()?;
    ensure!(has_screen(), "the calendar {NEEDS_SCREEN}");
    let opening = move |_: &Context| date.map_or_else(|| Calendar::open(today), Calendar::open_day);
    full_screen(Box::new(opening), config, options)
}

pub fn edit(level: EditArgs, options: &Options) -> Result<Status> {
    let config = options.load_config()?;
    let needs_screen =
        || has_screen().then_some(()).ok_or_else(|| eyre!("the editor {NEEDS_SCREEN}"));
    if let Some(path) = level.file.as_deref().filter(|path| is_pack(path)) {
        ensure!(level.code.is_none(), "--code starts a single level or puzzle, not a pack");
        let stored = path.exists().then(|| authoring::open_pack(path)).transpose()?;
        needs_screen()?;
        let pack = stored.map_or_else(|| authoring::create_pack(path), Ok)?;
        return full_screen(Box::new(|_| PackEditor::open(pack, Role::Author)), config, options);
    }
    let stored = level.file.as_deref().filter(|file| file.exists());
    let stored = stored.map(content::read_single).transpose()?;
    if let Some((stored, code)) = stored.as_ref().zip(level.code.as_ref()) {
        ensure!(
            stored.noun() == code.noun(),
            "the code is a {}, but the file a {}",
            code.noun(),
            stored.noun()
        );
    }
    needs_screen()?;
    // A draft finds its file again from any working folder.
    let place =
        level.file.map(|file| files::resolve(&file).map_err(|error| FileError::io(&file, &error)));
    let place = place.transpose()?.map(Place::File);
    let [stored, code] = [stored, level.code].map(|code| code.as_ref().map(AnyDrawing::from));
    let base = match (stored, &code, &place) {
        (Some(stored), ..) => stored,
        (None, None, None) => return full_screen(Box::new(editor::latest_level), config, options),
        (None, None, Some(_)) => TileDrawing::default().into(),
        (None, Some(code), None) => code.clone(),
        (None, Some(code), Some(_)) => code.blanked(),
    };
    let draft = Draft { place, drawing: code.unwrap_or_else(|| base.clone()), base };
    full_screen(Box::new(move |context| editor::open(&draft, context)), config, options)
}

/// Or the name of one that is to be made.
fn is_pack(path: &Path) -> bool {
    match content::read(path) {
        Ok(content) => matches!(content, Content::Pack(_)),
        Err(_) => path.is_dir() || has_pack_name(path) || is_folder_name(path),
    }
}

const NEEDS_SCREEN: &str = "needs a terminal, but input or output is redirected, or TERM is dumb";

fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

fn full_screen(opening: Opening, config: Config, options: &Options) -> Result<Status> {
    let data_folder = options.data_dir.clone().or_else(files::data_folder);
    let ending = runtime::run_game(Startup { opening, config, theme: options.theme, data_folder })?;
    ending.remarks.iter().for_each(output::remark);
    if let Some(signal) = ending.signal {
        signal.die();
    }
    for text in ending.shared {
        writeln!(io::stdout(), "{text}\n")?;
    }
    if let Some(score) = ending.final_score {
        writeln!(io::stdout(), "Final score: {score}")?;
    }
    Ok(Status::Success)
}
