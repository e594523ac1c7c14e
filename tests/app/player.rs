//! Plays the game as a person would: by keys, by the pointer, and by reading the screen.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Mutex;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use jiff::civil::{Date, date};
use popnroll::app::files::content;
use popnroll::app::model::analysis::{Job, JobOutput, JobResult};
use popnroll::app::model::content::Challenge;
use popnroll::app::model::play::{AnySession, ListSeed, Mode, Part, QuestionList};
use popnroll::app::model::progress::Progress;
use popnroll::app::runtime::{file_requests, jobs, note_save};
use popnroll::app::save::Disk;
use popnroll::app::settings::{Config, Motion, ThemeName};
use popnroll::app::text::Name;
use popnroll::app::ui::context::Context;
use popnroll::app::ui::screen::{Launch, Requests, launch};
use popnroll::app::ui::screens::browse::{Records, picker};
use popnroll::app::ui::shell::{RuntimeRequest, Shell};
use popnroll::app::ui::theme::{Depth, Environment, Theme};
use popnroll::app::ui::widgets::board::BoardLayout;
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{self, Board, Cell};
use popnroll::push_pop::Push;
use ratatui::layout::{Position, Size};
use tempfile::TempDir;

pub const LEVEL_ONE: &str = "Sxxx/vxxx/vhxx/l.HE:dl";
/// Its pipe in `[2,3]` can go three ways; two slides to the left solve it.
pub const ROOMY: &str = "Sx.x/..v./vxxx/lhHE:dl";
pub const COMBO_LIST: &str = "9 5 5 4 7 2 3 2 2 5";
pub const COMBO_KEYS: &str = "1 1 2 4 5 8 8 6 7 0";
/// Pushing onto 6 clears it, in two waves.
pub const TRAPDOOR: &str = ".,3,5/.,25,./.,1,.:5";
pub const THEMES: [ThemeName; 4] =
    [ThemeName::Dark, ThemeName::Light, ThemeName::Mono, ThemeName::Ascii];

#[derive(Clone)]
pub struct Setup {
    pub size: (u16, u16),
    pub theme: ThemeName,
    pub depth: Depth,
    pub motion: Motion,
    pub config: &'static str,
    pub today: Date,
    pub seed: u64,
    pub folder: Rc<TempDir>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: (80, 24),
            theme: ThemeName::Dark,
            depth: Depth::Millions,
            motion: Motion::Instant,
            config: "",
            today: date(2027, 1, 4),
            seed: 1,
            folder: Rc::new(TempDir::new().unwrap()),
        }
    }
}

impl Setup {
    pub fn start(self) -> Player {
        let config =
            Config::defaults().unwrap().overridden(Path::new("config.toml"), self.config).unwrap();
        let theme = Theme::new(None, Environment { theme: self.theme, depth: self.depth });
        let mut context =
            Context::new(Config { motion: self.motion, ..config }, theme, self.today, self.seed);
        context.home = Some(self.folder.path().to_owned());
        let (mut shell, mut disk) =
            (Shell::new(context, self.size.into()), Disk::new(Some(self.folder.path())));
        note_save(&mut shell, disk.load());
        Player { shell, disk, setup: self, runtime_request: None }
    }
}

pub struct Player {
    pub shell: Shell,
    pub setup: Setup,
    pub runtime_request: Option<RuntimeRequest>,
    disk: Disk,
}

impl Player {
    pub fn new() -> Self {
        Setup::default().start()
    }

    pub fn animated() -> Self {
        Setup { motion: Motion::Animated, ..Setup::default() }.start()
    }

    pub fn folder(&self) -> PathBuf {
        self.setup.folder.path().to_owned()
    }

    pub fn progress(&self) -> &Progress {
        &self.shell.context().progress
    }

    pub fn save(&mut self) -> &mut Self {
        let report = self.disk.save(&self.shell.take_changes());
        note_save(&mut self.shell, report);
        self
    }

    /// Hears what other instances have saved.
    pub fn refresh(&mut self) -> &mut Self {
        note_save(&mut self.shell, self.disk.load());
        self
    }

