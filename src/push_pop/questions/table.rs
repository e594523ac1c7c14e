//! A list that was saved as a table, whose row numbers must not be read as questions.

use super::error::{Problem, QuestionsError};
use crate::lines::{is_word, without_comment};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// What heads a column of row numbers. pandas and R leave it blank.
const INDEX_NAMES: [&str; 10] = ["", "#", "index", "idx", "id", "no", "nr", "row", "line", "sira"];

/// A line's number, and some of its text.
type Row<'a> = (usize, &'a str);

/// The line that may name the columns, and the rows below it. pandas names them `,0,1`, and R `"","x"`.
pub(super) fn split_header<'a, 'b>(
    above: Option<&'a str>,
    rows: &'b [Row<'a>],
) -> (Option<&'a str>, &'b [Row<'a>]) {
    let is_header = |line: &str| {
        let ["", names @ ..] = &cells(line)[..] else { return false };
        counts_up(names.iter().copied()) == Some(0) || line.contains(char::is_alphabetic)
    };
    match rows {
        [(_, first), below @ ..] if is_header(first) && index_column(first, below).is_some() => {
            (Some(first), below)
        }
        _ => (above, rows),
    }
}

/// The text of `rows`, but for a column that surely numbers them. One that only may is an error.
pub(super) fn without_row_numbers<'a>(
    header: Option<&str>,
    rows: &[Row<'a>],
) -> Result<Vec<Row<'a>>, QuestionsError> {
    let column = match header.and_then(|header| index_column(header, rows)) {
        Some(column) => column,
        None if is_numbered(header, rows)? => 0,
        None => return Ok(rows.to_vec()),
    };
    let others = data(rows).flat_map(|(line, mut cells)| {
        cells.remove(column);
        cells.into_iter().map(move |cell| (line, cell))
    });
    Ok(others.collect())
}

/// Between separators, or else between spaces.
fn cells(line: &str) -> Vec<&str> {
    if line.contains(SEPARATORS) {
        line.split(SEPARATORS).map(|cell| cell.trim().trim_matches('"')).collect()
    } else {
        line.split_whitespace().collect()
    }
}

/// The rows that are not blank, without the empty cells at their ends.
fn data<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = (usize, Vec<&'a str>)> {
    let row = |&(line, text): &Row<'a>| (line, filled(cells(without_comment(text))));
    rows.iter().map(row).filter(|(_, cells)| !cells.is_empty())
}

fn filled(mut cells: Vec<&str>) -> Vec<&str> {
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}

/// The column that `header` names as the row numbers, if the rows have them.
fn index_column(header: &str, rows: &[Row<'_>]) -> Option<usize> {
    let names = filled(cells(header));
    let is_index =
        |name: &&str| INDEX_NAMES.iter().any(|it| is_word(name.trim_end_matches('.'), it));
    let column = names.iter().position(is_index).filter(|_| names.len() > 1)?;
    let numbers = || data(rows).map(|(_, cells)| cells.get(column).copied().unwrap_or_default());
    let mut widths = data(rows).map(|(_, cells)| cells.len());
    // Between spaces, a title such as "No peeking" looks the same.
    let is_index = if header.contains(SEPARATORS) {
        let fits =
            widths.max() == Some(names.len()) && numbers().all(|it| it.parse::<usize>().is_ok());
        fits || numbers().count() > 1 && counts_up(numbers()).is_some()
    } else {
        widths.all(|width| width == names.len()) && counts_up(numbers()).is_some()
    };
    is_index.then_some(column)
}

/// Whether the first of two columns counts the rows up to a number that no digit could be.
fn is_numbered(header: Option<&str>, rows: &[Row<'_>]) -> Result<bool, QuestionsError> {
    let numbers =
        data(rows).map(|(_, cells)| if let [number, _] = cells[..] { number } else { "" });
    let Some((first, &(line, text))) = counts_up(numbers).zip(rows.first()) else {
        return Ok(false);
    };
    let (count, least_rows) = (data(rows).count(), if header.is_some() { 2 } else { 3 });
    match first + count - 1 {
        10.. => Ok(true),
        // Digits between spaces are the assignment's own format, and always mean what they say.
        last if count >= least_rows && text.contains(SEPARATORS) => {
            Err(Problem::NumberedColumn(first, last).on(line))
        }
        _ => Ok(false),
    }
}

/// The first of `numbers`, if they count up from 0 or 1.
fn counts_up<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = numbers.next()?.parse().ok().filter(|&first| first <= 1)?;
    numbers.zip(first + 1..).all(|(number, next)| number.parse() == Ok(next)).then_some(first)
}
