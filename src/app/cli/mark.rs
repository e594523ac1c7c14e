//! `popnroll mark`

mod report;
mod sheet;

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use color_eyre::eyre::{Result, bail, ensure};

use self::report::Report;
use self::sheet::Sheet;
use super::args::MarkArgs;
use super::inputs::natural_key;
use super::output::{self, Status};
use super::signature::{Destination, Signature};
use crate::app::files;
use crate::app::marking::examiner::{Examiner, LIST};
use crate::app::marking::sandbox::{self, Confinement};
use crate::app::model::content::is_hidden;
use crate::app::runtime::terminal::signals::Interruption;
use crate::app::solving::in_order;
use crate::app::text::{FileError, Name, counted};
use crate::budget::Cancel;

const NOTE: Signature =
    Signature { noun: "note", before: "\nMarked by popnroll, note ", after: "\n" };

struct Student {
    folder: PathBuf,
    name: Name,
    note: Option<Destination<'static>>,
}

pub fn run(args: &MarkArgs, out: &mut impl Write) -> Result<Status> {
    let folders = match (&args.each, &args.folder) {
        (Some(class), _) => folders_in(class, args.feedback.as_deref())?,
        (None, folder) => vec![one_folder(folder.as_deref().unwrap_or(".".as_ref()))?],
    };
    let interruption = Interruption::watch()?;
    let examiner = examiner(args, &folders, interruption.cancel())?;
    // Whatever would stop the marks from being written is found before the work.
    let mut sheet = args.csv.as_deref().map(Sheet::new).transpose()?;
    let students = folders.into_iter().map(|it| student(it, args.feedback.as_deref()));
    let students = students.collect::<Result<Vec<_>, _>>()?;
    if let Some(notes) = &args.feedback {
        fs::create_dir_all(notes).map_err(|error| FileError::io(notes, &error))?;
    }
    Interruption::outlive_the_terminal()?;

    let (mut worst, mut suggestions, mut shown) = (Status::Success, Vec::new(), Ok(()));
    let mark = |student: &Student| examiner.mark(&student.folder);
    in_order(rayon::current_num_threads(), &students, mark, |student, marks| {
        if interruption.cancel().is_cancelled() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let report = Report { student, marks, course: examiner.course };
        worst = worst.max(file(&report, sheet.as_mut()));
        suggestions.extend(report.suggested_flags());
        if shown.is_ok() {
            shown = report.show(args, out);
        }
        Ok(())
    })
    .ok();
    if let Some(signal) = interruption.signal() {
        output::complain("interrupted; the marks are not complete, and no CSV file was written");
        signal.die();
    }
    sheet.map(Sheet::write).transpose()?;
    if args.each.is_some() {
        suggest(&suggestions, students.len());
    }
    output::unless_closed(shown)?;
    Ok(worst)
}

/// Enters `report` in the sheet, and writes its note.
fn file(report: &Report, sheet: Option<&mut Sheet>) -> Status {
    if let Some(sheet) = sheet {
        sheet.add(&report.student.name, report.marks.as_ref().ok());
    }
    let note = report.student.note.as_ref().map(|it| it.write(&report.in_full()));
    if report.marks.as_ref().is_ok_and(|it| it.score() == 0) {
        misplaced_work(&report.student.folder).into_iter().for_each(output::warn);
    }
    match (&report.marks, note) {
        (Err(error), _) => output::complain(error),
        (_, Some(Err(error))) => output::complain(error),
        (Ok(marks), _) if marks.score() < marks.outcomes.len() => Status::NoAnswer,
        _ => Status::Success,
    }
}

/// Why `folder` has no program to run, if that is so. It may be a slip in handing in or unpacking.
fn misplaced_work(folder: &Path) -> Option<FileError> {
    let entries = folder.read_dir().ok()?.flatten().map(|it| it.path());
    let (folders, files): (Vec<_>, Vec<_>) =
        entries.filter(|it| !is_hidden(it)).partition(|it| it.is_dir());
    match (&files[..], folders.first()) {
        ([], None) => Some(FileError::new(folder, "is empty")),
        ([], Some(inner)) => Some(FileError::new(
            folder,
            format!("has no files of its own; is the program in {}?", Name::of(inner)),
        )),
        ([only], _) => files::foreign_kind(only),
        _ => None,
    }
}

