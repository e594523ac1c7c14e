//! Where a student's program is built and run: a scratch copy of its folder, with a clean environment.

#[cfg_attr(not(target_os = "linux"), path = "sandbox/no_confinement.rs")]
mod confinement;
#[cfg(target_os = "linux")]
mod orphans;
#[cfg_attr(windows, path = "sandbox/windows_process.rs")]
mod process;
#[cfg(target_os = "linux")]
mod readable;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

pub use self::confinement::Confinement;
pub use self::process::{Process, is_missing_program, quoted};
use crate::app::files;
use crate::app::text::{FileError, joined};
use crate::push_pop::Questions;

const MOST_BYTES: u64 = 256 << 20;
const MOST_FILES: usize = 20_000;

/// The variables that name a toolchain's folder.
const TOOLCHAIN_VARIABLES: [&str; 9] = [
    "JAVA_HOME",
    "PYENV_ROOT",
    "VIRTUAL_ENV",
    "CONDA_PREFIX",
    "RUSTUP_HOME",
    "GOROOT",
    "DOTNET_ROOT",
    "ASDF_DATA_DIR",
    "LD_LIBRARY_PATH",
];
/// Those that choose among its versions, and those without which Windows starts nothing.
const OTHER_VARIABLES: [&str; 6] =
    ["PATH", "PYENV_VERSION", "RUSTUP_TOOLCHAIN", "SystemRoot", "PATHEXT", "ComSpec"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Code(u32),
    /// By its description, such as "Segmentation fault".
    Signal(String),
}

/// A command line for the system's shell.
pub struct Launch<'a> {
    command: &'a str,
    folder: PathBuf,
    environment: Vec<(&'static str, OsString)>,
    confinement: Option<&'a Confinement>,
    writable: Vec<PathBuf>,
}

/// It is deleted when it is dropped.
pub struct Sandbox<'a> {
    scratch: TempDir,
    confinement: Option<&'a Confinement>,
}

impl<'a> Sandbox<'a> {
    pub fn copy_of(folder: &Path, confinement: Option<&'a Confinement>) -> Result<Self, FileError> {
        let entries = entries(folder)?;
        let made = tempfile::Builder::new().prefix("popnroll-").tempdir().and_then(|scratch| {
            let sandbox = Self { scratch, confinement };
            fs::create_dir(sandbox.home()).map(|()| sandbox)
        });
        let sandbox = made.map_err(|error| FileError::io(&env::temp_dir(), &error))?;
        for entry in entries {
            let place = entry.path().strip_prefix(folder).unwrap_or(entry.file_name().as_ref());
            copy(&entry, &sandbox.copy().join(place))
                .map_err(|error| FileError::io(entry.path(), &error))?;
        }
        Ok(sandbox)
    }

    /// The file is outside the copy, where the program cannot put a link in its place.
    pub fn write_list(&self, list: &Questions) -> io::Result<PathBuf> {
        let _ = fs::remove_file(self.list());
        fs::write(self.list(), joined(list.digits(), " ")).map(|()| self.list())
    }

    pub fn start(&self, command: &str) -> io::Result<Process> {
        let homes = ["HOME", "TMPDIR", "USERPROFILE", "TEMP", "TMP"];
        let language = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
        let mut environment = inherited();
        environment.extend(homes.map(|name| (name, self.home().into())));
        environment.extend([("LANG", language.into()), ("TERM", "dumb".into())]);
        Process::start(&Launch {
            command,
            folder: self.copy(),
            environment,
            confinement: self.confinement,
            // C++ opens a file for writing too, unless told otherwise.
            writable: vec![self.copy(), self.home(), self.list()],
        })
    }

    fn copy(&self) -> PathBuf {
        self.scratch.path().join("program")
    }

    fn home(&self) -> PathBuf {
        self.scratch.path().join("home")
    }

    fn list(&self) -> PathBuf {
        self.scratch.path().join("list.txt")
    }
}

/// What is kept of our own environment.
fn inherited() -> Vec<(&'static str, OsString)> {
    // rustup would look in the scratch home.
    let rustup = || files::home().map(|it| it.join(".rustup")).filter(|it| it.is_dir());
    let value = |name| {
        env::var_os(name).or_else(|| Some(rustup().filter(|_| name == "RUSTUP_HOME")?.into()))
    };
    let names = TOOLCHAIN_VARIABLES.into_iter().chain(OTHER_VARIABLES);
    names.filter_map(|name| Some((name, value(name)?))).collect()
}

/// All that is to be copied, once it is known to be within the limits.
fn entries(folder: &Path) -> Result<Vec<walkdir::DirEntry>, FileError> {
    let (mut entries, mut bytes) = (Vec::new(), 0_u64);
    for entry in WalkDir::new(folder).into_iter().filter_entry(|it| it.file_name() != ".git") {
        let sized = entry.and_then(|entry| Ok((entry.metadata()?.len(), entry)));
        let (length, entry) = sized.map_err(|error| {
            let path = error.path().unwrap_or(folder).to_owned();
            FileError::new(&path, error.io_error().map_or(error.to_string(), files::cause))
        })?;
        bytes = bytes.saturating_add(length);
        if bytes > MOST_BYTES {
            return Err(FileError::new(
                entry.path(),
                "takes its program's folder past the limit of 256 MiB",
            ));
        }
        if entries.len() > MOST_FILES {
            return Err(FileError::new(
                folder,
                "is past the limit of 20,000 files; expected one program's folder",
            ));
        }
        entries.push(entry);
    }
    Ok(entries)
}

/// A link is never followed, since it could lead to someone else's files.
fn copy(entry: &walkdir::DirEntry, to: &Path) -> io::Result<()> {
    match entry.file_type() {
        kind if kind.is_dir() || entry.depth() == 0 => fs::create_dir(to),
        kind if kind.is_file() => copy_file(entry.path(), to),
        #[cfg(unix)]
        kind if kind.is_symlink() => std::os::unix::fs::symlink(fs::read_link(entry.path())?, to),
        _ => Ok(()),
    }
}

/// The copy can be written and run, whatever an archive or a shared drive did to the permissions.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o700);
    io::copy(&mut fs::File::open(from)?, &mut options.write(true).create_new(true).open(to)?)
        .map(drop)
}
