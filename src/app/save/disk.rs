//! The save and its spare copy: locking, merging, and recovery from damage.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::mem;
use std::path::{Path, PathBuf};

use super::format::migration::Version;
use super::format::{self, Contents, Unreadable};
use super::report::{Loss, Notice, Recovery, Report, SaveError, salvage};
use crate::app::files::{self, Replacing};
use crate::app::model::progress::{Change, Progress};
use crate::app::text::Name;

const SAVE: &str = "save.toml";
const SPARE: &str = "save.toml.bak";
const LOCK: &str = "save.lock";
/// Room for fifty games and as many tables on question lists of the largest size.
const LARGEST_SAVE: u64 = 64 << 20;

pub struct Disk {
    folder: Option<PathBuf>,
    /// The save as it was last read or written; `None` when there was none.
    bytes: Option<Vec<u8>>,
    /// What those bytes came to, so that they are not parsed again at every move.
    progress: Progress,
    /// Whether `progress` holds something that no report has told yet.
    has_news: bool,
    /// Files that must be copied before anything replaces them.
    to_keep: Vec<(Backup, Vec<u8>)>,
}

/// Why a file is kept.
#[derive(Clone, Copy)]
enum Backup {
    Damaged,
    /// The release that wrote it cannot read what replaces it.
    Outdated(Version),
}

impl Disk {
    pub fn new(folder: Option<&Path>) -> Self {
        let (folder, progress) = (folder.map(Path::to_owned), Progress::default());
        Self { folder, bytes: None, progress, has_news: false, to_keep: Vec::new() }
    }

    /// Needs no lock: the save is only ever replaced whole.
    pub fn load(&mut self) -> Report {
        self.reporting(Self::refresh)
    }

    /// Applies `changes` to the save as it now stands on disk.
    pub fn save(&mut self, changes: &[Change]) -> Report {
        let mut report = self.reporting(|disk, folder, report| {
            let failed = |error| io_trouble(folder, &error);
            let _held = lock(folder)?;
            disk.refresh(folder, report)?;
            disk.keep_backups(folder).map_err(failed)?;
            let mut progress = disk.progress.clone();
            let mut forks = Vec::new();
            for change in changes {
                if progress.is_forked_by(change) {
                    let is_draft = matches!(change, Change::DraftChanged(_));
                    forks.push(if is_draft { Notice::DraftForked } else { Notice::GameForked });
                }
                progress.apply(change);
            }
            let bytes = format::write(&progress).map_err(io::Error::other).map_err(failed)?;
            if bytes.len() as u64 > LARGEST_SAVE {
                return Err(failed(ErrorKind::FileTooLarge.into()));
            }
            // The spare goes first: if there is room for only one file, the save stays as it was.
            for name in [SPARE, SAVE] {
                let path = regular_file(folder, name)?;
                files::write(&path, bytes.as_bytes(), Replacing::Anything).map_err(failed)?;
            }
            (disk.bytes, disk.progress) = (Some(bytes.into_bytes()), progress);
            report.notices.append(&mut forks);
            Ok(())
        });
        if changes.iter().any(Change::is_reset) {
            let has_failed = report.error.is_some();
            report.notices.push(if has_failed { Notice::ResetFailed } else { Notice::Reset });
            report.progress = Some(Box::new(self.progress.clone()));
        }
        report
    }

    fn reporting(
        &mut self,
        work: impl FnOnce(&mut Self, &Path, &mut Report) -> Result<(), SaveError>,
    ) -> Report {
        let mut report = Report::default();
        let folder = self.folder.clone().ok_or(SaveError::NoFolder);
        report.error = folder.and_then(|folder| work(self, &folder, &mut report)).err();
        if report.error.is_none() && mem::take(&mut self.has_news) {
            report.progress = Some(Box::new(self.progress.clone()));
        }
        report
    }

    /// Reads the save again if it has changed.
    fn refresh(&mut self, folder: &Path, report: &mut Report) -> Result<(), SaveError> {
        let bytes = read(folder, SAVE)?;
        if bytes == self.bytes {
            return Ok(());
        }
        self.progress = match &bytes {
            // Nothing here ever removes the save, so the player meant to.
            None => Progress::default(),
            Some(bytes) => match parse(bytes)? {
                Some(whole) if whole.lost_games.is_empty() => {
                    if whole.version < Version::CURRENT {
                        self.to_keep.push((Backup::Outdated(whole.version), bytes.clone()));
                    }
                    whole.progress
                }
                damaged => self.recover(folder, bytes, damaged, report)?,
            },
        };
        (self.bytes, self.has_news) = (bytes, true);
        Ok(())
    }

