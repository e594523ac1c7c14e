//! Takes over the terminal, and gives it back whatever happens.
//!
//! ratatui's own `Terminal` is left out: it knows nothing of mouse or paste modes, asks the
//! terminal a question when cleared, and panics when dropped on one that is gone.

use std::io::{self, BufWriter, Stdout};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{self, Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

/// For a terminal that does not know its own size.
const USUAL_SIZE: Size = Size::new(80, 24);
/// More than any screen shows; it bounds the memory for a frame.
const LARGEST_SIZE: Size = Size::new(1000, 500);

/// Global, since the panic hook must reach it.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Holds the terminal until it is dropped.
pub struct Guard {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows; empty when that is unknown.
    shown: Buffer,
}

impl Guard {
    /// After a panic on any thread, the terminal is restored, the panic is reported, and then
    /// `after_panic` runs.
    pub fn take(after_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            release();
            report(info);
            after_panic();
        }));
        // The theme decides about colour. Left to itself under NO_COLOR, crossterm would turn
        // every change of colour into a reset of bold and reverse too.
        style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut guard = Self { backend, shown: Buffer::default() };
        guard.retake()?;
        Ok(guard)
    }

    /// Also after the program was stopped, when the shell may have changed anything.
    pub fn retake(&mut self) -> io::Result<()> {
        release();
        self.forget_screen();
        terminal::enable_raw_mode()?;
        IS_TAKEN.store(true, Ordering::SeqCst);
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide, EnableMouseCapture)?;
        // Old Windows consoles have no paste mode.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// Makes the next frame a full one.
    pub fn forget_screen(&mut self) {
        self.shown = Buffer::default();
    }

    /// Writes what differs from the last frame, and nothing at all if nothing does.
    pub fn show(&mut self, frame: Buffer) -> io::Result<()> {
        if !is_taken() {
            return Ok(());
        }
        if frame.area != self.shown.area {
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(frame.area);
        }
        let changes = self.shown.diff(&frame);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        self.shown = frame;
        Backend::flush(&mut self.backend)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        release();
    }
}

pub fn is_taken() -> bool {
    IS_TAKEN.load(Ordering::SeqCst)
}

pub fn size() -> Size {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let size = known.map_or(USUAL_SIZE, Size::from);
    Size::new(size.width.min(LARGEST_SIZE.width), size.height.min(LARGEST_SIZE.height))
}

/// Errors are ignored, each by itself: the terminal may be gone, or lack one of the modes.
pub fn release() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let out = &mut io::stdout();
        let _ = execute!(out, DisableBracketedPaste);
        let _ = execute!(out, DisableMouseCapture);
        let _ = execute!(out, SetAttribute(Attribute::Reset), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
