//! Joins the shell to the terminal, the clock, the save and the background threads.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{io, iter, mem, thread};

use color_eyre::eyre::{Result, WrapErr, bail};
use crossterm::event::Event as TerminalEvent;

use super::environment::{self, Clock};
use super::event::{Event, Signal};
use super::file_requests;
use super::jobs::Pool;
#[cfg(unix)]
use super::terminal::job_control;
use super::terminal::signals::Listener;
use super::terminal::{self, Guard, input};
use crate::app::files;
use crate::app::model::analysis::JobOutput;
use crate::app::model::content::campaign;
use crate::app::save::{Notice, Report, SaveError, Store};
use crate::app::settings::{Config, ThemeName};
use crate::app::text::joined;
use crate::app::ui::context::Context;
use crate::app::ui::screen::Requests;
use crate::app::ui::shell::{RuntimeRequest, Shell};
use crate::app::ui::theme::Theme;
use crate::push_pop::Score;

/// A disk that takes longer than this over one save is stuck.
const SAVE_PATIENCE: Duration = Duration::from_secs(10);
/// How long a press may wait to hear what another instance has saved.
const REFRESH_PATIENCE: Duration = Duration::from_millis(500);
/// A signal can overtake the keys that were typed before it, by this much.
const LAST_KEYS: Duration = Duration::from_millis(20);

/// What to open over the menu.
pub type Opening = Box<dyn FnOnce(&Context) -> Requests>;

pub struct Startup {
    pub opening: Opening,
    pub config: Config,
    pub theme: Option<ThemeName>,
    pub data_folder: Option<PathBuf>,
}

/// What there is to tell once the terminal is restored.
#[derive(Default)]
pub struct Ending {
    pub final_score: Option<Score>,
    /// Each result that was shared, once.
    pub shared: Vec<String>,
    /// What went wrong with the last save.
    pub remarks: Vec<String>,
    /// What the program is to die of.
    pub signal: Option<Signal>,
}

enum Exit {
    Quit(Option<Score>),
    Stopped(Signal),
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
    shared: Vec<String>,
}

pub fn run_game(startup: Startup) -> Result<Ending> {
    let (sender, events) = mpsc::channel();
    let post = || {
        let sender = sender.clone();
        move |event| drop(sender.send(event))
    };
    let [after_save, after_job, after_write, after_panic] = [(); 4].map(|()| post());
    let (store, loaded) =
        Store::open(startup.data_folder.as_deref(), move || after_save(Event::Stored));
    let listener = Listener::start(sender.clone()).wrap_err("cannot listen for signals")?;

    let saved_theme = loaded.progress.as_ref().and_then(|progress| progress.theme);
    let theme =
        Theme::new(startup.theme.or(saved_theme).or(startup.config.theme), environment::terminal());
    let mut context =
        Context::new(startup.config, theme, Clock::today_in_utc(), environment::entropy());
    context.home = files::home();
    let size = terminal::size();
    let mut shell = Shell::new(context, size);
    note_save(&mut shell, loaded);
    shell.carry_out((startup.opening)(shell.context()));

    let guard = Guard::take(
        move |outcome| {
            after_write(outcome.map_or(Event::Stop(Signal::HANG_UP), |()| Event::Written));
        },
        move || after_panic(Event::Panicked),
    );
    let guard = guard.wrap_err("cannot use the terminal")?;
    let (pool, clock) = (Pool::new(move |result| after_job(Event::Job(result))), Clock::start());
    let (data_folder, shared) = (startup.data_folder, Vec::new());
    let mut game = Loop { shell, guard, store, pool, events, clock, data_folder, shared };
    game.guard.show(game.shell.render());
    input::read_terminal(sender.clone(), size).wrap_err("cannot read the terminal")?;
    // Slow the first time. Done now, it holds up neither the first frame nor a key.
    thread::spawn(campaign::levels);
    let exit = game.serve();
    game.end(exit, &listener)
}

pub fn note_save(shell: &mut Shell, report: Report) {
    let notice = (!report.notices.is_empty()).then(|| joined(&report.notices, " "));
    let error = report.error.map(|error| error.to_string());
    shell.note_save(report.progress.map(|progress| *progress), notice, error);
}

