//! Takes over the terminal, and gives it back whatever happens.
//!
//! ratatui's own `Terminal` is left out: it knows nothing of mouse or paste modes, blocks while the
//! terminal does not read, and panics when dropped on one that is gone.

pub mod encoder;
pub mod input;
#[cfg(unix)]
pub mod job_control;
#[cfg_attr(not(unix), path = "terminal/no_signals.rs")]
pub mod signals;
mod writer;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, panic};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, queue};
use ratatui::layout::Size;

use self::writer::Writer;
use super::environment;
use crate::app::ui::widgets::Frame;

/// For a terminal that does not know its own size.
const USUAL_SIZE: Size = Size::new(80, 24);
/// More than any screen shows; it bounds the memory for a frame.
const LARGEST_SIZE: Size = Size::new(1000, 500);
/// A terminal that is reading takes a few bytes well within this.
const PATIENCE: Duration = Duration::from_millis(200);

/// Global, since the panic hook and the reader must reach it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Guard {
    writer: Writer,
    /// What the terminal shows; empty when that is unknown.
    shown: Frame,
}

impl Guard {
    /// `after_write` learns how each write went. After a panic on any thread, the terminal is
    /// restored, the panic is reported, and then `after_panic` runs.
    pub fn take(
        after_write: impl Fn(io::Result<()>) + Send + 'static,
        after_panic: impl Fn() + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let writer = Writer::start(after_write);
        let mut guard = Self { writer: writer.clone(), shown: Frame::default() };
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            release(&writer);
            report(info);
            after_panic();
        }));
        guard.retake()?;
        Ok(guard)
    }

    /// Also after the program was stopped, when the shell may have changed anything.
    pub fn retake(&mut self) -> io::Result<()> {
        self.release();
        // crossterm does nothing while it believes the mode to be raw.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        let mut bytes = Vec::new();
        queue!(bytes, EnterAlternateScreen)?;
        self.writer.send(bytes);
        self.forget_screen();
        Ok(())
    }

    /// Makes the next frame a full one, and sets the modes again.
    pub fn forget_screen(&mut self) {
        self.shown = Frame::default();
    }

    /// Whether the terminal has yet to take something. A frame should then be dropped, not shown.
    pub fn is_busy(&self) -> bool {
        self.writer.is_busy()
    }

    /// Waits for as long as it [is busy](Self::is_busy).
    pub fn drain(&self) {
        self.writer.wait(Duration::MAX);
    }

    /// Writes what differs from the last frame, and nothing at all if nothing does.
    pub fn show(&mut self, frame: Frame) {
        if is_taken() {
            let mut bytes = if self.shown.buffer.area.is_empty() { modes() } else { Vec::new() };
            bytes.extend(encoder::changes(&self.shown, &frame).into_bytes());
            self.writer.send(bytes);
            self.shown = frame;
        }
    }

    /// By OSC 52, which a terminal that cannot copy ignores.
    pub fn copy(&self, text: &str) {
        let mut bytes = Vec::new();
        let _ = queue!(bytes, CopyToClipboard::to_clipboard_from(text));
        if environment::may_be_in_gnu_screen() {
            bytes.extend(through_gnu_screen(&bytes));
        }
        self.writer.send(bytes);
    }

    pub fn release(&self) {
        release(&self.writer);
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        self.release();
    }
}

/// GNU screen drops an OSC 52, but passes on what is in a short DCS. The OSC's own terminator would end
/// that, so a bell stands for it.
fn through_gnu_screen(osc: &[u8]) -> Vec<u8> {
    const TERMINATOR: &[u8] = b"\x1b\\";
    let osc = [osc.strip_suffix(TERMINATOR).unwrap_or(osc), b"\x07"].concat();
    osc.chunks(76).flat_map(|piece| [b"\x1bP", piece, TERMINATOR].concat()).collect()
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

pub fn size() -> Size {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let size = known.map_or(USUAL_SIZE, Size::from);
    Size::new(size.width.min(LARGEST_SIZE.width), size.height.min(LARGEST_SIZE.height))
}

/// Here and in [`release`] each error is ignored by itself: a console may lack one of the modes.
fn modes() -> Vec<u8> {
    let mut bytes = Vec::new();
    let _ = queue!(bytes, cursor::Hide, EnableBracketedPaste);
    if cfg!(unix) {
        // Buttons and drags, in the SGR form. crossterm would ask for every hover too.
        bytes.extend(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h");
    } else {
        let _ = queue!(bytes, crossterm::event::EnableMouseCapture);
    }
    bytes
}

fn release(writer: &Writer) {
    if !IS_TAKEN.swap(false, Ordering::SeqCst) {
        return;
    }
    #[cfg(unix)]
    discard_unread(writer);
    let mut bytes = Vec::new();
    let _ = queue!(bytes, EndSynchronizedUpdate, DisableBracketedPaste);
    let _ = queue!(bytes, DisableMouseCapture);
    // GNU screen and the Linux console have no other screen to go back to.
    let _ = queue!(bytes, SetAttribute(Attribute::Reset), cursor::MoveTo(0, 0));
    let _ = queue!(bytes, Clear(ClearType::FromCursorDown), LeaveAlternateScreen, cursor::Show);
    writer.send(bytes);
    writer.wait(PATIENCE);
    // From the background, this would stop the program there and then, perhaps in a save.
    #[cfg(unix)]
    if job_control::is_in_background() {
        return;
    }
    let _ = terminal::disable_raw_mode();
}

/// Throws away the frames that a stalled terminal has not read. That makes room for what restores
/// it, which it then finds whenever it reads again, even if the program is gone by then.
#[cfg(unix)]
fn discard_unread(writer: &Writer) {
    use rustix::termios::{Action, QueueSelector, tcflow, tcflush};
    for _ in 0..10 {
        if writer.wait(PATIENCE / 10) || job_control::is_in_background() {
            return;
        }
        let _ = tcflush(io::stdout(), QueueSelector::OFlush);
        // Linux wakes a blocked writer when output restarts, but not when there is room.
        let _ = tcflow(io::stdout(), Action::OOff).and(tcflow(io::stdout(), Action::OOn));
    }
}
