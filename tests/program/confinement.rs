//! What a program that `popnroll mark` runs can reach, and what is left of it afterwards.

use std::fs;
use std::net::TcpListener;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};

use crate::pty::eventually;
use crate::sandbox::{Ran, Sandbox};
use crate::students::{command, mark};

/// Whether `script` succeeds as the build of the student `a`. It has our home in `$H`.
fn can(sandbox: &Sandbox, script: &str, flags: &str) -> bool {
    let script = format!("{script} && exit 77").replace("$H", &sandbox.path().to_string_lossy());
    let mut command = command(sandbox, &format!("class/a --run STUDENT {flags}"));
    // Passed in a file, since a file that a command names may be read.
    sandbox.write("class/a/build", script);
    let path =
        format!("{0}/.local/bin:{0}/jdk/bin:{0}/bin:{0}:/usr/bin:/bin", sandbox.path().display());
    command
        .args(["--build", "sh build || exit $?; exit 1"])
        .env("PATH", path)
        .env("TOKEN", "secret");
    Ran::of(&mut command, "").out.contains("exit code 77")
}

fn write_program(sandbox: &Sandbox, name: &str, script: &str) {
    let path = sandbox.write(name, format!("#!/bin/sh\n{script}"));
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

fn is_running(marker: &str) -> bool {
    let lines = fs::read_dir("/proc")
        .unwrap()
        .filter_map(|it| fs::read(it.ok()?.path().join("cmdline")).ok());
    lines.into_iter().any(|it| it == format!("sleep\0{marker}\0").as_bytes())
}

#[test]
fn a_program_reaches_its_own_copy_and_nobody_elses_files() {
    let sandbox = Sandbox::new();
    for file in
        ["class/a/own", "class/b/work", "exam.txt", ".local/share/keys", ".local/lib/a", "bin/a"]
    {
        sandbox.write(file, "text");
    }
    symlink(sandbox.path().join("class/b/work"), sandbox.path().join("class/a/link")).unwrap();
    assert!(can(&sandbox, "cat own && echo new > own && mktemp && touch ~/cache", ""));
    assert_eq!(sandbox.read("class/a/own"), "text");
    let reaches = [
        "cat $H/class/b/work",
        "ls $H/class",
        "cat link",
        "cat $H/exam.txt",
        "cat $H/.local/share/keys",
        "ls ../..",
        "echo new > $H/bin/a",
        "touch $H/class/a/new",
        "grep -qs TOKEN=secret /proc/*/environ",
    ];
    for script in reaches {
        assert!(!can(&sandbox, script, "") && can(&sandbox, script, "--unconfined"), "{script}");
    }
    assert!(!can(&sandbox, "env | grep secret", "--unconfined"));
    assert!(can(&sandbox, "cat $H/exam.txt", "--readable exam.txt"));
}

#[test]
fn a_class_inside_a_readable_folder_stays_private() {
    let sandbox = Sandbox::new();
    sandbox.write("course/lib/given", "text");
    let work = sandbox.write("course/class/b/work", "text");
    sandbox.write(
        "course/class/a/b",
        format!("cat {0}/course/lib/given && cat {1}", sandbox.path().display(), work.display()),
    );
    let ran =
        mark(&sandbox, "--each course/class --readable course --build 'sh b' --run STUDENT --json");
    let output = ran.json()[0]["tests"][0]["output"].to_string();
    assert!(output.contains("text") && output.contains("work: Permission denied"), "{output}");
}

#[test]
fn toolchains_in_the_home_folder_work() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a/own", "");
    sandbox.write("jdk/lib/modules", "");
    sandbox.write("jdk/conf/settings", "");
    write_program(
        &sandbox,
        "jdk/bin/compile",
        "cat ${0%/bin/*}/lib/modules ${0%/bin/*}/conf/settings",
    );
    assert!(can(&sandbox, "compile", ""));

    sandbox.write("sdk/lib/runtime", "");
    write_program(
        &sandbox,
        "sdk/bin/tool",
        &format!("cat {}/sdk/lib/runtime", sandbox.path().display()),
    );
    fs::create_dir(sandbox.path().join("bin")).unwrap();
    symlink(sandbox.path().join("sdk/bin/tool"), sandbox.path().join("bin/tool")).unwrap();
    for build in ["tool", "~/sdk/bin/tool"] {
        let mut command = command(&sandbox, &format!("class/a --build {build} --run STUDENT"));
        let ran = Ran::of(
            command.env("PATH", format!("{}/bin:/bin:/usr/bin", sandbox.path().display())),
            "",
        );
        assert_eq!(ran.code, 0, "{ran:?}");
    }
}

#[test]
fn a_program_opens_no_tcp_connection() {
    let (sandbox, server) = (Sandbox::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let arguments = format!("--run 'STUDENT {}'", server.local_addr().unwrap());
    assert!(mark(&sandbox, &arguments).out.contains("PermissionDenied"));
    assert_eq!(mark(&sandbox, &format!("{arguments} --unconfined")).code, 0);
}

#[test]
fn without_landlock_a_class_is_refused_unless_it_may_run_unconfined() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a/habits", "");
    let fault = sandbox.compile("faults", "-shared -fPIC -DNO_LANDLOCK");
    let run = |arguments: &str| Ran::of(command(&sandbox, arguments).env("LD_PRELOAD", &fault), "");
    run("--each class --run STUDENT").fails_with(2, "--unconfined");
    run("class/a --run STUDENT").fails_with(0, "warning: the program cannot be confined");
    assert_eq!(run("--each class --run STUDENT --unconfined").out, "a: 30/30\n");
}

#[test]
fn marking_works_in_a_session_without_an_id() {
    let sandbox = Sandbox::new();
    sandbox.write("class/a/habits", "");
    let fault = sandbox.compile("faults", "-shared -fPIC -DNO_SESSION");
    let mut marking = command(&sandbox, "--each class --run STUDENT --unconfined");
    assert_eq!(Ran::of(marking.env("LD_PRELOAD", &fault), "").out, "a: 30/30\n");
}

#[test]
fn nothing_outlives_the_marking_even_if_that_is_interrupted() {
    let (sandbox, marker) = (Sandbox::new(), format!("60.{}", std::process::id()));
    sandbox.write("class/a/habits", "");
    let scratch = sandbox.path().join("scratch");
    fs::create_dir(&scratch).unwrap();
    let daemon = format!(
        "trap \"\" HUP TERM; (setsid sh -c \"setsid sleep {marker} & wait\" &); sleep {marker} &"
    );
    let arguments =
        |rest: &str| format!("--each class --csv m.csv --run STUDENT --build '{daemon} {rest}'");

    let mut marking =
        command(&sandbox, &arguments("wait")).env("TMPDIR", &scratch).spawn().unwrap();
    eventually("the build runs", || is_running(&marker));
    kill_process(Pid::from_child(&marking), Signal::INT).unwrap();
    assert_eq!(marking.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
    assert!(!is_running(&marker) && !sandbox.path().join("m.csv").exists());

    assert_eq!(
        Ran::of(command(&sandbox, &arguments("sleep 0.1")).env("TMPDIR", &scratch), "").code,
        0
    );
    assert!(!is_running(&marker) && scratch.read_dir().unwrap().next().is_none());
}
