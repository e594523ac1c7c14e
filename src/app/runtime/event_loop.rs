//! Joins the shell to the terminal, the clock, the save and the background threads.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use color_eyre::eyre::{Result, WrapErr, bail};

use crate::app::entropy;
use crate::app::model::content::campaign::campaign;
use crate::app::model::daily;
use crate::app::runtime::events::{self, Event};
#[cfg(unix)]
use crate::app::runtime::job_control;
use crate::app::runtime::jobs::Workers;
use crate::app::runtime::terminal::{self, Guard};
use crate::app::save::{SaveError, Store};
use crate::app::settings::config::Config;
use crate::app::ui::context::{Clock, Context};
use crate::app::ui::screens::Destination;
use crate::app::ui::shell::{Departure, Shell};
use crate::app::ui::theme::{Environment, Theme, ThemeName};
use crate::push_pop::Score;

/// How long the last save may take: after a quit, and when the program must go at once.
const PATIENT_FLUSH: Duration = Duration::from_secs(10);
const HURRIED_FLUSH: Duration = Duration::from_millis(850);

pub struct Launch {
    /// What to open over the menu.
    pub destination: Option<Destination>,
    pub config: Config,
    pub theme: Option<ThemeName>,
    pub data_folder: Option<PathBuf>,
}

/// What there is to tell once the terminal is restored.
pub struct Ending {
    pub final_score: Option<Score>,
    pub unsaved: Option<SaveError>,
}

enum Exit {
    Quit(Option<Score>),
    Stopped,
    Panicked,
}

struct Loop {
    shell: Shell,
    guard: Guard,
    store: Store,
    workers: Workers,
    events: Receiver<Event>,
    started: Instant,
}

pub fn run(launch: Launch) -> Result<Ending> {
    let (sender, events) = mpsc::channel();
    let post = || {
        let sender = sender.clone();
        move |event| drop(sender.send(event))
    };
    let (after_save, after_panic) = (post(), post());
    let (store, loaded) =
        Store::open(launch.data_folder.as_deref(), move |report| after_save(Event::Saved(report)));

    let saved_theme = loaded.progress.as_ref().and_then(|progress| progress.theme);
    let theme =
        Theme::new(launch.theme.or(saved_theme).or(launch.config.theme), Environment::current());
    let clock = Clock { now: Duration::ZERO, today: daily::today };
    let context = Context::new(launch.config, theme, clock, launch.data_folder, entropy());
    let size = terminal::size();
    let mut shell = Shell::new(context, size);
    shell.note_save(loaded);
    if let Some(destination) = launch.destination {
        shell.open(destination);
    }

    events::listen_for_signals(sender.clone()).wrap_err("cannot listen for signals")?;
    let guard =
        Guard::take(move || after_panic(Event::Panicked)).wrap_err("cannot use the terminal")?;
    events::read_terminal(sender.clone(), size);
    Loop { shell, guard, store, workers: Workers::new(sender), events, started: Instant::now() }
        .run()
}

impl Loop {
    fn run(mut self) -> Result<Ending> {
        let exit = self.serve();
        self.save();
        terminal::release();
        let patience =
            if matches!(exit, Ok(Exit::Quit(_))) { PATIENT_FLUSH } else { HURRIED_FLUSH };
        let unsaved = self.store.flush(patience).err();
        match exit.wrap_err("cannot write to the terminal")? {
            Exit::Quit(final_score) => Ok(Ending { final_score, unsaved }),
            Exit::Stopped => Ok(Ending { final_score: None, unsaved }),
            Exit::Panicked => bail!("popnroll stopped because of the fault above"),
        }
    }

    fn serve(&mut self) -> io::Result<Exit> {
        self.guard.show(self.shell.render())?;
        // Each is slow the first time. Done now, neither holds up the first frame or a key.
        thread::spawn(|| (campaign(), daily::today()));
        loop {
            // The frame goes first, so that nothing else delays it.
            self.guard.show(self.shell.render())?;
            self.save();
            self.workers.keep_to(self.shell.jobs());

            let timeout = self.shell.next_change().unwrap_or(Duration::MAX);
            let mut next = self.events.recv_timeout(timeout).ok();
            self.shell.advance_to(self.started.elapsed());
            while let Some(event) = next {
                if let Some(exit) = self.handle(event)? {
                    return Ok(exit);
                }
                next = self.events.try_recv().ok();
            }
        }
    }

    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only job control can fail"))]
    fn handle(&mut self, event: Event) -> io::Result<Option<Exit>> {
        match event {
            Event::Input(batch) => {
                // What is typed around a suspension was not meant for the game.
                for event in batch.into_iter().take_while(|_| terminal::is_taken()) {
                    if event.is_resize() {
                        // Even at the same size, the terminal may have cropped or reflowed it.
                        self.guard.forget_screen();
                        self.shell.resize(terminal::size());
                    }
                    match self.shell.handle(&event) {
                        Some(Departure::Quit(score)) => return Ok(Some(Exit::Quit(score))),
                        Some(Departure::Suspend) => self.suspend_job(),
                        None => {}
                    }
                }
            }
            Event::Found(ticket, result) => {
                if self.workers.finish(ticket, &self.shell.jobs()) {
                    self.shell.receive(result);
                }
            }
            Event::Saved(report) => {
                self.save();
                self.shell.note_save(self.store.settle(report));
            }
            #[cfg(unix)]
            Event::Suspend => {
                self.step_aside();
                if job_control::stop().is_err() {
                    self.guard.retake()?;
                }
            }
            #[cfg(unix)]
            Event::Resume if job_control::is_in_background() => job_control::stop()?,
            #[cfg(unix)]
            Event::Resume => {
                self.guard.retake()?;
                self.shell.resize(terminal::size());
            }
            Event::Stop => return Ok(Some(Exit::Stopped)),
            Event::Panicked => return Ok(Some(Exit::Panicked)),
        }
        Ok(None)
    }

    fn save(&mut self) {
        for change in self.shell.take_changes() {
            self.store.save(change);
        }
    }

    /// The signal comes back as [`Event::Suspend`], which does the stopping.
    #[cfg(unix)]
    fn suspend_job(&mut self) {
        self.step_aside();
        if job_control::signal_job().is_err() {
            let _ = self.guard.retake();
        }
    }

    #[cfg(not(unix))]
    #[expect(clippy::unused_self, reason = "there is no job control here")]
    fn suspend_job(&mut self) {}

    /// A stopped program must hold neither the terminal nor the save's lock.
    #[cfg(unix)]
    fn step_aside(&mut self) {
        self.save();
        let _ = self.store.flush(HURRIED_FLUSH);
        terminal::release();
    }
}

/// Also on a panic, the moves that were made reach the disk.
impl Drop for Loop {
    fn drop(&mut self) {
        if thread::panicking() {
            self.save();
            let _ = self.store.flush(HURRIED_FLUSH);
        }
    }
}
