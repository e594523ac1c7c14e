//! The examples and links in the manual.

use std::fs;
use std::path::{Path, PathBuf};

use popnroll::pipes::Board;
use popnroll::push_pop::puzzle::Puzzle;

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

/// The README and every page.
fn pages() -> impl Iterator<Item = PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["docs", "docs/maintainers"].map(|it| root.join(it).read_dir().unwrap());
    let pages = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.chain([root.join("README.md")])
}

fn manual() -> String {
    pages().map(|path| fs::read_to_string(path).unwrap()).collect()
}

/// As GitHub makes them from headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-', "")
    };
    fs::read_to_string(page).unwrap().lines().filter(|it| it.starts_with('#')).map(anchor).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    let found: Vec<_> = text.split(start).skip(1).map(|it| it.split(end).next().unwrap()).collect();
    assert!(!found.is_empty(), "no {start}");
    found
}

fn is_pack(example: &str) -> bool {
    example.contains("[[chapter]]")
}

fn write_pack(sandbox: &Sandbox, manual: &str) {
    sandbox.write(
        "p.toml",
        between(manual, "```toml", "```").into_iter().find(|it| is_pack(it)).unwrap(),
    );
}

fn session(manual: &str) -> &str {
    between(manual, "positions that were typed:\n\n", "\n\n")[0]
}

#[test]
fn every_config_starts_the_game_without_a_warning() {
    let (sandbox, manual) = (Sandbox::new(), manual());
    for config in between(&manual, "```toml", "```").into_iter().filter(|it| !is_pack(it)) {
        sandbox.write("config.toml", config);
        let ran = sandbox.run("--config config.toml");
        assert_eq!((ran.code, ran.err.as_str()), (0, ""), "{config}");
    }
}

#[test]
fn every_command_runs() {
    let (sandbox, manual) = (Sandbox::new(), manual());
    sandbox.write("q.txt", "0 1 2");
    sandbox.write("session.txt", session(&manual).replace("- 1 -", "- 0 -"));
    sandbox.write("pack/1.txt", level_text(LEVEL_ONE));
    sandbox.write("week3/1.txt", level_text(LEVEL_ONE));
    sandbox.write("handed-in/a/1.txt", level_text(LEVEL_ONE));
    write_pack(&sandbox, &manual);
    // `students.rs` runs `mark`, whose commands have spaces.
    for command in
        between(&manual, "`popnroll ", "`").into_iter().filter(|it| !it.starts_with("mark"))
    {
        let filled =
            command.split_whitespace().map(|word| match word.trim_matches(['[', ']', '.']) {
                "FILE" if command.starts_with("edit") => "pack/1.txt",
                "FILE" => "q.txt",
                "PATH" | "FOLDER" => "pack",
                "PACK" => "p.toml",
                "CODE" => LEVEL_ONE,
                "DIR" => "new",
                "N" | "SEED" => "3",
                "DATE" => "2026-01-31",
                "SHELL" => "bash",
                word => word,
            });
        let mut arguments = filled.collect::<Vec<_>>().join(" ");
        // Prose names these two without their files.
        if matches!(command, "check" | "solve") {
            arguments += " pack";
        }
        let ran = sandbox.run(&arguments);
        assert!(ran.code == 0 || ran.err.contains("needs a terminal"), "{command}: {ran:?}");
    }
}

#[test]
fn the_json_is_what_the_commands_print() {
    let (sandbox, manual) = (Sandbox::new(), manual());
    sandbox.write("1.txt", level_text(LEVEL_ONE));
    sandbox.write("2.txt", level_text(LEVEL_ONE).replace("End,Horizontal", "Empty,none"));
    sandbox.write("q.txt", "0 1 2");
    write_pack(&sandbox, &manual);
    let commands =
        ["check 1.txt q.txt 2.txt p.toml", "solve 1.txt p.toml", "coach q.txt --pushes 3"];
    let printed = commands.map(|command| sandbox.run(&format!("{command} --json")).out);
    let claims = [("1.txt", "32d"), ("p.toml#1", "6"), ("q.txt", "0 1 2"), ("1.txt", "11r")];
    let marks =
        claims.map(|(file, moves)| sandbox.feed(&format!("verify {file} --json"), moves).out);
    assert_eq!(between(&manual, "```json\n", "```"), [printed.join("\n") + "\n" + &marks.concat()]);
}

#[test]
fn the_transcripts_are_what_the_program_prints() {
    let (sandbox, manual) = (Sandbox::new(), manual());
    let plain = sandbox.feed("--plain", "0\n1\n2\n").out;
    let shown = between(&manual, "    0 1 2 run", "\n\n")[0].replace("\n    ", "\n");
    assert!(plain.contains(&shown), "{plain}");

    let told = sandbox
        .feed(&format!("--plain --code {LEVEL_ONE}"), "32d")
        .out
        .replace("help: ", "help: 32d");
    let shown = between(&manual, "asks for a move:\n\n    ", "\n\n")[0].replace("\n    ", "\n");
    assert!(told.contains(&shown), "{told}");

    sandbox.write("q.txt", "0 1 2");
    sandbox.write("session.txt", session(&manual));
    let mark = sandbox.run("verify q.txt --transcript session.txt").out;
    assert_eq!(
        mark.lines().next().unwrap(),
        format!("q.txt: {}", between(&manual, "    q.txt: ", "\n")[0])
    );

    sandbox.write("level3.txt", level_text(LEVEL_ONE).replace("6,Empty", "6,Pype"));
    let error = between(&manual, "  level3.txt:", "\n")[0];
    sandbox.run("check level3.txt").fails_with(2, error);
}

#[test]
fn the_list_and_the_board_codes_are_valid() {
    let (sandbox, manual) = (Sandbox::new(), manual());
    sandbox.write("q.txt", between(&manual, "## Question lists\n\n", "\n")[0]);
    assert_eq!(sandbox.run("check q.txt").code, 0);
    let is_code = |word: &&str| {
        word.matches('/').count() > 1
            && word.contains(':')
            && [3, 5].iter().any(|sides| word.rfind(':') == word.len().checked_sub(*sides))
    };
    let codes: Vec<_> = manual.split([' ', '\n', '"', '`', ';']).filter(is_code).collect();
    assert!(
        !codes.is_empty() && codes.iter().all(|code| code.parse::<Board>().is_ok()),
        "{codes:?}"
    );
    let words = manual.split([' ', '\n', '"', '`']);
    let mut puzzles = words.filter(|word| word.matches(['/', ',']).count() == 8).peekable();
    assert!(puzzles.peek().is_some() && puzzles.all(|code| code.parse::<Puzzle>().is_ok()));
}

#[test]
fn every_link_to_a_page_leads_to_it_and_to_its_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in between(&text, "](", ")") {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if target.extension().is_some_and(|it| it == "md") {
                let leads = |it: &String| anchor.is_empty() || it == anchor;
                assert!(target.exists() && anchors(&target).iter().any(leads), "{page:?}: {link}");
            }
        }
    }
}
