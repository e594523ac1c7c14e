//! The lines, comments and words of a text file, as people type them.

use std::ops::Range;

/// What a letter of a legacy code page is read as.
pub(crate) const UNDECODED: char = char::REPLACEMENT_CHARACTER;

/// Each line with its number, from 1. Lines end in LF, CRLF or CR, in any mix.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A byte order mark, and the end-of-file mark of DOS tools.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// What comes before a `#` or `//`.
pub(crate) fn without_comment(line: &str) -> &str {
    let hash =
        line.match_indices('#').map(|(at, _)| at).find(|&at| !is_cell_error(&line[at + 1..]));
    &line[..hash.into_iter().chain(line.find("//")).min().unwrap_or(line.len())]
}

/// A spreadsheet saves `#REF!` or `#N/A` in place of a value, which must not pass for a note.
fn is_cell_error(after_hash: &str) -> bool {
    let is_of_it = |c: char| c.is_uppercase() || "/0".contains(c);
    let rest = after_hash.trim_start_matches(is_of_it);
    let name = &after_hash[..after_hash.len() - rest.len()];
    ["N/A", "YOK"].contains(&name) || name.len() > 1 && rest.starts_with(['!', '?'])
}

/// Where in `text` its slice `part` lies.
pub(crate) fn range_of(part: &str, text: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// Some bytes of a text, and what replaces them.
pub(crate) type Splice = (Range<usize>, String);

/// No two `splices` overlap.
pub(crate) fn spliced(text: &str, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = text.to_owned();
    for (range, replacement) in splices.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

/// The first kind that `text` has.
pub(crate) fn line_end(text: &str) -> &'static str {
    let rest = text.find(['\r', '\n']).map_or("", |start| &text[start..]);
    ["\r\n", "\r"].into_iter().find(|end| rest.starts_with(end)).unwrap_or("\n")
}

/// Whether `typed` is the ASCII word `known` in any case. That includes Turkish, where `i` and `I`
/// become `İ` and `ı`, which a legacy code page then leaves undecodable.
pub(crate) fn is_word(typed: &str, known: &str) -> bool {
    const DOT_ABOVE: char = '\u{307}';
    // After `Vertical`, it could as well be a no-break space.
    if typed.is_ascii() || typed.ends_with(UNDECODED) {
        return typed.eq_ignore_ascii_case(known);
    }
    let folded = typed.chars().filter(|&letter| letter != DOT_ABOVE).map(|letter| match letter {
        'İ' | 'ı' | UNDECODED => 'i',
        letter => letter.to_ascii_lowercase(),
    });
    folded.eq(known.chars().map(|letter| letter.to_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once() {
        let lines: Vec<_> = numbered_lines("\u{feff}a\r\n\r\nb\rc\nd\x1a").collect();
        assert_eq!(lines, [(1, "a"), (2, ""), (3, "b"), (4, "c"), (5, "d")]);
    }
}
