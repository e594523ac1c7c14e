//! `popnroll print`, and `popnroll generate` for a course.

use popnroll::pipes::level;

use crate::sandbox::{LEVEL_ONE, Sandbox, level_text};

fn pars(listing: &str) -> Vec<u32> {
    let par = |line: &str| line.split_once(": par ")?.1.split(',').next()?.parse().ok();
    listing.lines().filter_map(par).collect()
}

#[test]
fn a_handout_has_its_answers_only_if_asked_and_needs_no_other_file() {
    let sandbox = Sandbox::new();
    sandbox.write("a/01 First Steps.txt", level_text(LEVEL_ONE));
    let command = "print a --code .,3,5/.,25,./.,1,.:5 --out h.html";
    assert_eq!(sandbox.run(command).out, "Wrote 2 exercises to h.html\n");
    let page = sandbox.read("h.html");
    assert!(["First Steps", "Par 1", "Best 70", "Bolted"].iter().all(|it| page.contains(it)));
    assert!(
        ["[3,2]", "onto stack", "Portal", "href", "src=", "url("]
            .iter()
            .all(|it| !page.contains(it))
    );

    sandbox.run(&format!("{command} --solutions"));
    let page = sandbox.read("h.html");
    let (_, answers) = page.split_once("<h1>Solutions").unwrap();
    assert!(answers.contains("[3,2] down") && answers.contains("5 onto stack 6: +70 in 2 waves"));
}

#[test]
fn a_handout_has_tips_and_room_to_write_and_its_key_shows_each_wave() {
    let sandbox = Sandbox::new();
    let level = "[[chapter.level]]\ncode = '.,3,5/.,25,./.,1,.:5'\n";
    let pack =
        format!("name = 'P'\n[[chapter]]\nidea = 'Dig'\n{level}{level}{level}tip = '<b>Low'");
    sandbox.write("p.toml", pack);
    let ran = sandbox.run(&format!("print p.toml --code {LEVEL_ONE} --out h.html --key k.html"));
    assert_eq!(ran.out, "Wrote 4 exercises to h.html, and the key to k.html\n");
    let (page, key) = (sandbox.read("h.html"), sandbox.read("k.html"));
    let counts = ["Dig", "&lt;b&gt;Low", "<li>5 onto</li>", "<li></li>", "Wave", "[3,2]"];
    assert_eq!(counts.map(|it| page.matches(it).count()), [1, 1, 3, 4, 0, 0]);
    let counts = ["Wave 1<br>10×1", "Wave 2<br>30×2", "3 2 1 at stacks 1 4 7", "[3,2] down"];
    assert_eq!(counts.map(|it| key.matches(it).count()), [3, 3, 3, 1]);

    sandbox.run("print p.toml#2 --out h.html");
    assert!(sandbox.read("h.html").contains("Dig"));
    sandbox.run("print p.toml --out a.html --key ./a.html").fails_with(2, "the same page");
    sandbox.write("k.html", "mine");
    sandbox.run("print p.toml --out a.html --key k.html").fails_with(2, "is not a page");
    assert!(!sandbox.path().join("a.html").exists());
}

#[test]
fn names_and_titles_stay_text() {
    let sandbox = Sandbox::new();
    let pack =
        "name = '<script>1</script>'\nauthor = '<img src=a>'\n[[level]]\ntitle = '</svg><u>&'";
    sandbox.write("p.toml", format!("{pack}\ncode = '{LEVEL_ONE}'"));
    assert_eq!(sandbox.run("print p.toml --solutions --out h.html").code, 0);
    let page = sandbox.read("h.html");
    assert!(["<script", "<img", "<u>"].iter().all(|it| !page.contains(it)));
    assert!(page.contains("&lt;/svg&gt;&lt;u&gt;&amp;") && page.contains("&lt;img src=a&gt;"));
}

#[test]
fn a_handout_is_whole_or_not_written_and_replaces_no_level() {
    let sandbox = Sandbox::new();
    sandbox.write("1.txt", level_text(LEVEL_ONE));
    sandbox.write("q.txt", "1 2 3");
    sandbox.run("print 1.txt q.txt --out h.html").fails_with(2, "q.txt: is a question list");
    assert!(!sandbox.path().join("h.html").exists());
    sandbox.run("print 1.txt --out 1.txt").fails_with(2, "ends in .html");
    sandbox.run("print --code Sxx/x.x/xxE:dl --out h.html").fails_with(1, "unsolvable");
    assert!(sandbox.read("h.html").contains("Unsolvable"));
}

