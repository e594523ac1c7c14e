//! Reads people's text files, and writes files so that no crash leaves half of one.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, WINDOWS_1254};

use super::text::FileError;

pub const LARGEST_INPUT: u64 = 1 << 20;
const TOO_LARGE: &str = "larger than the limit of 1 MiB";
/// Starts the name of a file that is still being written.
pub const UNFINISHED_PREFIX: &str = ".popnroll-half-written-";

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

/// `bytes` with their text changed by `edit`. UTF-16 becomes UTF-8.
pub fn edited(bytes: &[u8], edit: impl FnOnce(&str) -> String) -> Vec<u8> {
    // Every byte survives a trip through this code page, so notes in a legacy one stay as they are.
    let assumed = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1254 };
    let (text, encoding, _) = assumed.decode(bytes);
    let mark = if Encoding::for_bom(bytes).is_some() { "\u{feff}" } else { "" };
    encoding.encode(&format!("{mark}{}", edit(&text))).0.into_owned()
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

/// What to do when the file is there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IfExists {
    Replace,
    /// Fail with [`io::ErrorKind::AlreadyExists`].
    Keep,
}

/// After a crash or a power cut, `path` holds either what it did before or all of `bytes`.
pub fn write_atomically(path: &Path, bytes: &[u8], if_exists: IfExists) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = if path.is_symlink() { canonical(path)? } else { resolve(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new()
        .prefix(UNFINISHED_PREFIX)
        .make_in(folder, |path| File::create_new(path))?;
    if let (Ok(old), IfExists::Replace) = (fs::metadata(&path), if_exists) {
        if old.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "The file is read-only"));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file()
        .sync_all()
        .or_else(|why| if is_unsupported(&why) { Ok(()) } else { Err(why) })?;
    match if_exists {
        IfExists::Replace => file.persist(&path)?,
        IfExists::Keep => file.persist_noclobber(&path)?,
    };
    // This makes the new name last. Not every system can open or sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// As some network drives say of syncing. A file that may not outlast a power cut beats none.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    {
        use rustix::io::Errno;
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
        Errno::from_io_error(error).is_some_and(|number| refusals.contains(&number))
    }
    #[cfg(not(unix))]
    {
        error.kind() == io::ErrorKind::Unsupported
    }
}
