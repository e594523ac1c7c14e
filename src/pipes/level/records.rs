//! Finds the records among a file's title, header, comments and closing lines.
//!
//! No field can hold a separator, a quote or a line end, so this needs no CSV reader. Splitting
//! each line by itself also reads files that mix separators, and keeps line numbers true.

use super::error::{LevelError, Problem};
use super::words::{self, Described, Id, TileType};
use crate::lines::{UNDECODED, is_word, numbered_lines, without_comment};
use crate::pipes::Size;

pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy, Debug)]
pub(super) struct Record<'a> {
    pub line: usize,
    pub id: Id,
    pub tile: Described,
    /// The whole line, and within it the id, the type and the property.
    pub text: &'a str,
    pub fields: [&'a str; 3],
}

#[derive(Clone, Copy)]
struct Columns {
    /// Which field holds the id, the type and the property.
    order: [usize; 3],
    /// Whether the header names further columns, such as remarks, which are then passed over.
    has_more: bool,
}

impl Columns {
    const USUAL: Self = Self { order: [0, 1, 2], has_more: false };
}

/// A line that holds more than a comment.
struct Line<'a> {
    number: usize,
    text: &'a str,
    header: Option<Columns>,
    /// The fields after any header.
    fields: Vec<&'a str>,
}

/// A file's lines, and the columns that its header gives.
struct Sheet<'a> {
    lines: Vec<Line<'a>>,
    header: Option<Columns>,
}

pub(super) fn read(text: &str) -> Result<Vec<Record<'_>>, LevelError> {
    let sheet = Sheet::of(text);
    let records = sheet.body().iter().filter(|line| !line.fields.is_empty());
    records.map(|line| line.record(sheet.columns()).map_err(|it| it.on(line.number))).collect()
}

/// A space from a legacy code page cannot be decoded, and must not hide what a file is meant as.
pub(super) fn are_in(text: &str) -> bool {
    have_tiles(text) || text.contains(UNDECODED) && have_tiles(&text.replace(UNDECODED, " "))
}

fn have_tiles(text: &str) -> bool {
    let Sheet { lines, header } = Sheet::of(text);
    let typed: Vec<_> = lines.iter().filter(|line| line.has_tile_type()).collect();
    // A question list may have a title such as "Pipe", and close with "End".
    header.is_some() || typed.len() > 2 || typed.iter().any(|line| !line.could_be_in_a_list())
}

/// The first line that is not blank, unless it is the header or a record.
pub(super) fn title_line(text: &str) -> Option<&str> {
    // A spreadsheet's `sep=;` is no title.
    let is_text = |line: &str| {
        line.contains(|c: char| c.is_alphanumeric() || c == UNDECODED) && !line.starts_with("sep=")
    };
    let (number, line) = numbered_lines(text).find(|(_, line)| is_text(line))?;
    Sheet::of(text).body().first().is_none_or(|first| number < first.number).then_some(line)
}

impl<'a> Sheet<'a> {
    /// Spaces separate fields only in a file that needs it, since a title may hold any word.
    fn of(text: &'a str) -> Self {
        let split = |has_spaces: bool| {
            let lines = numbered_lines(text)
                .filter_map(|(number, text)| Line::new(number, text, has_spaces));
            let lines: Vec<_> = lines.collect();
            // Sorting a sheet can move its header anywhere.
            Self { header: lines.iter().find_map(|line| line.header), lines }
        };
        let plain = split(false);
        let mut fields = plain.lines.iter().flat_map(|line| &line.fields);
        if !fields.any(|field| field.contains(char::is_whitespace)) {
            return plain;
        }
        let spaced = split(true);
        let spaced = Self { header: spaced.header.or(plain.header), ..spaced };
        if spaced.whole_records() > plain.whole_records() { spaced } else { plain }
    }

    fn columns(&self) -> Columns {
        self.header.unwrap_or(Columns::USUAL)
    }

    fn whole_records(&self) -> usize {
        self.lines.iter().filter(|line| line.parts_in_place(self.columns()) == [true; 3]).count()
    }

    /// From the header or the first record to the last.
    fn body(&self) -> &[Line<'a>] {
        let first = self.lines.iter().position(|line| !line.is_title(self.header.is_some()));
        let body = &self.lines[first.unwrap_or(self.lines.len())..];
        let last = body.iter().rposition(|line| !line.is_closing(self.columns()));
        &body[..last.map_or(body.len(), |last| last + 1)]
    }
}

/// Around a field, what cannot be decoded is a legacy code page's no-break space or quote, unless
/// it could be the Turkish `ı` of `id` or `VerticalI`.
fn bare(field: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || "\"'“”‘’".contains(c);
    let field = field.trim_matches(is_padding);
    let start = field.trim_start_matches(|c| is_padding(c) || c == UNDECODED);
    let stem = start.strip_suffix(UNDECODED).unwrap_or_default();
    match start {
        _ if is_word(field, "id") => field,
        _ if ["Vertical", "Horizontal"].iter().any(|it| is_word(stem, it)) => start,
        _ => start.trim_end_matches(|c| is_padding(c) || c == UNDECODED),
    }
}

fn is_number(field: &str) -> bool {
    field.parse::<usize>().is_ok()
}

