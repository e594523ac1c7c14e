//! No input, and no size of terminal, makes the game panic.

use std::path::Path;

use crossterm::event::{MouseButton, MouseEventKind};
use popnroll::app::files;
use popnroll::app::model::content::{Content, Kind};
use popnroll::app::model::play::{Exercise, Mode};
use popnroll::app::save::format;
use popnroll::app::settings::{Config, Motion, ThemeName};
use popnroll::app::ui::screens::browse::Records;
use popnroll::app::ui::screens::edit::editor;
use popnroll::app::ui::theme::Depth;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::Position;

use crate::pack_editor::ANNOTATED;
use crate::player::{COMBO_KEYS, COMBO_LIST, LEVEL_ONE, Player, ROOMY, Setup, THEMES, TRAPDOOR};
use crate::puzzle_editor::DRAW_THE_TRAPDOOR;

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer or another run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let usual = ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    proptest::test_runner::contextualize_config(usual)
}

const KEYS: &str = "up down left right up down left right enter enter enter space esc shift-up shift-left \
    shift-down shift-right u y r t g n w c e x ? q tab b + - m p s a v o d [ ] home end 0 1 2 4 8 9 backspace é";
const CONFIGS: [&str; 5] = [
    "",
    "push_pop.keypad = true",
    "push_pop.depth = 1",
    "push_pop = { size = 5, depth = 9, preview = 5 }",
    "push_pop.size = 4",
];

/// Each leads to a screen or a dialog.
pub const OPENINGS: [fn(&mut Player) -> &mut Player; 56] = [
    |player| player,
    |player| player.press("down enter down down down enter"),
    |player| player.on_training(Kind::Level, Exercise::Rated),
    |player| player.on_training(Kind::Level, Exercise::Streak).win(),
    |player| player.on_training(Kind::Puzzle, Exercise::Rated).give_up(),
    |player| player.on_training(Kind::Puzzle, Exercise::Streak).press("1 1"),
    |player| {
        player
            .on_training(Kind::Level, Exercise::Rated)
            .give_up()
            .on_training(Kind::Level, Exercise::Failures)
    },
    |player| player.train(Kind::Puzzle, 7).on_records("Puzzle rating"),
    |player| player.press("down enter enter"),
    |player| player.press("down enter down enter"),
    |player| player.on_board(ROOMY).press("?"),
    |player| player.on_board(LEVEL_ONE).press("enter esc"),
    |player| player.on_board(LEVEL_ONE).press("enter space w"),
    |player| player.on_board("Sxxxxx/vxxxxx/vxx.xx/vxxxxx/vhxxxx/l.hhHE:dl").press("t"),
    |player| player.on_list(COMBO_LIST).press(COMBO_KEYS).press("t"),
    |player| player.on_list(COMBO_LIST).press("w"),
    |player| player.on_list_in(COMBO_LIST, Mode::Sprint).press("w"),
    |player| {
        player.on_list("1").press("enter esc").on_list("2").press("enter").relaunch().press("right")
    },
    |player| {
        player
            .on_list("1")
            .press("enter esc")
            .on_list("2")
            .press("enter")
            .relaunch()
            .press("right x")
    },
    |player| player.on_list_in("1 2 3", Mode::Sprint).press(&"0 1 2 ".repeat(34)),
    |player| {
        player.on_list("1 2 3").press("0 1 2 r").on_campaign_records().press(&"down ".repeat(10))
    },
    |player| player.press("enter down down down down enter"),
    |player| player.on_list_in("1 2 3", Mode::Sprint).push_blindly().open(Records::open),
    |player| player.on_list_in(COMBO_LIST, Mode::Sprint).press("1 1 2 4 5 8 8 6 7 g"),
    |player| player.on_puzzle(crate::cascades::AVALANCHE).press("6 7").wait(2000),
    |player| player.on_puzzle(TRAPDOOR).press("0 t"),
    |player| player.on_puzzle(TRAPDOOR).press("6 space w"),
    |player| player.on_puzzle("12457,.,./.,.,./.,.,3:111111111111").press("t"),
    |player| player.press("enter enter enter space n 2 space n 8 space n 7"),
    |player| player.on_pack_file(crate::pack_files::TWO_CHAPTERS).press("enter 6"),
    |player| player.press("enter down down enter up enter enter right right"),
    |player| player.press("down enter down down enter"),
    |player| player.on_board(crate::twists::EVERY_TWIST).press("?"),
    |player| player.on_board("E@qcx/.x.S/P.Pv/l@hrx:lrul").press("g tab"),
    |player| {
        player
            .open(editor::latest_level)
            .press("enter tab down enter ] ] ] ] ] ] ] ] ] ] ] ] ] ] ] ]")
    },
    |player| player.open(editor::latest_level).press("+ +"),
    |player| player.open(editor::latest_level).press(crate::editor::DRAW_A_PATH).press("s"),
    |player| player.open(editor::latest_level).press("enter esc"),
    |player| player.on_board(ROOMY).press("t enter t enter space v"),
    |player| {
        player.on_board("Sxxxxx/vxxxxx/vxx.xx/vxxxxx/vhxxxx/l.hhHE:dl").press("t enter space v")
    },
    |player| player.on_board(LEVEL_ONE).press("enter space v enter"),
    |player| player.on_puzzle(TRAPDOOR).press("0 v left enter"),
    |player| player.on_list_in("1 5 9 0", Mode::Sprint).push_blindly().press("v"),
    |player| player.on_board(LEVEL_ONE).press("enter space s"),
    |player| player.on_board(LEVEL_ONE).press("enter").on_campaign_records().press("enter"),
    |player| player.press("down down enter up enter left enter enter").push_blindly().press("esc"),
    |player| player.open(editor::latest_puzzle).press(DRAW_THE_TRAPDOOR),
    |player| player.press("enter down down down enter 4 left"),
    |player| player.on_gauntlet(&[("number = 7", "number = 9")]).press("down left"),
    |player| player.on_gauntlet(&[]).press("6 space enter").look().press("a"),
    |player| player.on_gauntlet(&crate::gauntlet::LAST_ROUND).press("6 space enter").look(),
    |player| player.on_gauntlet(&crate::gauntlet::LAST_PUSH).press("3 enter").look().press("w"),
    |player| player.editing_pack_file(ANNOTATED),
    |player| player.editing_pack_file(crate::pack_files::TWO_CHAPTERS).press("t"),
    |player| player.editing_pack_file("name = 'Empty'").press("n"),
    |player| player.on_pack_file(ANNOTATED).relaunch().press("up up up enter"),
];

