//! A key press, with the differences that must not matter taken out.

use std::fmt;
use std::str::FromStr;

use crokey::OneToThree;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::excerpt::Excerpt;

/// The Russian layout's letters, and the Latin ones that share their keys.
const CYRILLIC: (&str, &str) = ("йцукенгшщзфывапролдячсмитьі", "qwertyuiopasdfghjklzxcvbnms");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    pub const INTERRUPT: Self = Self::control('c');
    pub const SUSPEND: Self = Self::control('z');
    pub const REPAINT: Self = Self::control('l');

    const fn control(letter: char) -> Self {
        Self { code: KeyCode::Char(letter), modifiers: KeyModifiers::CONTROL }
    }

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        // In a character Shift has done its work, and Caps Lock must change nothing.
        let unshifted = modifiers - KeyModifiers::SHIFT;
        match code {
            KeyCode::Char(character) => {
                let code = KeyCode::Char(character.to_lowercase().next().unwrap_or(character));
                // Windows reports the AltGr that some layouts need for `[` as Ctrl and Alt.
                let is_alt_gr = unshifted == KeyModifiers::CONTROL | KeyModifiers::ALT
                    && cfg!(windows)
                    && !character.is_ascii_alphanumeric();
                Self { code, modifiers: if is_alt_gr { KeyModifiers::NONE } else { unshifted } }
            }
            KeyCode::Tab if modifiers != unshifted => {
                Self { code: KeyCode::BackTab, modifiers: unshifted }
            }
            KeyCode::BackTab => Self { code, modifiers: unshifted },
            _ => Self { code, modifiers },
        }
    }

    /// Its character, unless Ctrl or Alt is held.
    pub fn character(self) -> Option<char> {
        self.code.as_char().filter(|_| self.modifiers.is_empty())
    }

    /// Whether terminals send nothing for it, or the same as for another key.
    pub fn is_unsendable(self) -> bool {
        let held = self.modifiers - KeyModifiers::ALT;
        match self.code {
            KeyCode::Esc => !self.modifiers.is_empty(),
            _ if held.is_empty() => false,
            _ if !(KeyModifiers::CONTROL | KeyModifiers::SHIFT).contains(held) => true,
            KeyCode::Char('i' | 'm') => true,
            KeyCode::Char(character) => !matches!(character, 'a'..='z' | ' ' | '4'..='7'),
            code => matches!(
                code,
                KeyCode::Enter | KeyCode::Tab | KeyCode::BackTab | KeyCode::Backspace
            ),
        }
    }

    /// What it means unless it is bound itself: for a Cyrillic letter, the Latin one on its key;
    /// for Ctrl-H, Backspace, which some terminals send as that.
    pub fn stand_in(self) -> Option<Self> {
        if self == Self::control('h') {
            return Some(Self::new(KeyCode::Backspace, KeyModifiers::NONE));
        }
        let typed = self.code.as_char()?;
        let (_, latin) = CYRILLIC.0.chars().zip(CYRILLIC.1.chars()).find(|pair| pair.0 == typed)?;
        Some(Self { code: KeyCode::Char(latin), ..self })
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        // crokey knows no characters outside ASCII.
        let key = match (name.parse(), crokey::parse(&crokey_name(name))) {
            (Ok(character), _) => Some(Self::new(KeyCode::Char(character), KeyModifiers::NONE)),
            (_, Ok(crokey::KeyCombination { codes: OneToThree::One(code), modifiers })) => {
                Some(Self::new(code, modifiers))
            }
            _ => None,
        };
        let is_typable =
            |key: &Self| !key.code.as_char().is_some_and(crate::app::text::is_unprintable);
        key.filter(is_typable).ok_or_else(|| {
            format!("unknown key {}; expected one such as u, enter, f2 or ctrl-s", Excerpt(name))
        })
    }
}

/// Takes the key bar's `ctrl+u` too, and the names that are printed on keyboards.
fn crokey_name(name: &str) -> String {
    let name = name.to_lowercase();
    let last = name.char_indices().next_back().map_or(0, |(index, _)| index);
    let (modifiers, key) =
        name.split_at(name[..last].rfind(['+', '-']).map_or(0, |index| index + 1));
    let key = match key {
        "escape" => "esc",
        "return" => "enter",
        "pgup" => "pageup",
        "pgdn" => "pagedown",
        other => other,
    };
    modifiers.replace('+', "-").replace("control", "ctrl") + key
}

/// As the key bar shows it.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, _) in self.modifiers.iter_names() {
            write!(f, "{}+", name.to_lowercase().replace("control", "ctrl"))?;
        }
        match self.code {
            KeyCode::Left => f.write_str("←"),
            KeyCode::Up => f.write_str("↑"),
            KeyCode::Down => f.write_str("↓"),
            KeyCode::Right => f.write_str("→"),
            KeyCode::Char(' ') => f.write_str("space"),
            KeyCode::Char(character) => write!(f, "{character}"),
            KeyCode::BackTab => f.write_str("shift+tab"),
            KeyCode::F(number) => write!(f, "f{number}"),
            named => f.write_str(&format!("{named:?}").to_lowercase()),
        }
    }
}
