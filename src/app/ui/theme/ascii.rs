//! The `ascii` theme is the `mono` theme with every symbol replaced, in one last pass. So no screen
//! can let a byte above 0x7F through.

const STAND_INS: [(&str, char); 29] = [
    ("─▃", '-'),
    ("│", '|'),
    ("┌┐└┘╭╮╰╯╬╋▆", '+'),
    ("═▅", '='),
    ("║■▇", '#'),
    // Letters that are shaped like the bends, since a tile of one row shows nothing else of them.
    ("╔┏", 'r'),
    ("╗┓", '7'),
    ("╚┗", 'L'),
    ("╝┛", 'J'),
    ("┃━", '@'),
    ("★█♥", '*'),
    ("☆·…", '.'),
    ("▁", '_'),
    ("▂", ','),
    ("▄", '~'),
    ("░", ':'),
    ("●", 'O'),
    ("•", 'o'),
    ("◆", '%'),
    ("♛", 'W'),
    ("◊", '&'),
    ("▓", 'X'),
    ("┤", '('),
    ("├", ')'),
    ("×", 'x'),
    ("←◄", '<'),
    ("→►", '>'),
    ("↑▲┴", '^'),
    ("↓▼┬", 'v'),
];

pub fn to_ascii(symbol: char) -> char {
    if symbol.is_ascii() {
        return symbol;
    }
    STAND_INS.iter().find(|(symbols, _)| symbols.contains(symbol)).map_or('?', |&(_, ascii)| ascii)
}
