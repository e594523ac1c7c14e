//! Puzzles and pack files on the command line.

#[cfg(unix)]
use crate::pty::Pty;
use crate::sandbox::{LEVEL_ONE, Sandbox};

const TRAPDOOR: &str = ".,3,5/.,25,./.,1,.:5";
const PACK: &str =
    "name = 'Çok güzel'\n[[chapter]]\n[[chapter.level]]\ncode = '.,3,5/.,25,./.,1,.:5'\n";

#[test]
fn check_and_solve_report_a_code() {
    let sandbox = Sandbox::new();
    let checked = sandbox.run(&format!("check --code {TRAPDOOR}"));
    let drawn = "puzzle, best 70, 1 clearing\n  -       3       5\n  -       5(2)    -\n  -       1       -\n  hand 5\n";
    assert!(checked.code == 0 && checked.out.contains(drawn), "{checked:?}");
    let solved = sandbox.run(&format!("solve --code {TRAPDOOR}"));
    assert!(solved.code == 0 && solved.out.ends_with("1. 5 onto stack 6: +70 in 2 waves\n"));
}

#[test]
fn no_answer_exits_with_1() {
    let sandbox = Sandbox::new();
    let none = sandbox.run("check --json --code 1,.,./.,.,./.,.,.:5");
    assert!(
        none.code == 1 && none.out.contains(r#""status":"unsolvable","best":null,"rating":null"#)
    );
    let late =
        sandbox.run("solve --json --timeout 0.01 --code 2152,.,5/33,2,./45,3,33725:125644431234");
    assert!(
        late.code == 1 && late.out.contains(r#""status":"timeout","reason":"time""#),
        "{late:?}"
    );
}

#[test]
fn each_level_of_a_pack_is_reported_in_order() {
    let sandbox = Sandbox::new();
    let more = format!(
        "[[chapter.level]]\ncode = '1,2/3:4'\n[[chapter]]\n[[chapter.level]]\ncode = '{LEVEL_ONE}'"
    );
    sandbox.write("p.toml", format!("{PACK}best = 1\n{more}"));
    let ran = sandbox.run("check --json p.toml");
    let lines: Vec<_> = ran.out.lines().collect();
    assert!(lines[0].starts_with(r#"{"file":"p.toml#1","ok":true"#) && lines[0].contains(":70,"));
    assert!(lines[1].contains(r#""error":"p.toml#2:7: found 2 row(s)"#), "{ran:?}");
    assert!(lines[2].contains("p.toml#3:10: is of the other game; expected a puzzle"));
    assert_eq!((lines.len(), ran.code, sandbox.run("solve p.toml").code), (3, 2, 2));
}

#[test]
fn a_pack_reads_the_same_however_it_is_saved() {
    let sandbox = Sandbox::new();
    let utf_16 = "\u{feff}".encode_utf16().chain(PACK.encode_utf16()).flat_map(u16::to_le_bytes);
    let variants = [
        format!("\u{feff}{}", PACK.replace('\n', "\r\n")).into_bytes(),
        PACK.replace('\n', "\r").into_bytes(),
        utf_16.collect(),
        PACK.replace("[[chapter]]\n", "").into_bytes(),
        PACK.replace("[[chapter]]\n[[chapter.", "[[").into_bytes(),
    ];
    sandbox.write("p.toml", PACK);
    let clean = sandbox.run("solve --json p.toml").out;
    for variant in variants {
        sandbox.write("p.toml", variant);
        assert_eq!(sandbox.run("solve --json p.toml").out, clean);
    }
}

#[test]
fn a_malformed_pack_names_the_place_and_the_cause() {
    let sandbox = Sandbox::new();
    for (text, error) in [
        (
            PACK.replace("code", "kode"),
            r#"p.toml:4: in "kode = '.,3,5/.,25,./.,1,.:5'": unknown key `kode`"#,
        ),
        (PACK.replace("code", "title"), "p.toml:3: in \"[[chapter.level]]\": missing key `code`"),
        (PACK.replace(":5'", ":5"), "p.toml:4: in"),
        (PACK.replace("[[", "[").replace("]]", "]"), "expected a heading in double brackets"),
        (PACK.replace("'.", ".").replace("5'", "5"), "codes go in quotes"),
        (PACK.replace("name", "author"), "p.toml: no name"),
        (
            "name = 'P'\n[[chapter]]\n[[level]]\ncode = ''".to_owned(),
            "p.toml:4: this [[level]] is in no chapter",
        ),
        ("name = 'P'\n[[chapter]]".to_owned(), "p.toml: no levels"),
        ("name = 'Mine'".to_owned(), "p.toml: no levels"),
    ] {
        sandbox.write("p.toml", text);
        sandbox.run("check p.toml").fails_with(2, error);
    }
    sandbox.write("p.toml", PACK);
    sandbox.run("coach p.toml").fails_with(2, "is a pack; expected a question list");
    sandbox.run("p.toml").fails_with(2, "a puzzle needs a terminal");
    sandbox.run(&format!("edit --code {TRAPDOOR}")).fails_with(2, "the editor needs a terminal");
}

#[cfg(unix)]
#[test]
fn a_code_and_a_pack_are_played() {
    let sandbox = Sandbox::new();
    sandbox.write("p.toml", PACK);
    Pty::game(&sandbox, &format!("--code {TRAPDOOR}"))
        .sees("for 70")
        .send("0")
        .sees("No pushes left")
        .send("q")
        .end();
    Pty::game(&sandbox, "p.toml")
        .sees("Çok güzel")
        .send("\r")
        .sees("Resumed")
        .send("u6")
        .sees("Pack complete!");
}
