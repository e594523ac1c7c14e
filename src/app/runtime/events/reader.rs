//! Reads the terminal's input in batches.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{
    self, Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

/// How long a burst may be gathered before any of it is shown.
const LONGEST_BATCH: Duration = Duration::from_millis(50);
/// The pause that ends a batch. It cannot be zero: crossterm would then not look at what it has
/// already read.
const AFTER_KEY: Duration = Duration::from_micros(20);
/// A long burst of pointer reports comes in pieces, with pauses between them.
const AFTER_MOTION: Duration = Duration::from_millis(2);
/// How long an Esc in the midst of such a burst is suspected of being half a report.
const TORN_WITHIN: Duration = Duration::from_millis(150);

pub struct Reader {
    /// When the last event was read, if it was a movement of the pointer.
    moved: Option<Instant>,
}

impl Reader {
    /// crossterm notices resizes only from its first poll on.
    pub fn listening() -> Self {
        let _ = event::poll(AFTER_KEY);
        Self { moved: None }
    }

    /// Waits for input, and returns all that comes with it. Pastes and hovering are dropped.
    pub fn batch(&mut self) -> io::Result<Vec<Event>> {
        let mut batch = Vec::new();
        self.read_into(&mut batch)?;
        let started = Instant::now();
        while started.elapsed() < LONGEST_BATCH
            && event::poll(self.moved.map_or(AFTER_KEY, |_| AFTER_MOTION))?
        {
            self.read_into(&mut batch)?;
        }
        batch.retain(|event| !event.is_paste() && pointer(event) != Some(MouseEventKind::Moved));
        Ok(batch)
    }

    fn read_into(&mut self, batch: &mut Vec<Event>) -> io::Result<()> {
        let next = event::read()?;
        let is_in_burst = self.moved.is_some_and(|moved| moved.elapsed() < TORN_WITHIN);
        // When a piece ends just after a report's first byte, crossterm takes that for Esc and the
        // rest for typing: it would leave the screen, and push onto stacks by the report's digits.
        if is_in_burst && key(&next) == Some(KeyCode::Esc) && event::poll(TORN_WITHIN)? {
            let following = event::read()?;
            if key(&following) == Some(KeyCode::Char('[')) {
                batch.extend(mended(&rest_of_sequence()?));
            } else {
                batch.extend([next, following]);
            }
        } else {
            batch.push(next);
        }
        let is_motion = matches!(
            batch.last().and_then(pointer),
            Some(MouseEventKind::Moved | MouseEventKind::Drag(_))
        );
        self.moved = is_motion.then(Instant::now);
        Ok(())
    }
}

fn key(event: &Event) -> Option<KeyCode> {
    event.as_key_event().map(|key| key.code)
}

fn pointer(event: &Event) -> Option<MouseEventKind> {
    event.as_mouse_event().map(|mouse| mouse.kind)
}

/// The characters after `Esc [`, up to the letter that ends them.
fn rest_of_sequence() -> io::Result<String> {
    let mut rest = String::new();
    while !rest.ends_with(|last: char| ('@'..='~').contains(&last)) && event::poll(TORN_WITHIN)? {
        rest.extend(key(&event::read()?).and_then(|code| code.as_char()));
    }
    Ok(rest)
}

/// What `Esc [` and `rest` would have been in one piece: an arrow, or a report of the pointer.
fn mended(rest: &str) -> Option<Event> {
    let arrows =
        [("A", KeyCode::Up), ("B", KeyCode::Down), ("C", KeyCode::Right), ("D", KeyCode::Left)];
    if let Some(&(_, code)) = arrows.iter().find(|&&(name, _)| name == rest) {
        return Some(Event::Key(code.into()));
    }
    let numbers = rest.strip_prefix('<')?.trim_end_matches(['M', 'm']).split(';');
    let [button, column, row] =
        numbers.map(|number| number.parse::<u16>().ok()).collect::<Option<Vec<_>>>()?[..]
    else {
        return None;
    };
    let kind = match button {
        0 if rest.ends_with('m') => MouseEventKind::Up(MouseButton::Left),
        0 => MouseEventKind::Down(MouseButton::Left),
        32 => MouseEventKind::Drag(MouseButton::Left),
        _ => MouseEventKind::Moved,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}
