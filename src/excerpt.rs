//! Quotes a piece of someone's file in an error message.

use std::fmt;

const LONGEST: usize = 32;

/// Displays its text in quotes, cut short, with control characters escaped.
pub(crate) struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut characters = self.0.chars();
        let mut shown: String = characters.by_ref().take(LONGEST).collect();
        if characters.next().is_some() {
            shown.push_str("...");
        }
        write!(f, "{shown:?}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_control_characters_and_cuts_long_text() {
        assert_eq!(Excerpt("a\x1b[2J").to_string(), r#""a\u{1b}[2J""#);
        assert_eq!(Excerpt(&"x".repeat(99)).to_string(), format!("\"{}...\"", "x".repeat(32)));
    }
}
