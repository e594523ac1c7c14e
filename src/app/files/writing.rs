//! Writes files so that no crash leaves half of one, and no writer undoes another's work.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempPath;

use super::{canonical, read_at_most, resolve};
use crate::app::text::FileError;

/// Starts the name of a file that is still being written.
const UNFINISHED_PREFIX: &str = ".popnroll-half-written-";
/// Far longer than a write takes: whoever holds a file for this long is stuck.
const PATIENCE: Duration = Duration::from_secs(3);

/// What a write may replace. Anything else makes it fail with [`ErrorKind::AlreadyExists`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacing<'a> {
    Nothing,
    /// The file as it was read.
    Only(&'a [u8]),
    Anything,
}

/// After a crash or a power cut, `path` holds either what it did before or all of `bytes`.
pub fn write(path: &Path, bytes: &[u8], replacing: Replacing<'_>) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = if path.is_symlink() { canonical(path)? } else { resolve(path)? };
    let folder = LockedFolder::around(&path)?;
    folder.sweep();
    let permissions = check(&path, replacing)?;
    folder.put(&path, bytes, permissions, replacing)
}

/// Writes a new file that is no more open to others than `permissions` allow.
pub fn create_with(path: &Path, bytes: &[u8], permissions: Permissions) -> io::Result<()> {
    LockedFolder::around(path)?.put(path, bytes, Some(permissions), Replacing::Nothing)
}

/// Removes the file or the link at `path`, if it is as `expected` and is not read-only.
pub fn remove(path: &Path, expected: Replacing<'_>) -> io::Result<()> {
    let _held = LockedFolder::around(path)?;
    check(path, expected)?;
    patiently(|| fs::remove_file(path))
}

/// Writes each of `texts` into `folder` under the next of `paths` that is not taken: all of them,
/// or none.
pub fn create_all(
    folder: &Path,
    mut texts: impl Iterator<Item = Result<String, FileError>>,
    mut paths: impl Iterator<Item = PathBuf>,
) -> Result<Vec<PathBuf>, FileError> {
    let (is_new, mut written) = (!folder.exists(), Vec::new());
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
    tidy(folder);
    let result = texts.try_for_each(|text| {
        let text = text?;
        for path in paths.by_ref().filter(|path| is_free(path)) {
            let put = |it: LockedFolder| it.put(&path, text.as_bytes(), None, Replacing::Nothing);
            match LockedFolder::of(folder).and_then(put) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(FileError::io(&path, &error)),
                Ok(()) => {
                    written.push(path);
                    return Ok(());
                }
            }
        }
        Err(FileError::new(folder, "has no name left for a new file"))
    });
    if result.is_err() {
        for path in &written {
            let _ = fs::remove_file(path);
        }
        let _ = is_new.then(|| fs::remove_dir(folder));
    }
    result.map(|()| written)
}

/// Removes the half-written files that killed instances left in `folder`.
pub fn tidy(folder: &Path) {
    LockedFolder::of(folder).iter().for_each(LockedFolder::sweep);
}

pub fn is_free(path: &Path) -> bool {
    path.symlink_metadata().is_err()
}

/// Waits for a lock, which lasts as long as the file that this gives. Some network drives have no
/// locks, and writing unlocked beats not writing, so they give `None`.
pub fn wait_for_lock(
    mut try_lock: impl FnMut() -> Result<File, TryLockError>,
) -> io::Result<Option<File>> {
    let started = Instant::now();
    loop {
        match try_lock() {
            Ok(file) => return Ok(Some(file)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) if started.elapsed() > PATIENCE => {
                return Err(io::Error::new(ErrorKind::ResourceBusy, "Another popnroll is busy"));
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(1)),
        }
    }
}

/// Whether the file at `path` may be replaced, and its permissions if there is one.
fn check(path: &Path, replacing: Replacing<'_>) -> io::Result<Option<Permissions>> {
    let is_as_expected = match replacing {
        Replacing::Nothing => is_free(path),
        Replacing::Only(old) => {
            path.is_file() && read_at_most(path, old.len() as u64)?.is_some_and(|now| now == old)
        }
        Replacing::Anything => true,
    };
    match path.metadata().map(|metadata| metadata.permissions()) {
        _ if !is_as_expected => Err(ErrorKind::AlreadyExists.into()),
        Ok(permissions) if permissions.readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "The file is read-only"))
        }
        permissions => Ok(permissions.ok()),
    }
}

