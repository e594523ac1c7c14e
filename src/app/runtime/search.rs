//! Turns seconds into cancellation: the solver itself knows no clock.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::pipes::Board;
use crate::pipes::solver::{self, Budget, Cancel, Verdict};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub megabytes: usize,
}

/// Solves `board`, unless a limit is reached or `cancel` is raised first.
pub fn solve(board: &Board, limits: Limits, cancel: &Cancel) -> Verdict {
    let bytes = limits.megabytes.saturating_mul(1 << 20);
    let budget = Budget::default().with_memory(bytes).with_cancel(cancel.clone());
    let (searching, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            if finished.recv_timeout(limits.time) == Err(mpsc::RecvTimeoutError::Timeout) {
                cancel.cancel();
            }
        });
        let _wakes_the_timer_when_dropped = searching;
        solver::solve(board, &budget)
    })
}
