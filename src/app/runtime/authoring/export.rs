//! Writes a copy of a pack, as one file or as a folder of course files.

use std::fs;
use std::path::Path;

use super::write;
use crate::app::files::{self, Replacing};
use crate::app::model::code::Code;
use crate::app::model::document::Overwrite;
use crate::app::model::level_file;
use crate::app::model::level_names::as_file_name;
use crate::app::model::outline::{Export, PackForm};
use crate::app::model::pack_text;
use crate::app::text::{FileError, Name};
use crate::app::ui::screen::WriteError;

type Titled<'a> = (&'a Code, Option<&'a str>);

pub fn export(Export { pack, form, to, overwrite }: &Export) -> Result<(), WriteError> {
    let levels = || {
        let titled = pack.entries.iter().map(|entry| {
            let code = entry.start.as_ref().map_err(FileError::clone)?;
            Ok((code, entry.title.as_ref().map(Name::as_str)))
        });
        titled.collect::<Result<Vec<Titled<'_>>, FileError>>()
    };
    let text = match (form, pack.form) {
        (PackForm::Folder, _) => return Ok(as_folder(&levels()?, to)?),
        (PackForm::File, PackForm::File) if files::resolve(to).is_ok_and(|it| it == pack.path) => {
            return Err(FileError::new(to, "is the pack itself; choose another name").into());
        }
        (PackForm::File, PackForm::File) => files::read_text(&pack.path)?,
        (PackForm::File, PackForm::Folder) => pack_text::of_levels(pack.name.as_str(), &levels()?),
    };
    let replacing = match overwrite {
        Overwrite::Always => Replacing::Anything,
        Overwrite::IfUnchanged => Replacing::Nothing,
    };
    write(to, text.as_bytes(), replacing)
}

/// Titles go into the names, since the assignment's programs expect only records in a file.
fn as_folder(levels: &[Titled<'_>], folder: &Path) -> Result<(), FileError> {
    files::tidy(folder);
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::new(folder, "is not empty; choose a new folder"));
    }
    let has_titles = levels.iter().any(|(_, title)| title.is_some());
    let path = |(number, (code, title)): (usize, &Titled<'_>)| {
        let stem = if has_titles {
            format!("{number:02} {}", as_file_name(title.unwrap_or_default()))
        } else {
            format!("{}{number}", code.noun())
        };
        folder.join(format!("{}.txt", stem.trim_end()))
    };
    let texts = levels.iter().map(|(code, _)| Ok(level_file::for_a_course(code)));
    files::create_all(folder, texts, (1..).zip(levels).map(path)).map(drop)
}
