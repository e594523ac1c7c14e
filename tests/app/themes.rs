//! Which theme and colours a terminal gets.

use popnroll::app::settings::ThemeName;
use popnroll::app::ui::theme::palette::Rgb;
use popnroll::app::ui::theme::{Depth, Environment};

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
    assert_eq!(
        ["TMUX=1", "TMUX=1 LANG=C.UTF-8"].map(|it| read(it).0),
        [ThemeName::Ascii, ThemeName::Dark]
    );
}

#[test]
fn a_multiplexer_gets_the_colours_that_it_passes_on() {
    let depths = [
        ("TERM=screen", Depth::Eight),
        ("TERM=screen.linux STY=1", Depth::Eight),
        ("TERM=screen.xterm-256color", Depth::Indexed),
        ("TERM=xterm-256color STY=1", Depth::Indexed),
        ("TERM=screen-256color STY=1 TMUX=1", Depth::Indexed),
        ("TERM=screen TMUX=1", Depth::Millions),
    ];
    for (settings, depth) in depths {
        assert_eq!(read(&format!("COLORTERM=truecolor {settings}")).1, depth, "{settings}");
    }
}

#[test]
fn xterm_colours_map_to_their_own_index() {
    let indexed = [0x00_0000, 0xff_ffff, 0xff_8700, 0x12_1212].map(|hex| Rgb::hex(hex).indexed());
    assert_eq!(indexed, [16, 231, 208, 233]);
}