impl Loop {
    fn serve(&mut self) -> io::Result<Exit> {
        self.shell.advance_to(self.clock.now(), self.clock.today(), Clock::latest_date());
        let mut is_stale = true;
        loop {
            // The frame goes first, so that nothing else delays it.
            if is_stale && !self.guard.is_busy() {
                self.guard.show(self.shell.render());
                is_stale = false;
            }
            self.store.save(self.shell.take_changes());
            let pending = self.shell.pending();
            self.pool.keep_to(pending.jobs);

            let patience = pending
                .redraw_in
                .unwrap_or_else(|| self.clock.until_date_check(self.shell.context().today));
            let mut next = self.events.recv_timeout(patience).ok();
            if matches!(next, Some(Event::Written)) && !is_stale {
                continue;
            }
            is_stale = true;
            self.shell.advance_to(self.clock.now(), self.clock.today(), Clock::latest_date());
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
            Event::Input(batch) => return Ok(self.handle_input(&batch)),
            Event::Job(result) => {
                if !matches!(result.output, JobOutput::Bounds(_)) {
                    self.pool.withdraw(|job| *job == result.job);
                }
                self.shell.receive(result);
            }
            Event::Stored => _ = self.hear_from_store(Duration::ZERO),
            Event::Written => {}
            #[cfg(unix)]
            Event::Resume if !job_control::is_in_background() => {
                self.guard.retake()?;
                self.shell.resize(terminal::size());
            }
            #[cfg(unix)]
            Event::Suspend | Event::Resume => self.suspend(job_control::stop),
            Event::Stop(signal) => return Ok(Some(Exit::Stopped(signal))),
            Event::Panicked => return Ok(Some(Exit::Panicked)),
        }
        Ok(None)
    }

    fn handle_input(&mut self, batch: &[TerminalEvent]) -> Option<Exit> {
        // What is typed around a suspension was not meant for the game.
        for event in batch.iter().take_while(|_| terminal::is_taken()) {
            if self.shell.depends_on_save(event) && self.store.refresh() {
                self.hear_from_store(REFRESH_PATIENCE);
            }
            self.shell.handle(event);
            file_requests::serve(&mut self.shell, self.data_folder.as_deref());
            if let Some(text) = self.shell.take_shared() {
                self.guard.copy(&text);
                self.shared.retain(|earlier| *earlier != text);
                self.shared.push(text);
            }
            match self.shell.take_runtime_request() {
                Some(RuntimeRequest::Quit(score)) => return Some(Exit::Quit(score)),
                // The signal comes back as an event, which does the stopping.
                #[cfg(unix)]
                Some(RuntimeRequest::Suspend) => self.suspend(job_control::signal_job),
                Some(RuntimeRequest::Repaint) => {
                    self.guard.forget_screen();
                    self.shell.resize(terminal::size());
                }
                _ => {}
            }
        }
        None
    }

    /// Gives `false` if it has nothing to report within `patience`.
    fn hear_from_store(&mut self, patience: Duration) -> bool {
        self.store.save(self.shell.take_changes());
        self.store.report(patience).map(|report| note_save(&mut self.shell, report)).is_some()
    }

    /// A stopped program must hold neither the terminal nor the save's lock.
    #[cfg(unix)]
    fn suspend(&mut self, stop: fn() -> io::Result<()>) {
        if job_control::may_have_shell() {
            self.guard.release();
            while self.hear_from_store(SAVE_PATIENCE) {}
            if self.store.is_busy() || stop().is_err() {
                let _ = self.guard.retake();
            }
        }
    }

    /// Restores the terminal and finishes saving, neither of which waits for the other.
    fn end(mut self, exit: io::Result<Exit>, listener: &Listener) -> Result<Ending> {
        let mut ending = Ending::default();
        if let Ok(Exit::Stopped(signal)) = exit {
            ending.signal = Some(signal);
            thread::sleep(LAST_KEYS);
            for event in self.events.try_iter().collect::<Vec<_>>() {
                if let Event::Input(batch) = event {
                    self.handle_input(&batch);
                }
            }
        }
        self.store.save(self.shell.take_changes());
        self.guard.release();
        ending.remarks = self.finish_saving();

        listener.stop();
        let stop = |event| if let Event::Stop(signal) = event { Some(signal) } else { None };
        ending.signal = ending.signal.or_else(|| self.events.try_iter().find_map(stop));
        match ending.signal {
            None => self.guard.drain(),
            // They could not be printed either.
            Some(_) if self.guard.is_busy() => ending.remarks.clear(),
            Some(_) => {}
        }
        match exit.wrap_err("cannot use the terminal")? {
            Exit::Quit(final_score) => {
                Ok(Ending { final_score, shared: mem::take(&mut self.shared), ..ending })
            }
            Exit::Stopped(_) => Ok(ending),
            Exit::Panicked => bail!("popnroll stopped because of the fault above"),
        }
    }

    /// Gives what the player has yet to be told.
    fn finish_saving(&mut self) -> Vec<String> {
        self.store.save(self.shell.take_changes());
        self.store.retry();
        let reports: Vec<_> = iter::from_fn(|| self.store.report(SAVE_PATIENCE)).collect();
        let notices = reports.iter().flat_map(|report| &report.notices);
        let notices = notices.filter(|notice| **notice != Notice::Reset).map(ToString::to_string);
        notices.chain(self.store.unsaved().as_ref().map(SaveError::to_string)).collect()
    }
}

/// Also on a panic, the moves that were made reach the disk.
impl Drop for Loop {
    fn drop(&mut self) {
        if thread::panicking() {
            self.finish_saving();
        }
    }
}
