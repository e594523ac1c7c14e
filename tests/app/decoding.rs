//! Keys, mouse reports and pastes, from the bytes that a terminal sends.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use popnroll::app::runtime::terminal::input::decoder::{Decoder, LONGEST_SEQUENCE};
use popnroll::app::runtime::terminal::input::sequence::{ESC, PASTE_END, PASTE_START};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Bytes, and what they mean.
type Press = (Vec<u8>, Option<Event>);

fn key(name: &str) -> Event {
    let code = name.parse().map(|character| KeyEvent::from(KeyCode::Char(character)));
    Event::Key(code.unwrap_or_else(|_| crokey::parse(name).unwrap().into()))
}

fn keys() -> impl Strategy<Value = Press> {
    let known = [
        ("\x1b", "esc"),
        ("4", "4"),
        ("q", "q"),
        ("ж", "ж"),
        ("€", "€"),
        ("\r", "enter"),
        ("\t", "tab"),
        ("\x7f", "backspace"),
        ("\x08", "ctrl-h"),
        ("\x03", "ctrl-c"),
        ("\x1bu", "alt-u"),
        ("\x1b[A", "up"),
        ("\x1bOB", "down"),
        ("\x1b[1;2C", "shift-right"),
        ("\x1b[d", "shift-left"),
        ("\x1bOa", "ctrl-up"),
        ("\x1b[Z", "shift-backtab"),
        ("\x1b[3~", "delete"),
        ("\x1b[7~", "home"),
        ("\x1bOP", "f1"),
        ("\x1b[[A", "f1"),
        ("\x1b[24;5~", "ctrl-f12"),
        ("\x1b[99;5u", "ctrl-c"),
        ("\x1b[52;1:1u", "4"),
        ("\x1b[1;1:2A", "up"),
    ];
    let unknown = [
        "\x1b[E",
        "\x1b[7$",
        "\x1b[11^",
        "\x1b[52;1:3u",
        "\x1b[1;1:3A",
        "\x1b[3;2:3~",
        "\x1b[I",
        "\x1b[?2026;2$y",
        "\x1b]11;rgb:1/2/3\x07",
    ];
    let paste = ("\x1b[200~01\x1b[A\x1b[201~", Some(Event::Paste("01\x1b[A".into())));
    let all = known.map(|(text, name)| (text, Some(key(name)))).into_iter();
    let all = all.chain(unknown.map(|text| (text, None))).chain([paste]);
    select(all.map(|(text, event)| (text.into(), event)).collect::<Vec<_>>())
}

fn reports() -> impl Strategy<Value = Press> {
    let kinds = vec![
        (0, 'M', MouseEventKind::Down(MouseButton::Left)),
        (2, 'M', MouseEventKind::Down(MouseButton::Right)),
        (0, 'm', MouseEventKind::Up(MouseButton::Left)),
        (32, 'M', MouseEventKind::Drag(MouseButton::Left)),
        (35, 'M', MouseEventKind::Moved),
        (65, 'M', MouseEventKind::ScrollDown),
    ];
    (select(kinds), 1..200_u8, 1..200_u8, any::<bool>()).prop_map(
        |((code, last, kind), x, y, is_old)| {
            let bytes = if is_old && last == 'M' {
                vec![ESC, b'[', b'M', code + 32, x + 32, y + 32]
            } else {
                format!("\x1b[<{code};{x};{y}{last}").into()
            };
            let (column, row, modifiers) = (u16::from(x) - 1, u16::from(y) - 1, KeyModifiers::NONE);
            (bytes, Some(Event::Mouse(MouseEvent { kind, column, row, modifiers })))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_stream_means_the_same_wherever_it_is_cut_or_joined(
        presses in prop::collection::vec((prop_oneof![keys(), reports()], any::<bool>()), 0..30),
        lengths in prop::collection::vec(1..12_usize, 1..20),
    ) {
        // The bytes between one pause and the next.
        let mut bursts = vec![Vec::new()];
        for ((bytes, _), follows_pause) in &presses {
            // No terminal can tell Esc and a character from Alt with that character.
            let is_alt = bursts.concat().ends_with(&[ESC]) && bytes[0] != ESC;
            if *follows_pause || is_alt {
                bursts.push(Vec::new());
            }
            bursts.last_mut().unwrap().extend(bytes);
        }
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        let mut lengths = lengths.into_iter().cycle();
        for burst in &bursts {
            let mut rest = &burst[..];
            while !rest.is_empty() {
                let length = lengths.next().unwrap().min(rest.len());
                events.extend(decoder.feed(rest.split_off(..length).unwrap()));
            }
            events.extend(decoder.pause());
        }
        let expected: Vec<_> = presses.into_iter().filter_map(|((_, event), _)| event).collect();
        prop_assert_eq!(events, expected);
    }

    #[test]
    fn however_late_the_rest_of_a_report_is_none_of_it_is_played(
        (report, event) in reports(),
        pauses in prop::collection::vec(any::<bool>(), 16),
    ) {
        let (mut decoder, mut events) = (Decoder::default(), Vec::new());
        for (byte, is_paused) in report.into_iter().zip(pauses) {
            events.extend(decoder.feed(&[byte]));
            events.extend(is_paused.then(|| decoder.pause()).flatten());
        }
        let harmless = [key("esc"), key("["), key("alt-["), event.unwrap()];
        prop_assert!(events.iter().all(|event| harmless.contains(event)), "{events:?}");
        prop_assert_eq!(decoder.feed(b"4"), [key("4")]);
    }

    #[test]
    fn after_any_bytes_ctrl_c_and_later_keys_work(
        noise in prop::collection::vec(
            prop_oneof![any::<u8>(), select(&b"\x1b\x1b[[<;M200~$OP]"[..])], 0..40
        ),
        is_in_paste in any::<bool>(),
    ) {
        let mut decoder = Decoder::default();
        decoder.feed(if is_in_paste { PASTE_START } else { b"" });
        decoder.feed(&noise);
        decoder.pause();
        prop_assert_eq!(decoder.feed(b"\x034"), [key("ctrl-c"), key("4")]);
    }
}

#[test]
fn a_bracket_that_is_typed_after_esc_is_a_key() {
    let mut decoder = Decoder::default();
    let mut press = |bytes| [decoder.feed(bytes), decoder.pause().into_iter().collect()].concat();
    let events = [press(b"\x1b"), press(b"["), press(b"4")];
    assert_eq!(events, [[key("esc")], [key("[")], [key("4")]]);
}

#[test]
fn a_paste_of_any_length_is_one_event_in_bounded_memory() {
    let events = Decoder::default().feed(&[PASTE_START, &vec![b'4'; 100_000], PASTE_END].concat());
    assert!(matches!(&events[..], [Event::Paste(text)] if text.len() < LONGEST_SEQUENCE));
}