    fn recover(
        &mut self,
        folder: &Path,
        bytes: &[u8],
        save: Option<Contents>,
        report: &mut Report,
    ) -> Result<Progress, SaveError> {
        let spare_bytes = read(folder, SPARE)?;
        let spare = spare_bytes.as_deref().map(parse).transpose()?.flatten();
        let backup = match &spare {
            Some(spare) if spare.lost_games.is_empty() => {
                (spare.version < Version::CURRENT).then_some(Backup::Outdated(spare.version))
            }
            _ => Some(Backup::Damaged),
        };
        self.to_keep.extend(backup.zip(spare_bytes));
        let (progress, loss) = salvage(save, spare).unwrap_or_else(|| {
            // In the midst of play, what was last read is a good copy too.
            (self.progress.clone(), self.bytes.as_ref().map_or(Loss::Everything, |_| Loss::Nothing))
        });
        let kept_as = keep(folder, Backup::Damaged, bytes).ok();
        self.to_keep.extend(kept_as.is_none().then(|| (Backup::Damaged, bytes.to_vec())));
        report.notices.push(Notice::Recovered(Recovery { loss, kept_as }));
        Ok(progress)
    }

    fn keep_backups(&mut self, folder: &Path) -> io::Result<()> {
        while let Some((backup, bytes)) = self.to_keep.last() {
            keep(folder, *backup, bytes)?;
            self.to_keep.pop();
        }
        Ok(())
    }
}

/// `None` if none of it can be read.
fn parse(bytes: &[u8]) -> Result<Option<Contents>, SaveError> {
    match format::read(bytes) {
        Err(Unreadable::Newer) => Err(SaveError::Newer),
        read => Ok(read.ok()),
    }
}

fn io_trouble(folder: &Path, error: &io::Error) -> SaveError {
    SaveError::Io { cause: files::cause(error), folder: Name::new(folder.to_string_lossy()) }
}

/// The path of a file that is there or can be made. Opening a named pipe would wait for ever, and
/// a link that leads nowhere may lead to the player's progress once a drive is back.
fn regular_file(folder: &Path, name: &str) -> Result<PathBuf, SaveError> {
    let (path, file) = (folder.join(name), Name::new(name));
    match (path.metadata(), path.read_link()) {
        (Ok(metadata), _) if !metadata.is_file() => Err(SaveError::NotAFile(file)),
        (Err(_), Ok(target)) => {
            Err(SaveError::BrokenLink { file, target: Name::new(target.to_string_lossy()) })
        }
        _ => Ok(path),
    }
}

fn read(folder: &Path, name: &str) -> Result<Option<Vec<u8>>, SaveError> {
    match files::read_at_most(&regular_file(folder, name)?, LARGEST_SAVE) {
        Ok(Some(bytes)) => Ok(Some(bytes)),
        Ok(None) => Err(io_trouble(folder, &ErrorKind::FileTooLarge.into())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(io_trouble(folder, &error)),
    }
}

/// Locks a file of its own, since the save is replaced while the lock is held.
fn lock(folder: &Path) -> Result<Option<File>, SaveError> {
    let path = regular_file(folder, LOCK)?;
    let open = |()| File::options().create(true).write(true).truncate(false).open(path);
    let file =
        fs::create_dir_all(folder).and_then(open).map_err(|error| io_trouble(folder, &error))?;
    let try_lock =
        || file.try_lock().and_then(|()| file.try_clone().map_err(fs::TryLockError::Error));
    files::wait_for_lock(try_lock).map_err(|_| SaveError::Busy)
}

/// Copies a file to a name that nothing else has.
fn keep(folder: &Path, backup: Backup, bytes: &[u8]) -> io::Result<Name> {
    for number in 1..=u32::MAX {
        let path = folder.join(match backup {
            Backup::Damaged => format!("save.damaged-{number}.toml"),
            Backup::Outdated(version) if number == 1 => format!("save.v{version}.toml"),
            Backup::Outdated(version) => format!("save.v{version}-{number}.toml"),
        });
        if !path.exists() {
            files::write(&path, bytes, Replacing::Nothing)?;
        }
        if path.is_file() && fs::read(&path).is_ok_and(|kept| kept == bytes) {
            return Ok(Name::of(&path));
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}