/// Names the flags that half of the class seems written for.
fn suggest(suggestions: &[String], students: usize) {
    let count = |flags: &String| suggestions.iter().filter(|it| *it == flags).count();
    if let Some(flags) = suggestions.iter().find(|it| 2 * count(it) >= students) {
        let programs = counted(students, "program");
        output::remark(format_args!(
            "For {} of {programs}, {flags} would explain failures. If that is your course, mark again with it.",
            count(flags)
        ));
    }
}

fn examiner(args: &MarkArgs, folders: &[PathBuf], cancel: &Cancel) -> Result<Examiner> {
    ensure!(
        args.run.contains(LIST),
        "--run has no {LIST}; expected it where the list's file goes, as in 'java PushPopGame {LIST}'"
    );
    let (build, run) = (args.build.as_deref().map(with_our_home), with_our_home(&args.run));
    let commands: Vec<_> = build.iter().chain([&run]).map(String::as_str).collect();
    // A whole class would otherwise get no points for a compiler that we lack.
    for program in commands.iter().filter_map(|it| it.split_whitespace().next()) {
        let is_a_name = program.chars().all(|it| it.is_alphanumeric() || "+-_.".contains(it));
        ensure!(
            !is_a_name || !sandbox::is_missing_program(program),
            "{program} is not on the PATH; a program in the student's folder is ./{program}"
        );
    }
    for path in &args.readable {
        path.metadata().map_err(|error| FileError::io(path, &error))?;
    }
    match Confinement::shortfall().filter(|_| !args.unconfined) {
        Some(why) if args.each.is_some() => bail!(
            "the programs cannot be confined here, since {why}; with --unconfined they run with all your rights"
        ),
        Some(why) => output::warn(format_args!("the program cannot be confined here, since {why}")),
        None => {}
    }
    let others = [&args.each, &args.csv, &args.feedback].into_iter().flatten();
    let private: Vec<_> = folders.iter().chain(others).cloned().collect();
    let confinement =
        (!args.unconfined).then(|| Confinement::new(&commands, &args.readable, &private));
    let (course, timeout, cancel) = (args.course.get(), args.timeout, cancel.clone());
    Ok(Examiner { build, run, course, timeout, confinement, cancel })
}

/// The shell would take `~/` for the scratch home.
fn with_our_home(command: &str) -> String {
    let Some(home) = files::home() else { return command.to_owned() };
    let home = format!(" {}/", sandbox::quoted(&home));
    format!(" {command}").replace(" ~/", &home).replace(" $HOME/", &home).split_off(1)
}

fn one_folder(path: &Path) -> Result<PathBuf, FileError> {
    if path.metadata().map_err(|error| FileError::io(path, &error))?.is_dir() {
        return Ok(path.to_owned());
    }
    Err(no_folder(path))
}

fn no_folder(path: &Path) -> FileError {
    files::foreign_kind(path)
        .unwrap_or_else(|| FileError::new(path, "is a file; expected the folder of a program"))
}

/// A file may be someone's work, so none is passed over in silence.
fn folders_in(class: &Path, notes: Option<&Path>) -> Result<Vec<PathBuf>, FileError> {
    let listed = fs::read_dir(class).and_then(|it| it.map(|entry| Ok(entry?.path())).collect());
    let mut entries: Vec<PathBuf> = listed.map_err(|error| FileError::io(class, &error))?;
    let notes = notes.and_then(|it| files::canonical(it).ok());
    entries.retain(|it| !is_hidden(it) && (notes.is_none() || files::canonical(it).ok() != notes));
    entries.sort_by(|one, other| natural_key(one).cmp(&natural_key(other)));
    let (folders, strays): (Vec<_>, Vec<_>) = entries.into_iter().partition(|it| it.is_dir());
    for stray in strays {
        output::warn(format_args!("not marked: {}", no_folder(&stray)));
    }
    if folders.is_empty() {
        return Err(FileError::new(class, "has no folders; expected one for each student"));
    }
    Ok(folders)
}

fn student(folder: PathBuf, notes: Option<&Path>) -> Result<Student, FileError> {
    // `.` has no name of its own.
    let named =
        if folder.file_name().is_some() { Ok(folder.clone()) } else { files::resolve(&folder) };
    let named = named.map_err(|error| FileError::io(&folder, &error))?;
    let mut file = named.file_name().unwrap_or_default().to_owned();
    file.push(".txt");
    let note = notes.map(|it| NOTE.destination(&it.join(file))).transpose()?;
    Ok(Student { folder, name: Name::of(&named), note })
}
