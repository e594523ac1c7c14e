//! Which keys do what.

use std::collections::BTreeMap;

use super::action::{Action, Scope};
use super::key::Key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<Binding>);

/// Where two have one key, the earlier in the keymap wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Binding {
    action: Action,
    key: Key,
}

impl Keymap {
    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), String> {
        for &key in keys {
            if let Some(use_of_key) = reserved(key, action) {
                return Err(format!("the key {key} {use_of_key}; expected another"));
            }
            let rival = |&scope: &Scope| {
                self.bound_to(key, scope)
                    .filter(|it| !it.gives_way(scope) && !action.gives_way(scope))
            };
            match action.scopes().iter().find_map(rival) {
                None => self.0.push(Binding { action, key }),
                Some(same) if same == action => {}
                Some(other) => {
                    return Err(format!(
                        "the key {key} is bound to both {action} and {other}; expected one action \
                         for each key on a screen"
                    ));
                }
            }
        }
        Ok(())
    }

    /// Adds `defaults` for the actions that are not `replaced`. Each gives way to a binding of its
    /// key that is here already, on the screens that have both.
    pub fn fall_back_on(&mut self, defaults: &Self, replaced: impl Fn(Action) -> bool) {
        self.0.extend(defaults.0.iter().filter(|binding| !replaced(binding.action)));
    }

    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        self.bound_to(key, scope).or_else(|| self.bound_to(key.stand_in()?, scope))
    }

    /// Those that do `action` on the screens of `scope`.
    pub fn keys(&self, action: Action, scope: Scope) -> impl Iterator<Item = Key> {
        let own = self.0.iter().filter(move |it| it.action == action).map(|it| it.key);
        own.filter(move |&key| self.bound_to(key, scope) == Some(action))
    }

    /// The first key of `action`, for use in a sentence; its name if it has none.
    pub fn label(&self, action: Action, scope: Scope) -> String {
        self.keys(action, scope).next().map_or_else(|| action.to_string(), |key| key.to_string())
    }

    /// Each action that has lost all its keys on some screen, and the action that took the first.
    pub fn displaced(&self) -> BTreeMap<Action, Action> {
        let winner = |&Binding { action, key }: &Binding| {
            let mut scopes = action.scopes().iter().copied();
            let scope = scopes.find(|&scope| self.keys(action, scope).next().is_none())?;
            Some((action, self.bound_to(key, scope)?))
        };
        self.0.iter().rev().filter_map(winner).collect()
    }

    fn bound_to(&self, key: Key, scope: Scope) -> Option<Action> {
        let fits = |it: &&Binding| it.key == key && it.action.scopes().contains(&scope);
        // The key for a code may be a digit, which in a puzzle must still push.
        let is_taken = scope == Scope::Puzzle && matches!(key.character(), Some('0'..='9' | '-'));
        self.0
            .iter()
            .filter(fits)
            .min_by_key(|it| it.action.gives_way(scope))
            .filter(|_| !is_taken)
            .map(|binding| binding.action)
    }
}

/// What `key` is kept for, if `action` may not have it.
fn reserved(key: Key, action: Action) -> Option<&'static str> {
    let on_push_pop =
        action.scopes().iter().any(|it| matches!(it, Scope::PushPop | Scope::Gauntlet));
    match key.character() {
        Some('0'..='9') if on_push_pop => Some("pushes onto a stack in Push and Pop"),
        Some('-') if on_push_pop => Some("begins -1 in Push and Pop"),
        _ if key == Key::INTERRUPT && action != Action::Quit => Some("always quits"),
        _ if key == Key::SUSPEND => Some("always suspends"),
        _ => None,
    }
}
