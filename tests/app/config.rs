//! `config.toml`.

use std::fs;
use std::path::Path;

use popnroll::app::files::content::read_config;
use popnroll::app::settings::config::DEFAULT_TEXT;
use popnroll::app::settings::{Config, Motion, ThemeName};
use popnroll::app::ui::screens::edit::editor;
use popnroll::push_pop::Rules;

use crate::player::Setup;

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
        ("animation = 'yes'", "config.toml:1:", "expected true or false"),
        ("animation = no", "config.toml:1:", "expected true or false"),
        ("[push_pop]\nsize = four", "config.toml:2:", "expected a whole number"),
        ("theme = “dark”", "config.toml:1:", "must be quoted"),
        ("[push_pop]\r\n\r\nsize = 6", "config.toml:3:", "size is 6; expected 3 to 5"),
        ("[push_pop]\rdepth = '5'", "config.toml:2:", "expected a whole number"),
        ("[keys]\njump = 'j'", "config.toml:2:", "unknown action `jump`"),
        ("[keys]\nundo = 'ctrl-uu'", "config.toml:2:", "unknown key \"ctrl-uu\""),
        ("[keys]\nundo = 7", "config.toml:2:", "expected a key"),
        ("[keys]\nundo = 'z'\nredo = 'Z'", "config.toml:3:", "bound to both redo and undo"),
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

#[test]
fn a_players_key_wins_over_a_default_on_the_screens_that_have_both() {
    let mut player = Setup { config: "keys.bolt = 'u'", ..Setup::default() }.start();
    player.sees("leaves undo without a key").on_list("1 2 3").press("0").sees("u undo");
    player
        .press("u")
        .sees("[1 2 3]")
        .open(editor::latest_level)
        .press("enter u")
        .sees("no End tile");
    player.misses("u undo").sees("u bolt");
}

#[test]
fn keys_may_be_named_as_the_key_bar_and_the_keyboard_name_them() {
    let keys = |names| read(&format!("keys.turn = [{names}]")).unwrap().keys;
    assert_eq!(
        keys("'ctrl+u', 'Escape', 'Return', 'Ctrl+Alt+F2', 'alt++', 'shift+tab', 'PgUp', '+'"),
        keys("'ctrl-u', 'esc', 'enter', 'ctrl-alt-f2', 'alt-+', 'backtab', 'pageup', '+'")
    );
}

#[test]
fn keys_that_terminals_cannot_send_get_a_warning_and_no_error() {
    let warnings = |key| read(&format!("[keys]\nsave = '{key}'")).unwrap().warnings;
    for key in
        ["ctrl-m", "ctrl-i", "shift-enter", "ctrl-enter", "ctrl-tab", "ctrl-1", "alt-esc", "ctrl-["]
    {
        let warning = warnings(key)[0].to_string();
        assert!(warning.starts_with("config.toml:2:") && warning.contains("cannot send"), "{key}");
    }
    for key in ["ctrl-s", "alt-enter", "ctrl-left", "shift-f2", "ctrl-space", "backspace"] {
        assert_eq!(warnings(key), [], "{key}");
    }
}

#[test]
fn ctrl_h_is_backspace_unless_it_is_bound() {
    for (config, shown) in [
        ("keys.undo = 'backspace'", "[1 2 3]"),
        ("keys = { undo = 'backspace', redo = 'ctrl-h' }", "[2 3 1]"),
    ] {
        Setup { config, ..Setup::default() }.start().on_list("1 2 3").press("0 ctrl-h").sees(shown);
    }
}

#[test]
fn a_key_may_both_undo_in_games_and_have_a_job_in_the_pack_editor() {
    let mut player =
        Setup { config: "[keys]\nundo = 'z'\nduplicate = 'z'", ..Setup::default() }.start();
    player.editing_pack_file(crate::pack_editor::ANNOTATED).press("z z").sees("4 levels");
}
