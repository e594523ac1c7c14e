//! Ctrl-Z, `fg` and `bg`.

use std::io;
use std::process::{Command, Stdio};

use nix::unistd::{getpgrp, getsid, tcgetpgrp};
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::SIGSTOP;
use signal_hook::low_level::raise;

/// A shell takes the terminal from a job that stops. If the job still has it half a second later,
/// as under a container's init, nobody is there to say `fg`.
const WATCHDOG: &str = "while sleep 0.5 && read -r _ _ _ _ job _ _ owner _ </proc/$$/stat \
    && [ $job = $owner ]; do kill -CONT 0; done";

/// A job that leads its session was started straight from a terminal or by ssh, not by a shell.
pub fn may_have_shell() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Does what Ctrl-Z does outside raw mode: it signals the whole job, or the shell would go on
/// waiting for a script that started the game.
pub fn signal_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::TSTP)?)
}

/// Returns once the program is continued.
pub fn stop() -> io::Result<()> {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", WATCHDOG]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut watchdog) = command.spawn() else {
        return Ok(kill_current_process_group(Signal::CONT)?);
    };
    let stopped = raise(SIGSTOP);
    watchdog.kill()?;
    watchdog.wait()?;
    stopped
}

/// Whether the terminal now belongs to another job, as it does after `bg`.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}
