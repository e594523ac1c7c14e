//! What the environment says of the terminal. The terminal itself is never asked: where it does
//! not answer, the wait would delay the start.

use super::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    Sixteen,
    /// xterm's 256.
    Indexed,
    Millions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    /// For a player who has chosen none.
    pub theme: ThemeName,
    pub depth: Depth,
}

impl Environment {
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let value = |name| {
            variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(value).unwrap_or_default();
        // A bare "C" names no encoding. It is usual in containers, whose terminals are UTF-8.
        let encoding = locale.split_once('.').map(|(_, encoding)| encoding.replace('-', ""));
        let theme = if encoding.is_some_and(|encoding| !encoding.starts_with("utf8")) {
            ThemeName::Ascii
        } else if value("NO_COLOR").is_some() {
            ThemeName::Mono
        } else {
            ThemeName::Dark
        };

        let term = value("TERM").unwrap_or_default();
        let is_basic = ["linux", "ansi", "cons25", "xterm-color"].contains(&term.as_str())
            || term.ends_with("-16color")
            || term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
        let has_millions = value("COLORTERM")
            .is_some_and(|value| value == "truecolor" || value == "24bit")
            || value("WT_SESSION").is_some();
        let depth = match (is_basic, has_millions) {
            (true, _) => Depth::Sixteen,
            (false, true) => Depth::Millions,
            (false, false) => Depth::Indexed,
        };
        Self { theme, depth }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(settings: &str) -> (ThemeName, Depth) {
        let find = |name: &str| {
            settings.split(' ').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        let environment = Environment::read(|name| find(name).map(str::to_owned));
        (environment.theme, environment.depth)
    }

    #[test]
    fn variables_choose_the_theme_and_the_colours() {
        assert_eq!(read("COLORTERM=truecolor LANG=en_GB.utf8"), (ThemeName::Dark, Depth::Millions));
        assert_eq!(read("TERM=xterm NO_COLOR= LANG=C"), (ThemeName::Dark, Depth::Indexed));
        assert_eq!(read("TERM=linux NO_COLOR=1"), (ThemeName::Mono, Depth::Sixteen));
        assert_eq!(read("LC_ALL=tr_TR.ISO-8859-9 LANG=C.UTF-8 NO_COLOR=1").0, ThemeName::Ascii);
    }
}
