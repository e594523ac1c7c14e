//! A shared result, and the commands in one.

use crate::pty::Pty;
use crate::sandbox::{LEVEL_ONE, Ran, Sandbox};

#[test]
fn a_result_is_copied_and_printed_once_more_on_exit() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &format!("--theme ascii --no-animation --code {LEVEL_ONE}"));
    pty.sees("Par: 1").send("\r").sees("Solved").send("s").sees("Copied").send("q");
    assert_eq!(pty.end(), 0);
    let text = format!(
        "popnroll: Shared board\n3/3 stars: 1 move (par 1), unassisted\n60\npopnroll --code {LEVEL_ONE}"
    );
    pty.is_restored().sees(&text);
    let copy = "\x1b]52;c;cG9wbnJvbGw6IFNoYXJlZCBib2FyZAozLzMgc3RhcnM6IDEgbW92ZSAocGFyIDEpLCB1bmFzc2lzdGVkCjYwCnBvcG5yb2xsIC0tY29kZSBTeHh4L3Z4eHgvdmh4eC9sLkhFOmRs\x1b\\";
    assert!(String::from_utf8_lossy(&pty.output).contains(copy));
}

#[test]
fn each_command_opens_its_game() {
    for (arguments, title) in [
        ("--sprint 130", "List 130"),
        ("--sprint q2", "q2.txt"),
        ("--classic 130", "QUESTION: [3 4 5]"),
        ("daily", "choose day"),
    ] {
        Pty::game(&Sandbox::new(), arguments).sees(title);
    }
    let sandbox = Sandbox::new();
    Pty::game(&sandbox, "daily 2024-02-29")
        .sees("Thursday 29 Feb")
        .send("\r")
        .sees("2024-02-29, late");
}

#[test]
fn a_bad_date_or_seed_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.run("daily 9999-12-31").fails_with(2, "9999-12-31 has not come yet");
    sandbox.run("daily 26-12-29").fails_with(2, "written as YYYY-MM-DD");
    let in_kiribati = jiff::tz::offset(14).to_datetime(jiff::Timestamp::now()).date();
    Pty::script(&sandbox, &format!("TZ=XXX12 exec $GAME daily {in_kiribati}"))
        .sees("time zone ahead")
        .send("\r")
        .sees("Daily sprint");
    sandbox.run("daily 2026-02-30").fails_with(2, "expected a date that exists");
    sandbox.run("--sprint 20270131").fails_with(2, "try popnroll daily 2027-01-31");
    sandbox.run("--classic 020270131").fails_with(2, "try popnroll daily 2027-01-31");
    sandbox.run("--sprint q6").fails_with(2, "one of q1 to q5");
    sandbox.run("--sprint 1 check x").fails_with(2, "cannot come before a command");
    sandbox.run("--sprint 1").fails_with(2, "a sprint needs a terminal");
}

#[test]
fn inside_gnu_screen_the_copy_is_wrapped_for_it() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("STY=1 exec $GAME --code {LEVEL_ONE}"));
    pty.sees("Par: 1").send("c").sees("Copied").send("q").end();
    let copy = "\x1bP\x1b]52;c;cG9wbnJvbGwgLS1jb2RlIFN4eHgvdnh4eC92aHh4L2wuSEU6ZGw=\x07\x1b\\";
    assert!(String::from_utf8_lossy(&pty.output).contains(copy));
}

#[test]
fn the_menu_takes_a_paste_and_the_cursor_rests_on_what_is_chosen() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, "");
    pty.sees("Quit").send("\x1b[A").until("the cursor is on Quit", |screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, column, row, column + 4) == "Quit"
    });
    pty.send("\x1b[200~`popnroll —code Sxxx/vxxx/v\u{200b}hxx\r/l.HE:dl`\x1b[201~")
        .sees("Shared board");
}

#[test]
fn the_command_line_takes_what_a_chat_program_made_of_it() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("solve —code");
    let ran = Ran::of(command.arg("“Sxxx/vxxx/v\u{200b}hxx/\nl.HE:dl”"), "");
    assert!(ran.code == 0 && ran.out.contains("par 1"), "{ran:?}");
    assert!(sandbox.run("–-plain —gauntlet 7\u{200b}").out.starts_with("Gauntlet 7,"));
    sandbox.write("p.toml", "name = 'P'\n[[level]]\ncode = 'Sxxx/vxxx/v\u{200b}hxx/l.HE:dl'");
    sandbox.run("check p.toml").fails_with(2, r"\u{200b}");
}
