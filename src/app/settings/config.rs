//! `config.toml`: the compiled-in defaults, overridden by whatever the player's file names.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use super::action::Action;
use super::key::Key;
use super::keymap::Keymap;
use crate::app::text::{FileError, TomlText};
use crate::push_pop::{Digit, Position, Rules, RulesError};

pub const DEFAULT_TEXT: &str = include_str!("../../../config.toml");
pub const FILE_NAME: &str = "config.toml";
const TRUE_OR_FALSE: &str = "expected true or false, without quotes";
const ONE_DIGIT: &str = "expected a whole number of one digit, without quotes";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Animated,
    Instant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// `None` leaves it to the environment.
    pub theme: Option<ThemeName>,
    pub motion: Motion,
    pub rules: Rules,
    pub numbering: Numbering,
    pub keys: Keymap,
    /// Of what the file asks for that will not work.
    pub warnings: Vec<FileError>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    theme: Option<Spanned<String>>,
    animation: Option<bool>,
    #[serde(default)]
    push_pop: PushPopSection,
    #[serde(default)]
    keys: BTreeMap<Action, Spanned<Value>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table of size, depth, preview and keypad")]
struct PushPopSection {
    size: Option<Spanned<Value>>,
    depth: Option<Spanned<Value>>,
    preview: Option<Spanned<Value>>,
    keypad: Option<bool>,
}

/// What is wrong, and at which byte of the file.
struct Fault(usize, String);

impl Config {
    pub fn defaults() -> Result<Self, FileError> {
        let blank = Self {
            theme: None,
            motion: Motion::Animated,
            rules: Rules::STANDARD,
            numbering: Numbering::Positions,
            keys: Keymap::default(),
            warnings: Vec::new(),
        };
        blank.overridden(Path::new(FILE_NAME), DEFAULT_TEXT)
    }

    pub fn overridden(mut self, path: &Path, text: &str) -> Result<Self, FileError> {
        let text = TomlText::new(text);
        let placed = |Fault(offset, cause)| text.error(path, offset, cause);
        self.warnings = self.read(&text).map_err(placed)?.into_iter().map(placed).collect();
        Ok(self)
    }

    /// Gives the warnings.
    fn read(&mut self, text: &TomlText) -> Result<Vec<Fault>, Fault> {
        let file: File = toml::from_str(text.as_str()).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let (key, _) = text.line(offset).split_once('=').unwrap_or_default();
            let cause = match (key.trim(), error.message()) {
                // TOML's own advice for `no` or `four` is to quote it.
                ("animation" | "keypad", cause) if is_of_value(cause) => TRUE_OR_FALSE.to_owned(),
                ("size" | "depth" | "preview", cause) if is_of_value(cause) => ONE_DIGIT.to_owned(),
                (_, cause) => {
                    cause.replace("unknown field", "unknown key").replace("variant", "action")
                }
            };
            Fault(offset, cause)
        })?;
        if let Some(theme) = &file.theme {
            self.theme = located(theme, |name| theme_named(name))?;
        }
        if let Some(animated) = file.animation {
            self.motion = if animated { Motion::Animated } else { Motion::Instant };
        }
        self.rules = with_setting(self.rules, file.push_pop.size, Rules::with_size)?;
        self.rules = with_setting(self.rules, file.push_pop.depth, Rules::with_depth)?;
        self.rules = with_setting(self.rules, file.push_pop.preview, Rules::with_preview)?;
        if let Some(keypad) = file.push_pop.keypad {
            self.numbering = if keypad { Numbering::Keypad } else { Numbering::Positions };
        }
        self.rebind(&file.keys)
    }

    fn rebind(&mut self, table: &BTreeMap<Action, Spanned<Value>>) -> Result<Vec<Fault>, Fault> {
        let (mut own, mut warnings) = (Keymap::default(), Vec::new());
        let mut warn = |action, cause| {
            warnings.extend(table.get(&action).map(|keys| Fault(keys.span().start, cause)));
        };
        let mut bindings: Vec<_> = table.iter().collect();
        bindings.sort_by_key(|(_, keys)| keys.span().start);
        for (&action, value) in bindings {
            let keys = located(value, keys_named)?;
            located(value, |_| own.bind(action, &keys))?;
            for key in keys.iter().filter(|key| key.is_unsendable()) {
                warn(action, format!("most terminals cannot send {key}"));
            }
        }
        own.fall_back_on(&self.keys, |action| table.contains_key(&action));
        for (loser, winner) in own.displaced() {
            warn(winner, format!("this leaves {loser} without a key"));
        }
        self.keys = own;
        Ok(warnings)
    }
}

fn is_of_value(cause: &str) -> bool {
    !cause.contains("unknown") && !cause.contains("duplicate")
}

fn located<T, U>(
    value: &Spanned<T>,
    read: impl FnOnce(&T) -> Result<U, String>,
) -> Result<U, Fault> {
    read(value.get_ref()).map_err(|cause| Fault(value.span().start, cause))
}

fn theme_named(name: &str) -> Result<Option<ThemeName>, String> {
    if name.eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    let theme = <ThemeName as clap::ValueEnum>::from_str(name, true);
    theme.map(Some).map_err(|_| "unknown theme; expected auto, dark, light, mono or ascii".into())
}

fn with_setting(
    rules: Rules,
    setting: Option<Spanned<Value>>,
    with: fn(Rules, u8) -> Result<Rules, RulesError>,
) -> Result<Rules, Fault> {
    let Some(setting) = setting else { return Ok(rules) };
    located(&setting, |value| {
        let number = value.as_integer().and_then(|number| u8::try_from(number).ok());
        let number = number.ok_or(ONE_DIGIT)?;
        with(rules, number).map_err(|error| error.to_string())
    })
}

fn keys_named(value: &Value) -> Result<Vec<Key>, String> {
    let names = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
    let expected = r#"expected a key such as "u", or a list such as ["u", "backspace"]"#;
    names.iter().map(|name| name.as_str().ok_or(expected)?.parse()).collect()
}

const KEYPAD: [u8; 9] = [7, 8, 9, 4, 5, 6, 1, 2, 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// From 0 in reading order, as in files and on the command line.
    Positions,
    Keypad,
}

impl Numbering {
    /// A keypad has no more than nine keys to give.
    #[must_use]
    pub const fn under(self, rules: Rules) -> Self {
        if rules.size() == Rules::STANDARD.size() { self } else { Self::Positions }
    }

    pub fn number(self, position: Position) -> u8 {
        let on_keypad = KEYPAD.get(usize::from(position.get())).filter(|_| self == Self::Keypad);
        on_keypad.copied().unwrap_or(position.get())
    }

    /// Of a standard board.
    pub fn position(self, key: Digit) -> Option<Position> {
        Rules::STANDARD.positions().find(|&position| self.number(position) == key.get())
    }

    pub const fn keys(self) -> &'static str {
        match self {
            Self::Positions => "0-8",
            Self::Keypad => "1-9",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum ThemeName {
    Dark,
    Light,
    Mono,
    Ascii,
}

impl ThemeName {
    #[must_use]
    pub const fn next(self) -> Self {
        match self {
            Self::Dark => Self::Light,
            Self::Light => Self::Mono,
            Self::Mono => Self::Ascii,
            Self::Ascii => Self::Dark,
        }
    }
}

impl fmt::Display for ThemeName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
