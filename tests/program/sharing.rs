//! A shared result, and the commands in one.

use crate::pty::Pty;
use crate::sandbox::{LEVEL_ONE, Sandbox};

#[test]
fn a_result_is_copied_and_printed_once_more_on_exit() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::game(&sandbox, &format!("--theme ascii --no-animation --code {LEVEL_ONE}"));
    pty.sees("Par: 1").send("\r").sees("Solved").send("s").sees("Copied").send("q");
    assert_eq!(pty.end(), 0);
    let text = format!(
        "popnroll: Shared board\n*** 1 move (par 1), unassisted\n#_\npopnroll --code {LEVEL_ONE}"
    );
    pty.is_restored().sees(&text);
    let copy = "\x1b]52;c;cG9wbnJvbGw6IFNoYXJlZCBib2FyZAoqKiogMSBtb3ZlIChwYXIgMSksIHVuYXNzaXN0ZWQKI18KcG9wbnJvbGwgLS1jb2RlIFN4eHgvdnh4eC92aHh4L2wuSEU6ZGw=\x1b\\";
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
