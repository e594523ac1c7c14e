//! Paths as they are typed or pasted into a prompt.

use std::path::{Path, PathBuf, is_separator};

use crate::app::model::content::has_level_name;

/// `typed` is relative to `folder`, and `~` is `home`.
pub fn resolve(folder: &Path, home: Option<&Path>, typed: &str) -> Result<PathBuf, &'static str> {
    let typed = &unquoted(typed.trim());
    match typed.strip_prefix('~') {
        Some(rest) if rest.is_empty() || rest.starts_with(is_separator) => {
            let home = home.ok_or("there is no HOME for ~ to stand for")?;
            Ok(home.join(rest.trim_start_matches(is_separator)))
        }
        _ if typed.is_empty() => Err("the name must not be empty"),
        _ => Ok(folder.join(typed)),
    }
}

/// A terminal writes a file that is dropped on it as a shell would: in quotes, or on macOS with a
/// backslash before each space.
fn unquoted(typed: &str) -> String {
    let is_escaped = cfg!(unix)
        && typed.split('\\').skip(1).any(|it| it.starts_with(|next: char| !next.is_alphanumeric()));
    if is_escaped && let Some([word]) = shlex::split(typed).as_deref() {
        return word.clone();
    }
    let inside = ['"', '\''].iter().find_map(|&it| typed.strip_prefix(it)?.strip_suffix(it));
    inside.unwrap_or(typed).to_owned()
}

/// The same for a level's file, which gets `.txt` unless a pack would find it as it is.
pub fn of_level(folder: &Path, home: Option<&Path>, typed: &str) -> Result<PathBuf, &'static str> {
    let path = resolve(folder, home, typed)?;
    let has_file = !is_folder_name(&path);
    let paths = [path.clone(), path.with_added_extension("txt")];
    let path = paths.into_iter().find(|path| has_file && has_level_name(path));
    path.ok_or("the name must not be empty, or start with a dot")
}

pub fn is_folder_name(path: &Path) -> bool {
    path.to_string_lossy().ends_with(is_separator)
}
