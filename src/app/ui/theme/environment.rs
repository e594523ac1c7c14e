//! What the environment says of the terminal. The terminal itself is never asked: where it does
//! not answer, the wait would delay the start.

use crate::app::settings::ThemeName;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Eight,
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
        // But tmux does not assume so, and then draws `_` for all that is not ASCII.
        let is_tmux_without_utf8 =
            value("TMUX").is_some() && !locale.replace('-', "").contains("utf8");
        let theme = if is_tmux_without_utf8
            || encoding.is_some_and(|encoding| !encoding.starts_with("utf8"))
        {
            ThemeName::Ascii
        } else if value("NO_COLOR").is_some() {
            ThemeName::Mono
        } else {
            ThemeName::Dark
        };

        Self { theme, depth: depth(value) }
    }
}

fn depth(value: impl Fn(&'static str) -> Option<String>) -> Depth {
    let term = value("TERM").unwrap_or_default();
    // tmux may call itself screen too, but turns any colour into one that the terminal has.
    let is_tmux = value("TMUX").is_some() && value("STY").is_none();
    let is_screen = value("STY").is_some() || (term.starts_with("screen") && !is_tmux);
    let is_vt = term.strip_prefix("vt").is_some_and(|model| model.starts_with(char::is_numeric));
    let has_millions = matches!(value("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || value("WT_SESSION").is_some();
    match term.as_str() {
        "linux" | "rxvt" | "rxvt-unicode" => Depth::Sixteen,
        _ if term.ends_with("-16color") || term.ends_with("-88color") => Depth::Sixteen,
        "ansi" | "cons25" | "xterm-color" => Depth::Eight,
        _ if is_vt || (is_screen && !term.contains("256color")) => Depth::Eight,
        // GNU screen inherits COLORTERM, but garbles those colours.
        _ if has_millions && !is_screen => Depth::Millions,
        _ => Depth::Indexed,
    }
}
