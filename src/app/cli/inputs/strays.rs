//! Files that a folder passes over, though they seem meant as levels.

use std::path::Path;

use crate::app::files;
use crate::app::model::level_names::has_level_name;
use crate::app::text::FileError;
use crate::pipes::level;

const MISNAMED: &str =
    "is a level, but its folder would pass it over; expected a name that ends in .txt or .csv";
/// What an editor or a spreadsheet may save a level as, and what is only a backup.
const DOCUMENTS: [&str; 7] = ["rtf", "doc", "docx", "odt", "xls", "xlsx", "ods"];
const BACKUPS: [&str; 3] = ["~", ".bak", ".orig"];

/// What is wrong with such a file; `None` for any other.
pub fn fault(path: &Path) -> Option<FileError> {
    let fault = |cause: &str| Some(FileError::new(path, cause));
    let is_named = is_named_as_a_level(path);
    if !path.is_file() {
        return fault("is no regular file").filter(|_| is_named && has_level_name(path));
    }
    if BACKUPS.iter().any(|ending| path.to_string_lossy().ends_with(ending)) {
        return None;
    }
    let text = match files::read_text(path) {
        Ok(text) => text,
        Err(error) => return is_named.then(|| files::foreign_kind(path).unwrap_or(error)),
    };
    match level::parse(&text) {
        Ok(_) => fault(MISNAMED),
        Err(_) if path.extension().is_none() && level::is_level(&text) => fault(MISNAMED),
        Err(_) if !is_named => None,
        Err(_) if text.trim().is_empty() => fault("is empty; expected a level"),
        Err(error) => {
            files::foreign_kind(path).or_else(|| Some(FileError::at(path, error.line(), error)))
        }
    }
}

/// Such as `level5.txt`, `5.csv`, `level5` and `level5.docx`, but not `Level5.java` or `level5.png`.
fn is_named_as_a_level(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let (has_number, says_level) =
        (name.contains(|c: char| c.is_ascii_digit()), name.contains("level"));
    if has_level_name(path) {
        return (has_number || says_level) && !name.contains("readme");
    }
    let may_hold_text = path
        .extension()
        .is_none_or(|it| DOCUMENTS.iter().any(|known| it.eq_ignore_ascii_case(known)));
    may_hold_text && has_number && says_level
}
