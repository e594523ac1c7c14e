//! A list that was saved as a table, whose other columns must not be read as questions.

use super::error::{Problem, QuestionsError};
use crate::excerpt::Excerpt;
use crate::lines::{is_word, without_comment};

const SEPARATORS: [char; 3] = [',', ';', '\t'];
const DIGIT_NAMES: [&str; 2] = ["digit", "digits"];
/// What heads a column of row numbers. pandas and R leave it blank.
const INDEX_NAMES: [&str; 10] = ["", "#", "index", "idx", "id", "no", "nr", "row", "line", "sira"];
/// What heads a column of moves, which are digits too.
const MOVE_NAMES: [&str; 5] = ["position", "positions", "pos", "stack", "move"];
/// What makes a title of words between spaces, which could otherwise name columns.
const JOINING_WORDS: [&str; 6] = ["and", "or", "of", "for", "the", "with"];

/// A line's number, and some of its text.
type Row<'a> = (usize, &'a str);

/// Rows below a line that names their columns.
pub(super) struct Table<'a> {
    header: Row<'a>,
    names: Vec<&'a str>,
    rows: Vec<(usize, Vec<&'a str>)>,
    /// Only spaces part its cells, so an empty one cannot be told.
    is_spaced: bool,
}

impl<'a> Table<'a> {
    /// Its header is among the titles `above`, or else is the first of `rows`: pandas names the
    /// columns `,0,1`, and R `"","x"`.
    pub fn find(above: &[Row<'a>], rows: &[Row<'a>]) -> Option<Self> {
        /// Leaves room for a rule or a row of units below the header.
        const NEAREST_TITLES: usize = 3;
        let headed_by_first = rows.split_first().and_then(|(&header, below)| {
            let is_header = |it: &Self| it.index_column() == Some(0) && it.names[0].is_empty();
            let has_names =
                |it: &Self| it.has_numbered_columns() || header.1.contains(char::is_alphabetic);
            Self::under(header, below).filter(is_header).filter(has_names)
        });
        let mut titles = above.iter().rev().take(NEAREST_TITLES);
        headed_by_first.or_else(|| titles.find_map(|&header| Self::under(header, rows)))
    }

