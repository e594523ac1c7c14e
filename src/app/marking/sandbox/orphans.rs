//! Ends the processes that slip out of a program's process group, as a daemon does. Linux hands them
//! to us when their parents die.

use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use nix::unistd;
use rustix::process::{self, Pid, Signal, WaitOptions};

/// The sessions of the programs that are running.
static SESSIONS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// Starts the leader of a new session, which no other thread will then take for an orphan.
pub fn spawn_session<T>(
    spawn: impl FnOnce() -> io::Result<T>,
    pid_of: impl Fn(&T) -> Option<Pid>,
) -> io::Result<T> {
    process::set_child_subreaper(Some(process::getpid()))?;
    let mut sessions = SESSIONS.lock().unwrap_or_else(PoisonError::into_inner);
    let child = spawn()?;
    if let Some(leader) = pid_of(&child) {
        sessions.push(leader);
        // If memory runs out, the kernel is to end this program rather than the marking.
        let _ = fs::write(format!("/proc/{leader}/oom_score_adj"), "1000");
    }
    Ok(child)
}

/// Its leader must be gone. An orphan's own children become orphans as it dies.
pub fn end_session(leader: Pid) {
    let mut sessions = SESSIONS.lock().unwrap_or_else(PoisonError::into_inner);
    sessions.retain(|&it| it != leader);
    // Whoever started us may have left us children in our own session.
    let ours = session_of(process::getpid());
    let is_orphan = |&child: &Pid| {
        session_of(child).is_some_and(|it| !sessions.contains(&it) && Some(it) != ours)
    };
    loop {
        let orphans = children().filter(is_orphan);
        let ended: Vec<_> =
            orphans.filter(|&it| process::kill_process(it, Signal::KILL).is_ok()).collect();
        if ended.is_empty() {
            return;
        }
        for orphan in ended {
            let _ = process::waitpid(Some(orphan), WaitOptions::empty());
        }
    }
}

/// A session has no id if init began it, or if it began outside this container.
fn session_of(process: Pid) -> Option<Pid> {
    let session = unistd::getsid(Some(unistd::Pid::from_raw(process.as_raw_pid())));
    Pid::from_raw(session.ok()?.as_raw())
}

fn children() -> impl Iterator<Item = Pid> {
    let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
    let lists = threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok());
    let pid = |text: &str| Pid::from_raw(text.parse().ok()?);
    lists.flat_map(move |list| list.split_whitespace().filter_map(pid).collect::<Vec<_>>())
}
