//! Ctrl-Z, `fg` and `bg`.

use std::io::{self, Write};
use std::process::Command;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::SIGSTOP;
use signal_hook::low_level::raise;

/// Does what Ctrl-Z does outside raw mode: it signals the whole job, or the shell would go on
/// waiting for a script that started the game.
pub fn signal_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns once the program is continued.
pub fn stop() -> io::Result<()> {
    if getsid(None) != Ok(getpgrp()) {
        return raise(SIGSTOP);
    }
    // Started straight from a terminal or by ssh, it has no shell above it to say `fg`.
    let _ = writeln!(io::stdout(), "popnroll is suspended. Press Enter to go on.");
    // It repeats the signal, in case Enter comes before the stop.
    let mut waker = Command::new("/bin/sh")
        .args(["-c", "trap : INT; read line; while kill -CONT $PPID; do sleep 1; done"])
        .spawn()?;
    let stopped = raise(SIGSTOP);
    waker.kill()?;
    waker.wait()?;
    stopped
}

/// Whether the terminal now belongs to another job, as it does after `bg`.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}
