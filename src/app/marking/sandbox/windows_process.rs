//! A program on pipes, in a job that ends it with all that it started.

use std::io::{self, Read, Write};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

use super::{Exit, Launch};

/// Exit codes from here on are exceptions, such as an access violation.
const EXCEPTIONS: std::ops::Range<u32> = 0xC000_0000..0xC001_0000;
/// For the last of a program's output to come through.
const LAST_OUTPUT: Duration = Duration::from_millis(200);

pub struct Process {
    shell: Box<dyn ChildWrapper>,
    chunks: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Process {
    pub(super) fn start(launch: &Launch) -> io::Result<Self> {
        let (mut screen, output) = io::pipe()?;
        let mut command = Command::new("cmd");
        command.raw_arg(format!("/D /S /C \"{}\"", launch.command)).current_dir(&launch.folder);
        command.env_clear().envs(launch.environment.iter().cloned());
        command.stdin(Stdio::piped()).stdout(output.try_clone()?).stderr(output);
        let spawn = || CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn();
        let shell = match launch.confinement {
            Some(confinement) => confinement.around(&launch.writable, spawn),
            None => spawn(),
        }?;
        let (sender, chunks) = mpsc::sync_channel(1);
        thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = screen.read(&mut chunk)
                && sender.send(chunk[..length].to_vec()).is_ok()
            {}
        });
        Ok(Self { shell, chunks, unread: Vec::new() })
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        let keyboard = self.shell.stdin().as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        keyboard.write_all(format!("{line}\r\n").as_bytes())
    }

    pub fn read(&mut self, bytes: &mut Vec<u8>) -> io::Result<usize> {
        let has_ended = self.exit()?.is_some();
        self.wait_for_output(if has_ended { LAST_OUTPUT } else { Duration::ZERO });
        let length = self.unread.len();
        bytes.append(&mut self.unread);
        Ok(length)
    }

    pub fn wait_for_output(&mut self, at_most: Duration) {
        self.unread.extend(self.chunks.recv_timeout(at_most).unwrap_or_default());
    }

    #[expect(clippy::unused_self, reason = "only Linux can tell")]
    pub const fn is_reading(&self) -> bool {
        false
    }

    pub fn exit(&mut self) -> io::Result<Option<Exit>> {
        let code = self.shell.try_wait()?.and_then(|it| it.code()).map(i32::cast_unsigned);
        Ok(code.map(|code| match code {
            _ if EXCEPTIONS.contains(&code) => Exit::Signal(format!("exception {code:#X}")),
            _ => Exit::Code(code),
        }))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.shell.kill();
    }
}

/// As one word of a command line.
pub fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display())
}

/// Here a bare name may also be a program that the build has yet to make.
pub const fn is_missing_program(_: &str) -> bool {
    false
}