    /// Takes a moment over a result, which a press at once would not dismiss.
    pub fn look(&mut self) -> &mut Self {
        self.wait(400)
    }

    /// Another instance on the same save.
    pub fn twin(&self) -> Self {
        Setup { seed: self.setup.seed + 1, ..self.setup.clone() }.start()
    }

    pub fn relaunch(&mut self) -> &mut Self {
        *self = self.save().twin();
        self
    }

    /// Opens a screen, and leaves its background jobs undone.
    pub fn begin(&mut self, opening: impl FnOnce(&Context) -> Requests) -> &mut Self {
        self.shell.carry_out(opening(self.shell.context()));
        self
    }

    pub fn open(&mut self, opening: impl FnOnce(&Context) -> Requests) -> &mut Self {
        self.begin(opening).work()
    }

    pub fn launch(&mut self, game: Launch) -> &mut Self {
        self.open(|_| launch(game))
    }

    /// The sheet of the records that follows their overview.
    pub fn on_campaign_records(&mut self) -> &mut Self {
        self.open(Records::open).press("down")
    }

    /// The sheet of the records that has this `label`.
    pub fn on_records(&mut self, label: &str) -> &mut Self {
        self.open(Records::open).click(label)
    }

    pub fn on_daily(&mut self, part: Part) -> &mut Self {
        self.launch(Launch::Daily(part, self.shell.context().today))
    }

    pub fn on_board(&mut self, code: &str) -> &mut Self {
        self.open(level(code.parse().unwrap()))
    }

    /// Solves [`ROOMY`] in four moves, of which the first goes the wrong way.
    pub fn stray(&mut self) -> &mut Self {
        self.on_board(ROOMY).drag(&[(2, 3), (2, 4), (2, 3), (2, 2), (2, 1)]).look()
    }

    /// Goes round the stacks until the game on screen is over.
    pub fn push_blindly(&mut self) -> &mut Self {
        self.press(&"0 1 2 3 4 5 6 7 8 ".repeat(30)).look()
    }

    pub fn on_puzzle(&mut self, code: &str) -> &mut Self {
        self.launch(Launch::Single(code.parse().unwrap(), Name::new("Shared puzzle")))
    }

    pub fn on_pack(&mut self, folder: &Path) -> &mut Self {
        self.open(|_| picker::open_read(content::read_pack(folder)))
    }

    pub fn on_pack_file(&mut self, text: &str) -> &mut Self {
        let file = self.folder().join("pack.toml");
        std::fs::write(&file, text).unwrap();
        self.on_pack(&file)
    }

    pub fn on_list(&mut self, digits: &str) -> &mut Self {
        self.on_list_in(digits, Mode::Classic(self.shell.context().config.rules))
    }

    pub fn on_seed(&mut self, seed: u64) -> &mut Self {
        self.launch(Launch::List(QuestionList::shared(ListSeed(seed)), Mode::Sprint))
    }

    pub fn on_list_in(&mut self, digits: &str, mode: Mode) -> &mut Self {
        let list = QuestionList::chosen(Name::new("list.txt"), digits.parse().unwrap());
        self.launch(Launch::List(list, mode))
    }

    /// Runs the background jobs to their end.
    pub fn work(&mut self) -> &mut Self {
        while let Some(job) = self.shell.pending().jobs.pop() {
            self.shell.receive(run(job));
        }
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let now = self.shell.context().now + Duration::from_millis(milliseconds);
        self.shell.advance_to(now, self.setup.today, self.setup.today);
        self.work()
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        self.shell.handle(event);
        file_requests::serve(&mut self.shell, Some(self.setup.folder.path()));
        self.runtime_request = self.runtime_request.or(self.shell.take_runtime_request());
        self
    }

