//! A program on a pseudo-terminal of its own. There, C shows its prompt before it reads.

use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use filedescriptor::{POLLIN, pollfd};
use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use rustix::process::{Pid, Signal};
use rustix::termios::{self, LocalModes, OptionalActions};

use super::{Exit, Launch};

/// No core dumps, and no file past 256 MiB (512 MiB where the shell counts in KiB).
const RESOURCE_LIMITS: &str = "ulimit -c 0; ulimit -f 524288 2>/dev/null;";
/// As a shell reports the death of a command, by 128 and the signal's number.
const FATAL_SIGNALS: [(Signal, &str); 7] = [
    (Signal::ILL, "Illegal instruction"),
    (Signal::ABORT, "Aborted"),
    (Signal::BUS, "Bus error"),
    (Signal::FPE, "Floating point exception"),
    (Signal::KILL, "Killed"),
    (Signal::SEGV, "Segmentation fault"),
    (Signal::XFSZ, "File size limit exceeded"),
];

/// When it is dropped, it is ended with all that it started.
pub struct Process {
    shell: Box<dyn Child + Send + Sync>,
    session: Option<Pid>,
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    /// The program's side of the terminal.
    terminal: OwnedFd,
}

impl Process {
    pub(super) fn start(launch: &Launch) -> io::Result<Self> {
        let size = PtySize { rows: 50, cols: 200, ..PtySize::default() };
        let PtyPair { master, slave } =
            portable_pty::native_pty_system().openpty(size).map_err(io::Error::other)?;
        let name = master.tty_name().ok_or(io::ErrorKind::NotFound)?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::NONBLOCK | OFlags::CLOEXEC;
        let terminal = rustix::fs::open(&name, flags, Mode::empty())?;
        let mut modes = termios::tcgetattr(&terminal)?;
        modes.local_modes.remove(LocalModes::ECHO);
        termios::tcsetattr(&terminal, OptionalActions::Now, &modes)?;
        let screen = master.try_clone_reader().map_err(io::Error::other)?;
        let keyboard = master.take_writer().map_err(io::Error::other)?;

        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", &format!("{RESOURCE_LIMITS} {}", launch.command)]);
        command.cwd(&launch.folder);
        command.env_clear();
        command.env("SHELL", "/bin/sh");
        launch.environment.iter().for_each(|(name, value)| command.env(name, value));
        let spawn = move || slave.spawn_command(command).map_err(io::Error::other);
        let writable = [&launch.writable[..], &[name]].concat();
        let spawn = || match launch.confinement {
            Some(confinement) => confinement.around(&writable, spawn),
            None => spawn(),
        };
        #[cfg(target_os = "linux")]
        let spawn = || super::orphans::spawn_session(spawn, |it| pid_of(&**it));
        let shell = spawn()?;
        Ok(Self { session: pid_of(&*shell), shell, screen, keyboard, master, terminal })
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.keyboard.write_all(format!("{line}\n").as_bytes())
    }

    /// Appends some of what has been printed, without waiting, and gives its length.
    pub fn read(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let mut chunk = [0; 4096];
        let length =
            if self.has_output(Duration::ZERO) { self.screen.read(&mut chunk)? } else { 0 };
        bytes.extend(&chunk[..length]);
        Ok(length)
    }

    pub fn wait_for_output(&mut self, at_most: Duration) {
        self.has_output(at_most);
    }

    /// A wait that a signal cuts short found none.
    fn has_output(&self, within: Duration) -> bool {
        let mut wanted =
            [pollfd { fd: self.master.as_raw_fd().unwrap_or(-1), events: POLLIN, revents: 0 }];
        filedescriptor::poll(&mut wanted, Some(within)).is_ok_and(|ready| ready > 0)
    }

    /// Whether it has taken all that was typed, and waits in a `read` for more. Linux lets one reader
    /// at a time into a terminal, and turns a second away even if that asks for no bytes. A program
    /// that waits in `poll` is never seen, and on other systems none is.
    pub fn is_reading(&self) -> bool {
        cfg!(target_os = "linux")
            && rustix::io::ioctl_fionread(&self.terminal) == Ok(0)
            && rustix::io::read(&self.terminal, &mut [0_u8; 0]) == Err(Errno::AGAIN)
    }

    pub fn exit(&mut self) -> io::Result<Option<Exit>> {
        Ok(self.shell.try_wait()?.map(|status| {
            let code = status.exit_code();
            let reported =
                FATAL_SIGNALS.iter().find(|it| code == 128 + it.0.as_raw().unsigned_abs());
            let signal = status.signal().or(reported.map(|it| it.1));
            signal.map_or(Exit::Code(code), |name| Exit::Signal(name.to_owned()))
        }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let Some(session) = self.session else { return };
        let _ = rustix::process::kill_process_group(session, Signal::KILL);
        // On macOS a program does not end while its output is unread.
        let _ = termios::tcflush(&self.terminal, termios::QueueSelector::IOFlush);
        let _ = self.shell.wait();
        #[cfg(target_os = "linux")]
        super::orphans::end_session(session);
    }
}

fn pid_of(child: &dyn Child) -> Option<Pid> {
    Pid::from_raw(child.process_id()?.try_into().ok()?)
}

/// As one word of a command line.
pub fn quoted(path: &Path) -> String {
    shlex::try_quote(&path.to_string_lossy()).unwrap_or_default().into_owned()
}

/// Whether the shell knows no program of this `name`.
pub fn is_missing_program(name: &str) -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "command -v \"$0\"", name]).stdin(Stdio::null());
    shell.output().is_ok_and(|it| !it.status.success())
}
