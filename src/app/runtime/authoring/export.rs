//! Writes a copy of a pack, as one file or as a folder of course files.

use std::fs;
use std::path::Path;

use super::{write, write_or_ask};
use crate::app::files::{self, IfExists};
use crate::app::model::code::Code;
use crate::app::model::document::Overwrite;
use crate::app::model::level_file;
use crate::app::model::level_names::as_file_name;
use crate::app::model::outline::{Export, PackForm};
use crate::app::model::pack_text::PackText;
use crate::app::text::{FileError, Name};
use crate::app::ui::screen::WriteError;

type Titled<'a> = (&'a Code, Option<&'a str>);

pub fn export(Export { pack, form, to, overwrite }: &Export) -> Result<(), WriteError> {
    let levels = pack.entries.iter().map(|entry| {
        Ok((
            entry.start.as_ref().map_err(FileError::clone)?,
            entry.title.as_ref().map(Name::as_str),
        ))
    });
    let levels = levels.collect::<Result<Vec<Titled<'_>>, FileError>>()?;
    let bytes = match (form, pack.form) {
        (PackForm::Folder, _) => return Ok(as_folder(&levels, to)?),
        (PackForm::File, PackForm::File) => files::read_bytes(&pack.path)?,
        (PackForm::File, PackForm::Folder) => {
            let mut text = PackText::new(pack.name.as_str());
            for (code, title) in levels {
                text.push(code, title);
            }
            text.to_string().into_bytes()
        }
    };
    write_or_ask(
        to,
        &bytes,
        if *overwrite == Overwrite::Always { IfExists::Replace } else { IfExists::Keep },
    )
}

/// Titles go into the names, since the assignment's programs expect only records in a file.
fn as_folder(levels: &[Titled<'_>], folder: &Path) -> Result<(), FileError> {
    if fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(FileError::new(folder, "is not empty; choose a new folder"));
    }
    fs::create_dir_all(folder).map_err(|error| FileError::io(folder, &error))?;
    let has_titles = levels.iter().any(|(_, title)| title.is_some());
    for (number, (code, title)) in (1..).zip(levels) {
        let stem = if has_titles {
            format!("{number:02} {}", as_file_name(title.unwrap_or_default()))
        } else {
            format!("{}{number}", code.noun())
        };
        let path = folder.join(format!("{}.txt", stem.trim_end()));
        write(&path, level_file::for_a_course(code).as_bytes(), IfExists::Keep)?;
    }
    Ok(())
}
