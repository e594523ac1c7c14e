//! Outside Linux, a program can do whatever its marker can.

use std::io;
use std::path::PathBuf;

pub struct Confinement;

impl Confinement {
    pub const fn new(_: &[&str], _: &[PathBuf], _: &[PathBuf]) -> Self {
        Self
    }

    pub const fn shortfall() -> Option<&'static str> {
        Some("that takes Linux")
    }

    #[expect(clippy::unused_self, reason = "Linux needs it")]
    pub(super) fn around<T>(
        &self,
        _: &[PathBuf],
        spawn: impl FnOnce() -> io::Result<T>,
    ) -> io::Result<T> {
        spawn()
    }
}
