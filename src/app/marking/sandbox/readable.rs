//! What a confined program may read besides its own copy: the system, and the marker's toolchains.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::{TOOLCHAIN_VARIABLES, inherited};
use crate::app::files;

const SYSTEM: [&str; 12] = [
    "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/usr", "/etc", "/opt", "/nix", "/snap", "/proc",
    "/sys",
];
/// Only root could read them anyway.
const SYSTEM_SECRETS: [&str; 6] = [
    "/etc/shadow",
    "/etc/shadow-",
    "/etc/gshadow",
    "/etc/gshadow-",
    "/etc/ssh",
    "/etc/ssl/private",
];
/// A folder with one of these beside its programs is an installation, as of a JDK, pyenv or conda.
const LIBRARIES: [&str; 3] = ["lib", "lib64", "libexec"];

pub fn paths(commands: &[&str], allowed: &[PathBuf], private: &[PathBuf]) -> Vec<PathBuf> {
    let own = [files::home(), Some(env::temp_dir())].into_iter().flatten();
    let private = private.iter().cloned().chain(own).chain(SYSTEM_SECRETS.map(PathBuf::from));
    let private: Vec<_> = private.filter_map(|it| files::resolve(&it).ok()).collect();
    let here = env::current_dir().ok();
    let holds_work = |folder: &Path| private.iter().chain(&here).any(|it| it.starts_with(folder));

    let folders_in = |names: &[&str]| {
        let values = inherited().into_iter().filter(|(name, _)| names.contains(name));
        values
            .flat_map(|(_, value)| env::split_paths(&value).collect::<Vec<_>>())
            .collect::<Vec<_>>()
    };
    let search_path = folders_in(&["PATH"]);
    let named: Vec<_> =
        real(named_files(commands, &search_path)).filter(|it| it.is_file()).collect();
    // A program on the PATH is often a link into its installation.
    let linked = named.iter().filter_map(|it| it.parent()).filter(|it| it.ends_with("bin"));
    let program_folders: Vec<_> = real(search_path).chain(linked.map(Path::to_owned)).collect();
    let installed = program_folders.iter().flat_map(|it| installation(it, holds_work));
    let toolchains = real(installed.chain(folders_in(&TOOLCHAIN_VARIABLES)));

    let granted = real(SYSTEM.map(PathBuf::from))
        .chain(toolchains.filter(|it| !holds_work(it)))
        .chain(allowed.iter().filter_map(|it| files::canonical(it).ok()))
        .chain(named.iter().cloned());
    let mut paths: Vec<_> = granted.flat_map(|it| without(it, &private)).collect();
    paths.sort();
    paths.dedup_by(|inner, outer| inner.starts_with(outer));
    paths
}

/// Those that are absolute and exist, with their links followed.
fn real(paths: impl IntoIterator<Item = PathBuf>) -> impl Iterator<Item = PathBuf> {
    paths.into_iter().filter(|it| it.is_absolute()).filter_map(|it| files::canonical(&it).ok())
}

/// What each word of `commands` could be: a path, one of a list such as a class path, or a program.
fn named_files(commands: &[&str], search_path: &[PathBuf]) -> Vec<PathBuf> {
    let words: Vec<_> = commands.iter().filter_map(|it| shlex::split(it)).flatten().collect();
    let names = words.iter().flat_map(|it| it.split([':', '=', ';', '&', '|', '(', ')']));
    let file = |name: &str| match name {
        _ if name.contains('/') => Some(name.into()),
        _ => search_path.iter().map(|it| it.join(name)).find(|it| it.is_file()),
    };
    names.filter_map(file).collect()
}

/// A folder of `programs`, and what was installed with them.
fn installation(programs: &Path, holds_work: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
    let is_of_one = ["bin", "sbin", "shims"].iter().any(|it| programs.ends_with(it));
    let Some(root) = programs.parent().filter(|_| is_of_one) else { return vec![programs.into()] };
    let libraries = LIBRARIES.map(|it| root.join(it));
    // In `~/.local`, `share` holds a person's data.
    if libraries.iter().any(|it| it.is_dir()) && !holds_work(root) && !root.ends_with(".local") {
        return vec![root.into()];
    }
    libraries.into_iter().chain([root.join("include"), programs.into()]).collect()
}

/// Landlock can only grant, so a folder that holds something private is granted entry by entry.
fn without(path: PathBuf, private: &[PathBuf]) -> Vec<PathBuf> {
    if private.contains(&path) {
        return Vec::new();
    }
    if !private.iter().any(|it| it.starts_with(&path)) {
        return vec![path];
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path());
    entries.filter(|it| !it.is_symlink()).flat_map(|it| without(it, private)).collect()
}
