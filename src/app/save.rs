//! Keeps progress on disk, from a thread of its own so that saving never delays a frame.

mod disk;
pub mod format;
mod report;

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{mem, thread};

pub use self::disk::Disk;
pub use self::report::{Notice, Report, SaveError};
use super::model::progress::Backlog;

enum Order {
    Load,
    Save(Backlog),
}

/// The thread has one order at a time, and gives it back with its report.
pub struct Store {
    orders: Sender<Order>,
    reports: Receiver<(Order, Report)>,
    is_busy: bool,
    /// Made during the last order, or left over from one that failed.
    waiting: Backlog,
    /// Whether to save as soon as the thread is free. A failure alone is no reason to.
    is_due: bool,
    error: Option<SaveError>,
}

impl Store {
    /// Reads the save in `folder`. `wake` is called whenever there is a [`Self::report`].
    pub fn open(folder: Option<&Path>, wake: impl Fn() + Send + 'static) -> (Self, Report) {
        let mut disk = Disk::new(folder);
        let loaded = disk.load();
        let ((orders, received), (answers, reports)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            for order in received {
                let report = match &order {
                    Order::Load => disk.load(),
                    Order::Save(changes) => disk.save(changes),
                };
                let _ = answers.send((order, report));
                wake();
            }
        });
        let (is_busy, waiting, is_due, error) = Default::default();
        let mut store = Self { orders, reports, is_busy, waiting, is_due, error };
        let loaded = store.settle(Order::Load, loaded);
        (store, loaded)
    }

    pub fn save(&mut self, changes: Backlog) {
        self.is_due |= !changes.is_empty();
        self.waiting.extend(changes);
        if !self.is_busy && mem::take(&mut self.is_due) {
            let changes = mem::take(&mut self.waiting);
            self.send(Order::Save(changes));
        }
    }

    /// Tries again to save what could not be saved.
    pub fn retry(&mut self) {
        self.is_due |= !self.waiting.is_empty();
        self.save(Backlog::default());
    }

    /// Asks for news of other instances. Gives `false` if it is busy, and will have that anyway.
    pub fn refresh(&mut self) -> bool {
        let is_free = !self.is_busy;
        if is_free {
            self.send(Order::Load);
        }
        is_free
    }

    /// `None` at once if it is not busy.
    pub fn report(&mut self, patience: Duration) -> Option<Report> {
        let (order, report) = self.is_busy.then(|| self.reports.recv_timeout(patience).ok())??;
        self.is_busy = false;
        Some(self.settle(order, report))
    }

    /// While it is not, it holds no lock.
    pub const fn is_busy(&self) -> bool {
        self.is_busy
    }

    /// Why some change is not on disk, if one is not.
    pub fn unsaved(&self) -> Option<SaveError> {
        let failure = self.error.clone().filter(|_| !self.waiting.is_empty());
        if self.is_busy { Some(SaveError::Busy) } else { failure }
    }

    fn send(&mut self, order: Order) {
        self.is_busy = true;
        // The thread only ends with a panic, which stops the program too.
        let _ = self.orders.send(order);
    }

    fn settle(&mut self, order: Order, mut report: Report) -> Report {
        match order {
            Order::Save(failed) if report.error.is_some() => {
                let later = mem::take(&mut self.waiting);
                // Done later, a reset would erase records that the player never meant it to.
                self.waiting.extend(failed.into_iter().filter(|it| !it.is_reset()).chain(later));
            }
            Order::Save(_) => {}
            Order::Load => {
                // A damaged save is repaired at once.
                self.is_due |= !report.notices.is_empty();
                report.error = report.error.or_else(|| self.unsaved());
            }
        }
        self.error.clone_from(&report.error);
        if let Some(progress) = &mut report.progress {
            self.waiting.iter().for_each(|change| progress.apply(change));
        }
        self.save(Backlog::default());
        report
    }
}
