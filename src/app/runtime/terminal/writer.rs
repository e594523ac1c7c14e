//! Writes to the terminal from a thread of its own, so that a terminal that does not read holds up
//! nothing else.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

#[derive(Clone)]
pub struct Writer {
    queue: Sender<Vec<u8>>,
    unwritten: Arc<Unwritten>,
}

#[derive(Default)]
struct Unwritten {
    count: Mutex<usize>,
    fallen: Condvar,
}

impl Unwritten {
    fn count(&self) -> MutexGuard<'_, usize> {
        self.count.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Writer {
    pub fn start(after_write: impl Fn(io::Result<()>) + Send + 'static) -> Self {
        let ((queue, queued), unwritten) = (mpsc::channel(), Arc::<Unwritten>::default());
        let writer = Self { queue, unwritten: Arc::clone(&unwritten) };
        thread::spawn(move || {
            for bytes in queued {
                let outcome = io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush());
                *unwritten.count() -= 1;
                unwritten.fallen.notify_all();
                after_write(outcome);
            }
        });
        writer
    }

    pub fn send(&self, bytes: Vec<u8>) {
        if !bytes.is_empty() {
            *self.unwritten.count() += 1;
            let _ = self.queue.send(bytes);
        }
    }

    pub fn is_busy(&self) -> bool {
        *self.unwritten.count() > 0
    }

    /// Gives `false` if something is still unwritten after `patience`.
    pub fn wait(&self, patience: Duration) -> bool {
        let Unwritten { fallen, .. } = &*self.unwritten;
        drop(fallen.wait_timeout_while(self.unwritten.count(), patience, |count| *count > 0));
        !self.is_busy()
    }
}
