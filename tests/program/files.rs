//! Files as people really save them.

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        text.trim_end().replace('\n', "\r").into_bytes(),
        [b"B\xf6l\xfcm ba\xfel\xfd\xf0\xfd\n", text.as_bytes()].concat(),
    ]
}

#[test]
fn every_encoding_reads_like_a_clean_file() {
    let sandbox = Sandbox::new();
    for text in [level_text(LEVEL_ONE), "1 2 3\n4 5 -\n".to_owned()] {
        sandbox.write("file.txt", &text);
        let clean = sandbox.run("check --json file.txt");
        assert_eq!(clean.code, 0);
        for bytes in encodings(&text) {
            sandbox.write("file.txt", bytes);
            assert_eq!(sandbox.run("check --json file.txt").out, clean.out);
        }
    }
}

#[test]
fn a_code_pages_no_break_space_is_a_space_or_an_error_about_its_line() {
    let sandbox = Sandbox::new();
    let check = |from: &str, to: &str| {
        let text = level_text(LEVEL_ONE).replace(from, to);
        sandbox.write(
            "1.txt",
            text.bytes().map(|it| if it == b'~' { 0xa0 } else { it }).collect::<Vec<_>>(),
        );
        sandbox.run("check --json 1.txt")
    };
    for (from, to) in [(",", ",~"), (",", "~,"), ("none", "none~")] {
        assert_eq!(check(from, to).json()[0]["code"], LEVEL_ONE, "{to}");
    }
    // In Turkish that could be `HorizontalI`, which opens on the other side.
    check("End,Horizontal", "End,Horizontal~").fails_with(2, "1.txt:17: unknown End property");
    check(",", "~").fails_with(2, "expected a line such as 1,Starter,Vertical");
}

#[test]
fn errors_name_the_file_the_line_and_what_would_be_right() {
    let sandbox = Sandbox::new();
    sandbox.write("level3.txt", level_text(LEVEL_ONE).replace("5,Pipe,", "5,Pype,"));
    let expected = "error: level3.txt:6: unknown tile type \"Pype\"; expected Starter, End, Empty, Pipe or PipeStatic \
 (or Wall, PipeGem, PipeStaticGem, PipeCog or Portal)\n";
    assert_eq!(sandbox.run("level3.txt").err, expected);
    sandbox.write("q.txt", "1 2\n12");
    sandbox.run("q.txt").fails_with(2, "q.txt:2: found \"12\"");
    sandbox.write("unmarked.txt", "1\x00 \x002\x00");
    sandbox.run("unmarked.txt").fails_with(2, "UTF-16 without a byte order mark");
    sandbox.run("absent.txt").fails_with(2, "absent.txt: ");
    sandbox.run("--config absent.toml").fails_with(2, "absent.toml: ");
}

#[test]
fn input_past_the_limit_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("full.txt", "1 ".repeat(1 << 19));
    assert_eq!(sandbox.run("check full.txt").out, "full.txt: question list of 524288 digits\n");
    sandbox.write("over.txt", "1 ".repeat(1 << 19) + "1");
    sandbox.run("over.txt").fails_with(2, "larger than the limit of 1 MiB");
    if cfg!(unix) {
        sandbox.run("check /dev/zero").fails_with(2, "larger than the limit of 1 MiB");
    }
}

#[cfg(unix)]
#[test]
fn control_characters_in_names_and_arguments_are_never_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("pack/a\x1b[2J\u{9b}\x7f1.txt", level_text(LEVEL_ONE));
    sandbox.write("pack/b\x07.txt", "1,Pipe,\x1b[2J");
    sandbox.write("pack/c\x07.md", "");
    for arguments in [
        "check pack",
        "check --json pack",
        "solve pack",
        "solve --json pack",
        "--theme \x1b[2J",
        "check --code \x1b",
    ] {
        let ran = sandbox.run(arguments);
        assert!(
            !(ran.out + &ran.err).contains(|c: char| c.is_control() && c != '\n'),
            "{arguments:?}"
        );
    }
    assert_eq!(sandbox.run("solve --json pack").json()[0]["file"], "pack/a\x1b[2J\u{9b}\x7f1.txt");
}
