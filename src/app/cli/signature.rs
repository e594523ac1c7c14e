//! A checksum at the end of a file that we write, by which a later run knows that nobody has changed it.

use std::path::Path;

use crate::app::files::{self, Replacing};
use crate::app::text::FileError;

const LARGEST_FILE: u64 = 256 << 20;

/// What stands around the checksum in one kind of file.
pub struct Signature {
    pub noun: &'static str,
    pub before: &'static str,
    pub after: &'static str,
}

/// A place to write to, which is free or holds a file that is as popnroll wrote it.
pub struct Destination<'a> {
    signature: &'a Signature,
    path: Box<Path>,
    earlier: Option<Vec<u8>>,
}

impl Signature {
    pub fn destination(&self, path: &Path) -> Result<Destination<'_>, FileError> {
        let destination = |earlier| Destination { signature: self, path: path.into(), earlier };
        if files::is_free(path) {
            return Ok(destination(None));
        }
        let bytes = path.is_file().then(|| files::read_at_most(path, LARGEST_FILE)).transpose();
        match bytes.map_err(|error| FileError::io(path, &error))?.flatten() {
            Some(bytes) if bytes.is_empty() || self.is_on(&bytes) => Ok(destination(Some(bytes))),
            _ => {
                let noun = self.noun;
                let cause = format!(
                    "exists, and is not a {noun} as popnroll wrote it; choose another name, or delete it first"
                );
                Err(FileError::new(path, cause))
            }
        }
    }

    fn signed(&self, text: &str) -> String {
        let Self { before, after, .. } = self;
        format!("{text}{before}{:08x}{after}", adler2::adler32_slice(text.as_bytes()))
    }

    fn is_on(&self, bytes: &[u8]) -> bool {
        let whole = str::from_utf8(bytes).unwrap_or_default();
        whole.rsplit_once(self.before).is_some_and(|(text, _)| self.signed(text) == whole)
    }
}

impl Destination<'_> {
    pub fn write(&self, text: &str) -> Result<(), FileError> {
        let replacing = self.earlier.as_deref().map_or(Replacing::Nothing, Replacing::Only);
        files::write(&self.path, self.signature.signed(text).as_bytes(), replacing)
            .map_err(|error| FileError::io(&self.path, &error))
    }
}
