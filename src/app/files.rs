//! Reads people's text files, and writes files safely.

pub mod authoring;
pub mod content;
mod folders;
mod writing;

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

pub use self::folders::{data_folder, home};
pub use self::writing::{
    Replacing, create_all, create_with, is_free, remove, tidy, wait_for_lock, write,
};
use super::text::FileError;

pub const LARGEST_INPUT: u64 = 1 << 20;
pub const TOO_LARGE: &str = "larger than the limit of 1 MiB";

impl FileError {
    pub fn io(path: &Path, error: &io::Error) -> Self {
        Self::new(path, cause(error))
    }
}

/// The system's words for `error`, without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

/// The bytes of a file, or `None` if there are more than `limit`.
pub fn read_at_most(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let stated = file.metadata()?.len();
    if stated > limit {
        return Ok(None);
    }
    let mut bytes = Vec::with_capacity(usize::try_from(stated).unwrap_or(0));
    // Devices and pipes state no length, and may be endless.
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    let bytes = read_at_most(path, LARGEST_INPUT).map_err(|error| FileError::io(path, &error))?;
    bytes.ok_or_else(|| FileError::new(path, TOO_LARGE))
}

pub fn read_text(path: &Path) -> Result<String, FileError> {
    decode(path, &read_bytes(path)?)
}

pub fn read_standard_input() -> Result<String, FileError> {
    let (name, mut bytes) = (Path::new("standard input"), Vec::new());
    let length = io::stdin().take(LARGEST_INPUT + 1).read_to_end(&mut bytes);
    match length.map_err(|error| FileError::io(name, &error))? as u64 {
        ..=LARGEST_INPUT => decode(name, &bytes),
        _ => Err(FileError::new(name, TOO_LARGE)),
    }
}

/// Says what a file is, if it is an archive, a document or a picture.
pub fn foreign_kind(path: &Path) -> Option<FileError> {
    let mut start = Vec::new();
    // Opening a named pipe again would wait for ever.
    File::open(Some(path).filter(|path| path.is_file())?)
        .ok()?
        .take(8192)
        .read_to_end(&mut start)
        .ok()?;
    let cause = match infer::get(&start)?.extension() {
        kind @ ("zip" | "rar" | "7z" | "tar" | "gz" | "bz2" | "xz") => {
            format!("is a {kind} archive; unpack it first")
        }
        kind @ ("xlsx" | "xls" | "ods") => format!("is a workbook ({kind}); save it as CSV first"),
        kind @ ("docx" | "doc" | "odt" | "rtf" | "pdf") => {
            format!("is a document ({kind}); save it as plain text first")
        }
        kind @ ("png" | "jpg" | "gif") => format!("is a picture ({kind}); expected plain text"),
        _ => return None,
    };
    Some(FileError::new(path, cause))
}

/// Whether [`decode`] keeps every letter of `bytes`, so that their text can be written back.
pub fn is_unicode(bytes: &[u8]) -> bool {
    let (_, _, has_lost_letters) = UTF_8.decode(bytes);
    !has_lost_letters
}

/// `text` as UTF-8, with a byte order mark if the `old` bytes of its file had one.
pub fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let mark = if Encoding::for_bom(old).is_some() { "\u{feff}" } else { "" };
    format!("{mark}{text}").into_bytes()
}

pub fn decode(path: &Path, bytes: &[u8]) -> Result<String, FileError> {
    // A byte order mark overrides UTF-8. Only a title or a comment can hold other than ASCII, so
    // the letters of a legacy code page may be replaced.
    let (text, ..) = UTF_8.decode(bytes);
    if text.contains('\0') {
        let cause = "found NUL bytes, as in a workbook or in UTF-16 without a byte order mark; \
                     expected plain text or CSV, in UTF-8 or in UTF-16 with a byte order mark";
        return Err(FileError::new(path, cause));
    }
    Ok(text.into_owned())
}

/// `path` made absolute, with its links followed. On Windows it gets no `\\?\`, since it is shown.
pub fn canonical(path: &Path) -> io::Result<PathBuf> {
    dunce::canonicalize(path)
}

/// The same for a path that need not exist.
pub fn resolve(path: &Path) -> io::Result<PathBuf> {
    canonical(path).or_else(|_| std::path::absolute(path))
}