    /// Sends `keys` before any background job can end.
    pub fn rush(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send(&key_event(key));
        }
        self.work()
    }

    /// Keys as `config.toml` names them, between spaces.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split_whitespace() {
            self.send(&key_event(key)).work();
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, at: Position) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent {
            kind,
            column: at.x,
            row: at.y,
            modifiers: KeyModifiers::NONE,
        }))
    }

    /// Presses at the first place, moves through the others and releases at the last.
    pub fn stroke(&mut self, places: &[Position]) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), places[0]);
        for &place in &places[1..] {
            self.mouse(MouseEventKind::Drag(MouseButton::Left), place);
        }
        self.mouse(MouseEventKind::Up(MouseButton::Left), places[places.len() - 1]).work()
    }

    /// Clicks the first place on screen that reads `text`.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.find(text);
        self.stroke(&[place])
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let screen = self.text();
        let found = screen.lines().zip(0..).find_map(|(line, y)| {
            Some(Position::new(line[..line.find(text)?].chars().count().try_into().ok()?, y))
        });
        found.unwrap_or_else(|| panic!("{text:?} is not on screen:\n{screen}"))
    }

    /// The middle of a cell of a 4×4 game, named from 1.
    pub fn cell(&self, cell: (u8, u8)) -> Position {
        self.cell_beside_panel(cell, 24, 30)
    }

    pub fn cell_beside_panel(&self, (row, column): (u8, u8), least: u16, most: u16) -> Position {
        let context = self.shell.context();
        let layout = BoardLayout::with_panel(
            pipes::Size::STANDARD,
            context.body,
            context.theme,
            least,
            most,
        )
        .0;
        let tile = layout.tile(Cell::new(row - 1, column - 1));
        Position::new(tile.x + tile.width / 2, tile.y + (tile.height - 1) / 2)
    }

    pub fn drag(&mut self, cells: &[(u8, u8)]) -> &mut Self {
        let places: Vec<_> = cells.iter().map(|&cell| self.cell(cell)).collect();
        self.stroke(&places)
    }

    /// Plays a shortest solution of `board`, which is on screen, by the keyboard.
    pub fn solve(&mut self, board: &Board) -> &mut Self {
        for slide in solve(board, &Budget::default()).solution().unwrap() {
            let (down, across) = (slide.from().row().into(), slide.from().column().into());
            self.press(
                &["up left ".repeat(5), "down ".repeat(down), "right ".repeat(across)].concat(),
            );
            self.press(&format!("space {}", slide.towards()));
        }
        self
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.shell.resize(Size::new(width, height));
        self.wait(0)
    }

    /// The code of the level that was played last.
    pub fn board(&self) -> String {
        match self.progress().games.first().map(|game| &**game) {
            Some(AnySession::Level(level)) => level.board().to_string(),
            _ => "no level is under way".to_owned(),
        }
    }

    pub fn text(&self) -> String {
        crate::picture::text(&self.shell.render().buffer)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.text().contains(text), "{text:?} is on screen:\n{}", self.text());
        self
    }
}

pub fn level(board: Board) -> impl FnOnce(&Context) -> Requests {
    move |_| launch(Launch::Single(Challenge::Level(board), Name::new("level.txt")))
}

pub fn key_event(name: &str) -> Event {
    Event::Key(match name.parse() {
        Ok(character) => KeyEvent::from(KeyCode::Char(character)),
        Err(_) => crokey::parse(name).unwrap().into(),
    })
}

pub fn board_of(level: &Challenge) -> &Board {
    let Challenge::Level(board) = level else { panic!("{level} is a puzzle") };
    board
}

/// Many tests race the coach on the same list, so each of its sprints is played once.
fn run(job: Job) -> JobResult {
    static PLAYOUTS: Mutex<Vec<(Job, Vec<Push>)>> = Mutex::new(Vec::new());
    if let Some((_, pushes)) = PLAYOUTS.lock().unwrap().iter().find(|(known, _)| *known == job) {
        return JobResult { job, output: JobOutput::Pushes(pushes.clone()) };
    }
    let result = jobs::run(job, &Cancel::default());
    if let JobOutput::Pushes(pushes) = &result.output {
        PLAYOUTS.lock().unwrap().push((result.job.clone(), pushes.clone()));
    }
    result
}
