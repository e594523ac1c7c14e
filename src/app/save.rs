//! Keeps progress on disk, from a thread of its own so that saving never delays a frame.

mod disk;
pub mod format;
mod recovery;

use std::collections::VecDeque;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

pub use disk::{Disk, Report, SaveError};

use crate::app::model::progress::Change;

enum Order {
    Save(Change),
    Flush(Sender<Option<SaveError>>),
}

pub struct Store {
    orders: Sender<Order>,
    /// Sent to the thread, but not yet in a report.
    in_flight: VecDeque<Change>,
}

impl Store {
    /// Reads the save in `folder`. Later reports go to `notify`, and should pass through
    /// [`Self::settle`].
    pub fn open(folder: Option<&Path>, notify: impl Fn(Report) + Send + 'static) -> (Self, Report) {
        let mut disk = Disk::new(folder);
        let report = disk.load();
        let (orders, received) = mpsc::channel();
        let pending_repair = report.recovery.is_some();
        thread::spawn(move || {
            if pending_repair {
                notify(disk.save(&[]));
            }
            serve(&mut disk, &received, &notify);
        });
        (Self { orders, in_flight: VecDeque::new() }, report)
    }

    pub fn save(&mut self, change: Change) {
        self.in_flight.push_back(change.clone());
        // The thread only ends with a panic, which stops the program too.
        let _ = self.orders.send(Order::Save(change));
    }

    /// Brings the progress in `report` up to date with the changes made since.
    pub fn settle(&mut self, mut report: Report) -> Report {
        self.in_flight.drain(..report.changes.min(self.in_flight.len()));
        if let Some(progress) = &mut report.progress {
            self.in_flight.iter().for_each(|change| progress.apply(change));
        }
        report
    }

    /// Waits until every change is on disk.
    pub fn flush(&self, patience: Duration) -> Result<(), SaveError> {
        let (done, outcome) = mpsc::channel();
        let _ = self.orders.send(Order::Flush(done));
        outcome.recv_timeout(patience).unwrap_or(Some(SaveError::Busy)).map_or(Ok(()), Err)
    }
}

fn serve(disk: &mut Disk, orders: &Receiver<Order>, notify: &impl Fn(Report)) {
    let mut pending: Vec<Change> = Vec::new();
    while let Ok(first) = orders.recv() {
        let (mut changes, mut waiting) = (0, Vec::new());
        for order in std::iter::once(first).chain(orders.try_iter()) {
            match order {
                Order::Save(change) => {
                    pending.pop_if(|last| last.is_superseded_by(&change));
                    pending.push(change);
                    changes += 1;
                }
                Order::Flush(done) => waiting.push(done),
            }
        }
        let report = if pending.is_empty() { None } else { Some(disk.save(&pending)) };
        let error = report.as_ref().and_then(|report| report.error.clone());
        if error.is_none() {
            pending.clear();
        }
        if let Some(report) = report {
            notify(Report { changes, ..report });
        }
        for done in waiting {
            let _ = done.send(error.clone());
        }
    }
}