/// Removes the header from `fields`. Record 1 may follow it after a space, and is left.
fn take_header(fields: &mut Vec<&str>) -> Option<Columns> {
    let &[first, second, third, ..] = &fields[..] else { return None };
    let (third, rest) = third.split_once(char::is_whitespace).unwrap_or((third, ""));
    let names = [first, second, bare(third)];
    let column = |name| names.iter().position(|found| is_word(found, name));
    let order = [column("id")?, column("type")?, column("property")?];
    fields.splice(..3, Some(bare(rest)).filter(|rest| !rest.is_empty()));
    let has_more = fields.first().is_some_and(|field| {
        !is_number(field) && TileType::parse(field).is_none() && !words::is_property(field)
    });
    if has_more {
        fields.clear();
    }
    Some(Columns { order, has_more })
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, has_spaces: bool) -> Option<Self> {
        let split = |has_spaces: bool| {
            let separates = |c: char| SEPARATORS.contains(&c) || has_spaces && c.is_whitespace();
            let fields = without_comment(text).split(separates).map(bare);
            let mut fields: Vec<_> = fields.filter(|field| !field.is_empty()).collect();
            Self { number, text, header: take_header(&mut fields), fields }
        };
        let line = Some(has_spaces).filter(|&it| it).map(split).filter(|line| !line.is_prose());
        let line = line.unwrap_or_else(|| split(false));
        (line.header.is_some() || !line.fields.is_empty()).then_some(line)
    }

    /// Of a line that was split at spaces: it begins as no header or record does.
    fn is_prose(&self) -> bool {
        let begins_a_record = |first: &&str| {
            is_number(first)
                || self.has_tile_type()
                    && self.fields.iter().any(|it| words::is_property(it))
                    && self.fields.len() == Columns::USUAL.order.len()
        };
        self.header.is_none() && !self.fields.first().is_some_and(begins_a_record)
    }

    /// A twist's type counts only on a line that is as long as a record.
    fn has_tile_type(&self) -> bool {
        let mut types = self.fields.iter().filter_map(|field| TileType::parse(field));
        types.any(|tile_type| tile_type.is_original() || self.fields.len() >= 3)
    }

    /// One word alone, or digits and then `End`.
    fn could_be_in_a_list(&self) -> bool {
        match &self.fields[..] {
            [] | [_] => true,
            [digits @ .., last] => {
                TileType::parse(last) == Some(TileType::End)
                    && !digits.iter().any(|field| field.contains(char::is_alphabetic))
            }
        }
    }

    /// A first record with one typo must be reported as such, not passed over as a title. Above a
    /// header, only a line with all three parts is a record.
    fn is_title(&self, file_has_header: bool) -> bool {
        let has_id = self.fields.iter().any(|field| is_number(field));
        let has_property = self.fields.len() >= 3
            && self
                .fields
                .iter()
                .skip(usize::from(!file_has_header))
                .any(|f| words::is_property(f));
        let parts = [has_id, self.has_tile_type(), has_property].into_iter().filter(|&has| has);
        self.header.is_none() && parts.count() < if file_has_header { 3 } else { 2 }
    }

    /// Such as `Made by ...`. A last record keeps its id, or else its type and its property.
    fn is_closing(&self, columns: Columns) -> bool {
        match self.parts_in_place(columns) {
            [true, has_type, _] => !has_type && self.fields.len() < columns.order.len(),
            [false, has_type, has_property] => !(has_type && has_property),
        }
    }

    /// Whether an id, a type and a property are each in their column.
    fn parts_in_place(&self, columns: Columns) -> [bool; 3] {
        let [id, tile_type, property] =
            columns.order.map(|column| self.fields.get(column).copied().unwrap_or_default());
        let is_id = id.parse().is_ok_and(|id: usize| id <= Size::LARGEST.area());
        [is_id, TileType::parse(tile_type).is_some(), words::is_property(property)]
    }

    fn record(&self, Columns { order, has_more }: Columns) -> Result<Record<'a>, Problem> {
        if self.fields.len() < order.len() || self.fields.len() > order.len() && !has_more {
            return Err(self.miscount());
        }
        let fields @ [id, tile_type, property] = order.map(|column| self.fields[column]);
        let id = id.parse().map(Id).map_err(|_| Problem::BadId(id.to_owned()))?;
        let tile_type =
            TileType::parse(tile_type).ok_or_else(|| Problem::UnknownType(tile_type.to_owned()))?;
        let tile = tile_type.with_property(property);
        let tile = tile.ok_or_else(|| Problem::UnknownProperty(tile_type, property.to_owned()))?;
        Ok(Record { line: self.number, id, tile, text: self.text, fields })
    }

    /// Names the field that is missing, where that is plain.
    fn miscount(&self) -> Problem {
        let text = self.text.trim().to_owned();
        match self.fields[..] {
            [id, name] | [name, id]
                if let Some(tile_type) = TileType::parse(name).filter(|_| is_number(id))
                    && (id == self.fields[0] || tile_type.with_property(id).is_none()) =>
            {
                Problem::NoProperty(text, tile_type)
            }
            [name, _] if TileType::parse(name).is_some() => Problem::NoField(text, "id"),
            [id, property] if is_number(id) && words::is_property(property) => {
                Problem::NoField(text, "type")
            }
            _ => Problem::FieldCount(text, self.fields.len()),
        }
    }
}
