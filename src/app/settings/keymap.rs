//! Which keys do what.

use super::action::{Action, Scope};
use super::key::Key;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Keymap(Vec<(Action, Key)>);

impl Keymap {
    pub fn unbind(&mut self, action: Action) {
        self.0.retain(|&(bound, _)| bound != action);
    }

    pub fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), String> {
        for &key in keys {
            if let Some(use_of_key) = reserved(key, action) {
                return Err(format!("the key {key} {use_of_key}; expected another"));
            }
            match action.scopes().iter().find_map(|&scope| self.bound_to(key, scope)) {
                None => self.0.push((action, key)),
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

    pub fn action(&self, key: Key, scope: Scope) -> Option<Action> {
        self.bound_to(key, scope).or_else(|| self.bound_to(key.latin()?, scope))
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.0 == action).map(|binding| binding.1)
    }

    /// The first key of `action`, for use in a sentence; its name if it has none.
    pub fn label(&self, action: Action) -> String {
        self.keys(action).next().map_or_else(|| action.to_string(), |key| key.to_string())
    }

    fn bound_to(&self, key: Key, scope: Scope) -> Option<Action> {
        let fits =
            |&&(action, bound): &&(Action, Key)| bound == key && action.scopes().contains(&scope);
        self.0.iter().find(fits).map(|binding| binding.0)
    }
}

/// What `key` is kept for, if `action` may not have it.
fn reserved(key: Key, action: Action) -> Option<&'static str> {
    let on_push_pop = action.scopes().contains(&Scope::PushPop);
    match key.character() {
        Some('0'..='9') if on_push_pop => Some("pushes onto a stack in Push and Pop"),
        Some('-') if on_push_pop => Some("begins -1 in Push and Pop"),
        _ if key == Key::INTERRUPT && action != Action::Quit => Some("always quits"),
        _ if key == Key::SUSPEND => Some("always suspends"),
        _ => None,
    }
}