/// While it lives, no other instance writes in the folder.
struct LockedFolder {
    path: PathBuf,
    _lock: Option<File>,
}

impl LockedFolder {
    fn around(file: &Path) -> io::Result<Self> {
        Self::of(file.parent().unwrap_or(file))
    }

    fn of(folder: &Path) -> io::Result<Self> {
        Ok(Self { path: folder.to_owned(), _lock: wait_for_lock(|| try_lock_folder(folder))? })
    }

    fn sweep(&self) {
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            if entry.file_name().as_encoded_bytes().starts_with(UNFINISHED_PREFIX.as_bytes()) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    fn put(
        &self,
        path: &Path,
        bytes: &[u8],
        permissions: Option<Permissions>,
        replacing: Replacing<'_>,
    ) -> io::Result<()> {
        let (mut file, unfinished) = tempfile::Builder::new()
            .prefix(UNFINISHED_PREFIX)
            .make_in(&self.path, |path| create_new(path, permissions.as_ref()))?
            .into_parts();
        // Network drives may refuse this. The file is then no more open than it was created.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        file.write_all(bytes)?;
        file.sync_all().or_else(|why| if is_unsupported(&why) { Ok(()) } else { Err(why) })?;
        drop(file);
        rename(unfinished, path, replacing)?;
        // This makes the new name last. Not every system can open or sync a folder.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn rename(mut from: TempPath, to: &Path, replacing: Replacing<'_>) -> io::Result<()> {
    if replacing == Replacing::Nothing {
        from = match from.persist_noclobber(to) {
            Ok(()) => return Ok(()),
            Err(_) if !is_free(to) => return Err(ErrorKind::AlreadyExists.into()),
            // Some drives have neither an exclusive rename nor hard links. The lock must do.
            Err(refusal) => refusal.path,
        };
    }
    patiently(|| fs::rename(&from, to))?;
    from.disable_cleanup(true);
    Ok(())
}

/// Windows and its shared drives refuse to replace a file while a scanner or a reader has it open.
fn patiently(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    const SHARING_AND_LOCK_VIOLATIONS: [i32; 2] = [32, 33];
    let may_pass = |error: &io::Error| {
        let number = error.raw_os_error().filter(|_| cfg!(windows));
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ResourceBusy)
            || number.is_some_and(|it| SHARING_AND_LOCK_VIOLATIONS.contains(&it))
    };
    let mut pauses = (0..10).map(|doublings| Duration::from_millis(1 << doublings));
    loop {
        match (change(), pauses.next()) {
            (Err(error), Some(pause)) if may_pass(&error) => thread::sleep(pause),
            (result, _) => return result,
        }
    }
}

#[cfg(unix)]
fn create_new(path: &Path, permissions: Option<&Permissions>) -> io::Result<File> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
    let mode = permissions.map_or(0o666, PermissionsExt::mode);
    File::options().write(true).create_new(true).mode(mode).open(path)
}

#[cfg(windows)]
fn create_new(path: &Path, _: Option<&Permissions>) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(unix)]
fn try_lock_folder(folder: &Path) -> Result<File, TryLockError> {
    let folder = File::open(folder).map_err(TryLockError::Error)?;
    folder.try_lock().map(|()| folder)
}

/// Windows cannot lock a folder, but it removes this file however the program ends.
#[cfg(windows)]
fn try_lock_folder(folder: &Path) -> Result<File, TryLockError> {
    use std::os::windows::fs::OpenOptionsExt;
    const DELETE_ON_CLOSE: u32 = 0x0400_0000;
    const SHARING_VIOLATION: i32 = 32;
    let mut options = File::options();
    options.write(true).create(true).truncate(false).share_mode(0).custom_flags(DELETE_ON_CLOSE);
    options.open(folder.join(".popnroll-lock")).map_err(|error| match error.raw_os_error() {
        Some(SHARING_VIOLATION) => TryLockError::WouldBlock,
        _ => TryLockError::Error(error),
    })
}

/// As some network drives say of syncing. A file that may not outlast a power cut beats none.
#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use rustix::io::Errno;
    let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY];
    Errno::from_io_error(error).is_some_and(|number| refusals.contains(&number))
}

#[cfg(windows)]
fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == ErrorKind::Unsupported
}
