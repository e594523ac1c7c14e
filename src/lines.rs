//! Splits a text file into lines as an editor would number them.

/// Each line with its number, from 1. Lines end in LF, CRLF or CR, in any mix.
pub(crate) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    // A byte order mark, and the end-of-file mark of DOS tools.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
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