    /// `None` if `header` is only a title.
    fn under(header: Row<'a>, rows: &[Row<'a>]) -> Option<Self> {
        let named = header.1.trim_start().strip_prefix("# ").unwrap_or(header.1);
        let is_spaced = !rows.iter().any(|(_, row)| row.contains(SEPARATORS));
        let table =
            Self { header, names: filled(cells(named)), rows: data(rows).collect(), is_spaced };
        let words = || named.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty());
        let mentions =
            |known: &[&str]| words().any(|word| known.iter().any(|it| is_word(word, it)));
        let widths = || table.rows.iter().map(|(_, cells)| cells.len());
        let (narrowest, widest) = (widths().min()?, widths().max()?);
        let has_digits = table.column(&DIGIT_NAMES).is_some();
        let is_counted = table.rows.len() > 1 && table.counts_up(0);
        let is_named = mentions(&DIGIT_NAMES) && (mentions(&MOVE_NAMES) || is_counted);
        let is_table = if is_spaced && is_named && (2..=words().count()).contains(&widest) {
            true
        } else if named.contains(SEPARATORS) {
            let fits = (2..=table.names.len()).contains(&widest);
            // One row below words that name nothing is a list below its title.
            let has_columns = if has_digits {
                narrowest <= table.names.len() || is_named
            } else {
                fits && (table.rows.len() > 1
                    || table.index_column().is_some()
                    || mentions(&MOVE_NAMES))
            };
            has_columns && !is_spaced || table.index_column().is_some() && table.counts_up(0)
        } else {
            widths().all(|width| width == table.names.len())
                && !table.names.iter().any(|name| name.starts_with(char::is_numeric))
                && (is_named || is_counted && !mentions(&JOINING_WORDS))
        };
        let is_comment =
            without_comment(header.1).trim().is_empty() && table.names.first() != Some(&"#");
        (table.names.len() > 1 && is_table && (has_digits || !is_comment)).then_some(table)
    }

    /// The cells of the column of digits, or an error if the names do not say which that is.
    pub fn digit_cells(&self) -> Result<Vec<Row<'a>>, QuestionsError> {
        let index = self.index_column();
        let others: Vec<_> = (0..self.names.len()).filter(|&it| Some(it) != index).collect();
        let columns = match self.column(&DIGIT_NAMES) {
            Some(column) => vec![column],
            None if others.len() == 1 && self.column(&MOVE_NAMES).is_none() => others,
            None if self.has_numbered_columns() => others,
            None => return Err(self.unclear()),
        };
        let is_number = |cell: &str| cell.parse::<usize>().is_ok();
        let is_counted = self.rows.first().is_some_and(|(_, cells)| is_number(cells[0]));
        let mut found = Vec::new();
        for (line, cells) in &self.rows {
            if cells.len() > self.names.len() || self.is_spaced && cells.len() < self.names.len() {
                return Err(self.unclear());
            }
            // A row such as "Total" holds no question.
            if is_counted && !columns.contains(&0) && cells[0].contains(char::is_alphabetic) {
                return Err(Problem::NotADigit(cells[0].to_owned()).on(*line));
            }
            found.extend(columns.iter().filter_map(|&it| Some((*line, *cells.get(it)?))));
        }
        Ok(found)
    }

    fn unclear(&self) -> QuestionsError {
        const MOST_NAMED: usize = 8;
        let names = self.names.iter().take(MOST_NAMED).map(|name| Excerpt(name).to_string());
        Problem::NoDigitColumn(names.collect::<Vec<_>>().join(", ")).on(self.header.0)
    }

    /// The one column that has one of these names.
    fn column(&self, known: &[&str]) -> Option<usize> {
        let is_known = |name: &str| known.iter().any(|it| is_word(name.trim_end_matches('.'), it));
        let mut columns = (0..self.names.len()).filter(|&it| is_known(self.names[it]));
        columns.next().filter(|_| columns.next().is_none())
    }

    fn index_column(&self) -> Option<usize> {
        let is_numbered =
            |&column: &usize| self.cells(column).all(|it| it.parse::<usize>().is_ok());
        // Whatever it is called, a count that goes past 9 is no list of digits.
        let is_long_count = self.counts_up(0) && self.cells(0).any(|it| it.len() > 1);
        self.column(&INDEX_NAMES).filter(is_numbered).or(is_long_count.then_some(0))
    }

    fn has_numbered_columns(&self) -> bool {
        counts_up(self.names[1..].iter().copied()) == Some(0)
    }

    fn counts_up(&self, column: usize) -> bool {
        counts_up(self.cells(column)).is_some()
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &'a str> {
        self.rows.iter().map(move |(_, cells)| cells.get(column).copied().unwrap_or_default())
    }
}

/// The text of `rows` that no line names, but for a first column that counts them up to a number
/// that no digit could be. One that only may count them is an error.
pub(super) fn without_row_numbers<'a>(
    has_title: bool,
    rows: &[Row<'a>],
) -> Result<Vec<Row<'a>>, QuestionsError> {
    let numbers =
        data(rows).map(|(_, cells)| if let [number, _] = cells[..] { number } else { "" });
    let Some((first, &(line, text))) = counts_up(numbers).zip(rows.first()) else {
        return Ok(rows.to_vec());
    };
    let (count, least_rows) = (data(rows).count(), if has_title { 2 } else { 3 });
    match first + count - 1 {
        10.. => Ok(data(rows).map(|(line, cells)| (line, cells[1])).collect()),
        // Digits between spaces are the assignment's own format, and always mean what they say.
        last if count >= least_rows && text.contains(SEPARATORS) => {
            Err(Problem::NumberedColumn(first, last).on(line))
        }
        _ => Ok(rows.to_vec()),
    }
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

/// The first of `numbers`, if they count up from 0 or 1.
fn counts_up<'a>(mut numbers: impl Iterator<Item = &'a str>) -> Option<usize> {
    let first = numbers.next()?.parse().ok().filter(|&first| first <= 1)?;
    numbers.zip(first + 1..).all(|(number, next)| number.parse() == Ok(next)).then_some(first)
}
