//! What a screen lets the player do. The key bar and help are both built from these.

use ratatui::text::Span;

use super::surface::Click;
use crate::app::settings::{Action, Keymap, Scope};
use crate::app::ui::theme::Theme;

/// A full key bar drops the lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// It does not work just now, so only help lists it.
    Unavailable,
    Low,
    Middle,
    High,
    Essential,
}

#[derive(Clone, Copy, Debug)]
enum Keys {
    One(Action),
    /// Such as the four arrows.
    Group(&'static [Action]),
    /// Keys that cannot be rebound.
    Fixed(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct KeyHint {
    keys: Keys,
    pub label: &'static str,
    pub rank: Rank,
}

/// A piece of a key's name, and what a click on it does.
pub type KeyCap = (String, Option<Action>);

impl KeyHint {
    pub const fn new(action: Action, label: &'static str, rank: Rank) -> Self {
        Self { keys: Keys::One(action), label, rank }
    }

    pub const fn back(label: &'static str) -> Self {
        Self::new(Action::Back, label, Rank::Essential)
    }

    pub const fn group(actions: &'static [Action], label: &'static str, rank: Rank) -> Self {
        Self { keys: Keys::Group(actions), label, rank }
    }

    pub const fn fixed(keys: &'static str, label: &'static str, rank: Rank) -> Self {
        Self { keys: Keys::Fixed(keys), label, rank }
    }

    #[must_use]
    pub const fn when(self, works_now: bool) -> Self {
        if works_now { self } else { Self { rank: Rank::Unavailable, ..self } }
    }

    /// What a click on its label does.
    pub const fn action(&self) -> Option<Action> {
        match self.keys {
            Keys::One(action) => Some(action),
            Keys::Group(_) | Keys::Fixed(_) => None,
        }
    }

    /// Its first keys for `choice` 0, its second ones for 1, and so on; empty if there are none.
    pub fn caps(&self, keymap: &Keymap, scope: Scope, choice: usize) -> Vec<KeyCap> {
        let cap = |&action: &Action| {
            Some((keymap.keys(action, scope).nth(choice)?.to_string(), Some(action)))
        };
        match self.keys {
            Keys::One(action) => cap(&action).into_iter().collect(),
            Keys::Group(actions) => run_together(actions.iter().filter_map(cap).collect()),
            Keys::Fixed(keys) if choice == 0 => vec![(keys.to_owned(), None)],
            Keys::Fixed(_) => Vec::new(),
        }
    }
}

/// `caps` as [links](super::Surface::links).
pub fn links(
    caps: Vec<KeyCap>,
    on_click: fn(Action) -> Click,
    theme: Theme,
) -> Vec<(Span<'static>, Option<Click>)> {
    caps.into_iter().map(|(name, action)| (theme.accent(name), action.map(on_click))).collect()
}

/// `shift+←` and `shift+→` become `shift+←→`; longer names are set apart by slashes.
fn run_together(caps: Vec<KeyCap>) -> Vec<KeyCap> {
    let Some((first, _)) = caps.first() else { return caps };
    let prefix = first[..first.char_indices().last().map_or(0, |(index, _)| index)].to_owned();
    let ending = |name: &str| name.strip_prefix(&prefix)?.parse::<char>().ok();
    let short: Option<Vec<_>> =
        caps.iter().map(|(name, action)| Some((ending(name)?.to_string(), *action))).collect();
    match short {
        Some(short) if prefix.is_empty() || prefix.ends_with('+') => {
            [vec![(prefix, None)], short].concat()
        }
        _ => caps.into_iter().flat_map(|cap| [("/".to_owned(), None), cap]).skip(1).collect(),
    }
}
