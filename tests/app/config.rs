//! `config.toml`.

use std::fs;
use std::path::Path;

use popnroll::app::runtime::content::read_config;
use popnroll::app::settings::config::{Config, DEFAULT_TEXT, Motion};
use popnroll::app::ui::theme::ThemeName;
use popnroll::push_pop::Rules;

fn read(text: &str) -> Result<Config, String> {
    Config::defaults()
        .unwrap()
        .overridden(Path::new("config.toml"), text)
        .map_err(|error| error.to_string())
}

#[test]
fn a_file_overrides_only_what_it_names() {
    let defaults = Config::defaults().unwrap();
    assert_eq!(
        (defaults.theme, defaults.motion, defaults.rules),
        (None, Motion::Animated, Rules::STANDARD)
    );
    assert_eq!(read(DEFAULT_TEXT).unwrap().rules, Rules::STANDARD);
    let rules = Rules::STANDARD.with_depth(7).unwrap();
    let expected = Config { theme: Some(ThemeName::Light), rules, ..defaults };
    assert_eq!(read("theme = 'light'\n[push_pop]\ndepth = 7"), Ok(expected));
}

#[test]
fn keys_can_be_swapped_or_shared_between_screens() {
    assert!(read("[keys]\nundo = 'y'\nredo = 'U'\nreset = 't'\nhint = ['t', 'ж']").is_ok());
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let faults = [
        ("\n\ncolour = 'red'", "config.toml:3:", "unknown key `colour`"),
        ("theme = 'blue'", "config.toml:1:", "expected auto, dark, light, mono or ascii"),
        ("animation = 'yes'", "config.toml:1:", "expected a boolean"),
        ("theme = “dark”", "config.toml:1:", "must be quoted"),
        ("[push_pop]\r\n\r\nsize = 6", "config.toml:3:", "size is 6; expected 3 to 5"),
        ("[push_pop]\rdepth = '5'", "config.toml:2:", "expected a whole number"),
        ("[keys]\njump = 'j'", "config.toml:2:", "unknown action `jump`"),
        ("[keys]\nundo = 'ctrl-uu'", "config.toml:2:", "unknown key \"ctrl-uu\""),
        ("[keys]\nundo = 7", "config.toml:2:", "expected a key"),
        ("[keys]\nundo = 'z'\nredo = 'Z'", "config.toml:3:", "bound to both redo and undo"),
        ("[keys]\nundo = 'h'", "config.toml:2:", "bound to both undo and left"),
        ("[keys]\nundo = '4'", "config.toml:2:", "pushes onto a stack"),
        ("[keys]\nundo = 'ctrl-z'", "config.toml:2:", "always suspends"),
    ];
    for (text, place, cause) in faults {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(place) && error.contains(cause), "{text:?} gave {error}");
    }
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    let text = "# Ayarlar\ntheme = \"mono\"\n\n[push_pop]\nsize = 4\n";
    let utf16 = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let legacy = [b"# \xfe\xf0\xfd\n", text.as_bytes()].concat();
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        utf16,
        legacy,
    ] {
        fs::write(&file, bytes).unwrap();
        assert_eq!(read_config(Some(file.path())).unwrap(), read(text).unwrap());
    }
}
