//! Joins the shell to the terminal, the clock, the save and the background threads.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use color_eyre::eyre::{Result, WrapErr, bail};

use super::clock::Clock;
use super::events::{self, Event};
#[cfg(unix)]
use super::job_control;
use super::jobs::Pool;
use super::terminal::{self, Guard};
use super::{environment, file_requests};
use crate::app::model::campaign::campaign;
use crate::app::save::{Report, SaveError, Store};
use crate::app::settings::config::Config;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Requests;
use crate::app::ui::shell::{Departure, Shell};
use crate::app::ui::theme::{Theme, ThemeName};
use crate::push_pop::Score;

/// How long the last save may take: after a quit, and when the program must go at once.
const PATIENT_FLUSH: Duration = Duration::from_secs(10);
const HURRIED_FLUSH: Duration = Duration::from_millis(850);

/// What to open over the menu.
pub type Opening = Box<dyn FnOnce(&Context) -> Requests>;

pub struct Launch {
    pub opening: Opening,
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
    pool: Pool,
    events: Receiver<Event>,
    clock: Clock,
    data_folder: Option<PathBuf>,
}

pub fn run(launch: Launch) -> Result<Ending> {
    let (sender, events) = mpsc::channel();
    let post = || {
        let sender = sender.clone();
        move |event| drop(sender.send(event))
    };
    let (after_save, after_job, after_panic) = (post(), post(), post());
    let (store, loaded) =
        Store::open(launch.data_folder.as_deref(), move |report| after_save(Event::Saved(report)));

    let saved_theme = loaded.progress.as_ref().and_then(|progress| progress.theme);
    let theme =
        Theme::new(launch.theme.or(saved_theme).or(launch.config.theme), environment::terminal());
    let context = Context::new(launch.config, theme, Clock::today_in_utc(), environment::entropy());
    let size = terminal::size();
    let mut shell = Shell::new(context, size);
    note_save(&mut shell, loaded);
    shell.carry_out((launch.opening)(shell.context()));

    events::listen_for_signals(sender.clone()).wrap_err("cannot listen for signals")?;
    let guard =
        Guard::take(move || after_panic(Event::Panicked)).wrap_err("cannot use the terminal")?;
    events::read_terminal(sender.clone(), size);
    let (pool, clock) =
        (Pool::new(move |result| after_job(Event::Finished(result))), Clock::start());
    Loop { shell, guard, store, pool, events, clock, data_folder: launch.data_folder }.run()
}

pub fn note_save(shell: &mut Shell, report: Report) {
    let (notice, error) =
        (report.recovery.map(|it| it.to_string()), report.error.map(|it| it.to_string()));
    shell.note_save(report.progress.map(|progress| *progress), notice, error);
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
        // Slow the first time. Done now, it holds up neither the first frame nor a key.
        thread::spawn(campaign);
        self.shell.advance_to(self.clock.now(), self.clock.today());
        loop {
            // The frame goes first, so that nothing else delays it.
            self.guard.show(self.shell.render())?;
            self.save();
            let pending = self.shell.pending();
            self.pool.keep_to(pending.jobs);

            let mut next =
                self.events.recv_timeout(pending.redraw_in.unwrap_or(Duration::MAX)).ok();
            self.shell.advance_to(self.clock.now(), self.clock.today());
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
                    self.shell.handle(&event);
                    file_requests::serve(&mut self.shell, self.data_folder.as_deref());
                    match self.shell.take_departure() {
                        Some(Departure::Quit(score)) => return Ok(Some(Exit::Quit(score))),
                        Some(Departure::Suspend) => self.suspend_job(),
                        None => {}
                    }
                }
            }
            Event::Finished(result) => {
                self.pool.withdraw(|job| *job == result.job);
                self.shell.receive(result);
            }
            Event::Saved(report) => {
                self.save();
                note_save(&mut self.shell, self.store.settle(report));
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