#[derive(Clone, Debug)]
enum Happening {
    Key(&'static str),
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Wait(u64),
}

fn happening() -> impl Strategy<Value = Happening> {
    use MouseEventKind::{Down, Drag, ScrollDown, Up};
    let left = MouseButton::Left;
    let kinds =
        select(vec![Down(left), Drag(left), Up(left), Down(MouseButton::Right), ScrollDown]);
    prop_oneof![
        10 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Happening::Key),
        6 => (kinds, 0..90_u16, 0..26_u16).prop_map(|(kind, x, y)| Happening::Mouse(kind, x, y)),
        1 => (1..130_u16, 1..45_u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        2 => (0..900_u64).prop_map(Happening::Wait),
    ]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_sequence_of_events_panics_or_spoils_the_save(
        opening in 0..OPENINGS.len(),
        theme in select(&THEMES[..]),
        config in select(&CONFIGS[..]),
        happenings in prop::collection::vec(happening(), 0..120),
    ) {
        let mut player = Setup { theme, config, motion: Motion::Animated, ..Setup::default() }.start();
        OPENINGS[opening](&mut player);
        for happening in happenings {
            match happening {
                Happening::Key(key) => player.press(key),
                Happening::Mouse(kind, x, y) => player.mouse(kind, Position::new(x, y)),
                Happening::Resize(width, height) => player.resize(width, height),
                Happening::Wait(time) => player.wait(time),
            };
            let text = player.text();
            prop_assert!(text.is_ascii() || player.shell.context().theme.name() != ThemeName::Ascii);
        }
        let saved = format::write(player.progress()).unwrap();
        prop_assert_eq!(&format::write(player.relaunch().progress()).unwrap(), &saved);
        prop_assert_eq!(format::write(&format::read(saved.as_bytes()).unwrap().progress).unwrap(), saved);
    }

    #[test]
    fn no_bytes_make_a_reader_panic(
        start in select(vec![&b""[..], b"\xff\xfe", b"\xfe\xff", b"\xef\xbb\xbf", b"1,Pipe,", b"[keys]\nup=", b"[[level]]\ncode="]),
        bytes in prop::collection::vec(any::<u8>(), 0..200),
    ) {
        let (bytes, path) = ([start, &bytes].concat(), Path::new("file"));
        let content = files::decode(path, &bytes).and_then(|text| Content::parse(path, &text)).err();
        let config = Config::defaults().unwrap().overridden(path, &String::from_utf8_lossy(&bytes)).err();
        for error in content.into_iter().chain(config) {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        prop_assert!(format::read(&bytes).is_err());
    }
}

#[test]
fn every_screen_in_pixels_survives_every_size_and_fits_60_by_18() {
    resize_every_screen(ThemeName::Dark, Depth::Millions);
}

#[test]
fn every_screen_in_lines_survives_every_size_and_fits_60_by_18() {
    resize_every_screen(ThemeName::Ascii, Depth::Sixteen);
}

fn resize_every_screen(theme: ThemeName, depth: Depth) {
    let widths = [1, 2, 23, 24, 35, 36, 37, 41, 47, 52, 53, 54, 58, 59, 72, 79, 96, 117];
    let sizes = widths.into_iter().flat_map(|width| {
        [1, 2, 3, 8, 9, 10, 11, 12, 13, 15, 17, 22, 35].map(|height| (width, height))
    });
    for opening in OPENINGS {
        let mut player =
            Setup { theme, depth, motion: Motion::Animated, ..Setup::default() }.start();
        let before = opening(&mut player).text();
        for (width, height) in sizes.clone().chain([(500, 200), (500, 1), (1, 200)]) {
            player.resize(width, height).shell.render();
        }
        player.resize(60, 18).misses("Too small");
        assert_eq!(player.resize(80, 24).text(), before);
    }
}
