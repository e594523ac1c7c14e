//! What one whole character or escape sequence means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use vte::{Params, Parser, Perform};

pub const ESC: u8 = 0x1b;
pub const PASTE_START: &[u8] = b"\x1b[200~";
pub const PASTE_END: &[u8] = b"\x1b[201~";

/// `None` for a sequence that is not known.
pub fn event(bytes: &[u8]) -> Option<Event> {
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        return Some(Event::Paste(String::from_utf8_lossy(text.strip_suffix(PASTE_END)?).into()));
    }
    match *bytes {
        [ESC] => Some(key(KeyCode::Esc, KeyModifiers::NONE)),
        // These three are outside the standard's grammar: the oldest mouse reports, the Linux
        // console's F1 to F5, and rxvt's Ctrl-arrows.
        [ESC, b'[', b'M', button, column, row] => {
            mouse([button, column, row].map(|byte| byte.saturating_sub(32).into()), 'M')
        }
        [ESC, b'[', b'[', letter @ b'A'..=b'E'] => {
            Some(key(KeyCode::F(letter - b'A' + 1), KeyModifiers::NONE))
        }
        [ESC, b'O', letter @ b'a'..=b'd'] => {
            Some(key(lettered(letter.to_ascii_uppercase().into())?, KeyModifiers::CONTROL))
        }
        [ESC, b'O', _, ..] => parse(&[b"\x1b[", &bytes[2..]].concat()),
        [ESC, b'[' | b']' | b'P' | b'_', _, ..] => parse(bytes),
        [ESC, ..] => {
            let plain = parse(&bytes[1..])?.as_key_event()?;
            Some(key(plain.code, plain.modifiers | KeyModifiers::ALT))
        }
        _ => parse(bytes),
    }
}

fn parse(bytes: &[u8]) -> Option<Event> {
    let mut found = Found(None);
    Parser::new().advance(&mut found, bytes);
    found.0
}

struct Found(Option<Event>);

impl Perform for Found {
    fn print(&mut self, character: char) {
        self.0 = typed(character, KeyModifiers::NONE);
    }

    fn execute(&mut self, byte: u8) {
        self.print(byte.into());
    }

    fn csi_dispatch(&mut self, params: &Params, prefix: &[u8], _: bool, last: char) {
        // In kitty's keyboard mode, the modifiers are followed by what happened to the key.
        const RELEASED: u16 = 3;
        if let Some([_, RELEASED, ..]) = params.iter().nth(1) {
            return;
        }
        let numbers: Vec<u16> = params.iter().filter_map(|it| it.first().copied()).collect();
        self.0 = match (prefix, &numbers[..]) {
            (b"<", &[button, column, row]) => mouse([button, column, row], last),
            (b"", &[number]) => special_key(number, KeyModifiers::NONE, last),
            (b"", &[number, held]) => special_key(number, modifiers(held.saturating_sub(1)), last),
            _ => None,
        };
    }
}

const fn key(code: KeyCode, modifiers: KeyModifiers) -> Event {
    Event::Key(KeyEvent::new(code, modifiers))
}

fn modifiers(bits: u16) -> KeyModifiers {
    let all = [KeyModifiers::SHIFT, KeyModifiers::ALT, KeyModifiers::CONTROL, KeyModifiers::SUPER];
    all.into_iter().zip(0..).filter(|(_, bit)| bits >> bit & 1 == 1).map(|(it, _)| it).collect()
}

fn typed(character: char, held: KeyModifiers) -> Option<Event> {
    let control = |byte: u8| key(KeyCode::Char(byte.into()), held | KeyModifiers::CONTROL);
    Some(match u8::try_from(character) {
        Ok(b'\r') => key(KeyCode::Enter, held),
        Ok(b'\t') => key(KeyCode::Tab, held),
        Ok(ESC) => key(KeyCode::Esc, held),
        Ok(0x7f) => key(KeyCode::Backspace, held),
        Ok(0) => control(b' '),
        Ok(byte @ 1..=26) => control(byte - 1 + b'a'),
        Ok(byte @ 28..=31) => control(byte - 28 + b'4'),
        _ if character.is_control() || character == char::REPLACEMENT_CHARACTER => return None,
        _ => key(KeyCode::Char(character), held),
    })
}

fn special_key(number: u16, held: KeyModifiers, last: char) -> Option<Event> {
    let shifted = |code| key(code, held | KeyModifiers::SHIFT);
    match (number, last) {
        (_, '~') => Some(key(numbered(number.try_into().ok()?)?, held)),
        (1.., 'u') => typed(char::from_u32(number.into())?, held),
        (0 | 1, 'Z') => Some(shifted(KeyCode::BackTab)),
        // rxvt's Shift-arrows.
        (0, 'a'..='d') => lettered(last.to_ascii_uppercase()).map(shifted),
        (0 | 1, _) => Some(key(lettered(last)?, held)),
        _ => None,
    }
}

const fn lettered(letter: char) -> Option<KeyCode> {
    Some(match letter {
        'A' => KeyCode::Up,
        'B' => KeyCode::Down,
        'C' => KeyCode::Right,
        'D' => KeyCode::Left,
        'F' => KeyCode::End,
        'H' => KeyCode::Home,
        'P'..='S' => KeyCode::F(letter as u8 - b'P' + 1),
        _ => return None,
    })
}

fn numbered(number: u8) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u8; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        _ => KeyCode::F(FUNCTION_KEYS.into_iter().zip(1..).find(|it| it.0 == number)?.1),
    })
}

/// xterm packs the button into bits 0, 1, 6 and 7, modifiers into 2 to 4, and motion into 5.
fn mouse([code, column, row]: [u16; 3], last: char) -> Option<Event> {
    let (number, is_motion) = (code & !0b11_1100, code & 0b10_0000 != 0);
    let buttons = [MouseButton::Left, MouseButton::Middle, MouseButton::Right];
    let kind = match (buttons.get(usize::from(number)), number, last) {
        (Some(&button), _, 'm') => MouseEventKind::Up(button),
        (Some(&button), _, 'M') if is_motion => MouseEventKind::Drag(button),
        (Some(&button), _, 'M') => MouseEventKind::Down(button),
        (_, _, 'M') if is_motion => MouseEventKind::Moved,
        // The oldest reports do not say which button came up.
        (_, 3, 'M') => MouseEventKind::Up(MouseButton::Left),
        (_, 64, 'M') => MouseEventKind::ScrollUp,
        (_, 65, 'M') => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let (column, row) = (column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: modifiers(code >> 2 & 0b111) }))
}
