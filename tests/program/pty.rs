//! A program on a real pseudo-terminal, and the screen that a player would see.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use crate::sandbox::{Sandbox, program};

/// From the menu of a new player to Classic on `q1.txt`.
/// On the first of the bundled lists.
pub const TO_CLASSIC: &str = "\rjlj\r";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Pty {
    pub output: Vec<u8>,
    pub parser: vt100::Parser,
    child: Killed,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
    is_stalled: Arc<AtomicBool>,
    /// The line settings before the program started.
    cooked: String,
}

struct Killed(Box<dyn Child + Send + Sync>);

impl Drop for Killed {
    fn drop(&mut self) {
        if let (Ok(None), Some(id)) = (self.0.try_wait(), self.id()) {
            kill_process(id, Signal::KILL).ok();
            self.0.wait().ok();
        }
    }
}

impl Killed {
    fn id(&self) -> Option<Pid> {
        Pid::from_raw(self.0.process_id()?.cast_signed())
    }
}

#[track_caller]
pub fn eventually(what: &str, mut is_true: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_true() {
        assert!(started.elapsed() < PATIENCE, "never came true: {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

fn next_chunk(screen: &mut impl Read) -> Option<Vec<u8>> {
    let mut chunk = [0; 4096];
    let length = screen.read(&mut chunk).ok().filter(|&length| length > 0)?;
    Some(chunk[..length].to_vec())
}

const fn nonzero(length: u16) -> NonZeroU16 {
    NonZeroU16::new(length).unwrap()
}

const fn size(columns: u16, rows: u16) -> PtySize {
    PtySize { rows, cols: columns, pixel_width: 0, pixel_height: 0 }
}

impl Pty {
    pub fn game(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::script(sandbox, &format!("exec $GAME {arguments}"))
    }

    /// Runs `script` in `sh`, where `$GAME` is the program.
    pub fn script(sandbox: &Sandbox, script: &str) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let cooked = format!("{:?}", pair.master.get_termios());
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-c", script]);
        command.cwd(sandbox.path());
        command.env_clear();
        command.env("HOME", sandbox.path());
        command.env("GAME", program());
        let settings =
            [("PATH", "/usr/bin:/bin"), ("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
        for (name, value) in settings {
            command.env(name, value);
        }
        let child = Killed(pair.slave.spawn_command(command).unwrap());

        let (mut screen, (sender, chunks)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        let is_stalled = Arc::new(AtomicBool::new(false));
        let must_wait = Arc::clone(&is_stalled);
        let reader = thread::spawn(move || {
            // Linux looks for bytes first and for a closed terminal second, so a program can write
            // and end between the two. Only a second look that finds nothing is the end.
            while let Some(chunk) = next_chunk(&mut screen).or_else(|| next_chunk(&mut screen))
                && sender.send(chunk).is_ok()
            {
                while must_wait.load(Ordering::SeqCst) {
                    thread::sleep(Duration::from_millis(2));
                }
            }
        });
        let (keyboard, parser) =
            (pair.master.take_writer().unwrap(), vt100::Parser::new(nonzero(24), nonzero(80), 0));
        Self {
            output: Vec::new(),
            parser,
            child,
            master: pair.master,
            keyboard,
            chunks,
            reader,
            is_stalled,
            cooked,
        }
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    /// Presses at the first place and releases at the last; columns and rows count from 1.
    pub fn stroke(&mut self, (x, y): (u16, u16), (to_x, to_y): (u16, u16)) -> &mut Self {
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<32;{to_x};{to_y}M\x1b[<0;{to_x};{to_y}m"))
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(nonzero(rows), nonzero(columns));
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.id(), signal).unwrap();
        self
    }

    /// Stops reading, as a stalled link does, and has the game write until it can write no more.
    pub fn stall(&mut self) -> &mut Self {
        self.is_stalled.store(true, Ordering::SeqCst);
        for _ in 0..40 {
            self.send("\x0c");
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    pub fn read_again(&mut self) -> &mut Self {
        self.is_stalled.store(false, Ordering::SeqCst);
        self
    }

    fn id(&self) -> Pid {
        self.child.id().unwrap()
    }

    /// Waits for the program to end, and returns the name of the signal that it died of.
    pub fn death(&mut self) -> Option<String> {
        eventually("the program ends", || self.child.0.try_wait().unwrap().is_some());
        self.child.0.wait().unwrap().signal().map(str::to_owned)
    }

    /// Takes in output until there has been none for `quiet`, and returns how much it was.
    pub fn drain(&mut self, quiet: Duration) -> usize {
        let before = self.output.len();
        while self.read(quiet) {}
        self.output.len() - before
    }

    #[track_caller]
    pub fn until(&mut self, what: &str, is_true: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        while !is_true(self.parser.screen()) {
            assert!(
                self.read(PATIENCE),
                "waited in vain for {what:?}:\n{}",
                self.parser.screen().contents()
            );
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }

    /// Waits for the program to end, and returns its exit code.
    pub fn end(&mut self) -> u32 {
        self.death();
        self.drain(PATIENCE);
        self.child.0.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn is_restored(&mut self) -> &mut Self {
        self.until("the terminal as it was", |screen| {
            let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
            !(screen.alternate_screen()
                || screen.hide_cursor()
                || screen.bracketed_paste()
                || has_mouse)
        });
        eventually("cooked mode", || format!("{:?}", self.master.get_termios()) == self.cooked);
        self
    }

    /// Closes the terminal, and waits for the program to end by itself.
    pub fn hang_up(mut self) {
        self.read_again();
        let Self { mut child, master, keyboard, chunks, reader, .. } = self;
        // The reader holds the terminal open too, and lets go at the next output.
        drop(chunks);
        master.resize(size(81, 25)).unwrap();
        reader.join().unwrap();
        drop((keyboard, master));
        eventually("the program ends", || child.0.try_wait().unwrap().is_some());
    }

    fn read(&mut self, patience: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(patience) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }
}