#[test]
fn a_handout_replaces_only_a_page_that_is_as_popnroll_wrote_it() {
    let sandbox = Sandbox::new();
    let print = || sandbox.run(&format!("print --code {LEVEL_ONE} --out index.html"));
    assert_eq!((print().code, print().code), (0, 0));
    let page = sandbox.read("index.html");
    let unsigned = page.rsplit_once('\n').unwrap().0.rsplit_once('\n').unwrap().0;
    for theirs in ["<h1>popnroll</h1>", &page.replace("Name", "Group"), unsigned] {
        sandbox.write("index.html", theirs);
        print().fails_with(2, "is not a page as popnroll wrote it");
        assert_eq!(sandbox.read("index.html"), theirs);
    }
}

#[test]
fn generated_levels_hide_no_puzzle_and_follow_the_levels_that_are_there() {
    let sandbox = Sandbox::new();
    sandbox.write("puzzles/1.txt", ".,3,5/.,25,./.,1,.:5");
    sandbox.run("generate --out puzzles").fails_with(2, "holds puzzles");
    assert_eq!(sandbox.path().join("puzzles").read_dir().unwrap().count(), 1);

    for (folder, names) in [
        ("titled", ["01 Catch 22.txt", "02 Route 9.txt", "03.txt", "04.txt"]),
        ("numbered", ["a_5.txt", "a_9.csv", "level010.txt", "level011.txt"]),
    ] {
        for name in &names[..2] {
            sandbox.write(&format!("{folder}/{name}"), level_text(LEVEL_ONE));
        }
        assert_eq!(sandbox.run(&format!("generate --out {folder} --count 2 --par easy")).code, 0);
        let lines = sandbox.run(&format!("check --json {folder}")).json();
        let files: Vec<_> =
            lines.iter().map(|it| &it["file"].as_str().unwrap()[folder.len() + 1..]).collect();
        assert_eq!(files, names);
    }
}

#[test]
fn levels_for_a_course_keep_to_the_assignments_words() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("generate --out a --course --count 40 --par 2..9 --seed 1").code, 0);
    let is_original = |record: &str| {
        matches!(
            record.split(',').collect::<Vec<_>>()[1..],
            ["Starter" | "End" | "Pipe" | "PipeStatic", "Vertical" | "Horizontal"]
                | ["Pipe", "00" | "01" | "10" | "11"]
                | ["Empty", "none" | "Free"]
        )
    };
    for number in 1..=40 {
        let text = sandbox.read(&format!("a/level{number:03}.txt"));
        assert!(text.lines().count() == 16 && text.lines().all(is_original), "{text}");
        let board = level::parse(&text).unwrap();
        assert!(level::is_original(&board));
        assert!(
            [":dd", ":dl", ":ld", ":ll"].iter().any(|it| board.to_string().ends_with(it)),
            "{board}"
        );
    }
    assert_eq!(sandbox.run("check a").code, 0);
    sandbox.run("generate --out b --course --size 5").fails_with(2, "no --size but 4");
}

#[test]
fn pars_can_be_spread_or_named() {
    let sandbox = Sandbox::new();
    let generate =
        |options: &str| pars(&sandbox.run(&format!("generate --out a --seed 1 {options}")).out);
    assert_eq!(generate("--par 2..11 --spread --count 4"), [2, 5, 8, 11]);
    let (easy, medium) = (generate("--par Easy --spread --count 2"), generate("--count 2"));
    assert!(easy[0] < easy[1] && easy[1] < medium[0], "{easy:?} {medium:?}");
}

#[test]
fn more_levels_than_can_be_played_get_a_warning() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.run("generate --out a --par 1..3 --count 100 --seed 1").err, "");
    sandbox
        .run("generate --out a --par 1..3 --count 1 --seed 2")
        .fails_with(0, "101 levels are too many");
}

#[test]
fn a_run_that_fails_gives_its_seed() {
    let sandbox = Sandbox::new();
    sandbox.write("file", "");
    sandbox
        .run("generate --out file/a --count 1 --seed 7")
        .fails_with(2, "nothing was written from --seed 7");
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_gives_its_seed_and_leaves_nothing() {
    let sandbox = Sandbox::new();
    let script =
        "trap : INT; $GAME generate --out a --count 10000 --par hard --seed 7; echo ended $?";
    let mut pty = crate::pty::Pty::script(&sandbox, script);
    pty.sees("/10000 levels").send("\x03").sees("interrupted; nothing was written from --seed 7");
    pty.sees("ended 130");
    assert!(!sandbox.path().join("a").exists());
}
