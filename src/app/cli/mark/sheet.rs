//! The marks as CSV: a row for each student, and a column for each rule.

use std::path::{Path, PathBuf};

use color_eyre::Result;

use crate::app::cli::output;
use crate::app::files::{self, Replacing};
use crate::app::marking::examiner::{Marks, Outcome};
use crate::app::marking::rubric::RULES;
use crate::app::text::{FileError, Name};

const HEADINGS: [&str; 3] = ["student", "score", "max_score"];
/// Without it, a spreadsheet may take UTF-8 for a legacy code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub struct Sheet {
    path: PathBuf,
    rows: Vec<Vec<String>>,
}

impl Sheet {
    /// `path` must be free, or hold marks.
    pub fn new(path: &Path) -> Result<Self, FileError> {
        let folder = path.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
        folder.read_dir().map_err(|error| FileError::io(folder, &error))?;
        let holds_marks = |text: String| text.is_empty() || text.starts_with(&HEADINGS.join(","));
        if !(files::is_free(path)
            || path.is_file() && files::read_text(path).is_ok_and(holds_marks))
        {
            let cause =
                "exists, and holds no marks of popnroll; choose another name, or delete it first";
            return Err(FileError::new(path, cause));
        }
        let headings = HEADINGS.into_iter().chain(RULES.iter().map(|it| it.name));
        Ok(Self { path: path.to_owned(), rows: vec![headings.map(str::to_owned).collect()] })
    }

    /// A student who could not be marked gets empty cells, and not zeros.
    pub fn add(&mut self, name: &Name, marks: Option<&Marks>) {
        let mut row = vec![as_text(name.as_str())];
        if let Some(marks) = marks {
            let points = marks.outcomes.iter().map(|(_, it)| matches!(it, Outcome::Passed).into());
            row.extend(
                [marks.score(), RULES.len()].into_iter().chain(points).map(|it| it.to_string()),
            );
        }
        row.resize(HEADINGS.len() + RULES.len(), String::new());
        self.rows.push(row);
    }

    pub fn write(self) -> Result<()> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        self.rows.iter().try_for_each(|row| writer.write_record(row))?;
        let text = writer.into_inner()?;
        let bytes = [if text.is_ascii() { "" } else { BYTE_ORDER_MARK }.as_bytes(), &text].concat();
        let earlier =
            (!files::is_free(&self.path)).then(|| files::read_bytes(&self.path)).transpose()?;
        if let Some(earlier) = earlier.as_ref().filter(|it| !it.is_empty() && **it != bytes) {
            self.keep(earlier)?;
        }
        let replacing = earlier.as_deref().map_or(Replacing::Nothing, Replacing::Only);
        Ok(files::write(&self.path, &bytes, replacing)
            .map_err(|it| FileError::io(&self.path, &it))?)
    }

    /// A teacher may have corrected them by hand.
    fn keep(&self, earlier: &[u8]) -> Result<(), FileError> {
        let mut names = (1..u32::MAX).map(|it| self.path.with_extension(format!("old{it}.csv")));
        let kept = names.find(|it| files::is_free(it)).unwrap_or_default();
        let permissions = self.path.metadata().map(|it| it.permissions());
        permissions
            .and_then(|it| files::create_with(&files::resolve(&kept)?, earlier, it))
            .map_err(|error| FileError::io(&kept, &error))?;
        output::remark(format_args!("The earlier marks are kept as {}.", kept.display()));
        Ok(())
    }
}

/// A spreadsheet would run a name that starts like a formula, or that has one after a `;`, at which
/// some of them split a row.
fn as_text(name: &str) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive(';').map(guarded).collect()
}
