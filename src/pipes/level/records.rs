//! Finds the records among a file's title, header and blank rows.
//!
//! No field can hold a separator, a quote or a line end, so this needs no CSV reader. Splitting
//! each line by itself also reads files that mix separators, and keeps line numbers true.

use super::error::{LevelError, Problem};
use super::words::{self, Described, Id, TileType};
use crate::lines::numbered_lines;

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub line: usize,
    pub id: Id,
    pub tile: Described,
}

#[derive(Clone, Copy)]
struct Columns {
    /// Which field holds the id, the type and the property.
    order: [usize; 3],
    /// Whether the header names further columns, such as remarks, which are then passed over.
    has_more: bool,
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    number: usize,
    text: &'a str,
    header: Option<Columns>,
    /// The fields after any header.
    fields: Vec<&'a str>,
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered_lines(text).filter_map(|(number, text)| {
        let mut fields: Vec<_> =
            text.split([',', ';', '\t']).map(bare).filter(|field| !field.is_empty()).collect();
        let header = take_header(&mut fields);
        (header.is_some() || !fields.is_empty()).then_some(Line { number, text, header, fields })
    })
}

pub(super) fn read(text: &str) -> Result<Vec<Record>, LevelError> {
    // Sorting a sheet can move its header anywhere.
    let header = lines(text).find_map(|line| line.header);
    let columns = header.unwrap_or(Columns { order: [0, 1, 2], has_more: false });
    lines(text)
        .skip_while(|line| line.is_title(header.is_some()))
        .filter(|line| !line.fields.is_empty())
        .map(|line| line.record(columns).map_err(|problem| problem.on(line.number)))
        .collect()
}

fn bare(field: &str) -> &str {
    field.trim_matches(|c: char| c.is_whitespace() || "\"'“”‘’".contains(c))
}

/// Removes the header from `fields`. Record 1 may follow it after a space, and is left.
fn take_header(fields: &mut Vec<&str>) -> Option<Columns> {
    let &[first, second, third, ..] = &fields[..] else { return None };
    let (third, rest) = third.split_once(char::is_whitespace).unwrap_or((third, ""));
    let names = [first, second, bare(third)];
    let column = |name| names.iter().position(|found| found.eq_ignore_ascii_case(name));
    let order = [column("id")?, column("type")?, column("property")?];
    fields.splice(..3, Some(bare(rest)).filter(|rest| !rest.is_empty()));
    let has_more = fields.first().is_some_and(|field| {
        field.parse::<usize>().is_err()
            && TileType::parse(field).is_none()
            && !words::is_property(field)
    });
    if has_more {
        fields.clear();
    }
    Some(Columns { order, has_more })
}

impl Line<'_> {
    pub(super) const fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// A twist's type counts only on a line that is as long as a record.
    pub(super) fn has_tile_type(&self) -> bool {
        let mut types = self.fields.iter().filter_map(|field| TileType::parse(field));
        types.any(|tile_type| tile_type.is_original() || self.fields.len() >= 3)
    }

    /// A first record with one typo must be reported as such, not passed over as a title. Above a
    /// header, only a line with all three parts is a record.
    fn is_title(&self, file_has_header: bool) -> bool {
        let has_id = self.fields.iter().any(|field| field.parse::<usize>().is_ok());
        let has_property = self.fields.len() >= 3
            && self
                .fields
                .iter()
                .skip(usize::from(!file_has_header))
                .any(|f| words::is_property(f));
        let parts = [has_id, self.has_tile_type(), has_property].into_iter().filter(|&has| has);
        !self.has_header() && parts.count() < if file_has_header { 3 } else { 2 }
    }

    fn record(&self, Columns { order, has_more }: Columns) -> Result<Record, Problem> {
        if self.fields.len() < order.len() || self.fields.len() > order.len() && !has_more {
            return Err(Problem::FieldCount(self.text.trim().to_owned(), self.fields.len()));
        }
        let [id, tile_type, property] = order.map(|column| self.fields[column]);
        let id = id.parse().map(Id).map_err(|_| Problem::BadId(id.to_owned()))?;
        let tile_type =
            TileType::parse(tile_type).ok_or_else(|| Problem::UnknownType(tile_type.to_owned()))?;
        let tile = tile_type.with_property(property);
        let tile = tile.ok_or_else(|| Problem::UnknownProperty(tile_type, property.to_owned()))?;
        Ok(Record { line: self.number, id, tile })
    }
}
