//! Input, signals and finished work. They share one channel, so that the event loop waits for
//! nothing else.

use crossterm::event::Event as TerminalEvent;

use crate::app::model::analysis::JobResult;

pub enum Event {
    /// Everything that arrived together, to be answered with one frame.
    Input(Vec<TerminalEvent>),
    Job(JobResult),
    /// The store has a report.
    Stored,
    /// The terminal has taken all that was sent to it.
    Written,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
    Stop(Signal),
    /// Some thread panicked, and has said why.
    Panicked,
}

/// One that asks the program to end.
#[derive(Clone, Copy, Debug)]
pub struct Signal(pub(super) i32);

impl Signal {
    /// It also stands for a terminal that went without one.
    pub const HANG_UP: Self = Self(1);
}
