//! An empty folder that is both the program's home and its working folder.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use popnroll::pipes::level;
use tempfile::TempDir;

pub const LEVEL_ONE: &str = "Sxxx/vxxx/vhxx/l.HE:dl";

pub struct Sandbox(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// The program under test: the one just built, unless the package check names an installed one.
pub fn program() -> PathBuf {
    std::env::var_os("INSTALLED_POPNROLL")
        .map_or_else(|| env!("CARGO_BIN_EXE_popnroll").into(), PathBuf::from)
}

pub fn level_text(code: &str) -> String {
    level::write(&code.parse().unwrap())
}

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Builds `fixtures/NAME.c` with the compiler that Rust links by, and gives the result's path.
    #[cfg(target_os = "linux")]
    pub fn compile(&self, name: &str, options: &str) -> String {
        let source = format!("{}/tests/fixtures/{name}.c", env!("CARGO_MANIFEST_DIR"));
        let built = self.path().join(name).display().to_string();
        let mut compiler = Command::new("cc");
        compiler.args(options.split_whitespace()).args([&source, "-o", &built]);
        assert!(compiler.status().unwrap().success());
        built
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(program());
        command
            .args(arguments.split_whitespace())
            .current_dir(self.path())
            .env_clear()
            .env("HOME", self.path())
            // Where Windows has the same, and what it needs to start a program.
            .env("USERPROFILE", self.path())
            .env("APPDATA", self.path().join(".config"))
            .envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str) -> Ran {
        self.feed(arguments, "")
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(arguments), input)
    }
}

impl Ran {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Self {
        let mut child = command.spawn().unwrap();
        // The program may end before it has read it all.
        child.stdin.take().unwrap().write_all(input.as_ref()).ok();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn fails_with(&self, code: i32, cause: &str) {
        assert!(
            self.code == code && self.err.contains(cause),
            "expected {code} and {cause:?}: {self:#?}"
        );
    }

    pub fn json(&self) -> Vec<serde_json::Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
